//! A match, beyond its scoreboard: choosing one, and what the maker may see.

use keypeg_game::play::Round;
use keypeg_rules::Rules;
use serde::{Deserialize, Serialize};

use super::board::BoardView;
use super::response::{Failure, Outcome, Response};
use super::rules::RulesChoiceJson;
use crate::match_setup::{MatchKind, MatchSetup};
use crate::picker;
use crate::report::pegs_json::{KeyPegs, Palette};
use crate::report::scoreboard::Scoreboard;
use crate::session::Session;
use crate::text::Text;
use crate::wording::matches;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchForm {
    /// What was chosen last.
    setup: MatchSetup,
    kinds: Vec<MatchChoice>,
    about: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MatchChoice {
    kind: MatchKind,
    title: &'static str,
    meaning: &'static str,
    has_names: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct MatchPlan {
    pub(super) setup: MatchSetup,
    pub(super) rules: RulesChoiceJson,
}

/// What the maker of the first code is shown.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FirstCode {
    heading: String,
    instruction: Text,
    #[serde(flatten)]
    palette: Palette,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Match {
    #[serde(flatten)]
    scoreboard: Scoreboard,
    /// The last game that is over.
    last: Option<BoardView>,
    /// The guess that waits for its key pegs, and one of each kind of those.
    unscored: Option<Vec<u8>>,
    key_pegs: Vec<KeyPegs>,
    rematch: Option<MatchSetup>,
}

impl Match {
    pub(super) fn of(session: &Session) -> Option<Self> {
        let (scoreboard, view) = (session.scoreboard()?, session.view());
        Some(Self {
            last: scoreboard.games.last().map(|last| BoardView::new(&last.game.view())),
            unscored: view.unscored.map(|guess| guess.indices().to_vec()),
            key_pegs: picker::samples(view.rules)
                .into_iter()
                .map(|sample| KeyPegs::new(view.rules, sample))
                .collect(),
            rematch: session.rematch(),
            scoreboard,
        })
    }
}

pub fn form(session: &Session) -> Response {
    let choice = |kind: MatchKind| {
        let (title, meaning) = matches::kind(kind);
        MatchChoice { kind, title, meaning, has_names: kind.strength().is_none() }
    };
    Response::new(MatchForm {
        setup: session.match_setup(),
        kinds: MatchKind::ALL.map(choice).into(),
        about: matches::RULES,
    })
}

impl MatchPlan {
    pub(super) fn first_round(self, session: &mut Session) -> Result<(Round, Rules), Failure> {
        let rules = self.rules.rules(session)?;
        Ok((session.plan_match(&self.setup, &rules)?, rules))
    }
}

pub fn plan(session: &mut Session, plan: MatchPlan) -> Outcome {
    let (round, rules) = plan.first_round(session)?;
    let (heading, instruction) = (matches::place(&round), matches::make(&round, &rules));
    Ok(Response::new(FirstCode { heading, instruction, palette: Palette::new(&rules) }))
}

pub fn peek(session: &Session) -> Outcome {
    let secret =
        session.peek().ok_or(Failure::refused("Only a maker with a row to score may peek."))?;
    Ok(Response::new(serde_json::json!({"secret": secret.indices()})))
}
