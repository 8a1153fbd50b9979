//! An id as it is typed, and the same bytes sealed, since chance would never pass the checksum.

#![no_main]

#[allow(dead_code, reason = "opening is left to the game")]
#[path = "../../crates/game/src/id/envelope.rs"]
mod envelope;

use keypeg_fuzz::check_message;
use keypeg_game::{Chance, Game, IdError, parse_id};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    parse_id(&String::from_utf8_lossy(bytes)).err().iter().for_each(check_message);
    let Some((kind, body)) = bytes.split_first() else { return };
    let id = envelope::seal(kind % 32, body.iter().map(|byte| byte % 32).collect());
    if let Ok(record) = parse_id(&id).inspect_err(check_message) {
        assert_eq!(Game::new(record, Chance::from_seed(0)).unwrap().view().id, id);
    }
});
