//! A line of an export. A game that is taken in can be replayed, and comes out the same again.

#![no_main]

use keypeg_app::keys::Keys;
use keypeg_app::paint::paints;
use keypeg_app::wording::daily;
use keypeg_app::wording::game as wording;
use keypeg_fuzz::check_message;
use keypeg_game::engine::Engine;
use keypeg_game::history::SavedGame;
use keypeg_game::play::{Guesser, Record};

libfuzzer_sys::fuzz_target!(|line: &str| {
    let Ok(saved) = SavedGame::from_json(line) else { return };
    let (game, json) = (&saved.game, saved.to_json());
    let again = SavedGame::from_json(&json).unwrap();
    assert_eq!((again.game.record(), again.to_json()), (game.record(), json));
    game.replay(0, |step, view| {
        assert_eq!(
            view.secret.is_some(),
            view.outcome.is_some() || view.mode.guesser() == Guesser::Keypeg
        );
        wording::news(view, Some(step)).iter().for_each(check_message);
    });
    let view = game.view();
    wording::notes(&view).iter().chain(&wording::last_feedback(&view)).for_each(check_message);
    daily::result(&view);
    assert_eq!(paints(view.rules).len(), view.rules.symbols().count());
    let keys = Keys::new(view.rules);
    let is_typed = |key: char| key.is_ascii() || view.rules.words().is_some();
    assert!(view.rules.palette().all(|color| keys.for_color(color).any(is_typed)));
    if let (Some(id), 0) = (view.id, view.mode.given_rows()) {
        assert_eq!(Record::from_id(id, &Engine::default()).unwrap().secret, game.record().secret);
    }
});
