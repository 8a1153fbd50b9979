//! The demo, played through on a session of its own, as frames for the page to show.

use keypeg_game::play::{Action, Edit};
use keypeg_rules::{Preset, Rows};
use serde::Serialize;
use serde_json::{Value, json};

use super::game::{self, Game};
use super::response::Response;
use crate::command::Command;
use crate::demo::{self, Cue};
use crate::rules_choice::RulesChoice;
use crate::session::{Change, Session};
use crate::text::{Text, Tone};
use crate::wording::{self, Face};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Demo {
    start: Game,
    steps: Vec<DemoStep>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DemoStep {
    words: Text,
    frames: Vec<Frame>,
}

/// The game after the narrator has used a `command` or a `color`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Frame {
    #[cfg_attr(test, ts(type = "string | null"))]
    command: Value,
    color: Option<usize>,
    game: Game,
}

pub fn reply() -> Response {
    let mut session = demo::session(Face::Page);
    let start = game::describe(&session);
    let mut frame = |cue| {
        let (command, color) = match cue {
            Cue::Type(color) | Cue::Drag(color, _) => (Value::Null, Some(color.index())),
            Cue::Press(command) => (json!(command), None),
            Cue::Configure => (json!(Command::Configure), None),
            Cue::Erase => (json!("erase"), None),
            Cue::Float | Cue::Dock => (json!("float"), None),
            Cue::Confirm => (Value::Null, None),
        };
        play(&mut session, cue);
        Frame { command, color, game: game::describe(&session) }
    };
    let steps = demo::steps(Face::Page).into_iter().map(|step| DemoStep {
        words: step.words,
        frames: step.cues.into_iter().map(&mut frame).collect(),
    });
    Response::new(Demo { start, steps: steps.collect() })
}

/// The script provokes some refusals, which show as the game's message.
fn play(session: &mut Session, cue: Cue) {
    let _ = match cue {
        Cue::Configure => session.change(Change::Configured(RulesChoice {
            preset: Some(Preset::Amiga),
            rows: Some(Rows::Limited(8)),
            ..RulesChoice::default()
        })),
        Cue::Type(color) => session.act(&Action::Edit(Edit::Type(color))),
        Cue::Drag(color, hole) => session.act(&Action::Edit(Edit::Place(hole, color))),
        Cue::Erase => session.act(&Action::Edit(Edit::Erase)),
        Cue::Press(Command::Hold) => session.act(&Action::Edit(Edit::Hold)),
        Cue::Press(Command::Done) => session.act(&Action::Submit),
        Cue::Press(Command::Cheat) => session.act(&Action::Cheat),
        Cue::Press(Command::New) => session.change(Change::New),
        Cue::Press(Command::Abort) => {
            return session.tell(Tone::News, wording::game::abort_question(&session.view()));
        }
        Cue::Confirm if session.view().is_under_way() => session.act(&Action::Abort),
        Cue::Confirm | Cue::Press(_) | Cue::Float | Cue::Dock => return,
    };
}
