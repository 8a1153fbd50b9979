//! Saving and loading one game. The `entry` column is the game; the others index it.

use keypeg_game::{Chance, Entry, Origin, Standing, View};
use rusqlite::{OptionalExtension, params};

use super::{Result, Store, StoreError, schema};

/// A game's place in the database, and the revision of it that was last seen there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub number: i64,
    revision: i64,
}

pub enum Saved {
    /// It is stored here, or nowhere if it is blank.
    At(Option<Slot>),
    /// Another process has changed the game since, and nothing was written.
    Overtaken,
}

/// An earlier try at the same id, seed or daily code.
#[derive(Clone, Copy, PartialEq)]
pub enum Precedent {
    Finished,
    /// The game with this number.
    Unfinished(i64),
}

impl Store {
    /// Writes `entry`, unless the game in `slot` has changed. Its first row settles whether it is a
    /// second try.
    pub fn save(&self, entry: &mut Entry, slot: Option<Slot>) -> Result<Saved> {
        self.write(|| {
            schema::check_version(&self.connection)?;
            let mut had_rows = false;
            if let Some(Slot { number, revision }) = slot {
                let sql = "SELECT guesses > 0 FROM games WHERE number = ? AND revision = ?";
                match self
                    .connection
                    .query_row(sql, [number, revision], |row| row.get(0))
                    .optional()?
                {
                    Some(stored) => had_rows = stored,
                    None => return Ok(Saved::Overtaken),
                }
            }
            if entry.game.record().is_blank() {
                self.connection.execute("DELETE FROM games WHERE uid = ?", [&entry.uid])?;
                return Ok(Saved::At(None));
            }
            if !had_rows && self.precedent(&entry.game.view())?.is_some() {
                entry.game.mark_second_try();
            }
            Ok(Saved::At(Some(self.put(entry)?)))
        })
    }

    pub(super) fn put(&self, entry: &Entry) -> Result<Slot> {
        let view = entry.game.view();
        let finished = view.finished();
        let rules = serde_json::to_string(view.rules).expect("rules are plain data");
        self.connection
            .prepare_cached("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)")?
            .execute([&rules])?;
        // Naming the old number keeps an update from using up a new one.
        let sql = "
            REPLACE INTO games VALUES (
                (SELECT number FROM games WHERE uid = ?1),
                1 + coalesce((SELECT revision FROM games WHERE uid = ?1), 0),
                ?1, ?2, (SELECT number FROM rule_sets WHERE rules = ?3), ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
            RETURNING number, revision";
        let values = params![
            entry.uid,
            entry.played.as_microsecond(),
            rules,
            view.id,
            view.origin.occasion(view.rules),
            view.guesses() as i64,
            finished.map(|game| game.won),
            view.standing().name(),
            finished.and_then(|game| game.streak_day).map(|day| day.to_string()),
            entry.shelved,
            entry.to_json(),
            entry.choice_cost,
        ];
        let (number, revision) =
            self.connection.prepare_cached(sql)?.query_row(values, |row| row.try_into())?;
        Ok(Slot { number, revision })
    }

    /// Loads a game. Its Cheat will draw on `chance`.
    pub fn load(&self, number: i64, chance: Chance) -> Result<(Entry, Slot)> {
        let mut query =
            self.connection.prepare_cached("SELECT entry, revision FROM games WHERE number = ?")?;
        let (json, revision): (String, i64) = query
            .query_row([number], |row| row.try_into())
            .optional()?
            .ok_or(StoreError::NoSuchGame(number))?;
        let entry =
            Entry::from_json(&json, chance).map_err(|error| StoreError::Game(number, error))?;
        Ok((entry, Slot { number, revision }))
    }

    /// Loads a game that will not be played on.
    pub fn look_at(&self, number: i64) -> Result<Entry> {
        Ok(self.load(number, Chance::from_seed(0))?.0)
    }

    /// Marks a game as left for another, or as taken up again. That is no move, so its revision stays.
    pub fn shelve(&self, number: i64, shelved: bool) -> Result<()> {
        let sql = "UPDATE games SET shelved = ?2, entry = json_patch(entry, ?3) WHERE number = ?1 AND shelved != ?2";
        let patch = if shelved { r#"{"shelved":true}"# } else { r#"{"shelved":null}"# };
        self.connection.execute(sql, params![number, shelved, patch])?;
        Ok(())
    }

    /// Notes what a finished game's choices cost. That is no move either.
    pub fn rate(&self, number: i64, choice_cost: f64) -> Result<()> {
        let sql = "UPDATE games SET choice_cost = ?2, entry = json_set(entry, '$.choice_cost', ?2) WHERE number = ?1";
        self.connection.execute(sql, params![number, (choice_cost * 1e4).round() / 1e4])?;
        Ok(())
    }

    /// The finished game played last, of those that have a row and are no puzzle.
    pub fn last_to_review(&self) -> Result<Option<i64>> {
        let sql = "SELECT number FROM games WHERE won IS NOT NULL AND guesses > 0 AND standing != ?
                   ORDER BY played DESC, number DESC LIMIT 1";
        Ok(self
            .connection
            .query_row(sql, [Standing::Puzzle.name()], |row| row.get(0))
            .optional()?)
    }

    /// The unfinished game played last, unless the player left it for another.
    pub fn game_to_resume(&self) -> Result<Option<i64>> {
        let sql = "SELECT number FROM games INDEXED BY games_to_resume
                   WHERE won IS NULL AND NOT shelved ORDER BY played DESC LIMIT 1";
        Ok(self.connection.query_row(sql, [], |row| row.get(0)).optional()?)
    }

    /// The first stored try that taught the player something about this game's secret, if the game
    /// is one that can be asked for again.
    pub fn precedent(&self, view: &View) -> Result<Option<Precedent>> {
        let (column, value) = match (view.origin, view.origin.occasion(view.rules)) {
            (_, Some(occasion)) => ("occasion", occasion),
            (Origin::Id | Origin::Puzzle, None) => ("game_id", view.id.to_owned()),
            _ => return Ok(None),
        };
        let sql = format!(
            "SELECT number, won IS NULL FROM games WHERE {column} = ? AND guesses > 0 ORDER BY number LIMIT 1"
        );
        let first = self.connection.query_row(&sql, [value], |row| row.try_into()).optional()?;
        Ok(first.map(
            |(number, unfinished)| {
                if unfinished { Precedent::Unfinished(number) } else { Precedent::Finished }
            },
        ))
    }
}
