//! All that a player may see of a game.

use keypeg_rules::{Clue, Code, Color, Feedback, MAX_ROWS, Rules};
use serde::Serialize;

use crate::game::MAX_HINTS;
use crate::{AmigaManners, Command, Draft, Marks, Origin, PUZZLE_TRIES, Refusal, wording};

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

/// How a message is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// What to do next.
    Prompt,
    /// Something that the player will want to notice.
    News,
    /// Something that was refused or went wrong.
    Error,
}

/// A sentence or two for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// How it is meant.
    pub tone: Tone,
    /// The words.
    pub text: String,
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
    /// The id by which this game can be played again.
    pub id: &'a str,
    /// The rows played, oldest first.
    pub rows: &'a [Row],
    /// How many of them a puzzle started with.
    pub given: usize,
    /// The hints asked for.
    pub hints: usize,
    /// Those since the last row or Cheat.
    pub hints_on_row: usize,
    /// The latest of those, once it has been worked out.
    pub hint: Option<&'a str>,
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
    /// Stands in for the usual prompt.
    pub notice: Option<&'a Message>,
}

impl View<'_> {
    /// What kind of game this is, in a word or two.
    pub fn title(&self) -> String {
        match (self.origin, self.amiga) {
            (Origin::Daily { .. }, _) => format!("Daily {}", wording::title(self.rules)),
            (Origin::Puzzle, _) => "Puzzle".to_owned(),
            (_, Some(_)) => "Amiga".to_owned(),
            _ => wording::title(self.rules).to_owned(),
        }
    }

    /// The rules in words. A puzzle's number of rows is its own.
    pub fn rules_in_play(&self) -> String {
        match self.given {
            0 => self.rules.to_string(),
            _ => format!("{}, {PUZZLE_TRIES} tries", wording::rules_but_rows(self.rules)),
        }
    }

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

    /// Whether nothing at all is on the board, so that a face may say how pegs are placed.
    pub fn is_untouched(&self) -> bool {
        self.rows.is_empty()
            && self.draft.empty_holes() == self.rules.pegs()
            && self.notice.is_none()
            && self.hint.is_none()
    }

    /// Whether the player has had help.
    pub fn is_assisted(&self) -> bool {
        !self.shown.is_empty() || self.hints > 0
    }

    /// Whether `command` may be used now, and if not, why.
    pub fn allows(&self, command: Command) -> Result<(), Refusal> {
        use Command::*;
        match command {
            Done | Hold | CopyLast | Fill | Cheat | Hint | Marks | Abort
                if self.outcome.is_some() =>
            {
                Err(Refusal::Over)
            }
            Hint if self.hints >= MAX_HINTS => Err(Refusal::TooManyHints),
            Cheat | Abort if self.rows.is_empty() => Err(Refusal::NotStarted),
            Review if self.outcome.is_none() || self.rows.is_empty() || self.given > 0 => {
                Err(Refusal::NothingToReview)
            }
            Configure if self.is_under_way() => Err(Refusal::UnderWay),
            Quit if self.amiga.is_some() && self.is_under_way() => Err(Refusal::QuitDisabled),
            _ => Ok(()),
        }
    }

    /// What the last action led to, or else what to do next.
    pub fn message(&self) -> Message {
        let prompt = || Message { tone: Tone::Prompt, text: wording::prompt(self) };
        let hint = || Some(Message { tone: Tone::News, text: self.hint?.to_owned() });
        self.notice.cloned().or_else(hint).unwrap_or_else(prompt)
    }
}
