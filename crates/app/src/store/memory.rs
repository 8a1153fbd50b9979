//! A store in memory. Its caller can keep a lasting copy of it, as the static site does.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use keypeg_game::history::{SavedGame, Statistics};
use serde::{Deserialize, Serialize};

use super::contract::{Listed, Note, Preference, Result, Search, Slot, Store, StoreError};
use super::transfer::{Imported, import};

/// Clones share their games, as two programs share a database.
#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    /// Each game with its revision, by number.
    games: BTreeMap<i64, (SavedGame, i64)>,
    last_number: i64,
    preferences: BTreeMap<String, String>,
    /// What the lasting copy, if there is one, lacks.
    changed: BTreeSet<Key>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
enum Key {
    Game(i64),
    Preference(String),
}

/// A game or a preference in the lasting copy. `docs/formats.md` describes it.
#[derive(Serialize, Deserialize)]
pub struct StoredRecord {
    key: Key,
    revision: i64,
    /// JSON, or `None` for a game that has been taken out.
    value: Option<String>,
}

impl Contents {
    fn holds(&self, Slot { number, revision }: Slot) -> bool {
        self.games.get(&number).is_some_and(|(_, stored)| *stored == revision)
    }

    fn by_number(&self) -> impl Iterator<Item = (i64, &SavedGame)> {
        self.games.iter().map(|(&number, (game, _))| (number, game))
    }

    /// The one played last comes last.
    fn by_time(&self) -> impl DoubleEndedIterator<Item = (i64, &SavedGame)> {
        let mut games = Vec::from_iter(self.by_number());
        games.sort_by_key(|(_, game)| game.played);
        games.into_iter()
    }
}

impl MemoryStore {
    /// The records that have changed since [`mark_copied`](Self::mark_copied).
    pub fn changes(&self) -> Vec<StoredRecord> {
        let contents = self.contents();
        let record = |key: &Key| {
            let (revision, value) = match key {
                Key::Game(number) => contents
                    .games
                    .get(number)
                    .map_or((0, None), |(game, revision)| (*revision, Some(game.to_json()))),
                Key::Preference(name) => (0, contents.preferences.get(name).cloned()),
            };
            StoredRecord { key: key.clone(), revision, value }
        };
        contents.changed.iter().map(record).collect()
    }

    pub fn mark_copied(&self) {
        self.contents().changed.clear();
    }

    /// Takes in records that others have written to the lasting copy. A game that was changed here
    /// too, and never copied, is merged as an import's is. A damaged one is passed over.
    pub fn catch_up(&self, records: Vec<StoredRecord>) -> Result<()> {
        let (mut contents, mut displaced) = (self.contents(), Vec::new());
        for StoredRecord { key, revision, value } in records {
            let was_changed = contents.changed.remove(&key);
            match key {
                Key::Preference(name) => {
                    contents.preferences.extend(value.map(|value| (name, value)))
                }
                Key::Game(number) => {
                    displaced.extend(
                        contents
                            .games
                            .remove(&number)
                            .filter(|_| was_changed)
                            .map(|(game, _)| game),
                    );
                    contents.last_number = contents.last_number.max(number);
                    let game = value.and_then(|json| SavedGame::from_json(&json).ok());
                    contents.games.extend(game.map(|game| (number, (game, revision))));
                }
            }
        }
        drop(contents);
        import(self, &displaced, &mut Imported::default())
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn save(&self, game: &SavedGame, slot: Option<Slot>) -> Result<Option<Slot>> {
        let mut contents = self.contents();
        let slot = match slot {
            Some(slot) if contents.holds(slot) => Slot { revision: slot.revision + 1, ..slot },
            Some(_) => return Ok(None),
            None => Slot { number: contents.last_number + 1, revision: 1 },
        };
        contents.last_number = contents.last_number.max(slot.number);
        contents.games.insert(slot.number, (game.clone(), slot.revision));
        contents.changed.insert(Key::Game(slot.number));
        Ok(Some(slot))
    }

    fn remove(&self, slot: Slot) -> Result<bool> {
        let mut contents = self.contents();
        let is_removed = contents.holds(slot) && contents.games.remove(&slot.number).is_some();
        contents.changed.extend(is_removed.then_some(Key::Game(slot.number)));
        Ok(is_removed)
    }

    fn annotate(&self, number: i64, note: Note) -> Result<()> {
        let mut contents = self.contents();
        match (contents.games.get_mut(&number), note) {
            (Some((game, _)), Note::Shelved(shelved)) => game.shelved = shelved,
            (Some((game, _)), Note::ChoiceCost(cost)) => game.choice_cost = Some(cost),
            (None, _) => return Ok(()),
        }
        contents.changed.insert(Key::Game(number));
        Ok(())
    }

    fn batch(&self, work: &mut dyn FnMut(&dyn Store) -> Result<()>) -> Result<()> {
        work(self)
    }

    fn load(&self, number: i64) -> Result<(SavedGame, Slot)> {
        let found = self.contents().games.get(&number).cloned();
        let (game, revision) = found.ok_or(StoreError::NoSuchGame(number))?;
        Ok((game, Slot { number, revision }))
    }

    fn find(&self, search: Search) -> Result<Vec<i64>> {
        let is_wanted = |(_, saved): &(i64, &SavedGame)| {
            let view = saved.game.view();
            match search {
                Search::ToResume => view.outcome.is_none() && !saved.shelved,
                Search::ToReview => view.allows_review().is_ok(),
                Search::SameSecret(record) => {
                    record.key_under(view.rules) == Some(saved.game.record().key())
                }
                Search::Uid(uid) => saved.root_uid() == uid,
            }
        };
        let (contents, number) = (self.contents(), |(number, _)| number);
        Ok(match search {
            Search::ToResume | Search::ToReview => {
                Vec::from_iter(contents.by_time().rfind(is_wanted).map(number))
            }
            _ => contents.by_number().filter(is_wanted).map(number).collect(),
        })
    }

    fn count(&self) -> Result<usize> {
        Ok(self.contents().games.len())
    }

    fn list(&self, offset: usize, limit: usize) -> Result<Vec<Listed>> {
        let listed = |(number, game): (i64, &SavedGame)| Listed { number, game: Ok(game.clone()) };
        Ok(self.contents().by_time().rev().skip(offset).take(limit).map(listed).collect())
    }

    fn statistics(&self) -> Result<Statistics> {
        let contents = self.contents();
        let finished = contents
            .by_time()
            .filter_map(|(_, saved)| Some((saved.game.view().rules, saved.finished()?)));
        Ok(Statistics::new(finished))
    }

    fn preference(&self, preference: Preference) -> Result<Option<String>> {
        Ok(self.contents().preferences.get(preference.name()).cloned())
    }

    fn set_preference(&self, preference: Preference, json: &str) -> Result<()> {
        let (mut contents, name) = (self.contents(), preference.name().to_owned());
        contents.changed.insert(Key::Preference(name.clone()));
        contents.preferences.insert(name, json.to_owned());
        Ok(())
    }
}
