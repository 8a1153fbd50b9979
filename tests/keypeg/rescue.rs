//! Backups, locks, damage and permissions: no game is lost to any of them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rusqlite::Connection;
use serde_json::json;

use crate::http::{Api, Served};
use crate::run::{BINARY, Bot, Home, finish};

fn with_games(games: usize) -> Home {
    let home = Home::new();
    (0..games).for_each(|_| _ = home.run("--save --secret 1234", "1111\n1234\n").ok());
    home
}

fn count(home: &Home) -> usize {
    home.run("export", "").ok().lines().count()
}

/// A home that holds a copy of the one file.
fn backup_of(home: &Home) -> Home {
    let backup = Home::new();
    fs::copy(home.database(), backup.database()).unwrap();
    backup
}

fn lock(home: &Home) -> Connection {
    let other = Connection::open(home.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").map(|()| other).unwrap()
}

#[test]
fn after_ctrl_c_on_the_server_the_one_file_holds_everything() {
    let home = Home::new();
    let server = Served::in_home(&home);
    server.guess("1122");
    server.interrupt();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    assert_eq!(count(&backup_of(&home)), 1);
}

#[test]
fn so_it_does_after_a_signal_to_the_board_and_while_another_program_has_it_open() {
    for signal in ["TERM", "HUP"] {
        let home = Home::new();
        let _server = Served::in_home(&home);
        crate::board::open_in(&home, "--secret 3632")
            .press("1122\r")
            .see("row 2")
            .signal(signal)
            .ends_tidily();
        assert_eq!(count(&backup_of(&home)), 1);
    }
}

#[test]
fn an_import_that_waits_for_its_input_holds_no_lock() {
    let home = with_games(1);
    let mut import =
        home.command("import -").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    // More than a pipe holds, so it is reading by the time that this returns.
    import.stdin.as_ref().unwrap().write_all(&[b'\n'; 1 << 20]).unwrap();
    assert_eq!(home.run("--save --secret 1234", "1234\n").stderr, "");
    assert!(import.wait().unwrap().success());
    assert_eq!(count(&home), 2);
}

#[test]
fn each_move_behind_a_lock_is_warned_of_and_the_win_is_saved_at_quit() {
    let home = with_games(1);
    let other = lock(&home);
    let mut command = home.command("--save --secret 3632");
    let mut game =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    game.stdin.take().unwrap().write_all(b"1111\n2222\n3632\n").unwrap();
    let mut warnings = BufReader::new(game.stderr.take().unwrap()).lines().map(Result::unwrap);
    for expected in ["locked", "not saved", "not saved", "not saved", "Waiting"] {
        assert!(warnings.next().unwrap().contains(expected), "{expected}");
    }
    drop(other);
    assert!(game.wait().unwrap().success() && warnings.next().is_none());
    assert_eq!(home.json("history")["games"][0]["guesses"], 3);
}

#[test]
fn a_move_is_saved_once_the_lock_has_gone_though_the_player_does_nothing() {
    let home = with_games(1);
    let mut pty = crate::board::open_in(&home, "--secret 3632");
    let other = lock(&home);
    pty.press("1122\r").see("Row 1:").see("This game is not saved");
    drop(other);
    pty.see("no move was lost").signal("KILL");
    assert_eq!(count(&home), 2);
}

#[test]
fn a_first_run_behind_a_reader_gives_up_and_saves_later() {
    let home = Home::new();
    let reader = Connection::open(home.database()).unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM sqlite_schema").unwrap();
    let mut bot = Bot::start(home.command("--save --secret 3632"));
    assert_eq!(bot.send("1122").nth(1).unwrap()["row"], 1);
    drop(reader);
    drop(bot);
    assert_eq!(count(&home), 1);
}

#[test]
fn a_bad_byte_costs_one_game_and_no_more() {
    for byte in [0xff, b'"'] {
        let home = with_games(3);
        let uid = home.run("export", "").events()[1]["uid"].as_str().unwrap().to_owned();
        let (mut file, field) = (fs::read(home.database()).unwrap(), format!(r#""uid":"{uid}"#));
        let places =
            Vec::from_iter((0..file.len()).filter(|&at| file[at..].starts_with(field.as_bytes())));
        places.into_iter().for_each(|at| file[at + 9] = byte);
        fs::write(home.database(), file).unwrap();

        assert_eq!(home.json("history")["games"][1], json!({"number": 2, "damaged": true}));
        let export = home.run("export", "");
        assert!(export.stderr.contains("Game 2 is damaged"), "{}", export.stderr);
        assert!(Home::new().run("import -", export.ok()).ok().starts_with("Added 2 games"));
    }
}

#[test]
fn export_rescues_the_games_around_a_bad_page() {
    let home = Home::new();
    let game = include_str!("../data/export-v1.jsonl").lines().next().unwrap();
    let games =
        (0..100).map(|number| game.replace(r#""uid":""#, &format!(r#""uid":"{number}-"#)) + "\n");
    home.run("import -", String::from_iter(games)).ok();
    let mut file = fs::read(home.database()).unwrap();
    let page = file.windows(10).position(|bytes| bytes == br#""uid":"50-"#).unwrap() / 4096;
    file[page * 4096..][..4096].fill(0xff);
    fs::write(home.database(), file).unwrap();
    let export = home.run("export", "");
    assert!(export.stderr.contains("Game 51 is damaged"), "{}", export.stderr);
    assert!((80..100).contains(&export.events().len()));
}

#[test]
fn games_can_be_read_on_a_full_disk_even_after_a_crash() {
    let home = with_games(1);
    let on_a_full_disk = |args: &str| {
        let mut command = Command::new("sh");
        command
            .args(["-c", &format!(r#"ulimit -f 0; exec "$0" {args}"#), BINARY])
            .env("KEYPEG_HOME", home.path());
        finish(command, "").ok().lines().count()
    };
    assert_eq!(["export", "history"].map(on_a_full_disk), [1, 1]);
    Served::in_home(&home).guess("1122");
    assert_eq!(["export", "history"].map(on_a_full_disk), [2, 2]);
}

#[test]
fn export_writes_a_file_but_never_over_the_database() {
    let home = Home::new();
    home.run("--save --symbols 🔴🟢🔵 --secret 🔴🔴🟢🔵", "🔴🔴🔴🔴\n").ok();
    let file = home.path().join("games.jsonl");
    assert_eq!(home.run(&format!("export --out {}", file.display()), "").ok(), "");
    assert_eq!(fs::read_to_string(file).unwrap(), home.run("export", "").ok());
    home.run(&format!("export --out {}", home.database().display()), "")
        .assert_refused("database itself");
}

#[test]
fn games_are_saved_again_once_the_file_is_no_longer_protected() {
    let home = Home::new();
    let chmod = |path: &std::path::Path, mode| {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap()
    };
    // Nothing is protected from root, so a run as root plays as nobody, who needs a copy within reach.
    let (binary, is_root) =
        (home.path().join("keypeg"), home.path().metadata().unwrap().uid() == 0);
    assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
    chmod(home.path(), 0o777);
    let warnings = || {
        let mut command = Command::new(&binary);
        command.args(["--save", "--secret", "1234"]).env("KEYPEG_HOME", home.path());
        if is_root {
            command.uid(65534);
        }
        finish(command, "1234\n").stderr
    };
    assert_eq!(warnings(), "");
    chmod(&home.database(), 0o444);
    assert!(warnings().contains("read-only"));
    chmod(&home.database(), 0o644);
    assert_eq!(warnings(), "");
    assert_eq!(count(&home), 2);
}

#[test]
fn a_backup_made_by_vacuum_gets_its_log_back() {
    let (home, restored) = (with_games(1), Home::new());
    Connection::open(home.database())
        .unwrap()
        .execute("VACUUM INTO ?", [restored.database().to_str()])
        .unwrap();
    restored.run("--save --secret 1234", "1234\n").ok();
    let mode = Connection::open(restored.database()).unwrap().pragma_query_value(
        None,
        "journal_mode",
        |row| row.get(0),
    );
    assert_eq!((mode, count(&restored)), (Ok("wal".to_owned()), 2));
}
