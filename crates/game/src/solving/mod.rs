//! What follows from clues: the codes that fit, the next guess, and what may be wrong.

mod diagnosis;
mod peg_by_peg;
mod possible;
mod recommendation;
mod solution;

pub use diagnosis::{Diagnosis, Loosening};
pub use peg_by_peg::{Earned, peg_by_peg};
pub use possible::possible_key_pegs;
pub use recommendation::Recommendation;
pub(crate) use recommendation::could_win;
pub use solution::Solution;
