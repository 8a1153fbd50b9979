//! The presets, and rules as a form gives them.

use axum::Json;
use axum::extract::State;
use keypeg_game::Setup;
use keypeg_rules::{Preset, Repeats, Rows, Rules};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::{Failure, Reply, Server, bad_request, refused};

/// Rules as a form has them, or as the routes give them out. What is left out stays as in the
/// preset, or else as it is now.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleChoice {
    preset: Option<String>,
    pegs: Option<usize>,
    colors: Option<usize>,
    symbols: Option<Vec<String>>,
    #[serde(default)]
    own_symbols: bool,
    /// 0 is unlimited.
    #[serde(default, deserialize_with = "null_as_zero")]
    rows: Option<usize>,
    repeats: Option<Repeats>,
    blanks: Option<bool>,
    hard: Option<bool>,
}

fn null_as_zero<'de, D: Deserializer<'de>>(rows: D) -> Result<Option<usize>, D::Error> {
    Ok(Option::deserialize(rows)?.or(Some(0)))
}

impl RuleChoice {
    pub fn rules(&self, current: &Rules) -> Result<Rules, Failure> {
        let base = match &self.preset {
            Some(name) => name.parse::<Preset>().map_err(bad_request)?.rules(),
            None => current.clone(),
        };
        let rows = |rows| if rows == 0 { Rows::Unlimited } else { Rows::Limited(rows) };
        let colors = match &self.symbols {
            Some(symbols) => {
                let json = json!({
                    "pegs": 1, "colors": self.colors, "symbols": symbols, "own_symbols": self.own_symbols,
                });
                Rules::deserialize(json).map_err(refused)?.to_builder()
            }
            None => Setup::with_colors(&base, self.colors.unwrap_or(base.symbols().count())),
        };
        colors
            .pegs(self.pegs.unwrap_or(base.pegs()))
            .rows(self.rows.map_or(base.rows(), rows))
            .repeats(self.repeats.unwrap_or(base.repeats()))
            .blanks(self.blanks.unwrap_or(base.blank().is_some()))
            .hard(self.hard.unwrap_or(base.is_hard()))
            .build()
            .map_err(refused)
    }
}

pub async fn presets() -> Json<Value> {
    let preset = |preset: Preset| json!({"name": preset.name(), "title": preset.title(), "rules": preset.rules()});
    Json(json!({"presets": Vec::from_iter(Preset::all().map(preset))}))
}

pub async fn check(State(server): State<Server>, Json(choice): Json<RuleChoice>) -> Reply {
    let rules = choice.rules(&server.rules().await?)?;
    Ok(Json(json!({"summary": Setup::summary(&rules), "rules": rules})))
}
