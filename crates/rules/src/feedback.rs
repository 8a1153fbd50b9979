//! Key pegs, and the scoring that awards them.

use std::{fmt, str::FromStr};

use crate::{Code, MAX_PEGS, printable::quoted};

/// The key pegs that a guess earns, written black-white.
///
/// ```
/// use keypeg_rules::Feedback;
///
/// let feedback: Feedback = "2-1".parse()?;
/// assert_eq!((feedback.black(), feedback.white()), (2, 1));
/// assert_eq!(feedback.to_string(), "2-1");
/// # Ok::<(), keypeg_rules::FeedbackError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    black: u8,
    white: u8,
}

impl Feedback {
    /// Feedback of `black` and `white` key pegs.
    pub const fn new(black: u8, white: u8) -> Self {
        Self { black, white }
    }

    /// Pegs of the right colour in the right hole.
    pub const fn black(self) -> u8 {
        self.black
    }

    /// Pegs of a right colour in a wrong hole.
    pub const fn white(self) -> u8 {
        self.white
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.black, self.white))
    }
}

/// Text that is not feedback.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not feedback. Write blacks, a hyphen and whites, as in 2-1.")]
pub struct FeedbackError(String);

impl FromStr for Feedback {
    type Err = FeedbackError;

    fn from_str(text: &str) -> Result<Self, FeedbackError> {
        text.split_once('-')
            .and_then(|(black, white)| Some(Self::new(black.parse().ok()?, white.parse().ok()?)))
            .ok_or_else(|| FeedbackError(quoted(text)))
    }
}

/// Scores `guess` against `secret`. No peg on either side earns more than one key peg.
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
    score_indices(secret.indices(), guess.indices())
}

/// Indices go up to twice [`MAX_PEGS`]: two codes in free symbols need share none.
pub(crate) fn score_indices(secret: &[u8], guess: &[u8]) -> Feedback {
    let mut in_secret = [0u8; 2 * MAX_PEGS];
    let mut in_guess = [0u8; 2 * MAX_PEGS];
    let mut black = 0;
    for (&hidden, &played) in secret.iter().zip(guess) {
        black += u8::from(hidden == played);
        in_secret[usize::from(hidden)] += 1;
        in_guess[usize::from(played)] += 1;
    }
    let shared: u8 = in_secret.iter().zip(&in_guess).map(|(a, b)| a.min(b)).sum();
    Feedback::new(black, shared - black)
}
