//! Keeping up with what other windows and tabs do to the store.

use keypeg_game::play::Move;

use super::change::Change;
use super::open_game::OpenGame;
use super::state::{OldGames, Session, Turn};
use crate::store::{self, Imported, Search};
use crate::undo::UndoHistory;

impl Session {
    /// Text that changes with each game and each move but a hint, by which a second window knows that
    /// it is behind.
    pub fn state(&self) -> String {
        let moves = self.game().record().moves.iter().filter(|step| !matches!(step, Move::Hint(_)));
        format!("{} {}", self.open.saved.uid, moves.count())
    }

    /// Whether a window that last saw `state` would misjudge the board. Until the first row of a
    /// session's first game, any empty board is the same: the window may be older than the session.
    pub(crate) fn has_moved_on_from(&self, state: &str) -> bool {
        let are_both_empty = self.view().rows.is_empty() && state.ends_with(" 0");
        state != self.state() && !(self.is_first_game && are_both_empty)
    }

    /// Takes this game as another window has left it.
    fn adopt(&mut self, stored: OpenGame) {
        let (state, topics) = (self.state(), self.view().topics());
        (self.open, self.edits, self.notice) = (stored, UndoHistory::default(), None);
        if state != self.state() {
            self.turn = Turn::default();
        } else if topics != self.view().topics() {
            (self.turn.next_hints, self.turn.is_retold) = (Vec::new(), false);
        }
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
            Some(stored) => self.adopt(stored),
            None => self.open.is_unsaved = true,
        }
    }

    /// Takes over what another window has done: settings, moves in this game, leaving it for another, or a
    /// game that it has played since, if nothing is under way here.
    pub(crate) fn follow_store(&mut self) {
        self.follow_settings();
        let mut was_left = false;
        if let Some(slot) = self.open.slot.filter(|_| self.is_saved())
            && let Ok(stored) =
                self.store.get().and_then(|store| OpenGame::load(store, slot.number))
        {
            was_left = stored.saved.shelved;
            if stored.slot != Some(slot) {
                self.adopt(stored);
            }
        }
        let Ok(store) = self.store.get() else { return };
        if let Ok(Some(rules)) = store.own_rules() {
            self.own_rules = rules;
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
