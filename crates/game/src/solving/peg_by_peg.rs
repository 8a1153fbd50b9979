//! Why a guess got its key pegs, peg by peg.

use keypeg_rules::{Code, Color};

/// What one peg of a guess earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earned {
    /// It is in its place.
    Black,
    /// The secret has its colour in this other hole, from 0.
    White(usize),
    /// The secret has this many of its colour, and other pegs match them all.
    Nothing(usize),
}

/// Each peg of `guess` with what it earned. Blacks are matched first, and then whites from the left.
pub fn peg_by_peg(secret: &Code, guess: &Code) -> Vec<(Color, Earned)> {
    let hidden = Vec::from_iter(secret.colors());
    let mut is_matched = Vec::from_iter(secret.colors().zip(guess.colors()).map(|(a, b)| a == b));
    let earned = |(hole, color)| {
        let unmatched = |other: &usize| hidden[*other] == color && !is_matched[*other];
        if hidden.get(hole) == Some(&color) {
            (color, Earned::Black)
        } else if let Some(other) = (0..hidden.len()).find(unmatched) {
            is_matched[other] = true;
            (color, Earned::White(other))
        } else {
            (color, Earned::Nothing(hidden.iter().filter(|&&peg| peg == color).count()))
        }
    };
    guess.colors().enumerate().map(earned).collect()
}
