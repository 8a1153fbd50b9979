//! A store that fails for a while.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use keypeg_app::host::SeededHost;
use keypeg_app::session::{Change, Session};
use keypeg_app::store::*;
use keypeg_app::wording::Face;
use keypeg_game::history::{SavedGame, Statistics};
use keypeg_rules::{Preset, Rules};

use crate::player::{begin, guess, message, record};

#[derive(Clone, Default)]
struct Lockable {
    games: MemoryStore,
    is_locked: Arc<AtomicBool>,
}

impl Lockable {
    fn set_locked(&self, is_locked: bool) {
        self.is_locked.store(is_locked, Ordering::SeqCst);
    }

    fn to_write(&self) -> Result<&MemoryStore> {
        if self.is_locked.load(Ordering::SeqCst) {
            Err(StoreError::Locked)
        } else {
            Ok(&self.games)
        }
    }

    /// The number of moves in each game, the one played last first.
    fn moves(&self) -> Vec<usize> {
        self.list(0, 9)
            .unwrap()
            .into_iter()
            .map(|listed| listed.game.unwrap().game.record().moves.len())
            .collect()
    }
}

impl Store for Lockable {
    fn save(&self, game: &SavedGame, slot: Option<Slot>) -> Result<Option<Slot>> {
        self.to_write()?.save(game, slot)
    }
    fn remove(&self, slot: Slot) -> Result<bool> {
        self.to_write()?.remove(slot)
    }
    fn annotate(&self, number: i64, note: Note) -> Result<()> {
        self.to_write()?.annotate(number, note)
    }
    fn batch(&self, work: &mut dyn FnMut(&dyn Store) -> Result<()>) -> Result<()> {
        self.to_write()?.batch(work)
    }
    fn load(&self, number: i64) -> Result<(SavedGame, Slot)> {
        self.games.load(number)
    }
    fn find(&self, search: Search) -> Result<Vec<i64>> {
        self.games.find(search)
    }
    fn count(&self) -> Result<usize> {
        self.games.count()
    }
    fn list(&self, offset: usize, limit: usize) -> Result<Vec<Listed>> {
        self.games.list(offset, limit)
    }
    fn statistics(&self) -> Result<Statistics> {
        self.games.statistics()
    }
    fn own_rules(&self) -> Result<Option<Rules>> {
        self.games.own_rules()
    }
    fn set_own_rules(&self, rules: &Rules) -> Result<()> {
        self.to_write()?.set_own_rules(rules)
    }
    fn preference(&self, preference: Preference) -> Result<Option<String>> {
        self.games.preference(preference)
    }
    fn set_preference(&self, preference: Preference, json: &str) -> Result<()> {
        self.to_write()?.set_preference(preference, json)
    }
}

/// A game whose first row is stored, and whose second is not.
fn held_up() -> (Lockable, Session) {
    let store = Lockable::default();
    let mut session =
        begin(BestEffortStore::new(store.clone()), record(Preset::Classic.rules(), "3632"));
    guess(&mut session, "1111").unwrap();
    store.set_locked(true);
    guess(&mut session, "2222").unwrap();
    (store, session)
}

#[test]
fn games_that_were_left_meanwhile_are_saved_too() {
    let (store, mut session) = held_up();
    guess(&mut session, "3632").unwrap();
    session.change(Change::New).unwrap();
    guess(&mut session, "4444").unwrap();
    session.tell_store_failure();
    assert!(message(&session).contains("not being saved") && session.has_unsaved_work());
    assert_eq!(store.moves(), [1]);

    store.set_locked(false);
    session.retry_saving();
    session.tell_store_failure();
    assert!(message(&session).contains("no move was lost") && !session.has_unsaved_work());
    assert_eq!(store.moves(), [1, 3]);
}

#[test]
fn moves_that_the_player_has_seen_survive_another_windows() {
    let (store, mut session) = held_up();
    let mut other =
        Session::new(BestEffortStore::new(store.games.clone()), SeededHost::new(1), Face::Page);
    other.carry_on();
    guess(&mut other, "5555").unwrap();

    store.set_locked(false);
    guess(&mut session, "3632").unwrap();
    assert!(session.is_saved() && session.view().outcome.is_some());
    assert_eq!(store.moves(), [3, 2]);
}
