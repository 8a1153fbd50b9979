//! What follows from clues, as JSON. `docs/scripting.md` gives the fields.

use keypeg_game::clues::Solution;
use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::{Basis, Conflict, Count, Slip};
use serde::Serialize;

use super::key_pegs_json::KeyPegsJson;
use super::steps_json::StepJson;
use crate::text::Text;
use crate::wording::clues::{peg_by_peg, reasons};

const MOST_CODES: usize = 100;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counted {
    #[cfg_attr(test, ts(type = "Rules"))]
    rules: Rules,
    clues: Vec<String>,
    #[serde(flatten)]
    count: CountJson,
    /// The assumptions that the answer turns on.
    caveats: Vec<String>,
}

impl Counted {
    pub fn with_caveats(self, caveats: Vec<String>) -> Self {
        Self { caveats, ..self }
    }

    pub fn new(rules: &Rules, clues: &[Clue], count: Count) -> Self {
        let clues = clues.iter().map(|clue| rules.write_clue(clue)).collect();
        Self { rules: rules.clone(), clues, count: count.into(), caveats: Vec::new() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Certain {
    #[serde(rename = "in")]
    held: Vec<String>,
    out: Vec<String>,
    /// For each hole, the colours that it can hold.
    holes: Vec<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RepairJson {
    row: usize,
    #[serde(flatten)]
    key_pegs: KeyPegsJson,
    #[serde(flatten)]
    count: CountJson,
    cause: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LooseningJson {
    repeats: bool,
    blanks: bool,
    more_colors: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    rarer_word: Option<String>,
    #[serde(flatten)]
    count: CountJson,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Misjudged {
    row: usize,
    #[serde(flatten)]
    key_pegs: KeyPegsJson,
    pegs: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    #[serde(flatten)]
    counted: Counted,
    codes: Vec<String>,
    certain: Option<Certain>,
    guess: Option<String>,
    guess_optimal: bool,
    why: Option<String>,
    repairs: Vec<RepairJson>,
    repairs_complete: bool,
    conflict: Option<Vec<usize>>,
    /// Whether it is proven that no fewer rows conflict.
    conflict_smallest: Option<bool>,
    would_fit: Vec<LooseningJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    misjudged: Option<Vec<Misjudged>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson>>,
}

impl Answer {
    pub fn with_steps(self, steps: Option<Vec<StepJson>>) -> Self {
        Self { steps, ..self }
    }

    pub fn new(solution: &Solution, secret: Option<&Code>) -> Self {
        let Solution { rules, clues, fits, advice, diagnosis, .. } = solution;
        let mut codes = Vec::from_iter(fits.codes().iter().take(MOST_CODES));
        codes.sort_unstable();
        let repairs =
            diagnosis.iter().flat_map(|diagnosis| diagnosis.repairs.list()).map(|repair| {
                RepairJson {
                    row: repair.index() + 1,
                    key_pegs: KeyPegsJson::new(rules.scoring(), repair.clue().told()),
                    count: repair.count().into(),
                    cause: match repair.slip() {
                        Slip::Swapped => Some("swapped"),
                        Slip::CountedTwice => Some("counted-twice"),
                        Slip::OffByOne => Some("off-by-one"),
                        _ => None,
                    },
                }
            });
        let would_fit =
            diagnosis.iter().flat_map(|diagnosis| &diagnosis.loosenings).map(|loosening| {
                LooseningJson {
                    repeats: loosening.repeats,
                    blanks: loosening.blanks,
                    more_colors: loosening.more_colors,
                    rarer_word: loosening.rarer_word.map(|word| rules.write_code(&word)),
                    count: loosening.count.into(),
                }
            });
        let conflict = diagnosis.as_ref().and_then(|diagnosis| diagnosis.conflict.as_ref());
        Self {
            steps: None,
            counted: Counted::new(rules, clues, fits.count()),
            codes: codes.into_iter().map(|code| rules.write_code(code)).collect(),
            certain: certain(solution),
            guess: advice.map(|advice| rules.write_code(&advice.guess)),
            guess_optimal: advice.is_some_and(|advice| advice.basis == Basis::Optimal),
            why: advice.map(|_| reasons(solution).join(" ")),
            repairs: repairs.collect(),
            repairs_complete: diagnosis.iter().all(|diagnosis| diagnosis.repairs.is_complete()),
            conflict: conflict
                .map(|conflict| conflict.indices().iter().map(|index| index + 1).collect()),
            conflict_smallest: conflict.map(Conflict::is_smallest),
            would_fit: would_fit.collect(),
            misjudged: secret.map(|secret| misjudged(solution, secret)),
        }
    }

    pub fn with_caveats(self, caveats: Vec<String>) -> Self {
        Self { counted: self.counted.with_caveats(caveats), ..self }
    }

    /// With `guess` in place of keypeg's.
    pub fn with_own_guess(self, guess: String) -> Self {
        Self { guess: Some(guess), guess_optimal: false, why: None, ..self }
    }
}

fn certain(solution: &Solution) -> Option<Certain> {
    let (rules, ground) = (&solution.rules, solution.fits.common_ground()?);
    let symbol = |color| rules.symbol(color).to_owned();
    Some(Certain {
        held: ground.colors_held().map(symbol).collect(),
        out: ground.colors_ruled_out().map(symbol).collect(),
        holes: (0..rules.pegs()).map(|hole| ground.colors_in(hole).map(symbol).collect()).collect(),
    })
}

fn misjudged(solution: &Solution, secret: &Code) -> Vec<Misjudged> {
    let row = |(index, right): (usize, Clue)| Misjudged {
        row: index + 1,
        key_pegs: KeyPegsJson::new(solution.rules.scoring(), right.told()),
        pegs: peg_by_peg(&solution.rules, secret, right.guess())
            .iter()
            .map(Text::to_string)
            .collect(),
    };
    solution.misjudged(secret).into_iter().map(row).collect()
}
