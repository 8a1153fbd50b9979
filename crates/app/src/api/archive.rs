//! Stored games.

use jiff::Timestamp;
use keypeg_game::play::{Move, View};
use serde::{Deserialize, Serialize};

use super::board::BoardView;
use super::response::{Failure, Outcome, Response};
use crate::report;
use crate::report::pegs_json::ScoredRow;
use crate::report::scoreboard::Scoreboard;
use crate::session::Session;
use crate::store::Listed;
use crate::text::Text;
use crate::wording;

const GAMES_PER_PAGE: usize = 30;

#[derive(Deserialize)]
pub struct Page {
    #[serde(default)]
    offset: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct History {
    total: usize,
    games: Vec<PastGame>,
}

/// A damaged game has neither a time nor a result.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PastGame {
    number: i64,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    played: Option<Timestamp>,
    kind: String,
    result: Option<String>,
    is_match: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    board: BoardView,
    steps: Vec<ReplayStep>,
    can_review: bool,
    id: Option<String>,
    id_to_share: Option<String>,
    share: Option<String>,
    r#match: Option<Scoreboard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReplayStep {
    rows: usize,
    /// The last of those rows. The board lacks one that was taken back later.
    last_row: Option<ScoredRow>,
    text: Text,
}

pub fn history(session: &Session, Page { offset }: Page) -> Outcome {
    let past = |Listed { number, game }| match game {
        Ok(saved) => {
            let view = saved.game.view();
            let (kind, result) = report::history::entry(&view);
            PastGame {
                number,
                played: Some(saved.played),
                kind,
                result: Some(result),
                is_match: view.origin.round().is_some(),
            }
        }
        Err(_) => PastGame {
            number,
            played: None,
            kind: "Damaged".to_owned(),
            result: None,
            is_match: false,
        },
    };
    let games = session.history(offset, GAMES_PER_PAGE)?.into_iter().map(past).collect();
    Ok(Response::new(History { total: session.count_games()?, games }))
}

pub fn replay(session: &Session, number: &str) -> Outcome {
    let number =
        number.parse().map_err(|_| Failure::bad_request("A game is named by its number."))?;
    let game = session.stored_game(number)?;
    let step = |step: Option<&Move>, view: &View| ReplayStep {
        rows: view.rows.len(),
        last_row: view.rows.last().map(|row| ScoredRow::new(view.rules, row)),
        text: (wording::game::news(view, step).or_else(|| wording::game::last_feedback(view)))
            .unwrap_or_else(|| "The start.".into()),
    };
    let mut steps = vec![step(None, &game.after(0).view())];
    game.replay(0, |last, view| steps.push(step(Some(last), view)));
    Ok(Response::new(Replay {
        board: BoardView::new(&game.view()),
        steps,
        can_review: game.view().allows_review().is_ok(),
        id: game.view().id.map(str::to_owned),
        id_to_share: game.view().id_to_share(),
        r#match: session.stored_scoreboard(number),
        share: wording::daily::result(&game.view()),
    }))
}
