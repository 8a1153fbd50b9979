//! Playing a game through actions and views.

mod common;

use std::collections::HashSet;

use common::{any_rules, seeded};
use keypeg_game::Edit::*;
use keypeg_game::{
    Action, Chance, Command, Edit, Game, Keys, Move, Outcome, Record, Refusal, Tone,
};
use keypeg_game::{paints, wording};
use keypeg_rules::{Color, Preset, Rows, Rules};
use proptest::prelude::*;

fn start(rules: Rules, secret: &str, seed: u64) -> Game {
    let secret = rules.parse_secret(secret).unwrap();
    Game::new(Record::new(rules, secret), Chance::from_seed(seed)).unwrap()
}

fn classic() -> Game {
    start(Preset::Classic.rules(), "3632", 0)
}

fn guess(game: &mut Game, text: &str) -> Result<Option<Move>, Refusal> {
    game.act(&Action::Guess(text.to_owned()))
}

fn color(number: usize) -> Color {
    Color::new(number - 1).unwrap()
}

/// Makes the edits, and writes the draft with `*` after a held peg and `|` before the cursor.
fn edit(game: &mut Game, edits: &[Edit]) -> String {
    for edit in edits {
        game.act(&Action::Edit(*edit)).unwrap();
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
    assert_eq!(game.act(&Action::Edit(Type(color(5)))), Err(Refusal::RowFull));
    assert_eq!(edit(&mut game, &[Erase]), "421|.");
}

#[test]
fn held_pegs_stay_and_typing_skips_them() {
    let mut game = classic();
    assert_eq!(edit(&mut game, &[Type(color(1)), Type(color(6)), Hold, Fill]), "16*66");
    game.act(&Action::Submit).unwrap();
    assert_eq!(edit(&mut game, &[]), "|.6*..");
    assert_eq!(edit(&mut game, &[Type(color(2))]), "26*|..");
    assert_eq!(edit(&mut game.clone(), &[Fill]), "26*22");
    assert_eq!(edit(&mut game, &[Erase]), "|.6*..");
    assert_eq!(edit(&mut game, &[CopyLast]), "|16*66");
    assert_eq!(edit(&mut game, &[Place(1, color(5))]), "15|66");
}

#[test]
fn a_refused_row_costs_no_turn_and_keeps_the_draft() {
    let mut game = start(Preset::Amiga.builder().hard(true).build().unwrap(), "1234", 0);
    guess(&mut game, "1256").unwrap();
    for (edits, draft, reason) in [
        (vec![Type(color(1))], "1|...", "3 empty holes"),
        (vec![Fill], "1111", "repeats red (1)"),
        (vec![CopyLast], "|1256", "contradicts row 1"),
    ] {
        edit(&mut game, &edits);
        assert!(game.act(&Action::Submit).is_err());
        let message = game.view().message();
        assert!(message.tone == Tone::Error && message.text.contains(reason), "{message:?}");
        assert_eq!((edit(&mut game, &[]).as_str(), game.view().rows.len()), (draft, 1));
    }
}

#[test]
fn the_first_row_starts_the_game() {
    let enabled = |game: &Game| {
        [Command::Cheat, Command::Abort, Command::Configure].map(|c| game.view().allows(c).is_ok())
    };
    let mut game = classic();
    assert_eq!(game.act(&Action::Cheat), Err(Refusal::NotStarted));
    assert_eq!(game.act(&Action::Abort), Err(Refusal::NotStarted));
    assert_eq!(enabled(&game), [false, false, true]);
    guess(&mut game, "1122").unwrap();
    assert_eq!((enabled(&game), game.view().secret), ([true, true, false], None));
    game.act(&Action::Abort).unwrap();
    assert_eq!(enabled(&game), [false, false, true]);
    assert_eq!(game.view().secret, Some(game.record().secret));
    assert_eq!(guess(&mut game, "3632"), Err(Refusal::Over));
}

#[test]
fn the_last_row_wins_or_loses() {
    for (last, outcome) in [("3632", Outcome::Won), ("3633", Outcome::Lost)] {
        let mut game = start(Rules::builder().rows(Rows::Limited(2)).build().unwrap(), "3632", 0);
        guess(&mut game, "1122").unwrap();
        assert!(game.view().message().text.starts_with("Last row!"));
        guess(&mut game, last).unwrap();
        assert_eq!(game.view().outcome, Some(outcome));
    }
}

#[test]
fn cheat_shows_each_colour_once_in_any_order() {
    let mut orders = HashSet::new();
    for seed in 0..60 {
        let mut game = start(Preset::Classic.rules(), "3632", seed);
        guess(&mut game, "1111").unwrap();
        assert!(!game.view().is_assisted());
        let draws = std::iter::from_fn(|| game.act(&Action::Cheat).ok()).count();
        assert_eq!((draws, game.act(&Action::Cheat)), (3, Err(Refusal::NothingToShow)));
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
fn feedback_is_said_in_words() {
    let mut game = classic();
    let mut said = |text| {
        guess(&mut game, text).unwrap();
        wording::last_feedback(&game.view()).unwrap()
    };
    assert_eq!(said("1111"), "Row 1: 0 black, 0 white. None of those colours is in the secret.");
    assert_eq!(
        said("3326"),
        "Row 2: 1 black, 3 white. 1 peg in the right place, and 3 right colours in the wrong place."
    );
}

#[test]
fn an_impossible_record_is_refused() {
    let game = classic();
    let row = |text| Move::Guess(game.view().rules.parse_guess(text).unwrap());
    for moves in [
        vec![Move::Abort],
        vec![row("3632"), row("1111")],
        vec![row("1111"), Move::Cheat(color(1))],
        vec![row("1111"), Move::Cheat(color(3)), Move::Cheat(color(3))],
    ] {
        assert!(
            Game::new(Record { moves, ..game.record().clone() }, Chance::from_seed(0)).is_err()
        );
    }
}

#[test]
fn symbols_that_name_colours_are_painted_so() {
    let standard = paints(&Rules::builder().colors(16).build().unwrap());
    let own = paints(&Rules::builder().symbols("K,blue,🔴,cat".parse().unwrap()).build().unwrap());
    assert_eq!(own, [standard[11], standard[2], standard[0], standard[1]]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_peg_and_every_command_has_a_key_of_its_own(rules in any_rules()) {
        use Command::*;
        let keys = Keys::new(&rules);
        for color in rules.palette() {
            prop_assert!(keys.for_color(color).any(|key| key.is_ascii() && keys.color(key) == Some(color)));
        }
        let typed = || (' '..='~').filter(|&key| keys.command(key).is_some());
        prop_assert!(typed().all(|key| keys.color(key).is_none()));
        for command in [Hold, CopyLast, Fill, Cheat, Abort, Configure, New, Quit, Help] {
            prop_assert!(typed().any(|key| keys.command(key) == Some(command)));
        }
    }
}
