//! Running tasks.

use std::fmt;
use std::sync::Arc;

use super::ledger::Spot;
use super::setup::{Setup, record};
use super::task::{Aim, Finding, Outcome, Task, width_at};
use crate::cost::{Cost, NEVER};
use crate::error::SolveError;
use crate::exact::{Beam, Exact, MIN_MEMO_BYTES, Screen, shortlist};
use crate::kernel::{Kernel, Number, Packed};
use crate::position::Position;
use crate::ranking::Ranking;
use crate::rating::Rating;

/// This many guesses of a list are ranked by entropy, and the rest by their bounds.
const MAX_RANKED: usize = 243;

/// Runs the [`Task`]s of one proof. It remembers what it learns, which makes later tasks quicker, so
/// keep one for each machine and share it among threads.
pub struct Worker {
    setup: Arc<Setup>,
    /// It is on one thread, since a task is one thread's work.
    exact: Exact,
    entropy: Rating<'static>,
}

/// A task at its position.
struct Run<'a> {
    exact: &'a Exact,
    entropy: &'a Rating<'a>,
    task: &'a Task,
    position: &'a Position<'a>,
    findings: Vec<Finding>,
    strategies: Vec<Vec<Number>>,
    upper: Cost,
}

impl Worker {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        let root = setup.root(0);
        let secrets = root.secrets.len();
        // A small position gets a small memo, since clearing a large one would outlast its search.
        // Other scorings have weaker bounds, and so search more for each secret.
        let share = if root.board.shape.is_classic() { 8192 } else { 512 };
        let bytes =
            setup.solver.memo_bytes().min(secrets.saturating_pow(3) / share + MIN_MEMO_BYTES);
        Self { setup, exact: Exact::new(bytes), entropy: Rating::entropy(secrets) }
    }

    /// Does `task`, on this thread. If the solver's monitor stops it, the outcome has what was found
    /// by then. It fails with [`SolveError::OtherProof`] for a task of another problem.
    pub fn run(&self, task: &Task) -> Result<Outcome, SolveError> {
        let Self { setup, exact, entropy } = self;
        let kernel = &mut setup.kernel();
        let run = |kernel: &mut Kernel, position: &Position| {
            let legal = task.guesses.iter().map(|&guess| setup.legal(position, guess));
            let guesses: Vec<Packed> = legal.collect::<Option<_>>()?;
            let (findings, strategies, upper) = (Vec::new(), Vec::new(), task.upper.min(NEVER));
            let mut run = Run { exact, entropy, task, position, findings, strategies, upper };
            // An error only says that the work was cut short.
            let _ = if guesses.is_empty() { run.whole(kernel) } else { run.each(kernel, &guesses) };
            let Run { findings, strategies, .. } = run;
            Some(Outcome { task: task.clone(), findings, strategies, steps: kernel.steps })
        };
        let is_own = task.problem.is(&setup.problem);
        let outcome =
            is_own.then(|| setup.follow(kernel, &setup.root(task.depth), &task.path, run));
        outcome.flatten().ok_or(SolveError::OtherProof)
    }

    /// Of all strategies with the cost of the solved `root`, the one that does not depend on the order
    /// in which the work was done. It is quick only if this worker did that work.
    pub(super) fn first_best(&self, root: &Spot, depth: u8) -> Result<Vec<Number>, SolveError> {
        let (setup, exact) = (&self.setup, self.exact.on_all_threads());
        let (kernel, position) = (&mut setup.kernel(), setup.root(depth));
        for choice in root.choices.iter().filter(|choice| !choice.parts.is_empty()) {
            let partition = position.split(choice.guess.packed(position.board.shape));
            for (index, part) in choice.parts.iter().enumerate() {
                let next = partition.position(index, kernel);
                exact.learn(&next, part.lower, part.is_solved());
            }
        }
        exact.learn(&position, root.lower, true);
        let first = match setup.problem.first {
            Some(first) => first.packed(position.board.shape),
            None => exact.best_opening(kernel, &position)?.ok_or(SolveError::TooDeep)?,
        };
        record(kernel, &position, Some(first), &|kernel, position| {
            Ok(exact.best(kernel, position)?.ok_or(SolveError::TooDeep)?.1)
        })
    }
}

impl Run<'_> {
    fn beam(&self, level: u8) -> Beam<'_> {
        Beam::thorough(self.exact, self.entropy, width_at(level))
    }

    fn whole(&mut self, kernel: &mut Kernel) -> Result<(), SolveError> {
        let (position, aim) = (self.position, self.task.aim);
        self.findings.push(Finding::Lower(self.exact.first_bound(kernel, position)?));
        kernel.allow(self.task.steps);
        let best = match aim {
            Aim::Bound { goal } => {
                self.exact.cost(kernel, position, goal.min(NEVER)).map(|cost| (cost, None))
            }
            Aim::Play { level } => {
                let best = self.beam(level).best(kernel, position, width_at(level));
                best.map(|best| best.map_or((NEVER, None), |(cost, guess)| (cost, Some(guess))))
            }
        };
        kernel.allow(u64::MAX);
        match best {
            Ok((cost, guess)) => self.conclude(kernel, cost, guess),
            Err(_) => self.list(kernel),
        }
    }

    fn list(&mut self, kernel: &mut Kernel) -> Result<(), SolveError> {
        let (position, shape) = (self.position, self.position.board.shape);
        let ranked = Ranking::new(position, self.entropy).most_promising(kernel, MAX_RANKED)?;
        let mut ranks = Vec::from_iter(ranked.iter().map(|guess| guess.number(shape)).zip(0..));
        ranks.sort_unstable();
        let rank = |guess| ranks.binary_search_by_key(&guess, |(guess, _)| *guess).ok();
        let mut hopeful = shortlist(kernel, position, NEVER.min(self.upper + 1))?.hopeful;
        hopeful.sort_by_cached_key(|&(_, guess)| rank(guess).map_or(MAX_RANKED, |at| ranks[at].1));
        let guesses = hopeful.into_iter().map(|(bound, guess)| (guess, bound));
        self.findings.push(Finding::Guesses(guesses.collect()));
        Ok(())
    }

    /// Guesses are begun until half of the steps are gone, so each has at least the other half.
    fn each(&mut self, kernel: &mut Kernel, guesses: &[Packed]) -> Result<(), SolveError> {
        let (position, steps) = (self.position, self.task.steps);
        let screen = Screen::new(kernel, position, guesses.len());
        let start = kernel.steps;
        for &guess in guesses {
            if kernel.steps - start > steps / 2 {
                break;
            }
            kernel.allow(steps - (kernel.steps - start));
            let cost = match self.task.aim {
                Aim::Bound { goal } => self.exact.cost_of_guess(
                    kernel,
                    position,
                    screen.as_ref(),
                    guess,
                    goal.min(self.upper),
                ),
                Aim::Play { level } => {
                    self.beam(level).cost_of_guess(kernel, position, guess, NEVER)
                }
            };
            kernel.allow(u64::MAX);
            position.board.monitor.check(kernel)?;
            match cost {
                Ok(cost) => self.conclude(kernel, cost, Some(guess))?,
                Err(_) => self.findings.push(Finding::TooHard),
            }
        }
        Ok(())
    }

    /// Notes `cost`, with its strategy if that is a real one and the best so far.
    fn conclude(
        &mut self,
        kernel: &mut Kernel,
        cost: Cost,
        first: Option<Packed>,
    ) -> Result<(), SolveError> {
        let (finding, wanted) = match self.task.aim {
            Aim::Bound { goal } => (Finding::Lower(cost), goal.min(self.upper)),
            Aim::Play { .. } => (Finding::Cost(cost), self.upper),
        };
        if cost < wanted {
            let choose = |kernel: &mut Kernel, position: &Position| {
                let best = match self.task.aim {
                    Aim::Bound { .. } => self.exact.best(kernel, position)?,
                    Aim::Play { level } => {
                        self.beam(level).best(kernel, position, width_at(level))?
                    }
                };
                Ok(best.ok_or(SolveError::TooDeep)?.1)
            };
            let guesses = record(kernel, self.position, first, &choose)?;
            (self.strategies, self.upper) = (vec![guesses], cost);
        }
        self.findings.push(finding);
        Ok(())
    }
}

impl fmt::Debug for Worker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worker").field("solver", &self.setup.solver).finish_non_exhaustive()
    }
}
