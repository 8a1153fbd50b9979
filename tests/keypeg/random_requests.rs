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
        _ => json!({"type": plain[rng.below(plain.len() as u32) as usize]}),
    }
}

/// Goes on in the page with a game that was begun under `flags`, and wins it with the third guess.
fn play(home: &Home, flags: &str, [first, second, secret]: [&str; 3]) {
    home.run(&format!("{flags} --secret {secret} --save"), first).ok();
    let (backend, mut rng) = (Backend::memory(), Rng::from_seed(1));
    backend.import(home);
    let server = backend.start();
    let ask = |route: &str, body: Value| {
        let reply = if body.is_null() { server.get(route) } else { server.post(route, body) };
        assert!(
            reply["refused"].is_null() && reply["reason"].is_null(),
            "{flags} {route}: {reply}"
        );
        reply
    };
    let board = server.guess(second)["board"].clone();
    for _ in 0..100 {
        let action = random_action(&mut rng, &board).to_string();
        let (status, reply) = server.call("POST /api/v1/game/actions", &action);
        assert!([200, 400].contains(&status) && reply["board"]["secret"].is_null(), "{action}");
    }
    for _ in 0..3 {
        ask("game/hint/line", json!({}));
    }
    let (rules, rows) = (&board["rules"], &board["rows"]);
    ask("palette", rules.clone());
    ask("rules", rules.clone());
    ask("key-pegs", json!({"rules": rules, "pegs": rows[0]["pegs"]}));
    ask("solve", json!({"rules": rules, "rows": rows, "secret": secret, "explain": true}));
    assert_eq!(server.guess(secret)["board"]["outcome"], "won", "{flags}");
    ask("review", json!({}));
    ask("review/retry", json!({"row": 3, "pegs": rows[0]["pegs"]}));
    for route in ["games", "games/1", "stats", "practice", "export"] {
        ask(route, Value::Null);
    }
    ask("games", json!({"kind": "friend", "secret": first}));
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
