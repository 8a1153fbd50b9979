//! What a text says beside its rows is followed, refused or named, and never lost in silence.

use crate::run::run;

const LOCK: &str = "291 - One number is correct and well placed
245 - One number is correct but wrongly placed
";
const PEGS: &str = "1122 0 black 2 white\n3345 0 black 2 white\n";
const WORDS: &str = "CRANE ⬛⬛🟩🟩⬛\nMOIST ⬛⬛⬛⬛🟩\n";

fn count(flags: &str, text: &str) -> String {
    run(&format!("solve --count --json --file - {flags}"), text).events()[0]["count"].to_string()
}

#[test]
fn a_stated_rule_counts_as_its_flag_does() {
    for (rows, rule, flags) in [
        (LOCK, "There is no 7 or 8", "--without 7 --without 8"),
        (LOCK, "No 7s or 8s", "--without 7 --without 8"),
        (LOCK, "It doesn't end in 0 or 4", "--without 0@3 --without 4@3"),
        (LOCK, "The secret is a 3 digit number with unique digits", "--repeats no"),
        (PEGS, "no dupes btw", "--repeats guesses-only"),
        ("1122=1-0", "Mastermind 4x8", "--colors 8"),
        ("1122=1-0", "# of colours: 8", "--colors 8"),
        (PEGS, "Duplicates: off", "--repeats guesses-only"),
        ("1122=1-0", "Blanks allowed", "--blanks"),
        ("1122=1-0", "Blanks allowed\nColours: 1, 2, 3, 4, 5, 6", "--blanks"),
        ("1122=1-0", "Holes may be left empty", "--blanks"),
        ("1122=1-0", "Deluxe edition, colours go up to 8", "--colors 8"),
        ("123=0-1\n456=0-1\n", "Bike lock", "--preset lock"),
        ("1122=1-0", "My bike lock", "--preset lock --pegs 4"),
        ("1122=1-0", "Guess the PIN\nIt opens my padlock", "--preset lock --pegs 4"),
        ("1122=1-0", "Open the padlock!", "--preset lock --pegs 4"),
    ] {
        assert_eq!(count("", &format!("{rule}\n{rows}")), count(flags, rows), "{rule}");
        assert_ne!(count(flags, rows), count("", rows), "{rule}");
    }
    assert_eq!(count("", &format!("Allow duplicates: yes\n{PEGS}")), count("", PEGS));
    assert_eq!(count("", "No blanks allowed\n1122=1-0"), count("", "1122=1-0"));
}

#[test]
fn what_may_bear_on_the_answer_is_refused() {
    for (rows, remark) in [
        (LOCK, "There is no 7 and 8"),
        (LOCK, "Digits ruled out: 0 7 8"),
        (LOCK, "I remember a 3 at the front"),
        (LOCK, "4 comes after 9"),
        (LOCK, "The last one is the biggest"),
        (PEGS, "oops ignore the last row"),
        (WORDS, "Letters ruled out: G H D"),
        (WORDS, "Remaining letters: P L D G"),
        (WORDS, "contains L"),
        (WORDS, "I know there's an l in it"),
        (WORDS, "P???T"),
    ] {
        let refusal = run("solve --file -", format!("{rows}{remark}"));
        assert!(refusal.stderr.contains("Line 3"), "{remark}: {}", refusal.stderr);
        refusal.assert_refused("a # before it");
    }
    run("solve --file -", format!("Spanish Wordle\n{WORDS}")).assert_refused("--words FILE");
    run("solve --file -", format!("Game 1\n{PEGS}\nGame 2\n{PEGS}")).assert_refused("another game");
}

#[test]
fn bulls_in_a_chat_of_three_are_no_guess_of_a_word_game() {
    let output = run("solve --file -", "Sam: 1234\nJo: 1 bull 2 cows\nAl: nice");
    assert!(
        !output.stdout.contains("bull=") && output.stderr.contains("Line"),
        "{}",
        output.stdout
    );
}

#[test]
fn a_note_in_a_table_that_reads_as_a_rule_gets_a_notice() {
    let output =
        run("solve --file -", "Guess,Black,White,Notes\n1122,0,2,\n3345,0,2,code has no repeats");
    assert!(output.stderr.contains("has a note"), "{}", output.stderr);
}

#[test]
fn a_printed_puzzle_is_read_back_under_every_scoring() {
    for flags in ["--preset easy", "--preset jotto", "--scoring black", "--scoring total"] {
        let puzzle = run(&format!("puzzle --seed 3 --print {flags}"), "").ok();
        assert_eq!(count("", &puzzle), r#""1""#, "{puzzle}");
    }
}

#[test]
fn a_point_that_sets_off_thousands_makes_no_row_number() {
    run("solve --file -", "guess,black,white\n1.122,1,0\n2.344,0,1").assert_refused("spreadsheet");
    run("solve --file -", "1.122 1-0\n1.344 0-1\n3.526 1-2").assert_refused("do not count 1, 2, 3");
    assert_eq!(count("", "1.682 1-0\n2.614 0-1\n3.206 0-2"), r#""1""#);
}

#[test]
fn a_spreadsheets_error_is_named_in_any_column() {
    for row in ["#REF!,0,1", "1344,#DIV/0!,1", "1344,0,#NAME?"] {
        run("solve --file -", format!("guess,black,white\n{row}"))
            .assert_refused("spreadsheet's error");
    }
}

#[test]
fn what_surrounds_the_rows_changes_nothing() {
    let chat = "[12/03/2024, 18:22] Sam: 1122\n[12/03/2024, 18:23] Mum: 2 white\n\
                [12/03/2024, 18:24] Sam: 3345\n[12/03/2024, 18:25] Mum: 2 white";
    for (text, clean) in [
        ("Alice: 1122\nBob: 1 black", "1122=1-0"),
        ("<ann> 1122\n<bo> 2 white\n<ann> 3345\n<bo> 2 white", PEGS),
        ("12/03/24, 18:01 - Sam: 1234\n12/03/24, 18:02 - Jo: 1 bull 2 cows", "1234=1-2"),
        (chat, PEGS),
        ("Guess,# correct,# in right place\n1122,2,0\n3345,2,0", PEGS),
        ("Guess Wht Blk\n1122 2 0\n3345 2 0", PEGS),
        ("Turn,Guess,Black,White\n-,-,-,-\n1,1122,-,2\n2,3345,0,2\n3,,,\n4,,,", PEGS),
        ("Puzzle,Guess,Black,White\n1,1122,0,2\n2,3345,0,2", PEGS),
        ("1. 1122 0-2\n2. 3345 0-2\n3. \n4.", PEGS),
        ("6 colors, 4 slots\n1122 0-2\n3345 0-2", PEGS),
        (
            "1️⃣ 2 9 1 👉 One number is correct and well placed\n2️⃣ 2 4 5 One number is\ncorrect but\nwrongly placed",
            LOCK,
        ),
    ] {
        assert_eq!(count("", text), count("", clean), "{text}");
    }
}

#[test]
fn rows_of_another_game_and_unclear_headers_are_refused() {
    for (text, cause) in [
        ("Example: 1234 1-1\n1122 1-0", "called an example"),
        ("Game,Guess,Black,White\n1,1122,1,0\n1,1344,0,1\n2,3526,1,2", "another game"),
        ("Guess,Yellow,Green\n1234,2,1\n1562,0,1", "may be a header"),
        ("Format is guess (w/b)\n1234 (2/1)\n1562 (0/1)", "the whites come first"),
        ("1122 1-0\n1344 0-1\nscratch that", "cannot follow"),
        ("1122 1-0\nwe never use orange", "cannot follow"),
    ] {
        run("solve --file -", text).assert_refused(cause);
    }
}

#[test]
fn what_had_to_be_assumed_is_said() {
    for (text, said) in [
        ("Crack the lock!\n1122 0-2", "The colours 1 to 6 are assumed"),
        ("1234 1 bull 1 cow\n3456 1 cow", "The colours 1 to 6 are assumed"),
        ("0011 1-0\n0233 0-1", "colours 0 to 5"),
        ("Guess,Black,White\n1122,1,\n1344,0,1", "Row 1 gives no whites"),
        ("1122 🟢⚪⚪⚪\n1344 🟢🟡⚪⚪", "If the marks only count"),
        ("1 6 8 2 1-0\n2 6 1 4 0-1", "row numbers"),
    ] {
        let output = run("solve --file -", text);
        assert!((output.stdout + &output.stderr).contains(said), "{text}");
    }
    assert!(!run("solve --file -", PEGS).stdout.contains("assumed"));
}
