//! What follows from clues, as JSON. `docs/scripting.md` gives the fields.

use keypeg_game::solving::{Loosening, Solution};
use keypeg_rules::{Clue, Feedback, Rules};
use keypeg_solver::{Basis, Conflict, Count, Repair, Slip};
use serde::Serialize;
use serde_json::Value;

use super::ranking;
use super::steps_json::{StepJson, steps_json};
use crate::answer::{Answer, Counted};
use crate::text::Text;
use crate::wording::clues::{peg_by_peg, reasons};
use crate::wording::steps::Narrator;

/// The codes that are listed unless all were asked for.
pub const FEW_CODES: usize = 100;

#[derive(Serialize)]
struct CountJson {
    count: String,
    exact: bool,
    count_is: &'static str,
}

impl From<Count> for CountJson {
    fn from(count: Count) -> Self {
        let count_is = match count {
            Count::Exact(_) => "exact",
            Count::AtLeast(_) => "at-least",
            Count::AtMost(_) => "at-most",
            _ => "about",
        };
        Self { count: count.number().to_string(), exact: count.is_exact(), count_is }
    }
}

#[derive(Serialize)]
pub struct CountedJson {
    rules: Rules,
    clues: Vec<String>,
    #[serde(flatten)]
    count: CountJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    common: Option<usize>,
    caveats: Vec<String>,
}

impl CountedJson {
    pub fn new(rules: &Rules, clues: &[Clue], Counted { count, common, caveats }: Counted) -> Self {
        let clues = clues.iter().map(|clue| rules.write_clue(clue)).collect();
        Self { rules: rules.clone(), clues, count: count.into(), common, caveats }
    }
}

#[derive(Serialize)]
struct Certain {
    #[serde(rename = "in")]
    held: Vec<String>,
    out: Vec<String>,
    /// For each hole, the colours that it can hold.
    holes: Vec<Vec<String>>,
}

#[derive(Serialize)]
struct RepairJson {
    row: usize,
    clue: String,
    #[serde(flatten)]
    feedback: Feedback,
    #[serde(flatten)]
    count: CountJson,
    cause: Option<&'static str>,
}

#[derive(Serialize)]
struct LooseningJson {
    repeats: bool,
    blanks: bool,
    more_colors: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rarer_word: Option<String>,
    #[serde(flatten)]
    count: CountJson,
}

#[derive(Serialize)]
struct Misjudged {
    row: usize,
    #[serde(flatten)]
    feedback: Feedback,
    pegs: Vec<String>,
}

#[derive(Serialize)]
pub struct AnswerJson {
    #[serde(flatten)]
    counted: CountedJson,
    codes: Vec<String>,
    certain: Option<Certain>,
    guess: Option<String>,
    guess_optimal: bool,
    why: Option<String>,
    repairs: Vec<RepairJson>,
    repairs_complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    settling_guess: Option<String>,
    conflict: Option<Vec<usize>>,
    /// Whether it is proven that no fewer rows conflict.
    conflict_smallest: Option<bool>,
    would_fit: Vec<LooseningJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    misjudged: Option<Vec<Misjudged>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ranking: Option<Value>,
}

impl AnswerJson {
    /// Unless all codes were asked for, it lists up to `most_codes`.
    pub fn new(answer: &Answer, most_codes: usize) -> Self {
        let (rules, solution) = (&answer.rules, &answer.solution);
        let Solution { clues, fits, advice, diagnosis, .. } = solution;
        let some = &fits.codes()[..most_codes.min(fits.codes().len())];
        let codes = solution.in_order(answer.all_codes.as_deref().unwrap_or(some));
        let caveats = answer.caveats.clone();
        let counted = Counted { count: fits.count(), common: solution.common(), caveats };
        let loosenings = diagnosis.iter().flat_map(|diagnosis| &diagnosis.loosenings);
        let rows_of =
            |conflict: &Conflict| conflict.indices().iter().map(|index| index + 1).collect();
        Self {
            counted: CountedJson::new(rules, clues, counted),
            codes: codes.iter().map(|code| rules.write_code(code)).collect(),
            certain: certain(rules, solution),
            guess: advice.map(|advice| rules.write_code(&advice.guess)),
            guess_optimal: advice.is_some_and(|advice| advice.basis == Basis::Optimal),
            why: advice.map(|_| Text::joined(reasons(solution), " ").to_string()),
            repairs: solution.repairs().iter().map(|found| repair(rules, found)).collect(),
            repairs_complete: diagnosis.iter().all(|diagnosis| diagnosis.repairs.is_complete()),
            settling_guess: answer.settling_guess().map(|guess| rules.write_code(&guess)),
            conflict: solution.conflict().map(rows_of),
            conflict_smallest: solution.conflict().map(Conflict::is_smallest),
            would_fit: loosenings.map(|found| loosening(rules, found)).collect(),
            misjudged: misjudged(answer),
            steps: (answer.explanation.as_ref())
                .map(|found| steps_json(Narrator { rules, clues }, &found.steps)),
            ranking: answer.ranking.as_ref().map(|ranked| ranking::json(rules, ranked)),
        }
    }

    /// With `guess` in place of keypeg's.
    pub fn with_own_guess(self, guess: String) -> Self {
        Self { guess: Some(guess), guess_optimal: false, why: None, ..self }
    }
}

fn repair(rules: &Rules, repair: &Repair) -> RepairJson {
    RepairJson {
        row: repair.index() + 1,
        clue: rules.write_clue(repair.clue()),
        feedback: repair.clue().feedback(),
        count: repair.count().into(),
        cause: match repair.slip() {
            Slip::Swapped => Some("swapped"),
            Slip::CountedTwice => Some("counted-twice"),
            Slip::OffByOne => Some("off-by-one"),
            _ => None,
        },
    }
}

fn loosening(rules: &Rules, loosening: &Loosening) -> LooseningJson {
    let &Loosening { repeats, blanks, more_colors, rarer_word, count } = loosening;
    let rarer_word = rarer_word.map(|word| rules.write_code(&word));
    LooseningJson { repeats, blanks, more_colors, rarer_word, count: count.into() }
}

fn certain(rules: &Rules, solution: &Solution) -> Option<Certain> {
    let ground = solution.fits.common_ground()?;
    let symbol = |color| rules.symbol(color).to_owned();
    Some(Certain {
        held: ground.colors_held().map(symbol).collect(),
        out: ground.colors_ruled_out().map(symbol).collect(),
        holes: (0..rules.pegs()).map(|hole| ground.colors_in(hole).map(symbol).collect()).collect(),
    })
}

fn misjudged(answer: &Answer) -> Option<Vec<Misjudged>> {
    let secret = answer.secret_to_check()?;
    let row = |(index, right): (usize, Clue)| Misjudged {
        row: index + 1,
        feedback: right.feedback(),
        pegs: peg_by_peg(&answer.rules, secret, right.guess())
            .iter()
            .map(Text::to_string)
            .collect(),
    };
    Some(answer.corrections().into_iter().map(row).collect())
}
