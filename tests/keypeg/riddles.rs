//! Puzzles to give away.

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
    ] {
        let symbols = if flags.starts_with("--symbols") { flags } else { "" };
        for seed in 0..2 {
            let riddle =
                run(&format!("puzzle --riddle --seed {seed} --secret {secret} {flags}"), "").ok();
            let answer = run(&format!("solve --json {symbols}"), &riddle).events().remove(0);
            assert_eq!(answer["codes"], serde_json::json!([secret]), "{riddle}");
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
        ("--riddle --preset word", "A riddle needs"),
        ("--secret 1123 --preset bulls", "repeat"),
        ("--out sheet.pdf", ".html"),
        ("--date 2027-01-01", "--daily"),
    ] {
        run(&format!("puzzle {flags}"), "").assert_refused(cause);
    }
}
