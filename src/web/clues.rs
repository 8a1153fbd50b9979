//! Rules, and solving from clues.

use axum::Json;
use axum::extract::State;
use keypeg_game::{
    Colors, MAX_SHEET_BYTES, OpenRules, Setup, Sheet, SheetReader, Solution, Trouble, wording,
};
use keypeg_rules::{Preset, Repeats, Rows, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Failure, Reply, Server, bad_request, refused, view};
use crate::answer::{self, Answer};

/// Rules as a form has them. What it leaves out stays as in the preset, or else as it is now.
#[derive(Clone, Deserialize)]
pub struct RuleChoice {
    preset: Option<String>,
    pegs: Option<usize>,
    colors: Option<usize>,
    /// 0 is unlimited.
    rows: Option<usize>,
    repeats: Option<Repeats>,
    blanks: Option<bool>,
    hard: Option<bool>,
}

impl RuleChoice {
    pub fn rules(&self, current: &Rules) -> Result<Rules, Failure> {
        let base = match &self.preset {
            Some(name) => name.parse::<Preset>().map_err(bad_request)?.rules(),
            None => current.clone(),
        };
        let rows = |rows| if rows == 0 { Rows::Unlimited } else { Rows::Limited(rows) };
        Setup::with_colors(&base, self.colors.unwrap_or(base.symbols().count()))
            .pegs(self.pegs.unwrap_or(base.pegs()))
            .rows(self.rows.map_or(base.rows(), rows))
            .repeats(self.repeats.unwrap_or(base.repeats()))
            .blanks(self.blanks.unwrap_or(base.blank().is_some()))
            .hard(self.hard.unwrap_or(base.is_hard()))
            .build()
            .map_err(refused)
    }

    async fn settle(self, server: &Server) -> Result<Rules, Failure> {
        server.with_session(move |session| self.rules(session.view().rules)).await
    }
}

/// Clues as people write them.
#[derive(Deserialize)]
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
            Some(choice) => OpenRules::from(&choice.settle(server).await?),
            None => OpenRules {
                usual: Rules::builder(),
                pegs_are_open: true,
                colors: Colors::Open,
                code: self.secret,
            },
        };
        let read = move || {
            let mut reader = SheetReader::new(open)?;
            reader.add_text(&self.clues)?;
            reader.finish()
        };
        server.think(|_| read().map_err(refused)).await
    }
}

pub async fn presets() -> Json<Value> {
    let preset = |preset: Preset| json!({"name": preset.name(), "title": preset.title(), "rules": preset.rules()});
    Json(json!({"presets": Vec::from_iter(Preset::all().map(preset))}))
}

pub async fn check_rules(State(server): State<Server>, Json(choice): Json<RuleChoice>) -> Reply {
    let rules = choice.settle(&server).await?;
    Ok(Json(json!({"summary": Setup::summary(&rules), "rules": rules})))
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
