//! Finding claims, the simplest first, and cutting them down to a chain.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use keypeg_rules::{Clue, Code, Rules};

use super::argument::{Argument, Inference, Step};
use super::claim::Claim;
use super::knowledge::Knowledge;
use super::level::Level;
use super::table::Table;
use super::way::Way;

const DEEPEST_CASE: usize = 2;
/// A case that takes more steps than this to break is no help to a reader.
const MAX_STEPS_PER_CASE: usize = 30;
/// What a case is worth, beside its weight, for each colour that it leaves open in a hole.
const PRICE_OF_DOUBT: usize = 8;

/// A claim, and how it was found.
struct Finding {
    claim: Claim,
    /// Its place in `arguments`. Claims that were found together share one.
    step: usize,
    /// Places in `findings`.
    premises: Vec<usize>,
    /// Its step, and all that it needs.
    chain: BTreeSet<usize>,
    /// Whether its opposite was known, by these findings.
    contradicts: Option<Vec<usize>>,
}

/// Deductions in progress.
#[derive(Clone)]
pub struct Reasoner<'a> {
    pub(super) table: Rc<Table<'a>>,
    pub(super) known: Knowledge,
    /// It takes no argument of a higher level, but for cases.
    level: Level,
    findings: Vec<Rc<Finding>>,
    /// Each with its weight.
    arguments: Vec<Rc<(Argument, usize)>>,
    /// Arguments that it must do without, in search of a shorter explanation.
    shunned: Vec<Argument>,
}

/// A claim, and how hard it is to see.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub claim: Claim,
    /// The hardest way in its chain.
    pub way: Way,
    /// The weight of its chain, which is ten or so for each step.
    pub weight: usize,
    /// The steps in its chain, those of cases included.
    pub steps: usize,
}

impl<'a> Reasoner<'a> {
    /// Enough for any puzzle on a small board, and about a second's work.
    pub(crate) const MUCH_WORK: usize = 200_000_000;
    /// Enough for all that needs no case, and for a few cases.
    pub const LITTLE_WORK: usize = 10_000_000;

    /// One that has found all that follows from `clues` and the `given` claims with no case.
    pub fn new(rules: &Rules, clues: &'a [Clue], given: &[Claim], work: usize) -> Self {
        Self::start(Rc::new(Table::new(rules, clues, work)), given, Level::TWO_ROWS, Vec::new())
    }

    pub(super) fn start(
        table: Rc<Table<'a>>,
        given: &[Claim],
        level: Level,
        shunned: Vec<Argument>,
    ) -> Self {
        let (known, findings, arguments) = (table.by_the_rules, Vec::new(), Vec::new());
        let mut reasoner = Self { table, known, level, findings, arguments, shunned };
        reasoner.take(Argument::Given, given.iter().map(|&claim| (claim, Vec::new())).collect());
        while reasoner.deduce() {}
        reasoner
    }

    /// Each claim that was deduced.
    pub fn found(&self) -> impl Iterator<Item = Found> {
        self.findings.iter().filter(|finding| finding.contradicts.is_none()).filter_map(|finding| {
            let arguments = finding.chain.iter().map(|&step| &*self.arguments[step]);
            let (weight, steps) = arguments.fold((0, 0), |(total, steps), (argument, weight)| {
                let inner = if let Argument::Case(_, inner) = argument {
                    Step::all(inner).len()
                } else {
                    0
                };
                (total + weight, steps + 1 + inner)
            });
            let ways =
                finding.chain.iter().map(|&step| self.arguments[step].0.way(self.table.clues));
            Some(Found { claim: finding.claim, way: ways.max().flatten()?, weight, steps })
        })
    }

    pub fn knows(&self, claim: Claim) -> bool {
        self.known.has(claim)
    }

    /// Tries cases, and goes on from the simplest that breaks. It gives false if none does. The
    /// `witnesses` are codes that fit, and so spare it the cases that are true of them.
    pub(crate) fn try_a_case(&mut self, witnesses: &[Code]) -> bool {
        self.try_cases(witnesses, false)
    }

    /// One that `looks_ahead` prefers the case after which the least is left in doubt.
    fn try_cases(&mut self, witnesses: &[Code], looks_ahead: bool) -> bool {
        let is_found =
            (1..=DEEPEST_CASE).any(|depth| self.break_a_case(witnesses, depth, looks_ahead));
        while self.deduce() {}
        is_found
    }

    /// The steps that show `goals`, which are known. The last also tells what else it shows for free,
    /// and so does any that rests on its row alone.
    pub fn chain(&self, goals: &[Claim]) -> Vec<Step> {
        let mut goals = Vec::from_iter(goals.iter().flat_map(|&goal| self.grounds(goal)));
        let whole = self.chain_of(goals.iter().copied());
        goals.extend((0..self.findings.len()).filter(|&other| {
            let Finding { claim, step, chain, .. } = &*self.findings[other];
            let is_free = *chain == whole || (chain.len() == 1 && whole.contains(step));
            is_free && *step > 0 && !claim.is_slight()
        }));
        self.steps(goals, 0).0
    }

    /// Goes as far as it can, and keeps the steps that the end needs: a contradiction, the code, or
    /// else every claim that no other implies.
    pub(super) fn run_to_the_end(mut self, witnesses: &[Code]) -> (Vec<Step>, Option<Code>) {
        while !self.is_finished() && self.known.code().is_none() && self.try_cases(witnesses, true)
        {
        }
        let code = self.known.code().filter(|_| !self.is_broken());
        let is_goal = |&index: &usize| match self.findings[index].claim {
            _ if self.is_broken() => index + 1 == self.findings.len(),
            claim if code.is_some() => matches!(claim, Claim::At(..)),
            claim => {
                self.findings[index].step > 0
                    && !claim.is_slight()
                    && !self.findings[index + 1..].iter().any(|later| later.claim.implies(claim))
            }
        };
        (self.steps((0..self.findings.len()).filter(is_goal).collect(), 0).0, code)
    }

    fn is_broken(&self) -> bool {
        self.findings.last().is_some_and(|finding| finding.contradicts.is_some())
    }

    fn is_finished(&self) -> bool {
        self.is_broken() || self.table.work_left.get() == 0
    }

    /// Takes the simplest step that needs no case, and a contradiction before any other.
    fn deduce(&mut self) -> bool {
        if self.is_finished() {
            return false;
        }
        let (table, known) = (&*self.table, &self.known);
        let simplest =
            table.arguments(known, self.level).filter_map(|(argument, mut inferences)| {
                inferences
                    .retain(|(claim, _)| !known.has(*claim) && !self.shunned.contains(&argument));
                let costs = Vec::from_iter(inferences.iter().map(|inference| self.cost(inference)));
                let &(is_sound, cost) = costs.iter().min()?;
                let ties = inferences
                    .into_iter()
                    .zip(costs)
                    .filter(|(_, other)| *other == (is_sound, cost));
                let inferences = ties.map(|(inference, _)| inference).collect();
                Some(((is_sound, cost + argument.weight(table.clues)), argument, inferences))
            });
        let Some((_, argument, inferences)) = simplest.min_by_key(|(cost, ..)| *cost) else {
            return false;
        };
        self.take(argument, inferences);
        true
    }

    /// Whether it contradicts nothing, and the weight of the steps that it needs.
    fn cost(&self, (claim, premises): &Inference) -> (bool, usize) {
        let opposite = Some(claim.opposite()).filter(|&opposite| self.known.has(opposite));
        let grounds =
            premises.iter().copied().chain(opposite).flat_map(|premise| self.grounds(premise));
        (opposite.is_none(), self.weight(&self.chain_of(grounds)))
    }

    fn chain_of(&self, findings: impl Iterator<Item = usize>) -> BTreeSet<usize> {
        findings.flat_map(|finding| &self.findings[finding].chain).copied().collect()
    }

    fn weight(&self, chain: &BTreeSet<usize>) -> usize {
        chain.iter().map(|&step| self.arguments[step].1).sum()
    }

    /// Adds one step. It ends at a claim whose opposite is known.
    fn take(&mut self, argument: Argument, inferences: Vec<Inference>) {
        let weight = argument.weight(self.table.clues);
        // The steps of a case have cited their claims already, so no simpler one will do.
        let grounds = |premise| match argument {
            Argument::Case(..) => {
                Vec::from_iter(self.findings.iter().position(|finding| finding.claim == premise))
            }
            _ => self.grounds(premise),
        };
        let grounded = Vec::from_iter(inferences.into_iter().map(|(claim, premises)| {
            (claim, Vec::from_iter(premises.into_iter().flat_map(grounds)))
        }));
        self.arguments.push(Rc::new((argument, weight)));
        let step = self.arguments.len() - 1;
        for (claim, premises) in grounded {
            if self.known.has(claim) || self.is_broken() {
                continue;
            }
            let contradicts =
                self.known.has(claim.opposite()).then(|| self.grounds(claim.opposite()));
            // A step cannot cite itself, so what contradicts its own claims waits for the next.
            if contradicts.iter().flatten().any(|&other| self.findings[other].step == step) {
                continue;
            }
            let mut chain =
                self.chain_of(premises.iter().chain(contradicts.iter().flatten()).copied());
            chain.insert(step);
            if contradicts.is_none() {
                self.known.add(claim);
            }
            self.findings.push(Rc::new(Finding { claim, step, premises, chain, contradicts }));
        }
    }

    /// The simplest findings from which `claim`, which is known, follows with no step.
    fn grounds(&self, claim: Claim) -> Vec<usize> {
        let all = || {
            self.findings.iter().enumerate().filter(|(_, finding)| finding.contradicts.is_none())
        };
        if self.table.by_the_rules.has(claim) {
            return Vec::new();
        }
        let direct = all().filter(|(_, finding)| finding.claim.implies(claim));
        if let Some((index, _)) = direct.min_by_key(|(_, finding)| self.weight(&finding.chain)) {
            return vec![index];
        }
        // Otherwise it follows from the holes in which its colour is placed.
        let color = claim.color();
        let placings = all()
            .filter(|(_, finding)| matches!(finding.claim, Claim::At(_, placed) if placed == color))
            .map(|(index, _)| index);
        match claim {
            Claim::AtLeast(_, least) => placings.take(least).collect(),
            _ => placings
                .chain(self.grounds(Claim::AtMost(color, self.known.most[color.index()])))
                .collect(),
        }
    }

    /// At a `depth` of 1 it takes the simplest case. Deeper ones are dear, so it takes the first.
    fn break_a_case(&mut self, witnesses: &[Code], depth: usize, looks_ahead: bool) -> bool {
        let is_false = |&claim: &Claim| {
            !witnesses.iter().any(|code| claim.holds_for(code))
                && (depth > 1 || self.table.closure_with(self.known, claim).is_none())
        };
        let mut cases =
            self.known.open_questions().into_iter().filter(is_false).filter_map(|supposed| {
                let mut case = self.clone();
                case.take(Argument::Given, vec![(supposed, Vec::new())]);
                let is_short = |case: &Self| {
                    case.arguments.len() <= self.arguments.len() + depth * MAX_STEPS_PER_CASE
                };
                while is_short(&case)
                    && (case.deduce()
                        || (depth > 1
                            && !case.is_finished()
                            && case.break_a_case(&[], depth - 1, false)))
                {}
                let (steps, outer) = case
                    .is_broken()
                    .then(|| case.steps(vec![case.findings.len() - 1], self.findings.len() + 1))?;
                let premises =
                    outer.into_iter().filter_map(|index| Some(self.findings.get(index)?.claim));
                Some((Argument::Case(supposed, steps), (supposed.opposite(), premises.collect())))
            });
        let ahead =
            |claim| looks_ahead.then(|| self.table.closure_with(self.known, claim)).flatten();
        let doubt_after = |claim| match ahead(claim) {
            Some(end) if end.code().is_none() => {
                // One more case costs more than any one case saves.
                MAX_STEPS_PER_CASE
                    + (0..end.pegs).map(|hole| end.open_in(hole).len()).sum::<usize>()
            }
            _ => 0,
        };
        // The steps before it are mostly needed anyway. Ruling one colour out of one hole shows the least.
        let price = |(argument, inference): &(Argument, Inference)| {
            argument.weight(self.table.clues)
                + self.cost(inference).1 / 4
                + PRICE_OF_DOUBT * doubt_after(inference.0)
                + if !looks_ahead && matches!(inference.0, Claim::NotAt(..)) { 30 } else { 0 }
        };
        let found = if depth == 1 { cases.min_by_key(price) } else { cases.next() };
        found.map(|(argument, inference)| self.take(argument, vec![inference])).is_some()
    }

    /// The steps that `goals` need of the findings from `first` on, and the earlier findings that those cite.
    fn steps(&self, mut goals: Vec<usize>, first: usize) -> (Vec<Step>, BTreeSet<usize>) {
        let mut needed = BTreeSet::new();
        while let Some(index) = goals.pop() {
            let Finding { premises, contradicts, .. } = &*self.findings[index];
            if needed.insert(index) && index >= first {
                goals.extend(premises.iter().chain(contradicts.iter().flatten()));
            }
        }
        let claims = |findings: &[usize]| {
            Vec::from_iter(findings.iter().map(|&index| self.findings[index].claim))
        };
        let mut steps = BTreeMap::new();
        for index in needed.split_off(&first) {
            let finding = &self.findings[index];
            let step = steps.entry(finding.step).or_insert_with(|| Step {
                argument: self.arguments[finding.step].0.clone(),
                premises: Vec::new(),
                conclusions: Vec::new(),
                contradicts: None,
            });
            step.premises =
                BTreeSet::from_iter([&step.premises[..], &claims(&finding.premises)].concat())
                    .into_iter()
                    .collect();
            step.conclusions.push(finding.claim);
            step.contradicts = finding.contradicts.as_deref().map(claims);
        }
        (steps.into_values().collect(), needed)
    }
}
