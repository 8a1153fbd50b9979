//! Rules that a riddle states beside its clues, such as "All digits differ".

use crate::token::{Shape, tokens};
use crate::vocabulary::{Term, is_among, terms};

/// Words that a rule may hold and that change nothing.
const NEUTRAL: &str = "the a my its it this in of is are be been will must has have do does there contain consist made \
    use used appear occur allowed all each every any only than other from to between through inclusive with \
    note hint rule remember also code secret combination lock password pin answer solution long can may";
const NOUNS: &str = "digit number colour color peg";
/// The words that carry a rule's meaning, each with the one that stands for it below.
const KEY_WORDS: &[(&str, &str)] = &[
    ("no", "no not none never cannot without"),
    ("repeat", "repeat repeated repeating repetition duplicate duplicated twice"),
    ("differ", "differ different distinct unique"),
    ("same", "same alike equal identical"),
    ("first", "first leading start begin"),
    ("0", "0 zero zeroes"),
    ("once", "once"),
    ("more", "more"),
];
const ALL_DIFFER: [&str; 6] =
    ["differ", "no repeat", "repeat no", "once", "no more once", "no 2 same"];
const NO_LEADING_ZERO: [&str; 3] = ["no first 0", "first no 0", "no 0 first"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatedRules {
    pub all_differ: bool,
    pub no_leading_zero: bool,
    pub no_zero: bool,
    /// The lowest and the highest symbol.
    pub range: Option<(u8, u8)>,
    /// A length that the rule names.
    pub pegs: Option<usize>,
    pub names_digits: bool,
}

impl StatedRules {
    /// The rules that `text` states, if every word of it is accounted for.
    pub fn read(text: &str) -> Option<Self> {
        let text = text
            .to_lowercase()
            .replace("can't", "cannot")
            .replace("n't", " not")
            .replace("at most once", "once");
        let is_hedged =
            ["not all", "not every", "not each"].iter().any(|hedge| text.contains(hedge));
        let text = if text.contains("between") { text.replacen(" and ", " to ", 1) } else { text };
        let names_digits = terms(&text).contains(&Ok(Term::Digit));
        let mut rules = Self { names_digits, ..Self::default() };
        let text = text
            .replace(" and ", ",")
            .replace(" with no ", ", no ")
            .replace(" without ", ", no ")
            .replace(" from ", ", digits ");
        text.split([',', ';', '(']).try_for_each(|part| rules.add(part))?;
        (!is_hedged && Self { pegs: None, names_digits: false, ..rules } != Self::default())
            .then_some(rules)
    }

    fn add(&mut self, part: &str) -> Option<()> {
        let words = Vec::from_iter(
            tokens(part)
                .into_iter()
                .filter(|token| matches!(token.shape, Shape::Digits | Shape::Letters))
                .map(|token| token.text),
        );
        let number = |word: &str| match terms(word)[..] {
            [Ok(Term::Figure(number) | Term::Number(number))] => Some(number),
            _ => None,
        };
        let mut key = Vec::new();
        for (at, &word) in words.iter().enumerate() {
            let known = KEY_WORDS.iter().find(|(_, list)| is_among(list, word));
            let noun = words[at + 1..].iter().take(2).find(|word| is_among(NOUNS, word));
            match (known, number(word)) {
                (Some((meaning, _)), _) => key.push((*meaning).to_owned()),
                (_, Some(count))
                    if key.is_empty()
                        && noun.is_some_and(|noun| is_among("colour color", noun))
                        && words.len() <= at + 2 =>
                {
                    self.range = Some((1, count))
                }
                (_, Some(count))
                    if key.is_empty()
                        && noun.is_some()
                        && words.get(at + 1).is_some_and(|next| number(next).is_none()) =>
                {
                    self.pegs = Some(count.into())
                }
                (_, Some(number)) => key.push(number.to_string()),
                _ if is_among(NEUTRAL, word) || is_among(NOUNS, word) => {}
                _ => return None,
            }
        }
        let has = |list: &str| words.iter().any(|word| is_among(list, word));
        match (&*key.join(" "), &key[..]) {
            ("", _) => {}
            ("differ", _) if has("can may") => return None,
            (key, _) if ALL_DIFFER.contains(&key) => self.all_differ = true,
            (key, _) if NO_LEADING_ZERO.contains(&key) => self.no_leading_zero = true,
            ("no 0" | "0 no", _) => self.no_zero = true,
            (_, [lowest, highest]) if has(NOUNS) && (has("to through") || part.contains('-')) => {
                self.range = Some((
                    lowest.parse().ok().filter(|&lowest| lowest <= 1)?,
                    highest.parse().ok().filter(|highest| (2..=9).contains(highest))?,
                ));
            }
            _ => return None,
        }
        Some(())
    }

    /// Whether they speak of a whole code of this many pegs.
    pub fn is_about(&self, pegs: usize) -> bool {
        self.pegs.is_none_or(|own| own == pegs)
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            all_differ: self.all_differ || other.all_differ,
            no_leading_zero: self.no_leading_zero || other.no_leading_zero,
            no_zero: self.no_zero || other.no_zero,
            range: other.range.or(self.range),
            pegs: None,
            names_digits: self.names_digits || other.names_digits,
        }
    }
}
