//! Puzzles: a few scored rows with exactly one answer, and none to spare.

mod difficulty;
mod from_id;
mod maker;
mod order;
mod solved;

pub use difficulty::Difficulty;
pub use order::{Order, Wanted};
pub use solved::{Puzzle, PuzzleError};
