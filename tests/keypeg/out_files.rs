//! `--out` replaces a file only if nothing is lost by it.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Command;

use crate::run::{BINARY, Home, Output, finish};

const GAMES: &str = include_str!("../data/export-v1.jsonl");
const TREE: &str = "tree --pegs 2 --colors 3 --strategy knuth";

fn names(home: &Home) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names = Vec::from_iter(fs::read_dir(home.path()).unwrap().flat_map(name));
    names.sort();
    names
}

/// Runs a script in which `$0` is keypeg.
fn shell(home: &Home, script: &str) -> Output {
    let mut command = Command::new("bash");
    command.args(["-c", script, BINARY]).current_dir(home.path()).env("KEYPEG_HOME", home.path());
    finish(command, "")
}

#[test]
fn an_export_never_empties_a_backup() {
    let home = Home::new();
    home.write("games.jsonl", GAMES);
    home.run("export --out games.jsonl", "").assert_refused("holds 5 games that this export lacks");
    assert_eq!(home.read("games.jsonl"), GAMES);
    home.run("export --out games.jsonl --force", "").ok();
    assert_eq!(home.read("games.jsonl"), "");
}

#[test]
fn a_backup_is_renewed_by_a_fuller_one_but_not_by_one_that_lacks_a_move() {
    let (home, behind) = (Home::new(), Home::new());
    home.run("import -", GAMES).ok();
    home.run("--save --secret 3632", "1111").ok();
    home.run("export --out games.jsonl", "").ok();
    behind.run("import -", home.read("games.jsonl")).ok();

    home.run("history --save --resume 6", "2222").ok();
    home.run("--save --secret 1234", "1234").ok();
    home.run("export --out games.jsonl", "").ok();
    assert_eq!(home.read("games.jsonl"), home.run("export", "").ok());

    behind.write("games.jsonl", home.read("games.jsonl"));
    behind.run("history --save --resume 6", "3333").ok();
    behind.run("export --out games.jsonl", "").assert_refused("holds 2 games");
    behind.run("import games.jsonl", "").ok();
    behind.run("export --out games.jsonl", "").ok();
    assert_eq!(behind.read("games.jsonl").lines().count(), 8);
}

#[test]
fn no_other_kind_of_file_is_replaced() {
    let home = Home::new();
    let sheet = home.run(&format!("{TREE} --out a.txt"), "").ok() + &home.read("a.txt");
    let notes = home.read("a.txt") + "My own notes\n";
    let files: [&[u8]; 6] = [
        include_bytes!("../data/database-v2.db"),
        include_bytes!("../data/checkpoint-v1.json"),
        b"cake\nlake\nmake\n",
        b"digraph { a -> b }\n",
        sheet.as_bytes(),
        notes.as_bytes(),
    ];
    for contents in files {
        for (command, name) in [("export", "f"), (TREE, "f.json"), (TREE, "f.txt"), (TREE, "f.dot")]
        {
            home.write(name, contents);
            home.run(&format!("{command} --out {name}"), "").assert_refused("would be lost");
            assert_eq!(fs::read(home.path().join(name)).unwrap(), contents);
        }
    }
    home.write("w.txt", "cake lake make");
    home.run("tree --strategy knuth --words w.txt --out w.txt", "").assert_refused("--force");
    home.write("f.json", GAMES);
    home.run(&format!("{TREE} --out f.json"), "").assert_refused("not a strategy");
    home.run(&format!("{TREE} --out f.json --force"), "").ok();
    home.run("verify f.json", "").ok();
}

#[test]
fn a_stopped_proof_never_replaces_a_better_strategy() {
    for name in ["best.json", "best.txt", "best.dot"] {
        let home = Home::new();
        let tree = |flags: &str| home.run(&format!("tree {flags} --out {name}"), "");
        tree("--strategy optimal").ok();
        let best = home.read(name);
        let stopped = tree("--time-limit 0 --rows 5");
        assert!(stopped.stderr.contains("a total of 5625, against "), "{}", stopped.stderr);
        assert_eq!((stopped.status, home.read(name)), (2, best.clone()));

        assert!(tree("--time-limit 0 --after 1122=0-1").stderr.contains("another position"));
        if name == "best.json" {
            assert!(tree("--time-limit 0 --symbols RGBYKW").stderr.contains("a total of 5625"));
        }
        assert_eq!(home.read(name), best);

        // Any other result replaces an earlier one.
        for flags in ["--strategy knuth", "--time-limit 0 --colors 7"] {
            tree(flags).ok();
            assert_ne!(home.read(name), best);
        }
    }
}

#[test]
fn modes_and_links_are_kept() {
    let home = Home::new();
    let path = |name: &str| home.path().join(name);
    home.write("private.json", "");
    fs::set_permissions(path("private.json"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("private.json", path("soft.json")).unwrap();
    symlink("later.json", path("dangling.json")).unwrap();
    home.write("one.json", "");
    fs::hard_link(path("one.json"), path("hard.json")).unwrap();
    for name in ["soft.json", "dangling.json", "hard.json"] {
        home.run(&format!("{TREE} --out {name}"), "").ok();
    }
    for name in ["private.json", "later.json", "one.json"] {
        home.run(&format!("verify {name}"), "").ok();
    }
    assert_eq!(path("private.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(path("soft.json").is_symlink() && path("dangling.json").is_symlink());
    assert_eq!(names(&home).len(), 6);
}

#[test]
fn pipes_and_devices_are_written_through() {
    let home = Home::new();
    home.run("import -", GAMES).ok();
    let named = shell(&home, r#"mkfifo pipe; wc -l <pipe & "$0" export --out pipe; wait"#);
    assert_eq!(named.ok().trim(), "5");
    assert!(home.path().join("pipe").metadata().unwrap().file_type().is_fifo());
    assert_eq!(shell(&home, r#""$0" export --out >(wc -l)"#).ok().trim(), "5");
    let verified = shell(&home, &format!(r#""$0" {TREE} --out >("$0" verify - >&2)"#));
    assert!(verified.stderr.contains("Every secret is found"), "{}", verified.stderr);
    home.run("export --out /dev/null", "").ok();
    shell(&home, r#"{ echo first; "$0" export --out /dev/stdout; } >all"#).ok();
    assert_eq!(home.read("all").lines().count(), 6);
}

#[test]
fn a_failure_or_a_signal_leaves_no_draft_and_no_half_of_a_file() {
    let home = Home::new();
    home.run(&format!("{TREE} --out a.json"), "").ok();
    let before = home.read("a.json");
    let failed = shell(&home, r#"ulimit -f 1; "$0" tree --strategy knuth --out a.json"#);
    assert!(failed.status == 2 && failed.stderr.contains("Cannot write a.json"));
    assert_eq!((names(&home), home.read("a.json")), (vec!["a.json".to_owned()], before));

    let game = GAMES.lines().next().unwrap();
    let games = (0..5000).map(|at| game.replace(r#""uid":""#, &format!(r#""uid":"{at}-"#)) + "\n");
    home.run("import -", String::from_iter(games)).ok();
    for wait in ["0.01", "0.03", "0.06", "0.1", "0.2"] {
        let script =
            format!(r#"mkdir -p out; "$0" export --out out/g & sleep {wait}; kill $!; wait"#);
        shell(&home, &script).ok();
        for file in fs::read_dir(home.path().join("out")).unwrap() {
            assert_eq!(file.unwrap().file_name(), "g");
            assert_eq!(home.read("out/g").lines().count(), 5000);
        }
    }
}
