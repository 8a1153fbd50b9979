//! Random mixed actions on the solver's sheet.

use keypeg_app::sheet::{Action, Paste, Sheet};
use keypeg_game::engine::Engine;
use keypeg_game::rng::Rng;
use keypeg_rules::{Color, Rules, Scoring};
use serde_json::Value;

use crate::sheet::{sheet, view};

/// Its rows, holes, colours and dials may lie off the board.
fn random_action(rng: &mut Rng, rules: &Rules, boards: &[Rules]) -> Action {
    let [row, hole, to, dial] = [(); 4].map(|()| rng.below(5) as usize);
    let color = Color::new(rng.below(5) as usize).unwrap();
    match rng.below(48) {
        0 => Action::Take { row },
        1 => Action::Tap { row, hole },
        2 => Action::Place { hole, color },
        3 => Action::Swap { from: hole, to },
        4 => Action::Erase,
        5 => Action::Remove { row },
        6 => Action::TakeBack,
        7 => Action::Board { rules: boards[rng.below(boards.len() as u32) as usize].clone() },
        8 | 9 => Action::DropRows,
        10 | 11 => Action::KeepBoard,
        12 => Action::Secret { pegs: Some(rng.secret(rules)) },
        13 => Action::Done,
        14 => Action::Undo,
        15..30 => Action::Pick { dial: dial % 3, value: rng.below(3) as u8 },
        _ => Action::Type { color },
    }
}

/// All but whether there is more to undo or redo.
fn contents(sheet: &Sheet) -> Value {
    let mut view = view(sheet);
    view.as_object_mut().unwrap().retain(|name, _| !name.starts_with("can_"));
    view
}

fn assert_nothing_is_out_of_sight(sheet: &Sheet) {
    let view = view(sheet);
    let question = &view["question"];
    let unseen = [!question["secret"].is_null(), question["without"][0].is_string()];
    assert_eq!(
        view["also_known"].as_array().unwrap().len(),
        unseen.iter().filter(|&&is| is).count()
    );
    let whole = view["rows"].as_array().unwrap().iter().filter(|row| row["is_whole"] == true);
    assert_eq!(whole.count(), sheet.clues().len());
    if let Some(asked) = view["missing_input"].as_str().filter(|words| words.starts_with("Which")) {
        assert!(asked.contains(&format!("row {} ", view["hand"].as_u64().unwrap() + 1)), "{view}");
    }
}

#[test]
fn any_action_can_be_saved_and_undone_and_a_refused_one_changes_nothing() {
    let board = |colors, scoring| Rules::builder().pegs(3).colors(colors).scoring(scoring).build();
    let boards =
        Scoring::all().flat_map(|scoring| [3, 4].map(|colors| board(colors, scoring).unwrap()));
    let boards = Vec::from_iter(boards);
    let (mut rng, mut whole_rows, mut undone) = (Rng::from_seed(0), 0, 0);
    for (game, rules) in boards.iter().cycle().take(64).enumerate() {
        let mut sheet = sheet(rules.clone());
        if game % 3 == 0 {
            let text = "123=1-0\nThe code does not start with 2.".to_owned();
            sheet
                .paste(Paste { text, infers_rules: true, reading: None }, &Engine::default())
                .unwrap();
        }
        for _ in 0..50 {
            let (before, action) =
                (contents(&sheet), random_action(&mut rng, sheet.rules(), &boards));
            if sheet.act(action.clone()).is_err() {
                assert_eq!(contents(&sheet), before, "{action:?}");
            }
            assert_nothing_is_out_of_sight(&sheet);
            let (after, mut copy) =
                (contents(&sheet), Sheet::restore(&sheet.clone().save()).unwrap());
            assert_eq!(contents(&copy), after, "{action:?}");
            let has_changed = ["rows", "question"].iter().any(|part| after[part] != before[part]);
            if has_changed && action != Action::Undo {
                copy.act(Action::Undo).unwrap();
                assert_eq!(contents(&copy), before, "{action:?}");
                copy.act(Action::Redo).unwrap();
                assert_eq!(contents(&copy), after, "{action:?}");
                undone += 1;
            }
            whole_rows += sheet.clues().len();
        }
    }
    assert!(whole_rows > 1000 && undone > 1000, "{whole_rows} {undone}");
}
