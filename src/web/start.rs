//! Starting another game.

use axum::Json;
use axum::extract::State;
use keypeg_game::{Puzzle, Tone, parse_id};
use serde::Deserialize;

use super::rules::RuleChoice;
use super::{Failure, Reply, Server, bad_request, play, refused};
use crate::session::Change;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Start {
    New { rules: Option<RuleChoice> },
    Daily,
    Id { id: String },
    Friend { secret: String },
    Puzzle { difficulty: String },
    Resume { number: i64 },
}

impl Start {
    async fn change(self, server: &Server) -> Result<Change, Failure> {
        let rules = server.rules().await?;
        let given = |record| Change::Given(Box::new(record));
        Ok(match self {
            Self::New { rules: None } => Change::New(rules),
            Self::New { rules: Some(choice) } => Change::Configured(choice.rules(&rules)?),
            Self::Daily => Change::Daily,
            Self::Friend { secret } => {
                Change::ForFriend(rules.parse_secret(&secret).map_err(refused)?)
            }
            Self::Resume { number } => Change::Resume(number),
            // Reading a puzzle's id is solver work.
            Self::Id { id } => given(server.think(move |_| parse_id(&id).map_err(refused)).await?),
            Self::Puzzle { difficulty } => {
                let difficulty = difficulty.parse().map_err(bad_request)?;
                let mut chance = server.with_session(|session| Ok(session.fork_chance())).await?;
                let puzzle = server.think(move |engine| {
                    Puzzle::generate(&rules, difficulty, &mut chance, engine).map_err(refused)
                });
                given(puzzle.await?.record())
            }
        })
    }
}

pub async fn start(State(server): State<Server>, Json(start): Json<Start>) -> Reply {
    let change = start.change(&server).await?;
    let is_for_friend = matches!(change, Change::ForFriend(_));
    server
        .with_session(move |session| {
            session.change(change).map_err(refused)?;
            if is_for_friend {
                let news =
                    "The secret is hidden. Hand over this device, or send the link to the game.";
                session.game().tell(Tone::News, news.to_owned());
            }
            play::reply(session)
        })
        .await
}
