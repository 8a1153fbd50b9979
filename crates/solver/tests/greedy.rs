//! The strategies that look one move ahead, against published totals and a slow twin.

mod common;

use common::*;
use keypeg_rules::{Code, Feedback, Preset, Repeats, Rules};
use keypeg_solver::{InstructionSet, Node, SolveError, Solver, Strategy};
use proptest::prelude::*;

const GREEDY: [Strategy; 5] =
    [Strategy::First, Strategy::Knuth, Strategy::Expected, Strategy::Entropy, Strategy::Parts];

#[test]
fn published_totals_match() {
    assert_eq!(check_totals(|strategy| strategy != "optimal"), 11);
    let knuth = Solver::new(&Preset::Classic.rules()).tree(Strategy::Knuth).unwrap();
    assert_eq!(knuth.histogram(), [1, 6, 62, 533, 694]);
}

/// Rates every legal guess with the plain scorer, and checks that `node` plays the best.
fn check_node(rules: &Rules, strategy: Strategy, node: &Node, secrets: &[Code], legal: &[Code]) {
    let rating = |guess: &Code| {
        let sizes: Vec<f64> =
            parts(rules, secrets, guess).values().map(|part| part.len() as f64).collect();
        let rating: f64 = match strategy {
            Strategy::Knuth => sizes.iter().copied().fold(0.0, f64::max),
            Strategy::Expected => sizes.iter().map(|size| size * size).sum(),
            Strategy::Entropy => sizes.iter().map(|size| size * size.ln()).sum(),
            Strategy::Parts => -(sizes.len() as f64),
            _ => 0.0,
        };
        ((rating * 1e7).round() as i64, !secrets.contains(guess), *guess)
    };
    let best = if let [only] = secrets { *only } else { legal.iter().map(rating).min().unwrap().2 };
    assert_eq!(*node.guess(), best, "{strategy:?} among {secrets:?}");
    for (feedback, part) in
        parts(rules, secrets, &best).into_iter().filter(|(_, part)| part[0] != best)
    {
        check_node(
            rules,
            strategy,
            node.after(feedback).unwrap(),
            &part,
            &still_legal(rules, legal, &best, feedback),
        );
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_guess_is_the_one_that_the_slow_twin_picks(rules in small_rules(520)) {
        let (secrets, legal): (Vec<_>, Vec<_>) = (rules.secrets().collect(), rules.guesses().collect());
        for strategy in GREEDY {
            let tree = Solver::new(&rules).tree(strategy).unwrap();
            check_node(&rules, strategy, tree.root(), &secrets, &legal);
            assert_verifies(&tree);
        }
    }

    #[test]
    fn symmetry_changes_nothing(rules in small_rules(7000), strategy in proptest::sample::select(&GREEDY[1..])) {
        let solver = Solver::new(&rules);
        prop_assert!(solver.tree(strategy).unwrap() == solver.symmetry(false).tree(strategy).unwrap());
    }
}

#[test]
fn threads_and_instructions_change_nothing() {
    let boards = [
        Rules::builder(),
        Rules::builder().pegs(5).repeats(Repeats::No),
        Preset::Ilk.builder().hard(true),
        Rules::builder().pegs(9).colors(2),
    ];
    for (rules, strategy) in boards.map(|board| board.build().unwrap()).iter().zip(&GREEDY[1..]) {
        let expected = Solver::new(rules).threads(1).tree(*strategy).unwrap();
        for (instructions, threads) in InstructionSet::available().into_iter().zip(2..) {
            let solver = Solver::new(rules).threads(threads).instructions(instructions);
            assert!(solver.tree(*strategy).unwrap() == expected, "{strategy:?} {instructions:?}");
        }
    }
}

#[test]
fn a_careless_strategy_of_ones_own_still_ends() {
    let rules = Rules::builder().pegs(3).colors(4).build().unwrap();
    assert_verifies(&Solver::new(&rules).tree_by(|split| split.parts().count() as u64).unwrap());
    assert_verifies(&Solver::new(&rules).tree_by(|_| u64::MAX).unwrap());
}

#[test]
fn unfit_requests_are_refused() {
    let huge = Rules::builder().pegs(16).colors(16).build().unwrap();
    assert!(matches!(
        Solver::new(&huge).tree(Strategy::Entropy),
        Err(SolveError::TooLarge { codes, limit: 1_048_576, .. }) if codes == 1 << 64
    ));
    let solver =
        Solver::new(&Preset::Amiga.rules()).first(Code::from_indices(&[0, 0, 1, 1]).unwrap());
    assert!(matches!(solver.tree(Strategy::Knuth), Err(SolveError::Guess(_))));
}

#[test]
fn no_secret_fits_feedback_that_the_rules_never_give() {
    let rules = Preset::Classic.rules();
    for feedback in [Feedback::Black(1), Feedback::Classic { black: 1, white: None }] {
        let solver = Solver::new(&rules).after(rules.parse_guess("1122").unwrap(), feedback);
        assert_eq!(solver.tree(Strategy::Knuth), Err(SolveError::NothingFits));
    }
}
