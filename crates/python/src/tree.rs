//! Whole strategies, by name or by a rating written in Python.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::anyhow;
use keypeg_app::wording::progress;
use keypeg_clues::read_played_row;
use keypeg_files::out_file::{OnLoss, OutFile};
use keypeg_files::strategy::StrategyFile;
use keypeg_files::text_file;
use keypeg_solver::{MAX_FILE_BYTES, Monitor, Solver, Split, Strategy};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error::Result;
use crate::rules::Rules;
use crate::wait::Watch;

const MAX_RATINGS_KEPT: usize = 1 << 18;

#[pyclass(frozen)]
pub struct Tree(pub keypeg_solver::Tree);

/// The first guess, the depth, and the rows that were played before.
#[derive(FromPyObject)]
pub struct Limits(Option<String>, Option<MaxDepth>, Vec<String>);

#[derive(FromPyObject)]
enum MaxDepth {
    AtMost(usize),
    Least(#[allow(dead_code, reason = "the package has checked the word")] String),
}

impl Limits {
    pub fn solver(&self, rules: &Rules, monitor: &Monitor) -> Result<Solver> {
        let mut solver = Solver::new(&rules.0).monitor(monitor.clone());
        for row in &self.2 {
            let clue = read_played_row(row, &rules.0)?;
            solver = solver.after(*clue.guess(), clue.feedback());
        }
        if let Some(first) = &self.0 {
            solver = solver.first(rules.0.parse_guess(first)?);
        }
        Ok(match self.1 {
            Some(MaxDepth::AtMost(guesses)) => solver.max_depth(guesses),
            Some(MaxDepth::Least(_)) => solver.least_depth(),
            None => solver,
        })
    }
}

#[pymethods]
impl Tree {
    #[new]
    fn new(
        py: Python,
        rules: &Rules,
        strategy: Bound<PyAny>,
        limits: Limits,
        effort: Option<usize>,
        watch: Watch,
    ) -> Result<Self> {
        let monitor = Monitor::default();
        let solver = effort.into_iter().fold(limits.solver(rules, &monitor)?, Solver::effort);
        let secrets = solver.secret_count()?;
        let status = || progress(&monitor, secrets);
        if strategy.is_callable() {
            let rate = strategy.unbind();
            return watch.wait(py, &monitor, status, || Ok(Self(rated(&solver, &monitor, &rate)?)));
        }
        let name = strategy.str()?.to_cow()?.to_lowercase();
        let strategy =
            Strategy::all().find(|strategy| strategy.name() == name).ok_or_else(|| {
                let names = Vec::from_iter(Strategy::all().map(Strategy::name)).join(", ");
                anyhow!("The strategies are {names}. A function that rates a guess will do too.")
            })?;
        watch.wait(py, &monitor, status, || Ok(Self(solver.tree(strategy)?)))
    }

    #[staticmethod]
    fn from_json(py: Python, json: &str) -> Result<Self> {
        py.detach(|| Ok(Self(keypeg_solver::Tree::from_json(json)?)))
    }

    #[staticmethod]
    fn load(py: Python, path: PathBuf) -> Result<Self> {
        Self::from_json(py, &text_file::read(&path, MAX_FILE_BYTES as u64)?)
    }

    fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.0)?)
    }

    fn save(
        &self,
        py: Python,
        path: PathBuf,
        force: bool,
        was_stopped: bool,
        depth: usize,
    ) -> Result<()> {
        let on_loss = if force { OnLoss::Replace } else { OnLoss::Refuse { option: "force=True" } };
        py.detach(|| {
            let file = StrategyFile::new(OutFile::new(&path, on_loss)?, depth)?;
            Ok(file.write(&self.0, was_stopped)?)
        })
    }

    fn rules(&self) -> Rules {
        Rules(self.0.rules().clone())
    }

    fn after(&self) -> Vec<String> {
        self.0.clues().iter().map(|clue| self.0.rules().write_clue(clue)).collect()
    }

    fn histogram(&self) -> &[u64] {
        self.0.histogram()
    }

    /// The guess, the secrets left and the feedbacks that go on, of the node that these branches lead to.
    fn node(&self, branches: Vec<usize>) -> Option<(String, usize, Vec<String>)> {
        let mut node = self.0.root();
        for branch in branches {
            node = node.branches().nth(branch)?.1;
        }
        let feedbacks = node.branches().map(|(feedback, _)| feedback.to_string()).collect();
        Some((self.0.rules().write_code(node.guess()), node.secrets(), feedbacks))
    }

    /// The guess after these rows, which must be the tree's own.
    fn guess(&self, rows: Vec<String>) -> Result<String> {
        let (rules, mut node) = (self.0.rules(), self.0.root());
        for (row, number) in rows.iter().zip(1..) {
            let clue = rules.parse_clue(row)?;
            let next = node.after(clue.feedback()).filter(|_| clue.guess() == node.guess());
            node = next.ok_or_else(|| {
                anyhow!("No game of this strategy goes on from row {number}, which is {row}.")
            })?;
        }
        Ok(rules.write_code(node.guess()))
    }
}

/// The tree of a Python function of the parts' sizes. Most guesses share theirs with an earlier one,
/// so ratings are kept.
fn rated(solver: &Solver, monitor: &Monitor, rate: &Py<PyAny>) -> Result<keypeg_solver::Tree> {
    let (known, failure) = (Mutex::new(HashMap::new()), OnceLock::new());
    let known = || known.lock().unwrap_or_else(PoisonError::into_inner);
    let tree = solver.tree_by(|split: &Split| {
        let mut sizes = Vec::from_iter(split.sizes());
        sizes.sort_unstable_by(|one, other| other.cmp(one));
        let kept = known().get(&sizes).copied();
        kept.or(failure.get().map(|_| 0)).unwrap_or_else(|| {
            let rating = Python::attach(|py| rate.call1(py, (&sizes,))?.extract(py));
            let rating = rating.and_then(in_order).unwrap_or_else(|error| {
                failure.get_or_init(|| error);
                monitor.stop();
                0
            });
            if known().len() >= MAX_RATINGS_KEPT {
                known().clear();
            }
            known().insert(sizes, rating);
            rating
        })
    });
    failure.into_inner().map_or(Ok(()), Err)?;
    Ok(tree?)
}

/// An integer that sorts as `rating` does.
fn in_order(rating: f64) -> PyResult<u64> {
    // Adding 0 turns -0 into 0.
    let bits = (rating + 0.0).to_bits();
    match rating {
        _ if rating.is_nan() => Err(PyValueError::new_err("A rating must be a number, not NaN.")),
        ..0.0 => Ok(!bits),
        _ => Ok(bits | 1 << 63),
    }
}
