//! All that a player may see of a game.

use keypeg_rules::{Clue, Code, Color, Feedback, MAX_ROWS, Rules};
use serde::Serialize;

use super::draft::Draft;
use super::marks::Marks;
use super::origin::Origin;
use super::record::PUZZLE_TRIES;
use super::refusal::{MAX_HINTS, Refusal};
use crate::originals::amiga::AmigaManners;

/// A guess and the key pegs that it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// The pegs played.
    pub guess: Code,
    /// The key pegs.
    pub feedback: Feedback,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The secret was guessed.
    Won,
    /// The rows ran out.
    Lost,
    /// The player gave up.
    Aborted,
}

/// A row that would have scored otherwise if some guess were the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// The row, from 0.
    pub row: usize,
    /// The key pegs that it would have got.
    pub would: Feedback,
    /// Those that it did get.
    pub did: Feedback,
}

/// A game as its player sees it.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// The rules.
    pub rules: &'a Rules,
    /// The manners of the Amiga program, if the game was started its way.
    pub amiga: Option<AmigaManners>,
    /// Where the secret came from.
    pub origin: &'a Origin,
    /// Whether the player had tried this code before.
    pub second_try: bool,
    /// The id by which this game can be played again. It carries the secret, scrambled. A game
    /// with a word list of its own has none.
    pub id: Option<&'a str>,
    /// The rows played, oldest first.
    pub rows: &'a [Row],
    /// How many of them a puzzle started with.
    pub given: usize,
    /// The hints that were shown.
    pub hints: usize,
    /// Those since the last row or Cheat.
    pub hints_on_row: usize,
    /// The pencil marks.
    pub marks: &'a Marks,
    /// The colours that Cheat has shown, oldest first.
    pub shown: &'a [Color],
    /// The row being built.
    pub draft: &'a Draft,
    /// How the game ended, once it has.
    pub outcome: Option<Outcome>,
    /// The secret, once the game is over.
    pub secret: Option<Code>,
}

impl View<'_> {
    /// The rows as clues.
    pub fn clues(&self) -> Vec<Clue> {
        self.rows.iter().map(|row| Clue::new(row.guess, row.feedback)).collect()
    }

    /// The rows that the player has played.
    pub fn guesses(&self) -> usize {
        self.rows.len() - self.given
    }

    /// The rows on the board, given ones included, unless they are unlimited.
    pub fn stated_rows(&self) -> Option<usize> {
        if self.given > 0 { Some(self.given + PUZZLE_TRIES) } else { self.rules.rows().stated() }
    }

    /// The number of rows after which the game is lost.
    pub fn row_limit(&self) -> usize {
        self.stated_rows().unwrap_or(MAX_ROWS)
    }

    /// Whether the first row has been accepted and the game has not ended.
    pub fn is_under_way(&self) -> bool {
        self.guesses() > 0 && self.outcome.is_none()
    }

    /// Whether the player has had help.
    pub fn is_assisted(&self) -> bool {
        !self.shown.is_empty() || self.hints > 0
    }

    /// The first row by which `guess` cannot be the secret.
    pub fn contradiction(&self, guess: &Code) -> Option<Contradiction> {
        self.rows.iter().enumerate().find_map(|(row, played)| {
            let (would, did) = (self.rules.score(guess, &played.guess), played.feedback);
            (would != did).then_some(Contradiction { row, would, did })
        })
    }

    /// Refuses once the game is over.
    pub fn allows_play(&self) -> Result<(), Refusal> {
        self.outcome.map_or(Ok(()), |_| Err(Refusal::Over))
    }

    /// Refuses before the first row too, as Cheat and Abort do.
    pub fn allows_cheat_or_abort(&self) -> Result<(), Refusal> {
        if self.rows.is_empty() { Err(Refusal::NotStarted) } else { self.allows_play() }
    }

    /// Whether there may be another hint, and if not, why.
    pub fn allows_hint(&self) -> Result<(), Refusal> {
        self.allows_play()?;
        if self.hints < MAX_HINTS { Ok(()) } else { Err(Refusal::TooManyHints) }
    }

    /// Whether the game can be reviewed: it is over, has a row, and is no puzzle.
    pub fn allows_review(&self) -> Result<(), Refusal> {
        let is_ready = self.outcome.is_some() && !self.rows.is_empty() && self.given == 0;
        if is_ready { Ok(()) } else { Err(Refusal::NothingToReview) }
    }
}
