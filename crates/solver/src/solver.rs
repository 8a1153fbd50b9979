//! The solver's settings, and its strategies.

use keypeg_rules::{Code, Feedback, Rules, Scoring};
use serde::{Deserialize, Serialize};

use crate::cost::Reach;
use crate::error::{MOST_ANAGRAMS, SolveError, check_size};
use crate::kernel::{InstructionSet, Packed};
use crate::monitor::Monitor;
use crate::position::{Board, Opening};
use crate::rating::{Rating, Split};
use crate::search::TreeSearch;
use crate::threads;
use crate::tree::{Node, Tree};

/// The most legal guesses, and so the most secrets, on a board for which a whole tree is made.
pub const MAX_CODES: usize = 1 << 20;

/// The most legal guesses on a board for which an optimal tree is attempted.
pub const MAX_CODES_TO_PROVE: usize = 1 << 17;

pub(crate) const DEFAULT_EFFORT: usize = 4;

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
    /// The best of the most promising guesses when each is played out, and optimal for small sets.
    Lookahead,
    /// The least total number of guesses, proven.
    Optimal,
}

impl Strategy {
    /// Every strategy.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        [
            Self::First,
            Self::Knuth,
            Self::Expected,
            Self::Entropy,
            Self::Parts,
            Self::Lookahead,
            Self::Optimal,
        ]
        .into_iter()
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Knuth => "knuth",
            Self::Expected => "expected",
            Self::Entropy => "entropy",
            Self::Parts => "parts",
            Self::Lookahead => "lookahead",
            Self::Optimal => "optimal",
        }
    }
}

/// Makes strategy trees for one rule set. It ignores the rules' number of rows.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    pub(crate) rules: Rules,
    pub(crate) rows: Vec<(Code, Feedback)>,
    pub(crate) first: Option<Code>,
    pub(crate) depth: Depth,
    pub(crate) effort: usize,
    pub(crate) memory: usize,
    pub(crate) threads: Option<usize>,
    pub(crate) instructions: InstructionSet,
    pub(crate) symmetry: bool,
    pub(crate) monitor: Monitor,
}

/// How long a game may be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Depth {
    Any,
    AtMost(u8),
    Least,
}

impl Depth {
    /// The limit that a proof tries first.
    pub fn to_begin(self) -> u8 {
        if self == Self::Least { 1 } else { self.limit() }
    }

    fn limit(self) -> u8 {
        if let Self::AtMost(guesses) = self { guesses } else { Reach::ANY_DEPTH }
    }
}

impl Solver {
    /// A solver that uses all cores and the fastest instructions.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            rows: Vec::new(),
            first: None,
            depth: Depth::Any,
            effort: DEFAULT_EFFORT,
            memory: 256 << 20,
            threads: None,
            instructions: InstructionSet::default(),
            symmetry: true,
            monitor: Monitor::default(),
        }
    }

    /// Starts after one more row has been played. The tree then covers only the secrets that fit,
    /// and counts only the guesses still to come. With [`first`](Self::first), this values any guess.
    ///
    /// ```
    /// use keypeg_rules::{Feedback, Preset};
    /// use keypeg_solver::{Solver, Strategy};
    ///
    /// let rules = Preset::Classic.rules();
    /// let position = Solver::new(&rules).after(rules.parse_guess("4535")?, Feedback::new(2, 0));
    /// assert_eq!(position.tree(Strategy::Optimal)?.total(), 340);
    /// assert_eq!(position.first(rules.parse_guess("1555")?).tree(Strategy::Optimal)?.total(), 364);
    /// # Ok::<(), keypeg_solver::SolveError>(())
    /// ```
    pub fn after(mut self, guess: Code, feedback: Feedback) -> Self {
        self.rows.push((guess, feedback));
        self
    }

    /// Allows no game more than this many guesses from here on. The optimal and look-ahead strategies
    /// plan for it, though the latter may miss a way that exists; the others either fit it or fail.
    pub fn max_depth(self, guesses: usize) -> Self {
        Self { depth: guesses.try_into().map_or(Depth::Any, Depth::AtMost), ..self }
    }

    /// Has [`Strategy::Optimal`] find the least worst case, and the least total within it. Other
    /// strategies then have no limit.
    ///
    /// ```
    /// use keypeg_rules::Preset;
    /// use keypeg_solver::{Solver, Strategy};
    ///
    /// let tree = Solver::new(&Preset::Classic.rules()).least_depth().tree(Strategy::Optimal)?;
    /// assert_eq!((tree.worst(), tree.total()), (5, 5626));
    /// # Ok::<(), keypeg_solver::SolveError>(())
    /// ```
    pub fn least_depth(self) -> Self {
        Self { depth: Depth::Least, ..self }
    }

    /// Sets how many guesses [`Strategy::Lookahead`] plays out at each position after the
    /// opening: 4 by default, and 1 at least.
    pub fn effort(self, effort: usize) -> Self {
        Self { effort: effort.max(1), ..self }
    }

    /// Caps what a search remembers, which may take 256 MB by default. Only the speed changes.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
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
        match strategy {
            Strategy::First => {
                self.solve(|search| search.grow(search.first, &|_, position| Ok(position.lowest())))
            }
            Strategy::Knuth => self.solve(|search| search.rated(&Rating::Largest)),
            Strategy::Expected => self.solve(|search| search.rated(&Rating::Squares)),
            Strategy::Entropy => {
                self.solve(|search| search.rated(&Rating::entropy(search.root.secrets.len())))
            }
            Strategy::Parts => self.solve(|search| search.rated(&Rating::Parts)),
            Strategy::Lookahead => {
                self.solve(|search| search.lookahead(self.effort, self.memo_bytes()))
            }
            Strategy::Optimal => {
                let mut plan = self.plan()?;
                plan.prove(|_| {})?;
                self.monitor.go_on()?;
                plan.tree().ok_or(SolveError::TooDeep)
            }
        }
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
        self.solve(|search| search.rated(&Rating::Own(&rate)))
    }

    /// The memo gets most of the memory, and the lists of guesses half of the rest.
    pub(crate) fn memo_bytes(&self) -> usize {
        self.memory / 4 * 3
    }

    /// Checks the settings on a board of at most `limit` codes, and lists the secrets and guesses.
    pub(crate) fn opening(&self, limit: usize) -> Result<(Board, Opening), SolveError> {
        let rules = &self.rules;
        check_size(rules.guess_count(), limit)?;
        self.rows
            .iter()
            .map(|(guess, _)| guess)
            .chain(&self.first)
            .try_for_each(|guess| rules.check_guess(guess))?;
        let contradicts = |first: Code| {
            self.rows.iter().any(|(guess, feedback)| rules.score(&first, guess) != *feedback)
        };
        if rules.is_hard() && self.first.is_some_and(contradicts) {
            return Err(SolveError::Contradicts);
        }
        let mut board = Board::new(rules, self.instructions, self.symmetry);
        board.bytes_for_lists = self.memory / 8;
        let opening = Opening::new(&board, rules, &self.rows, self.depth.limit())?;
        if rules.scoring() == Scoring::Total {
            check_anagrams(opening.position().secrets)?;
        }
        Ok((board, opening))
    }

    fn solve(
        &self,
        run: impl FnOnce(&TreeSearch) -> Result<Node, SolveError> + Send,
    ) -> Result<Tree, SolveError> {
        let (rules, monitor) = (&self.rules, &self.monitor);
        let (board, opening) = self.opening(MAX_CODES)?;
        monitor.reset();
        let search = TreeSearch {
            board: &board,
            monitor,
            root: opening.position(),
            first: self.first.as_ref().map(Packed::from),
        };
        let tree = Tree::new(rules.clone(), threads::install(self.threads, || run(&search))?);
        monitor.set_solved(tree.root().secrets());
        if tree.worst() > self.depth.limit().into() { Err(SolveError::TooDeep) } else { Ok(tree) }
    }
}

fn check_anagrams(secrets: &[Packed]) -> Result<(), SolveError> {
    let mut bags = Vec::from_iter(secrets.iter().map(|secret| secret.colors));
    bags.iter_mut().for_each(|colors| colors.sort_unstable());
    bags.sort_unstable();
    let codes = bags.chunk_by(PartialEq::eq).map(<[_]>::len).max().unwrap_or(0);
    if codes > MOST_ANAGRAMS { Err(SolveError::TooManyAnagrams { codes }) } else { Ok(()) }
}
