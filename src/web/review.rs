//! Reviews.

use axum::Json;
use axum::extract::State;
use keypeg_game::{Command, Game, Played, RowReview, wording};
use keypeg_rules::Code;
use serde::Deserialize;
use serde_json::json;

use super::clues::Typed;
use super::{Failure, Reply, Server, bad_request, refused, view};
use crate::report::scorecard;

/// Typed clues, a stored game, or with neither the current one.
#[derive(Deserialize)]
pub struct Subject {
    typed: Option<Typed>,
    number: Option<i64>,
}

#[derive(Deserialize)]
pub struct Retry {
    #[serde(flatten)]
    subject: Subject,
    row: usize,
    pegs: Vec<u8>,
}

impl Subject {
    async fn played(self, server: &Server) -> Result<Played, Failure> {
        if let Some(typed) = self.typed {
            return Ok(typed.read(server).await?.into());
        }
        let finished = |game: &Game| {
            game.view().allows(Command::Review).map(|()| Played::of(game)).map_err(refused)
        };
        server
            .with_session(move |session| match self.number {
                Some(number) => finished(&session.keeper.store()?.look_at(number)?.game),
                None => finished(session.game()).or_else(|refusal| {
                    let last = session.keeper.store()?.last_to_review()?.ok_or(refusal)?;
                    finished(&session.keeper.store()?.look_at(last)?.game)
                }),
            })
            .await
    }
}

pub async fn review(State(server): State<Server>, Json(subject): Json<Subject>) -> Reply {
    let played = subject.played(&server).await?;
    let review = server.think(move |engine| played.review(engine).map_err(refused)).await?;
    let Played { rules, clues, .. } = &review.played;
    let row = |(index, row): (usize, &RowReview)| {
        json!({
            "row": view::row(&clues[index]),
            "before": row.before.number().to_string(),
            "after": row.after.number().to_string(),
            "counts": [scorecard::short(row.before), scorecard::short(row.after)],
            "choice": row.choice_figure(),
            "luck": row.luck_figure(),
            "is_best": row.is_best(),
            "comment": review.comment(index),
            "better": row.better(rules),
            "best": row.best.indices(),
            "why": review.played.why(index),
        })
    };
    Ok(Json(json!({
        "rules_text": wording::rules_but_rows(rules),
        "palette": view::palette(rules),
        "summary": review.summary(),
        "legend": scorecard::legend(&review),
        "rows": Vec::from_iter(review.rows.iter().enumerate().map(row)),
    })))
}

pub async fn retry(
    State(server): State<Server>,
    Json(Retry { subject, row, pegs }): Json<Retry>,
) -> Reply {
    let played = subject.played(&server).await?;
    let guess = Code::from_indices(&pegs).ok_or_else(|| bad_request("Those pegs are no code."))?;
    let index = row.checked_sub(1).filter(|&index| index < played.clues.len());
    let index = index.ok_or_else(|| bad_request("The game has no such row."))?;
    let retried =
        server.think(move |engine| played.retry(index, &guess, engine).map_err(refused)).await?;
    Ok(Json(json!({"comment": retried.verdict(), "is_best": retried.is_best()})))
}
