//! Handing out slow work, and taking the finding back.

use keypeg_game::play::Action;
use keypeg_game::puzzle::{Order, Wanted};
use keypeg_rules::Rules;

use super::change::Change;
use super::state::Session;
use super::task::{Finding, SessionTask};
use crate::text::Refused;

impl Session {
    pub fn ask_for_puzzle(&mut self, rules: Rules, wanted: Wanted) -> SessionTask {
        SessionTask::Puzzle { order: Order::new(&rules, wanted), key: self.secrets.key() }
    }

    /// Work that the caller should run in the background, such as rating a finished game.
    pub fn take_chores(&mut self) -> Vec<SessionTask> {
        std::mem::take(&mut self.chores)
    }

    /// Acts on what a task has found. A hint or a guess for a game that has since moved on is dropped.
    pub fn accept(&mut self, finding: Finding) -> Result<(), Refused> {
        match finding {
            Finding::Hints { asked_at, .. } | Finding::Guess { asked_at, .. }
                if asked_at != self.move_stamp() =>
            {
                Ok(())
            }
            Finding::Hints { hints, checked_marks, by_line, .. } => {
                self.take_hints(hints, *checked_marks, by_line)
            }
            Finding::Retold { asked_at, .. } | Finding::Figures { asked_at, .. }
                if asked_at != self.state() =>
            {
                Ok(())
            }
            Finding::Retold { hints, .. } => {
                self.take_retold(hints);
                Ok(())
            }
            Finding::Figures { text, .. } => {
                self.turn.figures = Some(text);
                Ok(())
            }
            Finding::Guess { guess, .. } => self.act(&Action::OpponentGuess(guess)),
            Finding::Link(link) => self.open_link(*link),
            Finding::Game(record) => self.change(Change::Given(record)),
            Finding::Rating(rating) => {
                self.store_rating(rating);
                Ok(())
            }
        }
    }

    /// Text that changes with each game and each move, so that a face can drop a hint that is late.
    pub fn move_stamp(&self) -> String {
        format!("{} {}", self.open.saved.uid, self.game().record().moves.len())
    }
}
