//! The ways in which a guess can be scored.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::Fault;
use crate::printable::quoted;
use crate::{Code, Feedback, KeyPeg, MAX_LETTERS, RulesError};

/// What a guess is told. Under every scoring, only the secret itself wins.
///
/// ```
/// use keypeg_rules::{Preset, Scoring};
///
/// let rules = Preset::Classic.rules();
/// let (secret, guess) = (rules.parse_secret("1234")?, rules.parse_guess("1122")?);
/// let told = Scoring::all().map(|scoring| scoring.score(&secret, &guess).to_string());
/// assert!(told.eq(["1-1", "1", "2", "B.W."]));
/// # Ok::<(), keypeg_rules::CodeError>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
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

    /// Scores `guess` against `secret`, as far as the shorter of them goes.
    pub fn score(self, secret: &Code, guess: &Code) -> Feedback {
        self.score_indices(secret.indices(), guess.indices())
    }

    /// The feedback that wins a game of `pegs` pegs.
    pub fn win(self, pegs: usize) -> Feedback {
        let code = vec![0; pegs.min(crate::MAX_PEGS)];
        self.score_indices(&code, &code)
    }

    pub(crate) fn is_classic(&self) -> bool {
        *self == Self::Classic
    }

    pub(crate) fn score_indices(self, secret: &[u8], guess: &[u8]) -> Feedback {
        let holes = || secret.iter().zip(guess);
        let (mut unmatched, mut black) = ([0u8; MAX_LETTERS], 0);
        for (&hidden, &played) in holes() {
            black += u8::from(hidden == played);
            unmatched[usize::from(hidden)] += u8::from(hidden != played);
        }
        let mut is_white = |(&hidden, &played): (&u8, &u8)| {
            let left = &mut unmatched[usize::from(played)];
            let is_white = hidden != played && *left > 0;
            *left -= u8::from(is_white);
            is_white
        };
        let mut white = || holes().map(|hole| u8::from(is_white(hole))).sum::<u8>();
        match self {
            Self::Classic => Feedback::new(black, white()),
            Self::Black => Feedback::blacks_only(black),
            Self::Total if usize::from(black) == holes().len() => Feedback::counts(self, black, 0),
            Self::Total => Feedback::shared(black + white()),
            Self::Places => Feedback::by_hole(holes().map(|hole| match is_white(hole) {
                true => Some(KeyPeg::White),
                false => (hole.0 == hole.1).then_some(KeyPeg::Black),
            })),
        }
    }
}

impl FromStr for Scoring {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let found = Self::all().find(|scoring| scoring.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| Fault::Scoring(quoted(text)).into())
    }
}

/// Scores `guess` against `secret` with blacks and whites. No peg on either side earns more than
/// one key peg. [`Rules::score`](crate::Rules::score) follows the rules' own scoring.
///
/// Codes of different lengths are compared as far as the shorter goes.
///
/// ```
/// use keypeg_rules::{Feedback, Preset, score};
///
/// let rules = Preset::Classic.rules();
/// let (secret, guess) = (rules.parse_secret("1234")?, rules.parse_guess("1111")?);
/// assert_eq!(score(&secret, &guess), Feedback::new(1, 0));
/// # Ok::<(), keypeg_rules::CodeError>(())
/// ```
pub fn score(secret: &Code, guess: &Code) -> Feedback {
    Scoring::Classic.score(secret, guess)
}
