//! Each bound by itself against brute force, under every kind of rule.

use keypeg_rules::Code;
use proptest::prelude::*;

use super::canonical::canonical;
use super::*;
use crate::common::brute_force::{Case, cases};
use crate::common::seeded;
use crate::cost::NEVER;
use crate::kernel::Packed;
use crate::limits::MAX_CODES;
use crate::position::Legal;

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
