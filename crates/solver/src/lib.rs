//! Mastermind strategies, fast.
//!
//! A [`Solver`] plays a [`Strategy`] against every secret at once, and gives the whole [`Tree`] of
//! guesses. It serves every kind of [`Rules`](keypeg_rules::Rules), and its results are the same for
//! any number of threads and on any processor.
//!
//! ```
//! use keypeg_rules::{Feedback, Preset};
//! use keypeg_solver::{Solver, Strategy};
//!
//! let rules = Preset::Classic.rules();
//! let tree = Solver::new(&rules).tree(Strategy::Knuth)?;
//! assert_eq!((tree.total(), tree.worst()), (5801, 5));
//!
//! // Open with 1122, and after one black play 1344.
//! let reply = tree.root().after(Feedback::new(1, 0)).unwrap();
//! assert_eq!(rules.write_code(tree.root().guess()), "1122");
//! assert_eq!(rules.write_code(reply.guess()), "1344");
//! # Ok::<(), keypeg_solver::SolveError>(())
//! ```
//!
//! [`Strategy::Optimal`] proves the least total, from the start or from any position
//! ([`Solver::after`]). [`Solver::tree_by`] takes a strategy of your own;
//! `examples/own_strategy.rs` shows one. A [`Plan`] is a proof that can be stopped, saved, resumed
//! and spread over machines.
//!
//! [`Evidence`] serves one position on a board of any size: it counts and samples the codes that
//! fit some clues, picks the next guess, and finds the row that is wrong when nothing fits.
//!
//! Nothing here does I/O. Threads are the `threads` feature, which is on by default.

#![warn(missing_debug_implementations)]

#[cfg(test)]
extern crate self as keypeg_solver;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;

mod budget;
mod by_hole;
mod common_ground;
mod constraints;
mod cost;
mod count;
mod error;
mod estimate;
mod evidence;
mod exact;
mod file;
mod grow;
mod guesses;
mod hash;
mod kernel;
mod limits;
mod monitor;
mod position;
mod proof;
mod ranking;
mod rating;
mod solver;
mod strategy;
mod symmetry;
mod threads;
mod tree;
mod verify;

pub use common_ground::CommonGround;
pub use error::{FileError, SolveError};
pub use evidence::{
    Advice, Appraisal, Basis, Conflict, Count, Evidence, Fits, MAX_LISTED, Outlook, Ranked, Repair,
    Repairs, Slip,
};
pub use file::MAX_FILE_BYTES;
pub use kernel::InstructionSet;
pub use limits::{MAX_CODES, MAX_CODES_TO_PROVE};
pub use monitor::Monitor;
pub use proof::{CheckpointError, Outcome, Plan, Task, Worker};
pub use rating::Split;
pub use solver::Solver;
pub use strategy::Strategy;
pub use tree::{Node, Tree};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/proofs.md")]
struct ExampleInTheDocs;
