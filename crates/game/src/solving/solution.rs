//! What follows from some clues.

use std::cmp::Reverse;

use keypeg_clues::{Without, played_elsewhere};
use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::{Conflict, Count, Fits, Repair, SolveError};

use super::diagnosis::Diagnosis;
use super::recommendation::{Recommendation, could_win};
use crate::engine::Engine;
use crate::play::Marks;
use crate::reasoning::Explanation;

/// The codes that fit some clues, and what to do next.
#[derive(Clone, Debug)]
pub struct Solution {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    /// The colours that the secret is known not to have in each hole.
    pub without: Without,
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
        without: &Without,
        engine: &Engine,
    ) -> Result<Self, SolveError> {
        let rules = &played_elsewhere(rules, clues);
        let fits = engine.evidence_without(rules, clues, without).fits()?;
        let advice = Recommendation::new(rules, &fits, |guess| {
            could_win(rules, clues, &[], guess) && without.allows(guess)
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

    /// How many of the words that fit are common, if the secret is an English word.
    pub fn common(&self) -> Option<usize> {
        let common = self.fits.codes().iter().filter(|word| !self.rules.is_rare(word));
        self.rules.has_weights().then(|| common.count())
    }

    /// Some of the codes that fit, in order: the likeliest words first, and else the lowest.
    pub fn in_order(&self, codes: &[Code]) -> Vec<Code> {
        let mut codes = codes.to_vec();
        codes.sort_by_cached_key(|code| (Reverse(self.rules.weight(code)), *code));
        codes
    }

    /// The deductions, step by step, as far as they go.
    pub fn explain(&self) -> Explanation {
        let given = Marks::crossing_out(self.without).claims(&self.rules);
        Explanation::new(&self.rules, &self.clues, &given, self.fits.codes())
    }

    /// If nothing fits, the changes to one row that would help, the likeliest first.
    pub fn repairs(&self) -> &[Repair] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| diagnosis.repairs.list())
    }

    /// If nothing fits, the fewest rows that conflict, where that says more than the repairs do.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.diagnosis.as_ref()?.conflict.as_ref()
    }

    /// The guess of the last row that is all black.
    pub fn winning_guess(&self) -> Option<&Code> {
        self.clues.iter().rfind(|clue| clue.wins()).map(Clue::guess)
    }

    /// The rows to which `secret` gives other key pegs, each as it should be.
    pub fn misjudged(&self, secret: &Code) -> Vec<(usize, Clue)> {
        let right = |index: usize| (index, self.rules.clue(secret, *self.clues[index].guess()));
        secret.contradicts(&self.clues).map(right).collect()
    }
}
