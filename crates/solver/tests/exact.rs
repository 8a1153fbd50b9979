//! The exact search and the look-ahead, against published totals and a brute force.

mod common;

use std::collections::BTreeSet;

use common::brute_force::{Case, cases};
use common::*;
use keypeg_rules::{Clue, Color, Preset, Repeats, Rules, Scoring, Words};
use keypeg_solver::{Evidence, InstructionSet, Monitor, SolveError, Solver, Strategy};
use proptest::prelude::*;

#[test]
fn published_totals_match() {
    assert_eq!(check_totals(|strategy| strategy == "optimal"), 45);
}

#[test]
fn totals_under_other_scorings_and_on_words_match_an_independent_search() {
    let rows = Vec::from_iter(include_str!("data/scorings.tsv").lines().skip(2));
    assert_eq!(rows.len(), 15);
    for row in rows.iter().map(|row| Vec::from_iter(row.split('\t'))) {
        let board = match row[4] {
            "-" => Rules::builder()
                .pegs(row[1].parse().unwrap())
                .colors(row[2].parse().unwrap())
                .repeats(row[3].parse().unwrap()),
            _ => Rules::builder().words(
                Words::new(include_str!("data/words.txt").split_whitespace(), [""; 0]).unwrap(),
            ),
        };
        let rules = board.scoring(row[0].parse().unwrap()).build().unwrap();
        let tree = Solver::new(&rules).tree(Strategy::Optimal).unwrap();
        assert_eq!(tree.total().to_string(), row[5], "{row:?}");
        assert_verifies(&tree);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_position_and_any_guess_cost_what_brute_force_says(case in cases()) {
        let total = case.solver().tree(Strategy::Optimal).map(|tree| tree.total());
        prop_assert_eq!(total, case.least_total().ok_or(SolveError::TooDeep));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_least_depth_is_the_first_that_brute_force_fills(case in cases()) {
        let within = |depth| Some((depth, Case { depth: Some(depth), ..case.clone() }.least_total()?));
        let tree = case.solver().least_depth().tree(Strategy::Optimal).unwrap();
        prop_assert_eq!(Some((tree.worst(), tree.total())), (1..).find_map(within));
    }

    #[test]
    fn a_ranking_has_the_totals_and_parts_of_the_best_guesses(case in cases(), most in 1..12usize) {
        let case = Case { depth: None, ..case };
        let clues = Vec::from_iter(case.rows.iter().map(|&(guess, key)| Clue::new(guess, key)));
        let ranking = Evidence::new(&case.rules, &clues).unwrap().fits().unwrap().ranking(most).unwrap();
        let sizes = |guess| {
            Vec::from_iter(parts(&case.rules, &case.secrets, guess).into_iter().map(|(key, part)| (key, part.len())))
        };
        let all = case.totals(&case.legal).into_iter().zip(&case.legal);
        let useful = all.filter(|(_, guess)| sizes(guess).len() > 1 || case.secrets.contains(guess));
        let kinds = BTreeSet::from_iter(useful.map(|(total, guess)| (total, sizes(guess))));
        let totals = Vec::from_iter(ranking.iter().map(|ranked| ranked.total()));
        prop_assert_eq!(&totals, &Vec::from_iter(kinds.iter().take(most).map(|kind| kind.0)));
        prop_assert_eq!(totals, case.totals(&Vec::from_iter(ranking.iter().map(|ranked| *ranked.guess()))));
        prop_assert!(ranking.iter().all(|ranked| ranked.parts().eq(sizes(ranked.guess()))));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whole_trees_verify_and_rank_as_they_should(rules in small_rules(700)) {
        let solver = Solver::new(&rules);
        let [optimal, lookahead] = [Strategy::Optimal, Strategy::Lookahead].map(|strategy| solver.tree(strategy).unwrap());
        assert_verifies(&optimal);
        assert_verifies(&lookahead);
        prop_assert!(optimal.total() <= lookahead.total());
        // WebAssembly draws other boards, among them 3×8, which takes minutes without symmetry.
        if cfg!(not(target_family = "wasm")) || rules.pegs() < 3 || rules.symbols().count() < 7 {
            prop_assert!(solver.clone().symmetry(false).tree(Strategy::Optimal) == Ok(optimal.clone()));
        }

        match solver.max_depth(optimal.worst() - 1).tree(Strategy::Optimal) {
            Ok(tree) => prop_assert!(tree.worst() < optimal.worst() && tree.total() >= optimal.total()),
            Err(error) => prop_assert_eq!(error, SolveError::TooDeep),
        }
    }
}

#[test]
fn threads_memory_and_instructions_change_nothing() {
    for rules in [Preset::Classic.rules(), Preset::Ilk.builder().hard(true).build().unwrap()] {
        for strategy in [Strategy::Optimal, Strategy::Lookahead] {
            let expected = Solver::new(&rules).threads(1).tree(strategy).unwrap();
            for (instructions, threads) in
                InstructionSet::available().into_iter().zip([2, 3, 8].into_iter().cycle())
            {
                let solver = Solver::new(&rules)
                    .threads(threads)
                    .instructions(instructions)
                    .memory(100_000 / threads);
                assert!(
                    solver.tree(strategy).unwrap() == expected,
                    "{strategy:?} {instructions:?}"
                );
            }
        }
    }
}

#[test]
fn the_bounds_close_on_the_total() {
    let monitor = Monitor::default();
    Solver::new(&Preset::Classic.rules()).monitor(monitor.clone()).tree(Strategy::Optimal).unwrap();
    assert_eq!([monitor.lower_bound(), monitor.upper_bound()], [Some(5625); 2]);
}

#[test]
fn effort_buys_a_lower_total() {
    let total = |effort| {
        Solver::new(&Preset::Classic.rules())
            .effort(effort)
            .tree(Strategy::Lookahead)
            .unwrap()
            .total()
    };
    assert!(total(1) > total(4) && total(4) >= total(16));
}

#[test]
fn words_that_can_only_be_tried_one_by_one_have_an_optimum() {
    for length in [1, 4] {
        let letters = ('a'..='z').chain('0'..='9');
        let words = Words::new(letters.map(|letter| letter.to_string().repeat(length)), [""; 0]);
        let solver = Solver::new(&Rules::builder().words(words.unwrap()).build().unwrap());
        for strategy in [Strategy::Optimal, Strategy::Lookahead] {
            assert_eq!(solver.tree(strategy).map(|tree| tree.total()), Ok((1..=36).sum()));
        }
        let shallowest = solver.least_depth().tree(Strategy::Optimal);
        assert_eq!(shallowest.map(|tree| tree.worst()), Ok(36));
    }
}

#[test]
fn anagrams_are_counted_wherever_they_stand_in_a_list() {
    // Sixteen letters apart, `a` and `q` share a count, so these two sets are sorted into each other.
    let orders = Rules::builder().pegs(6).repeats(Repeats::No).build().unwrap();
    let words = [b"abcdef", b"qbcdef"].into_iter().flat_map(|letters| {
        let letter = |color: Color| char::from(letters[color.index()]);
        orders.secrets().map(move |order| String::from_iter(order.colors().map(letter)))
    });
    let board = Rules::builder().words(Words::new(words, [""; 0]).unwrap());
    let tree = Solver::new(&board.scoring(Scoring::Total).build().unwrap()).tree(Strategy::First);
    let refusal = tree.unwrap_err();
    assert!(matches!(refusal, SolveError::TooManyAnagrams { codes: 720, .. }), "{refusal}");
}
