//! Counts, samples, advice, repairs and conflicts, against outside values and brute force.

mod common;

use std::collections::BTreeSet;

use common::*;
use keypeg_rules::{Clue, Code, Color, Feedback, Preset, Repeats, Rules, Scoring, score};
use keypeg_solver::{Basis, Count, Evidence, MAX_LISTED, Monitor, Slip, SolveError, Solver};
use proptest::prelude::*;

fn board(symbols: &str, repeats: &str, clues: &str) -> (Rules, Vec<Clue>) {
    let builder =
        Rules::builder().symbols(symbols.parse().unwrap()).repeats(repeats.parse().unwrap());
    let rules = builder.pegs(clues.find('=').unwrap()).build().unwrap();
    let clues = clues.split(' ').map(|clue| rules.parse_clue(clue).unwrap()).collect();
    (rules, clues)
}

fn evidence(rules: &Rules, clues: &[Clue]) -> Evidence {
    Evidence::new(rules, clues).unwrap()
}

fn fitting(rules: &Rules, clues: &[Clue]) -> Vec<Code> {
    rules.secrets().filter(|code| code.fits(clues)).collect()
}

/// Any code at all, repeats or not.
fn any_code(rules: &Rules, rng: &mut fastrand::Rng) -> Code {
    let pegs: Vec<u8> = (0..rules.pegs()).map(|_| rng.u8(..rules.palette().len() as u8)).collect();
    Code::from_indices(&pegs).unwrap()
}

fn any_secret(rules: &Rules, rng: &mut fastrand::Rng) -> Code {
    if rules.words().is_some() {
        return rules.secrets().nth(rng.usize(..rules.secret_count() as usize)).unwrap();
    }
    std::iter::repeat_with(|| any_code(rules, rng))
        .find(|code| rules.check_secret(code).is_ok())
        .unwrap()
}

/// `rows` true clues, one in `blind` of them without whites.
fn game(
    rules: &Rules,
    secret: &Code,
    rows: usize,
    blind: u8,
    rng: &mut fastrand::Rng,
) -> Vec<Clue> {
    let clue = |_| {
        let guess =
            if rules.words().is_some() { any_secret(rules, rng) } else { any_code(rules, rng) };
        let clue = Clue::new(guess, rules.score(secret, &guess));
        if rng.u8(..blind) == 0 && rules.scoring() == Scoring::Classic {
            clue.without_whites()
        } else {
            clue
        }
    };
    (0..rows).map(clue).collect()
}

/// The same guess with any key pegs, of which the whites stay unknown if they were.
fn spoiled(rules: &Rules, clue: &Clue, rng: &mut fastrand::Rng) -> Clue {
    if rules.scoring() != Scoring::Classic {
        return Clue::new(*clue.guess(), rules.score(&any_secret(rules, rng), clue.guess()));
    }
    let pegs = clue.guess().pegs() as u8;
    let black = rng.u8(..=pegs);
    let spoiled = Clue::new(*clue.guess(), Feedback::new(black, rng.u8(..=pegs - black)));
    if clue.white().is_some() { spoiled } else { spoiled.without_whites() }
}

#[test]
fn counts_match_an_independent_counter() {
    let rows: Vec<&str> = include_str!("data/counts.tsv").lines().skip(2).collect();
    assert_eq!(rows.len(), 31);
    for row in rows {
        let row: Vec<&str> = row.split('\t').collect();
        let (rules, clues) = board(row[0], row[2], row[4]);
        let fits = evidence(&rules, &clues).fits().unwrap();
        assert_eq!(fits.count(), Count::Exact(row[3].parse().unwrap()), "{row:?}");
        assert!(fits.codes().iter().all(|code| code.fits(&clues)));
        assert_eq!(fits.codes().is_empty(), fits.count() == Count::Exact(0));
        assert_eq!(BTreeSet::from_iter(fits.codes()).len(), fits.codes().len());
    }
}

#[test]
fn public_puzzles_get_their_answers() {
    let rows: Vec<&str> = include_str!("data/clues.tsv").lines().skip(2).collect();
    assert_eq!(rows.len(), 19);
    for row in rows {
        let row: Vec<&str> = row.split('\t').collect();
        let (rules, clues) = board(row[0], "yes", row[3]);
        let fits = evidence(&rules, &clues).fits().unwrap();
        assert_eq!(fits.count(), Count::Exact(row[1].parse().unwrap()), "{row:?}");
        let codes: Vec<String> = fits.codes().iter().map(|code| rules.write_code(code)).collect();
        assert!(row[2] == "-" || codes.join(" ") == row[2], "{row:?}");
    }
}

#[test]
fn the_largest_boards_are_counted_without_clues() {
    for repeats in [Repeats::Yes, Repeats::No] {
        let rules = Rules::builder().pegs(16).colors(16).repeats(repeats).build().unwrap();
        assert_eq!(evidence(&rules, &[]).count(), Ok(Count::Exact(rules.secret_count())));
    }
}

#[test]
fn a_sample_is_uniform() {
    let (rules, clues) = board("123456789", "yes", "547686=0-3");
    let (all, fits) = (fitting(&rules, &clues), evidence(&rules, &clues).fits().unwrap());
    assert!(!fits.is_listed() && fits.codes().len() > MAX_LISTED * 9 / 10);
    for sample in [fits.codes(), &fits.codes()[..1000]] {
        for (hole, color) in (0..6).flat_map(|hole| (0..9).map(move |color| (hole, color))) {
            let share = |codes: &[Code]| {
                let with = codes.iter().filter(|code| code.indices()[hole] == color);
                with.count() as f64 / codes.len() as f64
            };
            let error = (share(&all) * (1.0 - share(&all)) / sample.len() as f64).sqrt();
            assert!((share(sample) - share(&all)).abs() <= 4.0 * error, "{hole} {color}");
        }
    }
}

#[test]
fn a_surplus_of_clues_is_still_counted_exactly() {
    let (rules, mut rng) = (Preset::Hp41.rules(), fastrand::Rng::with_seed(1));
    let secret = any_secret(&rules, &mut rng);
    // Each of these tells little, and all are different.
    let two_colors = rules.to_builder().colors(2).build().unwrap();
    let mut clues: Vec<Clue> =
        two_colors.secrets().map(|guess| Clue::new(guess, score(&secret, &guess))).collect();
    clues.extend(game(&rules.to_builder().colors(3).build().unwrap(), &secret, 40, 2, &mut rng));
    let fits = evidence(&rules, &clues).fits().unwrap();
    assert!(fits.is_listed());
    assert_eq!(fits.codes(), fitting(&rules, &clues));

    // The counter follows at most 64 clues, those with the most varied guesses. So only the check
    // against the surplus can find that this one is false.
    assert!(BTreeSet::from_iter(&clues).len() > 64);
    let guess = Code::from_indices(&vec![0; rules.pegs()]).unwrap();
    clues.push(Clue::new(guess, Feedback::new(rules.pegs() as u8, 0)));
    assert_eq!(evidence(&rules, &clues).count(), Ok(Count::Exact(0)));
}

#[test]
#[ignore = "slow"]
fn past_the_effort_a_count_is_an_estimate() {
    let clues = "0123456789AB0123=0-0 456789ABCDEF4567=0-0 89ABCDEF01238899=0-0";
    let (rules, mut clues) = board("0123456789ABCDEF", "yes", clues);
    let mut rng = fastrand::Rng::with_seed(3);
    let secret = any_secret(&rules, &mut rng);
    clues
        .iter_mut()
        .for_each(|clue| *clue = Clue::new(*clue.guess(), score(&secret, clue.guess())));
    let fits = evidence(&rules, &clues).effort(1).fits().unwrap();
    let Count::About(estimate) = fits.count() else { panic!("{:?}", fits.count()) };
    let tries = 4_000_000;
    let codes = std::iter::repeat_with(|| any_code(&rules, &mut rng)).take(tries);
    let hits = codes.filter(|code| code.fits(&clues)).count();
    let by_trial = hits as f64 / tries as f64 * rules.secret_count() as f64;
    assert!(
        hits > 30 && (0.5..2.0).contains(&(estimate as f64 / by_trial)),
        "{estimate} {by_trial}"
    );
    assert!(fits.codes().iter().all(|code| code.fits(&clues)));
    assert_eq!(
        (fits.common_ground().is_some(), fits.advice().unwrap().basis()),
        (false, Basis::Entropy)
    );
}

#[test]
fn a_stop_is_no_answer() {
    let monitor = Monitor::default();
    monitor.stop();
    let stopped = evidence(&Preset::Hp41.rules(), &[]).monitor(monitor);
    assert_eq!(stopped.count(), Err(SolveError::Stopped));
    assert_eq!(stopped.conflict(), Err(SolveError::Stopped));
    assert_eq!(stopped.repairs(), Err(SolveError::Stopped));
}

#[test]
#[ignore = "slow"]
fn advice_wins_on_a_large_board_and_ignores_the_number_of_threads() {
    for (repeats, hard) in
        [(Repeats::Yes, false), (Repeats::No, false), (Repeats::GuessesOnly, true)]
    {
        let rules =
            Rules::builder().pegs(8).colors(12).repeats(repeats).hard(hard).build().unwrap();
        let secret = any_secret(&rules, &mut fastrand::Rng::with_seed(1));
        let mut clues: Vec<Clue> = Vec::new();
        while clues.last().is_none_or(|clue| *clue.guess() != secret) {
            let on = |threads| evidence(&rules, &clues).effort(1).threads(threads).fits()?.advice();
            let guess = *on(1).unwrap().guess();
            assert_eq!(on(1), on(3));
            assert!(rules.check_guess(&guess).is_ok());
            assert!(!hard || guess.fits(&clues));
            clues.push(Clue::new(guess, score(&secret, &guess)));
            assert!(clues.len() <= 11);
        }
    }
}

#[test]
fn slips_come_likeliest_first() {
    let first = |clues| {
        let (rules, clues) = board("123456", "yes", clues);
        let repair = evidence(&rules, &clues).repairs().unwrap().list()[0];
        (rules.write_clue(repair.clue()), repair.slip())
    };
    assert_eq!(first("1234=3-1"), ("1234=1-3".to_owned(), Slip::Swapped));
    assert_eq!(first("1111=1-3 1234=4-0"), ("1111=1-0".to_owned(), Slip::CountedTwice));
    assert_eq!(first("1256=3-0 1234=4-0").1, Slip::OffByOne);
}

#[test]
fn repairs_are_counted_where_the_other_rows_leave_many_codes() {
    let (rules, clues) = board("123456789", "yes", "123456=5-1 778899=0-0");
    let repairs = evidence(&rules, &clues).repairs().unwrap();
    let by_feedback = parts(&rules, &fitting(&rules, &clues[1..]), clues[0].guess());
    assert!(repairs.is_complete());
    assert_eq!(repairs.list().len(), by_feedback.len());
    for repair in repairs.list() {
        let count = by_feedback[&repair.clue().feedback()].len();
        assert_eq!((repair.index(), repair.count()), (0, Count::Exact(count as u128)));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_counter_agrees_with_brute_force(rules in small_rules(40_000), seed: u64, rows in 0..7usize) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let secret = any_secret(&rules, &mut rng);
        let mut clues = game(&rules, &secret, rows, rng.u8(1..8), &mut rng);
        if let Some(clue) = clues.first_mut().filter(|_| rng.u8(..4) == 0) {
            *clue = spoiled(&rules, clue, &mut rng);
        }
        let (mut evidence, mut all) = (evidence(&rules, &clues), fitting(&rules, &clues));
        for (hole, color) in any_code(&rules, &mut rng).colors().enumerate().take(rng.usize(..3)) {
            if rng.bool() {
                evidence = evidence.holding(color);
                all.retain(|code| code.colors().any(|peg| peg == color));
            } else {
                evidence = evidence.barring(hole, color);
                all.retain(|code| code.colors().nth(hole) != Some(color));
            }
        }
        let fits = evidence.fits().unwrap();
        prop_assert_eq!(fits.count(), Count::Exact(all.len() as u128));
        prop_assert_eq!(evidence.count(), Ok(fits.count()));
        prop_assert_eq!(fits.is_listed(), all.len() <= MAX_LISTED);
        prop_assert!(!fits.is_listed() || fits.codes() == all);
        prop_assert!(fits.codes().iter().all(|code| all.binary_search(code).is_ok()));
        let held = |color: &Color| all.iter().all(|code| code.colors().any(|peg| peg == *color));
        prop_assert_eq!(evidence.common_ground().unwrap().is_none(), all.is_empty());
        prop_assert_eq!(fits.common_ground().is_none(), all.is_empty());
        let Some(ground) = fits.common_ground() else { return Ok(()) };
        prop_assert!(ground.colors_held().eq(rules.palette().filter(held)));
        let absent = |color: &Color| all.iter().all(|code| code.colors().all(|peg| peg != *color));
        prop_assert!(ground.colors_ruled_out().eq(rules.palette().filter(absent)));
        for hole in 0..rules.pegs() {
            let colors = BTreeSet::from_iter(all.iter().filter_map(|code| code.colors().nth(hole)));
            prop_assert!(ground.colors_in(hole).eq(colors));
        }
    }

    #[test]
    fn the_true_feedback_is_among_the_repairs(rules in small_rules(4000), seed: u64, rows in 1..40usize) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let secret = any_secret(&rules, &mut rng);
        let true_clues = game(&rules, &secret, if rng.bool() { rows } else { rows % 6 + 1 }, 6, &mut rng);
        let (mut clues, row) = (true_clues.clone(), rng.usize(..true_clues.len()));
        clues[row] = spoiled(&rules, &clues[row], &mut rng);
        prop_assume!(fitting(&rules, &clues).is_empty());
        let repairs = evidence(&rules, &clues).repairs().unwrap();
        prop_assert!(repairs.is_complete());
        prop_assert!(repairs.list().is_sorted_by_key(|repair| repair.slip()));
        prop_assert!(repairs.list().iter().any(|repair| (repair.index(), *repair.clue()) == (row, true_clues[row])));
        for repair in repairs.list() {
            let mut repaired = clues.clone();
            repaired[repair.index()] = *repair.clue();
            let codes = fitting(&rules, &repaired);
            prop_assert_eq!(repair.count(), Count::Exact(codes.len() as u128));
            prop_assert!(codes.contains(repair.example()));
        }
    }

    #[test]
    fn no_fewer_rows_conflict(rules in small_rules(700), seed: u64, rows in 1..8usize) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut clue = |_| game(&rules, &any_secret(&rules, &mut rng), 1, 6, &mut rng)[0];
        let clues: Vec<Clue> = (0..rows).map(&mut clue).collect();
        let conflicts = |rows: &[usize]| {
            fitting(&rules, &Vec::from_iter(rows.iter().map(|&row| clues[row]))).is_empty()
        };
        let subsets = (0..1 << rows).map(|set| Vec::from_iter((0..rows).filter(|row| set >> row & 1 == 1)));
        let fewest = subsets.filter(|rows| conflicts(rows)).map(|rows| rows.len()).min();
        let conflict = evidence(&rules, &clues).conflict().unwrap();
        prop_assert_eq!(conflict.as_ref().map(|conflict| conflict.indices().len()), fewest);
        prop_assert!(conflict.is_none_or(|conflict| conflict.is_smallest() && conflicts(conflict.indices())));
    }

    #[test]
    fn advice_costs_what_the_optimal_tree_does(rules in small_rules(256), seed: u64, rows in 0..3usize) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let secret = any_secret(&rules, &mut rng);
        let guesses = Vec::from_iter((0..rows).map(|_| any_secret(&rules, &mut rng)));
        let clues = Vec::from_iter(guesses.iter().map(|&guess| Clue::new(guess, rules.score(&secret, &guess))));
        prop_assume!(!rules.is_variant() || fitting(&rules, &clues).len() <= 20);
        let solver = guesses.iter().fold(Solver::new(&rules), |solver, guess| solver.after(*guess, rules.score(&secret, guess)));
        let total = |solver: Solver| solver.tree(keypeg_solver::Strategy::Optimal).map(|tree| tree.total());
        let fits = evidence(&rules, &clues).effort(100).fits().unwrap();
        let advice = fits.advice().unwrap();
        prop_assert_eq!((advice.basis(), advice.total()), (Basis::Optimal, total(solver.clone()).ok()));
        prop_assert_eq!(total(solver.clone().first(*advice.guess())).ok(), advice.total());
        if !fits.codes().contains(advice.guess()) {
            prop_assert!(fits.codes().iter().all(|code| total(solver.clone().first(*code)).ok() > advice.total()));
        }
    }
}
