//! The store under crashes, crowds and broken files.

use std::fs;

use keypeg_game::rng::Rng;
use serde_json::Value;

use crate::run::{Bot, Home, finish};

fn exported(home: &Home) -> Vec<Value> {
    home.run("export", "").events()
}

#[test]
fn piped_games_are_stored_only_when_asked() {
    let home = Home::new();
    home.run("--secret 1234", "1111\n1234\n").ok();
    home.run("daily --json", "1111\n").ok();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    home.run("--save --secret 1234", "1111\n1234\n").ok();
    home.run("--save", "nonsense\n").ok();
    assert_eq!(exported(&home).len(), 1);
}

#[test]
fn every_acknowledged_move_survives_sigkill() {
    let home = Home::new();
    let mut rng = Rng::from_seed(1);
    for round in 0..25 {
        let mut bot = Bot::start(home.command("--save --secret 6666 --rows unlimited"));
        bot.send(&"1234\n".repeat(400));
        // The earliest kills land while the database is being made.
        let awaited = if round < 5 { 0 } else { rng.below(200) as usize };
        let mut events: Vec<Value> = bot.by_ref().take(awaited).collect();
        std::thread::sleep(std::time::Duration::from_micros(rng.below(4000).into()));
        bot.child.kill().unwrap();
        events.extend(bot);
        let acknowledged = events.iter().filter(|event| event["event"] == "feedback").count();
        let stored =
            exported(&home).last().map_or(0, |game| game["moves"].as_array().unwrap().len());
        assert!(
            acknowledged == 0 || (acknowledged..=acknowledged + 1).contains(&stored),
            "{acknowledged} {stored}"
        );
    }
}

#[test]
fn eight_processes_at_once_are_all_counted() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                for _ in 0..5 {
                    assert_eq!(home.run("--save --pegs 1 --colors 2", "1\n2\n").stderr, "");
                }
            });
        }
    });
    let stats = home.json("stats");
    assert_eq!([&stats["played"], &stats["won"], &stats["by_rules"][0]["played"]], [40; 3]);
}

#[test]
fn the_later_writer_is_told_and_reloads() {
    let home = Home::new();
    home.run("--save --secret 3632", "1111\n").ok();
    let [mut first, mut second] =
        [(); 2].map(|()| Bot::start(home.command("history --save --resume 1")));
    assert_eq!(
        [first.nth(1), second.nth(1)].map(|event| event.unwrap()["guess"].clone()),
        ["1111"; 2]
    );
    assert_eq!(first.send("2222").next().unwrap()["row"], 2);
    assert!(
        second.send("3333").next().unwrap()["reason"].as_str().unwrap().contains("another window")
    );
    assert_eq!(second.next().unwrap()["guess"], "2222");
    assert_eq!(second.send("4444").next().unwrap()["row"], 3);
    let moves = &exported(&home)[0]["moves"];
    assert_eq!(moves.to_string(), r#"[{"guess":"1111"},{"guess":"2222"},{"guess":"4444"}]"#);
}

#[track_caller]
fn assert_plays_unsaved(command: std::process::Command, why: &str) {
    let output = finish(command, "1111\n2222\n1234\n");
    assert!(output.stderr.contains(why), "{}", output.stderr);
    assert_eq!(output.stderr.matches("not being saved").count(), 1);
    assert!(output.ok().contains("You win!"));
}

#[test]
fn a_damaged_or_newer_database_is_left_untouched() {
    type Spoil = fn(&mut Vec<u8>);
    let cases: [(Spoil, &str); 5] = [
        (|file| *file = b"my shopping list".repeat(99), "damaged"),
        (|file| file.truncate(file.len() / 2), "damaged"),
        (|file| file[4096 * 5..4096 * 6].fill(0xff), "damaged"),
        // The header's application id, and then its schema version.
        (|file| file[68] ^= 1, "damaged"),
        (|file| file[63] += 2, "newer keypeg"),
    ];
    for (spoil, why) in cases {
        let home = Home::new();
        home.run("--save --secret 1234", "1234\n").ok();
        let mut file = fs::read(home.database()).unwrap();
        spoil(&mut file);
        fs::write(home.database(), &file).unwrap();
        assert_plays_unsaved(home.command("--save --secret 1234"), why);
        for command in ["stats", "history", "export", "import -"] {
            home.run(command, "").assert_refused(why);
        }
        assert!(fs::read(home.database()).unwrap() == file, "{why}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_still_plays() {
    let home = Home::new();
    fs::write(home.path().join("file"), "").unwrap();
    let mut command = home.command("--save --secret 1234");
    command.env("KEYPEG_HOME", home.path().join("file/folder"));
    assert_plays_unsaved(command, "cannot be made");
    fs::create_dir(home.database()).unwrap();
    assert_plays_unsaved(home.command("--save --secret 1234"), "cannot be opened");
}

#[cfg(unix)]
#[test]
fn a_full_disk_still_plays_and_loses_no_old_game() {
    let home = Home::new();
    home.run("--save --secret 1234", "1234\n").ok();
    let mut command = std::process::Command::new("sh");
    command.args(["-c", r#"ulimit -f 1; exec "$0" --save --secret 1234"#, crate::run::BINARY]);
    command.env("KEYPEG_HOME", home.path());
    assert_plays_unsaved(command, "disk is full");
    assert_eq!(exported(&home).len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn the_platforms_data_folder_is_the_default() {
    let home = Home::new();
    let mut command = home.command("--save");
    command.env_remove("KEYPEG_HOME").env_remove("XDG_DATA_HOME").env("HOME", home.path());
    finish(command, "1111\n").ok();
    assert!(home.path().join(".local/share/keypeg/keypeg.db").exists());
}
