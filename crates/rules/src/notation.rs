//! Codes as people write them.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::printable::quoted;
use crate::symbols::BLANK;
use crate::{Code, Color, MAX_PEGS, Rules};

/// No code is longer than this when written, however it is spaced.
const MAX_CODE_BYTES: usize = 4096;
/// These are one letter, which has another shape at the end of a word.
const SIGMA: &str = "σ";
const FINAL_SIGMA: &str = "ς";

/// Text or a code that the rules do not allow. The message names the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct CodeError(#[from] Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("A {role} has {pegs}; this one has {found}.")]
    Length { role: &'static str, pegs: String, found: usize },
    #[error("{0} is not in the word list. Try another word.")]
    NotAWord(String),
    #[error("{0} may be guessed, but is never the secret. Choose another word.")]
    NotASecret(String),
    #[error("{word} is not in this game. Use {choices}.")]
    Unknown { word: String, choices: String },
    #[error("A {role} may not repeat a {kind} in this game, and this one repeats {color}.")]
    Repeat { role: &'static str, kind: String, color: String },
    #[error("That is far too long. A code has at most {MAX_PEGS} pegs.")]
    Oversized,
    #[error("A code has 1 to {MAX_PEGS} pegs; this one has {0}.")]
    OutOfRange(usize),
    #[error(
        "The secret has a length of {secret} and the guess of {guess}. Give two of one length."
    )]
    Unequal { secret: usize, guess: usize },
}

impl Rules {
    /// Reads a guess: `1234`, `rgby`, `R G B Y` or `red, green, blue, yellow`.
    ///
    /// Hard mode depends on the rows so far, and is left to the caller.
    pub fn parse_guess(&self, text: &str) -> Result<Code, CodeError> {
        let guess = self.parse(text, "guess")?;
        self.check_guess(&guess).map(|()| guess)
    }

    /// Reads a secret, written as for [`parse_guess`](Self::parse_guess).
    pub fn parse_secret(&self, text: &str) -> Result<Code, CodeError> {
        let secret = self.parse(text, "secret")?;
        self.check_secret(&secret).map(|()| secret)
    }

    /// Reads a guess as [`parse_guess`](Self::parse_guess) does, but lets any colour repeat, and
    /// takes any letters for a word.
    pub fn parse_code(&self, text: &str) -> Result<Code, CodeError> {
        Ok(self.parse(text, "guess")?)
    }

    /// Checks that `code` has the right length and colours for a guess and no forbidden repeat, and
    /// is in any word list.
    pub fn check_guess(&self, code: &Code) -> Result<(), CodeError> {
        self.check(code, "guess", self.repeats.in_guesses())?;
        self.check_word(code, self.guess_words(), Fault::NotAWord)
    }

    /// Checks that `code` has the right length and colours, and lets any colour repeat.
    pub fn check_code(&self, code: &Code) -> Result<(), CodeError> {
        self.check(code, "guess", true)
    }

    /// Checks that `code` has the right length and colours for a secret and no forbidden repeat, and
    /// is among the secrets of any word list.
    pub fn check_secret(&self, code: &Code) -> Result<(), CodeError> {
        self.check(code, "secret", self.repeats.in_secret())?;
        self.check_word(code, self.guess_words(), Fault::NotAWord)?;
        self.check_word(code, self.secret_words(), Fault::NotASecret)
    }

    /// Writes `code` packed (`1122`) if each symbol is one character, and otherwise with spaces.
    pub fn write_code(&self, code: &Code) -> String {
        let mut symbols: Vec<&str> = code.colors().map(|color| self.symbol(color)).collect();
        if let [.., last @ SIGMA] = &mut symbols[..]
            && self.has_letter(SIGMA)
            && !self.has_letter(FINAL_SIGMA)
        {
            *last = FINAL_SIGMA;
        }
        symbols.join(if self.symbols.is_packed() { "" } else { " " })
    }

    /// The colour, or the blank, that `word` means.
    pub fn find_color(&self, word: &str) -> Option<Color> {
        let means_blank = word == BLANK || word.eq_ignore_ascii_case("blank");
        let found = match word {
            // A list with the dotless i is Turkish, where each i has a capital of its own.
            "I" if self.has_letter("ı") => self.symbols.find("ı"),
            "İ" if self.has_letter("i") => self.symbols.find("i"),
            FINAL_SIGMA if self.has_letter(SIGMA) && !self.has_letter(FINAL_SIGMA) => {
                self.symbols.find(SIGMA)
            }
            _ => self.symbols.find(word),
        };
        found.or(self.blank().filter(|_| means_blank))
    }

    fn has_letter(&self, letter: &str) -> bool {
        self.words.is_some() && self.symbols.iter().any(|symbol| symbol == letter)
    }

    fn check(&self, code: &Code, role: &'static str, repeats: bool) -> Result<(), CodeError> {
        let fault = if code.pegs() != self.pegs {
            self.wrong_length(role, code.pegs())
        } else if let Some(color) = code.colors().find(|c| c.index() >= self.palette().len()) {
            Fault::Unknown {
                word: format!("Colour {}", color.index() + 1),
                choices: self.choices(),
            }
        } else if let Some(color) = code.repeated_color().filter(|_| !repeats) {
            Fault::Repeat { role, kind: self.terms().fill("{colour}"), color: self.describe(color) }
        } else {
            return Ok(());
        };
        Err(fault.into())
    }

    fn check_word(
        &self,
        code: &Code,
        list: Option<&Arc<[Code]>>,
        fault: fn(String) -> Fault,
    ) -> Result<(), CodeError> {
        match list.map(|list| list.binary_search(code)) {
            Some(Err(_)) => Err(fault(quoted(&self.write_code(code))).into()),
            _ => Ok(()),
        }
    }

    fn wrong_length(&self, role: &'static str, found: usize) -> Fault {
        Fault::Length { role, pegs: self.terms().count(self.pegs, "{peg}"), found }
    }

    fn parse(&self, text: &str, role: &'static str) -> Result<Code, Fault> {
        let words = words(text)?;
        let mut colors = Vec::new();
        for word in &words {
            colors.extend(self.read_word(word, words.len() == 1)?);
        }
        let found = colors.len();
        let code = Code::new(colors).filter(|_| found == self.pegs);
        code.ok_or_else(|| self.wrong_length(role, found))
    }

    /// A word is one colour, or a run of one-character ones.
    fn read_word(&self, word: &str, alone: bool) -> Result<Vec<Color>, Fault> {
        let unknown = |word| Fault::Unknown { word: quoted(word), choices: self.choices() };
        let letters: Vec<&str> = match self.words {
            // A list's letters are code points, even where a script joins them, as Thai does its vowels.
            Some(_) => word.split_inclusive(|_| true).collect(),
            None => word.graphemes(true).collect(),
        };
        let run: Result<Vec<Color>, &str> =
            letters.iter().copied().map(|letter| self.find_color(letter).ok_or(letter)).collect();
        match (self.find_color(word), run) {
            (_, Ok(run)) if alone && run.len() == self.pegs => Ok(run),
            (Some(color), _) => Ok(vec![color]),
            // Beside `10` and `12`, a `13` is a slip and not a 1 and a 3.
            (None, Ok(run)) if alone || self.symbols.is_packed() => Ok(run),
            (None, Err(letter)) if alone && (is_number(word) || letters.len() == self.pegs) => {
                Err(unknown(letter))
            }
            (None, _) => Err(unknown(word)),
        }
    }

    fn choices(&self) -> String {
        let mut choices = if self.symbols.is_standard() {
            let initials: Vec<&str> =
                self.palette().filter_map(|c| self.symbols.initial(c)).collect();
            format!("1 to {} or {}", self.symbols.count(), initials.join(" "))
        } else {
            self.symbols.iter().collect::<Vec<_>>().join(" ")
        };
        if self.blanks {
            choices.push_str(", or _ for a blank");
        }
        if !self.symbols.is_packed() {
            choices.push_str(", with spaces between pegs");
        }
        choices
    }
}

pub(crate) fn words(text: &str) -> Result<Vec<&str>, Fault> {
    if text.len() > MAX_CODE_BYTES {
        return Err(Fault::Oversized);
    }
    Ok(text.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty()).collect())
}

pub(crate) fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
