//! What follows from clues, as text or JSON, for the command line and the board alike.

use keypeg_game::{Solution, Trouble, peg_by_peg, wording};
use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::{Basis, Count, Slip};
use serde::Serialize;

/// The repairs that text lists.
pub const FEW_REPAIRS: usize = 8;
const MOST_CODES_IN_JSON: usize = 100;
const INDENT: &str = "  ";

/// The rules assumed and the clues as read.
pub fn preamble(rules: &Rules, clues: &[Clue]) -> Vec<String> {
    let symbols = Vec::from_iter(rules.palette().map(|color| rules.symbol(color))).join(" ");
    let mut parts = Vec::from_iter(wording::rules_but_rows(rules).split(", ").map(str::to_owned));
    parts[1].extend([" (", &symbols, ")"]);
    let heading = format!("Rules: {}.", parts.join(", "));
    [vec![heading], rows(rules, clues)].concat()
}

pub fn rows(rules: &Rules, clues: &[Clue]) -> Vec<String> {
    let digits = clues.len().to_string().len();
    let row = |(clue, row): (&Clue, usize)| {
        let white =
            clue.white().map_or("whites unknown".to_owned(), |white| format!("{white} white"));
        format!("Row {row:>digits$}: {}  ({} black, {white})", rules.write_clue(clue), clue.black())
    };
    clues.iter().zip(1..).map(row).collect()
}

/// What fits, or what may be wrong.
pub fn findings(solution: &Solution, most_repairs: usize) -> Vec<Vec<String>> {
    let Solution { rules, clues, .. } = solution;
    let Some(trouble) = &solution.trouble else {
        let codes = solution.few_codes();
        let codes = (!codes.is_empty()).then(|| match rules.symbols().is_packed() {
            true => vec![format!("{INDENT}{}", codes.join(" "))],
            false => codes.iter().map(|code| format!("{INDENT}{code}")).collect(),
        });
        return vec![
            [vec![solution.headline()], codes.unwrap_or_default(), solution.certainties()].concat(),
        ];
    };
    let repairs = trouble.repairs.list();
    let mut list: Vec<String> = (repairs.iter().take(most_repairs))
        .map(|repair| format!("{INDENT}{}", Trouble::describe(repair, rules, clues)))
        .collect();
    if !list.is_empty() {
        list.insert(0, "Any one of these changes makes them fit, the likeliest first:".to_owned());
    }
    if repairs.len() > most_repairs {
        list.push(format!(
            "{INDENT}and {} less likely, which --json lists",
            repairs.len() - most_repairs
        ));
    }
    let loosenings = trouble.loosenings.iter().map(|loosening| loosening.describe(rules)).collect();
    let paragraphs =
        [[vec![solution.headline()], trouble.diagnosis(rules, clues)].concat(), list, loosenings];
    paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()).collect()
}

/// The rows that `secret` shows to be misjudged.
pub fn verdicts(solution: &Solution, secret: &Code) -> Vec<Vec<String>> {
    let mut paragraphs = solution.against(secret);
    let pegs = paragraphs.iter_mut().flat_map(|paragraph| &mut paragraph[1..]);
    pegs.for_each(|line| line.insert_str(0, INDENT));
    paragraphs
}

/// The whole answer, a list of lines for each paragraph.
pub fn paragraphs(
    solution: &Solution,
    secret: Option<&Code>,
    most_repairs: usize,
) -> Vec<Vec<String>> {
    let mut paragraphs = findings(solution, most_repairs);
    if let Some(advice) = solution.advice.filter(|_| solution.fits.count() != Count::Exact(1)) {
        let guess = format!("Best next guess: {}", solution.rules.write_code(advice.guess()));
        paragraphs.push([vec![guess], solution.reasons()].concat());
    }
    paragraphs.extend(secret.map(|secret| verdicts(solution, secret)).unwrap_or_default());
    paragraphs
}

/// `lines` broken at `width`, each keeping its indent.
pub fn wrapped(lines: &[String], width: usize) -> Vec<String> {
    let wrap = |line: &String| {
        let indent = if line.starts_with(INDENT) { INDENT } else { "" };
        let options = textwrap::Options::new(width.max(1))
            .subsequent_indent(indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(line, options).into_iter().map(String::from).collect::<Vec<_>>()
    };
    lines.iter().flat_map(wrap).collect()
}

#[derive(Serialize)]
struct Tally {
    count: String,
    exact: bool,
    count_is: &'static str,
}

impl From<Count> for Tally {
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
pub struct Counted {
    rules: Rules,
    clues: Vec<String>,
    #[serde(flatten)]
    tally: Tally,
}

impl Counted {
    pub fn new(rules: &Rules, clues: &[Clue], count: Count) -> Self {
        let clues = clues.iter().map(|clue| rules.write_clue(clue)).collect();
        Self { rules: rules.clone(), clues, tally: count.into() }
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
    black: u8,
    white: Option<u8>,
    #[serde(flatten)]
    tally: Tally,
    cause: Option<&'static str>,
}

#[derive(Serialize)]
struct LooseningJson {
    repeats: bool,
    blanks: bool,
    more_colors: usize,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct Misjudged {
    row: usize,
    black: u8,
    white: Option<u8>,
    pegs: Vec<String>,
}

#[derive(Serialize)]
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
    would_fit: Vec<LooseningJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    misjudged: Option<Vec<Misjudged>>,
}

impl Answer {
    pub fn new(solution: &Solution, secret: Option<&Code>) -> Self {
        let Solution { rules, clues, fits, advice, trouble } = solution;
        let mut codes = Vec::from_iter(fits.codes().iter().take(MOST_CODES_IN_JSON));
        codes.sort_unstable();
        let repairs =
            trouble.iter().flat_map(|trouble| trouble.repairs.list()).map(|repair| RepairJson {
                row: repair.index() + 1,
                black: repair.clue().black(),
                white: repair.clue().white(),
                tally: repair.count().into(),
                cause: match repair.slip() {
                    Slip::Swapped => Some("swapped"),
                    Slip::CountedTwice => Some("counted-twice"),
                    Slip::OffByOne => Some("off-by-one"),
                    _ => None,
                },
            });
        let would_fit =
            trouble.iter().flat_map(|trouble| &trouble.loosenings).map(|loosening| LooseningJson {
                repeats: loosening.repeats,
                blanks: loosening.blanks,
                more_colors: loosening.more_colors,
                tally: loosening.count.into(),
            });
        let conflict = trouble.as_ref().and_then(|trouble| trouble.conflict.as_ref());
        Self {
            counted: Counted::new(rules, clues, fits.count()),
            codes: codes.into_iter().map(|code| rules.write_code(code)).collect(),
            certain: certain(solution),
            guess: advice.map(|advice| rules.write_code(advice.guess())),
            guess_optimal: advice.is_some_and(|advice| advice.basis() == Basis::Optimal),
            why: advice.map(|_| solution.reasons().join(" ")),
            repairs: repairs.collect(),
            repairs_complete: trouble.iter().all(|trouble| trouble.repairs.is_complete()),
            conflict: conflict
                .map(|conflict| conflict.indices().iter().map(|index| index + 1).collect()),
            would_fit: would_fit.collect(),
            misjudged: secret.map(|secret| misjudged(solution, secret)),
        }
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
        black: right.black(),
        white: right.white(),
        pegs: peg_by_peg(&solution.rules, secret, right.guess()),
    };
    solution.misjudged(secret).into_iter().map(row).collect()
}
