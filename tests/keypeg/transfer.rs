//! `keypeg export` and `keypeg import`

use serde_json::json;

use crate::run::Home;

const GAMES: &str = include_str!("../data/export-v1.jsonl");

fn import(home: &Home, file: impl AsRef<[u8]>) -> [u64; 3] {
    let counts = home.run("import - --json", file).events().remove(0);
    ["added", "updated", "already_here"].map(|name| counts[name].as_u64().unwrap())
}

#[test]
fn importing_twice_adds_nothing() {
    let home = Home::new();
    assert_eq!(import(&home, GAMES), [5, 0, 0]);
    assert_eq!(import(&home, GAMES), [0, 0, 5]);
    assert_eq!(import(&home, include_str!("../data/export-v1-coach.jsonl")), [3, 0, 0]);
}

#[test]
fn games_with_one_secret_stay_two() {
    let (home, other) = (Home::new(), Home::new());
    for _ in 0..2 {
        home.run("--save --seed 1", "6216").ok();
    }
    assert_eq!(import(&other, home.run("export", "").ok()), [2, 0, 0]);
    assert_eq!(other.json("stats"), home.json("stats"));
}

#[test]
fn files_are_read_however_they_were_saved() {
    let windows = format!("\u{feff}{}\r\n", GAMES.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [windows.as_bytes(), &utf16, GAMES.trim_end().as_bytes()] {
        assert_eq!(import(&Home::new(), file), [5, 0, 0]);
    }
}

#[test]
fn a_bad_line_is_named_and_nothing_is_imported() {
    let home = Home::new();
    let good = GAMES.lines().next().unwrap();
    for (bad, cause) in [
        (good[..50].to_owned(), "not a game"),
        ("\x1b[2J".to_owned(), "not a game"),
        (good.replace(r#""format":1"#, r#""format":4"#), "Update keypeg"),
        (good.replace(r#""secret":"3632""#, r#""secret":"3637""#), "'7' is not in this game"),
        (good.replace(r#"{"guess":"1122"}"#, r#""abort""#), "could not have been played"),
        (good.replace(r#""moves""#, r#""held":[0],"moves""#), "could not have been played"),
        (good.replace(r#""moves""#, r#""draft":["1"],"moves""#), "could not have been played"),
        (good.replace(r#""pegs":4"#, r#""pegs":99"#), "1 to 16 pegs"),
        ("[".repeat(17 << 20), "over the limit"),
    ] {
        let output = home.run("import -", format!("{GAMES}{bad}\n"));
        assert!(output.stderr.contains("Line 6:"), "{}", output.stderr);
        output.assert_refused(cause);
    }
    assert_eq!(home.json("history"), json!({"games": []}));
}

#[test]
fn a_game_played_on_elsewhere_is_updated_and_one_that_went_two_ways_is_kept_twice() {
    let (here, there) = (Home::new(), Home::new());
    here.run("--save --secret 3632", "1111").ok();
    let early = here.run("export", "").ok();
    import(&there, &early);
    there.run("history --save --resume 1", "2222").ok();
    assert_eq!(import(&here, there.run("export", "").ok()), [0, 1, 0]);
    assert_eq!(import(&here, &early), [0, 0, 1]);

    here.run("history --save --resume 1", "3333").ok();
    there.run("history --save --resume 1", "4444").ok();
    assert_eq!(import(&here, there.run("export", "").ok()), [1, 0, 0]);
    assert_eq!(import(&here, there.run("export", "").ok()), [0, 0, 1]);
}

#[test]
fn a_game_won_here_and_aborted_there_settles_on_two() {
    let homes = [Home::new(), Home::new()];
    let sync = |from: usize| import(&homes[1 - from], homes[from].run("export", "").ok());
    homes[0].run("--save --seed 1", "1111").ok();
    sync(0);
    homes[0].run("history --save --resume 1", "6216").ok();
    homes[1].run("history --save --resume 1", "abort").ok();
    assert_eq!([0, 1, 0, 1].map(sync), [[1, 0, 0], [1, 0, 1], [0, 0, 2], [0, 0, 2]]);
    for stats in homes.iter().map(|home| home.json("stats")) {
        assert_eq!([&stats["played"], &stats["won"]], [2, 1]);
    }
}

#[test]
fn a_game_under_a_rule_that_is_not_known_is_kept_out() {
    let home = Home::new();
    let games = GAMES.replacen(r#""pegs":4"#, r#""pegs":4,"feedback":"black-only""#, 1);
    home.run("import -", games).assert_refused(r#"the field "feedback""#);
    assert_eq!(home.json("history"), json!({"games": []}));
}
