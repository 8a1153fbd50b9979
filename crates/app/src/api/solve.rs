//! Solving from clues, and breaking the player's code a row at a time.

use keypeg_game::engine::Engine;
use keypeg_rules::Clue;
use serde::Serialize;

use super::board::{self, Row, Swatch};
use super::clues::{Clues, Order, write_without};
use super::response::{Failure, Outcome, Response};
use crate::breaker::{self, Breaker};
use crate::report::answer;
use crate::report::answer_json::Answer;
use crate::task::Task;
use crate::text::Text;
use crate::wording;
use crate::wording::steps::StepLine;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solution {
    answer: Answer,
    rules_text: String,
    palette: Vec<Swatch>,
    rows: Vec<Row>,
    guess: Option<Vec<u8>>,
    headline: Text,
    codes: Vec<Text>,
    findings: Vec<Text>,
    repairs: Vec<Repair>,
    /// The true key pegs of each row that the secret, or a winning row, shows to be wrong.
    corrections: Vec<Repair>,
    /// The rows to look at first, if no code fits or the secret does not.
    suspects: Vec<usize>,
    verdicts: Vec<Vec<Text>>,
    /// What keypeg says once it has broken the code.
    ending: Option<Text>,
    without: Vec<String>,
    reasoning: Option<Vec<StepLine>>,
    /// What was assumed or left out in reading the text. The findings end with these.
    notices: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Repair {
    text: Text,
    brief: Text,
    row: usize,
    clue: String,
    scored: Row,
}

pub fn solve(typed: Clues, order: Option<Order>, engine: &Engine) -> Outcome {
    let parsed = typed.read()?;
    let rules = &parsed.as_typed;
    let secret = typed.secret.map(|secret| parsed.read_code(&secret)).transpose();
    let secret = secret.map_err(|error| {
        let what = wording::terms::in_terms(rules, "The secret is no code of this game.");
        Failure::refused(format!("{what} {error}"))
    })?;
    let mut breaker =
        Breaker::new(parsed.rules.clone(), parsed.clues.clone()).without(parsed.without);
    if let Some(order) = order {
        breaker.act(order.read(&parsed)?).map_err(Failure::refused)?;
    }
    let found = breaker.task().run(engine).map_err(Failure::refused)?;
    breaker.accept(found.clone());
    let solution = keypeg_game::clues::Solution { rules: rules.clone(), ..found.clone() };
    // The caveats are about the clues as they were typed.
    let caveats = if found.clues == parsed.clues {
        parsed.caveats(found.fits.count(), engine).map_err(Failure::refused)?
    } else {
        Vec::new()
    };

    if let Some(secret) = secret {
        breaker.act(breaker::Order::Reveal(secret)).map_err(Failure::refused)?;
    }
    let repair = |text: Option<Text>, index: usize, clue: &Clue| Repair {
        brief: wording::clues::correction(rules, index, clue, text.is_none()),
        text: text.unwrap_or_else(|| wording::clues::correction(rules, index, clue, true)),
        row: index + 1,
        clue: parsed.rules.write_clue(clue),
        scored: Row::new(rules, clue),
    };
    let to_check = breaker.secret_to_check();
    let misjudged = to_check.into_iter().flat_map(|secret| solution.misjudged(secret));
    let corrections = Vec::from_iter(misjudged.map(|(index, right)| repair(None, index, &right)));

    let mut findings = Vec::from_iter(answer::without(rules, &parsed.without));
    findings.extend(wording::clues::certainties(&solution));
    let mut repairs = Vec::new();
    if let Some(diagnosis) = &solution.diagnosis {
        findings.extend(wording::clues::diagnosis(&solution, diagnosis));
        findings.extend(wording::clues::loosenings(rules, diagnosis));
        repairs.extend(diagnosis.repairs.list().iter().map(|found| {
            repair(Some(wording::clues::repair(&solution, found)), found.index(), found.clue())
        }));
    }
    let notices = [&caveats[..], &parsed.notices].concat();
    findings.extend(notices.iter().map(|words| words.as_str().into()));
    let (reasoning, steps) =
        typed.wants_reasoning.then(|| answer::reasoning(&found, rules)).unzip();
    Ok(Response::new(Solution {
        reasoning,
        answer: Answer::new(&found, secret.as_ref()).with_caveats(caveats).with_steps(steps),
        rules_text: wording::rules::without_rows(rules),
        palette: board::palette(&parsed.rules),
        rows: solution.clues.iter().map(|clue| Row::new(rules, clue)).collect(),
        guess: breaker.next_guess().map(|guess| guess.indices().to_vec()),
        headline: wording::clues::headline(&solution),
        codes: wording::clues::few_codes(&solution),
        findings,
        repairs,
        corrections,
        suspects: breaker.suspects().iter().map(|index| index + 1).collect(),
        verdicts: to_check.map(|secret| answer::verdicts(&solution, secret)).unwrap_or_default(),
        ending: breaker.ending(),
        without: write_without(&parsed.rules, &parsed.without),
        notices,
    }))
}
