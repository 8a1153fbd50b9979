//! Stored games and their statistics.

use axum::Json;
use axum::extract::{Path, Query, State};
use keypeg_game::{Command, Tally, wording};
use keypeg_rules::Rules;
use serde::Deserialize;
use serde_json::json;

use super::{Reply, Server, view};
use crate::report::{chart, history, statistics};
use crate::store::Summary;
use crate::system;

const PAGE: usize = 30;

#[derive(Deserialize)]
pub struct Page {
    #[serde(default)]
    offset: usize,
}

pub async fn history(State(server): State<Server>, Query(Page { offset }): Query<Page>) -> Reply {
    let game = |Summary { number, entry }: Summary| {
        let view = entry.as_ref().map(|entry| entry.game.view());
        json!({
            "number": number,
            "played": entry.as_ref().map(|entry| entry.played),
            "kind": view.as_ref().map_or("Damaged".to_owned(), history::kind),
            "result": view.as_ref().map(history::result),
        })
    };
    server
        .with_session(move |session| {
            let store = session.keeper.store()?;
            let games = Vec::from_iter(store.history(offset, PAGE)?.into_iter().map(game));
            Ok(Json(json!({"total": store.count_games()?, "games": games})))
        })
        .await
}

pub async fn replay(State(server): State<Server>, Path(number): Path<i64>) -> Reply {
    let game = server
        .with_session(move |session| Ok(session.keeper.store()?.look_at(number)?.game))
        .await?;
    let step = |moves: usize| {
        let view = game.view_after(moves);
        let news = wording::news(&view, game.record().moves[..moves].last())
            .or_else(|| wording::last_feedback(&view));
        json!({"rows": view.rows.len(), "text": news.unwrap_or_else(|| "The start.".to_owned())})
    };
    Ok(Json(json!({
        "board": view::board(&game.view()),
        "steps": Vec::from_iter((0..=game.record().moves.len()).map(step)),
        "can_review": game.view().allows(Command::Review).is_ok(),
    })))
}

pub async fn statistics(State(server): State<Server>) -> Reply {
    let tallies = server.with_session(|session| Ok(session.keeper.store()?.statistics()?)).await?;
    let block = |(rules, tally): &(Rules, Tally)| {
        json!({
            "title": wording::title(rules),
            "rules_text": rules.to_string(),
            "figures": statistics::figures(tally, system::today()),
            "histogram": tally.histogram(),
            "choice_costs": chart::means(tally.choice_costs()),
        })
    };
    Ok(Json(json!({"by_rules": Vec::from_iter(tallies.iter().map(block))})))
}
