//! The rows as they lie on the table: every argument that they offer, and how far those lead.

use std::cell::Cell;

use keypeg_rules::{Clue, Code, Feedback, KeyPeg, Rules, Scoring};

use super::argument::{Argument, Inference};
use super::claim::Claim;
use super::knowledge::Knowledge;
use super::level::Level;
use super::places;
use super::sum::{Sum, sums};

/// Of more rows than this, it looks at the first and the last.
const MAX_ROWS: usize = 32;

pub(crate) struct Table<'a> {
    pub clues: &'a [Clue],
    rows: Vec<usize>,
    sums: Vec<Sum>,
    pub by_the_rules: Knowledge,
    /// It is counted in terms of sums, so that a result is the same on every machine.
    pub work_left: Cell<usize>,
}

impl<'a> Table<'a> {
    pub fn new(rules: &Rules, clues: &'a [Clue], work: usize) -> Self {
        let by_the_rules = Knowledge::new(rules);
        let is_near_an_end = |row: &usize| *row < MAX_ROWS / 2 || row + MAX_ROWS / 2 >= clues.len();
        let rows = Vec::from_iter((0..clues.len()).filter(is_near_an_end));
        let sums = sums(&by_the_rules, clues, &rows);
        Self { clues, rows, sums, by_the_rules, work_left: work.into() }
    }

    /// Each argument up to `level` that needs no case, with what it draws from `known`.
    pub(super) fn arguments(
        &self,
        known: &Knowledge,
        level: Level,
    ) -> impl Iterator<Item = (Argument, Vec<Inference>)> {
        let work = (self.sums.len() + known.pegs) * known.pegs * known.colors;
        self.work_left.set(self.work_left.get().saturating_sub(work));
        let rows = || self.rows.iter().map(|&row| (row, &self.clues[row]));
        let signed = self.sums.iter().flat_map(|sum| [(sum, 1), (sum, -1)]);
        let sums = signed.filter(move |(sum, sign)| sum.argument(*sign).level(self.clues) <= level);
        let lack_whites = rows().filter(|(_, clue)| {
            matches!(clue.feedback(), Feedback::Classic { black: 1.., white: Some(0) })
        });
        let marked = rows().filter(|(_, clue)| clue.feedback().scoring() == Scoring::Places);
        let marks = [Some(KeyPeg::Black), Some(KeyPeg::White), None];
        (sums.map(|(sum, sign)| sum.argue(known, sign)))
            .chain(lack_whites.flat_map(|(row, clue)| places::without_whites(known, row, clue)))
            .chain(
                marked
                    .flat_map(move |(row, clue)| marks.map(|mark| places::marked(row, clue, mark))),
            )
            .chain((0..known.pegs).map(|hole| places::only_color(known, hole)))
            .chain(known.palette().map(|color| places::only_holes(known, color)))
            .filter(move |(argument, _)| argument.level(self.clues) <= level)
    }

    /// All that follows from `known` up to `level` with no case, unless that is a contradiction. It
    /// keeps no reasons, so it is quick, and it does not depend on the order of the steps.
    pub(super) fn closure(&self, mut known: Knowledge, level: Level) -> Option<Knowledge> {
        while self.work_left.get() > 0 {
            let (before, mut has_grown) = (known, false);
            for (claim, _) in self.arguments(&before, level).flat_map(|(_, inferences)| inferences)
            {
                if known.has(claim.opposite()) {
                    return None;
                }
                has_grown |= !known.has(claim);
                known.add(claim);
            }
            if !has_grown {
                break;
            }
        }
        Some(known)
    }

    /// The same, once `claim` is known too.
    pub(super) fn closure_with(&self, mut known: Knowledge, claim: Claim) -> Option<Knowledge> {
        known.add(claim);
        self.closure(known, Level::TWO_ROWS)
    }

    /// The lowest level whose arguments come to the code with no case, or else all that they show.
    pub(super) fn climb(&self, mut known: Knowledge) -> Result<Level, Box<Knowledge>> {
        for level in Level::all().take_while(|&level| level < Level::SHORT_CASE) {
            known = self.closure(known, level).ok_or_else(|| Box::new(known))?;
            if known.code().is_some() {
                return Ok(level);
            }
        }
        Err(Box::new(known))
    }

    /// The lowest level at which `answer` can be reasoned out. One case, of any length, counts as short.
    pub fn least_level(&self, answer: &Code) -> Level {
        self.climb(self.by_the_rules).unwrap_or_else(|known| {
            let is_enough = |supposed: Claim| {
                !supposed.holds_for(answer)
                    && self.closure_with(*known, supposed).is_none()
                    && self
                        .closure_with(*known, supposed.opposite())
                        .is_some_and(|end| end.code().is_some())
            };
            if known.open_questions().into_iter().any(is_enough) {
                Level::SHORT_CASE
            } else {
                Level::SEVERAL_CASES
            }
        })
    }
}
