//! The store's work in SQL. The `entry` column is the game, and the others index it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use keypeg_app::store::{
    Listed, Note, OWN_RULES, Preference, Result, Search, Slot, Store, StoreError,
};
use keypeg_game::history::{BRANCH_MARK, RulesCache, SavedGame, Statistics, StoredRulesError};
use keypeg_rules::Rules;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Params, Row, params};

use super::columns::{self, FINISHED, bytes, text};
use super::error::explain;

const CHANGING: &str = "played, guesses, won, standing, streak_day, shelved, choice_cost, entry";

/// The numbers of the games of a match that has a later one. Their occasions differ in the last three digits.
const EARLIER_IN_MATCH: &str = "
    SELECT number FROM games AS game WHERE occasion > 'match ' AND occasion < 'match!' AND EXISTS (
        SELECT 1 FROM games WHERE occasion > game.occasion AND occasion < substr(game.occasion, 1, 17) || ':')";

/// An open database. Whoever writes through it holds a transaction.
pub struct Tables {
    pub connection: Connection,
    rules: RefCell<RulesCache>,
}

impl Tables {
    pub fn new(connection: Connection) -> Self {
        Self { connection, rules: RefCell::default() }
    }

    pub fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.connection
            .prepare_cached(sql)
            .and_then(|mut query| query.query_map(values, read)?.collect())
            .map_err(explain)
    }

    pub fn column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        self.rows(sql, values, |row| row.get(0))
    }

    /// The number of rows that `sql` has changed.
    pub fn execute(&self, sql: &str, values: impl Params) -> Result<usize> {
        self.connection
            .prepare_cached(sql)
            .and_then(|mut statement| statement.execute(values))
            .map_err(explain)
    }

    /// The rule sets that can be read, with their numbers.
    pub fn rule_sets(&self) -> Result<Vec<(i64, Rules)>> {
        let read = |row: &Row| Ok(Some(row.get(0)?).zip(self.read_rules(&text(row, 1)).ok()));
        Ok(self
            .rows("SELECT number, rules FROM rule_sets", [], read)?
            .into_iter()
            .flatten()
            .collect())
    }

    fn read_rules(&self, json: &str) -> Result<Rules, StoredRulesError> {
        let list_text = |name: &str| {
            self.column("SELECT words FROM word_lists WHERE name = ?", [name]).ok()?.pop()
        };
        self.rules.borrow_mut().read(json, list_text)
    }

    /// The JSON of `rules`, whose word list is then in the database.
    pub fn write_rules(&self, rules: &Rules) -> Result<String> {
        let known_lists = self.rules.borrow().list_count();
        let (json, list) = self.rules.borrow_mut().for_store(rules);
        let is_new_here = self.rules.borrow().list_count() > known_lists;
        let sql = "SELECT 1 FROM word_lists WHERE name = ?";
        // A list that has not been read from here may be here already, but damaged.
        if let Some(list) = list
            && (is_new_here || self.column::<i64>(sql, [&list.name])?.is_empty())
        {
            self.execute(
                "INSERT INTO word_lists VALUES (?1, ?2)
                 ON CONFLICT DO UPDATE SET words = ?2 WHERE words != ?2",
                [&list.name, &list.text()],
            )?;
        }
        Ok(json)
    }

    fn read_game(&self, number: i64, entry: &[u8]) -> Result<SavedGame> {
        let damaged = |reason| StoreError::DamagedGame(number, reason);
        let json = str::from_utf8(entry)
            .map_err(|_| damaged("It holds bytes that are not text.".to_owned()))?;
        SavedGame::from_json_with(json, |rules| self.read_rules(rules))
            .map_err(|error| damaged(error.to_string()))
    }

    fn value(&self, name: &str) -> Result<Option<String>> {
        let sql = "SELECT value FROM preferences WHERE name = ?";
        Ok(self.rows(sql, [name], |row| Ok(text(row, 0)))?.pop())
    }

    fn set_value(&self, name: &str, json: &str) -> Result<()> {
        self.execute("REPLACE INTO preferences VALUES (?, ?)", [name, json]).map(drop)
    }
}

impl Store for Tables {
    fn save(&self, saved: &SavedGame, slot: Option<Slot>) -> Result<Option<Slot>> {
        let (view, finished) = (saved.game.view(), saved.finished());
        let rules = self.write_rules(view.rules)?;
        let changing = params![
            saved.played.as_microsecond(),
            view.guesses() as i64,
            finished.as_ref().map(|game| game.won),
            view.standing().name(),
            finished.and_then(|game| game.streak_day).map(|day| day.to_string()),
            saved.shelved,
            saved.choice_cost,
            saved.to_json_with(rules.clone()),
        ];
        // The other columns never change, and leaving their indexes alone keeps a key's write small.
        if let Some(Slot { number, revision }) = slot {
            let sql = format!(
                "UPDATE games SET ({CHANGING}) = (?, ?, ?, ?, ?, ?, ?, ?), revision = revision + 1
                 WHERE number = ? AND revision = ?"
            );
            let changed = self.execute(&sql, &*[changing, params![number, revision]].concat())?;
            return Ok((changed > 0).then_some(Slot { number, revision: revision + 1 }));
        }
        self.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", [&rules])?;
        let sql = format!(
            "INSERT INTO games ({CHANGING}, revision, uid, game_id, occasion, rule_set)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?, (SELECT number FROM rule_sets WHERE rules = ?))"
        );
        let record = saved.game.record();
        let lasting = params![saved.uid, record.key(), record.draw_key(), rules];
        self.execute(&sql, &*[changing, lasting].concat())?;
        Ok(Some(Slot { number: self.connection.last_insert_rowid(), revision: 1 }))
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
        let read = |row: &Row| Ok((self.read_game(number, bytes(row, 0)), row.get(1)?));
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
                "SELECT number FROM games WHERE won IS NOT NULL AND guesses > 0 AND NOT instr(entry, ?)
                 ORDER BY played DESC, number DESC LIMIT 1",
                [r#""given":["#],
            ),
            Search::UnratedBefore(number) => self.column(
                "SELECT number FROM games INDEXED BY games_to_rate
                 WHERE won IS NOT NULL AND choice_cost IS NULL AND standing IN ('counted', 'chosen secret')
                 AND number < ? ORDER BY number DESC LIMIT 1",
                [number],
            ),
            Search::SameSecret(record) => {
                let ids = self.rule_sets()?.into_iter().filter_map(|(_, rules)| record.key_under(&rules));
                self.column(
                    "SELECT number FROM games WHERE game_id IN (SELECT value FROM json_each(?)) ORDER BY number",
                    [serde_json::Value::from_iter(ids).to_string()],
                )
            }
            Search::DailiesSince(date) => self.column(
                "SELECT number FROM games WHERE occasion >= ? AND occasion < 'daily:' ORDER BY +number",
                [format!("daily {date}")],
            ),
            Search::Match(round) => self.column(
                "SELECT number FROM games WHERE occasion > ?1 AND occasion < ?1 || ':'",
                [round.store_key()],
            ),
            Search::All => self.column("SELECT number FROM games ORDER BY number", []),
            // A branch's ending is in hexadecimal, so it sorts before `g`.
            Search::Uid(uid) => self.column(
                "SELECT number FROM games WHERE uid = ?1 OR (uid > ?2 AND uid < ?2 || 'g') ORDER BY +number",
                [uid, &format!("{uid}{BRANCH_MARK}")],
            ),
        }
    }

    fn count(&self) -> Result<usize> {
        let sql = format!(
            "SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM ({EARLIER_IN_MATCH}))"
        );
        Ok(self.column::<i64>(&sql, [])?[0] as usize)
    }

    fn list(&self, offset: usize, limit: usize) -> Result<Vec<Listed>> {
        let sql = &format!(
            "SELECT number, entry FROM games WHERE number NOT IN ({EARLIER_IN_MATCH})
             ORDER BY played DESC, number DESC LIMIT ? OFFSET ?"
        );
        let bounds = [limit, offset].map(|bound| i64::try_from(bound).unwrap_or(i64::MAX));
        self.rows(sql, bounds, |row| {
            row.get(0).map(|number| Listed { number, game: self.read_game(number, bytes(row, 1)) })
        })
    }

    /// A game whose columns are damaged is left out.
    fn statistics(&self) -> Result<Statistics> {
        let sql = format!(
            "SELECT {FINISHED}, rule_set FROM games WHERE won IS NOT NULL ORDER BY played, number"
        );
        let replay = |entry: &[u8]| self.read_game(0, entry).ok()?.finished();
        let games = self.rows(&sql, [], |row| {
            Ok(row.get::<_, i64>(6).ok().zip(columns::finished(row, replay)))
        })?;
        let rule_sets = BTreeMap::from_iter(self.rule_sets()?);
        let games = games.into_iter().flatten();
        Ok(Statistics::new(
            games.filter_map(|(rule_set, game)| Some((rule_sets.get(&rule_set)?, game))),
        ))
    }

    fn own_rules(&self) -> Result<Option<Rules>> {
        Ok(self.value(OWN_RULES)?.and_then(|json| self.read_rules(&json).ok()))
    }

    fn set_own_rules(&self, rules: &Rules) -> Result<()> {
        self.set_value(OWN_RULES, &self.write_rules(rules)?)
    }

    fn preference(&self, preference: Preference) -> Result<Option<String>> {
        self.value(preference.name())
    }

    fn set_preference(&self, preference: Preference, json: &str) -> Result<()> {
        self.set_value(preference.name(), json)
    }
}
