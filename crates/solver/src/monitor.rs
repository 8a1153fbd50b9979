//! Watching and stopping long work from another thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use crate::cost::NEVER;
use crate::kernel::Kernel;

/// A handle on a solver's work. Clones share one state, so keep one and give the solver another.
///
/// ```
/// use keypeg_rules::Preset;
/// use keypeg_solver::{Monitor, SolveError, Solver, Strategy};
///
/// let monitor = Monitor::default();
/// let solver = Solver::new(&Preset::Super.rules()).monitor(monitor.clone());
/// monitor.stop();
/// assert_eq!(solver.tree(Strategy::Entropy).unwrap_err(), SolveError::Stopped);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<State>);

#[derive(Debug, Default)]
struct State {
    stop: AtomicBool,
    solved: AtomicUsize,
    pairs: AtomicU64,
    /// 0 until there is one.
    lower: AtomicU64,
    upper: AtomicU64,
}

/// The monitor said to stop, or the work or the memory that was allowed ran out.
#[derive(Debug)]
pub(crate) struct Stopped;

impl Monitor {
    /// Asks the work to stop soon. This cannot be undone.
    pub fn stop(&self) {
        self.0.stop.store(true, Relaxed);
    }

    /// The number of secrets whose games are worked out so far.
    pub fn solved(&self) -> usize {
        self.0.solved.load(Relaxed)
    }

    /// How many times a guess has been rated against a secret. For a strategy that looks one move
    /// ahead, the final figure is the same on every machine.
    pub fn pairs(&self) -> u64 {
        self.0.pairs.load(Relaxed)
    }

    /// A total that no strategy beats, once the optimal search has one.
    pub fn lower_bound(&self) -> Option<u64> {
        Some(self.0.lower.load(Relaxed)).filter(|bound| (1..NEVER).contains(bound))
    }

    /// A total that some strategy reaches, once the optimal search has one.
    pub fn upper_bound(&self) -> Option<u64> {
        Some(self.0.upper.load(Relaxed)).filter(|bound| (1..NEVER).contains(bound))
    }

    /// Narrows the bounds. Neither ever moves back.
    pub(crate) fn narrow(&self, lower: u64, upper: u64) {
        self.0.lower.fetch_max(lower, Relaxed);
        self.0.upper.store(upper.min(self.upper_bound().unwrap_or(NEVER)), Relaxed);
    }

    pub(crate) fn reset(&self) {
        self.set_solved(0);
        [&self.0.pairs, &self.0.lower, &self.0.upper]
            .iter()
            .for_each(|figure| figure.store(0, Relaxed));
    }

    pub(crate) fn set_solved(&self, secrets: usize) {
        self.0.solved.store(secrets, Relaxed);
    }

    pub(crate) fn add_solved(&self, secrets: usize) {
        self.0.solved.fetch_add(secrets, Relaxed);
    }

    /// Takes over the kernel's count of work, and says whether the monitor and the kernel's budget
    /// let it go on.
    pub(crate) fn check(&self, kernel: &mut Kernel) -> Result<(), Stopped> {
        if kernel.pairs > 0 {
            self.0.pairs.fetch_add(std::mem::take(&mut kernel.pairs), Relaxed);
        }
        self.go_on_with(kernel)
    }

    pub(crate) fn go_on_with(&self, kernel: &Kernel) -> Result<(), Stopped> {
        if kernel.is_spent() { Err(Stopped) } else { self.go_on() }
    }

    pub(crate) fn go_on(&self) -> Result<(), Stopped> {
        if self.0.stop.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
