//! Keeping up with what other windows and tabs do to the store.

use super::change::Change;
use super::open_game::OpenGame;
use super::state::{OldGames, Session, Turn};
use crate::store::{self, Imported, Search};

impl Session {
    /// Text that changes with each game, row and Cheat, by which a second window knows it is behind.
    pub fn state(&self) -> String {
        let view = self.view();
        format!("{} {} {}", self.open.saved.uid, view.rows.len(), view.shown.len())
    }

    /// Whether a window that last saw `state` would misjudge the board. Until the first row of a
    /// session's first game, any empty board is the same: the window may be older than the session.
    pub(crate) fn has_moved_on_from(&self, state: &str) -> bool {
        let are_both_empty = self.view().rows.is_empty() && state.split(' ').skip(1).eq(["0", "0"]);
        state != self.state() && !(self.is_first_game && are_both_empty)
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
            None => self.open.is_unsaved = true,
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
}
