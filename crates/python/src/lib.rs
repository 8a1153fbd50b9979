//! `keypeg._native`, on which the Python package in `python/keypeg` is built. It deals in plain
//! values, and codes and feedback cross as the text that the command line prints.

mod choices;
mod clues;
mod episode;
mod error;
mod proof;
mod puzzles;
mod rules;
mod tree;
mod wait;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::choices::choice_costs;
    #[pymodule_export]
    use crate::clues::{review, solve};
    #[pymodule_export]
    use crate::episode::Episode;
    #[pymodule_export]
    use crate::proof::{Proof, Worker};
    #[pymodule_export]
    use crate::puzzles::puzzles;
    #[pymodule_export]
    use crate::rules::{Rules, score_text};
    #[pymodule_export]
    use crate::tree::Tree;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
