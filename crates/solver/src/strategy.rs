//! The strategies, and the tree of each.

use crate::error::SolveError;
use crate::exact::{Beam, Exact, MIN_MEMO_BYTES};
use crate::grow::grow;
use crate::kernel::Packed;
use crate::position::Position;
use crate::rating::{Rating, Split};
use crate::solver::Solver;
use crate::tree::{Node, Tree};

/// Each opening that is played out costs a whole tree, so few are, and in a narrow beam.
const MAX_OPENINGS_PLAYED_OUT: usize = 3;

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

impl Solver {
    /// The tree of `strategy`.
    ///
    /// ```
    /// use keypeg_rules::Preset;
    /// use keypeg_solver::{Solver, Strategy};
    ///
    /// let tree = Solver::new(&Preset::Classic.rules()).tree(Strategy::Parts)?;
    /// assert_eq!((tree.total(), tree.worst()), (5668, 6));
    /// # Ok::<(), keypeg_solver::SolveError>(())
    /// ```
    pub fn tree(&self, strategy: Strategy) -> Result<Tree, SolveError> {
        match strategy {
            Strategy::First => self.grow_tree(|root, first| {
                grow(&mut root.board.kernel(), root, first, &|_, position| Ok(position.lowest()))
            }),
            Strategy::Knuth => self.rated_tree(|_| Rating::Largest),
            Strategy::Expected => self.rated_tree(|_| Rating::Squares),
            Strategy::Entropy => self.rated_tree(Rating::entropy),
            Strategy::Parts => self.rated_tree(|_| Rating::Parts),
            Strategy::Lookahead => self.grow_tree(|root, first| self.lookahead(root, first)),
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
        self.rated_tree(|_| Rating::Own(&rate))
    }

    fn lookahead(&self, root: &Position, mut first: Option<Packed>) -> Result<Node, SolveError> {
        let (secrets, effort) = (root.secrets.len(), self.effort);
        let memo = self.memo_bytes().min(secrets * 2048 + MIN_MEMO_BYTES);
        let (exact, entropy) = (Exact::new(memo).on_all_threads(), Rating::entropy(secrets));
        if first.is_none() && effort > 1 {
            let narrow = Beam::new(&exact, &entropy, effort.min(2));
            let openings = effort.min(MAX_OPENINGS_PLAYED_OUT);
            first = narrow.best(&mut root.board.kernel(), root, openings)?.map(|(_, guess)| guess);
        }
        let beam = Beam::new(&exact, &entropy, effort);
        grow(&mut root.board.kernel(), root, first, &|kernel, position| {
            Ok(beam.best(kernel, position, effort)?.ok_or(SolveError::TooDeep)?.1)
        })
    }
}
