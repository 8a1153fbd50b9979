//! The best next guess that the effort allows.

use std::collections::BTreeMap;

use keypeg_rules::{Code, Color, score};

use super::climb::Climb;
use super::{Count, Fits};
use crate::exact::{Beam, Cost, Exact, Reach};
use crate::kernel::{Packed, Pool};
use crate::monitor::Stopped;
use crate::position::{Board, Legal, Opening};
use crate::rating::Rating;
use crate::{MAX_CODES, SolveError};

const STEPS_TO_PROVE: u64 = 200_000_000;
const STEPS_TO_LOOK_AHEAD: u64 = 100_000_000;
/// A search with work for fewer passes over all guesses would not finish, so it is not begun.
const FEWEST_PASSES: u64 = 12;
const STEPS_TO_CLIMB: u64 = 300_000_000;
const BEAM_WIDTH: usize = 6;
const MEMO_BYTES_A_SECRET: usize = 8 << 10;
const MOST_MEMO_BYTES: usize = 8 << 20;
/// Fewer codes from an estimate say too little about the rest to rate a guess by.
const FEWEST_TO_RATE: usize = 200;

/// What stands behind a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// No guess needs fewer on average, and that is proven.
    Optimal,
    /// It did best of the most promising guesses when each was played out.
    Lookahead,
    /// It has the most entropy of the guesses tried, over [`Fits::codes`].
    Entropy,
    /// Too few codes were found to compare guesses by. It is one of them, or the nearest miss.
    Search,
}

/// A guess to play next.
///
/// ```
/// use keypeg_rules::Preset;
/// use keypeg_solver::{Basis, Evidence};
///
/// let rules = Preset::Classic.rules();
/// let advice = Evidence::new(&rules, &[])?.fits()?.advice()?;
/// assert_eq!(rules.write_code(advice.guess()), "1123");
/// assert_eq!((advice.basis(), advice.total()), (Basis::Optimal, Some(5625)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    guess: Code,
    basis: Basis,
    total: Option<u64>,
}

impl Advice {
    /// The code to play. An optimal one could be the secret, unless all that could are worse.
    pub fn guess(&self) -> &Code {
        &self.guess
    }

    /// What stands behind it.
    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// The guesses still to play, this one included, summed over the codes that fit. It is known
    /// where the game was played out to its ends.
    pub fn total(&self) -> Option<u64> {
        self.total
    }
}

impl Fits {
    /// The best legal guess that the effort finds. On the classic board it is always optimal.
    ///
    /// It fails with [`SolveError::NothingFits`] if there is no code to find, or in hard mode if
    /// none was found.
    pub fn advice(&self) -> Result<Advice, SolveError> {
        let advice = |guess, basis, total| Ok(Advice { guess, basis, total });
        match (self.count(), self.codes()) {
            (Count::Exact(count @ 1..=2), [guess, ..]) => {
                advice(*guess, Basis::Optimal, Some(2 * count as u64 - 1))
            }
            (_, []) => match self.nearest {
                Some(nearest) if !self.evidence.rules.is_hard() => {
                    advice(nearest, Basis::Search, None)
                }
                _ => Err(SolveError::NothingFits),
            },
            (count, codes) if !count.is_exact() && codes.len() < FEWEST_TO_RATE => {
                advice(codes[0], Basis::Search, None)
            }
            _ => Ok(self.evidence.install(|| Adviser::new(self).advise())?),
        }
    }
}

/// Up to the classic board's size, the exact search is quick enough to need no budget.
fn is_always_proven(board: &Board) -> bool {
    board.shape.pegs <= 4 && board.shape.colors <= 6
}

struct Adviser<'a> {
    fits: &'a Fits,
    board: Board,
    secrets: Vec<Packed>,
}

impl<'a> Adviser<'a> {
    fn new(fits: &'a Fits) -> Self {
        let evidence = &fits.evidence;
        let mut board = Board::new(&evidence.rules, evidence.instructions, true);
        // A budget of work gives one result only if one thread spends it.
        board.shares_work = is_always_proven(&board);
        board.uses_symmetry = evidence.terms.barred.iter().all(|&colors| colors == 0);
        if board.legal == Legal::Secrets && !evidence.terms.are_clues_alone() {
            board.legal = Legal::Fitting;
        }
        Self { fits, board, secrets: fits.codes().iter().map(Packed::from).collect() }
    }

    fn advise(&self) -> Result<Advice, Stopped> {
        let evidence = &self.fits.evidence;
        if let Some(advice) = self.searched() {
            return Ok(advice);
        }
        let climb = Climb {
            board: &self.board,
            monitor: &evidence.monitor,
            secrets: &self.secrets,
            are_all: self.fits.is_listed(),
            is_legal: &|guess| self.is_legal(&guess.code(self.board.shape)),
        };
        let mut guess = climb.best_guess(evidence.scaled(STEPS_TO_CLIMB))?.code(self.board.shape);
        if evidence.terms.clues.is_empty() && evidence.terms.are_clues_alone() {
            guess = tidied(&guess);
        }
        let total = self.unbeatable_total(&guess);
        Ok(Advice {
            guess,
            basis: if total.is_some() { Basis::Optimal } else { Basis::Entropy },
            total,
        })
    }

    fn is_legal(&self, guess: &Code) -> bool {
        let (rules, clues) = (&self.fits.evidence.rules, &self.fits.evidence.terms.clues);
        (rules.repeats().in_guesses() || guess.repeated_color().is_none())
            && (!rules.is_hard() || clues.iter().all(|clue| clue.fits(guess)))
    }

    /// The exact search's guess or else the look-ahead's, if either finishes within the effort.
    fn searched(&self) -> Option<Advice> {
        let evidence = &self.fits.evidence;
        let opening = self.opening()?;
        let (position, mut kernel) = (opening.position(), self.board.kernel());
        let memo = (MEMO_BYTES_A_SECRET * self.secrets.len()).min(MOST_MEMO_BYTES);
        let exact = Exact::new(&self.board, &evidence.monitor, memo);
        let advice = |(total, guess): (Cost, Packed), basis| Advice {
            guess: guess.code(self.board.shape),
            basis,
            total: Some(total),
        };
        let blocks = position.candidates(&self.board).blocks().count() as u64;
        let least_steps = FEWEST_PASSES * blocks * kernel.steps_for_sizes(self.secrets.len());
        let afford = |steps| Some(evidence.scaled(steps)).filter(|&steps| steps >= least_steps);
        kernel.steps_left =
            if is_always_proven(&self.board) { u64::MAX } else { afford(STEPS_TO_PROVE)? };
        if let Ok(best) = exact.best_likeliest_guess(&mut kernel, &position) {
            return Some(advice(best, Basis::Optimal));
        }
        kernel.steps_left = afford(STEPS_TO_LOOK_AHEAD)?;
        let entropy = Rating::entropy(self.secrets.len());
        let beam = Beam { exact: &exact, entropy: &entropy, width: 1 };
        let best = beam.best_played_out(&mut kernel, &position, BEAM_WIDTH).ok()??;
        Some(advice(best, Basis::Lookahead))
    }

    /// The position with all its secrets and guesses listed, if they can be.
    fn opening(&self) -> Option<Opening> {
        let evidence = &self.fits.evidence;
        let (rules, terms) = (&evidence.rules, &evidence.terms);
        let guesses = match self.board.legal {
            _ if !self.fits.is_listed() => return None,
            Legal::Secrets => Pool::new(rules.pegs(), &self.secrets),
            _ if rules.guess_count() > MAX_CODES as u128 => return None,
            Legal::All if rules.repeats().in_guesses() => Pool::every(self.board.shape),
            _ => {
                let legal = rules.guesses().filter(|code| self.is_legal(code));
                Pool::new(rules.pegs(), &Vec::from_iter(legal.map(|code| Packed::from(&code))))
            }
        };
        // A colour known to be held is set apart from the others as a row of it would be.
        let is_held = |color: &Color| terms.held >> color.index() & 1 == 1;
        let held = rules.palette().filter(is_held);
        let held = held.map(|color| Packed::new(vec![color.index() as u8; rules.pegs()]));
        let played = terms.clues.iter().map(|clue| clue.guess().into()).chain(held);
        Some(Opening::of(&self.board, guesses, self.secrets.clone(), played, Reach::ANY_DEPTH))
    }

    /// The total after `guess`, if it is one that no guess can beat: 2n − 1 for a secret that splits
    /// the rest into singles, and failing that 2n. The climb tries every secret of so small a set.
    fn unbeatable_total(&self, guess: &Code) -> Option<Cost> {
        let codes = Some(self.fits.codes()).filter(|_| self.fits.is_listed())?;
        let mut feedbacks: Vec<_> = codes.iter().map(|code| score(code, guess)).collect();
        feedbacks.sort_unstable();
        feedbacks.dedup();
        let total = 3 * codes.len() - feedbacks.len() - usize::from(codes.contains(guess));
        (total <= 2 * codes.len()).then_some(total as Cost)
    }
}

/// The lowest code with the same pattern of repeats, which as an opening is just as good.
fn tidied(opening: &Code) -> Code {
    let mut counts: BTreeMap<Color, usize> = BTreeMap::new();
    opening.colors().for_each(|color| *counts.entry(color).or_default() += 1);
    let mut counts: Vec<usize> = counts.into_values().collect();
    counts.sort_unstable_by(|left, right| right.cmp(left));
    let pegs: Vec<u8> = (0..).zip(counts).flat_map(|(color, count)| vec![color; count]).collect();
    Code::from_indices(&pegs).unwrap_or(*opening)
}
