//! Puzzles to give away.

use serde_json::json;

use crate::run::{Home, run};

#[test]
fn solve_reads_a_riddle_back_to_its_one_answer() {
    for (flags, secret) in [
        ("", "0831"),
        ("--preset lock --level 1", "042"),
        ("--preset lock --level 9", "707"),
        ("--level 3", "90210"),
        ("--preset classic", "3632"),
        ("--preset bulls", "4271"),
        ("--symbols ABCDEFG", "FACE"),
        ("--colors 12 --level 4", "12,1,12,3"),
        ("--blanks --level 6", "12_4"),
        ("--level 2", "12345678"),
        ("--level 4", "42"),
        ("--pegs 2", "42"),
        ("", "7"),
        ("--preset lock --colors 16 --level 4", "D8B"),
        ("--preset lock --colors 12 --level 4", "48B"),
    ] {
        for seed in 0..2 {
            let riddle =
                run(&format!("puzzle --riddle --seed {seed} --secret {secret} {flags}"), "").ok();
            let answer = run("solve --json", &riddle).events().remove(0);
            assert_eq!(answer["codes"], json!([secret.replace(',', " ")]), "{riddle}");
            assert!(!run("solve", &riddle).stderr.contains("left out"));
        }
    }
}

#[test]
fn several_puzzles_differ_and_rise_unless_a_level_is_named() {
    let levels = |flags| {
        let puzzles = run(&format!("puzzle --seed 1 --json --solution {flags}"), "").events();
        assert!(
            puzzles
                .windows(2)
                .all(|pair| pair[0]["id"] != pair[1]["id"] && pair[0]["answer"].is_string())
        );
        Vec::from_iter(puzzles.iter().map(|puzzle| puzzle["level"].as_u64().unwrap()))
    };
    assert_eq!(levels("--count 4"), [1, 4, 7, 10]);
    assert_eq!(levels("--count 3 --level 2"), [2, 2, 2]);
}

#[test]
fn a_sheet_stands_alone_keeps_text_as_text_and_replaces_only_a_sheet() {
    let home = Home::new();
    let make = "puzzle --count 2 --level 1 --symbols <i>,a&b,c,d,e --out sheet.html";
    home.run(make, "").ok();
    home.run(make, "").ok();
    let sheet = home.read("sheet.html");
    assert!(
        sheet.contains("&lt;i&gt;")
            && !sheet.contains("<i>")
            && !sheet.contains("src=")
            && !sheet.contains("href=")
    );
    home.write("sheet.html", "<p>My own page");
    home.run(make, "").assert_refused("would be lost");
}

#[test]
fn what_cannot_be_made_is_refused() {
    for (flags, cause) in [
        ("--level 11", "from 1 to 10"),
        ("--riddle --id 1dx5vw0tnkv8q1", "repeats a colour"),
        ("--riddle --preset word", "A riddle needs"),
        ("--secret 1123 --preset bulls", "repeat"),
        ("--out sheet.pdf", ".html"),
        ("--date 2027-01-01", "--daily"),
    ] {
        run(&format!("puzzle {flags}"), "").assert_refused(cause);
    }
}

#[test]
fn a_riddle_of_digits_is_solved_in_digits() {
    let text = run("puzzle --preset kids --riddle --seed 1 --solution", "").ok();
    assert!(text.contains("Step 1") && !text.contains('('), "{text}");
}

#[test]
fn a_printed_daily_puzzle_names_its_date_and_plays_as_that_daily() {
    let home = Home::new();
    let printed = home.json("puzzle --daily --date 2026-03-02 --solution");
    assert_eq!(printed["date"], "2026-03-02");
    let [id, answer] = ["id", "answer"].map(|field| printed[field].as_str().unwrap());
    assert!(home.run(&format!("puzzle --id {id}"), "").ok().contains("puzzle for 2026-03-02"));
    home.run(&format!("puzzle --id {id} --plain --save"), answer).ok();
    assert!(home.run("history", "").ok().contains("Daily puzzle"));
}

#[test]
fn a_puzzle_that_is_given_up_leads_to_its_solution() {
    let said = run("puzzle --seed 1 --level 1 --plain", "abort\n").stderr;
    let command = said.split_once("solved: keypeg ").unwrap().1;
    assert!(run(command.trim(), "").ok().contains("Step 1"));
}

#[test]
fn a_padlocks_code_may_be_typed_with_spaces() {
    for code in ["0 8 3 1", "08 31"] {
        let home = Home::new();
        let mut command = home.command("puzzle --preset lock --json --solution --secret");
        command.arg(code);
        assert_eq!(crate::run::finish(command, "").events()[0]["answer"], "0831");
    }
}
