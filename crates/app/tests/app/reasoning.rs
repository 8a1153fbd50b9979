//! Explanations, held against the checker. Run them with `--nocapture` to see their figures.

use keypeg_app::report::steps_json::steps_json;
use keypeg_app::wording::steps::Narrator;
use keypeg_game::engine::Engine;
use keypeg_game::puzzle::{Difficulty, Order, Wanted};
use keypeg_game::rng::Rng;
use keypeg_game::solving::Solution;
use keypeg_rules::{Clue, Feedback, Preset, Repeats, Rules, score};
use serde_json::json;

use crate::checker::Checker;

fn explain_puzzles(preset: Preset, puzzles: u64) {
    let (rules, mut depths, mut lengths) = (preset.rules(), [0; 3], Vec::new());
    let mut checker = Checker::new(&json!(rules));
    for seed in 0..puzzles {
        let wanted = Wanted::Difficulty(Difficulty::ALL[seed as usize % 3]);
        let puzzle =
            Order::new(&rules, wanted).make(&mut Rng::from_seed(seed), &Engine::default()).unwrap();
        checker.clear();
        puzzle.clues().iter().for_each(|clue| checker.add_row(&rules.write_clue(clue)));
        let steps =
            steps_json(Narrator { rules: &rules, clues: puzzle.clues() }, &puzzle.solution().steps);
        let (count, depth, left) = checker.check(&json!(steps));
        assert_eq!(left, 1, "{preset:?}, seed {seed}");
        depths[depth] += 1;
        lengths.push(count);
    }
    lengths.sort_unstable();
    println!(
        "{preset:?}: cases 0, 1 and 2 deep: {depths:?}; steps: median {}, most {}",
        lengths[lengths.len() / 2],
        lengths[lengths.len() - 1]
    );
}

#[test]
fn puzzles_are_explained_to_the_end() {
    explain_puzzles(Preset::Classic, 60);
    explain_puzzles(Preset::Lock, 60);
}

#[test]
fn any_clues_are_explained_soundly_even_wrong_ones_and_those_without_whites() {
    for seed in 0..150 {
        let mut rng = Rng::from_seed(seed);
        let repeats = [Repeats::Yes, Repeats::No, Repeats::GuessesOnly][rng.below(3) as usize];
        let rules =
            Rules::builder().pegs(1 + rng.below(4) as usize).colors(2 + rng.below(4) as usize);
        let Ok(rules) = rules.repeats(repeats).blanks(rng.below(4) == 0).build() else { continue };
        let (secret, mut checker) = (rng.secret(&rules), Checker::new(&json!(rules)));
        let with_repeats = rules.to_builder().repeats(Repeats::Yes).build().unwrap();
        let clues = Vec::from_iter((0..rng.below(5)).map(|_| {
            let guess = rng.secret(&with_repeats);
            match rng.below(8) {
                0 => Clue::new(guess, Feedback::new(rng.below(2) as u8, 0)),
                1 => Clue::new(guess, score(&secret, &guess)).without_whites(),
                _ => Clue::new(guess, score(&secret, &guess)),
            }
        }));
        clues.iter().for_each(|clue| checker.add_row(&rules.write_clue(clue)));
        let solution =
            Solution::new(&rules, &clues, &Default::default(), &Engine::default()).unwrap();
        let narrator = Narrator { rules: &rules, clues: &clues };
        checker.check(&json!(steps_json(narrator, &solution.explain().steps)));
    }
}
