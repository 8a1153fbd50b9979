//! Random mixed actions in two tabs, sent as the page sends them.

use keypeg_app::api::{self, Request, Step};
use keypeg_app::session::Session;
use keypeg_app::store::MemoryStore;
use keypeg_app::task::Task;
use keypeg_game::engine::Engine;
use keypeg_game::rng::Rng;
use serde_json::{Value, json};

use crate::player::open_window;

fn call(session: &mut Session, method: &str, target: &str, body: Value) -> Value {
    let body = body.to_string();
    let response =
        match api::handle(session, Request { method, target, body: Some(body.as_bytes()) }) {
            Step::Done(response) => response,
            Step::Think(task) => api::finish(session, task.run(&Engine::default())),
        };
    response.into_json(false)
}

/// The game as a tab shows it once it has caught up.
fn look(session: &mut Session) -> Value {
    let mut game = call(session, "GET", "game", Value::Null);
    for _ in 0..2 {
        if game["figures_due"] == true {
            game = call(session, "POST", "game/figures", json!({}));
        }
    }
    assert_eq!(game["figures_due"], false);
    game
}

fn act(session: &mut Session, action: Value) -> Value {
    call(session, "POST", "game/actions", action)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The pegs and the marks.
fn workings(game: &Value) -> Value {
    json!([game["holes"], game["ticked"], game["crossed"]])
}

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len() as u32) as usize].clone()
}

/// How often each check had something to look at.
#[derive(Debug, Default)]
struct Seen {
    undone: usize,
    hints: usize,
    wrong_marks: usize,
    taken_back: usize,
    reloaded_hints: usize,
}

fn edit(session: &mut Session, before: &Value, action: Value, seen: &mut Seen) {
    let after = act(session, action.clone());
    if let (Some(mark), Some(hole)) = (action["mark"].as_str(), action["hole"].as_u64()) {
        let shows = |game: &Value, hole: usize, color: &Value| {
            let hole = &game["holes"][hole];
            [list(&hole["crossed"]).contains(color), hole["ticked"] == *color]
        };
        for (other, color) in (0..list(&before["holes"]).len())
            .flat_map(|hole| (0..4).map(move |color| (hole, json!(color))))
        {
            let [was, is] = [before, &after].map(|game| shows(game, other, &color));
            let is_in_hole = other as u64 == hole;
            if is_in_hole && color == action["color"] {
                let kind = usize::from(mark == "tick");
                assert_ne!(was[kind], is[kind], "{action}");
            } else if !(is_in_hole && mark == "tick" && was[1]) {
                assert_eq!(was, is, "{action} changed colour {color} in hole {other}");
            }
        }
    }
    if workings(&after) != workings(before) {
        let undone = act(session, json!({"type": "undo"}));
        assert_eq!((workings(&undone), &undone["cursor"]), (workings(before), &before["cursor"]));
        assert_eq!(undone["messages"]["hints"], before["messages"]["hints"], "{action}");
        assert_eq!(workings(&act(session, json!({"type": "redo"}))), workings(&after), "{action}");
        seen.undone += 1;
    }
}

fn hint(session: &mut Session, before: &Value, seen: &mut Seen) {
    let after = call(session, "POST", "game/hint/line", json!({}));
    let [old, new] = [before, &after].map(|game| list(&game["messages"]["hints"]));
    assert!(!new.is_empty() && after["messages"]["notice"].is_null(), "{after}");
    let last = new[new.len() - 1]["text"].as_str().unwrap();
    let is_final = ["Try ", "Play ", "The answer"].iter().any(|words| last.contains(words));
    assert!(new != old || is_final, "{old:?} {new:?}");
    assert_eq!(after["messages"]["instruction"].is_null(), after["board"]["title"] != "Lesson");
    seen.hints += 1;
    seen.wrong_marks += usize::from(!after["messages"]["wrong_marks"].is_null());
}

fn start(session: &mut Session, rng: &mut Rng) {
    let preset = pick(rng, &["classic", "kids", "easy"]);
    let rules = json!({"preset": preset});
    let how = pick(
        rng,
        &[
            json!({"kind": "new", "rules": rules}),
            json!({"kind": "daily", "rules": rules}),
            json!({"kind": "puzzle", "difficulty": "easy", "rules": rules}),
            json!({"kind": "lesson"}),
        ],
    );
    let game = call(session, "POST", "games", how.clone());
    let started = if how["kind"] == "lesson" { "classic" } else { preset };
    assert_eq!(game["preset"], started, "{how}");
}

#[test]
fn what_is_asked_for_shows_and_undo_gives_back_what_was_there() {
    let (store, mut rng, mut seen) = (MemoryStore::default(), Rng::from_seed(31), Seen::default());
    let mut tabs = [0, 1].map(|seed| open_window(&store, seed));
    let mut at = 0;
    for step in 0..4000 {
        let session = &mut tabs[at];
        let before = look(session);
        let (hole, color) = (rng.below(3), rng.below(4));
        let place = pick(&mut rng, &[json!(hole), json!(hole), Value::Null]);
        match rng.below(40) {
            _ if !before["ending"].is_null() => start(session, &mut rng),
            0 => start(session, &mut rng),
            1 => {
                let on = rng.below(2) == 0;
                call(session, "PUT", "game/guard", json!({"on": on}));
                assert_eq!(look(&mut tabs[1 - at])["guard"], on);
            }
            2 | 3 if before["untouched"] == false => {
                // A reload, which on the site is a new session, in this tab or the other.
                at = rng.below(2) as usize;
                tabs[at] = open_window(&store, 2 + step);
                let again = look(&mut tabs[at]);
                if again["state"] == before["state"] {
                    assert_eq!(workings(&again), workings(&before));
                    let [old, new] = [&before, &again].map(|game| &game["messages"]);
                    assert_eq!(old["wrong_marks"], new["wrong_marks"]);
                    assert_eq!(old["instruction"], new["instruction"]);
                    // The reason for a wrong mark may be shorter now, by what later hints have told.
                    let lines = |messages: &Value| {
                        let is_hint =
                            |line: &&Value| !line["text"].as_str().unwrap().starts_with("Why");
                        list(&messages["hints"]).iter().filter(is_hint).count()
                    };
                    assert!(lines(new) >= lines(old), "{old}\n{new}");
                    seen.reloaded_hints += usize::from(!list(&old["hints"]).is_empty());
                }
            }
            4 => at = 1 - at,
            5 if !before["questions"]["take_back"].is_null() => {
                let after = act(session, json!({"type": "take-back"}));
                let rows = list(&before["board"]["rows"]);
                assert_eq!(list(&after["board"]["rows"]), &rows[..rows.len() - 1]);
                seen.taken_back += 1;
            }
            6 if before["commands"]["cheat"]["refusal"].is_null() => {
                assert!(!act(session, json!({"type": "cheat"}))["shown"].is_null());
            }
            7..13 => hint(session, &before, &mut seen),
            13..18 => {
                let after = act(session, json!({"type": "done"}));
                let is_scored = after["board"]["rows"] != before["board"]["rows"];
                assert!(is_scored || after["messages"]["notice"]["tone"] == "error");
            }
            18..26 => {
                let mark = pick(&mut rng, &["cross", "tick"]);
                let action = json!({"type": mark, "mark": mark, "hole": place, "color": color});
                edit(session, &before, action, &mut seen);
            }
            26..30 => {
                let kind = pick(&mut rng, &["erase", "hold", "copy", "fill", "clear-marks", "up"]);
                edit(session, &before, json!({"type": kind}), &mut seen);
            }
            _ => edit(session, &before, json!({"type": "type", "color": color}), &mut seen),
        }
    }
    let Seen { undone, hints, wrong_marks, taken_back, reloaded_hints } = seen;
    assert!(undone > 1000 && hints > 400, "{seen:?}");
    assert!(wrong_marks > 20 && taken_back > 10 && reloaded_hints > 20, "{seen:?}");
}
