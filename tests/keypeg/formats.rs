//! What earlier releases stored. A fixture is never changed: a new version gets a new one.

use serde_json::Value;

use crate::run::{Home, only, run};

const GAMES: &str = include_str!("../data/export-v1.jsonl");
const COACHED_GAMES: &str = include_str!("../data/export-v1-coach.jsonl");
const TICKED_GAMES: &str = include_str!("../data/export-v1-ticks.jsonl");
const VARIANT_GAMES: &str = include_str!("../data/export-v2.jsonl");

const MATCHES_AND_LEVELS: &str = include_str!("../data/export-v3.jsonl");

/// Each holds the games of its exports, and the preferences for a light, silent `super` board.
const DATABASES: [(&[u8], &[&str]); 4] = [
    (include_bytes!("../data/database-v1.db"), &[GAMES]),
    (include_bytes!("../data/database-v2.db"), &[GAMES, COACHED_GAMES]),
    (include_bytes!("../data/database-v3.db"), &[GAMES, COACHED_GAMES, VARIANT_GAMES]),
    (include_bytes!("../data/database-v4.db"), &[GAMES, COACHED_GAMES, VARIANT_GAMES]),
];

/// An export as this release writes it.
fn in_newest_format(export: &str) -> String {
    let renumbered = |export: &str, old| export.replace(old, r#"{"format":3,"#);
    renumbered(&renumbered(export, r#"{"format":1,"#), r#"{"format":2,"#)
}

fn home_with(database: &[u8]) -> Home {
    let home = Home::new();
    std::fs::write(home.database(), database).unwrap();
    home
}

#[test]
fn exports_come_back_whole() {
    for games in [GAMES, COACHED_GAMES, TICKED_GAMES, VARIANT_GAMES, MATCHES_AND_LEVELS] {
        let home = Home::new();
        home.run("import -", games).ok();
        assert_eq!(home.run("export", "").ok(), in_newest_format(games));
    }
}

#[test]
fn a_daily_puzzle_whose_date_cannot_be_read_is_refused() {
    run("import -", MATCHES_AND_LEVELS.replace("2026-12-28", "2026/12/28"))
        .assert_refused("Line 3");
}

#[test]
fn databases_keep_their_games_and_take_new_moves() {
    for (database, exports) in DATABASES {
        let (old, new) = (home_with(database), Home::new());
        new.run("import -", exports.concat()).ok();
        assert_eq!(old.run("export", "").ok(), in_newest_format(&exports.concat()));
        assert_eq!(old.json("history"), new.json("history"));
        assert_eq!(old.json("stats"), new.json("stats"));
        for home in [&old, &new] {
            assert!(home.run("history --resume 3 --save", "5463").ok().contains("You win"));
        }
        assert_eq!(old.json("stats")["won"], new.json("stats")["won"]);
    }
}

#[cfg(unix)]
#[test]
fn databases_keep_their_preferences() {
    for (database, _) in DATABASES {
        let home = home_with(database);
        // A game under way would be resumed in place of the last rules.
        home.run("history --resume 6 --save", "abort");
        let mut pty = crate::board::open_in(&home, "");
        pty.see("Super · row 1").press("\t").see("Theme: light").see("Bell: off");
    }
}

#[test]
fn ids_give_their_rules_clues_and_secret() {
    let games = concat!(
        include_str!("../data/ids-v1.jsonl"),
        include_str!("../data/ids-v1-variants.jsonl")
    )
    .lines();
    assert_eq!(games.clone().count(), 22);
    for game in games.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let id = game["start"]["id"].as_str().unwrap();
        let events = run(&format!("--json --id {id}"), game["secret"].as_str().unwrap()).events();
        for (field, value) in game["start"].as_object().unwrap() {
            assert_eq!(&events[0][field], value, "{id}");
        }
        assert_eq!(events.last().unwrap()["result"], "won", "{id}");
    }
}

#[test]
fn links_and_the_ids_of_dailies_play_as_they_did() {
    let games = include_str!("../data/ids-v1-matches.jsonl").lines();
    assert_eq!(games.clone().count(), 6);
    for game in games.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let [id, typed] = ["id", "typed"].map(|field| game[field].as_str().unwrap());
        let events = run(&format!("--json --id {id}"), typed).events();
        let kept = events.into_iter().filter(|event| {
            ["end", "points", "match_end"].map(Value::from).contains(&event["event"])
        });
        let results = Value::from_iter(
            kept.map(|event| only(&event, ["secret", "guesses", "points", "winner"])),
        );
        assert_eq!(results, game["results"], "{id}");
    }
}

#[test]
fn a_strategy_file_is_played_out() {
    for (file, histogram) in [
        (include_str!("../data/strategy-v1.json"), vec![1, 2, 5, 1]),
        (include_str!("../data/strategy-v2.json"), vec![0, 3, 1]),
        (include_str!("../data/strategy-v3.json"), vec![1, 5, 1]),
    ] {
        assert_eq!(
            run("verify - --json", file).events()[0]["histogram"],
            serde_json::json!(histogram)
        );
    }
}
