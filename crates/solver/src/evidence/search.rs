//! The codes that fit, set up for the searches, each with its share of the effort.

use keypeg_rules::{Code, Color, Feedback};

use super::Fits;
use crate::cost::{Cost, Reach};
use crate::exact::Exact;
use crate::kernel::{Kernel, Packed, Pool};
use crate::limits::MAX_CODES;
use crate::position::{Board, Legal, Opening, Position, Thinning, legal_pool};

const STEPS_TO_PROVE: u64 = 200_000_000;
/// A search with work for fewer passes over all guesses would not finish, so it is not begun.
const MIN_PASSES: u64 = 12;
const MEMO_BYTES_PER_SECRET: usize = 8 << 10;
const MAX_MEMO_BYTES: usize = 8 << 20;

impl Fits {
    /// Up to the classic board's size, the exact search is quick enough to need no budget.
    fn is_always_proven(&self) -> bool {
        let shape = self.evidence.constraints.shape;
        shape.is_classic() && shape.pegs <= 4 && shape.colors <= 6
    }

    pub(super) fn score(&self, secret: &Code, guess: &Code) -> Feedback {
        self.evidence.rules.score(secret, guess)
    }

    /// The position with all its secrets and guesses listed, if they can be.
    pub(super) fn whole_opening(&self) -> Option<Opening> {
        let board = self.evidence.board();
        (self.is_listed() && self.can_list_guesses(&board)).then(|| self.opening(board))
    }

    pub(super) fn can_list_guesses(&self, board: &Board) -> bool {
        board.legal == Legal::Secrets || self.evidence.rules.guess_count() <= MAX_CODES as u128
    }

    /// The position of the codes that are listed, on a board whose guesses can be listed.
    pub(super) fn opening(&self, board: Board) -> Opening {
        let (rules, constraints) = (&self.evidence.rules, &self.evidence.constraints);
        let secrets: Vec<Packed> = self.codes().iter().map(Packed::from).collect();
        let guesses = match board.legal {
            Legal::Secrets => Pool::new(board.shape, &secrets),
            _ => legal_pool(rules, &constraints.clues),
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
