//! The store's work in SQL. The `entry` column is the game, and the others index it.

use keypeg_app::store::{Listed, Note, Preference, Result, Search, Slot, Store, StoreError};
use keypeg_game::history::{BRANCH_MARK, SavedGame, Standing, Statistics};
use keypeg_rules::Rules;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Params, Row, params};

use super::error::explain;
use super::schema::make_room_for;

/// An open database. Whoever writes through it holds a transaction.
pub struct Tables<'a>(pub &'a Connection);

impl Tables<'_> {
    pub fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.0
            .prepare_cached(sql)
            .and_then(|mut query| query.query_map(values, read)?.collect())
            .map_err(explain)
    }

    pub fn column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        self.rows(sql, values, |row| row.get(0))
    }

    /// The number of rows that `sql` has changed.
    fn execute(&self, sql: &str, values: impl Params) -> Result<usize> {
        self.0
            .prepare_cached(sql)
            .and_then(|mut statement| statement.execute(values))
            .map_err(explain)
    }

    /// The rule sets that can be read, with their numbers.
    pub fn rule_sets(&self) -> Result<Vec<(i64, Rules)>> {
        let read =
            |row: &Row| Ok(Some(row.get(0)?).zip(serde_json::from_slice(bytes(row, 1)).ok()));
        Ok(self
            .rows("SELECT number, rules FROM rule_sets", [], read)?
            .into_iter()
            .flatten()
            .collect())
    }
}

/// A column as it is stored, which after damage may be no text.
pub fn bytes<'a>(row: &'a Row, column: usize) -> &'a [u8] {
    row.get_ref(column).ok().and_then(|value| value.as_bytes().ok()).unwrap_or_default()
}

pub fn read_game(number: i64, entry: &[u8]) -> Result<SavedGame> {
    let damaged = |reason| StoreError::DamagedGame(number, reason);
    let json = str::from_utf8(entry)
        .map_err(|_| damaged("It holds bytes that are not text.".to_owned()))?;
    SavedGame::from_json(json).map_err(|error| damaged(error.to_string()))
}

impl Store for Tables<'_> {
    fn save(&self, saved: &SavedGame, slot: Option<Slot>) -> Result<Option<Slot>> {
        if let Some(slot) = slot
            && !self.remove(slot)?
        {
            return Ok(None);
        }
        let (view, finished) = (saved.game.view(), saved.finished());
        make_room_for(self.0, view.rules)?;
        let rules = serde_json::to_string(view.rules).expect("rules are plain data");
        self.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", [&rules])?;
        let sql = "INSERT INTO games VALUES (?, ?, ?, ?, (SELECT number FROM rule_sets WHERE rules = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let revision = slot.map_or(1, |slot| slot.revision + 1);
        let values = params![
            slot.map(|slot| slot.number),
            revision,
            saved.uid,
            saved.played.as_microsecond(),
            rules,
            saved.game.record().key(),
            saved.game.record().occasion(),
            view.guesses() as i64,
            finished.map(|game| game.won),
            view.standing().name(),
            finished.and_then(|game| game.streak_day).map(|day| day.to_string()),
            saved.shelved,
            saved.to_json(),
            saved.choice_cost,
        ];
        self.execute(sql, values)?;
        Ok(Some(Slot { number: self.0.last_insert_rowid(), revision }))
    }

    fn remove(&self, Slot { number, revision }: Slot) -> Result<bool> {
        Ok(self
            .execute("DELETE FROM games WHERE number = ? AND revision = ?", [number, revision])?
            > 0)
    }

    fn annotate(&self, number: i64, note: Note) -> Result<()> {
        match note {
            Note::Shelved(shelved) => self.execute(
                "UPDATE games SET shelved = ?2, entry = json_patch(entry, ?3) WHERE number = ?1 AND json_valid(entry)",
                params![number, shelved, if shelved { r#"{"shelved":true}"# } else { r#"{"shelved":null}"# }],
            ),
            Note::ChoiceCost(cost) => self.execute(
                "UPDATE games SET choice_cost = ?2, entry = json_set(entry, '$.choice_cost', ?2) WHERE number = ?1 AND json_valid(entry)",
                params![number, cost],
            ),
        }
        .map(drop)
    }

    fn batch(&self, work: &mut dyn FnMut(&dyn Store) -> Result<()>) -> Result<()> {
        work(self)
    }

    fn load(&self, number: i64) -> Result<(SavedGame, Slot)> {
        let read = |row: &Row| Ok((read_game(number, bytes(row, 0)), row.get(1)?));
        let mut found =
            self.rows("SELECT entry, revision FROM games WHERE number = ?", [number], read)?;
        let (game, revision) = found.pop().ok_or(StoreError::NoSuchGame(number))?;
        Ok((game?, Slot { number, revision }))
    }

    fn find(&self, search: Search) -> Result<Vec<i64>> {
        match search {
            Search::ToResume => self.column(
                "SELECT number FROM games INDEXED BY games_to_resume
                 WHERE won IS NULL AND NOT shelved ORDER BY played DESC LIMIT 1",
                [],
            ),
            Search::ToReview => self.column(
                "SELECT number FROM games WHERE won IS NOT NULL AND guesses > 0 AND standing != ?
                 ORDER BY played DESC, number DESC LIMIT 1",
                [Standing::Puzzle.name()],
            ),
            Search::SameSecret(record) => {
                let ids = self.rule_sets()?.into_iter().filter_map(|(_, rules)| record.key_under(&rules));
                self.column(
                    "SELECT number FROM games WHERE game_id IN (SELECT value FROM json_each(?)) ORDER BY number",
                    [serde_json::Value::from_iter(ids).to_string()],
                )
            }
            // A branch's ending is in hexadecimal, so it sorts before `g`.
            Search::Uid(uid) => self.column(
                "SELECT number FROM games WHERE uid = ?1 OR (uid > ?2 AND uid < ?2 || 'g') ORDER BY +number",
                [uid, &format!("{uid}{BRANCH_MARK}")],
            ),
        }
    }

    fn count(&self) -> Result<usize> {
        Ok(self.column::<i64>("SELECT count(*) FROM games", [])?[0] as usize)
    }

    fn list(&self, offset: usize, limit: usize) -> Result<Vec<Listed>> {
        let sql =
            "SELECT number, entry FROM games ORDER BY played DESC, number DESC LIMIT ? OFFSET ?";
        let bounds = [limit, offset].map(|bound| i64::try_from(bound).unwrap_or(i64::MAX));
        self.rows(sql, bounds, |row| {
            row.get(0).map(|number| Listed { number, game: read_game(number, bytes(row, 1)) })
        })
    }

    fn statistics(&self) -> Result<Statistics> {
        super::statistics::add_up(self)
    }

    fn preference(&self, preference: Preference) -> Result<Option<String>> {
        let read = |row: &Row| Ok(String::from_utf8_lossy(bytes(row, 0)).into_owned());
        Ok(self
            .rows("SELECT value FROM preferences WHERE name = ?", [preference.name()], read)?
            .pop())
    }

    fn set_preference(&self, preference: Preference, json: &str) -> Result<()> {
        if let (Preference::Rules, Ok(rules)) = (preference, serde_json::from_str(json)) {
            make_room_for(self.0, &rules)?;
        }
        self.execute("REPLACE INTO preferences VALUES (?, ?)", [preference.name(), json]).map(drop)
    }
}
