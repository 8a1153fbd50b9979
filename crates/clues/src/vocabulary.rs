//! The words that the reader knows. To teach keypeg another, add it to `data/vocabulary.txt`.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;

use crate::token::{Shape, tokens, words};

/// What a word does in a sentence about key pegs, or in a column's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Term {
    /// A count in figures.
    Figure(u8),
    /// A count in words.
    Number(u8),
    All,
    Both,
    Neither,
    /// One peg, or a count of them, apart from those spoken of before.
    Another,
    Rest,
    It,
    They,
    Of,
    /// The letter A, which is also an article.
    A,
    /// The letter B, which is an exact hit in some games and a misplaced one in others.
    B,
    /// The letter S. As beside A, B is then a misplaced hit.
    S,
    Black,
    White,
    /// No key peg.
    Empty,
    Win,
    Right,
    Wrong,
    /// These two mean right and wrong, but only of a place.
    Same,
    Different,
    Place,
    InPlace,
    Misplaced,
    Present,
    Absent,
    /// The secret, as in "in the code".
    Code,
    Not,
    /// What a lock has, which shows that the digits 0 to 9 are in play.
    Digit,
    Peg,
    Color,
    /// A word or a mark that ends a part of the sentence.
    And,
    But,
    /// A word that adds nothing.
    Filler,
}

const LONGEST_PHRASE: usize = 4;
/// These end a part of a sentence, and the others only join its words.
const STOPS: &str = ",;.!?()[]{}|/&";
const JOINS: &str = ":=->\"'*_`×";

static LISTS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let (mut lists, mut name) = (HashMap::<_, Vec<_>>::new(), "");
    for line in include_str!("../data/vocabulary.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let (own, words) = line.split_once(": ").unwrap_or((name, line));
        let words = words.split(',').map(str::trim).filter(|word| !word.is_empty());
        lists.entry(own).or_default().extend(words);
        name = own;
    }
    lists
});

static TERMS: LazyLock<HashMap<&str, Term>> = LazyLock::new(|| {
    let mut terms = HashMap::new();
    for (&name, words) in &*LISTS {
        let term = name.parse().map(Term::Number).ok().or(serde_json::from_value(name.into()).ok());
        terms.extend(words.iter().filter_map(|&word| Some((word, term?))));
    }
    terms
});

static PHRASE_STARTS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| TERMS.keys().filter_map(|words| Some(words.split_once(' ')?.0)).collect());

/// A regular expression in any case, which is compiled once. `<name>` is any word of that list.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::vocabulary::compile($source));
        &*PATTERN
    }};
}
pub(crate) use pattern;

pub fn compile(source: &str) -> Regex {
    let mut source = format!("(?i){source}");
    for (name, words) in &*LISTS {
        let any = words.join("|").replace(' ', r"[\s>]+");
        source = source.replace(&format!("<{name}>"), &format!(r"\b(?:{any})s?\b"));
    }
    Regex::new(&source).expect("the pattern is sound")
}

pub fn list(name: &str) -> &'static [&'static str] {
    &LISTS[name]
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word)
}

/// Whether `word`, in any case and number, is in the list with this `name`.
pub fn is_in(name: &str, word: &str) -> bool {
    lists_with(word).contains(&name)
}

/// The names of the lists that have `word`.
pub fn lists_with(word: &str) -> &'static [&'static str] {
    static BY_WORD: LazyLock<HashMap<String, Vec<&str>>> = LazyLock::new(|| {
        let mut by_word = HashMap::<_, Vec<_>>::new();
        for (&name, words) in &*LISTS {
            let plurals = words.iter().filter(|word| word.len() > 2).map(|word| format!("{word}s"));
            for word in words.iter().map(|&word| word.to_owned()).chain(plurals) {
                by_word.entry(word).or_default().push(name);
            }
        }
        by_word
    });
    BY_WORD.get(&word.to_lowercase()).map_or(&[], Vec::as_slice)
}

/// Whether any word of `text` is in the list with this `name`.
pub fn has(name: &str, text: &str) -> bool {
    words(text).any(|word| is_in(name, word))
}

/// Whether `text` is a title or a boast, whose figures are no guess and no key pegs.
pub fn is_title(text: &str) -> bool {
    has("title", text) || pattern!(r"%|\d (?:in|out of) 1,?00").is_match(text)
}

/// A count of key pegs, in figures and without a leading zero.
pub fn amount(text: &str) -> Option<u8> {
    let is_plain =
        text.bytes().all(|byte| byte.is_ascii_digit()) && (text == "0" || !text.starts_with('0'));
    text.parse().ok().filter(|&count| is_plain && count < 100)
}

/// The terms of `text`, with each word or mark that is not known as it was written.
pub fn terms(text: &str) -> Vec<Result<Term, String>> {
    let text = text
        .replace("n't", " not")
        .replace("N'T", " NOT")
        .replace("t's ", "t is ")
        .replace("'re ", " are ");
    // A plus adds two counts, but straight after a figure it means "or more".
    let mut tokens = tokens(&text);
    tokens.dedup_by(|plus, before| plus.text == "+" && before.shape != Shape::Digits);
    tokens.retain(|token| token.shape != Shape::Space && !JOINS.contains(token.text));
    let words = Vec::from_iter(tokens.iter().map(|token| token.text.to_lowercase()));
    let (mut terms, mut at) = (Vec::new(), 0);
    while let Some(word) = words.get(at) {
        let longest = if PHRASE_STARTS.contains(word.as_str()) { LONGEST_PHRASE } else { 1 };
        let phrase = (1..=longest).rev().find_map(|length| {
            let phrase = words.get(at..at + length)?.join(" ");
            Some((*TERMS.get(&*phrase).or_else(|| TERMS.get(singular(&phrase)))?, length))
        });
        let other = || amount(word).map(Term::Figure).or(STOPS.contains(word).then_some(Term::And));
        terms.push(
            phrase.map(|(term, _)| term).or_else(other).ok_or_else(|| tokens[at].text.to_owned()),
        );
        at += phrase.map_or(1, |(_, length)| length);
    }
    terms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_entry_is_listed_once_and_can_be_reached() {
        for (words, term) in &*TERMS {
            assert_eq!(terms(words), [Ok(*term)], "{words}");
            let lists = LISTS.iter().filter(|(name, _)| name.starts_with(char::is_uppercase));
            assert!(lists.filter(|(_, list)| list.contains(words)).count() <= 1, "{words}");
        }
    }
}
