//! What a secret must satisfy, and what then follows for its holes.

use keypeg_rules::{Clue, Code, MAX_PEGS, Rules};

use crate::kernel::Shape;

/// A set of colours or letters, a bit for each.
pub(crate) type Colors = u64;

#[derive(Clone, Debug)]
pub(crate) struct Constraints {
    pub shape: Shape,
    /// Whether the secret may repeat a colour.
    pub repeats: bool,
    pub clues: Vec<Clue>,
    /// Colours that the secret is known to hold.
    pub held: Colors,
    /// For each hole, the colours that it is known not to hold.
    pub barred: [Colors; MAX_PEGS],
}

pub(crate) fn colors_of(code: &Code) -> Colors {
    code.indices().iter().fold(0, |colors, color| colors | 1 << color)
}

impl Constraints {
    pub fn new(rules: &Rules, clues: Vec<Clue>) -> Self {
        let repeats = rules.repeats().in_secret();
        Self { shape: Shape::of(rules), repeats, clues, held: 0, barred: [0; MAX_PEGS] }
    }

    pub fn with_clues(&self, clues: impl IntoIterator<Item = Clue>) -> Self {
        Self { clues: clues.into_iter().collect(), ..*self }
    }

    /// Whether the clues are all that is known.
    pub fn are_clues_alone(&self) -> bool {
        self.held == 0 && self.barred == [0; MAX_PEGS]
    }

    pub fn allows(&self, hole: usize, color: usize) -> bool {
        self.barred[hole] >> color & 1 == 0
    }

    /// Whether `code`, which is a legal secret, satisfies them.
    pub fn are_met_by(&self, code: &Code) -> bool {
        code.fits(&self.clues)
            && self.held & !colors_of(code) == 0
            && code.indices().iter().zip(0..).all(|(&color, hole)| self.allows(hole, color.into()))
    }

    /// The same constraints with each clue once, the most varied guesses first, and with the pegs
    /// of clues without blacks barred.
    pub fn tightened(&self) -> Self {
        let mut constraints = self.clone();
        constraints.clues.sort_by_key(|clue| (colors_of(clue.guess()).count_zeros(), *clue));
        constraints.clues.dedup();
        for clue in constraints.clues.iter().filter(|clue| clue.feedback().in_place() == Some(0)) {
            for (barred, color) in constraints.barred.iter_mut().zip(clue.guess().indices()) {
                *barred |=
                    if clue.white() == Some(0) { colors_of(clue.guess()) } else { 1 << color };
            }
        }
        constraints
    }
}
