//! Every game out, and games from elsewhere in.

use keypeg_game::{Entry, Record};
use rusqlite::OptionalExtension;
use serde::Serialize;

use super::{Result, Store, StoreError};

#[derive(Default, Serialize)]
pub struct Imported {
    pub added: u64,
    /// Games that had been played further elsewhere.
    pub updated: u64,
    pub already_here: u64,
}

impl Store {
    /// Hands each game's line of JSON to `write`, oldest first.
    pub fn export(&self, mut write: impl FnMut(&str) -> std::io::Result<()>) -> anyhow::Result<()> {
        let mut query = self
            .connection
            .prepare("SELECT entry FROM games ORDER BY number")
            .map_err(StoreError::from)?;
        for line in query.query_map([], |row| row.get::<_, String>(0)).map_err(StoreError::from)? {
            write(&line.map_err(StoreError::from)?)?;
        }
        Ok(())
    }

    /// Takes in all of `entries`, or none if one is an error.
    pub fn import(
        &self,
        entries: impl Iterator<Item = anyhow::Result<Entry>>,
    ) -> anyhow::Result<Imported> {
        self.write(|| {
            let mut imported = Imported::default();
            for entry in entries {
                self.merge(entry?, &mut imported)?;
            }
            Ok(imported)
        })
    }

    fn merge(&self, mut entry: Entry, imported: &mut Imported) -> Result<()> {
        let mut query = self.connection.prepare_cached("SELECT number FROM games WHERE uid = ?")?;
        while let Some(number) = query.query_row([&entry.uid], |row| row.get(0)).optional()? {
            let stored = self.look_at(number)?;
            let (here, there) = (stored.game.record(), entry.game.record());
            let newer_draft = here.moves == there.moves && entry.played > stored.played;
            if leads_to(here, there) && (here.moves.len() < there.moves.len() || newer_draft) {
                imported.updated += 1;
                return self.put(&entry).map(drop);
            } else if leads_to(there, here) {
                imported.already_here += 1;
                return Ok(());
            }
            // One game went two ways. Both are kept, the second under a uid that it gets every time.
            entry.uid = entry.branch_uid();
        }
        imported.added += 1;
        self.put(&entry).map(drop)
    }
}

/// Whether `later` is `earlier` with no or more further moves.
fn leads_to(earlier: &Record, later: &Record) -> bool {
    earlier.rules == later.rules
        && earlier.secret == later.secret
        && later.moves.starts_with(&earlier.moves)
}
