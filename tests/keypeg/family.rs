//! Other scorings and word lists, from the command line.

use serde_json::json;

use crate::run::{Home, run};

/// A home, and the flag for a list of words in it.
fn with_words(list: impl AsRef<[u8]>) -> (Home, String) {
    let home = Home::new();
    let path = home.path().join("words.txt");
    std::fs::write(&path, list).unwrap();
    (home, format!("--words {}", path.display()))
}

#[test]
fn each_scoring_tells_its_own_part_of_a_reply() {
    for (scoring, reply) in [("classic", "1-1"), ("black", "1"), ("total", "2"), ("places", "B.W.")]
    {
        assert_eq!(run(&format!("score 1234 1122 --scoring {scoring}"), "").ok().trim(), reply);
        let solved =
            run(&format!("solve 1122={reply} --scoring {scoring} --all --json"), "").events();
        assert!(solved[0]["codes"].as_array().unwrap().contains(&json!("1234")), "{scoring}");
    }
}

#[test]
fn an_anagram_shares_every_letter_and_does_not_win() {
    let events = run("--preset jotto --secret least --json", "stale\nleast\n").events();
    assert_eq!((&events[1]["total"], &events[2]["total"]), (&json!(5), &json!(5)));
    assert_eq!((&events[3]["result"], &events[3]["guesses"]), (&json!("won"), &json!(2)));
}

#[test]
fn a_guess_outside_the_list_costs_no_turn_and_a_command_may_be_a_guess() {
    let played = run("--preset word --secret help", "qqqq\n/hint\nhint\nHELP\n").ok();
    for said in ["not in the word list", "Nothing is known yet", "hint 1-0", "in 2 guesses"] {
        assert!(played.contains(said), "{said}: {played}");
    }
}

#[test]
fn a_game_with_its_own_list_is_saved_whole() {
    let utf16 = "\u{feff}CAKE\r\nLake\r\nöljy\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let (home, words) = with_words(Vec::from_iter(utf16));
    assert!(
        home.run(&format!("{words} --secret öljy --save"), "cake\n").ok().contains("has no id")
    );
    std::fs::remove_file(home.path().join("words.txt")).unwrap();
    let other = Home::new();
    other.run("import -", home.run("export", "").ok()).ok();
    assert!(other.run("history --resume 1 --save", "ÖLJY\n").ok().contains("in 2 guesses"));
}

#[test]
fn a_word_of_another_length_is_named() {
    let (home, words) = with_words("cake lakes make");
    home.run(&words, "").assert_refused("'lakes' has 5 letters");
}

#[test]
fn utf_16_that_is_cut_in_mid_letter_is_refused() {
    let (home, words) = with_words(b"\xfe\xff\xff\xff\xff\xff\xcf");
    home.run(&words, "").assert_refused("holds no words");
}

#[test]
fn a_board_too_large_for_its_scoring_is_refused_at_once() {
    run("--pegs 12 --colors 12 --scoring places", "").assert_refused("limited to 1048576 codes");
}

#[test]
fn a_slip_in_a_terminal_lock_is_repaired() {
    let text = "SPIES JOINS TIRES TRICK TRIED\nSPIES 2/5 correct\nTIRES 0/5 correct\n";
    let solved = run("solve --file - --json", text);
    let solved: serde_json::Value = serde_json::from_str(&solved.stdout).unwrap();
    assert_eq!(solved["count"], "0");
    assert!(!solved["repairs"].as_array().unwrap().is_empty());
}

#[cfg(unix)]
#[test]
fn a_word_game_is_typed_on_the_board() {
    let mut pty = crate::board::open("--preset word --scoring places --secret colt");
    pty.press("qqqq\r").see("not in the word list").press("\x7f\x7f\x7f\x7ftale\r").see("row 2 of");
    insta::assert_snapshot!("words", pty.text());
    pty.press("colt\r").see("in 2 guesses");
}

#[cfg(unix)]
#[test]
fn a_list_with_no_ascii_letter_is_played_on_the_board() {
    let (home, words) = with_words("кот ток дом лес");
    let mut pty = crate::board::open_in(&home, &format!("{words} --secret кот"));
    pty.press("ТОК\r").see("row 2 of").press("кот\r").see("in 2 guesses");
}
