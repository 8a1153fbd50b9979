//! Users' text, made safe to show.

/// `text` with each control or invisible character spelled out, so that it cannot drive a terminal.
///
/// ```
/// assert_eq!(keypeg_rules::printable("a\x1b[2J"), r"a\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_printable(character) {
            safe.push(character);
        } else {
            safe.extend(character.escape_default());
        }
    }
    safe
}

pub(crate) fn is_printable(character: char) -> bool {
    const ZERO_WIDTH_JOINER: char = '\u{200d}';
    if character.is_ascii() {
        return !character.is_ascii_control();
    }
    // The standard library knows what prints. It spares combining marks only after a first letter.
    character == ZERO_WIDTH_JOINER || format!("a{character}").escape_debug().count() == 2
}

/// The start of `text`, printable and in quotes, for a message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 32;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("'{}…'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}
