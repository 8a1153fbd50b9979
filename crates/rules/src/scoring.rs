//! The ways in which a guess can be scored.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Fault, RulesError};
use crate::printable::quoted;

/// What a guess is told. Under every scoring, only the secret itself wins.
///
/// ```
/// use keypeg_rules::{Preset, Scoring};
///
/// let rules = Preset::Classic.rules();
/// let (secret, guess) = (rules.parse_secret("1234")?, rules.parse_guess("1122")?);
/// let written = Scoring::all().map(|scoring| scoring.score(&secret, &guess).to_string());
/// assert!(written.eq(["1-1", "1", "2", "B.W."]));
/// # Ok::<(), keypeg_rules::CodeError>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// Blacks and whites.
    #[default]
    Classic,
    /// Blacks alone.
    Black,
    /// How many pegs are shared, wherever they stand.
    Total,
    /// A key peg or none for each hole. Blacks are given first, and then whites from the left.
    Places,
}

impl Scoring {
    /// Every scoring. New ones join at the end.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        [Self::Classic, Self::Black, Self::Total, Self::Places].into_iter()
    }

    /// The name by which it is parsed.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Black => "black",
            Self::Total => "total",
            Self::Places => "places",
        }
    }

    /// Whether it tells how many blacks there are, and not where. The codes that fit can then be
    /// counted without trying each.
    pub fn counts_blacks(self) -> bool {
        matches!(self, Self::Classic | Self::Black)
    }

    /// Whether it tells pegs in the right hole from those in a wrong one.
    pub fn has_whites(self) -> bool {
        matches!(self, Self::Classic | Self::Places)
    }

    /// How its feedback is written, and an example. They are for keypeg's own sentences, and may
    /// change in any release.
    #[doc(hidden)]
    pub fn form(self) -> (&'static str, &'static str) {
        match self {
            Self::Classic => ("blacks, a hyphen and whites", "1-0"),
            Self::Black => ("how many are in the right place", "2"),
            Self::Total => ("how many are shared, wherever they stand", "2"),
            Self::Places => ("B, W or a dot for each hole", "B.W."),
        }
    }

    /// What a description of rules says of it, which for the classic one is nothing.
    pub(crate) fn phrase(self) -> Option<&'static str> {
        match self {
            Self::Classic => None,
            Self::Black => Some("blacks only"),
            Self::Total => Some("totals only"),
            Self::Places => Some("a key peg for each hole"),
        }
    }

    pub(crate) fn is_classic(&self) -> bool {
        *self == Self::Classic
    }
}

impl FromStr for Scoring {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let found = Self::all().find(|scoring| scoring.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| Fault::Scoring(quoted(text)).into())
    }
}
