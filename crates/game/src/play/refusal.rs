//! Why an action was not carried out.

use keypeg_rules::grammar::{count, grouped};
use keypeg_rules::{CodeError, Feedback, Terms};

use super::round::MatchError;

/// Three hints on each row of the longest game.
pub(super) const MAX_HELP: usize = 30_000;
pub(crate) const MAX_PUZZLE_ROWS: usize = 64;

/// An action that changed nothing and cost no turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Terms::Pegs))]
pub enum Refusal {
    Code(CodeError),
    Unfinished {
        empty: usize,
        blanks: bool,
    },
    Contradicts(usize),
    NothingToReview,
    PuzzleHasNoReview,
    TooMuchHelp,
    FalseHint,
    NothingToTakeBack,
    NoMarks,
    NoPuzzle,
    RowFull,
    NotOnBoard,
    NothingToHold,
    NothingToCopy,
    NothingToFill,
    NotStarted,
    Over,
    NothingToShow,
    Match(MatchError),
    NoHelpInMatch,
    OthersTurn,
    NothingToScore,
    /// With the key pegs that the row has earned.
    WrongScore(Feedback),
}

impl From<CodeError> for Refusal {
    fn from(error: CodeError) -> Self {
        Self::Code(error)
    }
}

impl Refusal {
    /// Why, and what to do instead.
    pub fn message(&self, terms: Terms) -> String {
        let template = match *self {
            Self::Code(ref error) => return error.to_string(),
            Self::Match(ref error) => return error.to_string(),
            Self::NoHelpInMatch => "A match has no hints, no Cheat and no taking back.",
            Self::OthersTurn => "It is the other player's turn.",
            Self::NothingToScore => "No row is waiting for its {key peg}s.",
            Self::WrongScore(earned) => &format!("That row has earned {earned}."),
            Self::Unfinished { empty, blanks } => {
                let holes = if empty == 1 { "empty hole" } else { &count(empty, "empty hole") };
                let blanks = if blanks { ", with _ where you mean a blank" } else { "" };
                return format!("This row is unfinished. Fill the {holes} first{blanks}.");
            }
            Self::Contradicts(row) => {
                &format!("A guess contradicts row {row}, which hard mode forbids.")
            }
            Self::NothingToReview => {
                "A review comes at the end of a game in which you have played a row."
            }
            Self::PuzzleHasNoReview => "A puzzle has no review. Ask for its solution instead.",
            Self::TooMuchHelp => &format!(
                "A game has at most {} hints and rows taken back. Play on without them.",
                grouped(MAX_HELP as u128)
            ),
            Self::FalseHint => "One of its hints is not true of its secret.",
            Self::NothingToTakeBack => "You have played no row to take back.",
            Self::NoMarks => "There are no pencil marks to clear.",
            Self::NoPuzzle => &format!(
                "Its given rows do not make a puzzle, which has 1 to {MAX_PUZZLE_ROWS} rows, and not its secret among them."
            ),
            Self::RowFull => "The row is full. Choose Done, or go back to change a {peg}.",
            Self::NotOnBoard => "This board has no such hole or {colour}.",
            Self::NothingToHold => "There is no {peg} to hold. Place one first.",
            Self::NothingToCopy => "There is no row to copy yet.",
            Self::NothingToFill => {
                "Place one {peg} first; the rest of the row then takes its {colour}."
            }
            Self::NotStarted => "The game has not started. Play a row first.",
            Self::Over => "This game is over. Start a new one to play on.",
            Self::NothingToShow => {
                "No {colour} is left to show: you have seen all that the secret holds."
            }
        };
        terms.fill(template)
    }
}
