//! Many games at once: the list of them, and their statistics.

use std::collections::BTreeMap;

use keypeg_game::{Chance, Entry, Finished, Standing, Tally};
use keypeg_rules::{MAX_ROWS, Rules};
use rusqlite::Row;

use super::{Result, Store, StoreError};

/// A game in the history. A damaged one keeps its place, with no entry.
pub struct Summary {
    pub number: i64,
    pub entry: Option<Entry>,
}

impl Store {
    pub fn count_games(&self) -> Result<usize> {
        let count: i64 =
            self.connection.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        Ok(count as usize)
    }

    /// Up to `limit` games, the one played last first, after skipping `offset`.
    pub fn history(&self, offset: usize, limit: usize) -> Result<Vec<Summary>> {
        let sql =
            "SELECT number, entry FROM games ORDER BY played DESC, number DESC LIMIT ? OFFSET ?";
        let mut query = self.connection.prepare_cached(sql)?;
        let summary = |row: &Row| {
            // Nobody cheats in a list, so any stream will do.
            let entry = Entry::from_json(&row.get::<_, String>(1)?, Chance::from_seed(0)).ok();
            Ok(Summary { number: row.get(0)?, entry })
        };
        let bounds = [limit, offset].map(|bound| i64::try_from(bound).unwrap_or(i64::MAX));
        Ok(query.query_map(bounds, summary)?.collect::<Result<_, _>>()?)
    }

    /// The statistics of each rule set that has a finished game, the one played last first.
    pub fn statistics(&self) -> Result<Vec<(Rules, Tally)>> {
        let sql = "SELECT rule_set, won, guesses, standing, streak_day, choice_cost FROM games
                   WHERE won IS NOT NULL ORDER BY played, number";
        let mut query = self.connection.prepare(sql)?;
        let mut rows = query.query([])?;
        let mut tallies: BTreeMap<i64, (usize, Tally)> = BTreeMap::new();
        let mut games = 0;
        while let Some(row) = rows.next()? {
            let (latest, tally) = tallies.entry(row.get(0)?).or_default();
            tally.add(finished(row).ok_or(StoreError::Damaged)?);
            games += 1;
            *latest = games;
        }
        let mut tallies: Vec<_> = tallies.into_iter().collect();
        tallies.sort_by_key(|(_, (latest, _))| std::cmp::Reverse(*latest));
        tallies
            .into_iter()
            .map(|(rule_set, (_, tally))| Ok((self.rules(rule_set)?, tally)))
            .collect()
    }

    fn rules(&self, rule_set: i64) -> Result<Rules> {
        let mut query =
            self.connection.prepare_cached("SELECT rules FROM rule_sets WHERE number = ?")?;
        let json: String = query.query_row([rule_set], |row| row.get(0))?;
        serde_json::from_str(&json).map_err(|_| StoreError::Damaged)
    }
}

fn finished(row: &Row) -> Option<Finished> {
    let text = |column| row.get_ref(column).ok()?.as_str_or_null().ok();
    let standing = text(3)??;
    Some(Finished {
        won: row.get(1).ok()?,
        guesses: row
            .get::<_, u16>(2)
            .ok()
            .map(usize::from)
            .filter(|&guesses| guesses <= MAX_ROWS)?,
        standing: Standing::ALL.into_iter().find(|other| other.name() == standing)?,
        streak_day: text(4)?.map(str::parse).transpose().ok()?,
        choice_cost: row.get(5).ok()?,
    })
}
