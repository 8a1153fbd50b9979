//! A guess with the feedback that it got.

use serde::{Deserialize, Serialize};

use crate::printable::quoted;
use crate::{Code, CodeError, Feedback, Rules, Scoring};

/// A guess and its [`Feedback`]. It is written `1122=1-0`, and serialised as `guess` beside the
/// fields of the feedback.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Clue {
    #[serde(alias = "pegs")]
    guess: Code,
    #[serde(flatten)]
    feedback: Feedback,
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
        Self { guess, feedback }
    }

    /// The same clue of a classic game, with its whites unknown.
    #[must_use]
    pub fn without_whites(self) -> Self {
        Self { feedback: Feedback::Classic { black: self.black(), white: None }, ..self }
    }

    /// The code that was played.
    pub fn guess(&self) -> &Code {
        &self.guess
    }

    /// What it was told.
    pub fn feedback(&self) -> Feedback {
        self.feedback
    }

    /// The pegs that are known to be of the right colour in the right hole.
    pub fn black(&self) -> u8 {
        self.feedback.black()
    }

    /// Pegs of a right colour in a wrong hole, if that is known.
    pub fn white(&self) -> Option<u8> {
        Some(self.feedback.in_common()? - self.feedback.in_place()?)
    }

    /// Whether the guess was the secret.
    pub fn wins(&self) -> bool {
        usize::from(self.black()) == self.guess.pegs()
    }

    /// Whether `secret` would give these key pegs.
    pub fn fits(&self, secret: &Code) -> bool {
        self.feedback.rescored(secret, &self.guess) == self.feedback
    }
}

impl Code {
    /// Whether it fits every one of `clues`.
    ///
    /// ```
    /// let rules = keypeg_rules::Preset::Lock.rules();
    /// let clues = [rules.parse_clue("682=1-0")?, rules.parse_clue("206=0-2")?];
    /// assert!(rules.parse_secret("042")?.fits(&clues));
    /// assert!(rules.parse_secret("642")?.contradicts(&clues).eq([0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fits(&self, clues: &[Clue]) -> bool {
        self.contradicts(clues).next().is_none()
    }

    /// The places, from 0, of the `clues` that it does not fit.
    pub fn contradicts(&self, clues: &[Clue]) -> impl Iterator<Item = usize> {
        (0..clues.len()).filter(move |&index| !clues[index].fits(self))
    }
}

impl Rules {
    /// The clue that `guess` gets against `secret`.
    pub fn clue(&self, secret: &Code, guess: Code) -> Clue {
        Clue::new(guess, self.score(secret, &guess))
    }

    /// Reads a clue as [`write_clue`](Self::write_clue) writes it.
    pub fn parse_clue(&self, text: &str) -> Result<Clue, ClueError> {
        let parts = text.split_once('=').and_then(|(guess, feedback)| {
            Some((guess, self.scoring.parse_feedback(feedback.trim(), self.pegs).ok()?))
        });
        let (guess, feedback) = parts.ok_or_else(|| Fault::Form(quoted(text), self.scoring))?;
        let clue = Clue::new(self.parse_code(guess).map_err(Fault::Guess)?, feedback);
        self.check_clue(&clue).map(|()| clue)
    }

    /// Checks the guess's length and colours, and that the key pegs suit the scoring and the holes.
    /// The guess may break the repeat rule or be no listed word, since a clue may come from a game
    /// with other manners.
    pub fn check_clue(&self, clue: &Clue) -> Result<(), ClueError> {
        self.check_code(&clue.guess).map_err(Fault::Guess)?;
        let (feedback, holes) = (clue.feedback, self.pegs);
        let key_pegs = usize::from(feedback.in_common().unwrap_or(feedback.black()));
        let fault = match feedback {
            _ if feedback.scoring() != self.scoring => Fault::OtherScoring(self.scoring),
            Feedback::Total { is_win: true, .. } if !clue.wins() => {
                Fault::OtherScoring(self.scoring)
            }
            Feedback::Places(places) if places.iter().len() != holes => {
                Fault::Marks { marks: places.iter().len(), holes }
            }
            _ if key_pegs <= holes => return Ok(()),
            Feedback::Classic { .. } => Fault::TooManyKeyPegs { key_pegs, holes },
            _ => Fault::TooManyRight(key_pegs, holes),
        };
        Err(fault.into())
    }

    /// Writes `clue` as `1122=1-0`.
    pub fn write_clue(&self, clue: &Clue) -> String {
        format!("{}={}", self.write_code(&clue.guess), clue.feedback)
    }
}
