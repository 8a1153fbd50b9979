//! The solver's settings, and the position that they describe.

use keypeg_rules::{Clue, Code, Feedback, Rules, Scoring};
use serde::{Deserialize, Serialize};

use crate::cost::Reach;
use crate::error::{SolveError, check_size};
use crate::kernel::{InstructionSet, anagram_counts};
use crate::limits::MAX_ANAGRAMS;
use crate::monitor::Monitor;
use crate::position::{Board, Opening};

pub(crate) const DEFAULT_EFFORT: usize = 4;

/// Makes strategy trees for one rule set. It ignores the rules' number of rows.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    pub(crate) rules: Rules,
    pub(crate) clues: Vec<Clue>,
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

    pub fn limit(self) -> u8 {
        if let Self::AtMost(guesses) = self { guesses } else { Reach::ANY_DEPTH }
    }
}

impl Solver {
    /// A solver that uses all cores and the fastest instructions.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            clues: Vec::new(),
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
        self.clues.push(Clue::new(guess, feedback));
        self
    }

    /// Allows no game more than this many guesses from here on. The optimal and look-ahead strategies
    /// plan for it, though the latter may miss a way that exists; the others either fit it or fail.
    pub fn max_depth(self, guesses: usize) -> Self {
        Self { depth: guesses.try_into().map_or(Depth::Any, Depth::AtMost), ..self }
    }

    /// Has [`Strategy::Optimal`](crate::Strategy::Optimal) find the least worst case, and the least
    /// total within it. Other strategies then have no limit.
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

    /// Sets how many guesses [`Strategy::Lookahead`](crate::Strategy::Lookahead) plays out at each
    /// position after the opening: 4 by default, and 1 at least.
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

    /// The number of secrets that fit the rows played.
    pub fn secret_count(&self) -> Result<u128, SolveError> {
        Ok(match self.clues[..] {
            [] => self.rules.secret_count(),
            _ => self.opening(crate::MAX_CODES)?.position().secrets.len() as u128,
        })
    }

    /// The memo gets most of the memory, and the lists of guesses half of the rest.
    pub(crate) fn memo_bytes(&self) -> usize {
        self.memory / 4 * 3
    }

    /// Checks the settings on a board of at most `limit` codes, and lists the secrets and guesses.
    pub(crate) fn opening(&self, limit: usize) -> Result<Opening, SolveError> {
        let (rules, clues) = (&self.rules, &self.clues);
        check_size(rules.guess_count(), limit)?;
        let mut guesses = clues.iter().map(Clue::guess).chain(&self.first);
        guesses.try_for_each(|guess| rules.check_guess(guess))?;
        // No secret gives the feedback of another scoring, or one whose whites are unknown.
        let are_possible = clues.iter().all(|clue| match clue.feedback() {
            Feedback::Classic { white: None, .. } => false,
            feedback => feedback.scoring() == rules.scoring(),
        });
        if rules.is_hard() && self.first.is_some_and(|first| !are_possible || !first.fits(clues)) {
            return Err(SolveError::Contradicts);
        } else if !are_possible {
            return Err(SolveError::NothingFits);
        }
        let mut board = Board::new(rules, self.instructions, &self.monitor);
        board.uses_symmetry &= self.symmetry;
        board.bytes_for_lists = self.memory / 8;
        let opening = Opening::new(board, rules, clues, self.first, self.depth.limit())?;
        if rules.scoring() == Scoring::Total {
            let codes = anagram_counts(opening.position().secrets).into_iter().max().unwrap_or(0);
            if codes > MAX_ANAGRAMS {
                return Err(SolveError::TooManyAnagrams { codes });
            }
        }
        Ok(opening)
    }
}
