//! The codes that fit, set up for the searches, each with its share of the effort.

use std::collections::BTreeMap;

use keypeg_rules::{Code, Color, Feedback};

use super::{CLEARLY_BETTER, Fits};
use crate::constraints::Constraints;
use crate::cost::{Cost, Reach};
use crate::exact::{Exact, shortlist};
use crate::kernel::{Kernel, Packed, Pool};
use crate::limits::MAX_CODES;
use crate::position::{Board, Legal, Opening, Position, Thinning, Wanted, legal_pool};

const STEPS_TO_PROVE: u64 = 200_000_000;
/// A search with work for fewer passes over all guesses would not finish, so it is not begun.
const MIN_PASSES: u64 = 12;
const PAIRS_TO_GAUGE_A_BOARD: usize = 2048;
const MEMO_BYTES_PER_SECRET: usize = 8 << 10;
const MAX_MEMO_BYTES: usize = 8 << 20;

pub(super) struct ProvenBest {
    pub least: Cost,
    pub guess: Code,
    pub total: Cost,
}

impl Fits {
    /// Up to the classic board's size, the exact search is quick enough to need no budget.
    fn is_always_proven(&self) -> bool {
        let shape = self.evidence.constraints.shape;
        shape.is_classic() && shape.pegs <= 4 && shape.colors <= 6
    }

    pub(super) fn score(&self, secret: &Code, guess: &Code) -> Feedback {
        self.evidence.rules.score(secret, guess)
    }

    /// The position with all its secrets and its `wanted` guesses listed, if they can be.
    pub(super) fn whole_opening(&self, wanted: Wanted) -> Option<Opening> {
        let board = self.evidence.board();
        (self.is_listed() && self.can_list_guesses(&board)).then(|| self.opening(board, wanted))
    }

    pub(super) fn can_list_guesses(&self, board: &Board) -> bool {
        board.legal == Legal::Secrets || self.evidence.rules.guess_count() <= MAX_CODES as u128
    }

    /// The position of the codes that are listed, on a board whose guesses can be listed.
    pub(super) fn opening(&self, board: Board, wanted: Wanted) -> Opening {
        let (rules, constraints) = (&self.evidence.rules, &self.evidence.constraints);
        let secrets: Vec<Packed> = self.codes().iter().map(Packed::from).collect();
        let guesses = match board.legal {
            Legal::Secrets => Pool::new(board.shape, &secrets),
            _ => legal_pool(rules, &constraints.clues, wanted),
        };
        // A colour known to be held breaks the symmetry just as a guess of that colour alone would.
        let is_held = |color: &Color| constraints.held >> color.index() & 1 == 1;
        let held = rules.palette().filter(is_held);
        let held = held.map(|color| Packed::new(vec![color.index() as u8; rules.pegs()]));
        let played = constraints.clues.iter().map(|clue| clue.guess().into()).chain(held);
        Opening::of(board, guesses, secrets, played, Reach::ANY_DEPTH)
    }

    pub(super) fn exact(&self) -> Exact {
        let exact = Exact::new((MEMO_BYTES_PER_SECRET * self.codes().len()).min(MAX_MEMO_BYTES));
        // A budget of work gives one result only if one thread spends it.
        if self.is_always_proven() { exact.on_all_threads() } else { exact }
    }

    /// A kernel with `steps` to spend at the default effort, if that is enough to begin on `position`.
    pub(super) fn kernel(&self, position: &Position, steps: u64) -> Option<Kernel> {
        let mut kernel = position.board.kernel();
        let steps = self.evidence.scaled(steps);
        kernel.allow(steps);
        let blocks = position.candidates(Thinning::Thorough).blocks().count() as u64;
        let pass = blocks * kernel.steps_for_sizes(position.secrets.len());
        (steps >= MIN_PASSES * pass).then_some(kernel)
    }

    pub(super) fn kernel_to_prove(&self, position: &Position) -> Option<Kernel> {
        match self.is_always_proven() {
            true => Some(position.board.kernel()),
            false => self.kernel(position, STEPS_TO_PROVE),
        }
    }

    /// The least total, and the guess to suggest with its own total, if the effort proves them. The
    /// guess is the best, unless that is a rare word and a common one is nearly as good.
    pub(super) fn proven_best(&self, position: &Position, exact: &Exact) -> Option<ProvenBest> {
        let (rules, shape) = (&self.evidence.rules, position.board.shape);
        let kernel = &mut self.kernel_to_prove(position)?;
        let (least, guess) = exact.best_likeliest_guess(kernel, position).ok()?;
        let mut best = ProvenBest { least, total: least, guess: guess.code(shape) };
        if !rules.is_rare(&best.guess) {
            return Some(best);
        }
        let kernel = &mut self.kernel_to_prove(position)?;
        let mut budget = least + (CLEARLY_BETTER * position.secrets.len() as f64) as Cost + 1;
        for (bound, guess) in shortlist(kernel, position, budget).ok()?.hopeful {
            let guess = guess.packed(shape);
            if bound.max(least) < budget && !rules.is_rare(&guess.code(shape)) {
                let total = exact.cost_of_guess(kernel, position, None, guess, budget).ok()?;
                if total < budget {
                    (best, budget) = (ProvenBest { least, total, guess: guess.code(shape) }, total);
                }
            }
        }
        Some(best)
    }

    /// The bits that a good guess gains on this board.
    pub(super) fn gauge(&self) -> f64 {
        let evidence = &self.evidence;
        let any = Constraints::new(&evidence.rules, Vec::new());
        let sample = evidence.tally(&any, PAIRS_TO_GAUGE_A_BOARD, &mut evidence.budget(1));
        let codes = sample.map(|tally| tally.codes).unwrap_or_default();
        let mut feedbacks: BTreeMap<Feedback, f64> = BTreeMap::new();
        for (index, code) in codes.iter().enumerate() {
            // A stride that is prime, since a small board's codes come in order.
            let other = &codes[(index * 7919 + index / 7) % codes.len()];
            *feedbacks.entry(self.score(code, other)).or_default() += 1.0 / codes.len() as f64;
        }
        let at_random = feedbacks.values().map(|share| -share * share.log2()).sum::<f64>().max(0.3);
        // Fitted to known averages from 4×6 to 12×12. Rich feedback cannot all be used near the end.
        (1.08 * at_random).min(2.9 + 0.3 * at_random)
    }

    /// The total for `codes` after a climb's `guess`, if no guess can beat it: 2n − 1 for a secret that
    /// splits the rest into singles, and failing that 2n. A climb tries every secret of so small a set.
    pub(super) fn unbeatable_total(&self, codes: &[Code], guess: &Code) -> Option<Cost> {
        let mut feedbacks: Vec<_> = codes.iter().map(|code| self.score(code, guess)).collect();
        feedbacks.sort_unstable();
        feedbacks.dedup();
        let total = 3 * codes.len() - feedbacks.len() - usize::from(codes.contains(guess));
        (total <= 2 * codes.len()).then_some(total as Cost)
    }
}
