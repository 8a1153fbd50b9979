//! The key pegs that a guess earns, and how they are written.

use std::{fmt, str::FromStr};

use crate::{MAX_PEGS, Scoring, printable::quoted};

/// What one peg of a guess has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyPeg {
    /// It is in its place.
    Black,
    /// The secret has its colour elsewhere.
    White,
}

/// The key pegs that a guess earns. They are written black-white, or under another [`Scoring`] as
/// one figure or as a mark for each hole: `B.W.`.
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
    scoring: Scoring,
    holes: u8,
    /// Two bits for each of the `holes`, the last lowest: its place in `MARKS`.
    marks: u32,
}

const MARKS: [(char, Option<KeyPeg>); 3] =
    [('.', None), ('W', Some(KeyPeg::White)), ('B', Some(KeyPeg::Black))];

impl Feedback {
    /// Feedback of `black` and `white` key pegs.
    pub const fn new(black: u8, white: u8) -> Self {
        Self::counts(Scoring::Classic, black, white)
    }

    /// Feedback under [`Scoring::Black`].
    pub const fn blacks_only(black: u8) -> Self {
        Self::counts(Scoring::Black, black, 0)
    }

    /// Feedback under [`Scoring::Total`] for a guess that has not won, however many pegs it shares.
    pub const fn shared(pegs: u8) -> Self {
        Self::counts(Scoring::Total, 0, pegs)
    }

    /// Feedback under [`Scoring::Places`], from the left and for up to [`MAX_PEGS`] holes.
    pub fn by_hole(key_pegs: impl IntoIterator<Item = Option<KeyPeg>>) -> Self {
        let mut feedback = Self::counts(Scoring::Places, 0, 0);
        for key_peg in key_pegs.into_iter().take(MAX_PEGS) {
            let (is_black, is_white) =
                (key_peg == Some(KeyPeg::Black), key_peg == Some(KeyPeg::White));
            feedback.black += u8::from(is_black);
            feedback.white += u8::from(is_white);
            feedback.holes += 1;
            feedback.marks = feedback.marks << 2 | u32::from(is_black) << 1 | u32::from(is_white);
        }
        feedback
    }

    pub(crate) const fn counts(scoring: Scoring, black: u8, white: u8) -> Self {
        Self { black, white, scoring, holes: 0, marks: 0 }
    }

    /// The scoring that gives such feedback.
    pub const fn scoring(self) -> Scoring {
        self.scoring
    }

    /// Pegs of the right colour in the right hole. [`Scoring::Total`] tells of none until the win.
    /// So under every scoring, a guess has won just when all its pegs are black.
    pub const fn black(self) -> u8 {
        self.black
    }

    /// Pegs of a right colour in a wrong hole. [`Scoring::Black`] tells of none, and under
    /// [`Scoring::Total`] they are all the shared pegs of a guess that has not won.
    pub const fn white(self) -> u8 {
        self.white
    }

    /// What each hole has earned under [`Scoring::Places`]. Other scorings tell of no hole.
    pub fn holes(self) -> impl ExactSizeIterator<Item = Option<KeyPeg>> + Clone {
        self.marks().map(|(_, key_peg)| key_peg)
    }

    fn marks(self) -> impl ExactSizeIterator<Item = (char, Option<KeyPeg>)> + Clone {
        (0..self.holes).rev().map(move |place| MARKS[(self.marks >> (2 * place) & 3) as usize])
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.scoring {
            Scoring::Classic => format!("{}-{}", self.black, self.white),
            Scoring::Black | Scoring::Total => (self.black + self.white).to_string(),
            Scoring::Places => self.marks().map(|(mark, _)| mark).collect(),
        })
    }
}

/// Text that is not feedback.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not feedback. Write {form}, as in {example}.", form = .1.form().0, example = .1.form().1)]
pub struct FeedbackError(String, Scoring);

impl Scoring {
    /// Reads feedback of this scoring as it is displayed.
    pub fn parse_feedback(self, text: &str) -> Result<Feedback, FeedbackError> {
        let key_peg = |mark: char| MARKS.iter().find(|(own, _)| own.eq_ignore_ascii_case(&mark));
        let read = || match self {
            Self::Classic => {
                let (black, white) = text.split_once('-')?;
                Some(Feedback::new(black.parse().ok()?, white.parse().ok()?))
            }
            Self::Black => text.parse().ok().map(Feedback::blacks_only),
            Self::Total => text.parse().ok().map(Feedback::shared),
            Self::Places if (1..=MAX_PEGS).contains(&text.len()) => {
                let key_pegs = text.chars().map(|mark| Some(key_peg(mark)?.1));
                key_pegs.collect::<Option<Vec<_>>>().map(Feedback::by_hole)
            }
            Self::Places => None,
        };
        read().ok_or_else(|| FeedbackError(quoted(text), self))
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
}

/// It reads blacks and whites. [`Scoring::parse_feedback`] reads the others.
impl FromStr for Feedback {
    type Err = FeedbackError;

    fn from_str(text: &str) -> Result<Self, FeedbackError> {
        Scoring::Classic.parse_feedback(text)
    }
}
