//! Plans with tasks so small that everything is split, and outcomes that come back in any way.

use fastrand::Rng;
use keypeg_rules::{Preset, Rules, Scoring};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;
use crate::common::brute_force::cases;
use crate::common::{assert_verifies, seeded, small_rules};
use crate::strategy::Strategy;

const TINY_TASK: u64 = 3000;

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Proves with outcomes that are shuffled, repeated and dropped, and with restarts from checkpoints.
/// The bounds must hold `least` between them all the way, and never move apart.
fn prove_in_disorder(solver: &Solver, least: Option<u64>, seed: u64) -> Option<Tree> {
    let (mut rng, mut plan) = (Rng::with_seed(seed), solver.plan().unwrap());
    let (mut workers, mut mail, mut bounds) = (Vec::new(), Vec::new(), (0, NEVER));
    while !plan.is_done() {
        plan.min_steps = TINY_TASK;
        for task in plan.batches(rng.usize(1..5), rng.usize(8..40)).iter().flatten().map(sent) {
            workers.resize_with(2, || task.solver().memory(4096).worker().unwrap());
            let outcome = sent(&workers[rng.usize(..2)].run(&task).unwrap());
            mail.extend(std::iter::repeat_n(outcome, [0, 1, 1, 1, 2][rng.usize(..5)]));
        }
        if mail.is_empty() {
            plan.reissue();
        }
        rng.shuffle(&mut mail);
        for outcome in mail.split_off(rng.usize(..=mail.len())) {
            plan.take(&outcome).unwrap();
        }
        if rng.u8(..30) == 0 {
            plan = solver.resume(&plan.checkpoint()).unwrap();
        }
        let now = (plan.lower_bound().unwrap_or(NEVER), plan.state.root.upper());
        assert!(bounds.0 <= now.0 && now.1 <= bounds.1, "{bounds:?} became {now:?}");
        assert!((now.0..=now.1).contains(&least.unwrap_or(NEVER)), "{now:?} leaves out {least:?}");
        bounds = now;
    }
    mail.iter().for_each(|late| plan.take(late).unwrap());
    assert_eq!(plan.tree().map(|tree| tree.total()), least);
    plan.tree()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_order_of_outcomes_gives_the_total_of_brute_force(case in cases(), seed: u64) {
        prove_in_disorder(&case.solver(), case.least_total(), seed);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn and_on_larger_boards_that_of_one_run(rules in small_rules(700), seeks_depth: bool, seed: u64) {
        // A reply of one figure says little, so its proofs are far longer.
        prop_assume!(rules.guess_count() <= 80 || matches!(rules.scoring(), Scoring::Classic | Scoring::Places));
        let solver = if seeks_depth { Solver::new(&rules).least_depth() } else { Solver::new(&rules) };
        let least = solver.tree(Strategy::Optimal).unwrap().total();
        assert_verifies(&prove_in_disorder(&solver, Some(least), seed).unwrap());
    }
}

#[test]
fn the_tree_is_the_same_however_the_work_was_split() {
    let solver = Solver::new(&Preset::Classic.rules()).threads(3);
    let mut plan = solver.plan().unwrap();
    plan.min_steps = TINY_TASK;
    plan.prove(|_| {}).unwrap();
    assert!(plan.tree().unwrap() == solver.tree(Strategy::Optimal).unwrap());
}

#[test]
fn both_bounds_move_from_a_position_with_many_openings() {
    let rules = Preset::Super.rules();
    let solver =
        Solver::new(&rules).after(rules.parse_guess("11223").unwrap(), "2-1".parse().unwrap());
    let (mut plan, worker) = (solver.plan().unwrap(), solver.worker().unwrap());
    let (mut lowers, mut uppers, mut steps) = (Vec::new(), Vec::new(), 0);
    while steps < 600_000_000 {
        let outcome = worker.run(&plan.task().unwrap()).unwrap();
        plan.take(&outcome).unwrap();
        steps += outcome.steps;
        lowers.push(plan.lower_bound());
        uppers.push(plan.state.root.upper());
    }
    lowers.dedup();
    uppers.dedup();
    assert!(lowers.len() >= 3 && uppers.len() >= 2, "{lowers:?} {uppers:?}");
}

#[test]
#[ignore = "slow"]
fn no_task_of_five_pegs_and_six_colours_is_over_a_fiftieth_of_the_work() {
    let solver = Solver::new(&Rules::builder().pegs(5).build().unwrap());
    let (mut plan, worker) = (solver.plan().unwrap(), solver.worker().unwrap());
    let mut steps = Vec::new();
    while let Some(task) = plan.task() {
        let outcome = worker.run(&task).unwrap();
        plan.take(&outcome).unwrap();
        steps.push(outcome.steps);
    }
    assert_eq!(plan.lower_bound(), Some(36721));
    assert!(50 * steps.iter().max().unwrap() <= steps.iter().sum());
}

#[test]
fn a_cluster_of_any_size_gets_work() {
    let mut plan = Solver::new(&Preset::Kids.rules()).plan().unwrap();
    assert!(!plan.batches(usize::MAX, usize::MAX).is_empty());
}

#[test]
fn work_for_another_proof_is_refused() {
    let [classic, amiga] =
        [Preset::Classic, Preset::Amiga].map(|preset| Solver::new(&preset.rules()));
    let task = classic.plan().unwrap().task().unwrap();
    assert_eq!(amiga.worker().unwrap().run(&task).unwrap_err(), SolveError::OtherProof);

    let mut outcome = classic.worker().unwrap().run(&task).unwrap();
    assert_eq!(amiga.plan().unwrap().take(&outcome), Err(SolveError::OtherProof));
    outcome.strategies.push(vec![crate::kernel::Number::LOWEST]);
    assert_eq!(classic.plan().unwrap().take(&outcome), Err(SolveError::OtherProof));
}

#[test]
fn a_checkpoint_with_any_digit_changed_is_refused() {
    let solver = Solver::new(&Rules::builder().pegs(3).colors(3).build().unwrap());
    let checkpoint = solver.plan().unwrap().checkpoint();
    assert!(solver.resume(&checkpoint).is_ok());
    for (at, digit) in checkpoint.match_indices(|c: char| c.is_ascii_digit()) {
        let mut changed = checkpoint.clone();
        changed.replace_range(at..=at, if digit == "1" { "2" } else { "1" });
        assert!(solver.resume(&changed).is_err(), "{changed}");
        assert_eq!(solver.resume(&checkpoint[..at]).unwrap_err(), CheckpointError::Unreadable);
    }
}
