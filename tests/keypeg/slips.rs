//! What a careless user types is understood, or gets the cause and the cure.

use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

use crate::run::{Home, finish, run};

#[test]
fn a_refusal_names_what_was_probably_meant() {
    let home = Home::new();
    home.run("--save --secret 1234", "1111").ok();
    std::fs::write(home.path().join("notes.txt"), "Shopping\nand the rest\n").unwrap();
    for (args, cure) in [
        ("1122=1-0", "keypeg solve 1122=1-0"),
        ("1ghgetna0bj7", "keypeg --id 1ghgetna0bj7"),
        ("--blanks yes", "take no value"),
        ("--hard daily", "Flags go after the command"),
        ("--symbols 0-9", "Write every symbol"),
        ("solve notes.txt", "--file notes.txt"),
        ("solve --file notes.txt", "nor is any other line"),
        ("verify notes.txt", "--out FILE.json"),
        ("review 12", "--game 12"),
        ("review --game 1", "history --resume 1"),
        ("tree --strategy knuth --out no/such.json", "folder does not exist"),
    ] {
        let mut command = home.command(args);
        command.current_dir(home.path());
        finish(command, "").assert_refused(cure);
    }
}

#[test]
fn a_likely_misunderstanding_gets_a_notice() {
    let home = Home::new();
    home.run("--save --secret 1234", "1111").ok();
    let prose = "My puzzle\n".repeat(30) + "1122=1-0";
    for (args, input, notice) in [
        ("solve --file -", "guess,black,whtie\n1234,1,2", "names no whites"),
        ("solve --file -", &prose, "In all, 30 lines are left out"),
        ("puzzle --hard --seed 1", "", "--difficulty hard"),
        ("history --resume 1", "2222", "Add --save"),
    ] {
        let output = home.run(args, input);
        assert!(output.stderr.contains(notice), "{}", output.stderr);
        output.ok();
    }
}

#[test]
fn other_spellings_mean_the_same() {
    let home = Home::new();
    home.run("--save --secret 1234", "1111\n1234").ok();
    for (usual, other) in [
        ("score 1234 1122", "score 1-2-3-4 1-1-2-2"),
        ("--id 1ghgetna0bj7", "--id http://127.0.0.1:4146/#/id/1ghgetna0bj7"),
        ("hp41 --r00 1", "hp41 --seed 1 --plain"),
        ("share", "share --secret 1122"),
        ("review --game 1", "review --game 1 --rows 3"),
    ] {
        assert_eq!(home.run(usual, "1122").ok(), home.run(other, "1122").ok(), "{other}");
    }
}

#[test]
fn a_count_waits_for_a_slow_pipe() {
    let home = Home::new();
    let mut command = home.command("solve --count --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(600));
    writeln!(child.stdin.take().unwrap(), "1122=1-0").unwrap();
    let answer: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(answer["count"], "256");
}

#[test]
fn json_keeps_spoilers_back_and_says_why_the_answer_is_no() {
    let review = run("review 1122=1-0 --no-spoilers --json", "").events();
    assert_eq!(review[0]["rows"][0].get("best"), Some(&Value::Null));
    let tree = run("tree --strategy knuth --max-depth 4 --json", "");
    assert!(tree.status == 1 && tree.stdout.starts_with(r#"{"reason":"The knuth strategy"#));
}

#[cfg(unix)]
#[test]
fn every_pasted_line_is_read() {
    let home = Home::new();
    let mut pty = crate::board::spawn(&home, "--plain --secret 3632", (80, 24), &[]);
    pty.see("Guess 1:").press("1122\r1344\r3632\r").see("in 3 guesses");
}

#[cfg(unix)]
#[test]
fn a_finished_daily_game_can_be_quit() {
    let mut pty = crate::board::open("daily --date 2026-12-25");
    pty.press("1111\r").see("row 2").press("xy").see("Share").see("Quit").press("q").ends_tidily();
}
