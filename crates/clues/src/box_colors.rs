//! The colours that real boxes have, by name and as emoji.

use std::collections::HashMap;
use std::sync::LazyLock;

use keypeg_rules::{Color, Rules, Symbols};
use unicode_segmentation::UnicodeSegmentation;

/// Each colour's spellings, its name first.
const COLORS: &[&str] = &[
    "red 🔴 🟥 ❤",
    "green 🟢 🟩 💚",
    "blue 🔵 🟦 💙",
    "yellow 🟡 🟨 💛",
    "orange 🟠 🟧 🧡",
    "purple 🟣 🟪 💜",
    "black ⚫ ⬛ 🖤",
    "white ⚪ ⬜ 🤍",
    "brown 🟤 🟫 🤎",
    "pink 🩷",
    "grey gray 🩶",
    "violet",
    "cyan 🩵",
    "magenta",
    "lime",
    "teal",
    "navy",
    "sand",
    "ash",
    "indigo",
    "turquoise",
    "aqua",
    "gold",
    "silver",
    "beige",
    "tan",
    "cream",
    "ivory",
    "maroon",
    "crimson",
    "fuchsia",
    "lilac",
    "lavender",
    "olive",
    "mint",
    "peach",
    "coral",
    "clear",
];

/// All spellings of the colour that `word` names.
fn spellings(word: &str) -> Option<&'static str> {
    static BY_SPELLING: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        COLORS
            .iter()
            .flat_map(|&color| color.split(' ').map(move |spelling| (spelling, color)))
            .collect()
    });
    BY_SPELLING.get(&*word.to_ascii_lowercase()).copied()
}

pub fn is_color(word: &str) -> bool {
    spellings(word).is_some()
}

/// The pegs of `guess`, if each is a colour's name or emoji.
pub fn named_pegs(guess: &str) -> Option<Vec<&str>> {
    let pegs = guess
        .split(' ')
        .flat_map(|word| if word.is_ascii() { vec![word] } else { word.graphemes(true).collect() });
    pegs.map(|peg| (is_color(peg) || peg == "_").then_some(peg)).collect()
}

/// The colour of `rules` that `peg` names, in whichever spelling they know it.
pub fn find(peg: &str, rules: &Rules) -> Option<Color> {
    rules
        .find_color(peg)
        .or_else(|| spellings(peg)?.split(' ').find_map(|spelling| rules.find_color(spelling)))
}

/// The colours that `guesses` name, each as it was first typed.
pub fn named<'a>(guesses: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut named: Vec<String> = Vec::new();
    for peg in guesses.filter_map(named_pegs).flatten().filter(|peg| is_color(peg)) {
        if !named.iter().any(|other| spellings(other) == spellings(peg)) {
            named.push(peg.to_lowercase());
        }
    }
    named
}

/// A box of `count` colours, or more if more are `named`. Those that nobody has named are "other".
pub fn symbols(mut named: Vec<String>, count: usize) -> Option<Symbols> {
    match count.saturating_sub(named.len()) {
        1 => named.push("other".to_owned()),
        others => named.extend((1..=others).map(|number| format!("other{number}"))),
    }
    Symbols::new(named).ok()
}

/// keypeg's standard colours as `guesses` spell them, if that is by name, emoji or initial.
pub fn as_typed(rules: &Rules, guesses: &[&str]) -> Option<Symbols> {
    let symbols = Some(rules.symbols()).filter(|symbols| symbols.is_standard())?;
    if guesses.is_empty()
        || guesses.iter().any(|guess| guess.contains(|c: char| c.is_ascii_digit()))
    {
        return None;
    }
    let named = named(guesses.iter().copied());
    let is_upper_case = guesses[0].contains(char::is_uppercase);
    let spell = |color: Color| {
        let (name, initial) = (symbols.name(color)?, symbols.initial(color)?);
        let usual = match named.first() {
            None if is_upper_case => initial.to_uppercase(),
            None => initial.to_owned(),
            Some(first) => spellings(name)?
                .split(' ')
                .find(|spelling| spelling.is_ascii() == first.is_ascii())
                .unwrap_or(name)
                .to_owned(),
        };
        Some(named.iter().find(|peg| find(peg, rules) == Some(color)).cloned().unwrap_or(usual))
    };
    Symbols::new(rules.palette().filter_map(spell)).ok()
}
