//! Puzzles, held against brute force.

#[allow(dead_code, reason = "the other tests use the rest")]
mod common;

use common::seeded;
use keypeg_game::engine::Engine;
use keypeg_game::id::{IdError, puzzle_id};
use keypeg_game::play::Record;
use keypeg_game::puzzle::{Difficulty, Puzzle, Wanted};
use keypeg_game::reasoning::Way;
use keypeg_game::rng::Rng;
use keypeg_rules::{Clue, Code, Preset, Rules};
use proptest::prelude::*;
use proptest::sample::select;

fn generate(rules: &Rules, difficulty: Difficulty, seed: u64) -> Puzzle {
    Puzzle::generate(
        rules,
        Wanted::Difficulty(difficulty),
        &mut Rng::from_seed(seed),
        &Engine::default(),
    )
    .unwrap()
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
        assert_eq!(puzzle.difficulty(&Engine::default()), Ok(difficulty), "{preset:?}");
        assert!((3..=8).contains(&puzzle.clues().len()));
        assert_eq!(puzzle, generate(&preset.rules(), difficulty, 1));
    }
}

#[test]
fn with_one_peg_no_harder_puzzle_is_searched_for() {
    let rules = Rules::builder().pegs(1).colors(16).build().unwrap();
    let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|difficulty| {
        let mut rng = Rng::from_seed(1);
        (
            Puzzle::generate(&rules, Wanted::Difficulty(difficulty), &mut rng, &Engine::default())
                .unwrap(),
            rng.key(),
        )
    });
    assert_eq!(easy, hard);
}

#[test]
fn every_way_of_reasoning_can_be_practised() {
    for (preset, way) in [Preset::Classic, Preset::Lock]
        .into_iter()
        .flat_map(|preset| Way::ALL.map(|way| (preset, way)))
    {
        let puzzle = Puzzle::generate(
            &preset.rules(),
            Wanted::Way(way),
            &mut Rng::from_seed(1),
            &Engine::default(),
        );
        assert!(puzzle.unwrap().needs(way), "{preset:?} {way:?}");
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
    #[ignore = "slow"]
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
