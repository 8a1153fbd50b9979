//! Clues as people write them: notations, tables, and the rules that follow from them.

use keypeg_clues::{ClueReader, Colors, MAX_CLUES, OpenRules, ParsedClues, ReadError};
use keypeg_rules::{Preset, Rules};
use proptest::prelude::*;

fn read(open: OpenRules, text: &str) -> Result<ParsedClues, ReadError> {
    let mut reader = ClueReader::new(open);
    reader.add_text(text);
    reader.finish()
}

/// The clues as read, or the refusal.
fn outcome(open: OpenRules, text: &str) -> String {
    let written = |sheet: ParsedClues| -> Vec<_> {
        sheet.clues.iter().map(|clue| sheet.rules.write_clue(clue)).collect()
    };
    read(open, text).map_or_else(|error| error.to_string(), |sheet| written(sheet).join(" "))
}

/// Checks each text against its clues, or against a part of its refusal after a `!`.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let differs = |(text, expected): &(&str, &str)| {
        let found = outcome(OpenRules::default(), text);
        let matches = match expected.strip_prefix('!') {
            Some(cause) => found.starts_with("Line") && found.contains(cause),
            None => found == *expected,
        };
        (!matches).then(|| format!("{text:?} gave {found:?}, not {expected:?}"))
    };
    let faults: Vec<String> = cases.iter().filter_map(differs).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn forms_from_public_reports_are_read_or_refused() {
    let rows: Vec<&str> = include_str!("data/notations.tsv").lines().skip(2).collect();
    assert_eq!(rows.len(), 37);
    for (typed, means) in rows.into_iter().map(|row| row.split_once('\t').unwrap()) {
        let typed = typed.replace("\\t", "\t").replace(" among 4-peg clues", "\n1234=1-0");
        for open in [
            OpenRules::default(),
            OpenRules::from(&Preset::Lock.builder().pegs(4).build().unwrap()),
        ] {
            let found = outcome(open, &typed);
            let causes: &[&str] = match means {
                _ if !means.starts_with("refused") => {
                    assert_eq!(found, format!("1234={}", &means[..3]), "{typed}");
                    continue;
                }
                _ if means.contains("0-4") => &["0-4", "0-?"],
                _ if means.contains("date") => &["spreadsheet", "date"],
                _ if means.contains("zero") => &["leading zero", "0123"],
                _ => &["more key pegs than holes"],
            };
            assert!(
                found.starts_with("Line 1 ") && causes.iter().all(|cause| found.contains(cause)),
                "{found}"
            );
        }
    }
}

#[test]
fn their_cousins_are_read_too() {
    let two_and_one = [
        "1234 => 2/1",
        "1234 → 2:1",
        "1234 | 2 | 1",
        "1234,2,1",
        "\"1234\",\"2\",\"1\"",
        "1,2,3,4,2,1",
        "1 2 3 4 2 1",
        "1-2-3-4 2-1",
        "1234-2-1",
        "1234 - 2 - 1",
        "1234 (2 black, 1 white)",
        "1234 B2 W1",
        "1234 black: 2, white: 1",
        "1234 b=2 w=1",
        "1234 bulls 2 cows 1",
        "1234 2 strikes 1 ball",
        "1234 1B2A",
        "1234 2H 1B",
        "1234 A2B1",
        "1234 ++-",
        "1234 -1 +2",
        "1234 +2-1",
        "1234 bbw",
        "1234 B B W -",
        "1234 RRW",
        "1234●●○",
        "1234 ⚫️⚫️⚪️➖",
        "1234 black black white",
        "1234 two blacks and one white",
        "1234 2 exact, 1 partial",
        "1234 2 correct, 1 misplaced",
        "1234 2 right place 1 wrong place",
        "1234 Three digits are correct, two are well placed",
        "Row 3: 1234 2-1",
        "Guess 3 1234 2-1",
        "3) 1234 2-1",
        "3: 1234 2-1",
        "#3 1234 2-1",
        "3 1234 2-1",
        "3,1234,2,1",
        "3. 1 2 3 4 = 2-1",
        "- 1234 2-1",
        "1234 2-1 # a note",
        "1234 2-1.",
        "１２３４＝２－１",
        "1234\u{a0}2−1",
        "rgby 2-1",
        "red, green, blue, yellow: 2 red 1 white",
        "R G B Y 2 1",
        "'1234,2,1",
        "=\"1234\",2,1",
        "| 1234 | 2-1 |",
        "1234;2;1;;",
        "Guess: 1234 2-1",
        "Row 1: 1234=2-1  (2 black, 1 white)",
        "1234 Three digits are correct, one of them is misplaced",
        "1234 two black, one white, one empty",
        "1234 Fermi Nano Pico Fermi",
        "1234 2 correct position, 1 correct color",
    ];
    check(&two_and_one.map(|text| (text, "1234=2-1")));
    check(&[
        ("1234 2", "1234=2-?"),
        ("1 2 3 4 = 2", "1234=2-?"),
        ("1234 2 ?", "1234=2-?"),
        ("1234 ;0 correct", "1234=0-?"),
        ("1234 none is in the right place", "1234=0-?"),
        ("1234 2 black", "1234=2-0"),
        ("1234 +2", "1234=2-0"),
        ("1234 -2", "1234=0-2"),
        ("1234 ....", "1234=0-0"),
        ("1234 none", "1234=0-0"),
        ("1234 no key pegs", "1234=0-0"),
        ("1234 No numbers are correct.", "1234=0-0"),
        ("1234 all correct", "1234=4-0"),
        ("1234 All are right but wrongly placed", "1234=0-4"),
        ("1234 One number is correct but not in the right place", "1234=0-1"),
        ("1234 one digit is right but in a wrong position", "1234=0-1"),
        ("1234 Two are correct, one well placed and the other wrongly placed", "1234=1-1"),
        ("1234 2B\n1243 1A", "1234=0-2 1243=1-0"),
        ("1234 2B\n1243 1B 2W", "1234=2-0 1243=1-2"),
        ("1234 Two digits correct, neither in the right place", "1234=0-2"),
        ("1234 One digit is correct but isn't in the right place", "1234=0-1"),
        ("1234 A number is correct and well placed", "1234=1-0"),
        (
            "6 8 2\n\nOne number is correct and well placed\n738\nNothing is correct",
            "682=1-0 738=0-0",
        ),
        ("2024-1-1", "2024=1-1"),
        ("12: 1-0", "12=1-0"),
        ("682=1-0, 614=0-1", "682=1-0 614=0-1"),
    ]);
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    check(&[
        ("1234 2B", "!1234=0-2, where A or S"),
        ("1234 ----", "!Dashes"),
        ("1234 Two numbers are correct", "!right place"),
        ("1234 all digits are misplaced", "!0-4"),
        ("1234=21", "!write 2-1"),
        ("1234,Feb-01", "!date"),
        ("1234;02.01.2026", "!date"),
        ("1234\t2026-02-01", "!date"),
        ("1234=1-0\n\n1235", "!Line 3"),
        ("1234=1-0\n1 2 3 4", "!Line 2"),
        ("1234=1-0\n1235 two-ish", "!Line 2"),
        ("1234=1-0\n12x4=1-0", "!'x' is not in this game"),
        ("1234=1-0\n1235=1-0\n12345=1-0", "!this one has 5"),
        ("1234=1-0\n1235=1-0\n1 2 3 1 1", "!Line 3"),
        ("1234 1 right place 2 right colour", "!--notation right-total"),
        ("1234 no digit is in the wrong place", "!right place"),
        ("1234=2-1 (1 black, 2 white)", "!contradict"),
        ("1234 At least one digit is correct", "!key pegs cannot be read"),
        ("guess,feedback\n#DIV/0!,1-0", "!spreadsheet's error"),
        ("1234,,1", "!each of its figures"),
        ("guess\tblack\twhite\n1234\t\t1", "!no key pegs"),
        ("guess,feedback\nn/a,1-0", "!not in this game"),
        ("guess,feedback\n,1-0", "!missing"),
        ("1234.0,1,0", "!spreadsheet"),
        ("KWKW 2-1", "!--symbols"),
    ]);
}

#[test]
fn a_header_says_what_each_column_is() {
    let tables = [
        "guess,black,white\n1234,2,1",
        "Guess;White;Black\r\n1234;1;2\r\n;;\r\n",
        "whites\tblacks\tcode\n1\t2\t1234",
        "guess white black\n1 2 3 4   1   2",
        "guess white black\n1234 1-2",
        "Guess,Feedback (white-black)\n1234,1-2",
        "#,Guess,Result,Note\n7,1234,\"2, 1\",\"so, close\"",
        "Attempt,Guess,Cows,Bulls\n1,\"1,2,3,4\",1,2",
        "peg 1,peg 2,peg 3,peg 4,W,B\n1,2,3,4,1,2",
        "Guess,WhitePegs,BlackPegs\n1234,1,2",
        "Guess,# white,# black\n1234,1,2",
        "# guess white black\n1234 1 2",
        "Versuch;Weiß;Schwarz\n1234;1;2",
        ",white,black\n1234,1,2",
        "a,b,c,d,white,black\n1,2,3,4,1,2",
        "row,1,2,3,4,white,black\n9,1,2,3,4,1,2",
        "guess,cows-bulls\n1234,1-2",
        "guess,B,A\n1234,1,2",
        "code,correct digits,correct position\n1234,3,2",
        "code,wrong place,right place\n1234,1.0,2.0",
        "| Guess | White | Black |\n|---|---|---|\n| 1234 | 1 | 2 |",
        "sep=;\nguess;black;white\n1234;2;1",
        "guess,black,white\n1,2,3,4,2,1",
    ];
    check(&tables.map(|text| (text, "1234=2-1")));
    check(&[("guess,black,white\n1234,2,", "1234=2-?"), ("guess,feedback\n1234,2-Jan", "!date")]);
}

#[test]
fn titles_are_passed_over_aloud_and_comments_in_silence() {
    for title in [
        "Crack the lock!",
        "Puzzle 12",
        "2024-01-05",
        "Black and white pegs",
        "Game of 2024-01-05",
        "4 pegs, 6 colours",
        "Guess the right code",
        "Game 3,,",
    ] {
        let sheet = read(
            OpenRules::default(),
            &format!("\u{feff}{title}\n# 1111=1-0\n\n1234=2-1\n// done\n"),
        )
        .unwrap();
        assert_eq!((sheet.clues.len(), sheet.notices.len()), (1, 1), "{title}");
        assert!(sheet.notices[0].starts_with("Line 1 "));
    }
}

#[test]
fn open_rules_are_taken_from_the_clues() {
    let board = |open, text| {
        let rules = read(open, text).unwrap().rules;
        format!(
            "{} of {}",
            rules.pegs(),
            rules.palette().map(|color| rules.symbol(color)).collect::<String>()
        )
    };
    assert_eq!(board(OpenRules::default(), "12345=1-0"), "5 of 123456");
    assert_eq!(board(OpenRules::default(), "123=1-0\n127=0-0"), "3 of 0123456789");
    assert_eq!(board(OpenRules::default(), "1 2 3 4 2 0"), "4 of 123456");
    assert_eq!(board(OpenRules::default(), "1 10 11 3=1-0"), "4 of 1234567891011");
    assert_eq!(board(OpenRules::default(), "12_4=1-0"), "4 of 123456_");
    assert_eq!(
        board(OpenRules { code: Some("1239".into()), ..OpenRules::default() }, "1234=3-0"),
        "4 of 0123456789"
    );
    let eight = || OpenRules {
        usual: Rules::builder().colors(8),
        colors: Colors::Counted(8),
        ..OpenRules::default()
    };
    assert_eq!(board(eight(), "12378=1-0"), "5 of 12345678");
    assert_eq!(board(eight(), "1230=1-0"), "4 of 01234567");
}

#[test]
fn own_symbols_are_not_taken_for_marks() {
    for (symbols, text) in [("#+-*", "#+-*=2-1"), ("BW", "BWWB=2-1"), ("⚫⚪🔴", "⚫⚪🔴⚫=2-1")]
    {
        let usual = Rules::builder().symbols(symbols.parse().unwrap());
        assert_eq!(
            outcome(OpenRules { usual, colors: Colors::Given, ..OpenRules::default() }, text),
            text
        );
    }
}

#[test]
fn the_limit_on_clues_is_kept() {
    assert_eq!(
        read(OpenRules::default(), &"1234=1-0\n".repeat(MAX_CLUES)).unwrap().clues.len(),
        MAX_CLUES
    );
    assert_eq!(
        read(OpenRules::default(), &"1234=1-0\n".repeat(MAX_CLUES + 1)),
        Err(ReadError::TooMany)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_text_panics(text in "(1234|[0-9]|[-=,;:#.|+?\"'() \t\n]|guess|black|white|all|row|one|B|é|●|⚫|–|\u{1b}){0,24}") {
        if let Ok(sheet) = read(OpenRules::default(), &text) {
            prop_assert!(sheet.clues.iter().all(|clue| sheet.rules.check_clue(clue).is_ok()));
        }
    }

    #[test]
    fn a_clue_reads_back_as_it_is_written(pegs in 1..=16usize, colors in 2..=16usize, seed: u64) {
        let rules = Rules::builder().pegs(pegs).colors(colors).build().unwrap();
        let mut rng = keypeg_game::rng::Rng::from_seed(seed);
        let (secret, guess) = (rng.secret(&rules), rng.secret(&rules));
        let clue = keypeg_rules::Clue::new(guess, keypeg_rules::score(&secret, &guess));
        for clue in [clue, clue.without_whites()] {
            let given = OpenRules { usual: Rules::builder().colors(colors), colors: Colors::Counted(colors), ..OpenRules::default() };
            prop_assert_eq!(outcome(OpenRules::from(&rules), &rules.write_clue(&clue)), rules.write_clue(&clue));
            prop_assert!(pegs == 1 || outcome(given, &rules.write_clue(&clue)) == rules.write_clue(&clue));
        }
    }

    #[test]
    fn so_does_one_in_own_symbols_with_the_pegs_left_open(symbols in "123456789ABC|0123456789|TRYMOVEWB|1\\.\\):-#|red,green,pink", pegs in 1..=12usize, seed: u64) {
        let usual = Rules::builder().symbols(symbols.parse().unwrap());
        let (rules, mut rng) = (usual.clone().pegs(pegs).build().unwrap(), keypeg_game::rng::Rng::from_seed(seed));
        let (secret, guess) = (rng.secret(&rules), rng.secret(&rules));
        let text = rules.write_clue(&keypeg_rules::Clue::new(guess, keypeg_rules::score(&secret, &guess)));
        prop_assert_eq!(outcome(OpenRules { usual, colors: Colors::Given, ..OpenRules::default() }, &text), text);
    }
}
