//! Puzzles, held against brute force.

#[allow(dead_code, reason = "the other tests use the rest")]
mod common;

use common::seeded;
use keypeg_game::engine::Engine;
use keypeg_game::id::{IdError, puzzle_id};
use keypeg_game::play::Record;
use keypeg_game::puzzle::{Difficulty, Order, Puzzle, PuzzleError, Wanted};
use keypeg_game::reasoning::{Level, Way};
use keypeg_game::rng::Rng;
use keypeg_rules::{Clue, Code, Preset, Rules};
use proptest::prelude::*;
use proptest::sample::select;

fn make(rules: &Rules, wanted: Wanted, seed: u64) -> Puzzle {
    Order::new(rules, wanted).make(&mut Rng::from_seed(seed), &Engine::default()).unwrap()
}

fn generate(rules: &Rules, difficulty: Difficulty, seed: u64) -> Puzzle {
    make(rules, Wanted::Difficulty(difficulty), seed)
}

fn parse_id(id: &str) -> Result<Record, IdError> {
    Record::from_id(id, &Engine::default())
}

fn fitting(rules: &Rules, clues: &[Clue]) -> Vec<Code> {
    rules.secrets().filter(|code| clues.iter().all(|clue| clue.fits(code))).collect()
}

fn lock() -> Puzzle {
    let rules = Preset::Lock.rules();
    let clues = ["682=1-0", "614=0-1", "206=0-2"].map(|clue| rules.parse_clue(clue).unwrap());
    Puzzle::new(rules, clues.into(), &Engine::default()).unwrap()
}

#[test]
fn every_preset_of_classic_pegs_has_every_difficulty() {
    let presets = Preset::all().filter(|preset| !preset.rules().is_variant());
    for (preset, difficulty) in
        presets.flat_map(|preset| Difficulty::ALL.map(|level| (preset, level)))
    {
        let puzzle = generate(&preset.rules(), difficulty, 1);
        assert_eq!(Difficulty::of(puzzle.level()), difficulty, "{preset:?}");
        assert!((3..=8).contains(&puzzle.clues().len()));
        assert_eq!(puzzle.clues(), generate(&preset.rules(), difficulty, 1).clues());
    }
}

/// Each puzzle has one answer, and the solutions grow with the level.
fn climb(preset: Preset, seeds: u64, growth_shows_after: usize) {
    let (rules, mut lengths) = (preset.rules(), Vec::new());
    for level in Level::all() {
        let puzzles =
            Vec::from_iter((0..seeds).map(|seed| make(&rules, Wanted::Level(level), seed)));
        let most_cases = [0, 1, usize::MAX][Difficulty::of(level) as usize];
        for puzzle in &puzzles {
            assert_eq!(
                (fitting(&rules, puzzle.clues()), puzzle.level()),
                (vec![*puzzle.answer()], level)
            );
            assert!(puzzle.solution().cases() <= most_cases);
        }
        lengths.push(puzzles.iter().map(Puzzle::length).sum::<usize>());
    }
    println!("{preset:?}: the steps of {seeds} solutions at each level: {lengths:?}");
    assert!(
        lengths.iter().zip(&lengths[growth_shows_after..]).all(|(lower, higher)| lower < higher)
    );
}

#[test]
fn a_few_puzzles_of_each_level_are_as_ordered() {
    climb(Preset::Classic, 3, 4);
}

#[test]
#[ignore = "slow"]
fn a_hundred_puzzles_of_each_level_are_as_ordered() {
    climb(Preset::Classic, 100, 1);
}

#[test]
fn the_daily_puzzle_gets_harder_through_the_week() {
    let monday = jiff::civil::date(2027, 1, 4);
    let week = (0..7).map(|day| monday + jiff::Span::new().days(day));
    let levels = Vec::from_iter(
        week.map(|day| make(&Preset::Classic.rules(), Wanted::Daily(day), 0).level()),
    );
    assert!(levels.is_sorted() && levels[0] < levels[3] && levels[3] < levels[6], "{levels:?}");
}

#[test]
fn an_easy_word_puzzle_needs_no_supposition() {
    for seed in 1..4 {
        let puzzle = make(&Preset::Word.rules(), Wanted::Level(Level::FINDING_A_PLACE), seed);
        assert!(puzzle.level() < Level::SHORT_CASE, "{seed}");
    }
}

#[test]
fn a_board_with_few_puzzles_says_so() {
    let rules = Rules::builder().pegs(1).colors(3).build().unwrap();
    let many =
        Order::new(&rules, Wanted::Rising).make_many(4, &mut Rng::from_seed(1), &Engine::default());
    assert_eq!(many.unwrap_err(), PuzzleError::TooFew(3));
}

#[test]
fn every_way_of_reasoning_can_be_practised() {
    for (preset, way) in [Preset::Classic, Preset::Lock]
        .into_iter()
        .flat_map(|preset| Way::ALL.map(|way| (preset, way)))
    {
        assert!(
            make(&preset.rules(), Wanted::Way(way), 1).ways().contains(&way),
            "{preset:?} {way:?}"
        );
    }
}

#[test]
fn an_id_carries_the_clues() {
    assert_eq!(parse_id("1pe25vexfjs86gb6910w9y8"), Ok(lock().record()));
    let (rules, clues) = (lock().rules().clone(), lock().clues().to_vec());
    assert_eq!(puzzle_id(&rules, &clues).unwrap(), "1pe25vexfjs86gb6910w9y8");
    assert_eq!(parse_id(&puzzle_id(&rules, &clues[..2]).unwrap()), Err(IdError::Mistyped));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn a_puzzle_is_unique_and_minimal(
        preset in select(vec![Preset::Classic, Preset::Amiga, Preset::Ilk, Preset::Lock, Preset::Bulls]),
        difficulty in select(Difficulty::ALL.to_vec()),
        seed: u64,
    ) {
        let puzzle = generate(&preset.rules(), difficulty, seed);
        let (rules, clues) = (puzzle.rules(), puzzle.clues());
        prop_assert_eq!(fitting(rules, clues), [puzzle.record().secret]);
        for spared in 0..clues.len() {
            prop_assert!(fitting(rules, &[&clues[..spared], &clues[spared + 1..]].concat()).len() > 1);
        }
        prop_assert_eq!(parse_id(&puzzle_id(rules, clues).unwrap()), Ok(puzzle.record()));
    }
}
