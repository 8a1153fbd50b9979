//! The next guess to play, with the figures that speak for it.

use std::collections::BTreeMap;

use keypeg_rules::{Clue, Code, Color, Rules};
use keypeg_solver::{Basis, Fits, SolveError};

/// A guess to play next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recommendation {
    pub guess: Code,
    pub basis: Basis,
    pub can_win: bool,
    pub codes: u128,
    /// The guesses that a win takes on average from here, if that was worked out.
    pub average: Option<f64>,
    /// The most codes that can be left after it, of those `tried`.
    pub largest_part: usize,
    /// The codes that it was scored against.
    pub tried: usize,
    /// Whether those were only a sample of the codes that fit.
    pub is_sampled: bool,
}

impl Recommendation {
    /// The best guess among `fits`, unless no code was found. `can_win` judges a guess.
    pub(crate) fn new(
        rules: &Rules,
        fits: &Fits,
        can_win: impl Fn(&Code) -> bool,
    ) -> Result<Option<Self>, SolveError> {
        let advice = match fits.advice() {
            Err(SolveError::NothingFits) => return Ok(None),
            advice => advice?,
        };
        let (guess, codes) = (*advice.guess(), fits.count().number());
        let mut parts: BTreeMap<_, usize> = BTreeMap::new();
        fits.codes()
            .iter()
            .for_each(|code| *parts.entry(rules.score(code, &guess)).or_default() += 1);
        Ok(Some(Self {
            guess,
            basis: advice.basis(),
            can_win: can_win(&guess),
            codes,
            average: advice.total().map(|total| total as f64 / codes as f64),
            largest_part: parts.into_values().max().unwrap_or(0),
            tried: fits.codes().len(),
            is_sampled: !fits.is_listed(),
        }))
    }
}

/// Whether `guess` could be the secret, given `clues` and the colours `shown`.
pub(crate) fn could_win(rules: &Rules, clues: &[Clue], shown: &[Color], guess: &Code) -> bool {
    rules.check_secret(guess).is_ok()
        && guess.fits(clues)
        && shown.iter().all(|&color| guess.colors().any(|peg| peg == color))
}
