//! The board with its store: resuming, preferences, and the screens of stored games.

use insta::assert_snapshot;

use crate::board::{DOWN, RIGHT, open_in, open_with};
use crate::run::Home;

fn with_games() -> Home {
    let home = Home::new();
    home.run("import -", include_str!("../data/export-v1.jsonl")).ok();
    home
}

#[test]
fn a_killed_game_comes_back_with_its_draft_and_holds() {
    let home = Home::new();
    let mut pty = open_in(&home, "--secret 3632");
    pty.press("1122\r3 6").see("Row 1:").see("Place 2 more pegs").signal("KILL");
    let mut pty = open_in(&home, "");
    pty.see("Welcome back").see("3*").press("32\r").see("in 2 guesses").press("q").ends_tidily();
    open_in(&home, "").see("row 1 of 10");
}

#[test]
fn only_a_bare_keypeg_resumes_or_takes_the_last_rules() {
    let home = Home::new();
    open_in(&home, "").press(&format!("e{RIGHT}\r")).see("Super · row 1").press("q").ends_tidily();
    open_in(&home, "").see("Super · row 1").press("88888\r").see("row 2").press("q").ends_tidily();
    open_in(&home, "play").see("Classic · row 1").press("q").ends_tidily();
    open_in(&home, "").see("Super · row 2");
}

#[test]
fn the_theme_and_the_bell_last() {
    let home = Home::new();
    open_in(&home, "").press("\ttb").see("Bell: off").press("q").ends_tidily();
    open_in(&home, "").press("\t").see("Theme: light").see("Bell: off");
}

#[test]
fn a_game_left_for_another_waits_in_the_history() {
    let home = Home::new();
    let mut pty = open_in(&home, "--secret 3632");
    pty.press("1122\rn")
        .see("wait in the history")
        .press("y")
        .see("row 1 of 10")
        .press("q")
        .ends_tidily();
    let mut pty = open_in(&home, "");
    pty.see("row 1 of 10").press("\th").see("unfinished, row 2").click("Resume").see("row 2 of 10");
}

#[test]
fn two_windows_on_one_game_do_not_overwrite_each_other() {
    let home = Home::new();
    let mut first = open_in(&home, "--secret 3632");
    first.press("1122\r").see("row 2");
    let mut second = open_in(&home, "");
    first.press("3344\r").see("row 3");
    second.press("5").see("another window").see("row 3").press("3632\r").see("in 3 guesses");
    first.press("1").see("another window").see("You win!");
}

#[test]
fn the_history_replays_a_game_step_by_step() {
    let home = with_games();
    let mut pty = open_in(&home, "play");
    assert_snapshot!("history", pty.press("\th").see("History · 1 of 5").text());
    pty.press(&format!("{}\r", DOWN.repeat(4)))
        .see("Game 1, move 1 of 4")
        .click("Next")
        .see("move 2 of 4");
    assert_snapshot!("replay", pty.text());
    pty.press("  ").see("You broke the code in 4 guesses").click("Close").see("History · 5 of 5");
    open_in(&home, "history --replay 3")
        .see("Game 3, move 1 of 1")
        .press("r")
        .see("Amiga · row 2 of 8");
}

#[test]
fn the_statistics_have_a_screen() {
    let home = with_games();
    let mut pty = open_in(&home, "--seed 1");
    pty.press("1111\r6216\r").see("second try").press("\r");
    assert_snapshot!("statistics", pty.press("\ts").see("Statistics").see("Played").text());
}

#[test]
fn the_daily_result_is_offered_and_printed() {
    let home = Home::new();
    let mut pty = open_in(&home, "--pegs 1 --colors 2 --rows 1");
    let share = pty
        .press("\td")
        .see("Classic code")
        .click("The code for")
        .press("\r")
        .see("Daily Custom")
        .press("1\r")
        .see("treak")
        .find("Share");
    // Par comes later, and moves nothing.
    pty.see("Par is").click_at(share).see("is copied");
    pty.press("q").ends_tidily();
    assert!(String::from_utf8_lossy(&pty.output).contains("\x1b]52;c;"));
    assert!(pty.text().starts_with("keypeg (1 peg"));
}

#[test]
fn share_does_not_echo_the_secret() {
    let mut pty = open_with("share --symbols QXZ", (80, 24), &[]);
    pty.see("Your secret").wait_for_silent_input().press("ZZXQ1\r").see("needs 4 pegs");
    pty.wait_for_silent_input().press("ZZXQ\r").see("keypeg --id 1g");
    assert!(pty.ends_tidily().success());
    assert!(!String::from_utf8_lossy(&pty.output).contains("ZZ"));
}

#[test]
fn the_board_says_once_that_it_is_not_saving() {
    let home = Home::new();
    std::fs::write(home.database(), [7; 999]).unwrap();
    let mut pty = open_in(&home, "--secret 3632");
    pty.see("Games are not being saved. The database is damaged.")
        .press("1122\r")
        .see("Fill row 2");
    pty.press("n").see("will be lost");
}

#[test]
fn the_demo_stores_nothing() {
    let home = Home::new();
    open_in(&home, "demo").press(&" ".repeat(15)).ends_tidily();
    assert!(!home.database().exists());
}
