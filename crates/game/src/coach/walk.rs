//! Solving a puzzle as a person would: from as few rows at a time as will do.

use keypeg_rules::{Clue, Code, Color, Rules};
use keypeg_solver::{CommonGround, Evidence, SolveError};

use super::Fact;
use crate::wording::{self, capitalised, listed};
use crate::{Engine, Marks};

/// Where no pair of rows helps, this many facts are proven in search of the one with the fewest rows.
const MOST_PROOFS: usize = 6;
/// A step names no more holes than this for what it keeps out of them.
const MOST_HOLES_NAMED: usize = 3;

/// One deduction.
#[derive(Clone, Debug)]
pub struct Step {
    /// The rows that are looked at together, from 0.
    pub rows: Vec<usize>,
    /// The other rows whose earlier findings it needs.
    pub builds_on: Vec<usize>,
    /// What is new.
    pub facts: Vec<Fact>,
    /// Whether it says no more than that a row without blacks has no peg in place.
    is_lack_of_blacks: bool,
}

/// A solution in progress, for clues that one code fits.
pub struct Walk<'a> {
    rules: &'a Rules,
    clues: &'a [Clue],
    engine: &'a Engine,
    known: Option<CommonGround>,
    rows_used: Vec<usize>,
}

impl<'a> Walk<'a> {
    /// A walk that knows nothing yet.
    pub fn new(rules: &'a Rules, clues: &'a [Clue], engine: &'a Engine) -> Self {
        let known = engine.evidence(rules, &[]).common_ground().ok().flatten();
        Self { rules, clues, engine, known, rows_used: Vec::new() }
    }

    /// The colours ruled out so far.
    pub fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        for (ground, hole) in self
            .known
            .iter()
            .flat_map(|ground| (0..self.rules.pegs()).map(move |hole| (ground, hole)))
        {
            let barred =
                self.rules.palette().filter(|&color| Fact::NotAt(hole, color).follows_from(ground));
            barred.for_each(|color| marks.cross(hole, color));
        }
        marks
    }

    /// The code, once each hole has one colour left.
    pub fn code(&self) -> Option<Code> {
        let only = |hole| match Vec::from_iter(self.known?.colors_in(hole))[..] {
            [color] => Some(color),
            _ => None,
        };
        Code::new((0..self.rules.pegs()).map(only).collect::<Option<Vec<Color>>>()?)
    }

    /// What to say when there are no more steps.
    pub fn conclusion(&self) -> String {
        match self.code() {
            Some(code) => format!(
                "Each hole has one colour left, so the code is {}.",
                self.rules.write_code(&code)
            ),
            None => "The coach can take this no further.".to_owned(),
        }
    }

    /// All the steps that are left, numbered, and then the conclusion.
    pub fn in_words(mut self) -> Result<Vec<String>, SolveError> {
        let mut lines = Vec::new();
        while let Some(step) = self.step()? {
            lines.push(format!("Step {}: {}", lines.len() + 1, step.words(self.rules)));
        }
        Ok([lines, vec![self.conclusion()]].concat())
    }

    /// The next step, unless the code is known.
    pub fn step(&mut self) -> Result<Option<Step>, SolveError> {
        if let Some(step) = self.step_within(2)? {
            return Ok(Some(step));
        }
        let all = self.evidence(&Vec::from_iter(0..self.clues.len()));
        let truth = all.common_ground()?.map(|ground| self.denials(&ground)).unwrap_or_default();
        let mut fewest: Option<Vec<usize>> = None;
        for fact in truth.iter().step_by(truth.len().div_ceil(MOST_PROOFS).max(1)) {
            let conflict = fact.denied(self.rules, all.clone()).conflict()?;
            let rows = conflict.map(|conflict| conflict.indices().to_vec());
            fewest = fewest.into_iter().chain(rows).min_by_key(Vec::len);
        }
        fewest.map_or(Ok(None), |rows| self.learn_from(&rows))
    }

    /// The next step from one row, or else from two if `most_rows` allows.
    pub(crate) fn step_within(&mut self, most_rows: usize) -> Result<Option<Step>, SolveError> {
        if self.code().is_some() {
            return Ok(None);
        }
        // The rows with the fewest key pegs are the plainest.
        let mut rows = Vec::from_iter(0..self.clues.len());
        rows.sort_by_key(|&row| {
            (self.clues[row].black() + self.clues[row].white().unwrap_or(0)).min(1)
        });
        let pairs = (0..self.clues.len())
            .flat_map(|second| (0..second).map(move |first| vec![first, second]));
        for rows in rows.into_iter().map(|row| vec![row]).chain(pairs.filter(|_| most_rows > 1)) {
            if let Some(step) = self.learn_from(&rows)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// Each placing that `ground` rules out and the walk has not yet.
    fn denials(&self, ground: &CommonGround) -> Vec<Fact> {
        let placings = (0..self.rules.pegs())
            .flat_map(|hole| self.rules.palette().map(move |color| Fact::NotAt(hole, color)));
        placings.filter(|fact| fact.follows_from(ground) && self.is_new(*fact)).collect()
    }

    fn is_new(&self, fact: Fact) -> bool {
        self.known.is_none_or(|known| !fact.follows_from(&known))
    }

    fn bare_evidence(&self, rows: &[usize]) -> Evidence {
        self.engine.evidence(self.rules, &Vec::from_iter(rows.iter().map(|&row| self.clues[row])))
    }

    /// The evidence of `rows`, and of all that is known.
    fn evidence(&self, rows: &[usize]) -> Evidence {
        let (marks, mut evidence) = (self.marks(), self.bare_evidence(rows));
        for hole in 0..self.rules.pegs() {
            let barred = self.rules.palette().filter(|&color| marks.has(hole, color));
            evidence = barred.fold(evidence, |evidence, color| evidence.barring(hole, color));
        }
        self.known.iter().flat_map(CommonGround::colors_held).fold(evidence, Evidence::holding)
    }

    fn learn_from(&mut self, rows: &[usize]) -> Result<Option<Step>, SolveError> {
        let Some(ground) = self.evidence(rows).common_ground()? else { return Ok(None) };
        let mut facts = Fact::all(self.rules, &ground);
        facts.retain(|&fact| self.is_new(fact));
        if facts.is_empty() {
            return Ok(None);
        }
        let alone = self.bare_evidence(rows).common_ground()?;
        let stands_alone =
            alone.is_some_and(|ground| facts.iter().all(|fact| fact.follows_from(&ground)));
        let mut builds_on = self.rows_used.clone();
        builds_on.retain(|row| !stands_alone && !rows.contains(row));
        self.rows_used.extend(rows);
        self.rows_used.sort_unstable();
        self.rows_used.dedup();
        self.known = Some(ground);
        let is_lack_of_blacks = matches!(rows, &[row] if self.clues[row].black() == 0 && facts.iter().all(|fact| {
            matches!(*fact, Fact::NotAt(hole, color) if self.clues[row].guess().colors().nth(hole) == Some(color))
        }));
        Ok(Some(Step { rows: rows.to_vec(), builds_on, facts, is_lack_of_blacks }))
    }
}

impl Step {
    /// The step in a sentence.
    pub fn words(&self, rules: &Rules) -> String {
        if self.is_lack_of_blacks {
            return format!(
                "Row {} has no black, so none of its pegs is in place.",
                self.rows[0] + 1
            );
        }
        let ending = if self.rows.len() == 1 { "s" } else { "" };
        let (mut out, mut placed, mut held, mut kept) = (vec![], vec![], vec![], vec![]);
        for fact in &self.facts {
            match *fact {
                Fact::Out(color) => out.push(rules.symbol(color).to_owned()),
                Fact::At(hole, color) => {
                    placed.push(format!("{} in hole {}", rules.symbol(color), hole + 1))
                }
                Fact::In(color) => held.push(rules.symbol(color).to_owned()),
                Fact::NotAt(hole, color) => kept.push((hole, rules.symbol(color))),
            }
        }
        let holes = kept.chunk_by(|left, right| left.0 == right.0);
        let mut kept: Vec<String> = holes
            .map(|of_hole| {
                format!(
                    "{} out of hole {}",
                    Vec::from_iter(of_hole.iter().map(|kept| kept.1)).join("/"),
                    of_hole[0].0 + 1
                )
            })
            .collect();
        if kept.len() > MOST_HOLES_NAMED {
            kept.splice(MOST_HOLES_NAMED - 1.., ["others out of other holes".to_owned()]);
        }
        let claims = [
            ("rule", " out", out, ""),
            ("put", "", placed, ""),
            ("need", "", held, " somewhere"),
            ("keep", "", kept, ""),
        ];
        let claims = claims.into_iter().filter(|(_, _, items, _)| !items.is_empty());
        let claims = claims.map(|(verb, after, items, end)| {
            format!("{verb}{ending}{after} {}{end}", listed(items, "and"))
        });
        let start = match &self.builds_on[..] {
            [] => String::new(),
            earlier @ ([_] | [_, _]) => format!("given {}, ", wording::rows(earlier)),
            _ => "given the steps so far, ".to_owned(),
        };
        let together = if self.rows.len() > 1 { " together" } else { "" };
        capitalised(&format!(
            "{start}{}{together} {}.",
            wording::rows(&self.rows),
            Vec::from_iter(claims).join("; ")
        ))
    }
}
