//! The opening book: the first two guesses of perfect play on 5 pegs of 8 colours.
//!
//! Their proof takes hours, so they are kept. `proofs/super.json.gz` is the whole strategy, and a
//! test holds this table against it.

use itertools::Itertools;
use keypeg_rules::{Code, Feedback, Renaming, Repeats};

use super::Evidence;

const PEGS: usize = 5;
const COLORS: usize = 8;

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
        find_renaming(&after_played(&self.guess), &after_played(guess)).is_some()
    }
}

impl Evidence {
    pub(super) fn book_entry(&self) -> Option<BookEntry> {
        let (rules, constraints) = (&self.rules, &self.constraints);
        let is_super = constraints.shape.is_classic()
            && (rules.pegs(), rules.palette().len()) == (PEGS, COLORS)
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
                let renaming = find_renaming(&[opening], &played)?;
                let &(_, _, guess, total) = SECOND_GUESSES
                    .iter()
                    .find(|(black, white, ..)| Feedback::new(*black, *white) == clue.feedback())?;
                Some(BookEntry { guess: renaming.code(&code(guess))?, total, played })
            }
            _ => None,
        }
    }
}

fn code(digits: &str) -> Code {
    let colors = Vec::from_iter(digits.bytes().map(|digit| digit - b'1'));
    Code::from_indices(&colors).expect("the book holds codes")
}

/// A renaming that turns each of `codes` into its partner in `wanted`.
fn find_renaming(codes: &[Code], wanted: &[Code]) -> Option<Renaming> {
    (0..PEGS).permutations(PEGS).find_map(|holes| {
        let mut names = [None; COLORS];
        for (code, wanted) in codes.iter().zip(wanted) {
            for (&hole, name) in holes.iter().zip(wanted.colors()) {
                let color = usize::from(code.indices()[hole]);
                if *names[color].get_or_insert(name.index()) != name.index() {
                    return None;
                }
            }
        }
        // Colours that no code holds take the names that are left, in order.
        let mut free = (0..COLORS).filter(|&name| !names.contains(&Some(name)));
        let colors =
            names.iter().map(|name| name.or_else(|| free.next())).collect::<Option<_>>()?;
        Renaming::new(holes, colors)
    })
}
