//! Hints, pencil marks and reviews. The app's tests check their words.

#[allow(dead_code, reason = "the other tests use the rest")]
mod common;

use common::seeded;
use keypeg_game::coach::{Grade, Hint, HintRequest, Review, ReviewInput};
use keypeg_game::engine::Engine;
use keypeg_game::history::SavedGame;
use keypeg_game::play::{Action, Edit, Fact, Game, Mark, Move, Record, Refusal, Topic};
use keypeg_game::reasoning::Claim;
use keypeg_game::rng::Rng;
use keypeg_rules::{Clue, Code, Preset, Repeats, Rules};
use proptest::prelude::*;

fn game(rules: &Rules, secret: Code) -> Game {
    Game::new(Record::new(rules.clone(), secret)).unwrap()
}

fn classic(secret: &str, guesses: &str) -> Game {
    let rules = Preset::Classic.rules();
    let mut game = game(&rules, rules.parse_secret(secret).unwrap());
    for guess in guesses.split_whitespace() {
        act(&mut game, &Action::Guess(guess.into())).unwrap();
    }
    game
}

fn act(game: &mut Game, action: &Action) -> Result<Option<Move>, Refusal> {
    game.act(action, &mut Rng::from_seed(0))
}

fn hint(game: &mut Game) -> Hint {
    let hint = HintRequest::new(&game.view(), false).answer(&Engine::default()).unwrap().remove(0);
    act(game, &Action::Hint(hint.topic.clone(), hint.marks.clone())).unwrap();
    hint
}

fn fact(game: &mut Game) -> Option<Claim> {
    if let Topic::Nudge(Fact::Claims(claims)) = hint(game).topic { Some(claims[0]) } else { None }
}

fn review(rules: &Rules, clues: &str) -> Review {
    let clues = clues.split(' ').map(|clue| rules.parse_clue(clue).unwrap()).collect();
    let game = ReviewInput {
        rules: rules.clone(),
        clues,
        shown: Vec::new(),
        secret: None,
        player: None,
        without: Default::default(),
    };
    game.review(&Engine::default()).unwrap()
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
fn random_game(rules: &Rules, rows: usize, rng: &mut Rng) -> (Game, Code) {
    let secret = rng.secret(rules);
    let mut game = game(rules, secret);
    for guess in (0..4 * rows).map(|_| rng.secret(rules)).filter(|guess| *guess != secret) {
        if game.view().rows.len() < rows {
            // Hard mode refuses some.
            let _ = act(&mut game, &Action::Guess(rules.write_code(&guess)));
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

    let large = review(&Preset::Super.rules(), "11111=0-0 11111=0-0 22345=5-0");
    assert!((large.par() - 5.44).abs() < 0.1, "{}", large.par());
    assert!(large.rows[0].choice() > 0.3 && large.rows[1].choice() > 0.9);
}

#[test]
fn a_hint_is_about_what_the_draft_and_the_marks_lack() {
    let color = |name| Preset::Classic.rules().find_color(name).unwrap();
    let mut game = classic("3632", "1145");
    act(&mut game, &Action::Edit(Edit::Type(color("5")))).unwrap();
    assert_eq!(fact(&mut game), Some(Claim::AtMost(color("5"), 0)));

    let mut game = classic("3632", "1145");
    act(&mut game, &Action::Mark(Mark::Cross, None, color("1"))).unwrap();
    assert_eq!(fact(&mut game), Some(Claim::AtMost(color("4"), 0)));

    let mut game = classic("3632", "1145");
    act(&mut game, &Action::Mark(Mark::Tick, Some(2), color("1"))).unwrap();
    assert_eq!(hint(&mut game).topic, Topic::WrongMark(Claim::At(2, color("1"))));
}

#[test]
fn on_the_last_row_the_best_guess_is_one_that_fits() {
    let two_rows = Rules::builder().rows(keypeg_rules::Rows::Limited(2)).build().unwrap();
    let [fitting, telling] =
        ["3333=2-0", "1345=0-1"].map(|last| review(&two_rows, &format!("1122=0-0 {last}")));
    assert_eq!(
        [&fitting, &telling].map(|review| review.rows[1].grade()),
        [Grade::Best, Grade::Wasted]
    );
    assert!(telling.game.clues[0].fits(&telling.rows[1].best));
}

#[test]
fn marks_and_hints_are_kept_with_the_game() {
    let (mut game, rules) = (classic("3632", "1145"), Preset::Classic.rules());
    let color = |name| rules.find_color(name).unwrap();
    for (hole, name) in [(None, "1"), (None, "4"), (Some(2), "2"), (None, "4"), (Some(0), "1")] {
        act(&mut game, &Action::Mark(Mark::Cross, hole, color(name))).unwrap();
    }
    assert_eq!(
        act(&mut game, &Action::Mark(Mark::Cross, Some(4), color("1"))),
        Err(Refusal::NotOnBoard)
    );
    for hole in [None, Some(1)] {
        act(&mut game, &Action::Mark(Mark::Tick, hole, color("6"))).unwrap();
    }
    assert!(!game.view().is_assisted());
    hint(&mut game);
    let saved = SavedGame::new(game, jiff::Timestamp::UNIX_EPOCH, &mut Rng::from_seed(0));
    let loaded = SavedGame::from_json(&saved.to_json()).unwrap().game;
    assert_eq!(loaded.record(), saved.game.record());
    let crossed = |hole| loaded.view().marks.symbols(&rules, Some(hole), Mark::Cross).concat();
    assert_eq!([0, 1, 2, 3].map(crossed), ["", "1", "12", "1"]);
    assert!(loaded.view().is_assisted());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn a_won_game_adds_up(rules in small_rules(), rows in 0..7usize, seed: u64) {
        let (mut game, secret) = random_game(&rules, rows, &mut Rng::from_seed(seed));
        act(&mut game, &Action::Guess(rules.write_code(&secret))).unwrap();
        let review = ReviewInput::of(&game).review(&Engine::default()).unwrap();
        prop_assert!(review.is_exact() && review.rows.iter().all(|row| row.choice() >= 0.0 && row.contradicts.is_empty() == row.could_win));
        prop_assert!((review.par() + review.choices() - review.luck() - review.rows.len() as f64).abs() < 1e-9);
        for (index, row) in review.rows.iter().enumerate() {
            let retried = review.game.retry(index, &row.best, &Engine::default()).unwrap();
            prop_assert_eq!((retried.cost, retried.best), (row.best_cost, row.best));
        }
    }

    #[test]
    fn a_review_knows_what_cheat_showed(rules in small_rules(), seed: u64) {
        let (mut game, secret) = random_game(&rules, 1, &mut Rng::from_seed(seed));
        prop_assume!(act(&mut game, &Action::Cheat).is_ok());
        let (first, shown) = (game.view().rows.to_vec()[0], game.view().shown[0]);
        act(&mut game, &Action::Guess(rules.write_code(&secret))).unwrap();
        let review = ReviewInput::of(&game).review(&Engine::default()).unwrap();
        let fitting = Vec::from_iter(rules.secrets().filter(|code| first.fits(code)));
        let holding = fitting.iter().filter(|code| code.colors().any(|peg| peg == shown)).count();
        prop_assert_eq!([review.rows[0].after.number(), review.rows[1].before.number()], [fitting.len() as u128, holding as u128]);
    }

    #[test]
    fn a_stated_fact_is_true_of_every_code_that_fits(rules in small_rules(), rows in 1..5usize, seed: u64, cheats: bool) {
        let (mut game, _) = random_game(&rules, rows, &mut Rng::from_seed(seed));
        prop_assume!(!cheats || act(&mut game, &Action::Cheat).is_ok());
        // proptest fails if it has to reject too many games, so a hundred proofs are checked.
        let claim = fact(&mut game).ok_or(TestCaseError::reject("no fact follows"))?;
        let (clues, shown) = (game.view().rows.to_vec(), game.view().shown);
        let fits = |code: &Code| clues.iter().all(|clue| clue.fits(code)) && shown.iter().all(|color| code.colors().any(|peg| peg == *color));
        prop_assert!(rules.secrets().filter(fits).all(|code| claim.holds_for(&code)));
    }

    #[test]
    fn hints_are_the_same_for_every_secret_that_fits(rules in small_rules(), rows in 0..3usize, seed: u64) {
        let (mut one, _) = random_game(&rules, rows, &mut Rng::from_seed(seed));
        let clues: Vec<Clue> = one.view().rows.to_vec();
        let secret = rules.secrets().find(|code| code.fits(&clues)).unwrap();
        let mut other = Game::new(Record { secret, ..one.record().clone() }).unwrap();
        for _ in 0..3 {
            prop_assert_eq!(hint(&mut one), hint(&mut other));
        }
    }
}
