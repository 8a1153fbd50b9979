//! A list of words, and after a `|` the further guesses. Each word is typed back, and reads the same.

#![no_main]

use keypeg_app::keys::{Keys, keyboard};
use keypeg_clues::read_word_list;
use keypeg_files::text_file;
use keypeg_fuzz::check_message;
use keypeg_rules::Rules;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text_file::decode(bytes);
    let (secrets, guesses) = text.split_once('|').unwrap_or((&text, ""));
    let length = Some(bytes.len() % 8).filter(|&length| length > 2);
    let Ok(words) = read_word_list(secrets, guesses, length).inspect_err(check_message) else {
        return;
    };
    let Ok(rules) = Rules::builder().words(words).build().inspect_err(check_message) else {
        return;
    };
    for word in rules.guesses() {
        assert_eq!(rules.parse_guess(&rules.write_code(&word)), Ok(word));
    }
    assert_eq!(keyboard(&rules).concat().len(), rules.palette().len());
    Keys::new(&rules);
    assert_eq!(
        serde_json::from_str::<Rules>(&serde_json::to_string(&rules).unwrap()).unwrap(),
        rules
    );
});
