//! Stored games and their statistics.

use jiff::Timestamp;
use keypeg_game::history::Tally;
use keypeg_game::reasoning::Way;
use keypeg_rules::Rules;
use serde::{Deserialize, Serialize};

use super::board::BoardView;
use super::response::{Outcome, Response};
use crate::report::{self, chart};
use crate::session::Session;
use crate::store::Listed;
use crate::text::Text;
use crate::wording;

const GAMES_A_PAGE: usize = 30;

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
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    board: BoardView,
    steps: Vec<ReplayStep>,
    can_review: bool,
    id: Option<String>,
    share: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReplayStep {
    rows: usize,
    text: Text,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statistics {
    by_rules: Vec<Figures>,
    ways: Vec<WayFigures>,
}

/// A way of reasoning, and how often recent guesses went against it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WayFigures {
    name: &'static str,
    title: &'static str,
    meaning: &'static str,
    misses: usize,
    chances: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Figures {
    title: &'static str,
    rules_text: String,
    figures: Vec<String>,
    histogram: Vec<u64>,
    choice_costs: Vec<f64>,
}

pub fn history(session: &Session, Page { offset }: Page) -> Outcome {
    let past = |Listed { number, game }| match game {
        Ok(saved) => PastGame {
            number,
            played: Some(saved.played),
            kind: report::history::kind(&saved.game.view()),
            result: Some(report::history::result(&saved.game.view())),
        },
        Err(_) => PastGame { number, played: None, kind: "Damaged".to_owned(), result: None },
    };
    let games = session.history(offset, GAMES_A_PAGE)?.into_iter().map(past).collect();
    Ok(Response::new(History { total: session.count_games()?, games }))
}

pub fn replay(session: &Session, number: i64) -> Outcome {
    let game = session.stored_game(number)?;
    let step = |moves: usize| {
        let view = game.view_after(moves);
        let news = wording::game::news(&view, game.record().moves[..moves].last());
        let text = news.or_else(|| wording::game::last_feedback(&view));
        ReplayStep { rows: view.rows.len(), text: text.unwrap_or_else(|| "The start.".into()) }
    };
    Ok(Response::new(Replay {
        board: BoardView::new(&game.view()),
        steps: (0..=game.record().moves.len()).map(step).collect(),
        can_review: game.view().allows_review().is_ok(),
        id: game.view().id.map(str::to_owned),
        share: wording::game::daily_result(&game.view()),
    }))
}

pub fn statistics(session: &Session) -> Outcome {
    let figures = |(rules, tally): &(Rules, Tally)| Figures {
        title: wording::rules::title(rules),
        rules_text: rules.to_string(),
        figures: report::statistics::figures(tally, session.today()),
        histogram: tally.histogram().to_vec(),
        choice_costs: chart::means(tally.choice_costs()),
    };
    let misses = session.misses()?;
    let way = |way: Way| {
        let ((title, meaning), (misses, chances)) = (wording::steps::way(way), misses.of(way));
        WayFigures { name: way.name(), title, meaning, misses, chances }
    };
    Ok(Response::new(Statistics {
        ways: Way::ALL.map(way).into(),
        by_rules: session.statistics()?.by_rules().iter().map(figures).collect(),
    }))
}
