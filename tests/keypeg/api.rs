//! `/api/v1`, on every backend alike.

use serde_json::{Value, json};

use crate::backends::on_each;
use crate::run::{Home, only};

#[test]
fn bad_requests_get_a_json_reason() {
    on_each(|backend| {
        let server = backend.start();
        for (line, body, expected) in [
            ("GET /api/v1/nowhere", String::new(), 404),
            ("DELETE /api/v1/game", String::new(), 405),
            ("GET /api/v1/games/x", String::new(), 400),
            ("GET /api/v1/games?offset=-1", String::new(), 400),
            ("POST /api/v1/game/actions", "{".to_owned(), 400),
            ("POST /api/v1/game/actions", json!({"type": "dance"}).to_string(), 422),
            ("POST /api/v1/games", json!({"kind": "new", "preset": "super"}).to_string(), 422),
            ("POST /api/v1/rules", json!({"colours": 8}).to_string(), 422),
            ("POST /api/v1/game/actions", json!({"type": "type", "color": 99}).to_string(), 400),
            (
                "POST /api/v1/review/retry",
                json!({"typed": {"clues": "1122=1-0"}, "row": 0, "pegs": [0]}).to_string(),
                400,
            ),
        ] {
            let (status, answer) = server.call(line, &body);
            assert!(
                status == expected && answer["reason"].is_string(),
                "{line}: {status} {answer}"
            );
        }
        let refused = server.post("solve", json!({"clues": "1234=3-2"}));
        assert!(refused["refused"].as_str().unwrap().contains("more key pegs"));
    });
}

#[test]
fn rules_can_be_sent_back_as_they_were_given() {
    on_each(|backend| {
        let server = backend.start();
        let presets = server.call("GET /api/v1/presets", "").1;
        assert!(presets["presets"][6].is_object());
        for rules in presets["presets"].as_array().unwrap().iter().map(|preset| &preset["rules"]) {
            let game = server.post("games", json!({"kind": "new", "rules": rules}));
            assert!(game["board"]["rules"] == *rules && game["preset"].is_string(), "{rules}");
        }
    });
}

#[test]
fn the_secret_is_in_no_response_until_the_game_ends() {
    on_each(|backend| {
        let home = Home::new();
        home.run("--save --symbols ABCDEF --secret FEDC", "AABB\n").ok();
        backend.import(&home);
        let server = backend.start();
        let answers = [
            server.get("game"),
            server.get("games"),
            server.get("games/1"),
            server.get("stats"),
            server.post("review", json!({})),
            server.post("review", json!({"number": 1})),
        ];
        assert_eq!(
            only(&answers[0]["board"]["rows"][0], ["pegs", "black", "white"]),
            json!({"pegs": [0, 0, 1, 1], "black": 0, "white": 0})
        );
        assert!(
            answers
                .iter()
                .map(Value::to_string)
                .all(|text| !text.contains("FEDC") && !text.contains("5,4,3,2"))
        );
        assert_eq!(
            server.post("game/actions", json!({"type": "abort"}))["board"]["secret"],
            json!([5, 4, 3, 2])
        );
    });
}

#[test]
fn a_move_from_a_page_that_is_behind_is_not_made() {
    on_each(|backend| {
        let home = Home::new();
        home.run("--save --secret 3632", "1122\n").ok();
        backend.import(&home);
        let server = backend.start();
        let state = server.call("GET /api/v1/game", "").1["state"].clone();
        let guess = || {
            server.post("game/actions", json!({"type": "guess", "code": "1344", "state": state}))
        };
        assert_eq!(guess()["progress"], "row 3 of 10");
        let stale = guess();
        assert_eq!(
            (&stale["progress"], &stale["message"]["tone"]),
            (&json!("row 3 of 10"), &json!("error"))
        );
    });
}

#[test]
fn an_order_changes_the_clues_as_the_terminals_breaker_does() {
    on_each(|backend| {
        let server = backend.start();
        let after =
            |order| server.post("solve", json!({"clues": "1122 1 black 0 white", "order": order}));
        let score = |black, white| {
            after(json!({"type": "score", "pegs": [0, 2, 3, 3], "black": black, "white": white}))
        };
        assert_eq!(score(0, 1)["answer"]["clues"], json!(["1122=1-0", "1344=0-1"]));
        assert!(score(3, 2)["refused"].is_string());
        assert_eq!(
            after(json!({"type": "fix", "row": 1, "clue": "1122=0-0"}))["answer"]["count"],
            "256"
        );
        assert_eq!(after(json!({"type": "undo"}))["answer"]["clues"], json!([]));
    });
}

#[test]
fn new_rules_keep_the_amigas_manners() {
    on_each(|backend| {
        let home = Home::new();
        home.run("amiga --save --seed 1", "1234\n").ok();
        backend.import(&home);
        let server = backend.start();
        let game = server.post("games", json!({"kind": "new", "rules": {"pegs": 7, "colors": 5}}));
        assert_eq!(
            (&game["board"]["rules"]["pegs"], &game["message"]["tone"]),
            (&json!(4), &json!("error"))
        );
    });
}

#[test]
fn a_chosen_game_with_no_peg_placed_outlasts_a_restart_and_new() {
    for how in [
        json!({"kind": "puzzle", "difficulty": "easy"}),
        json!({"kind": "friend", "secret": "1234"}),
    ] {
        on_each(|backend| {
            let id = backend.start().post("games", how.clone())["id"].clone();
            let server = backend.start();
            assert_eq!(server.get("game")["id"], id);
            assert!(server.get("game")["questions"]["new"].is_string());
            server.post("games", json!({"kind": "new"}));
            assert_eq!(server.post("games", json!({"kind": "resume", "number": 1}))["id"], id);
        });
    }
}

#[test]
fn after_a_restart_a_fresh_board_takes_its_first_peg() {
    on_each(|backend| {
        let state = backend.start().get("game")["state"].clone();
        let game = backend
            .start()
            .post("game/actions", json!({"type": "type", "color": 2, "state": state}));
        assert_eq!(game["holes"][0]["peg"], 2);
    });
}

#[test]
fn a_row_that_is_not_understood_is_marked_and_can_be_answered() {
    on_each(|backend| {
        let (server, clues) =
            (backend.start(), "682=1-0\n614 eins stimmt, steht aber falsch\n206=0-2");
        let reply = server.post("solve", json!({"clues": clues}));
        assert!(reply["refused"].is_string() && reply["rows"][1].is_null());
        assert_eq!(
            (&reply["unread"][0]["row"], &reply["unread"][0]["pegs"]),
            (&json!(2), &json!([6, 1, 4]))
        );
        let solved = |without| {
            server.post(
                "solve",
                json!({"clues": clues, "key_pegs": {"2": "0-1"}, "without": without}),
            )
        };
        assert_eq!(solved(json!([]))["answer"]["codes"], json!(["042"]));
        assert_eq!(solved(json!(["0@1"]))["answer"]["count"], "0");
    });
}

#[test]
fn rows_are_solved_without_text_and_the_secret_gives_the_true_repair() {
    on_each(|backend| {
        let server = backend.start();
        let rules = json!({"preset": "classic"});
        let row = |pegs, black, white| json!({"pegs": pegs, "black": black, "white": white});
        let rows = [row([0, 0, 1, 1], 1, 0), row([2, 5, 2, 1], 4, 0), row([0, 2, 3, 3], 2, 0)];
        let wrong = server.post("solve", json!({"rules": rules, "rows": rows, "secret": "3632"}));
        assert_eq!(wrong["suspects"], json!([3]));
        let scored = &wrong["corrections"][0]["scored"];
        assert_eq!(only(scored, ["pegs", "black", "white"]), row([0, 2, 3, 3], 0, 1));
        let again = server.post("solve", json!({"rules": rules, "rows": [scored]}));
        assert_eq!(again["answer"]["clues"], json!(["1344=0-1"]));
        assert_eq!(wrong["notices"], json!([]));
        let won = server.post("solve", json!({"rules": rules, "rows": rows[..2]}));
        assert_eq!(won["ending"], "Your code is 3632. It took 2 guesses.");
        let possible = server.post("key-pegs", json!({"rules": rules, "pegs": [0, 0, 0, 0]}));
        assert_eq!(possible["possible"], json!([[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]));
        for (route, body) in [
            ("key-pegs", json!({"rules": rules, "pegs": [9, 0, 0, 0]})),
            ("solve", json!({"rules": rules, "rows": [row([0, 0, 1, 1], 200, 200)]})),
        ] {
            assert!(server.post(route, body)["refused"].is_string());
        }
    });
}

#[test]
fn a_retry_is_never_rated_against_another_game() {
    on_each(|backend| {
        let server = backend.start();
        let win = |secret| {
            server.post("games", json!({"kind": "friend", "secret": secret}));
            server.post("game/actions", json!({"type": "guess", "code": secret}));
        };
        win("1234");
        let game = server.post("review", json!({}))["game"].clone();
        assert!(game["title"].as_str().unwrap().starts_with("Classic, game 1: won in 1"));
        win("1111");
        let retry = |number: &Value| {
            let body = json!({"number": number, "id": game["id"], "row": 1, "pegs": [0, 0, 1, 2]});
            server.post("review/retry", body)
        };
        assert_eq!(retry(&game["number"])["is_best"], true);
        assert!(retry(&Value::Null)["refused"].is_string());
    });
}

#[test]
fn the_calculator_shows_what_the_command_shows() {
    on_each(|backend| {
        let (server, guesses) = (backend.start(), ["133444", "196393", "123456"]);
        for program in ["1a", "1b", "2a", "2b", "3"] {
            let shown = server.post("hp41", json!({"program": program, "guesses": guesses}));
            let command =
                format!("hp41 --program {program} --r00 {}", shown["r00"].as_str().unwrap());
            let printed = Home::new().run(&command, guesses.join("\n")).ok();
            assert_eq!(shown["displays"], json!(Vec::from_iter(printed.lines())));
        }
        for (r00, guess) in [("-1", "1"), ("1", "10"), ("9e99", "1")] {
            let keyed = json!({"program": "3", "r00": r00, "guesses": [guess]});
            assert!(server.post("hp41", keyed)["refused"].is_string());
        }
    });
}

#[test]
fn a_puzzle_tells_its_difficulty_and_its_three_tries() {
    on_each(|backend| {
        let server = backend.start();
        assert!(server.get("game/difficulty")["refused"].is_string());
        for difficulty in ["easy", "hard"] {
            let game = server.post("games", json!({"kind": "puzzle", "difficulty": difficulty}));
            assert!(game["how_to_play"][0].as_str().unwrap().contains("within 3 guesses"));
            assert_eq!(server.get("game/difficulty")["difficulty"], difficulty);
        }
    });
}
