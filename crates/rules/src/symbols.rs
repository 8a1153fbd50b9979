//! What the colours are called.

use std::{str::FromStr, sync::Arc};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::printable::{is_printable, quoted};
use crate::{Color, MAX_COLORS};

pub(crate) const BLANK: &str = "_";
const MAX_SYMBOL_CHARS: usize = 16;

const NUMBERS: [&str; MAX_COLORS] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];
const NAMES: [&str; MAX_COLORS] = [
    "red", "green", "blue", "yellow", "orange", "purple", "cyan", "magenta", "lime", "teal",
    "white", "black", "navy", "sand", "ash", "indigo",
];
const INITIALS: [&str; MAX_COLORS] =
    ["r", "g", "b", "y", "o", "p", "c", "m", "l", "t", "w", "k", "n", "s", "a", "i"];

/// The symbols of a game's colours, in order, without the blank.
///
/// The standard symbols are the numbers from 1, each with a colour name and an initial that
/// people may type instead. Symbols of one's own replace all three.
///
/// ```
/// use keypeg_rules::Symbols;
///
/// let letters: Symbols = "RGBYKW".parse()?;
/// let words: Symbols = "red,green,pink".parse()?;
/// assert_eq!(letters.count(), 6);
/// assert_eq!(words.find("PINK").map(|color| color.index()), Some(2));
/// # Ok::<(), keypeg_rules::SymbolsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbols {
    texts: Arc<[String]>,
    standard: bool,
    packed: bool,
}

/// A list that cannot serve as symbols.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SymbolsError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("A game has 2 to {MAX_COLORS} colours, not {0}.")]
    Count(usize),
    #[error("One symbol is empty. Remove the stray comma.")]
    Empty,
    #[error("The symbol {0} is too long. Keep it to {MAX_SYMBOL_CHARS} characters.")]
    TooLong(String),
    #[error("The symbol {0} holds a space, a comma, '=' or an invisible character. Leave it out.")]
    Character(String),
    #[error("'{BLANK}' stands for a blank, so it cannot be a symbol. Turn blanks on instead.")]
    Blank,
    #[error("The symbol {0} is given twice. Each colour needs its own.")]
    Twice(String),
    #[error("{0} looks like a range. Write every symbol, as in 123456 or A,B,C.")]
    Range(String),
}

impl Symbols {
    /// The first `count` standard symbols.
    pub fn standard(count: usize) -> Result<Self, SymbolsError> {
        check_count(count)?;
        let texts = NUMBERS[..count].iter().map(|&number| number.to_owned()).collect();
        Ok(Self { texts, standard: true, packed: count < 10 })
    }

    /// Symbols of one's own: 2 to 16 different words or characters.
    pub fn new(symbols: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, SymbolsError> {
        let texts: Arc<[String]> = symbols.into_iter().map(Into::into).collect();
        check_count(texts.len())?;
        for (index, text) in texts.iter().enumerate() {
            check_symbol(text, &texts[..index]).map_err(SymbolsError)?;
        }
        // Each must be one character, and stay one beside any other: two flag halves would merge.
        let packed = texts.iter().all(|left| {
            texts.iter().all(|right| format!("{left}{right}").graphemes(true).eq([left, right]))
        });
        Ok(Self { texts, standard: false, packed })
    }

    pub(crate) fn letters(letters: impl IntoIterator<Item = char>) -> Self {
        Self {
            texts: letters.into_iter().map(String::from).collect(),
            standard: false,
            packed: true,
        }
    }

    /// The number of symbols.
    pub fn count(&self) -> usize {
        self.texts.len()
    }

    /// The symbols, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.texts.iter().map(String::as_str)
    }

    /// Whether these are the standard symbols, which have colour names.
    pub fn is_standard(&self) -> bool {
        self.standard
    }

    /// Whether each symbol is one character, so that codes are written without spaces.
    pub fn is_packed(&self) -> bool {
        self.packed
    }

    /// The symbol of `color`, if it is one of these.
    pub fn get(&self, color: Color) -> Option<&str> {
        self.texts.get(color.index()).map(String::as_str)
    }

    /// The colour name of a standard symbol: `red` for 1.
    pub fn name(&self, color: Color) -> Option<&'static str> {
        (self.standard && color.index() < self.count()).then(|| NAMES[color.index()])
    }

    /// The letter that people may type for `color`: a standard colour's initial, or the first
    /// letter of a word with which no other symbol starts.
    pub fn initial(&self, color: Color) -> Option<&str> {
        let text = self.get(color)?;
        if self.standard {
            return Some(INITIALS[color.index()]);
        }
        let first = first_character(text);
        let sharers = self.iter().filter(|other| same_but_case(first_character(other), first));
        (first != text && first.chars().all(char::is_alphabetic) && sharers.count() == 1)
            .then_some(first)
    }

    /// The colour that `word` means: a symbol, a name or an initial. Case matters only where it
    /// alone tells two symbols apart.
    pub fn find(&self, word: &str) -> Option<Color> {
        let colors = (0..self.count() as u8).map(Color);
        colors.clone().find(|&color| self.get(color) == Some(word)).or_else(|| {
            let mut meant = colors.filter(|&color| {
                let spellings = [self.get(color), self.name(color), self.initial(color)];
                spellings.into_iter().flatten().any(|spelling| same_but_case(spelling, word))
            });
            meant.next().filter(|_| meant.next().is_none())
        })
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    /// Reads `RGBYKW` as a symbol a character, and `red,green,pink` or `red green pink` as words.
    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let text = text.trim();
        if let [first, b'-', last] = text.as_bytes()
            && first.is_ascii_alphanumeric()
            && last.is_ascii_alphanumeric()
        {
            Err(SymbolsError(Fault::Range(quoted(text))))
        } else if text.contains(',') {
            Self::new(text.split(',').map(str::trim))
        } else if text.contains(char::is_whitespace) {
            Self::new(text.split_whitespace())
        } else {
            Self::new(text.graphemes(true))
        }
    }
}

fn check_count(count: usize) -> Result<(), SymbolsError> {
    match count {
        2..=MAX_COLORS => Ok(()),
        _ => Err(SymbolsError(Fault::Count(count))),
    }
}

fn check_symbol(text: &str, earlier: &[String]) -> Result<(), Fault> {
    let unfit = |c: char| c.is_whitespace() || c == ',' || c == '=' || !is_printable(c);
    if text.is_empty() {
        Err(Fault::Empty)
    } else if text.chars().count() > MAX_SYMBOL_CHARS {
        Err(Fault::TooLong(quoted(text)))
    } else if text.contains(unfit) || first_character(text).width() == 0 {
        Err(Fault::Character(quoted(text)))
    } else if text == BLANK {
        Err(Fault::Blank)
    } else if earlier.iter().any(|other| other == text) {
        Err(Fault::Twice(quoted(text)))
    } else {
        Ok(())
    }
}

fn first_character(text: &str) -> &str {
    text.graphemes(true).next().unwrap_or_default()
}

pub(crate) fn same_but_case(left: &str, right: &str) -> bool {
    left.chars().flat_map(char::to_lowercase).eq(right.chars().flat_map(char::to_lowercase))
}
