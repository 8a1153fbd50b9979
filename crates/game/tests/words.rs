//! English words, of which some are common and the rest only known.

use keypeg_clues::Without;
use keypeg_game::engine::Engine;
use keypeg_game::puzzle::{Difficulty, Order, Wanted};
use keypeg_game::rng::Rng;
use keypeg_game::solving::Solution;
use keypeg_rules::{Preset, Scoring};

#[test]
fn following_the_advice_finds_any_known_word_and_common_ones_sooner() {
    let rules = Preset::Jotto.builder().scoring(Scoring::Places).build().unwrap();
    let guesses_for = |secret: keypeg_rules::Code| {
        let mut clues = vec![rules.clue(&secret, rules.parse_guess("crane").unwrap())];
        while !clues[clues.len() - 1].wins() {
            assert!(clues.len() < 9, "{clues:?}");
            let solution =
                Solution::new(&rules, &clues, &Without::default(), &Engine::default()).unwrap();
            assert!(solution.fits.codes().contains(&secret));
            clues.push(rules.clue(&secret, solution.advice.unwrap().guess));
        }
        clues.len()
    };
    let common: usize = rules.secrets().step_by(90).take(20).map(guesses_for).sum();
    let rare = rules.guesses().filter(|word| rules.is_rare(word)).step_by(400).take(20);
    let rare: usize = rare.map(guesses_for).sum();
    assert!(common <= 74 && common < rare, "{common} {rare}");
}

#[test]
#[ignore = "slow"]
fn a_puzzle_has_one_answer_among_all_known_words() {
    for (rules, seed) in [Preset::Word, Preset::Jotto].map(Preset::rules).iter().zip(1..) {
        let wanted = Wanted::Difficulty(Difficulty::Medium);
        let puzzle =
            Order::new(rules, wanted).make(&mut Rng::from_seed(seed), &Engine::default()).unwrap();
        assert_eq!(rules.guesses().filter(|word| word.fits(puzzle.clues())).count(), 1);
    }
}
