//! Playing a game through actions and views.

use std::collections::HashSet;

use keypeg_game::play::Edit::*;
use keypeg_game::play::{Action, Edit, Fact, Game, Move, Outcome, Record, Refusal, Topic};
use keypeg_game::reasoning::Claim;
use keypeg_game::rng::Rng;
use keypeg_rules::{Color, Preset, Rows, Rules};

fn start(rules: Rules, secret: &str) -> Game {
    let secret = rules.parse_secret(secret).unwrap();
    Game::new(Record::new(rules, secret)).unwrap()
}

fn act(game: &mut Game, action: &Action) -> Result<Option<Move>, Refusal> {
    game.act(action, &mut Rng::from_seed(0))
}

fn classic() -> Game {
    start(Preset::Classic.rules(), "3632")
}

fn guess(game: &mut Game, text: &str) -> Result<Option<Move>, Refusal> {
    act(game, &Action::Guess(text.to_owned()))
}

fn color(number: usize) -> Color {
    Color::new(number - 1).unwrap()
}

/// Makes the edits, and writes the draft with `*` after a held peg and `|` before the cursor.
fn edit(game: &mut Game, edits: &[Edit]) -> String {
    for edit in edits {
        act(game, &Action::Edit(*edit)).unwrap();
    }
    let view = game.view();
    let holes = view.draft.pegs().iter().enumerate().map(|(hole, peg)| {
        let cursor = if view.draft.cursor() == Some(hole) { "|" } else { "" };
        let held = if view.draft.is_held(hole) { "*" } else { "" };
        format!("{cursor}{}{held}", peg.map_or(".", |peg| view.rules.symbol(peg)))
    });
    holes.collect()
}

#[test]
fn typing_moves_on_and_erasing_moves_back() {
    let mut game = classic();
    assert_eq!(edit(&mut game, &[Type(color(1)), Type(color(2))]), "12|..");
    assert_eq!(edit(&mut game, &[Erase]), "1|...");
    assert_eq!(edit(&mut game, &[Right, Type(color(3)), Type(color(4))]), "1|.34");
    assert_eq!(edit(&mut game, &[PreviousColor, NextColor, NextColor]), "1|234");
    assert_eq!(edit(&mut game, &[Swap(0, 3), Left, Erase]), "42|.1");
    assert_eq!(edit(&mut game, &[Fill]), "4211");
    assert_eq!(act(&mut game, &Action::Edit(Type(color(5)))), Err(Refusal::RowFull));
    assert_eq!(edit(&mut game, &[Erase]), "421|.");
}

#[test]
fn held_pegs_stay_and_typing_skips_them() {
    let mut game = classic();
    assert_eq!(edit(&mut game, &[Type(color(1)), Type(color(6)), Hold, Fill]), "16*66");
    act(&mut game, &Action::Submit).unwrap();
    assert_eq!(edit(&mut game, &[]), "|.6*..");
    assert_eq!(edit(&mut game, &[Type(color(2))]), "26*|..");
    assert_eq!(edit(&mut game.clone(), &[Fill]), "26*22");
    assert_eq!(edit(&mut game, &[Erase]), "|.6*..");
    assert_eq!(edit(&mut game, &[CopyLast]), "|16*66");
    assert_eq!(edit(&mut game, &[Place(1, color(5))]), "15|66");
}

#[test]
fn hold_and_fill_take_the_peg_that_was_last_placed_or_pointed_at() {
    let mut game = classic();
    assert_eq!(edit(&mut game, &[Place(1, color(2)), Place(0, color(5)), Hold]), "5*|2..");
    assert_eq!(edit(&mut game.clone(), &[Fill]), "5*255");
    assert_eq!(edit(&mut game.clone(), &[Select(1), Fill]), "5*222");
    assert_eq!(edit(&mut game, &[Swap(1, 3), Select(1), Fill]), "5*222");
}

#[test]
fn the_first_row_starts_the_game() {
    let mut game = classic();
    assert_eq!(act(&mut game, &Action::Cheat), Err(Refusal::NotStarted));
    assert_eq!(act(&mut game, &Action::Abort), Err(Refusal::NotStarted));
    guess(&mut game, "1122").unwrap();
    assert_eq!(game.view().secret, None);
    act(&mut game, &Action::Abort).unwrap();
    assert_eq!(game.view().secret, Some(game.record().secret));
    assert_eq!(guess(&mut game, "3632"), Err(Refusal::Over));
}

#[test]
fn the_last_row_wins_or_loses() {
    for (last, outcome) in [("3632", Outcome::Won), ("3633", Outcome::Lost)] {
        let mut game = start(Rules::builder().rows(Rows::Limited(2)).build().unwrap(), "3632");
        guess(&mut game, "1122").unwrap();
        guess(&mut game, last).unwrap();
        assert_eq!(game.view().outcome, Some(outcome));
    }
}

#[test]
fn cheat_shows_each_colour_once_in_any_order() {
    let mut orders = HashSet::new();
    for seed in 0..60 {
        let mut game = start(Preset::Classic.rules(), "3632");
        guess(&mut game, "1111").unwrap();
        assert!(!game.view().is_assisted());
        let mut rng = Rng::from_seed(seed);
        let draws = std::iter::from_fn(|| game.act(&Action::Cheat, &mut rng).ok()).count();
        assert_eq!((draws, act(&mut game, &Action::Cheat)), (3, Err(Refusal::NothingToShow)));
        assert!(game.view().is_assisted());
        assert_eq!(
            HashSet::from_iter(game.view().shown.to_vec()),
            HashSet::from([2, 3, 6].map(color))
        );
        orders.insert(game.view().shown.to_vec());
    }
    assert_eq!(orders.len(), 6);
}

#[test]
fn an_impossible_record_is_refused() {
    let game = classic();
    let row = |text| Move::Guess(game.view().rules.parse_guess(text).unwrap());
    for moves in [
        vec![Move::Abort],
        vec![row("1111"), Move::TakeBack, Move::TakeBack],
        vec![Move::Hint(Topic::Reasoning(Fact::Claims(vec![Claim::AtMost(color(3), 0)])))],
        vec![Move::Hint(Topic::Nudge(Fact::Claims(vec![Claim::NotAt(4, color(1))])))],
        vec![row("3632"), row("1111")],
        vec![row("1111"), Move::Cheat(color(1))],
        vec![row("1111"), Move::Cheat(color(3)), Move::Cheat(color(3))],
    ] {
        assert!(Game::new(Record { moves, ..game.record().clone() }).is_err());
    }
}
