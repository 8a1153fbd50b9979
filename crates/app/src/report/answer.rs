//! What follows from clues, as paragraphs of lines.

use keypeg_clues::Without;
use keypeg_game::solving::Solution;
use keypeg_rules::{Clue, Rules};
use keypeg_solver::Count;

use super::ranking;
use crate::answer::Answer;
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
pub fn without(rules: &Rules, without: &Without) -> Option<Text> {
    Some(text!("Ruled out: {}.", wording::game::colors_by_hole(rules, without)?))
}

pub fn rows(rules: &Rules, all: &[Clue]) -> Vec<String> {
    let digits = all.len().to_string().len();
    let row = |(clue, row): (&Clue, usize)| {
        format!(
            "Row {row:>digits$}: {}  ({})",
            rules.write_clue(clue),
            wording::key_pegs::spoken(rules, clue.feedback())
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

/// The rows that the secret shows to be misjudged, if it is known.
pub fn verdicts(answer: &Answer) -> Vec<Paragraph> {
    let paragraph = |clues::Explanation { heading, details }| {
        std::iter::once(heading).chain(details.into_iter().map(indented)).collect()
    };
    let against = answer.secret_to_check().map(|secret| clues::against(&answer.solution, secret));
    against.into_iter().flatten().map(paragraph).collect()
}

/// The deductions, if they were asked for.
pub fn reasoning(Answer { solution, explanation, .. }: &Answer) -> Option<Vec<StepLine>> {
    let Solution { rules, clues, fits, .. } = solution;
    let only = fits.codes().first().copied().filter(|_| fits.count() == Count::Exact(1));
    Some(wording::coach::explanation(Narrator { rules, clues }, explanation.as_ref()?, only))
}

/// The whole answer, but for its [`tables`].
pub fn paragraphs(answer: &Answer, most_repairs: usize) -> Vec<Paragraph> {
    let solution = &answer.solution;
    let mut paragraphs =
        Vec::from_iter(reasoning(answer).map(|lines| wording::coach::indented(&lines)));
    paragraphs.extend(findings(solution, most_repairs));
    if let Some(advice) = solution.advice.filter(|_| answer.count() != Count::Exact(1)) {
        let guess =
            text!("{}: {}", phrases::BEST_NEXT_GUESS, Text::code(&solution.rules, &advice.guess));
        paragraphs.push([vec![guess], clues::reasons(solution)].concat());
    }
    paragraphs.extend(verdicts(answer));
    paragraphs.push(answer.caveats.iter().map(|caveat| caveat.as_str().into()).collect());
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs
}

/// The ranking and the list of all codes, where they were asked for. Their lines must not be wrapped.
pub fn tables(answer: &Answer, width: usize) -> Vec<Vec<String>> {
    let rules = &answer.solution.rules;
    let table = ranking::lines(rules, answer.ranking.as_deref().unwrap_or_default(), width);
    let mut list =
        Vec::from_iter(answer.all_codes.iter().flatten().map(|code| rules.write_code(code)));
    list.splice(..0, (!list.is_empty()).then(|| rules.terms().fill("Every {code} that fits:")));
    [table, list].into_iter().filter(|lines| !lines.is_empty()).collect()
}
