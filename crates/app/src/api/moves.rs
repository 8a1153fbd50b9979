//! The requests that change the game.

use jiff::civil::Date;
use keypeg_game::play::{self, Edit, Mark, Refusal};
use keypeg_game::reasoning::Level;
use keypeg_rules::Color;
use serde::Deserialize;

use super::response::Failure;
use super::rules::RulesChoiceJson;
use crate::match_setup::MatchSetup;
use crate::picker::MARKS;
use crate::session::Session;
use crate::text::{Refused, Tone};
use crate::wording::{key_pegs, phrases};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Type {
        color: usize,
    },
    Place {
        hole: usize,
        color: usize,
    },
    Clear {
        hole: usize,
    },
    Swap {
        from: usize,
        to: usize,
    },
    Select {
        hole: usize,
    },
    Cross {
        hole: Option<usize>,
        color: usize,
    },
    Tick {
        hole: Option<usize>,
        color: usize,
    },
    Guess {
        code: String,
    },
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
    ClearMarks,
    Undo,
    Redo,
    TakeBack,
    /// The breaker of a match has the device.
    Ready,
    /// The key pegs that a maker places: `black`, `white` or `none` for each place.
    Score {
        tray: Vec<String>,
    },
}

#[derive(Deserialize)]
pub struct Move {
    /// The `state` of the game as the page last saw it.
    state: Option<String>,
    #[serde(flatten)]
    action: Action,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Start {
    New {
        rules: Option<RulesChoiceJson>,
    },
    /// Under the rules of a form.
    Form {
        form: String,
    },
    Usual,
    Amiga,
    Lesson,
    Daily {
        rules: Option<RulesChoiceJson>,
        #[cfg_attr(test, ts(as = "Option<String>"))]
        date: Option<Date>,
    },
    DailyPuzzle {
        rules: Option<RulesChoiceJson>,
        #[cfg_attr(test, ts(as = "Option<String>"))]
        date: Option<Date>,
    },
    Practice {
        way: String,
        rules: Option<RulesChoiceJson>,
    },
    Id {
        id: String,
    },
    Friend {
        secret: String,
        rules: Option<RulesChoiceJson>,
    },
    Puzzle {
        difficulty: String,
        rules: Option<RulesChoiceJson>,
    },
    Level {
        #[cfg_attr(test, ts(as = "u8"))]
        level: Level,
        rules: Option<RulesChoiceJson>,
    },
    Match {
        setup: MatchSetup,
        rules: RulesChoiceJson,
        secret: String,
    },
    NextInMatch {
        secret: Option<String>,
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
        if self.state.is_some_and(|state| session.has_moved_on_from(&state)) {
            session.tell(Tone::Error, phrases::OVERTAKEN);
            return Ok(());
        }
        // A refusal becomes the game's message.
        let _ = self.action.make(session).ok_or(Failure::bad_request(Refusal::NotOnBoard))?;
        Ok(())
    }
}

impl Action {
    /// It does nothing if it names a colour or a key peg that no game has.
    fn make(self, session: &mut Session) -> Option<Result<(), Refused>> {
        let edit = play::Action::Edit;
        let mark = |mark, hole, color| Some(play::Action::Mark(mark, hole, Color::new(color)?));
        let action = match self {
            Self::Undo => return Some(session.undo()),
            Self::Redo => return Some(session.redo()),
            Self::Ready => {
                session.take_seat();
                return Some(Ok(()));
            }
            Self::Score { tray } => {
                let named =
                    |name: &String| MARKS.into_iter().find(|&mark| key_pegs::name(mark) == name);
                play::Action::Score(tray.iter().map(named).collect::<Option<_>>()?)
            }
            Self::Type { color } => edit(Edit::Type(Color::new(color)?)),
            Self::Place { hole, color } => edit(Edit::Place(hole, Color::new(color)?)),
            Self::Clear { hole } => edit(Edit::Clear(hole)),
            Self::Swap { from, to } => edit(Edit::Swap(from, to)),
            Self::Select { hole } => edit(Edit::Select(hole)),
            Self::Erase => edit(Edit::Erase),
            Self::Left => edit(Edit::Left),
            Self::Right => edit(Edit::Right),
            Self::Up => edit(Edit::NextColor),
            Self::Down => edit(Edit::PreviousColor),
            Self::Hold => edit(Edit::Hold),
            Self::Copy => edit(Edit::CopyLast),
            Self::Fill => edit(Edit::Fill),
            Self::Cross { hole, color } => mark(Mark::Cross, hole, color)?,
            Self::Tick { hole, color } => mark(Mark::Tick, hole, color)?,
            Self::ClearMarks => play::Action::ClearMarks,
            Self::Guess { code } => play::Action::Guess(code),
            Self::Done => play::Action::Submit,
            Self::Cheat => play::Action::Cheat,
            Self::TakeBack => play::Action::TakeBack,
            Self::Abort => play::Action::Abort,
        };
        Some(session.act(&action))
    }
}
