//! Other scorings, and words: their ids, daily codes, puzzles and reasoning.

use std::collections::BTreeSet;

use keypeg_game::engine::Engine;
use keypeg_game::play::Record;
use keypeg_game::puzzle::{Order, Wanted};
use keypeg_game::reasoning::{Argument, Explanation};
use keypeg_game::rng::Rng;
use keypeg_rules::{Clue, Preset, Repeats, Rules, Scoring, Words};

fn scored(preset: Preset, scoring: Scoring) -> Rules {
    preset.builder().scoring(scoring).build().unwrap()
}

fn variants() -> impl Iterator<Item = Rules> {
    let all = [Preset::Classic, Preset::Word]
        .map(|preset| Scoring::all().map(move |scoring| scored(preset, scoring)));
    all.into_iter().flatten().skip(1).chain([Preset::Jotto.rules()])
}

#[test]
fn games_and_puzzles_come_back_from_their_ids() {
    let (mut rng, engine) = (Rng::from_seed(1), Engine::default());
    for rules in variants() {
        let wanted = Wanted::Daily(jiff::civil::date(2027, 1, 8));
        let puzzle = Order::new(&rules, wanted).make(&mut rng, &engine).unwrap();
        let fit = |clues: &[Clue]| {
            rules.with_any_known_word(None).secrets().filter(|code| code.fits(clues)).count()
        };
        assert_eq!(fit(puzzle.clues()), 1, "{rules}");
        assert!(fit(&puzzle.clues()[1..]) > 1, "{rules}");
        let hard = rules.to_builder().hard(true).repeats(Repeats::No).build().unwrap();
        for record in [puzzle.record(), Record::new(hard.clone(), rng.secret(&hard))] {
            let again = Record::from_id(&record.id().unwrap(), &engine).unwrap();
            assert_eq!(
                (again.rules, again.secret, again.given),
                (record.rules, record.secret, record.given)
            );
        }
    }
}

#[test]
fn each_variant_has_daily_codes_of_its_own_which_never_change() {
    let own =
        Rules::builder().words(Words::new("cake lake make bake rake".split(' '), [""; 0]).unwrap());
    let weeks = Vec::from_iter(
        variants().chain([Preset::Classic.rules(), own.build().unwrap()]).map(|rules| {
            let date = |day| jiff::civil::date(2027, 1, day);
            let code = |day| rules.write_code(&Record::daily(rules.clone(), date(day)).secret);
            Vec::from_iter((1..=3).map(code)).join(" ")
        }),
    );
    assert_eq!(BTreeSet::from_iter(&weeks).len(), weeks.len());
    assert_eq!(
        weeks,
        [
            "5564 1631 1654",
            "1465 5231 1314",
            "4654 4663 6361",
            "node quip goat",
            "polo morn lacy",
            "herb peal knee",
            "doze nose west",
            "worst climb feint",
            "6331 3566 6532",
            "rake cake lake"
        ]
    );
}

#[test]
fn each_step_follows_from_its_premises_and_its_rows() {
    let mut checked = 0;
    for seed in 0..120 {
        let mut rng = Rng::from_seed(seed);
        let scoring = Scoring::all().nth(1 + seed as usize % 3).unwrap();
        let repeats = Repeats::ALL[rng.below(3) as usize];
        let rules = Rules::builder().colors(5).repeats(repeats).scoring(scoring).build().unwrap();
        let (secret, any) = (rng.secret(&rules), Rules::builder().colors(5).build().unwrap());
        let guesses = Vec::from_iter((0..=rng.below(6)).map(|_| rng.secret(&any)));
        let clues = Vec::from_iter(
            guesses.iter().map(|guess| Clue::new(*guess, rules.score(&secret, guess))),
        );
        for step in Explanation::new(
            &rules,
            &clues,
            &[],
            &Vec::from_iter(rules.secrets().filter(|code| code.fits(&clues))),
        )
        .steps
        {
            let rows = match step.argument {
                Argument::Case(..) => Vec::from_iter(0..clues.len()),
                _ => step.argument.rows(),
            };
            let left = rules.secrets().filter(|code| {
                step.premises.iter().all(|claim| claim.holds_for(code))
                    && rows.iter().all(|&row| clues[row].fits(code))
            });
            for code in left {
                assert!(
                    step.conclusions.iter().all(|claim| claim.holds_for(&code)),
                    "{seed}: {step:?}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 200, "{checked}");
}
