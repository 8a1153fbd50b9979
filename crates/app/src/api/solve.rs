//! The answer to some clues, with all that the page needs to draw it.

use keypeg_game::engine::Engine;
use keypeg_rules::Clue;
use serde::Serialize;

use super::clues::Clues;
use super::response::{Failure, Outcome, Response};
use crate::answer::{Answer, Extras};
use crate::report::answer as paragraphs;
use crate::report::answer_json::{AnswerJson, FEW_CODES};
use crate::report::pegs_json::{ScoredRow, Swatch, palette};
use crate::text::Text;
use crate::wording::steps::StepLine;
use crate::wording::{self, clues as words};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solution {
    #[cfg_attr(test, ts(type = "{ guess: string | null, why: string | null }"))]
    answer: AnswerJson,
    rules_text: String,
    palette: Vec<Swatch>,
    rows: Vec<ScoredRow>,
    guess: Option<Vec<u8>>,
    headline: Text,
    codes: Vec<Text>,
    findings: Vec<Text>,
    repairs: Vec<Repair>,
    /// The true key pegs of each row that the secret, or a winning row, shows to be wrong.
    corrections: Vec<Repair>,
    /// The one change to make, where that is no guess.
    fix: Option<Repair>,
    /// What to do about a wrong row.
    way_out: Option<Text>,
    /// While several repairs would do, the guess with which to play on.
    settling_guess: Option<Vec<u8>>,
    /// The rows to check, if no code fits or the secret does not.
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
    row: usize,
    clue: String,
    scored: ScoredRow,
}

pub fn solve(typed: Clues, engine: &Engine) -> Outcome {
    let parsed = typed.read()?;
    let rules = &parsed.as_typed;
    let secret = typed.request.secret.map(|secret| parsed.read_code(&secret)).transpose().map_err(
        |error| {
            Failure::Refused(
                text!(rules; "The secret is no {code} of this game. {}", error.to_string()),
            )
        },
    )?;
    let explanation = typed.request.explain == Some(true);
    let extras = Extras { secret, explanation, ..Extras::default() };
    let answer = Answer::new(&parsed, extras, engine).map_err(Failure::refused)?;
    let solution = &answer.solution;

    let repair = |text: Option<Text>, index: usize, clue: &Clue| Repair {
        text: text.unwrap_or_else(|| words::correction(rules, index, clue, true)),
        row: index + 1,
        clue: parsed.rules.write_clue(clue),
        scored: ScoredRow::new(rules, clue),
    };
    let corrections =
        answer.corrections().into_iter().map(|(index, right)| repair(None, index, &right));
    let repairs = (solution.repairs().iter())
        .map(|found| repair(Some(words::repair(solution, found)), found.index(), found.clue()));

    let notices = [&answer.caveats[..], &parsed.notices].concat();
    let mut findings = Vec::from_iter(paragraphs::without(rules, &parsed.without));
    findings.extend(words::certainties(solution));
    if let Some(diagnosis) = &solution.diagnosis {
        findings.extend(words::diagnosis(solution, diagnosis));
        findings.extend(words::loosenings(rules, diagnosis));
    }
    findings.extend(notices.iter().map(|words| words.as_str().into()));
    Ok(Response::new(Solution {
        answer: AnswerJson::new(&answer, FEW_CODES),
        rules_text: wording::rules::without_rows(rules),
        palette: palette(&parsed.rules),
        rows: ScoredRow::all(rules, &solution.clues),
        guess: answer.next_guess().map(|guess| guess.indices().to_vec()),
        headline: words::headline(solution),
        codes: words::few_codes(solution),
        findings,
        repairs: repairs.collect(),
        corrections: corrections.collect(),
        fix: answer.sure_fix().map(|(index, right)| repair(None, index, &right)),
        way_out: answer.way_out(),
        settling_guess: answer.settling_guess().map(|guess| guess.indices().to_vec()),
        suspects: answer.suspects().iter().map(|index| index + 1).collect(),
        verdicts: paragraphs::verdicts(&answer),
        ending: answer.ending(),
        without: parsed.without.items(&parsed.rules),
        reasoning: paragraphs::reasoning(&answer),
        notices,
    }))
}
