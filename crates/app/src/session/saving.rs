//! Keeping the store up with the game. A write that fails is tried again until it is made.

use super::open_game::Write;
use super::state::Session;
use crate::store::{BestEffortStore, StoreError};
use crate::text::{Refused, Tone};
use crate::wording::phrases;

impl Session {
    /// Whether the game as it stands is in the store.
    pub fn is_saved(&self) -> bool {
        self.open.slot.is_some() && !self.open.is_unsaved
    }

    /// The game's number in the history, while it is saved as it stands.
    pub fn stored_number(&self) -> Option<i64> {
        self.open.slot.filter(|_| self.is_saved()).map(|slot| slot.number)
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
        self.store.may_recover() && (self.open.is_unsaved || !self.backlog.is_empty())
    }

    pub fn retry_saving(&mut self) {
        if self.clear_backlog() && self.open.is_unsaved {
            self.write_open_game();
        }
    }

    /// Goes on with the game, but lets go of the store and saves nothing more.
    pub fn stop_saving(&mut self) {
        self.store = BestEffortStore::default();
    }

    /// Saves the change just made, unless another window has got there first.
    pub(super) fn save(&mut self) -> Result<(), Refused> {
        (self.open.saved.played, self.open.saved.shelved) = (self.host.now(), false);
        match self.clear_backlog().then(|| self.write_open_game()).flatten() {
            Some(true) => Ok(()),
            Some(false) => {
                (self.turn, self.edits) = Default::default();
                Err(Refused::because(phrases::OVERTAKEN))
            }
            None => {
                self.open.is_unsaved = true;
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
