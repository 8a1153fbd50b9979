//! A guess with the feedback that it got.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::json::ClueJson;
use crate::printable::quoted;
use crate::{Code, CodeError, Feedback, Rules, Scoring};

/// Under [`Scoring::Total`] a figure cannot tell a win from another order of the same pegs.
const WIN: &str = "win";

/// A guess and its key pegs, of which the whites may be unknown. It is written `1122=1-0`, or
/// `1122=1-?`, and serialised as `guess`, `black` and `white`. Under another scoring it is written
/// as its [`Feedback`] is, and `1122=win` is the win under [`Scoring::Total`].
///
/// ```
/// use keypeg_rules::Preset;
///
/// let rules = Preset::Lock.rules();
/// let clue = rules.parse_clue("682=1-0")?;
/// assert!(clue.fits(&rules.parse_secret("042")?));
/// assert_eq!(rules.write_clue(&clue.without_whites()), "682=1-?");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "ClueJson", try_from = "ClueJson")]
pub struct Clue {
    guess: Code,
    told: Feedback,
}

/// By guess, blacks and whites, with unknown whites first.
impl Ord for Clue {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |clue: &Self| (clue.guess, clue.black(), clue.white(), clue.told);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Clue {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Text or a clue that the rules do not allow. The message names the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ClueError(#[from] Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("{0} is not a clue. Write the guess, '=', {form}: 1122={example}.", form = .1.form().0, example = .1.form().1)]
    Form(String, Scoring),
    #[error("Those key pegs do not suit this game. Write {}, as in {}.", .0.form().0, .0.form().1)]
    OtherScoring(Scoring),
    #[error(
        "That is {marks} marks for {holes} holes. Give each hole one, with a dot for no key peg."
    )]
    Marks { marks: usize, holes: usize },
    #[error("That is {0} right, and a code has only {1} pegs.")]
    TooManyRight(usize, usize),
    #[error(transparent)]
    Guess(#[from] CodeError),
    #[error(
        "That is more key pegs than holes: {key_pegs} for {holes}. A peg earns one at most, so \
         count as white only those that are not black."
    )]
    TooManyKeyPegs { key_pegs: usize, holes: usize },
}

impl Clue {
    /// The clue that `guess` got `feedback`.
    pub fn new(guess: Code, feedback: Feedback) -> Self {
        Self { guess, told: feedback }
    }

    /// The same clue with its whites unknown.
    #[must_use]
    pub fn without_whites(self) -> Self {
        Self { told: Feedback::blacks_only(self.black()), ..self }
    }

    /// The code that was played.
    pub fn guess(&self) -> &Code {
        &self.guess
    }

    /// Pegs of the right colour in the right hole.
    pub fn black(&self) -> u8 {
        self.told.black()
    }

    /// Pegs of a right colour in a wrong hole, if that is known.
    pub fn white(&self) -> Option<u8> {
        self.feedback().map(Feedback::white)
    }

    /// The feedback, if the whites are known.
    pub fn feedback(&self) -> Option<Feedback> {
        Some(self.told).filter(|told| told.scoring() != Scoring::Black)
    }

    /// The feedback as far as it is known. Without whites, it is that of [`Scoring::Black`].
    pub fn told(&self) -> Feedback {
        self.told
    }

    /// Whether the guess was the secret.
    pub fn wins(&self) -> bool {
        usize::from(self.black()) == self.guess.pegs()
    }

    /// Whether `secret` would give these key pegs.
    pub fn fits(&self, secret: &Code) -> bool {
        self.told.scoring().score(secret, &self.guess) == self.told
    }

    /// The key pegs as text: `2-1`, or `2-?`.
    pub fn key_pegs(&self) -> String {
        match self.told.scoring() {
            Scoring::Black => format!("{}-?", self.black()),
            Scoring::Total if self.wins() => WIN.to_owned(),
            _ => self.told.to_string(),
        }
    }
}

impl Rules {
    /// Reads a clue as [`write_clue`](Self::write_clue) writes it.
    pub fn parse_clue(&self, text: &str) -> Result<Clue, ClueError> {
        let parts = || {
            let (guess, key_pegs) = text.split_once('=')?;
            let told = match (self.scoring, key_pegs.trim(), key_pegs.trim().strip_suffix("-?")) {
                (Scoring::Total, WIN, _) => self.scoring.win(self.pegs),
                (.., Some(black)) => Feedback::blacks_only(black.parse().ok()?),
                (scoring, key_pegs, None) => scoring.parse_feedback(key_pegs).ok()?,
            };
            Some((guess, told))
        };
        let (guess, told) = parts().ok_or_else(|| Fault::Form(quoted(text), self.scoring))?;
        let clue = Clue::new(self.parse_code(guess).map_err(Fault::Guess)?, told);
        self.check_clue(&clue).map(|()| clue)
    }

    /// Checks the guess's length and colours, and that the key pegs suit the scoring and the holes.
    /// The guess may break the repeat rule or be no listed word, since a clue may come from a game
    /// with other manners.
    pub fn check_clue(&self, clue: &Clue) -> Result<(), ClueError> {
        self.check_code(&clue.guess).map_err(Fault::Guess)?;
        let (told, holes) = (clue.told, self.pegs);
        let (key_pegs, marks) =
            (usize::from(told.black()) + usize::from(told.white()), told.holes().len());
        let fault = match (self.scoring, told.scoring()) {
            (own, other) if own != other && (own, other) != (Scoring::Classic, Scoring::Black) => {
                Fault::OtherScoring(own)
            }
            (Scoring::Places, _) if marks != holes => Fault::Marks { marks, holes },
            _ if key_pegs <= holes => return Ok(()),
            (Scoring::Classic, _) => Fault::TooManyKeyPegs { key_pegs, holes },
            _ => Fault::TooManyRight(key_pegs, holes),
        };
        Err(fault.into())
    }

    /// Writes `clue` as `1122=1-0`.
    pub fn write_clue(&self, clue: &Clue) -> String {
        format!("{}={}", self.write_code(&clue.guess), self.write_feedback(clue.told))
    }

    /// Writes `feedback` as it stands in a clue. Unlike its `Display`, this shows the win under
    /// [`Scoring::Total`], and whites that are unknown under [`Scoring::Classic`].
    pub fn write_feedback(&self, feedback: Feedback) -> String {
        match (self.scoring, feedback.scoring()) {
            (Scoring::Classic, Scoring::Black) => format!("{feedback}-?"),
            (_, Scoring::Total) if feedback.black() > 0 => WIN.to_owned(),
            _ => feedback.to_string(),
        }
    }
}
