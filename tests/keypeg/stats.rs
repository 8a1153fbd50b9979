//! `keypeg stats` and `keypeg history`

use serde_json::json;

use crate::run::Home;

/// Seeds 1, 2 and 3 hide 6216, 1156 and 3365.
fn played() -> Home {
    let home = Home::new();
    for (args, moves) in [
        ("--seed 1", "1111\n6216"),
        ("--seed 2", "1111\n2222\n3333\n1156"),
        ("--seed 3", "1111\nabort"),
        ("--seed 1", "6216"),
        ("--id 1ghgetna0bj7", "6216"),
        ("--secret 1234", "1234"),
        ("--seed 4", "1111\ncheat\nabort"),
        ("--seed 7 --preset lock", "176"),
        ("--seed 5", "1111"),
    ] {
        home.run(&format!("--save {args}"), moves).ok();
    }
    home
}

#[test]
fn games_are_tallied_by_rules_with_some_apart() {
    let home = played();
    let stats = home.json("stats");
    assert_eq!([&stats["played"], &stats["won"]], [8, 6]);
    let mut classic = stats["by_rules"][1].clone();
    for field in [
        "rules",
        "choice_cost",
        "recent_choice_cost",
        "choice_costs",
        "figures",
        "title",
        "rules_text",
    ] {
        classic.as_object_mut().unwrap().remove(field).unwrap();
    }
    assert_eq!(
        classic,
        json!({
            "preset": "classic", "played": 3, "won": 2, "average": 3.0, "histogram": [0, 1, 0, 1],
            "streak": 0, "best_streak": 2, "daily_streak": 0, "best_daily_streak": 0,
            "assisted": {"played": 1, "won": 0}, "chosen_secret": {"played": 1, "won": 1},
            "second_try": {"played": 2, "won": 2}, "puzzles": {"played": 0, "won": 0}, "reviewed": 4,
        })
    );
    insta::assert_snapshot!(home.run("stats", "").ok());
}

#[test]
fn an_empty_store_says_so() {
    let home = Home::new();
    assert_eq!(home.json("stats"), json!({"played": 0, "won": 0, "by_rules": []}));
    assert!(home.run("history", "").ok().starts_with("No games yet"));
}

#[test]
fn the_history_lists_replays_and_resumes() {
    let home = played();
    let list = home.run("history --limit 3", "").ok();
    let results: Vec<&str> = list.lines().map(|line| line.rsplit("  ").next().unwrap()).collect();
    assert_eq!(results, ["unfinished, row 2", "won in 1", "aborted, assisted"]);
    assert_eq!(home.json("history")["games"].as_array().unwrap().len(), 9);

    let replay = home.run("history --replay 1 --json", "").events();
    assert_eq!(
        [&replay[1]["guess"], &replay[2]["guess"], &replay[3]["result"]],
        ["1111", "6216", "won"]
    );
    assert_eq!(home.run("history --replay 9 --json", "").events().len(), 2, "no end, so no secret");

    home.run("history --save --resume 1", "").assert_refused("is over");
    home.run("history --replay 99", "").assert_refused("no game 99");
    assert!(home.run("history --save --resume 9", "abort").ok().contains("gave up after 1 guess"));
    assert_eq!(home.json("stats")["played"], 9);
}
