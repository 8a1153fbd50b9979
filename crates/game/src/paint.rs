//! The colour in which each peg is drawn.

use keypeg_rules::{MAX_COLORS, Rules, Symbols};

/// A peg's colour on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// The colour as `0xRRGGBB`.
    pub rgb: u32,
    /// Its stand-in among a terminal's 16 colours.
    pub ansi: u8,
    /// Symbols of one's own, beyond the standard name and initial, that call for this colour.
    aliases: &'static [&'static str],
}

const fn paint(rgb: u32, ansi: u8, aliases: &'static [&'static str]) -> Paint {
    Paint { rgb, ansi, aliases }
}

/// The standard colours in order, and then others that people name.
const PAINTS: [Paint; MAX_COLORS + 2] = [
    paint(0xE5312E, 9, &["🔴", "🟥"]),
    paint(0x25B550, 2, &["🟢", "🟩"]),
    paint(0x2F6FF0, 12, &["🔵", "🟦"]),
    paint(0xFFDD2E, 11, &["🟡", "🟨"]),
    paint(0xFF8C1A, 3, &["🟠", "🟧"]),
    paint(0x9B4DE0, 5, &["🟣", "🟪", "violet"]),
    paint(0x35DCF0, 14, &[]),
    paint(0xF553C8, 13, &[]),
    paint(0xB4F03C, 10, &[]),
    paint(0x0FA197, 6, &[]),
    paint(0xFAFAFA, 15, &["⚪", "⬜"]),
    paint(0x08080A, 8, &["⚫", "⬛"]),
    paint(0x22349B, 4, &[]),
    paint(0xE3C58F, 1, &[]),
    paint(0x9DA3AB, 7, &["grey", "gray"]),
    paint(0x5B21B6, 4, &[]),
    paint(0xFF9EC4, 13, &["pink"]),
    paint(0xA0602C, 3, &["🟤", "🟫", "brown"]),
];

/// The paint of each colour but the blank. A symbol that names a colour gets that colour.
pub fn paints(rules: &Rules) -> Vec<Paint> {
    let standard = Symbols::standard(MAX_COLORS).expect("the limit is a legal count");
    let mut unused = PAINTS.map(Some);
    let named: Vec<Option<Paint>> = (rules.symbols().iter())
        .map(|symbol| {
            let lower = symbol.to_lowercase();
            let alias = || PAINTS.iter().position(|paint| paint.aliases.contains(&lower.as_str()));
            unused[standard.find(symbol).map(|color| color.index()).or_else(alias)?].take()
        })
        .collect();
    let mut unused = unused.into_iter().flatten();
    named.into_iter().filter_map(|paint| paint.or_else(|| unused.next())).collect()
}
