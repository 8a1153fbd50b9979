//! Codes from a list.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use crate::printable::quoted;
use crate::{Code, Color, MAX_LETTERS, MAX_PEGS, Symbols, english};

/// The most different words in a game, guesses included.
pub const MAX_WORDS: usize = 50_000;

/// The words of a game, all of one length: those that may be the secret, and more that may be guessed.
///
/// ```
/// use keypeg_rules::{Rules, Words};
///
/// let words = Words::parse("CAKE, lake, Make", "milk")?;
/// let rules = Rules::builder().words(words).build()?;
/// assert_eq!((rules.pegs(), rules.secret_count(), rules.guess_count()), (4, 3, 4));
/// assert!(rules.parse_secret("milk").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Words(Source);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Source {
    /// Of so many letters. The list is read only once a word is asked for.
    English(usize),
    Own(Arc<List>),
}

/// Both are in order, and every secret is among the guesses.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct List {
    pub secrets: Arc<[Code]>,
    pub guesses: Arc<[Code]>,
    letters: Symbols,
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

impl Words {
    /// keypeg's own English words, which have 4 or 5 letters. These lists never change.
    pub fn english(letters: usize) -> Option<Self> {
        english::LENGTHS.contains(&letters).then_some(Self(Source::English(letters)))
    }

    /// The `secrets` and the further `guesses`, in any order and any case. Repeats count once.
    pub fn new(
        secrets: impl IntoIterator<Item = impl AsRef<str>>,
        guesses: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, WordsError> {
        Ok(Self(Source::Own(Arc::new(List::new(secrets, guesses)?))))
    }

    /// As [`new`](Self::new), from lists as people save them: words apart by white space, commas or
    /// semicolons, perhaps in quotes or brackets. A `#` starts a comment.
    pub fn parse(secrets: &str, guesses: &str) -> Result<Self, WordsError> {
        Self::new(words_in(secrets), words_in(guesses))
    }

    /// The letters in each word.
    pub fn length(&self) -> usize {
        match &self.0 {
            Source::English(length) => *length,
            Source::Own(list) => list.secrets[0].pegs(),
        }
    }

    /// Whether they are keypeg's own [`english`](Self::english) words.
    pub fn is_english(&self) -> bool {
        matches!(self.0, Source::English(_))
    }

    /// The words that may be the secret, in order.
    pub fn secrets(&self) -> impl Iterator<Item = String> {
        self.list().secrets.iter().map(|word| self.spell(word))
    }

    /// The other words that may be guessed, in order.
    pub fn further_guesses(&self) -> impl Iterator<Item = String> {
        let List { secrets, guesses, .. } = self.list();
        let further = guesses.iter().filter(|word| secrets.binary_search(word).is_err());
        further.map(|word| self.spell(word))
    }

    fn spell(&self, word: &Code) -> String {
        word.colors().filter_map(|letter| self.list().letters.get(letter)).collect()
    }

    pub(crate) fn letters(&self) -> Symbols {
        match &self.0 {
            Source::English(_) => Symbols::letters('a'..='z'),
            Source::Own(list) => list.letters.clone(),
        }
    }

    pub(crate) fn list(&self) -> &List {
        match &self.0 {
            Source::English(length) => english::list(*length),
            Source::Own(list) => list,
        }
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = f.debug_struct("Words");
        words.field("length", &self.length()).field("is_english", &self.is_english());
        words.finish_non_exhaustive()
    }
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let is_between = |c: char| c.is_whitespace() || ",;\"“”[]\u{feff}\u{200b}\u{1a}".contains(c);
    // A spreadsheet may name its separator on a line of its own.
    let lines = text.split(['\n', '\r']).filter(|line| !line.contains("sep="));
    lines
        .flat_map(move |line| line.split('#').take(1).flat_map(move |line| line.split(is_between)))
        .map(|word| {
            word.strip_prefix('\'').and_then(|word| word.strip_suffix('\'')).unwrap_or(word)
        })
        .filter(|word| !word.is_empty())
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
