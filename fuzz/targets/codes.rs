//! A line of rules, and then codes. What is read is written back, and reads the same.

#![no_main]

use keypeg_fuzz::{check_message, rules_in};
use keypeg_rules::{Feedback, Rules, score_text};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (first, lines) = text.split_once('\n').unwrap_or((text, ""));
    let Some(rules) = rules_in(first) else { return };
    let json = serde_json::to_string(&rules).unwrap();
    assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), rules);
    let any = rules.secrets().nth(lines.len() % 200);
    let typed =
        lines.lines().filter_map(|line| rules.parse_code(line).inspect_err(check_message).ok());
    for code in typed.chain(any) {
        assert_eq!(rules.parse_code(&rules.write_code(&code)), Ok(code), "{rules:?}");
    }
    for line in lines.lines() {
        line.parse::<Feedback>().err().iter().for_each(check_message);
        if let Ok(clue) = rules.parse_clue(line).inspect_err(check_message) {
            assert_eq!(rules.parse_clue(&rules.write_clue(&clue)), Ok(clue));
        }
    }
    let (secret, guess) = lines.split_once('\n').unwrap_or_default();
    assert_eq!(
        score_text(secret, guess).inspect_err(check_message).ok(),
        score_text(guess, secret).ok()
    );
});
