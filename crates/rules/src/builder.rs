//! Rules in the making, and why some cannot be played.

use crate::{MAX_COLORS, MAX_PEGS, MAX_ROWS, Repeats, Rows, Rules, Symbols, SymbolsError};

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
        }
    }

    pub(crate) fn from_rules(rules: &Rules) -> Self {
        let series = Series::of(&rules.symbols);
        Self {
            symbols: series.is_none().then(|| rules.symbols.clone()),
            rows: rules.rows,
            repeats: rules.repeats,
            blanks: rules.blanks,
            hard: rules.hard,
            ..Self::new(rules.pegs, series.unwrap_or(Series::Standard), rules.symbols.count())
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

    /// The rules, or the reason why they cannot be played.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Self { pegs, rows, repeats, blanks, hard, .. } = self;
        let symbols = match self.symbols {
            Some(symbols) => symbols,
            None => self.series.take(self.colors.unwrap_or(self.default_colors))?,
        };
        let palette = symbols.count() + usize::from(blanks);
        let fault = if !(1..=MAX_PEGS).contains(&pegs) {
            Fault::Pegs(pegs)
        } else if !(1..=MAX_ROWS).contains(&rows.limit()) {
            Fault::Rows(rows.limit().to_string())
        } else if let Some(colors) = self.colors.filter(|&colors| colors != symbols.count()) {
            Fault::Mismatch { symbols: symbols.count(), colors }
        } else if palette > MAX_COLORS {
            Fault::NoRoomForBlank
        } else if !repeats.in_secret() && pegs > palette {
            Fault::TooFewColors { pegs, palette, blanks }
        } else {
            return Ok(Rules { pegs, symbols, rows, repeats, blanks, hard });
        };
        Err(fault.into())
    }
}

/// Rules that cannot be played. The message names the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(#[from] Fault);

impl From<SymbolsError> for RulesError {
    fn from(error: SymbolsError) -> Self {
        Fault::Symbols(error).into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("A code has 1 to {MAX_PEGS} pegs, not {0}.")]
    Pegs(usize),
    #[error("A game has 1 to {MAX_ROWS} rows, or 'unlimited', not {0}.")]
    Rows(String),
    #[error("Repeats are 'yes', 'no' or 'guesses-only', not {0}.")]
    Repeats(String),
    #[error("There is no preset {name}. Choose from {known}.")]
    Preset { name: String, known: String },
    #[error("{symbols} symbols make {symbols} colours, not {colors}. Give one number for both.")]
    Mismatch { symbols: usize, colors: usize },
    #[error("The blank counts as a colour, so a game with blanks has at most 15 others.")]
    NoRoomForBlank,
    #[error(
        "{pegs} pegs without repeats need at least {pegs} colours, and there are {palette}{}. \
         Use fewer pegs or more colours, or allow repeats.",
        if *.blanks { " with the blank" } else { "" }
    )]
    TooFewColors { pegs: usize, palette: usize, blanks: bool },
    #[error(transparent)]
    Symbols(SymbolsError),
}
