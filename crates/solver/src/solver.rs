//! The solver's settings, and its strategies.

use keypeg_rules::{Code, CodeError, Rules};

use crate::greedy::best_guess;
use crate::grow::{Choose, Grower};
use crate::kernel::{InstructionSet, Packed};
use crate::monitor::{Monitor, Stopped};
use crate::position::{Board, Opening};
use crate::rating::{Rating, Split};
use crate::threads;
use crate::tree::Tree;

/// The most legal guesses, and so the most secrets, on a board for which a whole tree is made.
pub const MAX_CODES: usize = 1 << 20;

/// A way of choosing guesses.
///
/// Those that rate a guess by its parts (the secrets left, grouped by their feedback to it) try
/// every legal guess, and count the winning feedback as a part. A tie goes to a guess that could be
/// the secret, and then to the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The lowest code that fits the feedback.
    First,
    /// The smallest largest part.
    Knuth,
    /// The smallest sum of the parts' squared sizes.
    Expected,
    /// The most entropy.
    Entropy,
    /// The most parts.
    Parts,
}

impl Strategy {
    /// Every strategy.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        [Self::First, Self::Knuth, Self::Expected, Self::Entropy, Self::Parts].into_iter()
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Knuth => "knuth",
            Self::Expected => "expected",
            Self::Entropy => "entropy",
            Self::Parts => "parts",
        }
    }
}

/// Why there is no tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board has this many codes, which is more than [`MAX_CODES`].
    #[error(
        "This board has {0} codes, and a whole tree is limited to {MAX_CODES}. Use fewer pegs or colours."
    )]
    TooLarge(u128),
    /// The first guess that was asked for is not legal.
    #[error(transparent)]
    FirstGuess(#[from] CodeError),
    /// [`Monitor::stop`] was called.
    #[error("The work was stopped.")]
    Stopped,
}

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

pub(crate) fn check_size(rules: &Rules) -> Result<(), SolveError> {
    match rules.guess_count() {
        codes if codes > MAX_CODES as u128 => Err(SolveError::TooLarge(codes)),
        _ => Ok(()),
    }
}

/// Makes strategy trees for one rule set. It ignores the rules' number of rows.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    rules: Rules,
    first: Option<Code>,
    threads: Option<usize>,
    instructions: InstructionSet,
    symmetry: bool,
    monitor: Monitor,
}

impl Solver {
    /// A solver that uses all cores and the fastest instructions.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            first: None,
            threads: None,
            instructions: InstructionSet::default(),
            symmetry: true,
            monitor: Monitor::default(),
        }
    }

    /// Opens with `guess`, whatever the strategy would choose.
    pub fn first(self, guess: Code) -> Self {
        Self { first: Some(guess), ..self }
    }

    /// Uses this many threads of its own, and not rayon's current pool. 0 means one a core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Uses these instructions. Only the speed changes.
    pub fn instructions(self, instructions: InstructionSet) -> Self {
        Self { instructions, ..self }
    }

    /// Sets whether to skip guesses that symmetry shows to be needless. Only the speed changes.
    pub fn symmetry(self, symmetry: bool) -> Self {
        Self { symmetry, ..self }
    }

    /// Reports to `monitor`, and stops when it says so.
    pub fn monitor(self, monitor: Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// The tree of `strategy`.
    pub fn tree(&self, strategy: Strategy) -> Result<Tree, SolveError> {
        check_size(&self.rules)?;
        self.rated(&match strategy {
            Strategy::First => return self.grow(&|_, position| position.lowest()),
            Strategy::Knuth => Rating::Largest,
            Strategy::Expected => Rating::Squares,
            Strategy::Entropy => Rating::entropy(self.rules.secret_count() as usize),
            Strategy::Parts => Rating::Parts,
        })
    }

    /// The tree of the strategy that plays the guess which `rate` rates lowest, with ties settled as
    /// for a [`Strategy`]. A guess that would teach nothing is never played.
    ///
    /// ```
    /// use keypeg_rules::Preset;
    /// use keypeg_solver::{Solver, Strategy};
    ///
    /// let solver = Solver::new(&Preset::Classic.rules());
    /// let own = solver.tree_by(|split| split.sizes().max().unwrap() as u64)?;
    /// assert_eq!(own, solver.tree(Strategy::Knuth)?);
    /// # Ok::<(), keypeg_solver::SolveError>(())
    /// ```
    pub fn tree_by(&self, rate: impl Fn(&Split) -> u64 + Sync) -> Result<Tree, SolveError> {
        check_size(&self.rules)?;
        self.rated(&Rating::Own(&rate))
    }

    fn board(&self) -> Board {
        Board::new(&self.rules, self.instructions, self.symmetry)
    }

    fn rated(&self, rating: &Rating) -> Result<Tree, SolveError> {
        let board = self.board();
        self.grow(&|kernel, position| best_guess(&board, kernel, position, rating))
    }

    fn grow(&self, choose: &Choose) -> Result<Tree, SolveError> {
        self.first.iter().try_for_each(|first| self.rules.check_guess(first))?;
        self.monitor.reset();
        let board = self.board();
        let opening = Opening::new(&board, &self.rules);
        let grower = Grower { board: &board, monitor: &self.monitor, choose };
        let first = self.first.as_ref().map(Packed::from);
        let root = threads::install(self.threads, || {
            grower.grow(&mut board.kernel(), opening.position(), first)
        })?;
        self.monitor.set_solved(root.secrets());
        Ok(Tree::new(self.rules.clone(), root))
    }
}
