//! A store in memory. Its caller can keep a lasting copy of it, as the static site does.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use keypeg_game::history::{RulesCache, SavedGame, Statistics, StoredRulesError};
use keypeg_rules::Rules;
use serde::{Deserialize, Serialize};

use super::contract::{
    Listed, Note, OWN_RULES, Preference, Result, Search, Slot, Store, StoreError,
};
use super::transfer::{Imported, import};

/// Clones share their games, as two programs share a database.
#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    /// Each game with its revision, by number.
    games: BTreeMap<i64, (SavedGame, i64)>,
    last_number: i64,
    /// The preferences and the word lists.
    named: BTreeMap<String, String>,
    rules: RulesCache,
    /// What the lasting copy, if there is one, lacks.
    changed: BTreeSet<Key>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
enum Key {
    Game(i64),
    Name(String),
}

/// A game, a preference or a word list in the lasting copy. `docs/formats.md` describes it.
#[derive(Serialize, Deserialize)]
pub struct StoredRecord {
    key: Key,
    revision: i64,
    /// It is `None` for a game that has been taken out.
    value: Option<String>,
}

fn list_key(name: &str) -> String {
    format!("word list {name}")
}

impl Contents {
    fn set(&mut self, name: String, value: String) {
        self.changed.insert(Key::Name(name.clone()));
        self.named.insert(name, value);
    }

    fn read_rules(&mut self, json: &str) -> Result<Rules, StoredRulesError> {
        self.rules.read(json, |name| self.named.get(&list_key(name)).cloned())
    }

    /// The JSON of `rules`, whose word list is then among the contents.
    fn write_rules(&mut self, rules: &Rules) -> String {
        let (json, list) = self.rules.for_store(rules);
        if let Some(list) = list.filter(|list| !self.named.contains_key(&list_key(&list.name))) {
            self.set(list_key(&list.name), list.text());
        }
        json
    }

    /// Takes in a game of the lasting copy. A damaged one is passed over.
    fn read_game(&mut self, Slot { number, revision }: Slot, json: &str) {
        let mut spells_its_words = false;
        let game = SavedGame::from_json_with(json, |rules| {
            spells_its_words = rules.contains(r#""words":["#);
            self.read_rules(rules)
        });
        let Ok(game) = game else { return };
        // Version 1 of the copy has the list in every game.
        if spells_its_words {
            self.write_rules(game.rules());
            self.changed.insert(Key::Game(number));
        }
        self.games.insert(number, (game, revision));
    }

    fn holds(&self, Slot { number, revision }: Slot) -> bool {
        self.games.get(&number).is_some_and(|(_, stored)| *stored == revision)
    }

    fn by_number(&self) -> impl DoubleEndedIterator<Item = (i64, &SavedGame)> {
        self.games.iter().map(|(&number, (game, _))| (number, game))
    }

    /// The one played last comes last.
    fn by_time(&self) -> impl DoubleEndedIterator<Item = (i64, &SavedGame)> {
        let mut games = Vec::from_iter(self.by_number());
        games.sort_by_key(|(_, game)| game.played);
        games.into_iter()
    }

    /// The same, without the games of a match that has a later one.
    fn listed(&self) -> impl DoubleEndedIterator<Item = (i64, &SavedGame)> {
        let place = |saved: &SavedGame| {
            saved.game.record().origin.round().map(|round| (round.key, round.game))
        };
        let places = BTreeSet::from_iter(self.by_number().filter_map(|(_, saved)| place(saved)));
        let is_latest =
            move |(key, game)| places.range((key, game + 1)..(key + 1, 0)).next().is_none();
        self.by_time().filter(move |(_, saved)| place(saved).is_none_or(&is_latest))
    }
}

impl MemoryStore {
    /// The records that have changed since [`mark_copied`](Self::mark_copied).
    pub fn changes(&self) -> Vec<StoredRecord> {
        let contents = &mut *self.contents();
        let record = |key: &Key| {
            let (revision, value) = match key {
                Key::Game(number) => {
                    contents.games.get(number).map_or((0, None), |(game, revision)| {
                        (
                            *revision,
                            Some(game.to_json_with(contents.rules.for_store(game.rules()).0)),
                        )
                    })
                }
                Key::Name(name) => (0, contents.named.get(name).cloned()),
            };
            StoredRecord { key: key.clone(), revision, value }
        };
        contents.changed.iter().map(record).collect()
    }

    pub fn mark_copied(&self) {
        self.contents().changed.clear();
    }

    /// Takes in records that others have written to the lasting copy. A game that was changed here
    /// too, and never copied, is merged as an import's is. If the copy `is_another` than before, as
    /// after the browser has cleared it, that goes for all that is here.
    ///
    /// It says whether any game of this store may now have another number.
    pub fn catch_up(&self, mut records: Vec<StoredRecord>, is_another: bool) -> Result<bool> {
        let (mut contents, mut displaced) = (self.contents(), Vec::new());
        if is_another {
            displaced
                .extend(std::mem::take(&mut contents.games).into_values().map(|(game, _)| game));
            contents.changed = contents.named.keys().cloned().map(Key::Name).collect();
            contents.last_number = 0;
        }
        // A word list comes before the games that name it.
        records.sort_by_key(|record| matches!(record.key, Key::Game(_)));
        for StoredRecord { key, revision, value } in records {
            let was_changed = contents.changed.remove(&key);
            match key {
                Key::Name(name) => contents.named.extend(value.map(|value| (name, value))),
                Key::Game(number) => {
                    let own = contents.games.remove(&number).filter(|_| was_changed);
                    displaced.extend(own.map(|(game, _)| game));
                    contents.last_number = contents.last_number.max(number);
                    if let Some(json) = value {
                        contents.read_game(Slot { number, revision }, &json);
                    }
                }
            }
        }
        drop(contents);
        import(self, &displaced, &mut Imported::default()).map(|()| !displaced.is_empty())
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
        contents.write_rules(game.rules());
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
            let view = || saved.game.view();
            match search {
                Search::ToResume => view().outcome.is_none() && !saved.shelved,
                Search::ToReview => view().allows_review().is_ok(),
                Search::UnratedBefore(_) => saved.choice_cost.is_none() && view().is_worth_rating(),
                Search::SameSecret(record) => {
                    record.key_under(saved.rules()) == Some(saved.game.record().key())
                }
                Search::DailiesSince(date) => {
                    view().origin.day().is_some_and(|day| day.date >= date)
                }
                Search::Match(round) => {
                    view().origin.round().is_some_and(|own| own.key == round.key)
                }
                Search::All => true,
                Search::Uid(uid) => saved.root_uid() == uid,
            }
        };
        let (contents, number) = (self.contents(), |(number, _)| number);
        Ok(match search {
            Search::ToResume | Search::ToReview => {
                Vec::from_iter(contents.by_time().rfind(is_wanted).map(number))
            }
            Search::UnratedBefore(limit) => {
                let mut earlier = contents.by_number().filter(|(number, _)| *number < limit);
                Vec::from_iter(earlier.rfind(is_wanted).map(number))
            }
            _ => contents.by_number().filter(is_wanted).map(number).collect(),
        })
    }

    fn count(&self) -> Result<usize> {
        Ok(self.contents().listed().count())
    }

    fn list(&self, offset: usize, limit: usize) -> Result<Vec<Listed>> {
        let listed = |(number, game): (i64, &SavedGame)| Listed { number, game: Ok(game.clone()) };
        Ok(self.contents().listed().rev().skip(offset).take(limit).map(listed).collect())
    }

    fn statistics(&self) -> Result<Statistics> {
        let contents = self.contents();
        let finished = contents
            .by_time()
            .filter_map(|(_, saved)| Some((saved.game.view().rules, saved.finished()?)));
        Ok(Statistics::new(finished))
    }

    fn own_rules(&self) -> Result<Option<Rules>> {
        let mut contents = self.contents();
        let json = contents.named.get(OWN_RULES).cloned();
        Ok(json.and_then(|json| contents.read_rules(&json).ok()))
    }

    fn set_own_rules(&self, rules: &Rules) -> Result<()> {
        let mut contents = self.contents();
        let json = contents.write_rules(rules);
        contents.set(OWN_RULES.to_owned(), json);
        Ok(())
    }

    fn preference(&self, preference: Preference) -> Result<Option<String>> {
        Ok(self.contents().named.get(preference.name()).cloned())
    }

    fn set_preference(&self, preference: Preference, json: &str) -> Result<()> {
        self.contents().set(preference.name().to_owned(), json.to_owned());
        Ok(())
    }
}
