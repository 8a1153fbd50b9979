//! Checking a list of words, and turning it into codes.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::printable::quoted;
use crate::{Code, Color, MAX_LETTERS, MAX_PEGS, Symbols};

/// The most different words in a game, guesses included.
pub const MAX_WORDS: usize = 50_000;

/// Both lists are in order, and every secret is among the guesses.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct List {
    pub secrets: Arc<[Code]>,
    pub guesses: Arc<[Code]>,
    pub letters: Symbols,
}

/// A list that cannot serve as the words of a game. The message names the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct WordsError(#[from] Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("The list holds no words. Put spaces, commas or line breaks between them.")]
    Empty,
    #[error("A game has at most {MAX_WORDS} words, guesses included. Use a shorter list.")]
    TooMany,
    #[error("{0} holds {1}, which is no letter or digit. Take that out of the list.")]
    Character(String, String),
    #[error(
        "In {0}, an accent is stored apart from its letter. Save the list with composed letters (Unicode's NFC)."
    )]
    LooseAccent(String),
    #[error("{0} is too long. A word has at most {MAX_PEGS} letters.")]
    TooLong(String),
    #[error(
        "{word} has {found} letter{}, and {like} has {usual}. Keep to words of one length.",
        if *.found == 1 { "" } else { "s" }
    )]
    Length { word: String, found: usize, like: String, usual: usize },
    #[error("The words use {0} different letters, and a game has at most {MAX_LETTERS}.")]
    Letters(usize),
}

impl List {
    pub fn new(
        secrets: impl IntoIterator<Item = impl AsRef<str>>,
        guesses: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, WordsError> {
        fn read(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Vec<Vec<char>>, Fault> {
            words.into_iter().map(|word| lower_case(word.as_ref())).collect()
        }
        let (secrets, guesses) = (read(secrets)?, read(guesses)?);
        check_lengths(&secrets, &guesses)?;
        let all = || secrets.iter().chain(&guesses);
        // Letters that no word uses are still on the keyboard, and may stand in a clue.
        let mut letters = BTreeSet::new();
        letters.extend(all().flatten().filter(|letter| !letter.is_ascii_lowercase()));
        if all().flatten().any(char::is_ascii_lowercase) {
            letters.extend('a'..='z');
        }
        let letters = Vec::from_iter(letters);
        if letters.len() > MAX_LETTERS {
            return Err(Fault::Letters(letters.len()).into());
        }
        let color = |letter: &char| Color(letters.partition_point(|other| other < letter) as u8);
        let in_order = |words: &mut dyn Iterator<Item = &Vec<char>>| {
            let mut codes =
                Vec::from_iter(words.filter_map(|word| Code::new(word.iter().map(color))));
            codes.sort_unstable();
            codes.dedup();
            Arc::<[Code]>::from(codes)
        };
        let (secrets, guesses) = (in_order(&mut secrets.iter()), in_order(&mut all()));
        if guesses.len() > MAX_WORDS {
            return Err(Fault::TooMany.into());
        }
        Ok(Self { secrets, guesses, letters: Symbols::letters(letters) })
    }
}

fn lower_case(word: &str) -> Result<Vec<char>, Fault> {
    let letters = word.chars().take(2 * MAX_PEGS).flat_map(char::to_lowercase);
    let letters = Vec::from_iter(letters);
    match letters.iter().find(|letter| !letter.is_alphanumeric()) {
        Some('\u{300}'..='\u{36f}') => Err(Fault::LooseAccent(quoted(word))),
        Some(other) => Err(Fault::Character(quoted(word), quoted(&other.to_string()))),
        None if letters.len() > MAX_PEGS => Err(Fault::TooLong(quoted(word))),
        None if letters.is_empty() => Err(Fault::Empty),
        None => Ok(letters),
    }
}

/// Names the first word that has not the commonest length of the `secrets`.
fn check_lengths(secrets: &[Vec<char>], guesses: &[Vec<char>]) -> Result<(), Fault> {
    let mut counts = [0; MAX_PEGS + 1];
    secrets.iter().for_each(|word| counts[word.len()] += 1);
    let like = secrets.iter().rev().max_by_key(|word| counts[word.len()]).ok_or(Fault::Empty)?;
    let name = |word: &[char]| quoted(&String::from_iter(word));
    secrets.iter().chain(guesses).find(|word| word.len() != like.len()).map_or(Ok(()), |word| {
        Err(Fault::Length {
            word: name(word),
            found: word.len(),
            like: name(like),
            usual: like.len(),
        })
    })
}
