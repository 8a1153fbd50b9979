//! What the server adds to the API, over plain HTTP. `tests/web` has the page's tests.

use std::io::Read;
use std::net::{Shutdown, TcpListener};
use std::sync::mpsc::channel;

use serde_json::json;

use crate::http::{Api, Served};
use crate::run::Home;

#[test]
fn a_foreign_host_or_origin_is_refused_on_every_path() {
    let home = Home::new();
    let server = Served::in_home(&home);
    let own = format!("Host: localhost:{}", server.port);
    let foreign = [
        format!("Host: example.test:{}", server.port),
        format!("Host: localhost.example.test:{}", server.port),
        "Host: localhost:1".to_owned(),
        format!("{own}\r\nOrigin: http://example.test"),
        format!("{own}\r\nOrigin: null"),
        format!("{own}\r\nOrigin: http://localhost:1"),
    ];
    for line in ["GET /", "GET /api/v1/game", "POST /api/v1/games", "OPTIONS /nowhere"] {
        for headers in &foreign {
            let (status, _, body) = server.raw(line, headers, "");
            assert!(status == 403 && body.contains("reason"), "{line} {headers}");
        }
    }
    let (status, headers, _) =
        server.raw("GET /", &format!("{own}\r\nOrigin: http://localhost:{}", server.port), "");
    assert!(status == 200 && headers.contains("content-security-policy: default-src 'none'"));
}

#[test]
fn solver_work_is_limited_and_stops_when_its_client_leaves() {
    let home = Home::new();
    home.run("--save --secret 3632", "cross 1\n").ok();
    let server = Served::in_home(&home);
    // Minutes of work, since every row leaves a vast number of codes.
    let clues = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 = 2-8\n".repeat(1000);
    let slow = json!({"typed": {"clues": clues, "rules": {"pegs": 16, "colors": 16}}}).to_string();
    // One more than may think at once. Only the one that is turned away gets an answer.
    let clients = [(); 5].map(|()| server.send("POST /api/v1/review", &slow));
    let (sender, answers) = channel();
    for mut client in clients.iter().map(|client| client.try_clone().unwrap()) {
        let (sender, mut answer) = (sender.clone(), String::new());
        std::thread::spawn(move || client.read_to_string(&mut answer).map(|_| sender.send(answer)));
    }
    assert!(answers.recv().unwrap().starts_with("HTTP/1.1 429"));
    assert_eq!(server.guess("1122")["board"]["rows"][0]["pegs"], json!([0, 0, 1, 1]));
    let hint = || server.call("POST /api/v1/game/hint", "{}");
    assert_eq!(hint().0, 429);
    assert!(!server.get("games").to_string().contains("assisted"));

    clients.iter().for_each(|client| _ = client.shutdown(Shutdown::Both));
    let (_, game) =
        std::iter::repeat_with(hint).take(100_000).find(|(status, _)| *status == 200).unwrap();
    assert!(game["message"]["text"].as_str().unwrap().starts_with("Hint 1 of"));
}

#[test]
fn what_is_no_request_for_the_api_gets_a_json_reason_too() {
    let home = Home::new();
    let server = Served::in_home(&home);
    for (line, bytes, expected) in [
        ("GET /nowhere", 0, 404),
        ("GET /../Cargo.toml", 0, 404),
        ("PUT /", 0, 405),
        ("POST /api/v1/solve", (2 << 20) + 1, 413),
    ] {
        let (status, answer) = server.call(line, &" ".repeat(bytes));
        assert!(status == expected && answer["reason"].is_string(), "{line}: {status} {answer}");
    }
}

#[test]
fn the_page_follows_moves_made_in_the_terminal() {
    let home = Home::new();
    home.run("--save --secret 3632", "1122\n").ok();
    let server = Served::in_home(&home);
    home.run("history --resume 1 --save", "3526\n").ok();
    assert_eq!(server.get("game")["progress"], "row 3 of 10");
}

#[test]
fn the_page_is_told_for_as_long_as_games_are_not_saved() {
    let home = Home::new();
    std::fs::write(home.database(), [7; 999]).unwrap();
    let server = Served::in_home(&home);
    for game in [server.get("game"), server.guess("1122"), server.guess("3344")] {
        assert!(
            game["warning"]
                .as_str()
                .unwrap()
                .starts_with("Games are not being saved. The database is damaged.")
        );
    }
}

#[test]
fn only_a_newer_game_from_the_terminal_takes_the_place_of_an_idle_one() {
    let home = Home::new();
    for _ in 0..2 {
        home.run("--save --secret 3632", "1122\n").ok();
    }
    let server = Served::in_home(&home);
    let progress = || server.call("GET /api/v1/game", "").1["progress"].clone();
    server.post("games", json!({"kind": "new"}));
    assert_eq!(progress(), "row 1 of 10");
    home.run("--save --preset super --seed 1", "11223\n").ok();
    assert_eq!(progress(), "row 2 of 12");
}

#[test]
fn a_busy_usual_port_gives_way_and_a_busy_chosen_one_is_refused() {
    let home = Home::new();
    // If it is taken already, that serves as well.
    let _usual = TcpListener::bind("127.0.0.1:4146");
    let server = Served::start(home.command("web --no-open"));
    assert_ne!(server.port, 4146);
    home.run(&format!("web --no-open --port {}", server.port), "").assert_refused("cannot be used");
}

#[test]
fn the_page_names_no_other_host_and_every_file_that_it_names_is_served() {
    let home = Home::new();
    let (server, mut bytes) = (Served::in_home(&home), 0);
    for folder in ["css", "js", "js/board", "js/dialogs", "js/lib", "js/screens"] {
        let files =
            std::fs::read_dir(format!("{}/web/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for name in files
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .filter(|name| name.ends_with(".js") || name.ends_with(".css"))
        {
            let (status, _, body) = server.raw(
                &format!("GET /{folder}/{name}"),
                &format!("Host: localhost:{}", server.port),
                "",
            );
            // SVG's namespace looks like an address, and is never fetched.
            let body = body.replace("http://www.w3.org/2000/svg", "");
            assert!(status == 200 && !body.contains("://"), "{name}");
            bytes += body.len();
        }
    }
    assert!(bytes > 10_000, "{bytes}");
}
