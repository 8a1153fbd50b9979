#![allow(dead_code, reason = "each test crate uses some of it")]

pub mod brute_force;

use std::collections::BTreeMap;

use keypeg_rules::{Code, Feedback, Repeats, Rules, Scoring, Words};
use keypeg_solver::{Solver, Strategy, Tree};
use proptest::prelude::*;
use proptest::strategy::Strategy as Generator;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    }
}

/// Boards of at most `most_codes` guesses, under every kind of rule. Most have classic scoring, and
/// one in four has words.
pub fn small_rules(most_codes: u128) -> impl Generator<Value = Rules> {
    let repeats = proptest::sample::select(Repeats::ALL.to_vec());
    (1..=8usize, 2..=8usize, repeats, any::<[bool; 2]>(), 0..7usize, any::<u64>()).prop_filter_map(
        "too large",
        move |(pegs, colors, repeats, [blanks, hard], scoring, seed)| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut words = |most| {
                let letter = |rng: &mut fastrand::Rng| b"etaqznsy"[rng.usize(..colors)] as char;
                let count = rng.usize(1..most);
                Vec::from_iter(
                    (0..count).map(|_| String::from_iter((0..pegs).map(|_| letter(&mut rng)))),
                )
            };
            let board = match seed % 4 {
                0 => Rules::builder().words(Words::new(words(90), words(30)).unwrap()),
                _ => Rules::builder().pegs(pegs).colors(colors).blanks(blanks),
            };
            let scoring = Scoring::all().nth(scoring).unwrap_or_default();
            let rules = board.repeats(repeats).hard(hard).scoring(scoring).build().ok()?;
            (rules.guess_count() <= most_codes).then_some(rules)
        },
    )
}

pub fn parts(rules: &Rules, secrets: &[Code], guess: &Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for secret in secrets {
        parts.entry(rules.score(secret, guess)).or_default().push(*secret);
    }
    parts
}

/// The guesses of `legal` that are still legal once `guess` has got `feedback`.
pub fn still_legal(rules: &Rules, legal: &[Code], guess: &Code, feedback: Feedback) -> Vec<Code> {
    legal
        .iter()
        .copied()
        .filter(|other| !rules.is_hard() || rules.score(other, guess) == feedback)
        .collect()
}

#[track_caller]
pub fn assert_verifies(tree: &Tree) {
    assert!(Tree::from_json(&serde_json::to_string(tree).unwrap()).unwrap() == *tree);
}

/// Checks the published totals that `wanted` picks by strategy, and counts them.
pub fn check_totals(wanted: impl Fn(&str) -> bool) -> usize {
    let mut checked = 0;
    for row in include_str!("../data/totals.tsv").lines().skip(2) {
        let row: Vec<&str> = row.split('\t').collect();
        let board = Rules::builder().pegs(row[0].parse().unwrap()).colors(row[1].parse().unwrap());
        let rules =
            board.repeats(row[2].parse().unwrap()).hard(row[4] == "--hard").build().unwrap();
        if !wanted(row[3]) {
            continue;
        }
        let solver = match row[4].split_once(' ') {
            Some(("--first", code)) => Solver::new(&rules).first(rules.parse_guess(code).unwrap()),
            Some(("--max-depth", depth)) => Solver::new(&rules).max_depth(depth.parse().unwrap()),
            _ => Solver::new(&rules),
        };
        let tree = solver
            .tree(Strategy::all().find(|strategy| strategy.name() == row[3]).unwrap())
            .unwrap();
        assert_eq!(tree.total().to_string(), row[5], "{row:?}");
        assert_verifies(&tree);
        checked += 1;
    }
    checked
}
