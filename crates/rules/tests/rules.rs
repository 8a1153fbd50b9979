//! Building, listing and storing rules.

use keypeg_rules::{Preset, Repeats, Rows, Rules, RulesBuilder, Symbols};

fn symbols_of(rules: &Rules) -> String {
    rules.symbols().iter().collect()
}

#[test]
fn presets_are_as_documented() {
    let described: Vec<String> = Preset::all()
        .map(|p| format!("{}: {} of {}", p.name(), p.rules(), symbols_of(&p.rules())))
        .collect();
    assert_eq!(
        described,
        [
            "classic: 4 pegs, 6 colours, repeats allowed, 10 rows of 123456",
            "super: 5 pegs, 8 colours, repeats allowed, 12 rows of 12345678",
            "amiga: 4 pegs, 6 colours, no repeats, 10 rows of 123456",
            "ilk: 4 pegs, 6 colours, repeats in guesses only, 10 rows of 123456",
            "hp41: 6 pegs, 9 symbols, repeats allowed, unlimited rows of 123456789",
            "bulls: 4 digits, 0 to 9, no repeats, unlimited rows of 0123456789",
            "lock: 3 pegs, 10 symbols, repeats allowed, 10 rows of 0123456789",
            "kids: 3 pegs, 6 colours, repeats allowed, 9 rows of 123456",
            "easy: 4 pegs, 6 colours, repeats allowed, a key peg for each hole, 10 rows of 123456",
            "word: 4 letters, English words, repeats allowed, 10 rows of abcdefghijklmnopqrstuvwxyz",
            "jotto: 5 letters, English words, repeats allowed, totals only, unlimited rows of abcdefghijklmnopqrstuvwxyz",
        ]
    );
    assert!(Preset::all().all(|preset| preset.rules().preset() == Some(preset)));
}

#[test]
fn impossible_rules_are_refused_with_the_reason() {
    let cases: [(RulesBuilder, &str); 10] = [
        (Rules::builder().pegs(0), "1 to 16 pegs, not 0"),
        (Rules::builder().pegs(17), "1 to 16 pegs, not 17"),
        (Rules::builder().colors(1), "2 to 16 colours, not 1"),
        (Preset::Bulls.builder().colors(usize::MAX), "2 to 16 colours"),
        (Rules::builder().rows(Rows::Limited(0)), "1 to 9999 rows"),
        (Rules::builder().rows(Rows::Limited(10_000)), "1 to 9999 rows"),
        (Rules::builder().colors(16).blanks(true), "at most 15"),
        (Rules::builder().pegs(7).repeats(Repeats::No), "at least 7 colours, and there are 6"),
        (Preset::Ilk.builder().pegs(8).blanks(true), "there are 7 with the blank"),
        (Rules::builder().symbols("RGB".parse().unwrap()).colors(4), "3 colours, not 4"),
    ];
    for (builder, reason) in cases {
        let message = builder.build().unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn the_blank_is_one_more_colour() {
    let rules = Preset::Amiga.builder().pegs(7).blanks(true).build().unwrap();
    assert_eq!(rules.secret_count(), 5040);
    assert!(rules.parse_secret("123456_").is_ok());
    assert!(rules.parse_secret("12345__").unwrap_err().to_string().contains("the blank"));
}

#[test]
fn digit_presets_stay_digits_with_other_colour_counts() {
    assert_eq!(symbols_of(&Preset::Bulls.builder().colors(6).build().unwrap()), "012345");
    assert_eq!(
        symbols_of(&Preset::Hp41.rules().to_builder().colors(12).build().unwrap()),
        "123456789ABC"
    );
}

#[test]
fn unfit_symbols_are_refused() {
    for (text, reason) in [
        ("a", "not 1"),
        ("abcdefghijklmnopq", "not 17"),
        ("aba", "twice"),
        ("a,,b", "empty"),
        ("ab_", "blank"),
        ("a=b", "'='"),
        ("light blue,red", "space"),
        ("a\x1b", r"\u{1b}"),
        ("a\u{202e}", r"\u{202e}"),
        ("\u{301},a", "invisible"),
        ("a,seventeen-letters", "too long"),
    ] {
        let message = text.parse::<Symbols>().unwrap_err().to_string();
        assert!(message.contains(reason), "{text:?}: {message}");
    }
}

#[test]
fn codes_are_listed_once_each_in_order() {
    for repeats in Repeats::ALL {
        let rules =
            Rules::builder().pegs(3).colors(3).blanks(true).repeats(repeats).build().unwrap();
        let (secrets, guesses): (Vec<_>, Vec<_>) =
            (rules.secrets().collect(), rules.guesses().collect());
        assert_eq!(secrets.len() as u128, rules.secret_count());
        assert_eq!(guesses.len() as u128, rules.guess_count());
        assert!(secrets.is_sorted_by(|a, b| a < b) && guesses.is_sorted_by(|a, b| a < b));
        assert!(secrets.iter().all(|code| rules.check_secret(code).is_ok()));
        assert!(guesses.iter().all(|code| rules.check_guess(code).is_ok()));
    }
    assert_eq!(Rules::builder().pegs(16).colors(16).build().unwrap().secret_count(), 1 << 64);
}

#[test]
fn json_is_as_documented_and_reads_back() {
    assert_eq!(
        serde_json::to_string(&Preset::Classic.rules()).unwrap(),
        r#"{"pegs":4,"colors":6,"symbols":["1","2","3","4","5","6"],"rows":10,"repeats":"yes","blanks":false,"hard":false}"#
    );
    let own = Rules::builder().symbols("red,pink".parse().unwrap()).blanks(true).hard(true);
    for rules in Preset::all().map(Preset::rules).chain(own.build()) {
        let json = serde_json::to_string(&rules).unwrap();
        assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), rules);
    }
    assert_eq!(serde_json::from_str::<Rules>(r#"{"pegs":4}"#).unwrap(), Preset::Classic.rules());
    assert!(serde_json::from_str::<Rules>(r#"{"pegs":7,"repeats":"no"}"#).is_err());
}
