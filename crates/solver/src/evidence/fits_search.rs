//! The codes that fit, set up for the searches, each with its share of the effort.

use keypeg_rules::{Code, Color, Feedback};

use super::Fits;
use super::hill_climb::HillClimb;
use crate::cost::{Cost, Reach};
use crate::exact::{Exact, Memo};
use crate::kernel::{Kernel, Packed, Pool};
use crate::monitor::Stopped;
use crate::position::{Board, Legal, Opening, Position, Thinning};
use crate::solver::MAX_CODES;

const STEPS_TO_PROVE: u64 = 200_000_000;
/// A search with work for fewer passes over all guesses would not finish, so it is not begun.
const FEWEST_PASSES: u64 = 12;
const MEMO_BYTES_A_SECRET: usize = 8 << 10;
const MOST_MEMO_BYTES: usize = 8 << 20;

pub(super) struct FitsSearch<'a> {
    pub fits: &'a Fits,
    pub board: Board,
}

/// Up to the classic board's size, the exact search is quick enough to need no budget.
fn is_always_proven(board: &Board) -> bool {
    board.shape.is_classic() && board.shape.pegs <= 4 && board.shape.colors <= 6
}

impl<'a> FitsSearch<'a> {
    pub fn new(fits: &'a Fits) -> Self {
        let evidence = &fits.evidence;
        let mut board = Board::new(&evidence.rules, evidence.instructions, true);
        // A budget of work gives one result only if one thread spends it.
        board.shares_work = is_always_proven(&board);
        board.uses_symmetry &= evidence.terms.barred.iter().all(|&colors| colors == 0);
        if board.legal == Legal::Secrets && !evidence.terms.are_clues_alone() {
            board.legal = Legal::Fitting;
        }
        Self { fits, board }
    }

    pub fn score(&self, secret: &Code, guess: &Code) -> Feedback {
        self.board.shape.scoring.score(secret, guess)
    }

    pub fn is_legal(&self, guess: &Code) -> bool {
        let (rules, clues) = (&self.fits.evidence.rules, &self.fits.evidence.terms.clues);
        (rules.repeats().in_guesses() || guess.repeated_color().is_none())
            && (rules.words().is_none() || rules.check_guess(guess).is_ok())
            && (!rules.is_hard() || clues.iter().all(|clue| clue.fits(guess)))
    }

    /// The position with all its secrets and guesses listed, if they can be.
    pub fn whole_opening(&self) -> Option<Opening> {
        self.fits.is_listed().then(|| self.opening()).flatten()
    }

    /// The position of the codes that are listed, if all its guesses can be.
    pub fn opening(&self) -> Option<Opening> {
        let evidence = &self.fits.evidence;
        let (rules, terms) = (&evidence.rules, &evidence.terms);
        let secrets: Vec<Packed> = self.fits.codes().iter().map(Packed::from).collect();
        let guesses = match self.board.legal {
            Legal::Secrets => Pool::new(self.board.shape, &secrets),
            _ if rules.guess_count() > MAX_CODES as u128 => return None,
            Legal::All if rules.repeats().in_guesses() && rules.words().is_none() => {
                Pool::every(self.board.shape)
            }
            _ => Pool::bagged(self.board.shape, self.legal_guesses()),
        };
        // A colour known to be held is set apart from the others as a row of it would be.
        let is_held = |color: &Color| terms.held >> color.index() & 1 == 1;
        let held = rules.palette().filter(is_held);
        let held = held.map(|color| Packed::new(vec![color.index() as u8; rules.pegs()]));
        let played = terms.clues.iter().map(|clue| clue.guess().into()).chain(held);
        Some(Opening::of(&self.board, guesses, secrets, played, Reach::ANY_DEPTH))
    }

    fn legal_guesses(&self) -> Vec<Packed> {
        let (rules, clues) = (&self.fits.evidence.rules, &self.fits.evidence.terms.clues);
        let is_legal = |guess: &Code| !rules.is_hard() || clues.iter().all(|clue| clue.fits(guess));
        rules.guesses().filter(is_legal).map(|guess| Packed::from(&guess)).collect()
    }

    pub fn exact(&self) -> Exact<'_> {
        let memo = (MEMO_BYTES_A_SECRET * self.fits.codes().len()).min(MOST_MEMO_BYTES);
        Exact::new(&self.board, &self.fits.evidence.monitor, Memo::new(memo).into())
    }

    /// A kernel with `steps` to spend at the default effort, if that is enough to begin on `position`.
    pub fn kernel(&self, position: &Position, steps: u64) -> Option<Kernel> {
        let mut kernel = self.board.kernel();
        let steps = self.fits.evidence.scaled(steps);
        kernel.allow(steps);
        let blocks = position.candidates(&self.board, Thinning::Thorough).blocks().count() as u64;
        let pass = blocks * kernel.steps_for_sizes(position.secrets.len());
        (steps >= FEWEST_PASSES * pass).then_some(kernel)
    }

    pub fn kernel_to_prove(&self, position: &Position) -> Option<Kernel> {
        match is_always_proven(&self.board) {
            true => Some(self.board.kernel()),
            false => self.kernel(position, STEPS_TO_PROVE),
        }
    }

    /// The legal guess with the most entropy over `codes` that `steps` at the default effort find.
    pub fn climb(&self, codes: &[Code], are_all: bool, steps: u64) -> Result<Code, Stopped> {
        let (evidence, shape) = (&self.fits.evidence, self.board.shape);
        let climb = HillClimb {
            board: &self.board,
            monitor: &evidence.monitor,
            secrets: &Vec::from_iter(codes.iter().map(Packed::from)),
            are_all,
            is_legal: &|guess| self.is_legal(&guess.code(shape)),
        };
        let best = match shape.has_words {
            true => climb.best_of(&self.legal_guesses(), evidence.scaled(steps)),
            false => climb.best_guess(evidence.scaled(steps)),
        };
        Ok(best?.code(shape))
    }

    /// The total for `codes` after a climb's `guess`, if no guess can beat it: 2n − 1 for a secret that
    /// splits the rest into singles, and failing that 2n. A climb tries every secret of so small a set.
    pub fn unbeatable_total(&self, codes: &[Code], guess: &Code) -> Option<Cost> {
        let mut feedbacks: Vec<_> = codes.iter().map(|code| self.score(code, guess)).collect();
        feedbacks.sort_unstable();
        feedbacks.dedup();
        let total = 3 * codes.len() - feedbacks.len() - usize::from(codes.contains(guess));
        (total <= 2 * codes.len()).then_some(total as Cost)
    }
}
