//! Steps of reasoning as lines to read, each of which a beginner can check by looking at the board.

use keypeg_game::reasoning::{Argument, Claim, Counting, Step};
use keypeg_rules::{Clue, Rules};
use serde::{Deserialize, Serialize};

use super::claims::{statement, strongest};
use super::grid::Grid;
use super::sentence::Sentence;
use crate::text::Text;

/// A sentence names so many earlier facts at most. More stand in a grid beside it.
const MAX_FACTS_NAMED: usize = 2;

/// One thing to read, with what a face should light up meanwhile. Rows and holes count from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepLine {
    pub text: Text,
    pub grid: Option<Grid>,
    /// How many cases it is inside.
    pub depth: usize,
    pub rows: Vec<usize>,
    /// The pegs that it speaks of, each by its row and its hole.
    pub pegs: Vec<[usize; 2]>,
}

impl StepLine {
    /// Its text, and after `between` any grid.
    pub fn with_grid(&self, between: &str) -> Text {
        let grid = self.grid.as_ref().map(Grid::in_a_line);
        Text::joined([self.text.clone()].into_iter().chain(grid), between)
    }
}

impl From<Text> for StepLine {
    fn from(text: Text) -> Self {
        Self { text, ..Self::default() }
    }
}

fn conclusions(steps: &[Step]) -> Vec<Claim> {
    steps.iter().flat_map(|step| step.conclusions.clone()).collect()
}

/// Words the steps that were found for these rows.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub rules: &'a Rules,
    pub clues: &'a [Clue],
}

impl Narrator<'_> {
    /// The lines of each glance at `steps`, for a reader who was told the `earlier` claims. A case has
    /// a line to open it, one for each of its steps, and one to close it.
    pub(super) fn glances(self, steps: &[Step], earlier: &[Claim]) -> Vec<Vec<StepLine>> {
        let mut known = earlier.to_vec();
        let lines = Step::glances(steps, self.clues).into_iter().map(|glance| {
            let lines = self.glance(glance, &known, &[]);
            known.extend(glance.iter().flat_map(|step| step.told(self.clues)));
            lines
        });
        lines.collect()
    }

    fn glance(self, steps: &[Step], known: &[Claim], just_said: &[Claim]) -> Vec<StepLine> {
        let Argument::Case(supposed, inner) = &steps[0].argument else {
            return vec![self.line(steps, known, just_said)];
        };
        let mut lines = vec![text!("Suppose that {}.", statement(self.rules, &[*supposed])).into()];
        let mut just_said = std::slice::from_ref(supposed);
        let mut known = known.to_vec();
        for step in inner {
            known.extend(just_said);
            let own = self.glance(std::slice::from_ref(step), &known, just_said).into_iter();
            lines.extend(own.map(|line| StepLine { depth: line.depth + 1, ..line }));
            just_said = &step.conclusions;
        }
        lines.push(text!("So {}.", statement(self.rules, &steps[0].conclusions)).into());
        lines
    }

    /// The line of one glance, apart from the steps of its case. A grid shows all that is `known` of
    /// the holes, and what was `just_said` need not be named again.
    pub fn line(self, steps: &[Step], known: &[Claim], just_said: &[Claim]) -> StepLine {
        let mut rows = Vec::from_iter(steps.iter().flat_map(|step| step.argument.rows()));
        rows.sort_unstable();
        let cited = strongest(&Vec::from_iter(steps.iter().flat_map(Step::cited)));
        let earlier =
            Vec::from_iter(cited.iter().copied().filter(|claim| !just_said.contains(claim)));
        let needs_grid =
            cited.len() > MAX_FACTS_NAMED && !matches!(steps[0].argument, Argument::Case(..));
        let sentence = Sentence {
            rules: self.rules,
            clues: self.clues,
            step: &steps[0],
            rows: &rows,
            conclusions: conclusions(steps),
            named: if needs_grid { Vec::new() } else { earlier },
            is_in_a_case: !just_said.is_empty(),
        };
        StepLine {
            text: sentence.words().with_short_repeats(self.rules).capitalised(),
            grid: needs_grid.then(|| Grid::new(self.rules, &cited, known)),
            depth: 0,
            pegs: steps.iter().flat_map(|step| self.pegs_named(step)).collect(),
            rows,
        }
    }

    fn pegs_named(self, step: &Step) -> Vec<[usize; 2]> {
        if let Argument::Exactly(exactly) = &step.argument {
            return exactly.holes.iter().map(|&hole| [exactly.row, hole]).collect();
        }
        let claims = Vec::from_iter(step.cited().chain(step.told(self.clues)));
        let pegs = step.argument.rows().into_iter().flat_map(|row| {
            let colors = self.clues[row].guess().colors();
            colors.enumerate().map(move |(hole, color)| (row, hole, color))
        });
        let is_about_holes =
            matches!(step.argument, Argument::Sum { counting: Counting::Blacks, .. });
        let names = |claim: &Claim, hole, color| {
            claim.color() == color
                && (!is_about_holes || claim.hole().is_none_or(|own| own == hole))
        };
        pegs.filter(|&(_, hole, color)| claims.iter().any(|claim| names(claim, hole, color)))
            .map(|(row, hole, _)| [row, hole])
            .collect()
    }
}
