//! The session's slow work, as values that any thread or worker can run.

use keypeg_game::coach::{Hint, HintRequest, ReviewInput};
use keypeg_game::engine::Engine;
use keypeg_game::history::SavedGame;
use keypeg_game::matches::{Link, Opponent};
use keypeg_game::play::{Marks, Record};
use keypeg_game::puzzle::Order;
use keypeg_game::rng::Rng;
use keypeg_rules::Code;
use keypeg_rules::grammar::count;
use keypeg_solver::SolveError;
use serde::{Deserialize, Serialize};

use super::worded_hint::WordedHint;
use crate::task::Task;
use crate::text::{Refused, Text};
use crate::wording;

#[derive(Serialize, Deserialize)]
pub enum SessionTask {
    Hint {
        request: HintRequest,
        by_line: bool,
        asked_at: String,
    },
    /// Words the hints that were given in another session.
    Retell {
        request: HintRequest,
        asked_at: String,
    },
    Puzzle {
        order: Order,
        key: [u8; 32],
    },
    Figures {
        game: ReviewInput,
        asked_at: String,
    },
    /// Finds keypeg's guess in a match.
    Guess {
        opponent: Opponent,
        asked_at: String,
    },
    /// Reads an id, which for a puzzle means solving it.
    ReadId(String),
    Rate(RatingRequest),
}

/// What a [`SessionTask`] has found, for `Session::accept`.
#[derive(Serialize, Deserialize)]
pub enum Finding {
    /// The hint asked for, and any that follow it on the same row.
    Hints {
        hints: Vec<WordedHint>,
        checked_marks: Box<Marks>,
        by_line: bool,
        asked_at: String,
    },
    Retold {
        hints: Vec<WordedHint>,
        asked_at: String,
    },
    Figures {
        text: Text,
        asked_at: String,
    },
    Guess {
        guess: Code,
        asked_at: String,
    },
    Game(Box<Record>),
    Link(Box<Link>),
    Rating(Rating),
}

impl Task for SessionTask {
    type Output = Result<Finding, Refused>;

    fn run(self, engine: &Engine) -> Self::Output {
        Ok(match self {
            Self::Hint { request, by_line, asked_at } => {
                let hints = worded(&request, request.answer(engine))?;
                let checked_marks = Box::new(request.marks());
                Finding::Hints { hints, checked_marks, by_line, asked_at }
            }
            Self::Retell { request, asked_at } => {
                Finding::Retold { hints: worded(&request, request.retell(engine))?, asked_at }
            }
            Self::Puzzle { order, key } => {
                let puzzle = order.make(&mut Rng::from_key(key), engine);
                Finding::Game(Box::new(puzzle.map_err(Refused::because)?.record()))
            }
            Self::Figures { game, asked_at } => {
                Finding::Figures { text: figures(&game, engine).unwrap_or_default(), asked_at }
            }
            Self::Guess { opponent, asked_at } => Finding::Guess {
                guess: opponent.guess(engine).map_err(Refused::because)?,
                asked_at,
            },
            Self::ReadId(id) => match Link::read(&id).map_err(Refused::because)? {
                Some(link) => Finding::Link(Box::new(link)),
                None => {
                    Finding::Game(Box::new(Record::from_id(&id, engine).map_err(Refused::because)?))
                }
            },
            Self::Rate(request) => Finding::Rating(request.answer(engine)),
        })
    }
}

fn worded(
    request: &HintRequest,
    hints: Result<Vec<Hint>, SolveError>,
) -> Result<Vec<WordedHint>, Refused> {
    let hints = hints.map_err(Refused::because)?.into_iter();
    Ok(hints.map(|hint| WordedHint::new(request, hint)).collect())
}

/// The live count of codes, or at a daily's end its par and keypeg's score.
fn figures(game: &ReviewInput, engine: &Engine) -> Option<Text> {
    let ReviewInput { rules, clues, shown, secret, .. } = game;
    if secret.is_none() {
        let evidence = shown
            .iter()
            .fold(engine.evidence(rules, clues), |evidence, (_, color)| evidence.holding(*color));
        let left = text!("{} left.", wording::clues::codes(rules, evidence.count().ok()?));
        return Some(left.capitalised());
    }
    let first = game.retry(0, clues.first()?.guess(), engine).ok()?;
    let own = Some(game.own_game(engine).ok()?.len()).filter(|&guesses| guesses > 0);
    let own = own.map(|guesses| format!(", and keypeg takes {}", count(guesses, "guess")));
    Some(text!(
        "Par is {}{}{}.",
        (!first.is_best_cost_exact).then_some("about "),
        format!("{:.2}", first.best_cost),
        own
    ))
}

/// A stored game whose choices are to be rated.
#[derive(Serialize, Deserialize)]
pub struct RatingRequest {
    number: i64,
    uid: String,
    game: ReviewInput,
}

#[derive(Serialize, Deserialize)]
pub struct Rating {
    pub(super) number: i64,
    pub(super) uid: String,
    /// It is `None` if the game cannot be rated.
    pub(super) cost: Option<f64>,
}

impl RatingRequest {
    /// There is none for a game that has its rating, or is not worth one.
    pub(super) fn new(number: i64, saved: &SavedGame) -> Option<Self> {
        let is_due = saved.game.view().is_worth_rating() && saved.choice_cost.is_none();
        is_due.then(|| Self { number, uid: saved.uid.clone(), game: ReviewInput::of(&saved.game) })
    }

    fn answer(self, engine: &Engine) -> Rating {
        let cost = self.game.review(engine).ok().map(|review| review.choices());
        let cost = cost.map(|cost| (cost * 1e4).round() / 1e4);
        Rating { number: self.number, uid: self.uid, cost }
    }
}
