//! What a game calls its pieces.

use crate::grammar::count;

/// The words for a game's pieces. A sentence has a gap for each, such as `{peg}` or `{Code}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    /// Pegs of some colours.
    Pegs,
    /// A word game's.
    Words,
    /// Those of Bulls and Cows.
    BullsAndCows,
}

/// Each term as a game of pegs has it, a word game, and Bulls and Cows.
const TERMS: [[&str; 3]; 9] = [
    ["peg", "letter", "digit"],
    ["colour", "letter", "digit"],
    ["code", "word", "code"],
    ["key peg", "key peg", "hit"],
    ["no key pegs", "no key pegs", "no bulls or cows"],
    ["black", "black", "bull"],
    ["white", "white", "cow"],
    ["broke", "found", "broke"],
    ["breaks", "finds", "breaks"],
];

impl Terms {
    /// `template` with a term in each gap that names one. Other braces are left as they are.
    pub fn fill(self, template: &str) -> String {
        let mut pieces = template.split('{');
        let mut sentence = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(gap, rest)| Some((self.term(gap)?, rest))) {
                Some((term, rest)) => sentence.extend([&term, rest]),
                None => sentence.extend(["{", piece]),
            }
        }
        sentence
    }

    /// Such as `3 letters`, for the template `{peg}`.
    pub fn count(self, number: usize, template: &str) -> String {
        count(number, &self.fill(template))
    }

    fn term(self, gap: &str) -> Option<String> {
        let term = TERMS.iter().find(|term| term[0].eq_ignore_ascii_case(gap))?[self as usize];
        let is_capital = gap.starts_with(char::is_uppercase);
        Some(if is_capital { term[..1].to_uppercase() + &term[1..] } else { term.to_owned() })
    }
}
