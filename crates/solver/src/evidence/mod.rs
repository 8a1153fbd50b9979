//! What is known of a secret on a board of any size, and the questions that can be put to it.

mod advice;
mod appraisal;
mod book;
mod conflict;
mod fits;
mod hill_climb;
mod ranked;
mod repair;
mod search;
mod weighted;

use keypeg_rules::{Clue, ClueError, Code, Color, Rules};

pub use advice::{Advice, Basis};
pub use appraisal::{Appraisal, Outlook};
pub use conflict::Conflict;
pub use fits::{Count, Fits, MAX_LISTED};
pub use ranked::Ranked;
pub use repair::{Repair, Repairs, Slip};

use crate::budget::Budget;
use crate::constraints::Constraints;
use crate::kernel::InstructionSet;
use crate::monitor::Monitor;
use crate::position::{Board, Legal};
use crate::solver::DEFAULT_EFFORT;
use crate::threads;

/// Five times what the hardest count took in random trials on 12 pegs and 12 colours.
const STEPS_TO_COUNT: u64 = 1_500_000_000;
/// A rare English word is suggested only if it saves more than this many guesses on average.
const CLEARLY_BETTER: f64 = 0.2;

/// Clues about a secret, and how much work an answer may take. It ignores the rules' number of rows.
///
/// Every answer takes bounded work and memory, and is the same on any machine.
///
/// ```
/// use keypeg_rules::Preset;
/// use keypeg_solver::{Count, Evidence};
///
/// let rules = Preset::Hp41.builder().pegs(10).build()?;
/// let clues = [rules.parse_clue("6518317742=1-4")?, rules.parse_clue("5675672257=2-1")?];
/// assert_eq!(Evidence::new(&rules, &clues)?.count()?, Count::Exact(10_874_128));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Evidence {
    rules: Rules,
    constraints: Constraints,
    effort: usize,
    threads: Option<usize>,
    instructions: InstructionSet,
    monitor: Monitor,
}

impl Evidence {
    /// The evidence of `clues`, each of which must pass [`Rules::check_clue`].
    pub fn new(rules: &Rules, clues: &[Clue]) -> Result<Self, ClueError> {
        clues.iter().try_for_each(|clue| rules.check_clue(clue))?;
        Ok(Self {
            rules: rules.clone(),
            constraints: Constraints::new(rules, clues.to_vec()),
            effort: DEFAULT_EFFORT,
            threads: None,
            instructions: InstructionSet::default(),
            monitor: Monitor::default(),
        })
    }

    /// Adds that the secret holds `color` somewhere.
    pub fn holding(mut self, color: Color) -> Self {
        self.constraints.held |= 1 << color.index();
        self
    }

    /// Adds that the secret does not have `color` in `hole`, counted from 0.
    pub fn barring(mut self, hole: usize, color: Color) -> Self {
        if hole < self.rules.pegs() {
            self.constraints.barred[hole] |= 1 << color.index();
        }
        self
    }

    /// Sets how much work an answer may take, in proportion: 4 by default, and 1 at least. Counts
    /// get no less than at the default.
    pub fn effort(self, effort: usize) -> Self {
        Self { effort: effort.max(1), ..self }
    }

    /// Uses this many threads of its own, and not rayon's current pool. 0 means one a core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Uses these instructions. Only the speed changes.
    pub fn instructions(self, instructions: InstructionSet) -> Self {
        Self { instructions, ..self }
    }

    /// Stops when `monitor` says so.
    pub fn monitor(self, monitor: Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// `steps` at the default effort, in proportion to this one.
    fn scaled(&self, steps: u64) -> u64 {
        (steps / DEFAULT_EFFORT as u64).saturating_mul(self.effort as u64)
    }

    /// Work for this many of the hardest counts.
    fn budget(&self, counts: u64) -> Budget<'_> {
        let steps = counts * STEPS_TO_COUNT;
        Budget::new(self.scaled(steps).max(steps), &self.monitor)
    }

    /// Whether `guess`, which has the board's length and colours, may be played next.
    fn is_legal(&self, guess: &Code) -> bool {
        let rules = &self.rules;
        (rules.repeats().in_guesses() || guess.repeated_color().is_none())
            && (rules.words().is_none() || rules.check_guess(guess).is_ok())
            && (!rules.is_hard() || guess.fits(&self.constraints.clues))
    }

    fn board(&self) -> Board {
        let mut board = Board::new(&self.rules, self.instructions, &self.monitor);
        board.uses_symmetry &= self.constraints.barred.iter().all(|&colors| colors == 0);
        if board.legal == Legal::Secrets && !self.constraints.are_clues_alone() {
            board.legal = Legal::Fitting;
        }
        board
    }

    fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        threads::install(self.threads, work)
    }
}
