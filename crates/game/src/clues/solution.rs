//! What follows from some clues.

use keypeg_rules::{Clue, Code, Feedback, Rules, Scoring};
use keypeg_solver::{Count, Fits, SolveError};

use super::diagnosis::Diagnosis;
use super::recommendation::{Recommendation, could_win};
use super::without::{allows, barring};
use crate::engine::Engine;
use crate::play::Marks;
use crate::reasoning::{Explanation, Reasoner};

/// The codes that fit some clues, and what to do next.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The rules.
    pub rules: Rules,
    /// The clues.
    pub clues: Vec<Clue>,
    /// The colours that the secret is known not to have in each hole.
    pub without: Marks,
    /// The codes that fit.
    pub fits: Fits,
    /// The next guess, unless there is nothing to find.
    pub advice: Option<Recommendation>,
    /// What may be wrong, if nothing fits.
    pub diagnosis: Option<Diagnosis>,
}

impl Solution {
    /// Works it out, for a secret that has none of the colours in `without`. It fails only if it is stopped.
    pub fn new(
        rules: &Rules,
        clues: &[Clue],
        without: &Marks,
        engine: &Engine,
    ) -> Result<Self, SolveError> {
        let fits = barring(engine.evidence(rules, clues), rules, without).fits()?;
        let advice = Recommendation::new(rules, &fits, |guess| {
            could_win(rules, clues, &[], guess) && allows(without, guess)
        })?;
        let diagnosis = (fits.count() == Count::Exact(0))
            .then(|| Diagnosis::new(rules, clues, without, engine));
        let (rules, clues) = (rules.clone(), clues.to_vec());
        Ok(Self {
            rules,
            clues,
            without: *without,
            fits,
            advice,
            diagnosis: diagnosis.transpose()?,
        })
    }

    /// The deductions, step by step, as far as they go.
    pub fn explain(&self) -> Explanation {
        let given = self.without.claims(&self.rules);
        Reasoner::new(&self.rules, &self.clues, &given, Reasoner::MUCH_WORK)
            .explain(self.fits.codes())
    }

    /// The guess of the last row that is all black.
    pub fn winning_guess(&self) -> Option<&Code> {
        self.clues.iter().rfind(|clue| clue.wins()).map(Clue::guess)
    }

    /// The rows to which `secret` gives other key pegs, each as it should be.
    pub fn misjudged(&self, secret: &Code) -> Vec<(usize, Clue)> {
        let wrong = self.clues.iter().enumerate().filter(|(_, clue)| !clue.fits(secret));
        wrong
            .map(|(index, clue)| {
                (index, Clue::new(*clue.guess(), self.rules.score(secret, clue.guess())))
            })
            .collect()
    }
}

/// Under [`Scoring::Total`], a figure that counts every peg means another order of them. It is
/// taken for the win where it is the last clue and no other order can fit.
pub fn settle_win(rules: &Rules, clues: &mut [Clue]) {
    let is_full = |clue: &&Clue| clue.told() == Feedback::shared(rules.pegs() as u8);
    if let Some(last) = clues.last().filter(is_full).copied()
        && !rules.secrets().any(|code| clues.iter().rev().all(|clue| clue.fits(&code)))
        && could_win(rules, &clues[..clues.len() - 1], &[], last.guess())
    {
        clues[clues.len() - 1] = Clue::new(*last.guess(), Scoring::Total.win(rules.pegs()));
    }
}
