//! An id as it is typed, and the same bytes sealed, since chance would never pass the checksum.

#![no_main]

#[allow(dead_code, reason = "opening is left to the game")]
#[path = "../../crates/game/src/id/envelope.rs"]
mod envelope;
#[path = "../../crates/game/src/id/error.rs"]
#[allow(dead_code, reason = "only the envelope needs it")]
mod error;

use keypeg_fuzz::check_message;
use keypeg_game::engine::Engine;
use keypeg_game::id::read_id;
use keypeg_game::matches::Link;
use keypeg_game::play::{Game, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_id(&String::from_utf8_lossy(bytes)).err().iter().for_each(check_message);
    let Some((kind, body)) = bytes.split_first() else { return };
    let id = envelope::seal(kind % 32, body.iter().map(|byte| byte % 32).collect());
    if let Ok(record) = Record::from_id(&id, &Engine::default()).inspect_err(check_message) {
        assert_eq!(Game::new(record).unwrap().view().id_to_share().as_ref(), Some(&id));
    }
    if let Ok(Some(link)) = Link::read(&id) {
        assert_eq!(link.id(), Some(id));
    }
});
