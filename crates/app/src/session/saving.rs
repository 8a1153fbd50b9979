//! Keeping the store up with the game. A write that fails is tried again until it is made.

use keypeg_game::history::SavedGame;

use super::ratings::{OldGames, RatingRequest};
use super::thinking::SessionTask;
use super::{Change, Session, Turn};
use crate::store::{self, BestEffortStore, Imported, Note, Search, Slot, Store, StoreError};
use crate::text::{Refused, Tone};
use crate::wording::phrases;

/// A game, and how it stands with the store.
#[derive(Clone)]
pub(super) struct OpenGame {
    pub saved: SavedGame,
    pub slot: Option<Slot>,
    /// Whether the player has seen changes to it that the store lacks.
    pub is_ahead: bool,
}

pub(super) enum Write {
    /// A game that the player has left.
    Game(Box<OpenGame>),
    Note(i64, Note),
}

impl OpenGame {
    pub fn new(saved: SavedGame) -> Self {
        Self { saved, slot: None, is_ahead: false }
    }

    fn load(store: &dyn Store, number: i64) -> store::Result<Self> {
        let (saved, slot) = store.load(number)?;
        Ok(Self { saved, slot: Some(slot), is_ahead: false })
    }

    /// Writes the game. If another window has changed it since, it becomes that window's game, and
    /// the answer is false. But moves that the player has seen are never given up: they are merged
    /// as an import's are.
    fn write(&mut self, store: &dyn Store) -> store::Result<bool> {
        let is_blank = self.saved.game.record().is_blank();
        let written = match self.slot {
            Some(slot) if is_blank => store.remove(slot)?.then_some(None),
            None if is_blank => Some(None),
            slot => store.save(&self.saved, slot)?.map(Some),
        };
        let (None, Some(Slot { mut number, .. })) = (written, self.slot) else {
            (self.slot, self.is_ahead) = (written.flatten(), false);
            return Ok(true);
        };
        let is_merged = self.is_ahead && !is_blank;
        if is_merged {
            store.batch(&mut |store| {
                number = store::merge(store, &self.saved, &mut Imported::default())?.number;
                Ok(())
            })?;
        }
        match Self::load(store, number) {
            // The other window emptied the game, so there is nothing to overwrite.
            Err(StoreError::NoSuchGame(_)) => {
                self.slot = None;
                self.write(store)
            }
            loaded => loaded.map(|loaded| *self = loaded).map(|()| is_merged),
        }
    }

    /// The task that rates the game's choices, once it is stored and is one to rate.
    fn rating(&self) -> Option<SessionTask> {
        RatingRequest::new(self.slot?.number, &self.saved).map(SessionTask::Rate)
    }
}

impl Session {
    /// Whether the game as it stands is in the store.
    pub fn is_saved(&self) -> bool {
        self.open.slot.is_some() && !self.open.is_ahead
    }

    /// Why games are not being saved, while they are not.
    pub fn store_failure(&self) -> Option<&StoreError> {
        self.store.failure()
    }

    /// That failure, as a warning to the player.
    pub(crate) fn store_warning(&self) -> Option<String> {
        self.store.failure().map(|failure| format!("{} {failure}", phrases::NOT_SAVED))
    }

    /// Makes a failure of the store the message, once each time that it starts to fail.
    pub fn tell_store_failure(&mut self) {
        let warning = self.store_warning();
        match (std::mem::replace(&mut self.knows_of_failure, warning.is_some()), warning) {
            (false, Some(warning)) => self.tell(Tone::Error, warning),
            (true, None) => self.tell(Tone::News, phrases::SAVED_AGAIN),
            _ => {}
        }
    }

    /// Whether a write has failed that [`retry_saving`](Self::retry_saving) may yet make.
    pub fn has_unsaved_work(&self) -> bool {
        self.store.may_recover() && (self.open.is_ahead || !self.backlog.is_empty())
    }

    pub fn retry_saving(&mut self) {
        if self.clear_backlog() && self.open.is_ahead {
            self.write_open_game();
        }
    }

    /// Goes on with the game, but lets go of the store and saves nothing more.
    pub fn stop_saving(&mut self) {
        self.store = BestEffortStore::default();
    }

    /// Finds this game in the store again, after the store has given its games other numbers.
    pub fn find_game_again(&mut self) {
        self.old_games = OldGames::NotBegun;
        if self.open.slot.take().is_none() {
            return;
        }
        let stored = self.store.write(|store| {
            let slot = store::merge(store, &self.open.saved, &mut Imported::default())?;
            OpenGame::load(store, slot.number)
        });
        match stored {
            Some(stored) if stored.saved.played == self.open.saved.played => {
                (self.open.slot, self.open.saved.uid) = (stored.slot, stored.saved.uid);
            }
            Some(stored) => (self.open, self.turn, self.notice) = (stored, Turn::default(), None),
            None => self.open.is_ahead = true,
        }
    }

    /// Takes over what another window has done: moves in this game, leaving it for another, or a
    /// game that it has played since, if nothing is under way here.
    pub(crate) fn follow_store(&mut self) {
        let Ok(store) = self.store.get() else { return };
        let mut was_left = false;
        if let Some(slot) = self.open.slot.filter(|_| self.is_saved())
            && let Ok(stored) = OpenGame::load(store, slot.number)
        {
            was_left = stored.saved.shelved;
            if stored.slot != Some(slot) {
                (self.open, self.turn, self.notice) = (stored, Turn::default(), None);
            }
        }
        let is_newer = |number: &i64| {
            store.load(*number).is_ok_and(|(other, _)| other.played > self.open.saved.played)
        };
        let is_idle = was_left || self.game().record().is_blank() || self.view().outcome.is_some();
        let newer =
            is_idle.then(|| store.find(Search::ToResume).ok()?.pop().filter(is_newer)).flatten();
        // The game has just been loaded and is not over, and New cannot be refused.
        let _ = newer
            .map(Change::Resume)
            .or(was_left.then_some(Change::New))
            .map(|change| self.change(change));
    }

    /// Saves the change just made, unless another window has got there first.
    pub(super) fn save(&mut self) -> Result<(), Refused> {
        (self.open.saved.played, self.open.saved.shelved) = (self.host.now(), false);
        match self.clear_backlog().then(|| self.write_open_game()).flatten() {
            Some(true) => Ok(()),
            Some(false) => {
                self.turn = Turn::default();
                Err(Refused::because(phrases::OVERTAKEN))
            }
            None => {
                self.open.is_ahead = true;
                Ok(())
            }
        }
    }

    /// Makes `write` now if it can, and else later.
    pub(super) fn write_or_queue(&mut self, write: Write) {
        self.backlog.push(write);
        self.clear_backlog();
    }

    fn write_open_game(&mut self) -> Option<bool> {
        let is_written = self.store.write(|store| self.open.write(store))?;
        self.chores.extend(self.open.rating().filter(|_| is_written));
        Some(is_written)
    }

    /// Makes the writes that are waiting, and says whether none is left.
    fn clear_backlog(&mut self) -> bool {
        while let Some(write) = self.backlog.first_mut() {
            let done = self.store.write(|store| match write {
                Write::Game(open) => open.write(store).map(|_| open.rating()),
                Write::Note(number, note) => store.annotate(*number, *note).map(|()| None),
            });
            if done.is_none() && self.store.may_recover() {
                return false;
            }
            self.chores.extend(done.flatten());
            self.backlog.remove(0);
        }
        true
    }
}
