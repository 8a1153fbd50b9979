//! The solver's sheet, under the actions that every face sends.

use keypeg_app::sheet::{Action, Paste, Pasted, Sheet};
use keypeg_app::task::Task;
use keypeg_app::text::plain_json;
use keypeg_game::engine::Engine;
use keypeg_game::rng::Rng;
use keypeg_rules::{Color, Preset, Rules, Scoring};
use serde_json::{Value, json};

fn sheet(rules: Rules) -> Sheet {
    Sheet::new(rules, &[], Default::default())
}

fn press(sheet: &mut Sheet, keys: &str) {
    keys.chars().for_each(|key| sheet.act(Action::Key { key }).unwrap());
}

fn clues(sheet: &Sheet) -> String {
    Vec::from_iter(sheet.clues().iter().map(|clue| sheet.rules().write_clue(clue))).join(" ")
}

fn view(sheet: &Sheet) -> Value {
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
        view(&sheet)["also_known"],
        json!(["The secret is 042.", "Ruled out: 0 in hole 1."])
    );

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
fn a_row_that_does_not_suit_another_board_waits_and_comes_back() {
    let mut sheet = sheet(Preset::Classic.rules());
    press(&mut sheet, "112610");
    let others = [Rules::builder().colors(5), Rules::builder().pegs(3), Preset::Easy.builder()];
    for other in others {
        sheet.act(Action::Board { rules: other.build().unwrap() }).unwrap();
        assert_eq!(clues(&sheet), "");
        assert!(view(&sheet)["missing_input"].as_str().unwrap().to_lowercase().contains("row 1"));
        sheet.act(Action::Board { rules: Preset::Classic.rules() }).unwrap();
        assert_eq!(clues(&sheet), "1126=1-0");
    }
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

/// Its rows, holes, colours and dials may lie off the board.
fn random_action(rng: &mut Rng, boards: &[Rules]) -> Action {
    let [row, hole, to, dial] = [(); 4].map(|()| rng.below(5) as usize);
    let color = Color::new(rng.below(5) as usize).unwrap();
    match rng.below(24) {
        0 => Action::Take { row },
        1 => Action::Select { hole },
        2 => Action::Place { hole, color },
        3 => Action::Swap { from: hole, to },
        4 => Action::Erase,
        5 => Action::Remove { row },
        6 => Action::TakeBack,
        7 => Action::Board { rules: boards[rng.below(boards.len() as u32) as usize].clone() },
        8..16 => Action::Pick { dial, value: rng.below(4) as u8 },
        _ => Action::Type { color },
    }
}

#[test]
fn any_action_can_be_saved_and_undone_and_a_refused_one_changes_nothing() {
    let board = |scoring| Rules::builder().pegs(3).colors(4).scoring(scoring).build().unwrap();
    let boards = Vec::from_iter(Scoring::all().map(board));
    let (mut rng, mut whole_rows) = (Rng::from_seed(0), 0);
    for rules in boards.iter().cycle().take(24) {
        let mut sheet = sheet(rules.clone());
        for _ in 0..60 {
            let (before, action) = (view(&sheet), random_action(&mut rng, &boards));
            if sheet.act(action.clone()).is_err() {
                assert_eq!(view(&sheet)["rows"], before["rows"], "{action:?}");
            }
            let mut copy = Sheet::restore(&sheet.clone().save()).unwrap();
            assert_eq!(view(&copy), view(&sheet), "{action:?}");
            if view(&sheet)["rows"] != before["rows"] {
                copy.act(Action::Undo).unwrap();
                assert_eq!(view(&copy)["rows"], before["rows"], "{action:?}");
            }
            assert!(sheet.clues().iter().all(|clue| sheet.rules().check_clue(clue).is_ok()));
            whole_rows += sheet.clues().len();
        }
    }
    assert!(whole_rows > 100, "{whole_rows}");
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
