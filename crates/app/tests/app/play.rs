//! Messages, commands, keys and paints.

use keypeg_app::command::Command;
use keypeg_app::keys::Keys;
use keypeg_app::paint::paints;
use keypeg_app::session::Session;
use keypeg_app::store::BestEffortStore;
use keypeg_app::text::Tone;
use keypeg_app::wording;
use keypeg_game::play::{Action, Edit, Mark, Standing};
use keypeg_rules::{Color, Preset, Rules};
use proptest::prelude::*;

use crate::any::{any_rules, seeded};
use crate::player::{begin, classic, guess, mark, message, record};

#[test]
fn a_refused_row_costs_no_turn_and_keeps_the_draft() {
    let rules = Preset::Amiga.builder().hard(true).build().unwrap();
    let mut session = begin(BestEffortStore::default(), record(rules, "1234"));
    guess(&mut session, "1256").unwrap();
    for (edit, reason) in [
        (Edit::Type(Color::new(0).unwrap()), "3 empty holes"),
        (Edit::Fill, "repeats red (1)"),
        (Edit::CopyLast, "contradicts row 1"),
    ] {
        session.act(&Action::Edit(edit)).unwrap();
        let draft = session.view().draft.clone();
        assert!(session.act(&Action::Submit).is_err());
        assert!(
            session.message().tone == Tone::Error && message(&session).contains(reason),
            "{reason}"
        );
        assert_eq!((session.view().draft, session.view().rows.len()), (&draft, 1));
    }
}

#[test]
fn the_first_row_turns_cheat_and_abort_on_and_configure_off() {
    let enabled = |session: &Session| {
        [Command::Cheat, Command::Abort, Command::Configure]
            .map(|command| session.check(command).is_ok())
    };
    assert_eq!(enabled(&classic("3632", "")), [false, false, true]);
    let mut session = classic("3632", "1122");
    assert_eq!(enabled(&session), [true, true, false]);
    session.act(&Action::Abort).unwrap();
    assert_eq!(enabled(&session), [false, false, true]);
}

#[test]
fn a_mark_that_is_taken_back_leaves_the_others_as_they_were() {
    let mut session = classic("3632", "");
    mark(&mut session, Mark::Tick, Some(0), "1");
    mark(&mut session, Mark::Cross, Some(2), "1");
    mark(&mut session, Mark::Tick, None, "3");
    let before = *session.view().marks;
    for (kind, hole, symbol) in [
        (Mark::Cross, Some(0), "2"),
        (Mark::Cross, None, "1"),
        (Mark::Tick, None, "1"),
        (Mark::Cross, Some(1), "3"),
    ] {
        mark(&mut session, kind, hole, symbol);
        assert_ne!(*session.view().marks, before);
        mark(&mut session, kind, hole, symbol);
        assert_eq!(*session.view().marks, before, "{kind:?} {hole:?} {symbol}");
    }
}

#[test]
fn undo_stops_at_a_scored_row_and_taking_that_back_is_help() {
    let mut session = classic("3632", "1122 3344");
    assert!(session.undo().unwrap_err().to_string().contains("assisted"));
    assert_eq!(session.view().standing(), Standing::Counted);
    let question = session.question_before_undo().unwrap().to_string();
    assert_eq!(question, "Take back row 2? The game then counts as assisted.");

    session.act(&Action::TakeBack).unwrap();
    let view = session.view();
    assert_eq!((view.rows.len(), view.standing()), (1, Standing::Assisted));
    assert_eq!(view.draft.code(), view.rules.parse_code("3344").ok());
    session.undo().unwrap();
    assert_eq!(session.view().draft.empty_holes(), 1);
}

#[test]
fn the_last_row_is_announced() {
    assert!(message(&classic("3632", &"1122 ".repeat(9))).starts_with("Last row!"));
}

#[test]
fn feedback_is_said_in_words() {
    let mut session = classic("3632", "");
    let mut said = |text| {
        guess(&mut session, text).unwrap();
        wording::game::last_feedback(&session.view()).unwrap().to_string()
    };
    assert_eq!(said("1111"), "Row 1: 0 black, 0 white. None of those colours is in the secret.");
    assert_eq!(
        said("3326"),
        "Row 2: 1 black, 3 white. 1 peg in the right place, and 3 right colours in the wrong place."
    );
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
        for command in [Hold, CopyLast, Fill, Cheat, Abort, Configure, New, Quit, Help, Undo, Redo] {
            prop_assert!(typed().any(|key| keys.command(key) == Some(command)));
        }
    }
}
