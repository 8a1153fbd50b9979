//! What a guess overlooked, and which ways of reasoning a player overlooks most.

use keypeg_rules::{Clue, Code, Rules};

use crate::play::View;
use crate::reasoning::{Claim, Found, Reasoner, Way};

/// Only what this many steps show counts as overlooked.
const MAX_STEPS: usize = 3;
/// Of a longer game, only the first rows are looked at.
const MAX_ROWS: usize = 12;

/// Something that was proven, and that a guess went against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub claim: Claim,
    /// The rows that prove it, from 0.
    pub rows: Vec<usize>,
}

fn plain_facts(reasoner: &Reasoner) -> impl Iterator<Item = Found> {
    reasoner.found().filter(|found| found.steps <= MAX_STEPS)
}

impl Slip {
    /// The plainest fact of the `earlier` rows that `guess` goes against.
    pub(super) fn find(rules: &Rules, earlier: &[Clue], guess: &Code) -> Option<Self> {
        let reasoner = (earlier.len() < MAX_ROWS)
            .then(|| Reasoner::new(rules, earlier, &[], Reasoner::LITTLE_WORK))?;
        let claim = plain_facts(&reasoner)
            .filter(|found| !found.claim.holds_for(guess))
            .min_by_key(|found| found.weight)?
            .claim;
        let chain = reasoner.chain(&[claim]);
        let rows = (0..earlier.len())
            .filter(|row| chain.iter().any(|step| step.argument.rows().contains(row)));
        Some(Self { claim, rows: rows.collect() })
    }
}

/// For each way, how many guesses had a fact of that way to heed, and how many went against one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Misses([(usize, usize); Way::ALL.len()]);

impl Misses {
    /// Adds a game's guesses. The best guess sometimes goes against a fact on purpose, so a game
    /// that `was_faultless` misses nothing.
    pub fn add(&mut self, view: &View, was_faultless: bool) {
        let clues = view.rows.to_vec();
        for row in view.mode.given_rows().max(1)..clues.len().min(MAX_ROWS) {
            let reasoner =
                Reasoner::new(view.rules, &clues[..row], &[], Reasoner::LITTLE_WORK / 10);
            let facts = Vec::from_iter(plain_facts(&reasoner));
            for (way, (chances, misses)) in Way::ALL.into_iter().zip(&mut self.0) {
                let mut own = facts.iter().filter(|found| found.way == way).peekable();
                *chances += usize::from(own.peek().is_some());
                *misses += usize::from(
                    !was_faultless && own.any(|found| !found.claim.holds_for(clues[row].guess())),
                );
            }
        }
    }

    /// The misses of `way`, and its chances.
    pub fn of(&self, way: Way) -> (usize, usize) {
        let (chances, misses) = self.0[way as usize];
        (misses, chances)
    }

    /// The way that was missed most often, if any was.
    pub fn worst(&self) -> Option<Way> {
        Way::ALL
            .into_iter()
            .rev()
            .filter(|&way| self.of(way).0 > 0)
            .max_by_key(|&way| self.of(way).0)
    }
}
