//! One step past each limit in `docs/limits.md`, under a memory cap of 1 GB.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::run::{BINARY, Home, Output, finish};

/// keypeg with `args`, which the shell reads.
fn capped(home: &Home, args: &str) -> Command {
    let mut command = Command::new("sh");
    // macOS has no such cap.
    let cap = if cfg!(target_os = "linux") { "ulimit -v 1048576 &&" } else { "" };
    command.args(["-c", &format!(r#"{cap} exec "$0" {args}"#), BINARY]);
    // Each thread takes address space, so the cap suits only a machine of a few cores.
    command.env("KEYPEG_HOME", home.path()).env("RAYON_NUM_THREADS", "2");
    command
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Output {
    finish(capped(&Home::new(), args), input)
}

#[test]
fn flags() {
    let [symbol, long] = [17, 4097].map(|length| "1".repeat(length));
    for (args, cause) in [
        ("--pegs 17", "1 to 16 pegs"),
        ("--colors 17", "2 to 16 colours"),
        ("--colors 16 --blanks", "at most 15"),
        ("--rows 10000", "1 to 9999 rows"),
        (&format!("--symbols {symbol},b"), "16 characters"),
        (&format!("--id {long}"), "at most 4096 characters"),
        ("--seed 18446744073709551616", "0 to 18446744073709551615"),
        ("puzzle --pegs 13", "at most 12 pegs"),
        ("solve 1122=1-0 --effort 1001", "from 1 to 1000"),
        ("solve 1122=1-0 --threads 1025", "from 1 to 1024"),
        ("tree --strategy first --pegs 11 --colors 4", "limited to 1048576"),
        ("tree --strategy first --pegs 16 --colors 16", "limited to 1048576"),
        ("tree --strategy optimal --pegs 11 --colors 3", "limited to 131072"),
        ("--scoring total --pegs 11 --colors 4", "limited to 1048576"),
        ("--scoring places --pegs 11 --colors 4", "limited to 1048576"),
        ("tree --strategy first --scoring total --pegs 6", "limited to 120"),
        ("solve --all --json --pegs 11 --colors 4", "at most 1048576"),
        ("solve --rank 2001", "from 1 to 2000"),
    ] {
        run(args, "").assert_refused(cause);
    }
}

#[test]
fn clues() {
    let home = Home::new();
    let path = home.path().join("clues");
    let clue = "1122=1-0\n";
    let titled = |lines| "My puzzle\n".repeat(lines) + clue;
    let padded = |bytes: usize| clue.to_owned() + &"#\n".repeat(bytes)[..bytes - clue.len()];
    for (at_limit, past_it, cause) in [
        (clue.repeat(1000), clue.repeat(1001), "more than 1000 clues"),
        (format!("1122{:>3996}", "= 1-0"), format!("1122{:>3997}", "= 1-0"), "over 4000 bytes"),
        (titled(1000), titled(1001), "More than 1000 lines are no clues"),
        (padded(1 << 20), padded((1 << 20) + 1), "limit of 1 MB"),
    ] {
        assert_eq!(run("solve --count --json --file -", at_limit).events()[0]["count"], "256");
        // From a file, since a bare `review` does not wait for a pipe that is slow to start.
        std::fs::write(&path, past_it).unwrap();
        for command in ["solve --file -", "review --file -", "review"] {
            run(&format!("{command} < '{}'", path.display()), "").assert_refused(cause);
        }
    }
}

#[test]
fn words() {
    let home = Home::new();
    let path = home.path().join("words");
    let spell = |number: u32, letters: u32| {
        let letter = |place: u32| {
            char::from_u32(0x4e00 + number / letters.pow(place % 3) % letters).unwrap()
        };
        String::from_iter((0..16).map(letter)) + "\n"
    };
    let list =
        |words: u32, letters| String::from_iter((0..words).map(|number| spell(number, letters)));
    let play = |list: &str| {
        std::fs::write(&path, list).unwrap();
        let moves = spell(0, 64) + "/abort\n";
        finish(capped(&home, &format!("--json --seed 1 --words '{}'", path.display())), moves)
    };
    assert_eq!(play(&list(50_000, 64)).events()[2]["result"], "aborted");
    play(&list(50_001, 64)).assert_refused("at most 50000 words");
    play(&list(65, 65)).assert_refused("at most 64");
    play(&"a".repeat(17)).assert_refused("at most 16 letters");
}

#[test]
fn rows_of_a_puzzle() {
    let import = |rows: usize| {
        let mut games = include_str!("../data/export-v1-coach.jsonl").lines();
        let puzzle = games.find(|game| game.contains("given")).unwrap();
        let mut puzzle: Value = serde_json::from_str(puzzle).unwrap();
        puzzle["given"] = json!(Vec::from_iter((500..500 + rows).map(|guess| guess.to_string())));
        run("import - --json", puzzle.to_string())
    };
    assert_eq!(import(64).events()[0]["added"], 1);
    import(65).assert_refused("1 to 64 rows");
}

#[test]
fn files() {
    let home = Home::new();
    let path = home.path().join("large");
    for (args, limit, cause) in [
        ("amiga --tooltypes", 64 << 10, "limit of 64 KB"),
        ("import", 16 << 20, "limit of 16777216 bytes"),
        ("verify", 256 << 20, "limit of 256 MB"),
        ("--words", 4 << 20, "limit of 4 MB"),
        ("tree --checkpoint", 1 << 30, "limit of 1024 MB"),
    ] {
        std::fs::File::create(&path).unwrap().set_len(limit + 1).unwrap();
        run(&format!("{args} '{}'", path.display()), "").assert_refused(cause);
    }
}

#[test]
fn input_that_never_ends() {
    for command in
        ["solve --file -", "review", "import -", "amiga --tooltypes -", "--words -", "share"]
    {
        run(&format!("{command} < /dev/zero"), "").assert_refused("over the limit");
    }
    let mut game =
        capped(&Home::new(), "--json < /dev/zero").stdout(Stdio::piped()).spawn().unwrap();
    let refusal = BufReader::new(game.stdout.take().unwrap()).lines().nth(1);
    game.kill().and_then(|()| game.wait()).unwrap();
    assert!(refusal.unwrap().unwrap().contains("limit of 4096 bytes"));
}

#[test]
fn lines() {
    let events =
        run("--json --secret 1234", format!("{:4097}\n{:4096}\n", "1111", "1234")).events();
    let kinds = Vec::from_iter(events.iter().map(|event| event["event"].as_str().unwrap()));
    assert_eq!(kinds, ["start", "refused", "feedback", "end"]);
}

#[test]
fn stored_games() {
    let game = |moves: Vec<Value>| {
        let time = "2026-12-25T12:00:00Z";
        let game = json!({
            "format": 1, "uid": "u", "started": time, "played": time, "secret": "1234",
            "rules": {"pegs": 4, "rows": null}, "origin": {"kind": "random"}, "moves": moves,
        });
        game.to_string()
    };
    let guesses = |rows| vec![json!({"guess": "1111"}); rows];
    let stored = |moves| {
        let home = Home::new();
        finish(capped(&home, "import -"), game(moves)).ok();
        home
    };
    run("import -", game(guesses(10_000))).assert_refused("could not have been played");
    assert_eq!(stored(guesses(9999)).json("history")["games"][0]["result"], "lost");

    let long = stored([guesses(1001), vec![json!("abort")]].concat());
    finish(capped(&long, "review"), "").assert_refused("at most 1000 rows");

    let hinted = stored(vec![json!("hint"); 30_000]);
    let events = finish(capped(&hinted, "history --resume 1 --json"), "hint").events();
    assert!(events.last().unwrap()["reason"].as_str().unwrap().contains("at most 30,000 hints"));
}

#[test]
#[ignore = "slow"]
fn strategy_files() {
    let file = |root: String| format!(r#"{{"format":1,"rules":{{"pegs":1}},"root":{root}}}"#);
    let nested = |depth: usize| r#"{"guess":"1","next":{"0-0":"#.repeat(depth - 1);
    let deep = |depth: usize| file(nested(depth) + r#"{"guess":"2"}"# + &"}}".repeat(depth - 1));
    assert_eq!(run("verify -", deep(200)).status, 1);
    run("verify -", deep(201)).assert_refused("more than 200 guesses deep");

    let branch = r#""0-0":{"guess":"1"}"#;
    let wide = format!(r#"{{"guess":"1","next":{{{}}}}}"#, vec![branch; 4_000_000].join(","));
    run("verify -", file(wide)).assert_refused("more than 4000000 guesses");
}
