//! `keypeg solve` behind pipes of any pace.

use std::io::{Read, Write};
use std::process::Stdio;
use std::time::Duration;

use crate::run::{Bot, Home, run};

#[test]
fn a_slow_pipe_gets_just_the_answer_of_a_quick_one() {
    let parts = ["guess,black,white\n1122,1,0\n", "1344,0,1\n"];
    for args in ["solve", "solve --json", "review --json"] {
        let home = Home::new();
        let mut command = home.command(args);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        for part in parts {
            std::thread::sleep(Duration::from_millis(400));
            child.stdin.as_ref().unwrap().write_all(part.as_bytes()).unwrap();
        }
        let slow = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(slow.contains("44") && slow == run(args, parts.concat()).ok(), "{args}: {slow}");
    }
}

#[test]
fn the_last_game_is_reviewed_beside_a_pipe_that_stays_open() {
    let home = Home::new();
    home.run("--save --secret 3632", "1122\n3632").ok();
    let mut bot = Bot::start(home.command("review --last"));
    assert_eq!(bot.next().unwrap(), home.json("review"));
}

#[test]
fn a_program_can_still_give_whole_clues_turn_by_turn() {
    let home = Home::new();
    let mut bot = Bot::start(home.command("solve --plain"));
    assert_eq!(bot.next().unwrap()["count"], "1296");
    assert_eq!(bot.send("1122=1-0").next().unwrap()["count"], "256");
    assert_eq!(bot.send("1344=0-1").next().unwrap()["count"], "44");
    drop(bot.child.stdin.take());
    assert_eq!(bot.next(), None);
}

#[test]
fn a_pipe_beside_clues_is_pointed_out_and_left_unread() {
    let (mut reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(b"1344=0-1\n").map(|()| drop(writer)).unwrap();
    let output = Home::new()
        .command("solve 1122=1-0 --count")
        .stdin(reader.try_clone().unwrap())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("add --file -"));
    assert_eq!(reader.read_to_end(&mut Vec::new()).unwrap(), 9);
}

#[test]
fn a_riddle_of_any_layout_is_not_taken_for_turns() {
    for riddle in [
        "Guess: 1122\n1 bull\nGuess: 1344\n1 cow\n",
        "Help me! 1122 - one black. 1344 - one white.",
        r#"[{"guess": "1122", "black": 1, "white": 0}, {"guess": "1344", "black": 0, "white": 1}]"#,
    ] {
        let events = run("solve --json", riddle).events();
        assert_eq!((events.len(), &events[0]["count"]), (1, &"44".into()), "{riddle}");
    }
    assert_eq!(run("solve --plain --json", "1122\n1-0\n").events()[2]["event"], "turn");
    run("solve", "1-0\n0-1\n").assert_refused("add --plain");
}
