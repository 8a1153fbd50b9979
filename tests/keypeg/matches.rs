//! `keypeg match`, in line mode and on the board.

use serde_json::{Value, json};

use crate::run::{Home, run};

fn kinds(events: &[Value]) -> String {
    Vec::from_iter(events.iter().map(|event| event["event"].as_str().unwrap())).join(" ")
}

fn link(events: &[Value]) -> &str {
    events.iter().rfind(|event| event["event"] == "link").unwrap()["id"].as_str().unwrap()
}

#[test]
fn two_players_take_turns_and_the_match_is_kept_as_one() {
    let home = Home::new();
    let lines = "12\n3632\n1122\nhint\n3632\n1111\nabort\n";
    let events = home.run("match --players North,South --json --save", lines).events();
    assert_eq!(
        kinds(&events),
        "turn refused start feedback refused feedback end points turn start end points match_end"
    );
    assert_eq!(
        events[0],
        json!({"event": "turn", "game": 1, "maker": "North", "breaker": "South"})
    );
    assert_eq!(events[7], json!({"event": "points", "points": {"North": 2, "South": 0}}));
    assert_eq!(
        (&events[11]["points"]["South"], &events[12]["winner"]),
        (&json!(11), &json!("South"))
    );

    let other = Home::new();
    other.run("import -", home.run("export", "").ok()).ok();
    for home in [home, other] {
        let history = home.run("history", "").ok();
        assert!(history.lines().count() == 1 && history.contains("North 2, South 11"), "{history}");
        assert_eq!(home.json("history")["games"][0]["match"]["numbers"], json!([1, 2]));
        assert!(home.run("stats", "").ok().contains("North 0, South 1."));
        assert_eq!(home.json("stats")["played"], 0);
        assert_eq!(home.json("review --game 1")["won"], true);
    }
}

#[test]
fn a_match_resumes_between_games_and_in_one() {
    let home = Home::new();
    home.run("match --by-hand --save", "3632\n1122\n").ok();
    let events = home.run("history --resume 1 --save --json", "2-0\n1-0\n3632\n4-0\n").events();
    assert_eq!(kinds(&events), "turn start score refused feedback score feedback end points turn");
    let events =
        home.run("history --resume 1 --save --json", "1111\n2222\n0-0\n1111\n4-0\n").events();
    assert_eq!(events.last().unwrap(), &json!({"event": "match_end", "winner": null}));
}

#[test]
fn keypeg_plays_the_same_with_a_seed() {
    let play = |seed| {
        run(&format!("match --opponent perfect --seed {seed} --json"), "3632\nabort\n").events()
    };
    let events = play(1);
    assert_eq!((&events[0]["maker"], &events[2]["event"]), (&json!("You"), &json!("feedback")));
    assert_eq!(events.last().unwrap()["winner"], "keypeg");
    assert!(events == play(1) && events != play(2));
}

#[test]
fn links_go_back_and_forth() {
    let (north, south) = (Home::new(), Home::new());
    let first = north.run("match --link --players Ann,Bo --json --save", "3632\n").events();
    let open = |home: &Home, events, lines| {
        home.run(&format!("--id {} --json --save", link(events)), lines).events()
    };
    let second = open(&south, &first, "1122\n3632\n1111\n");
    assert_eq!(kinds(&second), "turn start feedback feedback end points turn link");
    let last = open(&north, &second, "1111\n");
    assert_eq!(
        kinds(&last),
        "turn start feedback feedback end points turn start feedback end points link match_end"
    );
    assert_eq!(open(&south, &last, "").last().unwrap()["winner"], "Ann");
    run(&format!("--id {}", &link(&first)[..30]), "").assert_refused("cut short");
}

#[test]
fn what_makes_no_match_is_refused() {
    for (flags, cause) in [
        ("--games 3", "even number"),
        ("--games 0", "even number"),
        ("--players Ann", "two names"),
        ("--players Ann,ann", "same name"),
        ("--players Ann,", "needs a name"),
        ("--players Ann,\u{1b}[2J", "control characters"),
        ("--link --rows 9999", "so many rows"),
        ("--opponent fair --players A,B", "cannot be used with"),
    ] {
        run(&format!("match {flags}"), "").assert_refused(cause);
    }
}

#[cfg(unix)]
mod on_the_board {
    use super::*;
    use crate::board::{DOWN, RIGHT, open_in};

    #[test]
    fn the_code_is_made_unseen_and_the_match_outlasts_a_kill() {
        let home = Home::new();
        let mut pty = open_in(&home, "");
        pty.press("\tf")
            .see("Match for two")
            .press(RIGHT)
            .see("by hand")
            .press(&DOWN.repeat(2))
            .press("Ann\r");
        pty.see("Ann, hide a code").press("666\r").see("needs 4 pegs").press("6 ");
        let sixes = |text: String| text.matches("▁6▁").count();
        pty.wait_until("the code", |pty| sixes(pty.text()) >= 4)
            .wait_until("the shield", |pty| sixes(pty.text()) < 4);
        pty.press("\r").see("Pass the device to South").signal("KILL");

        let mut pty = open_in(&home, "");
        pty.see("Pass the device to South")
            .press("\r")
            .see("South's turn")
            .press("h")
            .see("no hints");
        pty.press("6111\r").see("Ann, place the key pegs").press("w\r").see("The referee counts");
        assert!(sixes(pty.text()) < 4);
        pty.press("b\r")
            .see("row 2")
            .press("6666\r")
            .see("Score this row")
            .press("bbbb\r")
            .see("2 points")
            .signal("KILL");

        let mut pty = open_in(&home, "");
        pty.see("2 points")
            .press("\r")
            .see("Game 2 of 2")
            .press("\r")
            .see("South, hide")
            .press("1111\r");
        pty.see("Pass the device to Ann")
            .press("\rxy")
            .see("Ann gave up")
            .press("\r")
            .see("South wins");
        pty.press(DOWN)
            .press("v")
            .see("Par is")
            .press("q")
            .see("South wins")
            .press("r")
            .see("Ann, hide a code");
    }

    #[test]
    fn keypeg_is_watched_or_skipped() {
        let home = Home::new();
        let mut pty = open_in(&home, "match --opponent fair --seed 1");
        pty.see("Hide a code for keypeg")
            .press("3632\r")
            .see("keypeg's turn")
            .see("Row 1:")
            .press("1");
        pty.see("other player's turn")
            .press("\r")
            .see("keypeg broke")
            .press("\r")
            .see("Now keypeg hides");
        pty.press("\r")
            .see("Your turn")
            .press("xy")
            .see("You gave up")
            .press("\r")
            .see("keypeg wins");
    }

    #[test]
    fn a_link_is_pasted_onto_the_scoreboard() {
        let home = Home::new();
        let first = home.run("match --link --json --save", "3632\n").events();
        let second = run(&format!("--id {} --json", link(&first)), "1122\n3632\n1111\n").events();
        let mut pty = open_in(&home, "");
        pty.see("Send South the link").press(&format!("\x1b[200~{}\x1b[201~", link(&second)));
        pty.see("South has hidden a code")
            .see("in 2 guesses")
            .press("\r1111\r")
            .see("1 point")
            .press("\r")
            .see("North wins");
    }
}

#[test]
fn a_review_names_the_breaker_unless_that_is_the_only_player_here() {
    let summary = |home: &Home, which| home.json(&format!("review {which}"))["summary"].to_string();
    let home = Home::new();
    home.run("match --players Ann,bo --save", "3632\n1122\n3632\n1111\n1111\n").ok();
    let text = home.run("review --game 1", "").ok();
    assert!(text.contains("bo took 2 guesses") && !text.to_lowercase().contains("your"), "{text}");
    assert!(summary(&home, "--last").contains("Ann took 1 guess"));

    home.run("match --opponent fair --save", "3632\n1122\nabort\n").ok();
    assert!(summary(&home, "--game 3").contains("keypeg took"));
    assert!(summary(&home, "--last").contains("your choices"));
}

#[test]
fn a_link_opens_inside_a_redirect_and_with_a_query_after_it() {
    let events = run("match --link --players Ann,Bo --json", "3632\n").events();
    for wrapped in
        ["https://a.test/#/id/ID?from=chat", "https://b.test/?u=a.test%2F%23%2Fid%2FID&h=1"]
    {
        let link = wrapped.replace("ID", link(&events));
        assert_eq!(run(&format!("--id {link} --json"), "").events()[0]["breaker"], "Bo");
    }
}

#[test]
fn a_match_that_is_left_says_how_to_go_on() {
    let left = Home::new().run("match --players Ann,Bo --save", "3632\n1122\nquit\n");
    assert!(left.stderr.contains("keypeg history --resume 1"), "{}", left.stderr);
}
