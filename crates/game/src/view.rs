//! All that a player may see of a game.

use keypeg_rules::{Code, Color, Feedback, Rules};
use serde::Serialize;

use crate::{AmigaManners, Command, Draft, Origin, Refusal, wording};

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
            (_, Some(_)) => "Amiga".to_owned(),
            _ => wording::title(self.rules).to_owned(),
        }
    }

    /// Whether the first row has been accepted and the game has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.rows.is_empty() && self.outcome.is_none()
    }

    /// Whether the player has had help.
    pub fn is_assisted(&self) -> bool {
        !self.shown.is_empty()
    }

    /// Whether `command` may be used now, and if not, why.
    pub fn allows(&self, command: Command) -> Result<(), Refusal> {
        use Command::*;
        match command {
            Done | Hold | CopyLast | Fill | Cheat | Abort if self.outcome.is_some() => {
                Err(Refusal::Over)
            }
            Cheat | Abort if self.rows.is_empty() => Err(Refusal::NotStarted),
            Configure if self.is_under_way() => Err(Refusal::UnderWay),
            Quit if self.amiga.is_some() && self.is_under_way() => Err(Refusal::QuitDisabled),
            _ => Ok(()),
        }
    }

    /// What the last action led to, or else what to do next.
    pub fn message(&self) -> Message {
        let prompt = || Message { tone: Tone::Prompt, text: wording::prompt(self) };
        self.notice.cloned().unwrap_or_else(prompt)
    }
}
