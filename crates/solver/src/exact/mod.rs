//! The exact search: the least total number of guesses from a position.
//!
//! cost(S) = |S| + the least, over guesses, of the summed cost of the parts that it does not win.
//!
//! Each function that takes a budget returns the true cost if that is under the budget, and
//! otherwise a lower bound that is not. So what the memo holds changes the speed, never a result.

mod beam;
mod canonical;
mod memo;
mod race;
mod screen;
mod search;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use beam::Beam;
pub(crate) use memo::MIN_MEMO_BYTES;
pub(crate) use screen::Screen;
pub(crate) use search::Exact;
pub(crate) use survey::shortlist;
