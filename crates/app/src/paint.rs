//! The colour in which each peg is drawn.

use keypeg_rules::{Color, MAX_COLORS, Rules, Symbols};

/// A peg's colour on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// The colour as `0xRRGGBB`.
    pub rgb: u32,
    /// Its stand-in among a terminal's 256 colours. The nearest would turn red to orange.
    pub xterm: u8,
    /// Its stand-in among a terminal's 16 colours.
    pub ansi: u8,
    /// Symbols of one's own, beyond the standard name and initial, that call for this colour.
    aliases: &'static [&'static str],
}

const fn paint(rgb: u32, xterm: u8, ansi: u8, aliases: &'static [&'static str]) -> Paint {
    Paint { rgb, xterm, ansi, aliases }
}

/// The standard colours in order, and then others that people name. The first six differ in
/// lightness as well as hue, so that they stay apart for colour-blind players.
const PAINTS: [Paint; MAX_COLORS + 2] = [
    paint(0xC9241F, 160, 9, &["🔴", "🟥"]),
    paint(0x17B585, 34, 2, &["🟢", "🟩"]),
    paint(0x1A4FD6, 27, 12, &["🔵", "🟦"]),
    paint(0xFFEE55, 226, 11, &["🟡", "🟨"]),
    paint(0xFF8C1A, 208, 3, &["🟠", "🟧"]),
    paint(0xC580F0, 93, 5, &["🟣", "🟪", "violet"]),
    paint(0x35DCF0, 51, 14, &[]),
    paint(0xF553C8, 207, 13, &[]),
    paint(0xB4F03C, 154, 10, &[]),
    paint(0x0FA197, 37, 6, &[]),
    paint(0xFAFAFA, 231, 15, &["⚪", "⬜"]),
    paint(0x08080A, 16, 8, &["⚫", "⬛"]),
    paint(0x22349B, 19, 4, &[]),
    paint(0xE3C58F, 180, 1, &[]),
    paint(0x9DA3AB, 247, 7, &["grey", "gray"]),
    paint(0x5B21B6, 54, 4, &[]),
    paint(0xFF9EC4, 218, 13, &["pink"]),
    paint(0xA0602C, 130, 3, &["🟤", "🟫", "brown"]),
];

/// Every letter of a word game has this one.
const TILE: Paint = paint(0xF3E3BF, 223, 7, &[]);

/// The colour that `color` is called by, unless its symbol is a digit, a letter or some other word.
pub(crate) fn color_name(rules: &Rules, color: Color) -> Option<&str> {
    let symbol = rules.symbol(color);
    let is_word = symbol.len() > 2 && symbol.is_ascii();
    rules.symbols().name(color).or((is_word && paint_for(symbol).is_some()).then_some(symbol))
}

/// What `color` is called on any board: its colour if it has one, and else its symbol.
pub(crate) fn plain_name(rules: &Rules, color: Color) -> String {
    color_name(rules, color).map_or_else(|| rules.symbol(color).to_owned(), str::to_lowercase)
}

/// The place in `PAINTS` of the colour that `symbol` calls for.
fn paint_for(symbol: &str) -> Option<usize> {
    let standard = Symbols::standard(MAX_COLORS).expect("the limit is a legal count");
    let lower = symbol.to_lowercase();
    let alias = || PAINTS.iter().position(|paint| paint.aliases.contains(&lower.as_str()));
    standard.find(symbol).map(Color::index).or_else(alias)
}

/// The paint of each colour but the blank. A symbol that names a colour gets that colour.
pub fn paints(rules: &Rules) -> Vec<Paint> {
    if rules.words().is_some() {
        return vec![TILE; rules.palette().len()];
    }
    let mut unused = PAINTS.map(Some);
    let named =
        Vec::from_iter(rules.symbols().iter().map(|symbol| unused[paint_for(symbol)?].take()));
    let mut unused = unused.into_iter().flatten();
    named.into_iter().filter_map(|paint| paint.or_else(|| unused.next())).collect()
}
