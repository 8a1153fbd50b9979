//! The presets, and rules as a request gives them.

use keypeg_game::solving::possible_key_pegs;
use keypeg_rules::{Code, Preset, Repeats, Rows, Rules, Scoring};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::response::{Failure, Outcome, Response};
use crate::report::pegs_json::Palette;
use crate::rules_choice::RulesChoice;
use crate::session::Session;
use crate::wording;

/// A [`RulesChoice`] as a request spells it. Rules as the routes give them out are one too.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct RulesChoiceJson {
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

impl RulesChoiceJson {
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guess {
    rules: RulesChoiceJson,
    pegs: Code,
}

/// The blacks and whites that a guess can earn, whatever the scoring shows of them.
pub fn key_pegs(session: &Session, Guess { rules, pegs }: Guess) -> Outcome {
    let rules = rules.rules(session)?;
    rules.check_code(&pegs).map_err(Failure::refused)?;
    let possible =
        possible_key_pegs(&rules, &pegs).into_iter().map(|keys| [keys.black(), keys.white()]);
    Ok(Response::new(json!({"possible": Vec::from_iter(possible)})))
}

pub fn palette(session: &Session, choice: RulesChoiceJson) -> Outcome {
    Ok(Response::new(Palette::new(&choice.rules(session)?)))
}

/// The presets, and the rules that the player chose last if those are none of them.
pub fn presets(session: &Session) -> Response {
    let named = |preset: Preset| json!({"name": preset.name(), "title": preset.title(), "rules": preset.rules()});
    let own = Some(session.own_rules()).filter(|own| own.preset().is_none());
    Response::new(json!({"presets": Vec::from_iter(Preset::all().map(named)), "own": own}))
}

pub fn check(session: &Session, choice: RulesChoiceJson) -> Outcome {
    let checked = choice.read()?.rules(session.next_rules(), session.view().mode.manners());
    let (rules, _) = checked.map_err(Failure::refused)?;
    Ok(Response::new(json!({"summary": wording::rules::summary(&rules), "rules": rules})))
}
