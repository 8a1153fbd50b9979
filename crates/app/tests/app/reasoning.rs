//! Explanations, held against the checker. Run the slow ones with `--nocapture` to see their figures.

use keypeg_app::report::steps_json::steps_json;
use keypeg_app::wording::steps::Narrator;
use keypeg_game::coach::{HintRequest, Tip};
use keypeg_game::engine::Engine;
use keypeg_game::play::{Action, Game, Record};
use keypeg_game::puzzle::{Difficulty, Puzzle, Wanted};
use keypeg_game::rng::Rng;
use keypeg_game::solving::Solution;
use keypeg_rules::{Clue, Feedback, Preset, Repeats, Rules, score};
use serde_json::json;

use crate::checker::Checker;

/// The share of first hints that take four steps or fewer. A hint is asked for after every row of
/// `games` games, in which a guess is as likely to be random as to fit.
fn share_of_short_hints(preset: Preset, games: u64) -> f64 {
    let (rules, engine) = (preset.rules(), Engine::default());
    let (mut checker, mut lengths) = (Checker::new(&json!(rules)), [0; 6]);
    for seed in 0..games {
        let mut rng = Rng::from_seed(seed);
        let mut game = Game::new(Record::new(rules.clone(), rng.secret(&rules))).unwrap();
        let mut fitting = Vec::from_iter(rules.secrets());
        checker.clear();
        while fitting.len() > 1 {
            let guess = if rng.below(2) == 0 {
                rng.secret(&rules)
            } else {
                fitting[rng.below(fitting.len() as u32) as usize]
            };
            game.act(&Action::Guess(rules.write_code(&guess)), &mut rng).unwrap();
            let (view, clues) = (game.view(), game.view().rows.to_vec());
            if view.outcome.is_some() {
                break;
            }
            fitting.retain(|code| clues[clues.len() - 1].fits(code));
            checker.add_row(&rules.write_clue(&clues[clues.len() - 1]));
            if let Tip::Fact { claim, steps, .. } =
                HintRequest::new(&view).answer(&engine).unwrap().remove(0).tip
            {
                assert!(fitting.iter().all(|code| claim.holds_for(code)));
                let (count, ..) = checker
                    .check(&json!(steps_json(Narrator { rules: &rules, clues: &clues }, &steps)));
                lengths[if count == 0 { 5 } else { count.min(5) - 1 }] += 1;
            }
        }
    }
    println!("{preset:?}: hints of 1, 2, 3, 4 and more steps, and with no chain: {lengths:?}");
    f64::from(lengths[..4].iter().sum::<u32>()) / f64::from(lengths.iter().sum::<u32>())
}

fn explain_puzzles(preset: Preset, puzzles: u64) {
    let (rules, mut depths, mut lengths) = (preset.rules(), [0; 3], Vec::new());
    let mut checker = Checker::new(&json!(rules));
    for seed in 0..puzzles {
        let wanted = Wanted::Difficulty(Difficulty::ALL[seed as usize % 3]);
        let puzzle =
            Puzzle::generate(&rules, wanted, &mut Rng::from_seed(seed), &Engine::default())
                .unwrap();
        checker.clear();
        puzzle.clues().iter().for_each(|clue| checker.add_row(&rules.write_clue(clue)));
        let steps =
            steps_json(Narrator { rules: &rules, clues: puzzle.clues() }, &puzzle.explain().steps);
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
fn hints_and_puzzles_are_explained_soundly() {
    assert!(share_of_short_hints(Preset::Classic, 20) >= 0.9);
    explain_puzzles(Preset::Lock, 6);
}

#[test]
#[ignore = "slow"]
fn first_hints_are_short() {
    for preset in [Preset::Classic, Preset::Amiga, Preset::Bulls] {
        assert!(share_of_short_hints(preset, 1000) >= 0.95, "{preset:?}");
    }
}

#[test]
#[ignore = "slow"]
fn puzzles_are_explained_to_the_end() {
    explain_puzzles(Preset::Classic, 300);
    explain_puzzles(Preset::Lock, 300);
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
