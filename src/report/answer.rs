//! What follows from clues, as text.

use keypeg_game::{Solution, Trouble, wording};
use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::Count;

/// The repairs that text lists.
pub const FEW_REPAIRS: usize = 8;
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
