//! Pegs and key pegs as the page draws them. A colour is its place in the palette.

use keypeg_rules::{Clue, Color, Feedback, Rules};
use serde::Serialize;

use crate::keys::{Keys, keyboard};
use crate::paint::{color_name, paints};
use crate::wording::key_pegs;
use crate::wording::rules::without_rows;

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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeyPegs {
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    feedback: Feedback,
    /// The name of the scoring, since each has key pegs of its own shape.
    shape: &'static str,
    /// Whether each place is a hole's own.
    is_by_hole: bool,
    /// For each place beside the row: `black`, `white`, `none` or `unknown`.
    tray: Vec<&'static str>,
    /// Shown in place of key pegs that are hard to count.
    pub figure: Option<u8>,
    pub spoken: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoredRow {
    pegs: Vec<u8>,
    #[serde(flatten)]
    key_pegs: KeyPegs,
}

/// What is needed to draw an empty board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Palette {
    #[cfg_attr(test, ts(type = "Rules"))]
    rules: Rules,
    rules_text: String,
    palette: Vec<Swatch>,
    terms: TermsJson,
}

/// What the game calls these, for the few sentences that are the page's own.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TermsJson {
    colour: String,
    peg: String,
    code: String,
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

impl Palette {
    pub fn new(rules: &Rules) -> Self {
        let [colour, peg, code] =
            ["{colour}", "{peg}", "{code}"].map(|gap| rules.terms().fill(gap));
        let (rules_text, terms) = (without_rows(rules), TermsJson { colour, peg, code });
        Self { rules: rules.clone(), rules_text, palette: palette(rules), terms }
    }
}

impl KeyPegs {
    pub fn new(rules: &Rules, feedback: Feedback) -> Self {
        let name = |key_peg| match (key_peg, feedback) {
            (None, Feedback::Classic { white: None, .. }) => "unknown",
            _ => key_pegs::name(key_peg),
        };
        Self {
            feedback,
            shape: feedback.scoring().name(),
            is_by_hole: feedback.holes().len() > 0,
            tray: feedback.tray(rules.pegs()).into_iter().map(name).collect(),
            figure: feedback.in_common().filter(|_| feedback.in_place().is_none()),
            spoken: key_pegs::spoken(rules, feedback),
        }
    }
}

impl ScoredRow {
    pub fn new(rules: &Rules, clue: &Clue) -> Self {
        Self {
            pegs: clue.guess().indices().to_vec(),
            key_pegs: KeyPegs::new(rules, clue.feedback()),
        }
    }

    pub fn all(rules: &Rules, clues: &[Clue]) -> Vec<Self> {
        clues.iter().map(|clue| Self::new(rules, clue)).collect()
    }
}
