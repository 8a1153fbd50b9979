//! What follows from clues, as paragraphs of lines.

use keypeg_game::clues::Solution;
use keypeg_game::play::Marks;
use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::Count;

use super::steps_json::{StepJson, steps_json};
use crate::text::Text;
use crate::wording::steps::{Narrator, StepLine};
use crate::wording::{self, clues, phrases};

/// The repairs that text lists.
pub const FEW_REPAIRS: usize = 8;

pub type Paragraph = Vec<Text>;

fn indented(line: impl Into<Text>) -> Text {
    text!("  {}", line.into())
}

/// The rules assumed and the clues as read.
pub fn preamble(rules: &Rules, clues: &[Clue]) -> Vec<String> {
    [vec![wording::rules::assumed(rules)], rows(rules, clues)].concat()
}

/// What else is known of the secret, if anything.
pub fn without(rules: &Rules, without: &Marks) -> Option<Text> {
    Some(text!("Ruled out: {}.", wording::game::colors_by_hole(rules, without)?))
}

pub fn rows(rules: &Rules, all: &[Clue]) -> Vec<String> {
    let digits = all.len().to_string().len();
    let row = |(clue, row): (&Clue, usize)| {
        format!(
            "Row {row:>digits$}: {}  ({})",
            rules.write_clue(clue),
            wording::key_pegs::spoken(rules, clue.told())
        )
    };
    all.iter().zip(1..).map(row).collect()
}

/// What fits, or what may be wrong.
pub fn findings(solution: &Solution, most_repairs: usize) -> Vec<Paragraph> {
    let headline = vec![clues::headline(solution)];
    let Some(diagnosis) = &solution.diagnosis else {
        let mut codes = clues::few_codes(solution);
        if solution.rules.symbols().is_packed() && !codes.is_empty() {
            codes = vec![Text::joined(codes, " ")];
        }
        let codes = codes.into_iter().map(indented).collect();
        return vec![[headline, codes, clues::certainties(solution)].concat()];
    };
    let repairs = diagnosis.repairs.list();
    let mut list = Vec::from_iter((!repairs.is_empty()).then(|| text!("{}:", phrases::REPAIRS)));
    list.extend(
        repairs.iter().take(most_repairs).map(|repair| indented(clues::repair(solution, repair))),
    );
    if repairs.len() > most_repairs {
        list.push(indented(format!(
            "and {} less likely, which --json lists",
            repairs.len() - most_repairs
        )));
    }
    let paragraphs = [
        [headline, clues::diagnosis(solution, diagnosis)].concat(),
        list,
        clues::loosenings(&solution.rules, diagnosis),
    ];
    paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()).collect()
}

/// The rows that `secret` shows to be misjudged.
pub fn verdicts(solution: &Solution, secret: &Code) -> Vec<Paragraph> {
    let paragraph = |clues::Explanation { heading, details }| {
        std::iter::once(heading).chain(details.into_iter().map(indented)).collect()
    };
    clues::against(solution, secret).into_iter().map(paragraph).collect()
}

/// The deductions as lines, in the words of `as_typed`, and as data.
pub fn reasoning(solution: &Solution, as_typed: &Rules) -> (Vec<StepLine>, Vec<StepJson>) {
    let (found, narrator) =
        (solution.explain(), Narrator { rules: &solution.rules, clues: &solution.clues });
    let answer =
        solution.fits.codes().first().copied().filter(|_| solution.fits.count() == Count::Exact(1));
    (
        wording::coach::explanation(Narrator { rules: as_typed, ..narrator }, &found, answer),
        steps_json(narrator, &found.steps),
    )
}

/// The whole answer.
pub fn paragraphs(
    solution: &Solution,
    secret: Option<&Code>,
    most_repairs: usize,
) -> Vec<Paragraph> {
    let mut paragraphs = findings(solution, most_repairs);
    if let Some(advice) = solution.advice.filter(|_| solution.fits.count() != Count::Exact(1)) {
        let guess =
            text!("{}: {}", phrases::BEST_NEXT_GUESS, Text::code(&solution.rules, &advice.guess));
        paragraphs.push(
            std::iter::once(guess)
                .chain(clues::reasons(solution).into_iter().map(Text::from))
                .collect(),
        );
    }
    paragraphs.extend(secret.map(|secret| verdicts(solution, secret)).unwrap_or_default());
    paragraphs
}
