//! The presets, and rules as a request gives them.

use keypeg_game::clues::possible_key_pegs;
use keypeg_rules::{Preset, Repeats, Rows, Rules, Scoring};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::board::{self, Swatch};
use super::response::{Failure, Outcome, Response};
use crate::rules_choice::RulesChoice;
use crate::session::Session;
use crate::wording;

/// Rules as a form has them, or as the routes give them out.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct RuleChoice {
    preset: Option<String>,
    pegs: Option<usize>,
    colors: Option<usize>,
    symbols: Option<Vec<String>>,
    own_symbols: Option<bool>,
    /// 0 is unlimited.
    #[serde(default, deserialize_with = "null_as_zero")]
    rows: Option<usize>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    repeats: Option<Repeats>,
    blanks: Option<bool>,
    hard: Option<bool>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    scoring: Option<Scoring>,
    /// `english`, or the secrets.
    #[cfg_attr(test, ts(type = "string | Array<string>", optional))]
    words: Option<Value>,
    guess_words: Option<Vec<String>>,
}

fn null_as_zero<'de, D: Deserializer<'de>>(rows: D) -> Result<Option<usize>, D::Error> {
    Ok(Option::deserialize(rows)?.or(Some(0)))
}

impl RuleChoice {
    pub(super) fn read(self) -> Result<RulesChoice, Failure> {
        let Self {
            preset, pegs, colors, symbols, own_symbols, rows, repeats, blanks, hard, ..
        } = self;
        // The routes give rules out with their symbols, and leave the classic scoring unsaid.
        let scoring =
            self.scoring.or((symbols.is_some() && preset.is_none()).then_some(Scoring::Classic));
        let words = match (self.words, self.guess_words.unwrap_or_default()) {
            (None, guesses) if guesses.is_empty() => None,
            (words, guesses) => {
                let first =
                    words.as_ref().and_then(|words| Some(words[0].as_str()?.chars().count()));
                let json = json!({"pegs": first.or(pegs).unwrap_or(5), "words": words, "guess_words": guesses});
                Rules::deserialize(json).map_err(Failure::refused)?.words().cloned()
            }
        };
        let symbols = symbols.filter(|_| words.is_none());
        // Rules in JSON know when a list of symbols stands for the standard colours.
        let read_symbols = |symbols| {
            let json =
                json!({"pegs": 1, "symbols": symbols, "own_symbols": own_symbols == Some(true)});
            Rules::deserialize(json).map(|rules| rules.symbols().clone())
        };
        Ok(RulesChoice {
            preset: preset.map(|name| name.parse()).transpose().map_err(Failure::bad_request)?,
            symbols: symbols.map(read_symbols).transpose().map_err(Failure::refused)?,
            rows: rows.map(|rows| if rows == 0 { Rows::Unlimited } else { Rows::Limited(rows) }),
            pegs,
            colors,
            repeats,
            blanks,
            hard,
            scoring,
            words,
        })
    }

    /// The rules that result from laying it over those of the next game.
    pub(super) fn rules(self, session: &Session) -> Result<Rules, Failure> {
        self.read()?.builder(session.next_rules()).build().map_err(Failure::refused)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Presets {
    presets: Vec<NamedRules>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NamedRules {
    name: &'static str,
    title: &'static str,
    #[cfg_attr(test, ts(type = "Rules"))]
    rules: Rules,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckedRules {
    summary: String,
    #[cfg_attr(test, ts(type = "Rules"))]
    rules: Rules,
}

/// What a face needs to draw an empty board under some rules.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Palette {
    #[cfg_attr(test, ts(type = "Rules"))]
    rules: Rules,
    rules_text: String,
    palette: Vec<Swatch>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guess {
    rules: RuleChoice,
    pegs: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeyPegs {
    /// Blacks and whites, whatever the scoring shows of them.
    possible: Vec<[u8; 2]>,
}

pub fn palette(session: &Session, choice: RuleChoice) -> Outcome {
    let rules = choice.rules(session)?;
    let (rules_text, palette) = (wording::rules::without_rows(&rules), board::palette(&rules));
    Ok(Response::new(Palette { rules, rules_text, palette }))
}

pub fn key_pegs(session: &Session, Guess { rules, pegs }: Guess) -> Outcome {
    let (rules, guess) = (rules.rules(session)?, board::code(&pegs)?);
    rules.check_code(&guess).map_err(Failure::refused)?;
    let possible = possible_key_pegs(&rules, &guess).into_iter();
    Ok(Response::new(KeyPegs {
        possible: possible.map(|keys| [keys.black(), keys.white()]).collect(),
    }))
}

pub fn presets() -> Response {
    let named = |preset: Preset| NamedRules {
        name: preset.name(),
        title: preset.title(),
        rules: preset.rules(),
    };
    Response::new(Presets { presets: Preset::all().map(named).collect() })
}

pub fn check(session: &Session, choice: RuleChoice) -> Outcome {
    let (rules, _) = choice
        .read()?
        .rules(session.next_rules(), session.view().amiga)
        .map_err(Failure::refused)?;
    Ok(Response::new(CheckedRules { summary: wording::rules::summary(&rules), rules }))
}
