//! Why an action was not carried out.

use keypeg_rules::CodeError;

use super::record::MAX_PUZZLE_ROWS;
use crate::grammar::{count, grouped};

/// All three steps on each row of the longest game.
pub(super) const MAX_HINTS: usize = 30_000;

/// An action that changed nothing and cost no turn. Its message says why, and what to do instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(
        "This row is unfinished. Fill the {} first{}.",
        if *.empty == 1 { "empty hole".to_owned() } else { count(*.empty, "empty hole") },
        if *.blanks { ", with _ where you mean a blank" } else { "" }
    )]
    Unfinished { empty: usize, blanks: bool },
    #[error("A guess contradicts row {0}, which hard mode forbids.")]
    Contradicts(usize),
    #[error("A review comes at the end of a game in which you have played a row.")]
    NothingToReview,
    #[error("A game has at most {} hints. Play on without them.", grouped(MAX_HINTS as u128))]
    TooManyHints,
    #[error(
        "Its given rows do not make a puzzle, which has 1 to {MAX_PUZZLE_ROWS} rows, and not its secret among them."
    )]
    NoPuzzle,
    #[error("The row is full. Submit it, or go back to change a peg.")]
    RowFull,
    #[error("This board has no such hole or colour.")]
    NotOnBoard,
    #[error("There is no peg to hold. Place one first.")]
    NothingToHold,
    #[error("There is no row to copy yet.")]
    NothingToCopy,
    #[error("Place one peg first; the rest of the row then takes its colour.")]
    NothingToFill,
    #[error("The game has not started. Play a row first.")]
    NotStarted,
    #[error("This game is over. Start a new one to play on.")]
    Over,
    #[error("No colour is left to show: you have seen all that the secret holds.")]
    NothingToShow,
}
