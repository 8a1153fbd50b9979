//! The solver's sheet, under the actions that every face sends.

use keypeg_app::sheet::{Action, Paste, Pasted, Sheet};
use keypeg_app::task::Task;
use keypeg_app::text::plain_json;
use keypeg_game::engine::Engine;
use keypeg_game::rng::Rng;
use keypeg_rules::{Clue, Feedback, Preset, Rules, Scoring};
use serde_json::{Value, json};

pub fn sheet(rules: Rules) -> Sheet {
    Sheet::new(rules, &[], Default::default())
}

fn press(sheet: &mut Sheet, keys: &str) {
    keys.chars().for_each(|key| sheet.act(Action::Key { key }).unwrap());
}

fn clues(sheet: &Sheet) -> String {
    Vec::from_iter(sheet.clues().iter().map(|clue| sheet.rules().write_clue(clue))).join(" ")
}

pub fn view(sheet: &Sheet) -> Value {
    plain_json(&sheet.view())
}

fn count(sheet: &Sheet) -> u128 {
    sheet.task().run(&Engine::default()).unwrap().count().number()
}

#[test]
fn keys_typed_lines_and_a_paste_give_the_same_rows() {
    let [mut keyed, mut typed, mut pasted] = [(); 3].map(|()| sheet(Preset::Classic.rules()));
    press(&mut keyed, "112210134401");
    for line in ["1122", "b...", "1344=2-0", "fix 2 0-1"] {
        typed.act(typed.read_line(line).unwrap()).unwrap();
    }
    pasted
        .paste(
            Paste {
                text: "1122 one black\n1344 one white".to_owned(),
                infers_rules: false,
                reading: None,
            },
            &Engine::default(),
        )
        .unwrap();
    for sheet in [keyed, typed, pasted] {
        assert_eq!((clues(&sheet).as_str(), count(&sheet)), ("1122=1-0 1344=0-1", 44));
    }
}

#[test]
fn the_view_shows_all_that_bears_on_the_answer() {
    let mut sheet = Sheet::default();
    let text = "682=1-0\n614=0-1\nThe code does not start with 0.";
    sheet
        .paste(
            Paste { text: text.to_owned(), infers_rules: true, reading: None },
            &Engine::default(),
        )
        .unwrap();
    let pegs = sheet.rules().parse_code("042").ok();
    sheet.act(Action::Secret { pegs }).unwrap();
    assert_eq!(
        Vec::from_iter(sheet.also_known().iter().map(|(text, _)| text.to_string())),
        ["The secret is 042.", "Ruled out: 0 in hole 1."]
    );
    let mut bare = sheet.clone();
    sheet.also_known().into_iter().for_each(|(_, take_off)| bare.act(take_off).unwrap());
    assert!(bare.also_known().is_empty() && count(&bare) > count(&sheet));

    sheet.act(Action::Restart).unwrap();
    assert_eq!((&view(&sheet)["also_known"], count(&sheet)), (&json!([]), 1296));
    sheet.act(Action::Undo).unwrap();
    assert_eq!(view(&sheet)["also_known"].as_array().unwrap().len(), 2);
}

#[test]
fn nothing_is_dropped_in_silence() {
    let mut sheet = sheet(Preset::Classic.rules());
    press(&mut sheet, "11223");
    let refusal = sheet.act(Action::Key { key: '1' }).unwrap_err().to_string();
    assert_eq!(refusal, "No secret gives row 1 those key pegs. Give others.");

    let text = "682=1-0\n614 uno giusto\nHave fun";
    let Pasted { notices, .. } = sheet
        .paste(
            Paste { text: text.to_owned(), infers_rules: true, reading: None },
            &Engine::default(),
        )
        .unwrap();
    assert!(notices[0].starts_with("Line 3"), "{notices:?}");
}

#[test]
fn rows_that_do_not_suit_another_board_stay_until_the_player_has_chosen() {
    let mut sheet = sheet(Preset::Classic.rules());
    press(&mut sheet, "112610134401");
    for (other, left) in [(Rules::builder().colors(5), "1344=0-1"), (Rules::builder().pegs(3), "")]
    {
        sheet.act(Action::Board { rules: other.build().unwrap() }).unwrap();
        assert!(sheet.act(Action::Key { key: '1' }).is_err());
        assert_eq!(view(&sheet)["rows"][0]["is_unsuited"], true);
        let mut cleared = sheet.clone();
        cleared.act(Action::DropRows).unwrap();
        sheet.act(Action::KeepBoard).unwrap();
        assert_eq!([clues(&sheet), clues(&cleared)], ["1126=1-0 1344=0-1", left]);
    }
}

#[test]
fn key_pegs_say_what_they_can_under_another_scoring() {
    let mut sheet = sheet(Preset::Classic.rules());
    press(&mut sheet, "112612");
    for (scoring, clue) in [
        (Scoring::Black, "1126=1"),
        (Scoring::Total, "1126=3"),
        (Scoring::Places, ""),
        (Scoring::Classic, "1126=1-2"),
    ] {
        let rules = Rules::builder().scoring(scoring).build().unwrap();
        sheet.act(Action::Board { rules }).unwrap();
        assert_eq!(clues(&sheet), clue);
    }
}

fn type_pegs(sheet: &mut Sheet, symbols: &str) {
    for symbol in symbols.chars() {
        let color = sheet.rules().find_color(&symbol.to_string()).unwrap();
        sheet.act(Action::Type { color }).unwrap();
    }
}

#[test]
fn key_pegs_go_to_the_row_that_is_asked_about() {
    let mut sheet = sheet(Preset::Classic.rules());
    type_pegs(&mut sheet, "11221344");
    for (row, key_pegs) in [(1, "10"), (2, "01")] {
        assert_eq!(view(&sheet)["missing_input"], format!("Which key pegs did row {row} get?"));
        press(&mut sheet, key_pegs);
    }
    assert_eq!(count(&sheet), 44);

    sheet.act(Action::Take { row: 0 }).unwrap();
    type_pegs(&mut sheet, "1123");
    assert_eq!(clues(&sheet), "1123=1-0 1344=0-1");
}

#[test]
fn tiles_take_their_marks_by_tap_or_by_key() {
    let mut sheet = sheet(Preset::Word.builder().pegs(5).scoring(Scoring::Places).build().unwrap());
    press(&mut sheet, "crane");
    for hole in [2, 2, 4] {
        sheet.act(Action::Tap { row: 0, hole }).unwrap();
    }
    press(&mut sheet, "least022");
    sheet.act(Action::Done).unwrap();
    press(&mut sheet, "heady02200");
    assert_eq!(clues(&sheet), "crane=..B.W least=.BB.. heady=.BB..");
}

/// In each game, one of the first three rows gets a white too few, if it has one.
#[test]
fn a_wrong_row_is_mended_only_when_that_is_no_guess() {
    let rules = Preset::Classic.rules();
    let (mut rng, mut played_on) = (Rng::from_seed(0), 0);
    for _ in 0..100 {
        let (secret, wrong_row) = (rng.secret(&rules), rng.below(3) as usize);
        let mut sheet = sheet(rules.clone());
        for row in 0.. {
            sheet.accept(sheet.task().run(&Engine::default()).unwrap());
            let answer = sheet.answer().unwrap();
            if let Some(code) = answer.broken_code() {
                assert_eq!(*code, secret);
                break;
            }
            played_on += usize::from(answer.settling_guess().is_some());
            let action = match answer.sure_fix() {
                Some((row, clue)) => {
                    assert!(clue.fits(&secret));
                    Action::Correct { row, clue }
                }
                None => {
                    let right = rules.clue(&secret, sheet.next_guess().unwrap());
                    let white = right.feedback().white().saturating_sub(u8::from(row == wrong_row));
                    Action::Score {
                        clue: Clue::new(*right.guess(), Feedback::new(right.black(), white)),
                    }
                }
            };
            sheet.act(action).unwrap();
            assert!(row < 15);
        }
    }
    assert!(played_on > 20, "{played_on}");
}

#[test]
fn an_answer_for_other_rows_is_not_taken() {
    let mut sheet = sheet(Preset::Classic.rules());
    let late = sheet.task();
    press(&mut sheet, "112210");
    sheet.accept(late.run(&Engine::default()).unwrap());
    assert!(sheet.answer().is_none());
    sheet.accept(sheet.task().run(&Engine::default()).unwrap());
    assert_eq!(sheet.answer().unwrap().count().number(), 256);
}

#[test]
fn a_text_with_two_readings_changes_nothing_until_one_is_chosen() {
    let mut sheet = sheet(Preset::Classic.rules());
    let paste = |reading| Paste { text: "mouse bbbbb".to_owned(), infers_rules: true, reading };
    let readings = sheet.paste(paste(None), &Engine::default()).unwrap().readings;
    assert_eq!((readings.len(), sheet.clues().len()), (2, 0));
    sheet.paste(paste(Some(1)), &Engine::default()).unwrap();
    assert!(readings[1].starts_with(&sheet.rules().write_clue(&sheet.clues()[0])));
}
