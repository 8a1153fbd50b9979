//! Clues: reading them as people write them, and working out what follows from them.

mod diagnosis;
mod peg_by_peg;
mod possible;
pub mod reader;
mod recommendation;
mod solution;
mod without;

pub use diagnosis::{Diagnosis, Loosening};
pub use peg_by_peg::{Earned, peg_by_peg};
pub use possible::possible_key_pegs;
pub use recommendation::Recommendation;
pub(crate) use recommendation::could_win;
pub use solution::{Solution, settle_win};
pub use without::{barring, read_without};
