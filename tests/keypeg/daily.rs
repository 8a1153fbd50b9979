//! `keypeg daily` and `keypeg share`

use serde_json::Value;

use crate::run::{Home, finish, run};

fn end_of(args: &str, first_guess: &str) -> Value {
    run(&format!("{args} --json"), format!("{first_guess}\nabort")).events().pop().unwrap()
}

#[test]
fn only_todays_first_try_counts_towards_the_streak() {
    let home = Home::new();
    let tally = || home.json("stats")["by_rules"][0].clone();
    home.run("daily --save --pegs 1 --colors 2 --date 2020-02-29", "1\n2\n").ok();
    assert_eq!([&tally()["won"], &tally()["daily_streak"]], [1, 0]);
    home.run("daily --save --pegs 1 --colors 2", "1\n2\n").ok();
    assert_eq!([&tally()["won"], &tally()["daily_streak"]], [2, 1]);

    let again = home.run("daily --save --pegs 1 --colors 2 --hard --date 2020-02-29", "1\n2\n");
    assert!(again.stderr.contains("counted apart") && again.stdout.contains("(second try)"));
}

#[test]
fn the_date_is_the_local_one() {
    let date_in = |zone| {
        let home = Home::new();
        let mut command = home.command("daily --json --pegs 1 --colors 2");
        command.env("TZ", zone);
        let end = finish(command, "1\n2\n").events().pop().unwrap();
        end["share"].as_str().unwrap().split(") ").nth(1).unwrap()[..10].to_owned()
    };
    assert!(date_in("WEST+12") < date_in("EAST-14"));
}

#[test]
fn the_result_holds_key_pegs_and_nothing_of_the_code() {
    let secret = end_of("daily --date 2026-12-25", "1111")["secret"].as_str().unwrap().to_owned();
    let events = run("daily --date 2026-12-25 --json", format!("1122\n3456\n{secret}")).events();
    insta::assert_snapshot!(events[4]["share"].as_str().unwrap());
}

#[test]
fn unreal_dates_are_refused() {
    for date in ["2026-02-30", "25.12.2026", "20261225", "2026-12-25T10:00"] {
        run(&format!("daily --date {date}"), "").assert_refused("real date");
    }
}

#[test]
fn a_shared_id_plays_the_secret_without_showing_it() {
    let id =
        run("share --preset lock --json", "042\r\n").events()[0]["id"].as_str().unwrap().to_owned();
    assert_eq!(run("share --preset lock", "042").ok(), format!("{id}\n"));
    assert_eq!(end_of(&format!("--id {id}"), "111")["secret"], "042");
    run("share", "123").assert_refused("A secret has 4 pegs");
    run("share", "").assert_refused("No secret");
}

#[test]
fn a_zone_in_the_c_librarys_form_is_followed_and_an_unknown_one_is_named() {
    let daily = |zone| {
        let home = Home::new();
        let mut command = home.command("daily --json");
        command.env("TZ", zone);
        finish(command, "")
    };
    // These are more than a day apart, so they never share a date.
    assert_ne!(daily("EAST-14EDT").ok(), daily("WEST+12WDT").ok());
    assert!(daily("Middle/Earth").stderr.contains("TZ=Middle/Earth"));
}

#[cfg(unix)]
#[test]
fn on_a_terminal_a_daily_goes_on_in_line_mode() {
    let home = Home::new();
    home.run("daily --save --preset super", "11111\n").ok();
    let mut pty = crate::board::spawn(&home, "daily --plain --preset super", (80, 24), &[]);
    pty.see("Welcome back").see("Guess 2:").press("quit\r");
}
