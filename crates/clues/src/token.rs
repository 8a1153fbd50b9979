//! Text as runs of digits, runs of letters, spaces and single marks.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;
use keypeg_rules::Rules;
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Digits,
    Letters,
    Space,
    /// Any other character, such as a comma or an emoji.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub shape: Shape,
    pub text: &'a str,
    /// Where it starts in the text, in bytes.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut start = 0;
    while start < text.len() {
        // Finding where a character ends is slow, and plain text has no need of it.
        let is_plain = text.as_bytes()[start..text.len().min(start + 2)].is_ascii();
        let character = if is_plain {
            &text[start..=start]
        } else {
            text[start..].graphemes(true).next().unwrap_or_default()
        };
        let shape = match character.chars().next() {
            _ if character.bytes().all(|byte| byte.is_ascii_digit()) => Shape::Digits,
            Some(first) if first.is_alphabetic() => Shape::Letters,
            _ if character.trim().is_empty() => Shape::Space,
            _ => Shape::Mark,
        };
        match tokens.last_mut() {
            Some(run) if run.shape == shape && shape != Shape::Mark => {
                run.text = &text[run.start..start + character.len()]
            }
            _ => tokens.push(Token { shape, text: character, start }),
        }
        start += character.len();
    }
    tokens
}

/// The runs of letters and digits in `text`.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` is written as the first of a sentence is.
pub fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase)
}

/// Whether `character` is part of a colour's symbol, and so is no punctuation.
pub fn is_symbol(character: char, rules: &Rules) -> bool {
    rules.symbols().iter().any(|symbol| symbol.contains(character))
}

/// `text` with each accent joined to its letter.
pub fn composed(text: &str) -> Cow<'_, str> {
    ComposingNormalizerBorrowed::new_nfc().normalize(text)
}

/// `text` with typographic marks made plain, unless they are symbols of `rules`.
pub fn plain(text: &str, rules: &Rules) -> String {
    let plain = |character: char| match character {
        _ if character.is_ascii_graphic() || is_symbol(character, rules) => Some(character),
        '‐'..='―' | '−' => Some('-'),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '‘' | '’' => Some('\''),
        '→' | '⇒' | '➡' | '➔' | '⟶' | '👉' => Some('>'),
        '、' => Some(','),
        '。' | '…' => Some('.'),
        // The full-width forms of East Asian keyboards.
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0),
        // Invisible marks, and those that draw a digit or a sign as an emoji.
        '\u{feff}' | '\u{200b}' | '\u{1a}' | '\u{fe0f}' | '\u{20e3}' => None,
        _ if character.is_whitespace() && !"\t\n".contains(character) => Some(' '),
        _ => Some(character),
    };
    match rules.symbols().is_standard() || rules.words().is_some() {
        true => composed(text).chars().filter_map(plain).collect(),
        // Symbols of one's own stay as they were given.
        false => text.chars().filter_map(plain).collect(),
    }
}
