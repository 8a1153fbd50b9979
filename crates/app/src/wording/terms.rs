//! What a game calls its pieces. Sentences are written for pegs and colours, and are then put in
//! the terms of a word game, or of Bulls and Cows.

use keypeg_rules::{Repeats, Rows, Rules, Scoring};

use crate::text::{Part, Text};

/// Each usual term and what stands for it. A plural in -s follows, and the first that matches is taken.
type Terms = &'static [(&'static str, &'static str)];

const OF_WORDS: Terms = &[
    ("broke the code", "found the word"),
    ("breaks this code", "finds this word"),
    ("key peg", "key peg"),
    ("colour", "letter"),
    ("peg", "letter"),
    ("code", "word"),
];
const OF_BULLS: Terms = &[
    ("no key pegs", "no bulls or cows"),
    ("key peg", "hit"),
    ("black", "bull"),
    ("white", "cow"),
    ("colour", "digit"),
    ("peg", "digit"),
];

/// Whether these are the rules of Bulls and Cows, with any number of digits.
pub(crate) fn is_bulls_and_cows(rules: &Rules) -> bool {
    (rules.scoring(), rules.repeats(), rules.rows())
        == (Scoring::Classic, Repeats::No, Rows::Unlimited)
        && rules.symbols().iter().eq("0 1 2 3 4 5 6 7 8 9".split(' '))
}

/// `sentence` in the terms of `rules`. It must hold no code, unless in quotes.
pub fn in_terms(rules: &Rules, sentence: &str) -> String {
    let terms = match rules.words() {
        Some(_) => OF_WORDS,
        None if is_bulls_and_cows(rules) => OF_BULLS,
        None => return sentence.to_owned(),
    };
    let (mut said, mut rest) = (String::new(), sentence);
    while let Some(next) = rest.chars().next() {
        let starts_here = |(usual, _): &&(&str, &str)| {
            rest.split_at_checked(usual.len()).is_some_and(|(start, after)| {
                let after = after.strip_prefix('s').unwrap_or(after);
                start.eq_ignore_ascii_case(usual) && !after.starts_with(char::is_alphanumeric)
            })
        };
        let is_inside = said.ends_with(|c: char| c.is_alphanumeric() || "'\"".contains(c));
        match terms.iter().filter(|_| !is_inside).find(starts_here) {
            Some((usual, own)) => {
                let (first, others) = own.split_at(1);
                said += &if next.is_uppercase() { first.to_uppercase() } else { first.to_owned() };
                said += others;
                rest = &rest[usual.len()..];
            }
            None => {
                said.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
    }
    said
}

impl Text {
    /// With the pieces called as the game of `rules` calls them.
    pub fn in_terms(self, rules: &Rules) -> Self {
        let said = |part: &Part| match part.pegs.is_empty() {
            true => Part { words: in_terms(rules, &part.words), ..part.clone() },
            false => part.clone(),
        };
        self.parts().iter().map(said).map(Self::from).collect()
    }
}
