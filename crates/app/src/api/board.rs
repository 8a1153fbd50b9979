//! What a board shows, in play or in a replay.

use keypeg_game::play::{Outcome, View};
use serde::Serialize;

use crate::report::pegs_json::{Palette, ScoredRow};
use crate::wording;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    title: String,
    #[serde(flatten)]
    palette: Palette,
    rows: Vec<ScoredRow>,
    stated_rows: Option<usize>,
    given: usize,
    #[cfg_attr(test, ts(type = r#""won" | "lost" | "aborted" | null"#))]
    outcome: Option<Outcome>,
    secret: Option<Vec<u8>>,
}

impl BoardView {
    pub fn new(view: &View) -> Self {
        Self {
            title: wording::game::title(view),
            palette: Palette::new(view.rules),
            rows: ScoredRow::all(view.rules, view.rows),
            stated_rows: view.stated_rows(),
            given: view.mode.given_rows(),
            outcome: view.outcome,
            secret: view.secret.map(|secret| secret.indices().to_vec()),
        }
    }
}
