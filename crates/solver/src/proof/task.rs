//! A piece of a proof, and what comes of it.

use serde::{Deserialize, Serialize};

use super::setup::{Path, Problem};
use crate::cost::Cost;
use crate::kernel::Number;
use crate::solver::Solver;

/// Above this level, play is as wide as any board.
pub(super) const LAST_LEVEL: u8 = 11;

/// How many guesses are played out in each position at `level`.
pub(super) fn width_at(level: u8) -> usize {
    3usize.pow(level.min(LAST_LEVEL).into())
}

/// Work from a [`Plan`](super::Plan) for a [`Worker`](super::Worker), which may be on another machine.
/// Its serialised form is for the same release of this crate alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task {
    pub(super) problem: Problem,
    /// The longest game allowed, counted from the start of the path.
    pub(super) depth: u8,
    pub(super) path: Path,
    /// The guesses to try there, or none for the position as a whole.
    pub(super) guesses: Vec<Number>,
    pub(super) aim: Aim,
    /// Only a strategy that costs less is wanted.
    pub(super) upper: Cost,
    /// What does not fit in this much work is given back, to be split.
    pub(super) steps: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Aim {
    /// To show that nothing costs less than `goal`, or else to find the true cost.
    Bound { goal: Cost },
    /// To find a good strategy by playing out the most promising guesses.
    Play { level: u8 },
}

/// What a [`Task`] found: lower bounds, subtrees, or that it must be split.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub(super) task: Task,
    /// One for each guess, as far as the task came, or any number for a whole position.
    pub(super) findings: Vec<Finding>,
    pub(super) strategies: Vec<Vec<Number>>,
    /// The work that it took.
    pub(super) steps: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Finding {
    Lower(Cost),
    /// What playing out came to.
    Cost(Cost),
    /// The guess is too much for one task.
    TooHard,
    /// The position is too much for one task, and these are its guesses, each with a lower bound.
    Guesses(Vec<(Number, Cost)>),
}

impl Aim {
    pub fn is_play(self) -> bool {
        matches!(self, Self::Play { .. })
    }
}

impl Task {
    /// Splits it into at most `pieces` tasks. Guesses go to each in turn, since the hardest are adjacent.
    pub(super) fn cut(&self, pieces: usize) -> impl Iterator<Item = Self> {
        let pieces = pieces.min(self.guesses.len()).max(1);
        (0..pieces).map(move |piece| {
            let guesses = self.guesses.iter().copied().skip(piece).step_by(pieces).collect();
            Self { guesses, ..self.clone() }
        })
    }

    /// A solver of the same problem, whose [`worker`](Solver::worker) can run every task of the plan.
    pub fn solver(&self) -> Solver {
        self.problem.solver()
    }
}
