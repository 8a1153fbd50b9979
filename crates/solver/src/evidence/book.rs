//! The opening book: the first two guesses of perfect play on 5 pegs of 8 colours.
//!
//! Their proof takes hours, so they are kept. `proofs/super.json.gz` is the whole strategy, and a
//! test holds this table against it.

use itertools::Itertools;
use keypeg_rules::{Code, Feedback, Repeats};

use super::Evidence;

const PEGS: usize = 5;
const COLORS: u8 = 8;

/// The opening, and the least total.
const OPENING: (&str, u64) = ("11234", 178_292);
/// For the opening's blacks and whites: the next guess, and the least total from there.
/// The search is quick after the other replies, which leave fewer than 200 codes.
const SECOND_GUESSES: &[(u8, u8, &str, u64)] = &[
    (0, 0, "55667", 3954),
    (0, 1, "25656", 23632),
    (0, 2, "25363", 33151),
    (0, 3, "25363", 13651),
    (0, 4, "25316", 1605),
    (1, 0, "15566", 10182),
    (1, 1, "15256", 25025),
    (1, 2, "15167", 15699),
    (1, 3, "12352", 2548),
    (2, 0, "55136", 6346),
    (2, 1, "22536", 6228),
    (2, 2, "15246", 1472),
    (3, 0, "15367", 1400),
];

/// The book's guess for a position.
pub(super) struct BookEntry {
    pub guess: Code,
    pub total: u64,
    /// The guesses that led to the position.
    played: Vec<Code>,
}

impl BookEntry {
    /// Whether `guess` is the book's, but for the names of colours and holes.
    pub fn is_like(&self, guess: &Code) -> bool {
        let after_played = |last: &Code| [&self.played[..], &[*last]].concat();
        Renaming::find(&after_played(&self.guess), &after_played(guess)).is_some()
    }
}

impl Evidence {
    pub(super) fn book_entry(&self) -> Option<BookEntry> {
        let (rules, constraints) = (&self.rules, &self.constraints);
        let is_super = constraints.shape.is_classic()
            && (rules.pegs(), rules.palette().len()) == (PEGS, COLORS.into())
            && rules.repeats() == Repeats::Yes
            && !rules.is_hard();
        if !is_super || !constraints.are_clues_alone() {
            return None;
        }
        let opening = code(OPENING.0);
        match constraints.clues[..] {
            [] => Some(BookEntry { guess: opening, total: OPENING.1, played: Vec::new() }),
            [clue] => {
                let played = vec![*clue.guess()];
                let renaming = Renaming::find(&[opening], &played)?;
                let &(_, _, guess, total) = SECOND_GUESSES
                    .iter()
                    .find(|(black, white, ..)| Feedback::new(*black, *white) == clue.feedback())?;
                Some(BookEntry { guess: renaming.code(&code(guess)), total, played })
            }
            _ => None,
        }
    }
}

fn code(digits: &str) -> Code {
    let colors = Vec::from_iter(digits.bytes().map(|digit| digit - b'1'));
    Code::from_indices(&colors).expect("the book holds codes")
}

/// Other names for the holes and the colours, under which the game is the same.
struct Renaming {
    /// Where each hole's peg comes from.
    holes: Vec<usize>,
    /// Each colour, with what it becomes.
    colors: Vec<(u8, u8)>,
}

impl Renaming {
    /// One that turns each of `codes` into its partner in `wanted`.
    fn find(codes: &[Code], wanted: &[Code]) -> Option<Self> {
        (0..PEGS).permutations(PEGS).find_map(|holes| {
            let mut colors = Vec::new();
            for (code, wanted) in codes.iter().zip(wanted) {
                let moved = holes.iter().map(|&hole| code.indices()[hole]);
                colors.extend(moved.zip(wanted.indices().iter().copied()));
            }
            let is_one_to_one =
                |(one, other): (&(u8, u8), &(u8, u8))| (one.0 == other.0) == (one.1 == other.1);
            if !colors.iter().tuple_combinations().all(is_one_to_one) {
                return None;
            }
            let unnamed = (0..COLORS).filter(|color| colors.iter().all(|(old, _)| old != color));
            let free = (0..COLORS).filter(|color| colors.iter().all(|(_, new)| new != color));
            let rest = Vec::from_iter(unnamed.zip(free));
            colors.extend(rest);
            Some(Self { holes, colors })
        })
    }

    fn code(&self, code: &Code) -> Code {
        let name = |color: u8| self.colors.iter().find(|(old, _)| *old == color);
        let pegs = self.holes.iter().filter_map(|&hole| name(code.indices()[hole]));
        Code::from_indices(&Vec::from_iter(pegs.map(|(_, new)| *new))).expect("it has five pegs")
    }
}
