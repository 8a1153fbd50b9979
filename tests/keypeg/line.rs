//! Line mode, and the flags of `keypeg play`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::run::{Home, run};

fn kinds(events: &[Value]) -> String {
    events.iter().map(|event| event["event"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn events_are_as_documented() {
    let output = run("play --json --secret 3333", "123\n1132\ncheat\n3333\n1111\n").ok();
    insta::assert_snapshot!(output);
}

#[test]
fn a_person_is_answered_in_words() {
    let output = run("--secret 3632 --rows 3", "help\ncheat\nrgby\nnonsense\n3326\n1111\n").ok();
    insta::assert_snapshot!(output);
}

#[test]
fn guesses_are_read_as_people_write_them() {
    let input = "\u{feff}rgby\r\n  R G B Y \r\nred, green, blue, yellow\n\t1234";
    let events = run("--json --secret 6666", input).events();
    assert_eq!(kinds(&events), "start feedback feedback feedback feedback");
    assert!(events[1..].iter().all(|event| event["guess"] == "1234"));
}

#[test]
fn games_are_lost_aborted_or_left() {
    let end =
        |input| run("--json --preset lock --rows 2 --secret 042", input).events().pop().unwrap();
    assert_eq!(
        end("111\n222\n"),
        json!({"event": "end", "result": "lost", "secret": "042", "guesses": 2})
    );
    assert_eq!(end("111\n ABORT\n")["result"], "aborted");
    assert_eq!(end("abort\n")["event"], "refused");
    assert_eq!(end("111\nquit\n042\n")["event"], "feedback");
}

#[test]
fn a_word_that_is_a_code_is_played_and_a_slash_makes_it_a_command() {
    let events = run("--json --symbols quitx --secret xxxx", "quit\n/quit\nxxxx\n").events();
    assert_eq!(kinds(&events), "start feedback");
    let events = run("--json --pegs 5 --colors 16 --seed 1", "rrrrr\nabort\n").events();
    assert_eq!(kinds(&events), "start feedback end");
}

#[test]
fn hard_mode_names_the_row() {
    let events = run("--json --hard --secret 3632", "1111\n4455\n2345\n").events();
    assert!(events[3]["reason"].as_str().unwrap().contains("row 2"));
}

#[test]
fn unreadable_lines_cost_no_turn_and_are_not_echoed() {
    let mut input = b"\xff\xfe12\n\x1b[2J\x07\n\n".to_vec();
    input.extend(vec![b'1'; 100_000_000]);
    input.extend(b"\n1234\n");
    let events = run("--json --secret 1234", &input).events();
    assert_eq!(kinds(&events), "start refused refused refused refused feedback end");
    assert_eq!(events[6]["guesses"], 1);
    let words = run("--secret 1234", "\x1b[2J\n\u{9b}234\n\u{202e}\n").ok();
    assert!(!words.contains(['\x1b', '\u{9b}', '\u{202e}']), "{words:?}");
}

#[test]
fn a_seed_or_an_id_gives_the_same_game_again() {
    let game = |args: &str| run(&format!("--json {args}"), "1 2 3 4\nabort\n").events();
    assert_eq!(game("--seed 1")[2]["secret"], "6216");
    let first = game("--colors 12 --rows unlimited --repeats no --hard");
    assert_eq!(first[0]["rules"]["rows"], Value::Null);
    assert_eq!(game(&format!("--id {}", first[0]["id"].as_str().unwrap())), first);
    let id = |args| run(args, "").events()[0]["id"].clone();
    assert_ne!(id("--json --pegs 16 --colors 16"), id("--json --pegs 16 --colors 16"));
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    for (args, cause) in [
        ("--pegs 7 --repeats no", "need at least 7 colours"),
        ("--pegs -1", "whole number"),
        ("--colors 17", "2 to 16"),
        ("--rows 0", "1 to 9999"),
        ("--preset \x1b[2J\x07", "values: classic, super"),
        ("--secret 12", "A secret has 4 pegs"),
        ("--seed x", "A seed is a whole number"),
        ("--seed 1 --secret 1234", "cannot be used with"),
        ("--id 1ghgetna0bj8", "mistyped"),
        ("--id 1ghgetna0bj7 --pegs 5", "carries its own rules"),
    ] {
        run(args, "").assert_refused(cause);
    }
}

#[test]
fn each_event_is_flushed_and_a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let mut command = home.command("--json --secret 1234");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut events = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(events.next().unwrap().unwrap().contains("start"));
    writeln!(stdin, "1111").unwrap();
    assert!(events.next().unwrap().unwrap().contains("feedback"));
    drop(events);
    writeln!(stdin, "2222").unwrap();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
