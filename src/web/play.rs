//! Playing the current game.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use keypeg_game::{Action, Edit, Refusal, Tone};
use keypeg_rules::Color;
use serde::Deserialize;

use super::{Reply, Server, bad_request, refused, view};
use crate::session::Session;

const RATING_TICK: Duration = Duration::from_millis(100);

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum ActionJson {
    Type { color: usize },
    Place { hole: usize, color: usize },
    Clear { hole: usize },
    Swap { from: usize, to: usize },
    Select { hole: usize },
    Cross { hole: Option<usize>, color: usize },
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

impl ActionJson {
    fn action(self) -> Option<Action> {
        Some(Action::Edit(match self {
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
            Self::Cross { hole, color } => return Some(Action::Cross(hole, Color::new(color)?)),
            Self::Guess { code } => return Some(Action::Guess(code)),
            Self::Done => return Some(Action::Submit),
            Self::Cheat => return Some(Action::Cheat),
            Self::Abort => return Some(Action::Abort),
        }))
    }
}

#[derive(Deserialize)]
pub struct Move {
    /// The `state` of the game as the page last saw it.
    state: Option<String>,
    #[serde(flatten)]
    action: ActionJson,
}

#[derive(Deserialize)]
pub struct Switch {
    on: bool,
}

pub fn reply(session: &mut Session) -> Reply {
    session.tell_store_failure();
    Ok(Json(view::game(session)))
}

pub async fn current(State(server): State<Server>) -> Reply {
    server
        .with_session(|session| {
            session.follow_store();
            reply(session)
        })
        .await
}

pub async fn act(State(server): State<Server>, Json(Move { state, action }): Json<Move>) -> Reply {
    let action = action.action().ok_or_else(|| bad_request(Refusal::NotOnBoard))?;
    let (answer, is_rating) = server
        .with_session(move |session| {
            if state.is_some_and(|state| state != session.state()) {
                session.game().tell(Tone::Error, Refusal::Overtaken.to_string());
            } else {
                // A refusal is the view's message.
                let _ = session.act(&action);
            }
            Ok((reply(session), session.catch_up()))
        })
        .await?;
    if is_rating {
        tokio::spawn(async move {
            while let Ok(true) = server.with_session(|session| Ok(session.catch_up())).await {
                tokio::time::sleep(RATING_TICK).await;
            }
        });
    }
    answer
}

pub async fn hint(State(server): State<Server>) -> Reply {
    let (request, asked_at) = server
        .with_session(|session| Ok((session.ask_for_hint().map_err(refused)?, session.state())))
        .await?;
    let hint = server.think(move |engine| request.answer(engine).map_err(refused)).await?;
    server
        .with_session(move |session| {
            if session.state() == asked_at {
                session.show_hint(hint);
            }
            reply(session)
        })
        .await
}

pub async fn set_guard(State(server): State<Server>, Json(Switch { on }): Json<Switch>) -> Reply {
    server
        .with_session(move |session| {
            session.choose_guard(on);
            reply(session)
        })
        .await
}
