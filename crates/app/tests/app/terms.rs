//! Word games, and Bulls and Cows, call the pieces by their own names.

use keypeg_app::store::BestEffortStore;
use keypeg_app::wording::key_pegs::spoken;
use keypeg_rules::{Feedback, Preset};

use crate::player::{begin, record, think};

#[test]
fn the_live_count_of_a_word_game_is_of_words() {
    let mut session = begin(BestEffortStore::default(), record(Preset::Word.rules(), "cake"));
    session.choose_live_count(true);
    let task = session.ask_for_missing().unwrap();
    think(&mut session, task);
    assert_eq!(session.figures().unwrap().to_string(), "1,380 words left.");
}

#[test]
fn key_pegs_are_spoken_in_the_terms_of_the_game() {
    for (preset, feedback, wanted) in [
        (Preset::Bulls, Feedback::new(1, 2), "1 bull, 2 cows"),
        (Preset::Bulls, "2-?".parse().unwrap(), "2 bulls, cows unknown"),
        (Preset::Jotto, Feedback::shared(2), "2 shared"),
    ] {
        assert_eq!(spoken(&preset.rules(), feedback), wanted);
    }
}
