//! The requests that change the game.

use keypeg_game::play::{self, Edit, Refusal, View};
use keypeg_rules::Color;
use serde::Deserialize;

use super::response::Failure;
use super::rules::RulesChoiceJson;
use crate::session::Session;
use crate::text::Tone;
use crate::wording::phrases;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Action {
    Type { color: usize },
    Place { hole: usize, color: usize },
    Clear { hole: usize },
    Swap { from: usize, to: usize },
    Select { hole: usize },
    Cross { hole: Option<usize>, color: usize },
    Tick { hole: Option<usize>, color: usize },
    Mark { hole: Option<usize>, color: usize },
    Guess { code: String },
    Erase,
    Left,
    Right,
    Up,
    Down,
    Hold,
    Copy,
    Fill,
    Done,
    Cheat,
    Abort,
}

#[derive(Deserialize)]
pub struct Move {
    /// The `state` of the game as the page last saw it.
    state: Option<String>,
    #[serde(flatten)]
    action: Action,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Start {
    New {
        #[cfg_attr(test, ts(optional))]
        rules: Option<RulesChoiceJson>,
    },
    /// Under the rules of a form.
    Form {
        form: String,
    },
    Usual,
    Amiga,
    Lesson,
    Daily,
    #[serde(rename = "daily-puzzle")]
    DailyPuzzle,
    Practice {
        way: String,
    },
    Id {
        id: String,
    },
    Friend {
        secret: String,
    },
    Puzzle {
        difficulty: String,
    },
    Resume {
        number: i64,
    },
}

#[derive(Deserialize)]
pub struct Switch {
    pub(super) on: bool,
}

impl Move {
    pub(super) fn make(self, session: &mut Session) -> Result<(), Failure> {
        let action = self.action.read(&session.view());
        let action = action.ok_or_else(|| Failure::bad_request(Refusal::NotOnBoard))?;
        if self.state.is_some_and(|state| session.has_moved_on_from(&state)) {
            session.tell(Tone::Error, phrases::OVERTAKEN);
        } else {
            // A refusal becomes the game's message.
            let _ = session.act(&action);
        }
        Ok(())
    }
}

impl Action {
    fn read(self, view: &View) -> Option<play::Action> {
        Some(play::Action::Edit(match self {
            Self::Type { color } => Edit::Type(Color::new(color)?),
            Self::Place { hole, color } => Edit::Place(hole, Color::new(color)?),
            Self::Clear { hole } => Edit::Clear(hole),
            Self::Swap { from, to } => Edit::Swap(from, to),
            Self::Select { hole } => Edit::Select(hole),
            Self::Erase => Edit::Erase,
            Self::Left => Edit::Left,
            Self::Right => Edit::Right,
            Self::Up => Edit::NextColor,
            Self::Down => Edit::PreviousColor,
            Self::Hold => Edit::Hold,
            Self::Copy => Edit::CopyLast,
            Self::Fill => Edit::Fill,
            Self::Cross { hole, color } => {
                return Some(play::Action::Cross(hole, Color::new(color)?));
            }
            Self::Tick { hole, color } => {
                return Some(play::Action::Tick(hole, Color::new(color)?));
            }
            Self::Mark { hole, color } => return Some(view.next_mark(hole, Color::new(color)?)),
            Self::Guess { code } => return Some(play::Action::Guess(code)),
            Self::Done => return Some(play::Action::Submit),
            Self::Cheat => return Some(play::Action::Cheat),
            Self::Abort => return Some(play::Action::Abort),
        }))
    }
}
