//! `keypeg solve`: with clues, and breaking the player's code.

use keypeg_rules::{Preset, score};
use serde_json::{Value, json};

use crate::run::{Bot, Home, run};

fn answer(args: &str) -> (i32, Value) {
    let output = run(&format!("solve {args} --json"), "");
    (output.status, serde_json::from_str(&output.stdout).expect(&output.stderr))
}

#[test]
fn json_has_the_count_the_codes_and_the_guess() {
    let (status, lock) = answer("682=1-0 614=0-1 206=0-2");
    assert_eq!(status, 0);
    for (field, value) in [
        ("count", json!("1")),
        ("exact", json!(true)),
        ("codes", json!(["042"])),
        ("guess", json!("042")),
        ("guess_optimal", json!(true)),
        ("repairs", json!([])),
    ] {
        assert_eq!(lock[field], value, "{field}");
    }
    let (_, large) = answer("--symbols 123456789ABC 8BB1A526B547=3-4 --effort 1");
    assert_eq!((&large["count"], &large["guess_optimal"]), (&json!("166642554505"), &json!(false)));
    assert_eq!(large["codes"].as_array().unwrap().len(), 100);
    assert_eq!(answer("--count --pegs 16 --colors 16").1["count"], "18446744073709551616");
    assert_eq!(
        answer("--colors 3 11=1-0 22=0-0 33=1-0 31=0-2").1["certain"]["holes"],
        json!([["1"], ["3"]])
    );
}

#[test]
fn when_nothing_fits_the_answer_is_no_with_ways_out() {
    let (status, swapped) = answer("1122=1-0 1344=0-1 3526=2-1 1462=1-1 3632=4-0 --secret 3632");
    let repair = &swapped["repairs"][0];
    assert_eq!((status, &swapped["count"], &swapped["guess"]), (1, &json!("0"), &Value::Null));
    assert_eq!(
        json!([repair["row"], repair["black"], repair["white"], repair["count"]]),
        json!([3, 1, 2, "1"])
    );
    assert_eq!((&repair["cause"], &swapped["misjudged"][0]["row"]), (&json!("swapped"), &json!(3)));

    let (_, two_faults) = answer("1111=1-0 2222=1-0 3456=1-0 1111=2-0 2222=2-0");
    assert_eq!(
        (&two_faults["repairs"], two_faults["conflict"].as_array().unwrap().len()),
        (&json!([]), 2)
    );

    let text = |args| run(args, "").stdout;
    assert!(
        text("solve --preset amiga 1123=4-0").contains("If the secret may repeat a colour, 1 code")
    );
    assert!(text("solve --preset amiga 1234=0-1 1256=0-1").contains("there are 8 colours, not 6"));
    assert!(text("solve 1234=0-0 5566=0-0").contains("If a hole may be left empty"));
    assert!(text("solve 1234=3-1").contains("Row 1 is impossible"));
}

#[test]
fn clues_come_from_a_pipe_in_any_encoding() {
    let table = "Lock\r\nguess;white;black\r\n682;0;1\r\n614;1;0\r\n;;\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{table}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [table.as_bytes(), &utf16] {
        let output = run("solve --file - 206=0-2", bytes);
        assert!(output.stderr.contains("Line 1 ('Lock') is no clue"));
        assert!(output.ok().ends_with("One code fits: 042\n"));
    }
}

#[test]
fn a_whole_pipe_of_clues_needs_no_flag() {
    assert!(run("solve", "682=1-0\n614=0-1\n206=0-2\n").ok().ends_with("One code fits: 042\n"));
    let table = "guess,white,black\n1122,0,1\n1344,1,0\n";
    for command in ["solve", "solve --count"] {
        assert_eq!(run(&format!("{command} --json"), table).events()[0]["count"], "44");
    }
    assert_eq!(run("review --json", table).events()[0]["rows"][1]["after"], "44");
    assert_eq!(run("solve --plain --json", "10\n").events()[1]["clues"], json!(["1123=1-0"]));
}

#[test]
fn bad_clues_are_refused_with_their_place_and_cause() {
    run("solve 1234=1-0 1234=3-2", "").assert_refused("Clue 2 ('1234=3-2'): That is more key pegs");
    run("solve --file -", "1234=1-0\n123=1-0\n").assert_refused("Line 2");
    run("solve 12\x1b[2J=1-0", "").assert_refused("Clue 1");
    run("solve --preset classic 1237=1-0", "").assert_refused("'7' is not in this game");
    run("solve 1234=1-0 --secret 12", "").assert_refused("--secret");
    run("solve --secret 1234", "").assert_refused("give some");
    run("solve --file -", "1234=1-0\n".repeat(1001)).assert_refused("1000 clues");
    run("solve --file -", "#".repeat((1 << 20) + 1)).assert_refused("1 MB");
}

#[test]
fn it_breaks_a_code_turn_by_turn() {
    let (rules, home) = (Preset::Super.rules(), Home::new());
    let secret = rules.parse_secret("83118").unwrap();
    let mut bot = Bot::start(home.command("solve --plain --preset super --effort 1"));
    let mut turn = bot.next().unwrap();
    while turn["event"] == "turn" {
        let guess = rules.parse_guess(turn["guess"].as_str().unwrap()).unwrap();
        turn = bot.send(&score(&secret, &guess).to_string()).next().unwrap();
    }
    assert_eq!((&turn["event"], &turn["codes"]), (&json!("end"), &json!(["83118"])));
    assert!(turn["clues"].as_array().unwrap().len() <= 7);
}

#[test]
fn rows_can_be_played_corrected_and_undone() {
    let lines = "1122\nb...\n1344 0-1\nfix 1 2-0\nfix 2 rrbb=1-1\nundo 1\nfix 9 0-0\n5-0\nrrbb\nundo\nundo\nquit\n0-0\n";
    let events = run("solve --plain --json", lines).events();
    let seen = events.iter().map(|event| match event["clues"].as_array() {
        Some(clues) => Vec::from_iter(clues.iter().filter_map(Value::as_str)).join(" "),
        None => event["event"].as_str().unwrap().to_owned(),
    });
    let expected = [
        "",
        "",
        "1122=1-0",
        "1122=1-0 1344=0-1",
        "1122=2-0 1344=0-1",
        "1122=2-0 1133=1-1",
        "1133=1-1",
        "refused",
        "refused",
        "1133=1-1",
        "",
        "refused",
    ];
    assert_eq!(Vec::from_iter(seen), expected);
    assert_eq!((&events[1]["guess"], &events[9]["guess"]), (&json!("1122"), &json!("1133")));
}

#[test]
fn a_win_that_the_rows_contradict_is_explained() {
    let output = run("solve --plain", "1-1\n3632=4-0\n");
    assert_eq!(output.status, 1);
    assert!(output.stdout.contains("Row 1 was misjudged: against 3632, 1123 earns 0-2, not 1-1."));
    assert!(
        run("solve --plain", "1-1\n3632=4-0\nfix 1 0-2\n")
            .ok()
            .ends_with("Your code is 3632. It took 2 guesses.\n")
    );
}

#[cfg(unix)]
#[test]
fn on_the_board_it_guesses_and_takes_corrections() {
    use crate::board::{DOWN, open};

    let mut pty = open("solve");
    pty.see("1,296 codes fit").press("\r").see("Give the key pegs first");
    pty.press("2-0\r").see("105 codes fit").press("g3632\r").see("your guess").press("bbbb\r");
    pty.see("No code fits").see("Row 1 should be 0-2");
    insta::assert_snapshot!(pty.text());
    pty.press("d").see("The secret has it in hole 4").press("\r").click("Fix");
    pty.see("Your code is 3632").press(DOWN).press(DOWN).see("Give row 1").press("00\r");
    pty.see("No code fits").press("u").see("81 codes fit");
    pty.press("q").see("will not be kept").press("q");
    assert!(pty.ends_tidily().success());
}

#[cfg(unix)]
#[test]
fn the_menu_leads_there_and_back() {
    let mut pty = crate::board::open("--secret 1234");
    pty.press("1122\r")
        .see("row 2 of 10")
        .press("\t")
        .click("Break my code")
        .see("1,296 codes fit");
    let (x, y) = pty.find("White");
    pty.click_at((x + 14, y)).click_at((x + 14, y)).click("Done").see("222 codes fit");
    pty.click("Back").see("will not be kept").click("Back").see("row 2 of 10");
}

#[test]
#[ignore = "slow"]
fn json_says_whether_a_conflict_is_the_smallest() {
    let conflict = |effort: u8| {
        let output = run(
            &format!("solve --file - --json --effort {effort}"),
            include_str!("../data/conflict-12x12.txt"),
        );
        let answer: serde_json::Value = serde_json::from_str(&output.stdout).unwrap();
        (
            answer["conflict"].as_array().unwrap().len(),
            answer["conflict_smallest"].as_bool().unwrap(),
        )
    };
    assert!(matches!(conflict(1), (5.., false)));
    assert_eq!(conflict(100), (4, true));
}

#[test]
fn without_rules_colours_out_of_one_hole_or_all() {
    let count = |flags: &str| {
        run(&format!("solve 682=0-0 --count --json {flags}"), "").events()[0]["count"].clone()
    };
    assert_eq!(
        ["", "--without 0@1", "--without 0 --without 1@3", "--blanks --without _", "--without _"]
            .map(count),
        ["343", "294", "180", "343", "343"]
    );
    let nothing = run("solve 682=1-0 614=0-1 206=0-2 --without 0@1", "");
    assert!(nothing.status == 1 && nothing.stdout.contains("Ruled out: 0 in hole 1."));
    assert_eq!(run("solve --json --without 1", "").events()[0]["count"], "625");
    run("solve 1122=1-0 --without 1@5", "").assert_refused("from 1 to 4");
    run("solve 1122=1-0 --without pnik", "").assert_refused("names no colour");
}

#[test]
fn the_answer_is_in_the_words_that_were_typed_and_json_keeps_its_symbols() {
    let clues = "green orange purple yellow = 4-0\n";
    let answer = run("solve --file -", clues).ok();
    assert!(
        answer.contains("One code fits: green orange purple yellow") && !answer.contains("2564"),
        "{answer}"
    );
    assert_eq!(run("solve --file - --json", clues).events()[0]["codes"][0], "2564");
    assert!(run("solve 12345=2-1 67788=0-1", "").ok().trim_end().ends_with("--colors 8)."));
}

#[cfg(unix)]
#[test]
fn on_a_terminal_it_asks_for_key_pegs_that_it_cannot_read() {
    let home = crate::run::Home::new();
    std::fs::write(
        home.path().join("riddle"),
        "682 uno giusto al suo posto\n614=0-1\n206 due giusti ma spostati\n999\n",
    )
    .unwrap();
    let mut pty = crate::board::spawn(&home, "solve --file riddle", (100, 40), &[]);
    pty.see("another language")
        .see("Key pegs for 682:")
        .press("4-0\r")
        .see("more key pegs than holes");
    pty.wait_for_silent_input().press("1-0\r").see("Key pegs for 206:").press("02\r");
    pty.see("Key pegs for 999:").press("\r").see("One code fits: 042");
    assert!(pty.ends_tidily().success());
}

#[test]
fn all_lists_every_code_up_to_the_limit() {
    let answer = run("solve --preset super --all --json 11223=1-0", "").events().remove(0);
    let codes =
        Vec::from_iter(answer["codes"].as_array().unwrap().iter().map(|code| code.as_str()));
    assert!(codes.len() == 3796 && codes.is_sorted_by(|lower, higher| lower < higher));
    let text = run("solve --preset super --all", "").ok();
    assert_eq!(text.split_once("Every code that fits:\n").unwrap().1.lines().count(), 32768);
    for flag in ["--all", "--rank 3"] {
        run(&format!("solve --pegs 7 --colors 8 --json {flag}"), "")
            .assert_refused("at most 1048576 codes");
    }
}

#[test]
fn a_ranking_of_the_openings_is_knuths_table_of_parts() {
    let answer = run("solve --rank 5 --json", "").events().remove(0);
    let replies = "0-0 0-1 0-2 0-3 0-4 1-0 1-1 1-2 1-3 2-0 2-1 2-2 3-0 4-0".split(' ');
    let row = |ranked: &serde_json::Value| {
        let sizes =
            replies.clone().map(|reply| ranked["parts"][reply].as_u64().unwrap_or(0).to_string());
        format!("{}: {}", ranked["guess"].as_str().unwrap(), Vec::from_iter(sizes).join(" "))
    };
    assert_eq!(
        Vec::from_iter(answer["ranking"].as_array().unwrap().iter().map(row)),
        [
            "1123: 81 276 222 44 2 182 230 84 4 105 40 5 20 1",
            "1234: 16 152 312 136 9 108 252 132 8 96 48 6 20 1",
            "1122: 256 256 96 16 1 256 208 36 0 114 32 4 20 1",
            "1112: 256 308 61 0 0 317 156 27 0 123 24 3 20 1",
            "1111: 625 0 0 0 0 500 0 0 0 150 0 0 20 1",
        ]
    );
    assert_eq!(answer["ranking"][0]["total"], 5625);
}

#[test]
fn a_ranking_on_a_large_board_has_exact_parts() {
    for (args, codes) in [("--preset super", 32768), ("--pegs 8 --colors 9 11223344=0-0", 390_625)]
    {
        let answer = run(&format!("solve --rank 3 --json {args}"), "").events().remove(0);
        let ranking = answer["ranking"].as_array().unwrap();
        assert_eq!(ranking.len(), 3);
        for ranked in ranking {
            let sizes =
                ranked["parts"].as_object().unwrap().values().map(|size| size.as_u64().unwrap());
            assert_eq!((sizes.sum::<u64>(), &ranked["total"]), (codes, &json!(null)));
        }
    }
}

#[test]
fn what_is_ruled_out_is_doubted_before_the_rows() {
    let said = run("solve --preset lock 682=1-0 614=0-1 206=0-2 --without 0@1", "").stdout;
    assert!(said.contains("but for what is ruled out, 1 code would fit"), "{said}");
}
