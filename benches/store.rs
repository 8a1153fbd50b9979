//! How fast the board opens and `stats` answers, with no games stored and with 100,000.

#[cfg(unix)]
#[allow(dead_code, reason = "the binary's tests use the rest")]
#[path = "../tests/keypeg/pty.rs"]
mod pty;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use jiff::Timestamp;
use keypeg_game::history::SavedGame;
use keypeg_game::play::{Game, Move, Record};
use keypeg_game::rng::Rng;
use keypeg_rules::Preset;

const BINARY: &str = env!("CARGO_BIN_EXE_keypeg");
const GAMES: usize = 100_000;
const RUNS: usize = 21;

fn main() {
    let home = tempfile::tempdir().unwrap();
    #[cfg(unix)]
    time("first frame, empty store", || first_frame(home.path()));

    let export = home.path().join("games.jsonl");
    write_games(&export);
    let start = Instant::now();
    keypeg(home.path(), &["import", export.to_str().unwrap()]);
    println!("import of {GAMES} games: {:.1?}", start.elapsed());

    #[cfg(unix)]
    time("first frame, full store", || first_frame(home.path()));
    time("stats, full store", || {
        let stats = keypeg(home.path(), &["stats", "--json"]);
        assert!(stats.starts_with(&format!(r#"{{"played":{GAMES},"#)));
    });
}

/// Won games of 1 to 8 rows, under every preset.
fn write_games(path: &Path) {
    let mut file = BufWriter::new(File::create(path).unwrap());
    let mut rng = Rng::from_seed(1);
    for (preset, second) in Preset::all().cycle().take(GAMES).zip(1_800_000_000..) {
        let rules = preset.rules();
        let secret = rng.secret(&rules);
        let misses = (0..rng.below(8)).map(|_| rng.secret(&rules)).filter(|guess| *guess != secret);
        let moves = misses.chain([secret]).map(Move::Guess).collect();
        let game = Game::new(Record { moves, ..Record::new(rules, secret) }).unwrap();
        let entry = SavedGame::new(game, Timestamp::from_second(second).unwrap(), &mut rng);
        // Quitting would otherwise wait for an old game to be rated.
        let entry = SavedGame { choice_cost: Some(0.0), ..entry };
        writeln!(file, "{}", entry.to_json()).unwrap();
    }
}

fn keypeg(home: &Path, args: &[&str]) -> String {
    let output = Command::new(BINARY).args(args).env("KEYPEG_HOME", home).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[cfg(unix)]
fn first_frame(home: &Path) {
    let mut command = portable_pty::CommandBuilder::new(BINARY);
    command.env("KEYPEG_HOME", home);
    command.env("TERM", "xterm-256color");
    pty::Pty::spawn(command, 80, 24)
        .wait_until("a frame", |pty| pty.text().contains("Guess the"))
        .press("q")
        .ends_tidily();
}

fn time(name: &str, mut work: impl FnMut()) {
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    println!("{name}: median {:.1?}, slowest {:.1?}", times[RUNS / 2], times[RUNS - 1]);
}
