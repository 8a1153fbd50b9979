//! The best next guess that the effort allows.

use std::collections::BTreeMap;

use keypeg_rules::{Code, Color, Words};

use super::book::BookEntry;
use super::search::ProvenBest;
use super::{Count, Fits};
use crate::cost::NEVER;
use crate::error::SolveError;
use crate::exact::Beam;
use crate::monitor::Stopped;
use crate::rating::Rating;

const STEPS_TO_LOOK_AHEAD: u64 = 100_000_000;
const STEPS_TO_CLIMB: u64 = 300_000_000;
const BEAM_WIDTH: usize = 6;
/// Fewer codes from an estimate say too little about the rest to rate a guess by.
const MIN_CODES_TO_RATE: usize = 200;

/// How a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// No guess needs fewer on average, and that is proven.
    Optimal,
    /// It is the best common English word, and no rare one is clearly better.
    BestCommonWord,
    /// It did best when the secrets counted by their [weights](keypeg_rules::Rules::weight).
    Weighted,
    /// It did best of the most promising guesses when each was played out.
    Lookahead,
    /// It has the most entropy of the guesses tried, over [`Fits::codes`].
    Entropy,
    /// Too few codes were found to compare guesses by. It is one of them, or the nearest miss.
    Search,
}

/// A guess to play next, from [`Fits::advice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    guess: Code,
    basis: Basis,
    total: Option<u64>,
}

impl Advice {
    /// The code to play. Of equally good ones, the search picks one that could be the secret.
    pub fn guess(&self) -> &Code {
        &self.guess
    }

    /// How it was chosen.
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
            (count, codes) if !count.is_exact() && codes.len() < MIN_CODES_TO_RATE => {
                advice(codes[0], Basis::Search, None)
            }
            _ => Ok(self.evidence.install(|| self.advise())?),
        }
    }

    fn advise(&self) -> Result<Advice, Stopped> {
        if self.evidence.rules.has_weights() {
            let (_, guess) = self.weigher().best(1)?[0];
            return Ok(Advice { guess, basis: Basis::Weighted, total: None });
        }
        if let Some(BookEntry { guess, total, .. }) = self.evidence.book_entry() {
            return Ok(Advice { guess, basis: Basis::Optimal, total: Some(total) });
        }
        if let Some(advice) = self.searched() {
            return Ok(advice);
        }
        let constraints = &self.evidence.constraints;
        let mut guess = self.evidence.climb(self.codes(), self.is_listed(), STEPS_TO_CLIMB)?;
        if constraints.clues.is_empty()
            && constraints.are_clues_alone()
            && !constraints.shape.has_words
        {
            guess = lowest_with_pattern(&guess);
        }
        let total = self.is_listed().then(|| self.unbeatable_total(self.codes(), &guess)).flatten();
        Ok(Advice {
            guess,
            basis: if total.is_some() { Basis::Optimal } else { Basis::Entropy },
            total,
        })
    }

    /// The exact search's guess or else the look-ahead's, if either finishes within the effort.
    fn searched(&self) -> Option<Advice> {
        let (rules, mut opening) = (&self.evidence.rules, self.whole_opening(&|_| true)?);
        let mut exact = self.exact();
        if let Some(ProvenBest { least, guess, total }) =
            self.proven_best(&opening.position(), &exact)
        {
            let basis = if total == least { Basis::Optimal } else { Basis::BestCommonWord };
            return Some(Advice { guess, basis, total: Some(total) });
        }
        if rules.words().is_some_and(Words::is_english) {
            (opening, exact) = (self.whole_opening(&|word| !rules.is_rare(word))?, self.exact());
        }
        let position = opening.position();
        let entropy = Rating::entropy(position.secrets.len());
        let beam = Beam::new(&exact, &entropy, 1);
        let kernel = &mut self.kernel(&position, STEPS_TO_LOOK_AHEAD)?;
        let (total, guess) = beam.play_out(kernel, &position, BEAM_WIDTH, NEVER).ok()?.ok()?;
        let guess = guess.code(position.board.shape);
        Some(Advice { guess, basis: Basis::Lookahead, total: Some(total) })
    }
}

/// The lowest code with the same pattern of repeats, which as an opening is just as good.
fn lowest_with_pattern(opening: &Code) -> Code {
    let mut counts: BTreeMap<Color, usize> = BTreeMap::new();
    opening.colors().for_each(|color| *counts.entry(color).or_default() += 1);
    let mut counts: Vec<usize> = counts.into_values().collect();
    counts.sort_unstable_by(|left, right| right.cmp(left));
    let pegs: Vec<u8> = (0..).zip(counts).flat_map(|(color, count)| vec![color; count]).collect();
    Code::from_indices(&pegs).unwrap_or(*opening)
}
