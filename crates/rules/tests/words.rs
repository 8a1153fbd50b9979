//! Codes from a list.

use keypeg_rules::{MAX_WORDS, Preset, Rules, Words, WordsError};

fn words(secrets: &str, guesses: &str) -> Result<Words, WordsError> {
    Words::new(secrets.split_whitespace(), guesses.split_whitespace())
}

#[test]
fn a_bad_list_is_refused_with_the_word_at_fault() {
    let many = String::from_iter((0..=MAX_WORDS).map(|number| format!("{number:05} ")));
    for (secrets, guesses, cause) in [
        (" \n", "cake", "no words"),
        ("cakes lake make", "", "'cakes' has 5 letters, and 'lake' has 4"),
        ("lake make", "tea", "'tea' has 3"),
        ("lake it's", "", "no letter or digit"),
        ("cafe\u{301}", "", "accent"),
        ("abcdefghijklmnopq", "", "at most 16 letters"),
        (&many, "", "at most 50000 words"),
    ] {
        let refusal = words(secrets, guesses).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_english_secrets_and_the_guesses_of_strategies_never_change() {
    let figures = [Preset::Word, Preset::Jotto].map(|preset| {
        let rules = preset.rules();
        let guesses = || rules.guesses().filter(|word| rules.is_for_strategies(word));
        let letters =
            rules.secrets().chain(guesses()).flat_map(|word| Vec::from_iter(word.colors()));
        let sum = letters
            .fold(0u32, |sum, letter| sum.wrapping_mul(31).wrapping_add(letter.index() as u32));
        (rules.secret_count(), guesses().count(), sum)
    });
    assert_eq!(figures, [(1380, 3170, 2363427271), (1857, 6483, 3200673705)]);
}

#[test]
fn rules_keep_their_words_in_json() {
    let own = Rules::builder().words(words("cake lake", "milk").unwrap()).build().unwrap();
    for rules in [own, Preset::Jotto.rules()] {
        assert_eq!(
            serde_json::from_str::<Rules>(&serde_json::to_string(&rules).unwrap()).unwrap(),
            rules
        );
    }
}

#[test]
fn a_word_whose_letters_join_is_read_as_it_is_written() {
    for list in ["किला पानी", "กิน ดิน"] {
        let rules = Rules::builder().words(words(list, "").unwrap()).build().unwrap();
        for word in rules.secrets() {
            assert_eq!(rules.parse_guess(&rules.write_code(&word)), Ok(word));
        }
    }
}

#[test]
fn elsewhere_any_known_word_may_be_the_secret_and_so_may_one_more() {
    let rules = Preset::Jotto.rules();
    let [common, rare, unknown] =
        ["heath", "salet", "qzqzq"].map(|word| rules.parse_code(word).unwrap());
    assert!(rules.check_guess(&rare).is_ok() && rules.check_secret(&rare).is_err());
    let open = rules.with_any_known_word(Some(unknown));
    assert!([common, rare, unknown].iter().all(|word| open.check_secret(word).is_ok()));
    assert_eq!(open.secret_count(), rules.guess_count() + 1);
    assert_eq!(
        [common, rare].map(|word| (open.weight(&word), rules.weight(&word))),
        [(64, 1), (1, 1)]
    );
}
