//! Reading and writing codes.

use keypeg_rules::{Code, Preset, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn with_symbols(symbols: &str) -> Rules {
    Rules::builder().symbols(symbols.parse().unwrap()).build().unwrap()
}

fn with_colors(colors: usize) -> Rules {
    Rules::builder().colors(colors).build().unwrap()
}

fn read(rules: &Rules, text: &str) -> String {
    rules.parse_guess(text).map_or_else(|error| error.to_string(), |code| rules.write_code(&code))
}

#[test]
fn a_clue_reads_back_and_may_repeat_where_guesses_may_not() {
    let rules = Preset::Amiga.rules();
    for text in ["1122=1-0", "1234=2-?", "1234=3-1"] {
        assert_eq!(rules.write_clue(&rules.parse_clue(text).unwrap()), text);
    }
    for (text, cause) in [("1234", "not a clue"), ("123=1-0", "4 pegs"), ("1234=3-2", "5 for 4")] {
        assert!(rules.parse_clue(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn numbers_names_and_initials_are_all_read() {
    for text in ["1234", "rgby", "R G B Y", "red, green, blue, yellow", " 12 34\r", "1,g,Blue,4"] {
        assert_eq!(read(&Preset::Classic.rules(), text), "1234", "{text:?}");
    }
}

#[test]
fn two_digit_numbers_are_never_guessed_at() {
    let rules = with_colors(12);
    assert_eq!(read(&rules, "1 10 12 3"), "1 10 12 3");
    assert_eq!(read(&rules, "1212"), "1 2 1 2");
    assert_eq!(read(&rules, "rtkb"), "1 10 12 3");
    assert!(read(&rules, "1 2 13").starts_with("'13' is not in this game"));
    assert!(read(&rules, "11012").ends_with("with spaces between pegs."));
    assert_eq!(read(&rules.to_builder().pegs(1).build().unwrap(), "12"), "12");
    assert_eq!(read(&rules.to_builder().pegs(2).build().unwrap(), "12"), "1 2");
}

#[test]
fn own_symbols_replace_the_standard_ones() {
    assert_eq!(read(&Preset::Lock.rules(), "042"), "042");
    assert!(read(&Preset::Hp41.rules(), "rgbyop").starts_with("'r' is not"));
    assert_eq!(read(&with_symbols("RGBYKW"), "rgkw"), "RGKW");
    assert_eq!(read(&with_symbols("aAbc"), "aABC"), "aAbc");
    assert_eq!(read(&with_symbols("🔴🟢❤️"), "❤️🔴🟢❤️"), "❤️🔴🟢❤️");
    let words = with_symbols("red,green,pink,purple");
    assert_eq!(read(&words, "RED g pink purple"), "red green pink purple");
    assert!(read(&words, "r g p p").starts_with("'p' is not"));
    assert!(read(&words, "1 2 3 4").starts_with("'1' is not"));
}

#[test]
fn refusals_name_the_cause() {
    let classic = Preset::Classic.rules();
    assert_eq!(read(&classic, "123"), "A guess has 4 pegs; this one has 3.");
    assert_eq!(read(&classic, "1237"), "'7' is not in this game. Use 1 to 6 or r g b y o p.");
    assert!(read(&classic, "red cyan red red").starts_with("'cyan' is not"));
    assert!(read(&classic, "12_4").starts_with("'_' is not"));
    assert!(read(&classic, &"1".repeat(5000)).contains("too long"));
    assert!(read(&Preset::Amiga.rules(), "1231").ends_with("repeats red (1)."));
    assert!(Preset::Ilk.rules().parse_guess("1122").is_ok());
    assert!(Preset::Ilk.rules().parse_secret("1122").is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn what_is_written_reads_back(
        symbols in proptest::collection::btree_set("[abAB01🇦🇧é]{1,2}", 2..=15),
        pegs in proptest::collection::vec(0..16u8, 1..=16),
    ) {
        let own = keypeg_rules::Symbols::new(symbols.clone()).unwrap();
        let pegs: Vec<u8> = pegs.iter().map(|peg| peg % (symbols.len() as u8 + 1)).collect();
        let code = Code::from_indices(&pegs).unwrap();
        for builder in [Rules::builder().symbols(own), Rules::builder().colors(symbols.len())] {
            let rules = builder.pegs(pegs.len()).blanks(true).build().unwrap();
            prop_assert_eq!(rules.parse_guess(&rules.write_code(&code)), Ok(code));
        }
    }

    #[test]
    fn no_refusal_echoes_a_control_character(text in "[\\x00-\\x20\\x7f-\\u{a0}1r]{0,12}") {
        prop_assert!(!read(&Preset::Classic.rules(), &text).contains(char::is_control));
    }
}

#[test]
fn a_clue_is_serialised_with_its_colours_as_numbers() {
    let clue = Preset::Classic.rules().parse_clue("1126=1-?").unwrap();
    let json = r#"{"guess":[0,0,1,5],"black":1,"white":null}"#;
    assert_eq!(serde_json::to_string(&clue).unwrap(), json);
    assert_eq!(serde_json::from_str::<keypeg_rules::Clue>(json).unwrap(), clue);
    for no_code in ["[]", "[64]", &format!("{:?}", [0; 17])] {
        assert!(serde_json::from_str::<keypeg_rules::Code>(no_code).is_err(), "{no_code}");
    }
}
