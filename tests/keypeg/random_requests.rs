//! Seeded moves through the API, and then the request behind each screen of the page.

use keypeg_game::rng::Rng;
use serde_json::{Value, json};

use crate::backends::Backend;
use crate::run::Home;

/// Its holes and colours may lie off the board. It never spends a row.
fn random_action(rng: &mut Rng, board: &Value) -> Value {
    let holes = board["rules"]["pegs"].as_u64().unwrap() as u32;
    let color = rng.below(board["palette"].as_array().unwrap().len() as u32 + 1);
    let [hole, to] = [(); 2].map(|()| rng.below(holes + 1));
    let plain = ["erase", "left", "right", "up", "down", "hold", "copy", "fill"];
    match rng.below(8) {
        0 => json!({"type": "type", "color": color}),
        1 => json!({"type": "place", "hole": hole, "color": color}),
        2 => json!({"type": "swap", "from": hole, "to": to}),
        3 => json!({"type": "cross", "hole": hole, "color": color}),
        4 => json!({"type": "tick", "hole": null, "color": color}),
        5 => json!({"type": "tick", "hole": hole, "color": color}),
        _ => json!({"type": plain[rng.below(plain.len() as u32) as usize]}),
    }
}

/// Every sentence in `reply` about this game.
fn sentences(reply: &Value) -> Vec<&str> {
    match reply {
        Value::String(text) if text.contains(' ') => vec![text],
        Value::Array(items) => items.iter().flat_map(sentences).collect(),
        Value::Object(fields) => {
            // These two are about other games.
            let own =
                fields.iter().filter(|(name, _)| !["usual_rules", "ways"].contains(&name.as_str()));
            own.flat_map(|(_, value)| sentences(value)).collect()
        }
        _ => Vec::new(),
    }
}

/// Goes on in the page with a game that was begun under `flags`, and wins it with the third guess.
/// Each route must agree with the commands, and use the game's own terms.
fn play(home: &Home, flags: &str, [first, second, secret]: [&str; 3]) {
    home.run(&format!("{flags} --secret {secret} --save"), first).ok();
    let (backend, mut rng) = (Backend::memory(), Rng::from_seed(1));
    backend.import(home);
    let server = backend.start();
    let board = server.guess(second)["board"].clone();
    let (rules, rows) = (&board["rules"], &board["rows"]);
    let foreign_terms: &[&str] = match board["terms"]["colour"].as_str().unwrap() {
        "colour" => &["{", "letter", "bull"],
        "letter" => &["{", "colour", " code"],
        _ => &["{", "colour", "black", "white", "peg"],
    };
    let ask = |route: &str, body: Value| {
        let reply = if body.is_null() { server.get(route) } else { server.post(route, body) };
        assert!(
            reply["refused"].is_null() && reply["reason"].is_null(),
            "{flags} {route}: {reply}"
        );
        for sentence in sentences(&reply) {
            let term = foreign_terms.iter().find(|term| sentence.contains(**term));
            assert_eq!(term, None, "{flags} {route}: {sentence}");
        }
        reply
    };
    for _ in 0..100 {
        let action = random_action(&mut rng, &board).to_string();
        let (status, reply) = server.call("POST /api/v1/game/actions", &action);
        assert!([200, 400].contains(&status) && reply["board"]["secret"].is_null(), "{action}");
        assert!(status == 400 || reply["board"]["rows"] == *rows, "{action}");
    }
    // Two wrong marks may have the same reason.
    ask("game/actions", json!({"type": "clear-marks"}));
    let hints = [(); 2].map(|()| ask("game/hint/line", json!({}))["hint"]["line"]["text"].clone());
    assert!(hints[0].is_string() && hints[0] != hints[1], "{flags}: {hints:?}");
    assert_eq!(ask("palette", rules.clone())["palette"], board["palette"]);
    assert_eq!(ask("rules", rules.clone())["rules"], *rules);
    let possible = ask("key-pegs", json!({"rules": rules, "pegs": rows[0]["pegs"]}));
    assert!(possible["possible"].as_array().unwrap().contains(&json!([rules["pegs"], 0])));

    let clues = [first, second].map(|guess| {
        format!("{guess}={}", home.run(&format!("score {secret} {guess} {flags}"), "").ok().trim())
    });
    let answer =
        home.json(&format!("solve {flags} --secret {secret} --explain {}", clues.join(" ")));
    let solved =
        ask("solve", json!({"rules": rules, "rows": rows, "secret": secret, "explain": true}));
    assert_eq!((&solved["answer"], &solved["suspects"]), (&answer, &json!([])));

    assert_eq!(server.guess(secret)["board"]["outcome"], "won", "{flags}");
    let review = ask("review", json!({}));
    // keypeg's own secret is a common word, and `solve` allows for any.
    let left =
        answer.get("common").map_or(answer["count"].clone(), |common| common.to_string().into());
    assert_eq!(review["rows"][2]["before"], left);
    let retry = |pegs| ask("review/retry", json!({"row": 3, "pegs": pegs}))["is_best"].clone();
    assert_eq!([retry(&review["rows"][2]["best"]), retry(&rows[0]["pegs"])], [true, false]);
    assert_eq!(ask("games", Value::Null)["total"], 1);
    assert_eq!(ask("games/1", Value::Null)["board"]["rows"][1], rows[1]);
    assert_eq!(ask("stats", Value::Null)["by_rules"][0]["chosen_secret"]["won"], 1);
    assert_eq!(ask("practice", Value::Null)["positions"], json!([]));
    assert!(server.get("export")["text"].as_str().unwrap().contains(secret));
    ask("games", json!({"kind": "friend", "secret": first}));
    assert_eq!(server.guess(first)["board"]["outcome"], "won", "{flags}");
}

#[test]
fn every_route_takes_the_family_of_pegs() {
    play(&Home::new(), "--preset kids", ["112", "234", "361"]);
    for flags in ["--preset easy", "--preset bulls", "--scoring black", "--scoring total"] {
        play(&Home::new(), flags, ["1234", "2456", "3621"]);
    }
}

#[test]
#[ignore = "slow"]
fn every_route_takes_english_words() {
    play(&Home::new(), "--preset word", ["tale", "post", "colt"]);
    play(&Home::new(), "--preset jotto", ["stare", "cloud", "least"]);
}

#[test]
fn every_route_takes_a_list_of_ones_own() {
    let home = Home::new();
    let list = home.path().join("words.txt");
    std::fs::write(&list, "кот ток дом лес мир сон ßöé").unwrap();
    play(&home, &format!("--words {}", list.display()), ["ßöé", "ток", "кот"]);
}
