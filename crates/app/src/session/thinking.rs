//! Handing out slow work, and taking the finding back.

use keypeg_game::puzzle::{Puzzle, Wanted};

use super::change::Change;
use super::state::Session;
use super::task::{Finding, SessionTask};
use crate::text::Refused;

impl Session {
    pub fn ask_for_puzzle(&mut self, wanted: Wanted) -> SessionTask {
        SessionTask::Puzzle { rules: self.next_rules.clone(), wanted, key: self.secrets.key() }
    }

    pub fn ask_for_daily_puzzle(&self) -> SessionTask {
        let (wanted, key) = Puzzle::daily(&self.own_rules, self.today());
        SessionTask::Puzzle { rules: self.own_rules.clone(), wanted, key }
    }

    /// Work that the caller should run in the background, such as rating a finished game.
    pub fn take_chores(&mut self) -> Vec<SessionTask> {
        std::mem::take(&mut self.chores)
    }

    /// Acts on what a task has found. A hint for a game that has since moved on is dropped.
    pub fn accept(&mut self, finding: Finding) -> Result<(), Refused> {
        match finding {
            Finding::Hints { asked_at, .. } if asked_at != self.move_stamp() => Ok(()),
            Finding::Hints { hints, .. } => {
                self.turn.hints = hints;
                self.show_next_hint()
            }
            Finding::Figures { text, asked_at } => {
                self.turn.figures =
                    self.turn.figures.take().or((asked_at == self.figures_stamp()).then_some(text));
                Ok(())
            }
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
