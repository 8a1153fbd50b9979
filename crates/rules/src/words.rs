//! Codes from a list.

use std::fmt;
use std::sync::Arc;

use crate::word_list::List;
use crate::{Code, Symbols, WordsError, english};

/// The words of a game, all of one length: those that may be the secret, and more that may be guessed.
///
/// ```
/// use keypeg_rules::{Rules, Words};
///
/// let words = Words::new(["CAKE", "lake", "Make"], ["milk"])?;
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
    /// English words of which any may be the secret.
    AnyEnglish(Arc<List>),
    Own(Arc<List>),
}

impl Words {
    /// keypeg's own English words, which have 4 or 5 letters. The secrets among them never change.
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

    /// The number of letters in each word.
    pub fn length(&self) -> usize {
        match &self.0 {
            Source::English(length) => *length,
            Source::AnyEnglish(list) | Source::Own(list) => list.secrets[0].pegs(),
        }
    }

    /// Whether they are keypeg's own [`english`](Self::english) words.
    pub fn is_english(&self) -> bool {
        !matches!(self.0, Source::Own(_))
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

    /// These English words, where any of `known` may be the secret.
    pub(crate) fn among(&self, known: Arc<[Code]>) -> Self {
        let list = List { secrets: known.clone(), guesses: known, letters: self.letters() };
        Self(Source::AnyEnglish(Arc::new(list)))
    }

    pub(crate) fn has_weights(&self) -> bool {
        matches!(self.0, Source::AnyEnglish(_))
    }

    pub(crate) fn letters(&self) -> Symbols {
        match &self.0 {
            Source::English(_) => Symbols::letters('a'..='z'),
            Source::AnyEnglish(list) | Source::Own(list) => list.letters.clone(),
        }
    }

    pub(crate) fn list(&self) -> &List {
        match &self.0 {
            Source::English(length) => english::list(*length),
            Source::AnyEnglish(list) | Source::Own(list) => list,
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
