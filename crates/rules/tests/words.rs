//! Codes from a list.

use keypeg_rules::{MAX_WORDS, Preset, Rules, Words};

#[test]
fn a_list_is_read_however_it_was_saved() {
    let clean = Words::new(["cake", "lake", "öljy"], [""; 0]).unwrap();
    for text in [
        "\u{feff}CAKE\r\nLake\r\nÖLJY\r\n\r\n",
        "cake, lake,öljy,cake",
        "sep=;\n\"cake\";\"lake\";\"öljy\"",
        "['cake', 'lake', 'öljy']",
        "# my words\nlake\u{a0}cake\töljy # Finnish",
    ] {
        assert_eq!(Words::parse(text, "").as_ref(), Ok(&clean), "{text}");
    }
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
        let refusal = Words::parse(secrets, guesses).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_english_lists_never_change() {
    let figures = [Preset::Word, Preset::Jotto].map(|preset| {
        let rules = preset.rules();
        let letters =
            rules.secrets().chain(rules.guesses()).flat_map(|word| Vec::from_iter(word.colors()));
        let sum = letters
            .fold(0u32, |sum, letter| sum.wrapping_mul(31).wrapping_add(letter.index() as u32));
        (rules.secret_count(), rules.guess_count(), sum)
    });
    assert_eq!(figures, [(1380, 3170, 2363427271), (1857, 6483, 3200673705)]);
}

#[test]
fn rules_keep_their_words_in_json() {
    let own = Rules::builder().words(Words::parse("cake lake", "milk").unwrap()).build().unwrap();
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
        let rules = Rules::builder().words(Words::parse(list, "").unwrap()).build().unwrap();
        for word in rules.secrets() {
            assert_eq!(rules.parse_guess(&rules.write_code(&word)), Ok(word));
        }
    }
}
