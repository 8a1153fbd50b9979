//! Playing the current game, and starting another.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use keypeg_game::{
    Action, Difficulty, Edit, HintRequest, Origin, Puzzle, Record, Refusal, Tone, parse_id,
};
use keypeg_rules::Color;
use serde::Deserialize;

use super::clues::RuleChoice;
use super::{Failure, Reply, Server, bad_request, refused, view};
use crate::session::Session;
use crate::store::Preference;
use crate::system;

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
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Start {
    New { rules: Option<RuleChoice> },
    Daily,
    Id { id: String },
    Friend { secret: String },
    Puzzle { difficulty: String },
    Resume { number: i64 },
}

#[derive(Deserialize)]
pub struct Switch {
    on: bool,
}

fn reply(session: &mut Session) -> Reply {
    if let Some(failure) = session.keeper.take_failure() {
        session.game().tell(Tone::Error, format!("{} {}", system::NOT_SAVED, failure.reason()));
    }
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
        .with_session(|session| {
            session.act(&Action::Hint).map_err(refused)?;
            Ok((HintRequest::new(&session.view()), session.state()))
        })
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
            session.set_guard(on);
            session.keeper.set_preference(Preference::Guard, &on);
            reply(session)
        })
        .await
}

pub async fn start(State(server): State<Server>, Json(start): Json<Start>) -> Reply {
    // Making a puzzle, and reading one's id, is solver work.
    let record = match &start {
        Start::Id { id } => {
            let id = id.clone();
            Some(server.think(move |_| parse_id(&id).map_err(refused)).await?)
        }
        Start::Puzzle { difficulty } => Some(puzzle(&server, difficulty).await?),
        _ => None,
    };
    server
        .with_session(move |session| {
            begin(session, start, record)?;
            reply(session)
        })
        .await
}

async fn puzzle(server: &Server, difficulty: &str) -> Result<Record, Failure> {
    let difficulty = Difficulty::ALL.into_iter().find(|level| level.name() == difficulty);
    let difficulty =
        difficulty.ok_or_else(|| bad_request("The difficulty is easy, medium or hard."))?;
    let (rules, mut chance) = server
        .with_session(|session| Ok((session.view().rules.clone(), session.fork_chance())))
        .await?;
    server
        .think(move |engine| {
            Ok(Puzzle::generate(&rules, difficulty, &mut chance, engine).map_err(refused)?.record())
        })
        .await
}

fn begin(session: &mut Session, start: Start, record: Option<Record>) -> Result<(), Failure> {
    let rules = session.view().rules.clone();
    match (start, record) {
        (_, Some(record)) => session.start_or_resume(record).map_err(refused),
        (Start::New { rules: Some(choice) }, _) => {
            let rules = choice.rules(&rules)?;
            session.keeper.set_preference(Preference::Rules, &rules);
            let record = Record { amiga: None, ..session.next_record(rules) };
            session.start(record).map_err(refused)
        }
        (Start::Daily, _) => session
            .start_or_resume(Record::daily(rules, system::today(), system::today()))
            .map_err(refused),
        (Start::Friend { secret }, _) => {
            let secret = rules.parse_secret(&secret).map_err(refused)?;
            session
                .start(Record { origin: Origin::Chosen, ..Record::new(rules, secret) })
                .map_err(refused)?;
            // Nothing else could bring this secret back.
            session.save().map_err(refused)?;
            let news = "The secret is hidden. Hand over this device, or send the link to the game.";
            session.game().tell(Tone::News, news.to_owned());
            Ok(())
        }
        (Start::Resume { number }, _) => session.resume(number).map_err(refused),
        _ => {
            let record = session.next_record(rules);
            session.start(record).map_err(refused)
        }
    }
}
