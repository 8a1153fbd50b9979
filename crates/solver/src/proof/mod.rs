//! A proof of the least total as a plan, which hands out tasks and takes back their outcomes.

mod checkpoint;
mod ledger;
mod schedule;
mod setup;
mod state;
mod task;
#[cfg(test)]
mod tests;
mod worker;

use std::fmt;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

pub use checkpoint::CheckpointError;
use schedule::Work;
use setup::{FlatTree, Setup, record};
use state::State;
pub use task::{Outcome, Task};
pub use worker::Worker;

use crate::cost::{NEVER, Reach};
use crate::error::SolveError;
use crate::kernel::{Kernel, Packed};
use crate::monitor::Stopped;
use crate::position::Position;
use crate::ranking::Ranking;
use crate::rating::Rating;
use crate::solver::{Depth, Solver};
use crate::threads;
use crate::tree::Tree;

/// A task may take the work so far divided by `TASKS_PER_PROOF`, or on a cluster by `TASKS_PER_WORKER`
/// times the workers if that is more. It stays between `MIN_STEPS` and `MAX_STEPS`.
const TASKS_PER_PROOF: u64 = 100;
const TASKS_PER_WORKER: u64 = 16;
const MIN_STEPS: u64 = 20_000_000;
const MAX_STEPS: u64 = 5_000_000_000;
/// Most tasks are quicker than a message, so a small cluster gets about this many at once. On a large
/// one, batches would leave workers waiting for each other.
const TASKS_IN_FLIGHT: usize = 24;

/// A proof of the least total, which has a strategy and a lower bound at every moment.
///
/// [`prove`](Self::prove) does the work on this machine. To spread it, give each [`task`](Self::task)
/// to a [`Worker`] and [`take`](Self::take) its outcome. Outcomes may come in any order, twice or
/// never, and the total is the same.
///
/// ```
/// use keypeg_rules::Preset;
/// use keypeg_solver::Solver;
///
/// let solver = Solver::new(&Preset::Classic.rules());
/// let (mut plan, worker) = (solver.plan()?, solver.worker()?);
/// while let Some(task) = plan.task() {
///     plan.take(&worker.run(&task)?)?;
/// }
/// assert!(plan.is_done());
/// assert_eq!(plan.tree().unwrap().total(), 5625);
/// # Ok::<(), keypeg_solver::SolveError>(())
/// ```
pub struct Plan {
    setup: Arc<Setup>,
    state: State,
    min_steps: u64,
}

impl Solver {
    /// A new plan for proving the least total. It begins with a quick strategy. [`Plan`] shows how
    /// to run one.
    pub fn plan(&self) -> Result<Plan, SolveError> {
        let setup = Setup::new(self)?;
        let mut plan = Plan::new(State::new(&setup, self.depth.to_begin()), setup);
        let setup = &plan.setup;
        let (kernel, root) = (&mut setup.kernel(), setup.root(plan.state.depth));
        let first = self.first.as_ref().map(Packed::from);
        let guesses = record(kernel, &root, first, &|kernel, position| {
            // A solver that has been stopped must still give some strategy.
            let best = Ranking::new(position, &Rating::Squares).best(kernel);
            Ok(best.unwrap_or_else(|Stopped| position.lowest()))
        })?;
        if let Some(flat) = setup.with_cost(kernel, &root, guesses) {
            plan.state.root.offer(flat);
        }
        plan.settle();
        Ok(plan)
    }

    /// A worker for the tasks of this solver's [`plan`](Self::plan).
    ///
    /// ```
    /// use keypeg_rules::Preset;
    /// use keypeg_solver::{Solver, Task};
    ///
    /// let mut plan = Solver::new(&Preset::Classic.rules()).plan()?;
    /// let message = serde_json::to_string(&plan.task().unwrap())?;
    ///
    /// // On another machine:
    /// let task: Task = serde_json::from_str(&message)?;
    /// let outcome = task.solver().worker()?.run(&task)?;
    ///
    /// plan.take(&outcome)?;
    /// assert!(plan.lower_bound() <= Some(5625));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn worker(&self) -> Result<Worker, SolveError> {
        Ok(Worker::new(Arc::new(Setup::new(self)?)))
    }
}

impl Plan {
    fn new(state: State, setup: Setup) -> Self {
        setup.solver.monitor.reset();
        Self { setup: Arc::new(setup), state, min_steps: MIN_STEPS }
    }

    /// A batch of tasks for each of up to `idle` of a cluster's `workers`. Where there are too few
    /// tasks, they are split, which costs more in all.
    pub fn batches(&mut self, idle: usize, workers: usize) -> Vec<Vec<Task>> {
        let steps = self.steps_per_task(workers);
        let most = idle.saturating_mul(1 + TASKS_IN_FLIGHT / workers.saturating_add(1));
        let tasks = Vec::from_iter(std::iter::from_fn(|| self.task()).take(most));
        let pieces = idle / tasks.len().max(1);
        let tasks =
            tasks.iter().flat_map(|task| task.cut(pieces)).map(|task| Task { steps, ..task });
        let tasks = Vec::from_iter(tasks);
        let batch = |turn| tasks.iter().skip(turn).step_by(idle).cloned().collect();
        (0..idle.min(tasks.len())).map(batch).collect()
    }

    fn steps_per_task(&self, workers: usize) -> u64 {
        let work = self.state.steps_to_bound.saturating_add(self.state.steps_to_play);
        let share = work / TASKS_PER_PROOF.max(TASKS_PER_WORKER.saturating_mul(workers as u64));
        share.clamp(self.min_steps, MAX_STEPS)
    }

    /// The next task. There is none once the proof is done, or while all that is left is out.
    pub fn task(&mut self) -> Option<Task> {
        let Work { path, guesses, aim, upper } = self.state.next_work()?;
        let (problem, steps) = (self.setup.problem.clone(), self.steps_per_task(1));
        Some(Task { problem, depth: self.state.depth, path, guesses, aim, upper, steps })
    }

    /// Enters what a task found. Its strategies are checked, and its lower bounds are trusted. It
    /// fails with [`SolveError::OtherProof`] for an outcome of another problem.
    pub fn take(&mut self, outcome: &Outcome) -> Result<(), SolveError> {
        let (setup, state, task) = (&self.setup, &mut self.state, &outcome.task);
        if !task.problem.is(&setup.problem) {
            return Err(SolveError::OtherProof);
        } else if task.depth != state.depth {
            return Ok(());
        }
        let (root, levels) = (setup.root(task.depth), state.root.levels);
        let enter = |kernel: &mut Kernel, position: &Position| {
            let with_cost = |guesses: &Vec<_>| setup.with_cost(kernel, position, guesses.clone());
            let strategies = outcome.strategies.iter().map(with_cost).collect::<Option<_>>()?;
            state.root.change(&task.path, |spot| spot.enter(setup, position, outcome, strategies));
            Some(())
        };
        setup
            .follow(&mut setup.kernel(), &root, &task.path, enter)
            .ok_or(SolveError::OtherProof)?;
        let steps =
            if task.aim.is_play() { &mut state.steps_to_play } else { &mut state.steps_to_bound };
        *steps = steps.saturating_add(outcome.steps);
        if state.root.levels > levels {
            state.end_level();
        }
        self.settle();
        Ok(())
    }

    /// Allows one more guess if the least depth is sought and this one has failed, and reports the bounds.
    fn settle(&mut self) {
        while self.setup.problem.depth == Depth::Least && self.state.root.lower >= NEVER {
            self.state = State::new(&self.setup, self.state.depth.saturating_add(1));
        }
        self.setup.solver.monitor.narrow(self.lower_bound().unwrap_or(0), self.state.root.upper());
    }

    /// Gives up on the tasks that are out, so that they are handed out again. Call it when some
    /// outcome is overdue. If that does come, it still counts.
    pub fn reissue(&mut self) {
        self.state.root.recall_tasks();
    }

    /// Whether the least total is proven, or it is proven that no strategy fits the depth.
    pub fn is_done(&self) -> bool {
        self.state.root.is_solved()
    }

    /// A total that no strategy beats. There is none if no strategy fits the depth.
    pub fn lower_bound(&self) -> Option<u64> {
        let root = &self.state.root;
        if self.is_seeking_depth() {
            // More depth may yet be allowed, and with it a lower total.
            return Some(
                self.setup.root(Reach::ANY_DEPTH).reach.lower_bound(root.secrets as usize),
            );
        }
        Some(root.lower).filter(|&lower| lower < NEVER)
    }

    fn is_seeking_depth(&self) -> bool {
        self.setup.problem.depth == Depth::Least && self.state.root.best.is_none()
    }

    /// The best strategy so far, if one that fits the depth is known. While the least depth is
    /// still being sought, that is [`Strategy::Knuth`](crate::Strategy::Knuth).
    pub fn tree(&self) -> Option<Tree> {
        let setup = &self.setup;
        if self.is_seeking_depth() {
            let solver =
                Solver { depth: Depth::Any, monitor: Default::default(), ..setup.solver.clone() };
            return solver.rated_tree(|_| Rating::Largest).ok();
        }
        let guesses = &self.state.root.best.as_ref()?.guesses;
        let root = setup.replay(&mut setup.kernel(), &setup.root(self.state.depth), guesses)?;
        Some(Tree::new(setup.solver.rules.clone(), setup.solver.clues.clone(), root))
    }

    /// Works on the solver's threads until the proof is done, or fails with [`SolveError::Stopped`]
    /// when its monitor says so. `progress` sees the plan after each task, and may save a checkpoint.
    ///
    /// A proof that is done in one call gives the same tree on any number of threads.
    pub fn prove(&mut self, progress: impl FnMut(&Self) + Send) -> Result<(), SolveError> {
        let (setup, is_new) = (self.setup.clone(), self.state.steps_to_play == 0);
        let worker = Worker::new(setup.clone());
        self.reissue();
        threads::install(setup.solver.threads, || {
            self.share_out(&worker, progress)?;
            let root = &mut self.state.root;
            // If this is stopped, the strategy at hand is just as good.
            if is_new
                && root.best.is_some()
                && let Ok(guesses) = worker.first_best(root, self.state.depth)
            {
                root.best = Some(FlatTree { cost: root.lower, guesses });
            }
            setup.solver.monitor.set_solved(root.secrets as usize);
            Ok(())
        })
    }

    fn share_out(
        &mut self,
        worker: &Worker,
        progress: impl FnMut(&Self) + Send,
    ) -> Result<(), SolveError> {
        let monitor = self.setup.solver.monitor.clone();
        let (shared, changed) = (Mutex::new((self, progress, None)), Condvar::new());
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |_| {
            let mut guard = lock();
            while !guard.0.is_done() {
                monitor.go_on()?;
                guard.2.clone().map_or(Ok(()), Err)?;
                let Some(task) = guard.0.task() else {
                    guard = changed.wait(guard).unwrap_or_else(PoisonError::into_inner);
                    continue;
                };
                drop(guard);
                let outcome = worker.run(&task);
                guard = lock();
                let (plan, progress, failure) = &mut *guard;
                if let Err(error) = outcome.and_then(|outcome| plan.take(&outcome)) {
                    *failure = Some(error);
                }
                changed.notify_all();
                progress(plan);
            }
            Ok(())
        };
        threads::map(threads::count(), work).into_iter().collect()
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bounds = self.state.root.lower..=self.state.root.upper();
        let mut plan = f.debug_struct("Plan");
        plan.field("solver", &self.setup.solver).field("bounds", &bounds).finish_non_exhaustive()
    }
}
