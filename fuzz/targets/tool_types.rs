//! A file of the Amiga's tool types, and its words as arguments. The board is always in range.

#![no_main]

use keypeg_files::text_file;
use keypeg_fuzz::check_message;
use keypeg_game::originals::amiga::Choices;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (text, mut choices) = (text_file::decode(bytes), Choices::default());
    let notices = choices.take_tool_types(&text);
    let refusals = text.split(' ').filter_map(|word| choices.take_argument(word).err());
    assert!(refusals.chain(notices).all(|message| message.chars().count() < 200));
    let rules =
        choices.rules().inspect_err(check_message).unwrap_or_else(|unsuitable| unsuitable.defaults);
    let (colors, rows) = (rules.symbols().count(), rules.rows().limit());
    assert!(
        rules.pegs() <= colors
            && colors <= 12
            && rows <= 99
            && (rows as u128) < rules.secret_count()
    );
});
