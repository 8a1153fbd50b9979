//! A whole solution, made as short and as plain as a little search can make it.

use std::collections::BTreeSet;
use std::rc::Rc;

use keypeg_rules::{Clue, Code, Rules};

use super::argument::{Argument, Step};
use super::claim::Claim;
use super::knowledge::Knowledge;
use super::level::Level;
use super::reasoner::Reasoner;
use super::table::Table;
use super::way::Way;

/// All the steps that could be found.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub steps: Vec<Step>,
    /// The code, if they come to it.
    pub code: Option<Code>,
}

impl Explanation {
    /// It takes no harder way than the rows need. Each claim has its simplest chain, yet those may
    /// share few steps. So for a while it tries doing without one argument after another.
    /// The `witnesses` are codes that fit.
    pub fn new(rules: &Rules, clues: &[Clue], given: &[Claim], witnesses: &[Code]) -> Self {
        let table = Rc::new(Table::new(rules, clues, Reasoner::MUCH_WORK));
        let is_solved = |_: &Level| !witnesses.is_empty();
        let level = table.climb(Knowledge::of(rules, given)).ok().filter(is_solved);
        let without = |shunned: &[Argument]| {
            let level = level.unwrap_or(Level::TWO_ROWS);
            let reasoner = Reasoner::start(table.clone(), given, level, shunned.to_vec());
            let (steps, code) = reasoner.run_to_the_end(witnesses);
            Self { steps: merged(steps, clues), code }
        };
        let (mut shunned, mut tried) = (Vec::new(), vec![Argument::Given]);
        let mut best = without(&shunned);
        table.work_left.set(table.work_left.get().min(Reasoner::LITTLE_WORK / 20));
        while best.code.is_some() && table.work_left.get() > 0 {
            let mut plain =
                Step::all(&best.steps).into_iter().filter(|step| step.inner().is_empty());
            let Some(step) = plain.rfind(|step| !tried.contains(&step.argument)) else { break };
            tried.push(step.argument.clone());
            shunned.push(step.argument.clone());
            match without(&shunned) {
                other if other.code.is_some() && other.effort(clues) < best.effort(clues) => {
                    best = other
                }
                _ => _ = shunned.pop(),
            }
        }
        best
    }

    pub fn cases(&self) -> usize {
        Step::all(&self.steps).iter().filter(|step| !step.inner().is_empty()).count()
    }

    /// Its cases, and then what it is to read.
    fn effort(&self, clues: &[Clue]) -> (usize, usize) {
        let steps = Step::all(&self.steps);
        let weight: usize = self.steps.iter().map(|step| step.argument.weight(clues)).sum();
        (self.cases(), weight + 10 * steps.len())
    }

    /// The level of its hardest step.
    pub fn level(&self, clues: &[Clue]) -> Level {
        let hardest = self.steps.iter().map(|step| step.argument.level(clues)).max();
        hardest.filter(|_| self.code.is_some() && self.cases() <= 1).unwrap_or(Level::SEVERAL_CASES)
    }
}

impl Step {
    /// `steps` in groups that one glance takes in: all the rows with no key pegs, or all with no black.
    pub fn glances<'a>(steps: &'a [Self], clues: &[Clue]) -> Vec<&'a [Self]> {
        let kind = |step: &Self| first_glance(step, clues);
        steps.chunk_by(|one, other| kind(one).is_some() && kind(one) == kind(other)).collect()
    }
}

/// The way of a step that needs nothing but a look at a row's key pegs.
fn first_glance(step: &Step, clues: &[Clue]) -> Option<Way> {
    let is_sum = matches!(step.argument, Argument::Sum { .. }) && step.contradicts.is_none();
    step.argument
        .way(clues)
        .filter(|&way| is_sum && way <= Way::NoBlacks && step.premises.is_empty())
}

/// `steps` with the first glances at the front, and an argument made only once where it can be.
fn merged(mut steps: Vec<Step>, clues: &[Clue]) -> Vec<Step> {
    steps.sort_by_key(|step| {
        let glance = first_glance(step, clues);
        (step.argument != Argument::Given, glance.is_none(), glance)
    });
    let mut kept: Vec<Step> = Vec::new();
    for step in steps {
        let is_ready = |at: usize| {
            let later = || kept[at..].iter().flat_map(|other| &other.conclusions);
            step.contradicts.is_none() && !later().any(|claim| step.premises.contains(claim))
        };
        match (0..kept.len()).find(|&at| kept[at].argument == step.argument && is_ready(at)) {
            Some(at) => {
                let premises = kept[at].premises.iter().chain(&step.premises).copied();
                kept[at].premises = BTreeSet::from_iter(premises).into_iter().collect();
                kept[at].conclusions.extend(step.conclusions);
            }
            None => kept.push(step),
        }
    }
    kept
}
