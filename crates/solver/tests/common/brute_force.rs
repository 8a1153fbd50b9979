//! The slow twin of the exact search.

use std::collections::HashMap;

use keypeg_rules::{Code, Feedback, Rules, Scoring};
use proptest::prelude::*;
use proptest::sample::Index;

use super::{parts, small_rules, still_legal};

/// A position that is small enough for brute force, under any kind of rule.
#[derive(Clone, Debug)]
pub struct Case {
    pub rules: Rules,
    pub rows: Vec<(Code, Feedback)>,
    pub secrets: Vec<Code>,
    pub legal: Vec<Code>,
    pub depth: Option<usize>,
    /// A legal guess to open with, in half of the cases.
    pub first: Option<Code>,
}

pub fn cases() -> impl Strategy<Value = Case> {
    let choices =
        (small_rules(128), any::<[Index; 8]>(), proptest::option::of(1..=5usize), any::<bool>());
    choices.prop_filter_map("too hard", |(rules, picks, depth, forces_first)| {
        let (mut secrets, mut legal): (Vec<_>, Vec<_>) =
            (rules.secrets().collect(), rules.guesses().collect());
        let (secret, mut rows) = (*picks[0].get(&secrets), Vec::new());
        // Weak feedback leaves far more positions to try.
        let is_weak =
            matches!(rules.scoring(), Scoring::Black | Scoring::Total) || rules.words().is_some();
        let most = if is_weak { 11 } else { 25 };
        for pick in &picks[2..] {
            if secrets.len() > most {
                let guess = *pick.get(&legal);
                let feedback = rules.score(&secret, &guess);
                rows.push((guess, feedback));
                legal = still_legal(&rules, &legal, &guess, feedback);
                secrets = parts(&rules, &secrets, &guess).remove(&feedback).unwrap();
            }
        }
        let first = forces_first.then(|| *picks[1].get(&legal));
        (secrets.len() <= most).then_some(Case { rules, rows, secrets, legal, depth, first })
    })
}

impl Case {
    pub fn solver(&self) -> keypeg_solver::Solver {
        use keypeg_solver::Solver;
        let solver = Solver::new(&self.rules).memory(4096);
        let solver = self.rows.iter().fold(solver, |solver, row| solver.after(row.0, row.1));
        self.first
            .into_iter()
            .fold(self.depth.into_iter().fold(solver, Solver::max_depth), Solver::first)
    }

    /// The least total after each of `guesses`, where some strategy fits the depth.
    pub fn totals(&self, guesses: &[Code]) -> Vec<Option<u64>> {
        let mut brute_force = BruteForce::new(&self.rules);
        let (secrets, legal) = (brute_force.set(&self.secrets), brute_force.set(&self.legal));
        let total = |guess| {
            let guess = brute_force.codes.binary_search(guess).unwrap();
            brute_force.cost_of(
                guess,
                secrets,
                legal,
                self.depth.unwrap_or(self.secrets.len() + 1) as u32,
            )
        };
        guesses.iter().map(total).collect()
    }

    pub fn least_total(&self) -> Option<u64> {
        let guesses = if self.first.is_some() { self.first.as_slice() } else { &self.legal };
        self.totals(guesses).into_iter().flatten().min()
    }
}

/// Tries every legal guess everywhere, and remembers whole positions. It prunes nothing.
/// A set of codes has a bit for each of `codes`.
struct BruteForce {
    codes: Vec<Code>,
    hard: bool,
    /// For each guess, the other codes, grouped by their feedback to it.
    groups: Vec<Vec<u128>>,
    costs: HashMap<(u128, u128, u32), Option<u64>>,
}

impl BruteForce {
    fn new(rules: &Rules) -> Self {
        let mut this = Self {
            codes: rules.guesses().collect(),
            hard: rules.is_hard(),
            groups: Vec::new(),
            costs: HashMap::new(),
        };
        let groups = |guess| {
            parts(rules, &this.codes, guess)
                .values()
                .filter(|part| part[0] != *guess)
                .map(|part| this.set(part))
                .collect()
        };
        this.groups = this.codes.iter().map(groups).collect();
        this
    }

    fn set(&self, codes: &[Code]) -> u128 {
        codes.iter().map(|code| 1 << self.codes.binary_search(code).unwrap()).sum()
    }

    fn cost(&mut self, secrets: u128, legal: u128, depth: u32) -> Option<u64> {
        // A guess that teaches nothing is never needed, so n guesses do for n secrets.
        let depth = depth.min(secrets.count_ones());
        if let Some(&cost) = self.costs.get(&(secrets, legal, depth)) {
            return cost;
        }
        let guesses = (0..self.codes.len()).filter(|guess| legal >> guess & 1 == 1);
        let cost = guesses.filter_map(|guess| self.cost_of(guess, secrets, legal, depth)).min();
        self.costs.insert((secrets, legal, depth), cost);
        cost
    }

    fn cost_of(&mut self, guess: usize, secrets: u128, legal: u128, depth: u32) -> Option<u64> {
        let depth = depth.checked_sub(1)?;
        let mut total = secrets.count_ones().into();
        for group in self.groups[guess].clone().into_iter().filter(|group| secrets & group != 0) {
            total +=
                self.cost(secrets & group, if self.hard { legal & group } else { legal }, depth)?;
        }
        Some(total)
    }
}
