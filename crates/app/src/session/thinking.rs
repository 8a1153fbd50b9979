//! The session's slow work. It hands out a task, and takes the finding back.

use keypeg_game::coach::HintRequest;
use keypeg_game::engine::Engine;
use keypeg_game::play::Record;
use keypeg_game::puzzle::{Puzzle, Wanted};
use keypeg_game::rng::Rng;
use keypeg_rules::Rules;
use serde::{Deserialize, Serialize};

use super::figures::FiguresRequest;
use super::hints::WordedHint;
use super::ratings::{Rating, RatingRequest};
use super::{Change, Session};
use crate::task::Task;
use crate::text::{Refused, Text};

#[derive(Serialize, Deserialize)]
pub enum SessionTask {
    Hint {
        request: HintRequest,
        asked_at: String,
    },
    Puzzle {
        rules: Rules,
        wanted: Wanted,
        key: [u8; 32],
    },
    Figures {
        request: FiguresRequest,
        asked_at: String,
    },
    /// Reads an id, which for a puzzle means solving it.
    ReadId(String),
    Rate(RatingRequest),
}

/// What a [`SessionTask`] has found, for [`Session::accept`].
#[derive(Serialize, Deserialize)]
pub enum Finding {
    /// The hint asked for, and any that follow it on the same row.
    Hints {
        hints: Vec<WordedHint>,
        asked_at: String,
    },
    Figures {
        text: Text,
        asked_at: String,
    },
    Game(Box<Record>),
    Rating(Rating),
}

impl Task for SessionTask {
    type Output = Result<Finding, Refused>;

    fn run(self, engine: &Engine) -> Self::Output {
        Ok(match self {
            Self::Hint { request, asked_at } => {
                let hints = request.answer(engine).map_err(Refused::because)?;
                let hints = hints.into_iter().map(|hint| WordedHint::new(&request, hint));
                Finding::Hints { hints: hints.collect(), asked_at }
            }
            Self::Puzzle { rules, wanted, key } => {
                let puzzle = Puzzle::generate(&rules, wanted, &mut Rng::from_key(key), engine);
                Finding::Game(Box::new(puzzle.map_err(Refused::because)?.record()))
            }
            Self::Figures { request, asked_at } => {
                Finding::Figures { text: request.answer(engine).unwrap_or_default(), asked_at }
            }
            Self::ReadId(id) => {
                Finding::Game(Box::new(Record::from_id(&id, engine).map_err(Refused::because)?))
            }
            Self::Rate(request) => Finding::Rating(request.answer(engine)),
        })
    }
}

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
            Finding::Hints { asked_at, .. } if asked_at != self.moment() => Ok(()),
            Finding::Hints { hints, .. } => {
                self.turn.hints = hints;
                self.show_next_hint()
            }
            Finding::Figures { text, asked_at } => {
                self.turn.figures =
                    self.turn.figures.take().or((asked_at == self.state()).then_some(text));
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
    pub fn moment(&self) -> String {
        format!("{} {}", self.open.saved.uid, self.game().record().moves.len())
    }
}
