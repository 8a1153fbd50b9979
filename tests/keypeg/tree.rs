//! `keypeg tree`, `verify` and `bench`

use std::fs;

use serde_json::json;

use crate::run::{Home, run};

const SMALL: &str = "tree --pegs 2 --colors 3 --strategy knuth";
const FILE: &str = include_str!("../data/strategy-v1.json");

fn written(args: &str, name: &str) -> String {
    let home = Home::new();
    let path = home.path().join(name);
    fs::write(&path, "old ".repeat(9999)).unwrap();
    home.run(&format!("{args} --force --out {}", path.display()), "").ok();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    fs::read_to_string(path).unwrap()
}

#[test]
fn the_table_has_every_strategy_and_says_which_are_skipped() {
    let lines = run("tree --compare --json", "").events();
    let totals = Vec::from_iter(lines.iter().map(|line| line["total"].as_u64().unwrap()));
    assert_eq!((totals.len(), &totals[..2], totals[6]), (7, &[7471, 5801][..], 5625));
    let table = run("tree --compare --max-depth 5", "").ok();
    assert!(table.contains("first      Skipped") && table.contains("5626"), "{table}");
    assert!(
        run("tree --compare --time-limit 0 --preset super", "").ok().contains("optimal    Skipped")
    );
}

#[test]
fn a_picture_has_the_top_of_the_tree_and_keeps_symbols_as_text() {
    let home = Home::new();
    for (depth, guesses) in [(1, 1), (2, 13)] {
        home.run(&format!("tree --strategy knuth --out top.svg --depth {depth}"), "").ok();
        assert_eq!(home.read("top.svg").matches("<rect x").count(), 4 * guesses);
    }
    home.run("tree --strategy knuth --pegs 1 --symbols <b>,& --out top.svg", "").ok();
    assert!(home.read("top.svg").contains(">&lt;b&gt;<"));
    home.write("mine.svg", "<svg/>");
    home.run("tree --strategy knuth --out mine.svg", "").assert_refused("would be lost");
}

#[test]
fn a_tree_is_reported_in_words_and_in_json() {
    insta::assert_snapshot!(run("tree --strategy knuth --rows 1", "").ok());
    assert_eq!(
        run("tree --strategy knuth --json", "").events()[0],
        json!({
            "total": 5801, "average": 5801.0 / 1296.0, "worst": 5, "histogram": [1, 6, 62, 533, 694],
            "first": "1122", "strategy": "knuth", "proven": false,
        })
    );
}

#[test]
fn the_ending_picks_the_format() {
    assert_eq!(written(SMALL, "a.JSON"), FILE.replacen(r#""format":1"#, r#""format":3"#, 1));
    insta::assert_snapshot!("sheet", written(SMALL, "a.txt"));
    insta::assert_snapshot!(
        "graphviz",
        written(r#"tree --pegs 2 --symbols "\ --strategy first"#, "a.dot")
    );
}

#[test]
fn unfit_requests_are_refused_before_the_work() {
    for (args, cause) in [
        ("--preset hp41 --out a.png", ".json, .dot, .txt or .svg"),
        ("--preset hp41 --out no/such/folder.json", "Cannot write"),
        ("--first 123", "4 pegs"),
        ("--threads 0", "from 1 to 1024"),
        ("--instructions abacus", "scalar"),
    ] {
        run(&format!("tree --strategy knuth {args}"), "").assert_refused(cause);
    }
    assert_eq!(run("tree --strategy parts --max-depth 5", "").status, 1);
}

#[test]
fn verify_agrees_with_tree() {
    for board in ["--preset ilk --hard", "--pegs 2 --colors 12 --blanks", "--symbols red,pink,ash"]
    {
        let args = format!("tree {board} --strategy entropy --json");
        let (made, read) =
            (run(&args, "").events(), run("verify - --json", written(&args, "a.json")).events());
        for field in ["total", "worst", "histogram"] {
            assert_eq!(made[0][field], read[0][field]);
        }
    }
    assert!(run("verify -", format!("\u{feff}{FILE}")).ok().starts_with("Every secret is found"));
}

#[test]
fn a_faulty_strategy_names_a_secret_and_the_row() {
    let fault = |rules: &str, next: &str| {
        let output = run(
            "verify -",
            format!(
                r#"{{"format":1,"rules":{{"pegs":2,{rules}}},"root":{{"guess":"12","next":{next}}}}}"#
            ),
        );
        assert_eq!(output.status, 1, "{}", output.stderr);
        output.stderr
    };
    assert_eq!(
        fault(r#""colors":2"#, r#"{"0-2":{"guess":"21"},"1-0":{"guess":"11"}}"#),
        "The secret 22 is not found. At row 3, after 12=1-0, 11=0-0, the file gives no guess.\n"
    );
    assert!(
        fault(r#""colors":2,"repeats":"no""#, r#"{"0-2":{"guess":"22"}}"#)
            .contains("may not repeat")
    );
    assert!(
        fault(r#""colors":2,"hard":true"#, r#"{"0-2":{"guess":"11"}}"#)
            .contains("contradicts row 1")
    );
}

#[test]
fn what_is_no_strategy_file_is_refused() {
    let nested = |depth| {
        format!("{}null{}", r#"{"guess":"11","next":{"0-0":"#.repeat(depth), "}}".repeat(depth))
    };
    let with_root = |root: &str| format!(r#"{{"format":1,"rules":{{"pegs":2}},"root":{root}}}"#);
    for (file, cause) in [
        (String::new(), "EOF"),
        ("[".repeat(100_000), "not a strategy file"),
        (FILE.replace(r#""format":1"#, r#""format":4"#), "format 4"),
        (FILE.replace(r#""pegs":2"#, r#""pegs":16"#), "limited to"),
        (FILE.replace("0-0", "\\u001b[2J"), "not feedback"),
        (with_root(&nested(100_000)), "more than 200 guesses deep"),
        (
            with_root(r#"{"guess":"11","next":{"0-0":{"guess":"22"},"0-0":{"guess":"33"}}}"#),
            "given twice",
        ),
    ] {
        run("verify -", file).assert_refused(cause);
    }
}

#[test]
fn optimal_is_proven_and_lookahead_is_not() {
    let figures = |args: &str| {
        let figures = run(&format!("tree --json --strategy {args}"), "").events().remove(0);
        json!([figures["total"], figures["proven"]])
    };
    assert_eq!(figures("optimal --memory 64K"), json!([5625, true]));
    assert_eq!(figures("optimal --max-depth 5 --first rrgb"), json!([5626, true]));
    assert_eq!(figures("lookahead --effort 2")[1], false);
    let output = run("tree --strategy optimal --max-depth 4", "");
    assert_eq!(
        (output.status, output.stderr.as_str()),
        (1, "No strategy finds every secret within 4 guesses.\n")
    );
    run("tree --strategy optimal --memory lots", "").assert_refused("megabytes");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_bounds_reached() {
    let mut pty = crate::board::open_with(
        "tree --strategy optimal --preset super --threads 1",
        (100, 24),
        &[],
    );
    pty.see("The least total is from").press("\x03").see("Stopped. The least total is from");
    assert_eq!(pty.ends_tidily().exit_code(), 130);
}

#[test]
fn bench_checks_its_answers() {
    let report = run("bench --only trees --json", "").events().remove(0);
    let results = report["results"].as_array().unwrap();
    assert!(results.iter().all(|result| result["right"] == true));
    // Knuth's total of 1977, and Koyama and Lai's of 1993.
    for (work, total) in [("4×6 knuth", 5801), ("4×6 optimal", 5625)] {
        let result = results.iter().find(|result| result["work"] == work).unwrap();
        assert_eq!(result["total"], total);
        assert!(result["pairs"].as_u64() > Some(1296));
    }
}

#[cfg(unix)]
#[test]
fn a_long_run_shows_progress_and_stops_on_ctrl_c() {
    let args = "tree --pegs 6 --colors 10 --strategy entropy --threads 1";
    let mut pty = crate::board::open_with(args, (100, 24), &[]);
    pty.see("of 1000000 secrets").press("\x03").see("Stopped");
    assert_eq!(pty.ends_tidily().exit_code(), 130);
}

#[test]
fn a_tree_from_a_position_covers_the_secrets_that_fit() {
    let home = Home::new();
    let part = home.json("tree --after 4535=2-0 --out part.json");
    assert_eq!(
        (&part["total"], &home.json("verify part.json")["total"]),
        (&340.into(), &340.into())
    );
    assert!(home.run("verify part.json", "").ok().contains("after 4535=2-0"));
    home.write("other.json", home.read("part.json").replace("4535=2-0", "4535=1-0"));
    assert_eq!(home.run("verify other.json", "").status, 1);

    let proof = "tree --after 1122=1-0 --after 1344=0-1 --checkpoint part.proof";
    assert_eq!(home.json(proof)["total"], home.json(proof)["total"]);
    home.run("tree --after 1122=1-0 --checkpoint part.proof", "")
        .assert_refused("another position");
    for (row, cause) in [
        ("1122=1", "whites too"),
        ("1122=4-0", "wins"),
        ("1122=3-1", "No secret fits"),
        ("1199=1-0", "'9'"),
    ] {
        home.run(&format!("tree --strategy knuth --after {row}"), "").assert_refused(cause);
    }
}
