//! Hints, marks, the guard, `keypeg review` and `keypeg puzzle`.

use serde_json::json;

use crate::run::{Home, only, run};

const GAME: &str = "4535=2-0 1555=0-1 1631=1-1 4132=3-0 3122=1-1 4134=4-0";

#[test]
fn a_review_leads_with_the_plainest_fault() {
    for (game, lesson) in [
        ("1111=1-0 2222=0-0 3333=1-0 4444=1-0 5555=1-0 1345=1-3 3415=4-0", "several colours"),
        ("--preset kids 123=0-2 123=0-2 456=1-0 251=3-0", "It repeats row 1"),
    ] {
        let lead = Home::new().json(&format!("review {game}"))["lead"].to_string();
        assert!(lead.contains(lesson), "{lead}");
    }
}

#[test]
fn line_mode_has_hints_marks_and_a_guard() {
    let home = Home::new();
    let lines = "1145\nhint\nhint\ncross 1 yellow\ncross 2 in 3\ncross 2 in 5\n1632\n1632\n3632\n";
    let events = home.run("--secret 3632 --guard --json --save", lines).events();
    let kinds = Vec::from_iter(events.iter().map(|event| event["event"].as_str().unwrap()));
    assert_eq!(
        kinds,
        [
            "start", "feedback", "hint", "hint", "marks", "marks", "refused", "refused",
            "feedback", "feedback", "end"
        ]
    );
    assert!(events[2]["text"].as_str().unwrap().contains("Look at row 1"));
    assert!(events[3]["text"].as_str().unwrap().contains("Row 1 got no key pegs, so red"));
    assert_eq!(
        events[3]["steps"][0]["facts"][0],
        json!({"holes": [1, 2, 3, 4], "colors": ["1"], "least": 0, "most": 0})
    );
    assert_eq!(events[5]["holes"][2], json!(["1", "2", "4"]));
    assert!(events[7]["reason"].as_str().unwrap().contains("contradicts row 1"));
    assert!(home.run("export", "").ok().contains(r#""hint""#));
}

#[test]
fn a_wrong_mark_is_named_on_every_press() {
    let home = Home::new();
    let events = home
        .run("--secret 3632 --json", "1111\ntick 1 in 2\nhint\ncheat\nhint\nhint\nhint\n")
        .events();
    assert_eq!(events[2]["here"], json!([null, "1", null, null]));
    assert!(
        events[3]["text"].as_str().unwrap().contains("red (1) is in hole 2, and that is wrong")
    );
    assert!(events[7]["text"].as_str().unwrap().contains("and that is wrong"));
    let puzzle = home.run("--id 1pe25vexfjs86gb6910w9y8", "cross 4\nhint\n").ok();
    assert!(puzzle.contains("marked that 4 is out, and that is wrong"));
    assert!(home.run("solve 1122=1 1344=0", "").ok().contains("if you are told its whites too"));
}

#[test]
fn a_riddle_comes_with_its_reasoning() {
    let answer = Home::new().json("solve --explain 682=1-0 614=0-1 206=0-2 --without 0@2");
    let steps = answer["steps"].as_array().unwrap();
    assert_eq!(
        (&steps[0]["way"], &steps[steps.len() - 1]["facts"][0]["least"]),
        (&json!("given"), &json!(1))
    );
    let wrong = Home::new().run("solve --explain 1122=0-0 1134=3-0", "");
    assert!(wrong.stdout.contains("So the clues contradict each other."), "{}", wrong.stdout);
}

#[test]
fn the_lesson_leads_through_a_deduction_and_a_hint_to_the_review() {
    let output = Home::new().run("lesson", "1234\n1122\n3355\n3456\n5354\n5356\nhint\n5356\n").ok();
    let mut rest = output.as_str();
    for words in [
        "Play 1122",
        "For this lesson, play 1122",
        "Now play 3355",
        "could be the code",
        "row 2 would have got 2-0",
        "That was a deduction",
        "First ask for a Hint",
        "Hint 1 of 3",
        "open the Review",
    ] {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("no {words:?} in {rest}")).1;
    }
}

#[test]
fn practice_comes_from_the_costliest_row_and_the_way_missed_most() {
    let home = Home::new();
    assert!(home.run("practice", "").ok().starts_with("No row"));
    home.run("--secret 3632 --save", "1145\n1111\n3632\n").ok();
    let practice = home.run("practice", "").ok();
    assert!(
        practice.contains("--game 1 --retry 2") && practice.contains("--way no-key-pegs"),
        "{practice}"
    );
    assert_eq!(
        only(&home.json("stats")["ways"][0], ["name", "misses", "chances"]),
        json!({"name": "no-key-pegs", "misses": 1, "chances": 2})
    );
    assert_eq!(home.json("puzzle --daily")["id"], Home::new().json("puzzle --daily")["id"]);
}

#[test]
fn a_review_in_json_has_every_figure() {
    let review = Home::new().json(&format!("review {GAME} --rows 2"));
    let row = &review["rows"][2];
    assert_eq!(
        json!([
            row["guess"],
            row["before"],
            row["after"],
            row["best_cost"],
            row["cost"],
            row["exact"],
            row["contradicts"]
        ]),
        json!(["1631", "9", "3", 22.0 / 9.0, 24.0 / 9.0, true, [1, 2]])
    );
    assert!((row["luck"].as_f64().unwrap() - (24.0 / 9.0 - 1.0 - 2.0)).abs() < 1e-9);
    assert_eq!(review["rows"][0]["best"], "4535");
}

#[test]
fn a_row_can_be_retried_and_explained() {
    let text = |flags| run(&format!("review {GAME} {flags}"), "").ok();
    assert!(text("").contains("Better was 1325") && !text("--no-spoilers").contains("1325"));
    assert!(text("--retry 2 1325").starts_with("Best move"));
    assert!(text("--why 2").contains("Hole 1 has red (1): white. The secret has it in hole 2."));
    run(&format!("review {GAME} --why 7"), "").assert_refused("from 1 to 6");
    run(&format!("review {GAME} --hard --retry 2 1111"), "").assert_refused("contradicts row 1");
    run("review 1122=1-0 --why 1", "").assert_refused("needs the secret");
}

#[test]
fn a_row_that_breaks_hard_mode_is_not_praised() {
    let text = run("review --hard 1444=1-0 5524=0-0 3136=1-1", "").ok();
    assert!(text.contains("Row 3: These rules do not allow this guess. It does not fit row 1."));
    assert!(!text.contains("could not win"));
}

#[test]
fn what_cannot_be_reviewed_says_why() {
    run("review", "").assert_refused("no finished game");
    run("review 1234=4-0 1235=3-0", "").assert_refused("Row 1 wins");
    let impossible = run("review 1122=1-0 1344=0-1 3526=2-1 1462=1-1 3632=4-0", "");
    assert_eq!(impossible.status, 1);
    assert!(impossible.stderr.contains("Row 3: 1-2, not 2-1"));
}

#[test]
fn the_last_game_is_reviewed_and_its_choices_are_counted() {
    let home = Home::new();
    home.run("--save --secret 4134", "4535\n1555\n1631\n4132\n3122\n4134\n").ok();
    assert_eq!(home.json("review"), home.json(&format!("review {GAME}")));
    home.run("--save --seed 1", "1123\nhint\nabort\n").ok();
    home.run("--save --secret 1123", "1123\n").ok();
    let stats = &home.json("stats")["by_rules"][0];
    let cost = (24.0 / 105.0 + 2.0 / 9.0 + 1.0) / 2.0;
    assert!((stats["choice_cost"].as_f64().unwrap() - cost).abs() < 1e-4 && stats["reviewed"] == 2);
    assert!(home.run("stats", "").ok().contains("Choices cost 0.73 guesses a game over 2 games."));

    let other = Home::new();
    other.run("import -", home.run("export", "").ok()).ok();
    assert_eq!(other.json("stats"), home.json("stats"));
}

#[test]
fn a_puzzle_is_printed_solved_and_played_by_its_id() {
    let home = Home::new();
    let puzzle = home.json("puzzle --preset bulls --seed 7 --difficulty hard");
    let (id, clues) = (puzzle["id"].as_str().unwrap(), puzzle["clues"].as_array().unwrap());
    assert_eq!(home.json(&format!("puzzle --id {id}")), puzzle);
    let clue_list = Vec::from_iter(clues.iter().map(|clue| clue.as_str().unwrap())).join(" ");
    let answer = home.json(&format!("solve --preset bulls {clue_list}"));
    assert_eq!(answer["count"], "1");
    let events = home
        .run(&format!("play --id {id} --json --save"), answer["guess"].as_str().unwrap())
        .events();
    assert_eq!(
        (&events[0]["clues"], &events[1]["row"]),
        (&puzzle["clues"], &json!(clues.len() + 1))
    );
    assert_eq!((&events[2]["result"], &events[2]["guesses"]), (&json!("won"), &json!(1)));
    assert_eq!(home.json("stats")["by_rules"][0]["puzzles"], json!({"played": 1, "won": 1}));
    home.run("review --game 1", "").assert_refused("A puzzle has no review");
    assert!(
        run("puzzle --pegs 1 --colors 2 --difficulty hard", "").stderr.contains("This one is easy")
    );
}

#[cfg(unix)]
mod on_the_board {
    use insta::assert_snapshot;

    use crate::board::{DOWN, UP, open, open_in};
    use crate::run::Home;

    #[test]
    fn hints_stay_while_typing_and_marks_outlast_a_quit() {
        let home = Home::new();
        let mut pty = open_in(&home, "--secret 3632");
        pty.press("1145\r").click("Hint").see("Hint 1 of 3").press("h").see("are out");
        pty.press("3").see("are out").press("/14").press(DOWN).press(DOWN).press("2").see("×2");
        assert_snapshot!("marks", pty.text());
        pty.press("\rq").ends_tidily();
        open_in(&home, "").see("1×").see("2×").see("4×");
    }

    #[test]
    fn the_marks_of_ten_digits_leave_the_key_pegs_in_sight() {
        let mut pty = open("--preset bulls --secret 0123");
        pty.press("1032\r4567\r5678\r3210\r/5").see("●4 ×5 ●6");
        assert_eq!(pty.text().matches("○ ○ ○ ○").count(), 2, "{}", pty.text());
    }

    #[test]
    fn a_puzzle_that_is_given_up_offers_its_steps() {
        let mut pty = open("puzzle --seed 1 --level 1");
        pty.see("Exactly one code").press("x").see("Give up").press("y").see("You gave up");
        pty.click("Steps").see("Step 1: ");
    }

    #[test]
    fn the_guard_is_a_setting_that_lasts() {
        let home = Home::new();
        open_in(&home, "").press("\tg").see("slips: on").press("q").ends_tidily();
        let mut pty = open_in(&home, "--secret 3632");
        pty.press("1145\r1632\r").see("contradicts row 1").press("\r").see("row 3 of 10");
    }

    #[test]
    fn a_hint_unfolds_and_lights_its_row_and_the_codes_can_be_counted() {
        let mut pty = open("--secret 4463");
        pty.press("\tc").see("Count codes left: on").press("\x1b").see("1,296 codes left");
        pty.press("4664\r6654\r")
            .see(" 3 codes left")
            .press("h")
            .see("Hint 1 of 3: Look at rows 1 and 2")
            .see("2›");
        pty.press("h").see("Hint 2 of 3").see("Hint goes on");
    }

    #[test]
    fn the_end_panel_offers_a_review_that_keeps_the_better_guess_back() {
        let mut pty = open("--secret 4134");
        pty.press("4535\r1555\r1631\r4132\r3122\r4134\r").see("You win").click("Review");
        pty.see("Row 5 went against a fact").see("Can you do better").see_no("1325");
        assert_snapshot!("review", pty.text());
        pty.press("s").see("2 codes could be the secret").press("q").see("Retry");
        pty.press(&UP.repeat(3))
            .press("r1325\r")
            .see("With 1325: Best move")
            .press("b")
            .see("Better was 1325");
        pty.click("Why")
            .see("The secret has it in hole 2")
            .press("q")
            .see("Retry")
            .press("q")
            .see("Review v");
    }

    #[test]
    fn a_puzzle_comes_from_the_menu_and_hints_solve_it() {
        let mut pty = open("--preset lock");
        pty.press("\tp").see("No blacks").press("2").see("Exactly one code fits").see("try 1 of 3");
        let words =
            |text: String| String::from_iter(text.chars().filter(char::is_ascii_alphanumeric));
        while !pty.text().contains("The answer:") {
            let before = words(pty.text());
            let has_gone_on = |text: String| !text.contains("Thinking") && words(text) != before;
            pty.press("h").wait_until("the next line", |pty| has_gone_on(pty.text()));
        }
        let text = pty.see("Quit").text();
        let ends_sentence = |word: &&str| {
            word.len() == 4 && word.ends_with('.') && word[..3].parse::<u16>().is_ok()
        };
        let answer = text.split_whitespace().find(ends_sentence).unwrap();
        pty.press(&answer[..3]).press("\r").see("You solved the puzzle");
    }
}
