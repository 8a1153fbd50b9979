//! Hints, the guard, pencil marks and reviews.

#[allow(dead_code, reason = "the other tests use the rest")]
mod common;

use common::seeded;
use keypeg_game::*;
use keypeg_rules::{Clue, Code, Preset, Repeats, Rules, score};
use proptest::prelude::*;

fn game(rules: &Rules, secret: Code) -> Game {
    Game::new(Record::new(rules.clone(), secret), Chance::from_seed(0)).unwrap()
}

fn classic(secret: &str, guesses: &str) -> Game {
    let rules = Preset::Classic.rules();
    let mut game = game(&rules, rules.parse_secret(secret).unwrap());
    for guess in guesses.split_whitespace() {
        game.act(&Action::Guess(guess.into())).unwrap();
    }
    game
}

fn hint(game: &mut Game) -> Hint {
    game.act(&Action::Hint).unwrap();
    HintRequest::new(&game.view()).answer(&Engine::default()).unwrap()
}

fn review(rules: &Rules, clues: &str) -> Review {
    let clues = clues.split(' ').map(|clue| rules.parse_clue(clue).unwrap()).collect();
    let played = Played { rules: rules.clone(), clues, shown: Vec::new(), secret: None };
    played.review(&Engine::default()).unwrap()
}

fn small_rules() -> impl Strategy<Value = Rules> {
    let repeats = proptest::sample::select(Repeats::ALL.to_vec());
    (2..=4usize, 3..=5usize, repeats, any::<bool>()).prop_filter_map(
        "unplayable",
        |(pegs, colors, repeats, hard)| {
            Rules::builder().pegs(pegs).colors(colors).repeats(repeats).hard(hard).build().ok()
        },
    )
}

/// A game of up to `rows` random legal guesses, none of which wins.
fn random_game(rules: &Rules, rows: usize, chance: &mut Chance) -> (Game, Code) {
    let secret = chance.secret(rules);
    let mut game = game(rules, secret);
    for guess in (0..4 * rows).map(|_| chance.secret(rules)).filter(|guess| *guess != secret) {
        if game.view().rows.len() < rows {
            // Hard mode refuses some.
            let _ = game.act(&Action::Guess(rules.write_code(&guess)));
        }
    }
    (game, secret)
}

#[test]
fn reviews_match_an_independent_exact_search() {
    let rows: Vec<Vec<&str>> = include_str!("data/reviews.tsv")
        .lines()
        .skip(2)
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 44);
    for game in rows.chunk_by(|left, right| left[0] == right[0]) {
        let rules = game[0][1].parse::<Preset>().unwrap().rules();
        let review = review(&rules, &Vec::from_iter(game.iter().map(|row| row[2])).join(" "));
        for (row, expected) in review.rows.iter().zip(game) {
            let before = row.before.number() as f64;
            let found = [before, row.best_cost * before, row.cost * before]
                .map(|figure| format!("{figure:.6}"));
            assert_eq!(
                found,
                [3, 4, 5].map(|column| format!("{}.000000", expected[column])),
                "{expected:?}"
            );
            assert!(row.is_exact);
        }
    }
}

#[test]
fn hard_mode_has_its_own_par() {
    let rules = Preset::Classic.builder().hard(true).build().unwrap();
    assert_eq!(review(&rules, "1123=4-0").par(), 5660.0 / 1296.0);
}

#[test]
fn estimates_are_marked_and_near_the_known_optima() {
    let bulls = review(&Preset::Bulls.rules(), "0123=0-0 4567=2-2 4576=0-4 5467=4-0");
    assert!((bulls.par() - 26274.0 / 5040.0).abs() < 0.1, "{}", bulls.par());
    assert!(!bulls.rows[0].is_exact && bulls.rows[0].is_best() && bulls.rows[2].is_exact);
    assert!(bulls.summary().contains("about"));

    let large = review(&Preset::Super.rules(), "11111=0-0 11111=0-0 22345=5-0");
    assert!((large.par() - 5.44).abs() < 0.1, "{}", large.par());
    assert!(large.rows[0].choice() > 0.3 && large.rows[1].choice() > 0.9);
}

#[test]
fn the_tone_is_kind() {
    let game = classic("6553", "1123 1445 2222 3565 5653 5563 6553");
    let review = Played::of(&game).review(&Engine::default()).unwrap();
    assert_eq!(review.comment(0), "Best move.");
    assert!(review.comment(3).starts_with("Best move, even though it could not win."));
    assert_eq!(review.comment(6), "You worked it out: only this code was left.");
    assert_eq!(review.rows[6].luck, 0.0);
    assert!(!review.comment(2).contains(&review.played.rules.write_code(&review.rows[2].best)));
}

#[test]
fn hints_come_in_steps_and_start_again_with_each_row() {
    let mut game = classic("3632", "1145 2244");
    assert!(!game.view().is_assisted());
    assert_eq!(
        hint(&mut game).text,
        "Hint 1 of 3: Row 1 rules out yellow (4): it got no key pegs at all."
    );
    assert_eq!(game.view().standing(), Standing::Assisted);
    assert_eq!(hint(&mut game).text, "Hint 2 of 3: 16 codes still fit every row.");
    let best = hint(&mut game).text;
    assert!(best.starts_with("Hint 3 of 3: Try ") && best == hint(&mut game).text);
    game.act(&Action::Guess("3321".into())).unwrap();
    assert!(hint(&mut game).proof.is_some());
    assert_eq!(hint(&mut game).text, format!("Hint 2 of 3: 2 codes are left: {}.", left(&game)));
    assert_eq!(hint(&mut classic("3632", "")).text, "Hint 1 of 2: 1,296 codes are possible.");
}

fn left(game: &Game) -> String {
    let (rules, clues) = (game.view().rules, game.view().clues());
    let codes = rules.secrets().filter(|code| clues.iter().all(|clue| clue.fits(code)));
    wording::listed(codes.map(|code| rules.write_code(&code)), "and")
}

#[test]
fn a_hint_is_about_what_the_draft_and_the_marks_lack() {
    let color = |name| Preset::Classic.rules().find_color(name).unwrap();
    let mut game = classic("3632", "1145");
    game.act(&Action::Edit(Edit::Type(color("5")))).unwrap();
    assert_eq!(hint(&mut game).proof.unwrap().fact, Fact::Out(color("5")));

    let mut game = classic("3632", "1145");
    game.act(&Action::Cross(None, color("1"))).unwrap();
    assert_eq!(hint(&mut game).proof.unwrap().fact, Fact::Out(color("4")));
}

#[test]
fn on_the_last_row_the_hint_can_win() {
    let mut game = classic("6553", "1123 1445 2222 2222 2222 2222 2222 2222 2222");
    let text = [(); 3].map(|()| hint(&mut game).text)[2].clone();
    assert!(left(&game).contains(&text["Hint 3 of 3: Try ".len()..][..4]), "{text}");
}

#[test]
fn the_guard_names_the_row_and_gives_way() {
    let mut game = classic("3632", "2266 1145");
    game.set_guard(true);
    let mut play = |guess: &str| {
        game.act(&Action::Guess(guess.into())).map(drop).map_err(|refusal| refusal.to_string())
    };
    assert!(play("1623").unwrap_err().contains("contradicts row 2"));
    assert!(play("1632").is_err());
    assert_eq!((play("1632"), play("3632")), (Ok(()), Ok(())));
}

#[test]
fn marks_and_hints_are_kept_with_the_game() {
    let (mut game, rules) = (classic("3632", "1145"), Preset::Classic.rules());
    let color = |name| rules.find_color(name).unwrap();
    for (hole, name) in [(None, "1"), (None, "4"), (Some(2), "2"), (None, "4"), (Some(0), "1")] {
        game.act(&Action::Cross(hole, color(name))).unwrap();
    }
    assert_eq!(game.act(&Action::Cross(Some(4), color("1"))), Err(Refusal::NotOnBoard));
    assert!(!game.view().is_assisted());
    hint(&mut game);
    let entry = Entry::new(game, jiff::Timestamp::UNIX_EPOCH, &mut Chance::from_seed(0));
    let loaded = Entry::from_json(&entry.to_json(), Chance::from_seed(0)).unwrap().game;
    assert_eq!(loaded.record(), entry.game.record());
    assert_eq!(loaded.view().marks.symbols(&rules), [vec![], vec!["1"], vec!["1", "2"], vec!["1"]]);
    assert!(loaded.view().is_assisted());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn a_won_game_adds_up(rules in small_rules(), rows in 0..7usize, seed: u64) {
        let (mut game, secret) = random_game(&rules, rows, &mut Chance::from_seed(seed));
        game.act(&Action::Guess(rules.write_code(&secret))).unwrap();
        let review = Played::of(&game).review(&Engine::default()).unwrap();
        prop_assert!(review.is_exact() && review.rows.iter().all(|row| row.choice() >= 0.0 && row.contradicts.is_empty() == row.could_win));
        prop_assert!((review.par() + review.choices() - review.luck() - review.rows.len() as f64).abs() < 1e-9);
        for (index, row) in review.rows.iter().enumerate() {
            let retried = review.played.retry(index, &row.best, &Engine::default()).unwrap();
            prop_assert_eq!((retried.cost, retried.best), (row.best_cost, row.best));
        }
    }

    #[test]
    fn a_review_knows_what_cheat_showed(rules in small_rules(), seed: u64) {
        let (mut game, secret) = random_game(&rules, 1, &mut Chance::from_seed(seed));
        prop_assume!(game.act(&Action::Cheat).is_ok());
        let (first, shown) = (game.view().clues()[0], game.view().shown[0]);
        game.act(&Action::Guess(rules.write_code(&secret))).unwrap();
        let review = Played::of(&game).review(&Engine::default()).unwrap();
        let fitting = Vec::from_iter(rules.secrets().filter(|code| first.fits(code)));
        let holding = fitting.iter().filter(|code| code.colors().any(|peg| peg == shown)).count();
        prop_assert_eq!([review.rows[0].after.number(), review.rows[1].before.number()], [fitting.len() as u128, holding as u128]);
    }

    #[test]
    fn a_stated_fact_follows_from_its_rows_and_needs_each(rules in small_rules(), rows in 1..5usize, seed: u64, cheats: bool) {
        let (mut game, _) = random_game(&rules, rows, &mut Chance::from_seed(seed));
        prop_assume!(!cheats || game.act(&Action::Cheat).is_ok());
        let Some(proof) = hint(&mut game).proof else { return Ok(()) };
        let (clues, shown) = (game.view().clues(), if proof.needs_cheats { game.view().shown } else { &[] });
        let follows = |rows: &[usize]| {
            let fits = |code: &Code| rows.iter().all(|&row| clues[row].fits(code)) && shown.iter().all(|color| code.colors().any(|peg| peg == *color));
            rules.secrets().filter(fits).all(|code| proof.fact.holds_for(&code))
        };
        prop_assert!(!proof.rows.is_empty() && follows(&proof.rows));
        for spared in 0..proof.rows.len() {
            prop_assert!(!follows(&[&proof.rows[..spared], &proof.rows[spared + 1..]].concat()));
        }
    }

    #[test]
    fn hints_are_the_same_for_every_secret_that_fits(rules in small_rules(), rows in 0..3usize, seed: u64) {
        let (mut one, _) = random_game(&rules, rows, &mut Chance::from_seed(seed));
        let clues: Vec<Clue> = one.view().clues();
        let secret = rules.secrets().find(|code| clues.iter().all(|clue| Some(score(code, clue.guess())) == clue.feedback())).unwrap();
        let mut other = Game::new(Record { secret, ..one.record().clone() }, Chance::from_seed(1)).unwrap();
        for _ in 0..3 {
            prop_assert_eq!(hint(&mut one), hint(&mut other));
        }
    }
}
