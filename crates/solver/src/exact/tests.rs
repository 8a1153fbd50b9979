//! Each bound by itself against brute force, under every kind of rule.

use keypeg_rules::{Code, Repeats, Rules, Scoring};
use proptest::prelude::*;
use proptest::sample::Index;

use super::canonical::canonical;
use super::*;
use crate::common::brute_force::{Case, cases};
use crate::common::seeded;
use crate::cost::NEVER;
use crate::kernel::Packed;
use crate::limits::MAX_CODES;
use crate::position::Legal;
use crate::solver::Solver;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_bound_is_above_the_true_cost(case in cases(), above_least in 0..4u64) {
        let opening = case.solver().opening(MAX_CODES).unwrap();
        let (position, board) = (opening.position(), &opening.board);
        let (exact, kernel) = (Exact::new(4096), &mut board.kernel());
        let totals = Vec::from_iter(case.totals(&case.legal).into_iter().map(|total| total.unwrap_or(NEVER)));
        let least = *totals.iter().min().unwrap();
        prop_assert!(exact.first_bound(kernel, &position).unwrap() <= least);

        // Bags are passed over here, so what is not listed must be no better than what is.
        let budget = NEVER.min(least + above_least);
        let list = shortlist(kernel, &position, budget).unwrap();
        let total = |guess: Code| totals[case.legal.binary_search(&guess).unwrap()];
        let listed = list.hopeful.iter().map(|(bound, guess)| (*bound, total(guess.packed(board.shape).code(board.shape))));
        prop_assert!(listed.clone().all(|(bound, total)| bound <= total));
        for &total in &totals {
            prop_assert!(total >= list.least_other.max(budget) || listed.clone().any(|listed| listed.1 == total));
        }
        for guess in &case.legal {
            prop_assert!(position.split(guess.into()).len() <= list.branching.max(1) as usize);
        }

        if let Some(screen) = Screen::new(kernel, &position, usize::MAX) {
            for (guess, &total) in case.legal.iter().zip(&totals).filter(|(_, total)| **total < NEVER) {
                prop_assert!(screen.glance(kernel, &guess.into(), total + 1).is_ok());
                prop_assert!(screen.glance(kernel, &guess.into(), budget).err().is_none_or(|bound| (budget..=total).contains(&bound)));
            }
        }
    }

    #[test]
    fn a_set_costs_what_its_canonical_form_does(case in cases()) {
        // Where more guesses fit than secrets, the set alone does not settle the cost.
        let board = case.solver().opening(MAX_CODES).unwrap().board;
        if board.uses_symmetry && board.legal != Legal::Fitting {
            let secrets = Vec::from_iter(case.secrets.iter().map(Packed::from));
            let renamed = canonical(board.shape, &secrets);
            let secrets = Vec::from_iter(renamed.map(|colors| Code::from_indices(&colors[..board.shape.pegs]).unwrap()));
            let legal = if case.rules.is_hard() { secrets.clone() } else { case.legal.clone() };
            let case = Case { first: None, ..case };
            prop_assert_eq!(case.least_total(), Case { secrets, legal, ..case }.least_total());
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// These positions are too large for brute force, and large enough for every test of a screen.
    #[test]
    fn a_guess_costs_the_same_with_a_screen_and_without(
        (pegs, colors) in proptest::sample::select(vec![(3, 9), (4, 7), (5, 5), (6, 3), (7, 3)]),
        picks in any::<[Index; 8]>(),
    ) {
        let rules = Rules::builder().pegs(pegs).colors(colors).build().unwrap();
        let codes = Vec::from_iter(rules.secrets());
        let mut solver = Solver::new(&rules);
        for guess in picks[1..].iter().map(|pick| pick.get(&codes)) {
            if solver.secret_count().unwrap() > 250 {
                solver = solver.after(*guess, rules.score(picks[0].get(&codes), guess));
            }
        }
        let opening = solver.opening(MAX_CODES).unwrap();
        let (position, kernel) = (opening.position(), &mut opening.board.kernel());
        let (exact, screen) = (Exact::new(1 << 20), Screen::new(kernel, &position, usize::MAX).unwrap());
        for guess in picks.iter().map(|pick| Packed::from(pick.get(&codes))) {
            let cost = exact.cost_of_any_guess(kernel, &position, guess).unwrap();
            prop_assert!(screen.glance(kernel, &guess, cost + 1).is_ok());
            let screened = exact.cost_of_guess(kernel, &position, Some(&screen), guess, cost + 1).unwrap();
            prop_assert!(screened == cost || position.split(guess).teaches_nothing());
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn renaming_by_hole_changes_no_tree(
        (pegs, colors) in proptest::sample::select(vec![(2, 6), (3, 4), (3, 5), (4, 3), (5, 2)]),
        repeats in proptest::sample::select(vec![Repeats::Yes, Repeats::GuessesOnly]),
        is_hard in any::<bool>(),
        picks in any::<[Index; 2]>(),
    ) {
        let board = Rules::builder().pegs(pegs).colors(colors).scoring(Scoring::Black).hard(is_hard);
        let rules = board.clone().repeats(repeats).build().or(board.build()).unwrap();
        let secrets = Vec::from_iter(rules.secrets());
        let [secret, guess] = picks.map(|pick| *pick.get(&secrets));
        let solver = Solver::new(&rules).after(guess, rules.score(&secret, &guess));
        for strategy in [crate::Strategy::Optimal, crate::Strategy::Entropy] {
            prop_assert!(solver.tree(strategy) == solver.clone().symmetry(false).tree(strategy));
        }
    }
}
