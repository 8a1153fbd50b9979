//! A line of an export. A game that is taken in can be replayed, and comes out the same again.

#![no_main]

use keypeg_fuzz::check_message;
use keypeg_game::{Chance, Entry, Keys, paints, parse_id, wording};

libfuzzer_sys::fuzz_target!(|line: &str| {
    let Ok(entry) = Entry::from_json(line, Chance::from_seed(0)) else { return };
    let (game, json) = (&entry.game, entry.to_json());
    let again = Entry::from_json(&json, Chance::from_seed(0)).unwrap();
    assert_eq!((again.game.record(), again.to_json()), (game.record(), json));
    for moves in 0..=game.record().moves.len() {
        let view = game.view_after(moves);
        assert_eq!(view.secret.is_some(), view.outcome.is_some());
        check_message(&view.message().text);
    }
    let view = game.view();
    wording::notes(&view).iter().chain(&wording::last_feedback(&view)).for_each(check_message);
    wording::daily_result(&view);
    assert_eq!(paints(view.rules).len(), view.rules.symbols().count());
    let keys = Keys::new(view.rules);
    assert!(view.rules.palette().all(|color| keys.for_color(color).any(|key| key.is_ascii())));
    if view.given == 0 {
        assert_eq!(parse_id(view.id).unwrap().secret, game.record().secret);
    }
});
