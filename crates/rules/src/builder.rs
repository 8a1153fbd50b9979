//! Rules in the making.

use crate::error::Fault;
use crate::{
    MAX_CODES_TO_LIST, MAX_COLORS, MAX_PEGS, MAX_ROWS, Repeats, Rows, Rules, RulesError, Scoring,
    Symbols, SymbolsError, Words,
};

/// Digit symbols go on in letters, so that a digit game can have any number of colours.
const DIGITS: &str = "0123456789ABCDEFG";

/// The series from which symbols are taken when only their number is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Series {
    Standard,
    DigitsFrom(usize),
}

impl Series {
    fn take(self, count: usize) -> Result<Symbols, SymbolsError> {
        let standard = Symbols::standard(count)?;
        match self {
            Self::Standard => Ok(standard),
            Self::DigitsFrom(first) => Symbols::new(DIGITS[first..first + count].chars()),
        }
    }

    fn of(symbols: &Symbols) -> Option<Self> {
        [Self::Standard, Self::DigitsFrom(0), Self::DigitsFrom(1)]
            .into_iter()
            .find(|series| series.take(symbols.count()).as_ref() == Ok(symbols))
    }
}

/// Rules in the making. [`build`](Self::build) checks them as a whole.
///
/// ```
/// use keypeg_rules::Preset;
///
/// let error = Preset::Amiga.builder().pegs(7).build().unwrap_err();
/// assert!(error.to_string().starts_with("7 pegs without repeats need at least 7 colours"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    pegs: usize,
    series: Series,
    default_colors: usize,
    colors: Option<usize>,
    symbols: Option<Symbols>,
    rows: Rows,
    repeats: Repeats,
    blanks: bool,
    hard: bool,
    scoring: Scoring,
    words: Option<Words>,
}

impl Rules {
    /// A builder that starts from the classic rules.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::new(4, Series::Standard, 6)
    }

    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        let series = Series::of(&self.symbols);
        RulesBuilder {
            symbols: (series.is_none() && self.words.is_none()).then(|| self.symbols.clone()),
            rows: self.rows,
            repeats: self.repeats,
            blanks: self.blanks,
            hard: self.hard,
            scoring: self.scoring,
            words: self.words.clone(),
            ..RulesBuilder::new(self.pegs, series.unwrap_or(Series::Standard), self.symbols.count())
        }
    }
}

impl RulesBuilder {
    pub(crate) fn new(pegs: usize, series: Series, colors: usize) -> Self {
        Self {
            pegs,
            series,
            default_colors: colors,
            colors: None,
            symbols: None,
            rows: Rows::Limited(10),
            repeats: Repeats::Yes,
            blanks: false,
            hard: false,
            scoring: Scoring::Classic,
            words: None,
        }
    }

    /// Sets the number of pegs, from 1 to [`MAX_PEGS`].
    pub fn pegs(self, pegs: usize) -> Self {
        Self { pegs, ..self }
    }

    /// Sets the number of colours, from 2 to [`MAX_COLORS`]. Digit symbols stay digits, and go on
    /// with `A`, `B` and so on past 9.
    pub fn colors(self, colors: usize) -> Self {
        Self { colors: Some(colors), ..self }
    }

    /// Sets the symbols, and with them the number of colours.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols: Some(symbols), ..self }
    }

    /// Sets how many guesses a player has.
    pub fn rows(self, rows: Rows) -> Self {
        Self { rows, ..self }
    }

    /// Sets where a colour may come more than once.
    pub fn repeats(self, repeats: Repeats) -> Self {
        Self { repeats, ..self }
    }

    /// Sets whether an empty hole counts as one more colour.
    pub fn blanks(self, blanks: bool) -> Self {
        Self { blanks, ..self }
    }

    /// Sets whether a guess must fit all feedback so far.
    pub fn hard(self, hard: bool) -> Self {
        Self { hard, ..self }
    }

    /// Sets what a guess is told. [`Scoring::Total`] and [`Scoring::Places`] take at most
    /// [`MAX_CODES_TO_LIST`] codes.
    pub fn scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// Takes the codes from a list, and with them the number of pegs and the symbols. Where repeats
    /// are forbidden, the words that repeat a letter are left out.
    pub fn words(self, words: Words) -> Self {
        Self { pegs: words.length(), words: Some(words), ..self }
    }

    /// The rules, or the reason why they cannot be played.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Self { pegs, rows, repeats, blanks, hard, scoring, .. } = self;
        let words = self.checked_words()?;
        let symbols = match (&words, self.symbols) {
            (Some(words), _) => words.letters(),
            (None, Some(symbols)) => symbols,
            (None, None) => self.series.take(self.colors.unwrap_or(self.default_colors))?,
        };
        let rules = Rules { pegs, symbols, rows, repeats, blanks, hard, scoring, words };
        let (symbols, palette) = (rules.symbols.count(), rules.palette().len());
        let (has_words, must_be_listed) = (rules.words.is_some(), !scoring.counts_blacks());
        let fault = if !(1..=MAX_PEGS).contains(&pegs) {
            Fault::Pegs(pegs)
        } else if !(1..=MAX_ROWS).contains(&rows.limit()) {
            Fault::Rows(rows.limit().to_string())
        } else if let Some(colors) = self.colors.filter(|&colors| colors != symbols) {
            Fault::Mismatch { symbols, colors }
        } else if has_words && !repeats.in_secret() && rules.secret_count() == 0 {
            Fault::EveryWordRepeats
        } else if has_words {
            return Ok(rules);
        } else if palette > MAX_COLORS {
            Fault::NoRoomForBlank
        } else if !repeats.in_secret() && pegs > palette {
            Fault::TooFewColors { pegs, palette, blanks }
        } else if must_be_listed && rules.guess_count() > MAX_CODES_TO_LIST as u128 {
            Fault::TooManyCodes { scoring: scoring.name(), codes: rules.guess_count() }
        } else {
            return Ok(rules);
        };
        Err(fault.into())
    }

    /// The words, if the other settings agree with them. English ones follow the number of pegs.
    fn checked_words(&self) -> Result<Option<Words>, Fault> {
        let Some(words) = &self.words else { return Ok(None) };
        let letters = words.letters();
        let has_other_colors = self.colors.is_some_and(|colors| colors != letters.count())
            || self.symbols.as_ref().is_some_and(|symbols| *symbols != letters);
        match (words.length(), self.pegs) {
            _ if has_other_colors || self.blanks => Err(Fault::ColorsWithWords),
            (length, pegs) if length == pegs => Ok(Some(words.clone())),
            (_, pegs) if words.is_english() => {
                Words::english(pegs).map(Some).ok_or(Fault::English(pegs))
            }
            (length, pegs) => Err(Fault::WordLength { length, pegs }),
        }
    }
}
