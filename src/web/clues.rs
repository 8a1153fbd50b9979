//! Solving from clues.

use axum::Json;
use axum::extract::State;
use keypeg_game::{MAX_SHEET_BYTES, OpenRules, Sheet, SheetReader, Solution, Trouble, wording};
use serde::Deserialize;
use serde_json::json;

use super::rules::RuleChoice;
use super::{Failure, Reply, Server, refused, view};
use crate::report::answer;
use crate::report::answer_json::Answer;

/// Clues as people write them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Typed {
    clues: String,
    /// Left out, they are taken from the clues.
    rules: Option<RuleChoice>,
    secret: Option<String>,
}

impl Typed {
    pub async fn read(self, server: &Server) -> Result<Sheet, Failure> {
        if self.clues.len() as u64 > MAX_SHEET_BYTES {
            return Err(refused("That is over the limit of 1 MB. Paste just the clues."));
        }
        let open = match self.rules {
            Some(choice) => OpenRules::from(&choice.rules(&server.rules().await?)?),
            None => OpenRules { code: self.secret, ..OpenRules::default() },
        };
        let read = move || {
            let mut reader = SheetReader::new(open)?;
            reader.add_text(&self.clues)?;
            reader.finish()
        };
        server.think(|_| read().map_err(refused)).await
    }
}

pub async fn solve(State(server): State<Server>, Json(typed): Json<Typed>) -> Reply {
    let secret = typed.secret.clone();
    let Sheet { rules, clues, notices } = typed.read(&server).await?;
    let secret = secret.map(|secret| rules.parse_code(&secret)).transpose();
    let secret =
        secret.map_err(|error| refused(format!("The secret is no code of this game. {error}")))?;
    let solution =
        server.think(move |engine| Solution::new(&rules, &clues, engine).map_err(refused)).await?;
    let Solution { rules, clues, trouble, .. } = &solution;
    let repairs = trouble.iter().flat_map(|trouble| trouble.repairs.list()).map(|repair| {
        json!({"text": Trouble::describe(repair, rules, clues), "row": repair.index() + 1, "clue": rules.write_clue(repair.clue())})
    });
    let troubles = trouble.iter().flat_map(|trouble| {
        let loosenings = trouble.loosenings.iter().map(|loosening| loosening.describe(rules));
        trouble.diagnosis(rules, clues).into_iter().chain(loosenings)
    });
    let is_broken = trouble.is_none() && solution.winning_guess().is_some();
    Ok(Json(json!({
        "answer": Answer::new(&solution, secret.as_ref()),
        "rules_text": wording::rules_but_rows(rules),
        "palette": view::palette(rules),
        "rows": Vec::from_iter(clues.iter().map(view::row)),
        "guess": solution.advice.as_ref().filter(|_| !is_broken).map(|advice| advice.guess().indices()),
        "headline": solution.headline(),
        "codes": solution.few_codes(),
        "findings": Vec::from_iter(solution.certainties().into_iter().chain(troubles).chain(notices)),
        "repairs": Vec::from_iter(repairs),
        "verdicts": secret.map(|secret| answer::verdicts(&solution, &secret)).unwrap_or_default(),
    })))
}
