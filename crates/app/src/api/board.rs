//! Boards, rows and palettes in replies. A colour is its place in the palette.

use keypeg_game::play::{Outcome, View};
use keypeg_rules::{Clue, Code, Color, Rules};
use serde::{Deserialize, Serialize};

use super::response::Failure;
use crate::keys::{Keys, keyboard};
use crate::paint::{color_name, paints};
use crate::report::key_pegs_json::KeyPegsJson;
use crate::wording;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Swatch {
    symbol: String,
    name: String,
    /// The colour that it is called by, unless it is a digit, a letter or some other word.
    color: Option<String>,
    /// A blank has none.
    rgb: Option<u32>,
    keys: Vec<char>,
    /// A letter's line on the keyboard, and its place in that line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    tile: Option<[usize; 2]>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pegs: Vec<u8>,
    #[serde(flatten)]
    key_pegs: KeyPegsJson,
}

/// What a board shows, in play or in a replay.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    title: String,
    #[cfg_attr(test, ts(type = "Rules"))]
    rules: Rules,
    rules_text: String,
    /// What the game calls a colour.
    noun: String,
    palette: Vec<Swatch>,
    rows: Vec<Row>,
    stated_rows: Option<usize>,
    given: usize,
    #[cfg_attr(test, ts(type = r#""won" | "lost" | "aborted" | null"#))]
    outcome: Option<Outcome>,
    secret: Option<Vec<u8>>,
}

pub fn palette(rules: &Rules) -> Vec<Swatch> {
    let (paints, keys) = (paints(rules), Keys::new(rules));
    let keyboard = keyboard(rules);
    let swatch = |color: Color| Swatch {
        symbol: rules.symbol(color).to_owned(),
        name: rules.describe(color),
        color: color_name(rules, color).map(str::to_owned),
        rgb: paints.get(color.index()).map(|paint| paint.rgb),
        keys: keys.for_color(color).collect(),
        tile: keyboard.iter().enumerate().find_map(|(line, letters)| {
            Some([line, letters.iter().position(|&letter| letter == color)?])
        }),
    };
    rules.palette().map(swatch).collect()
}

impl Row {
    pub fn new(rules: &Rules, clue: &Clue) -> Self {
        Self {
            pegs: clue.guess().indices().to_vec(),
            key_pegs: KeyPegsJson::new(rules.scoring(), clue.told()),
        }
    }

    pub(super) fn read(&self, rules: &Rules) -> Result<Clue, Failure> {
        let clue =
            Clue::new(code(&self.pegs)?, self.key_pegs.read(rules).map_err(Failure::refused)?);
        rules.check_clue(&clue).map(|()| clue).map_err(Failure::refused)
    }
}

pub(super) fn code(pegs: &[u8]) -> Result<Code, Failure> {
    Code::or_word(pegs).ok_or_else(|| Failure::bad_request("Those pegs are no code."))
}

impl BoardView {
    pub fn new(view: &View) -> Self {
        Self {
            title: wording::game::title(view),
            rules: view.rules.clone(),
            rules_text: wording::rules::without_rows(view.rules),
            noun: wording::terms::in_terms(view.rules, "colour"),
            palette: palette(view.rules),
            rows: view.clues().iter().map(|clue| Row::new(view.rules, clue)).collect(),
            stated_rows: view.stated_rows(),
            given: view.given,
            outcome: view.outcome,
            secret: view.secret.map(|secret| secret.indices().to_vec()),
        }
    }
}
