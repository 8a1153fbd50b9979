//! The colours that real boxes have, by name and as emoji.

use std::collections::HashMap;
use std::sync::LazyLock;

use keypeg_rules::{Color, Rules, Symbols};
use regex_lite::Captures;
use unicode_segmentation::UnicodeSegmentation;

use crate::vocabulary::{list, pattern};

/// All spellings of the colour that `word` names, its name first.
fn spellings(word: &str) -> Option<&'static str> {
    static BY_SPELLING: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let each = |&color: &&'static str| color.split(' ').map(move |spelling| (spelling, color));
        list("box").iter().flat_map(each).collect()
    });
    BY_SPELLING.get(&*word.to_ascii_lowercase()).copied()
}

pub fn is_color(word: &str) -> bool {
    spellings(word).is_some()
}

/// `text` with emoji for their names, as a chat or a forum gives them: `:green_square:`, `Black large square`.
pub fn with_emoji(text: &str) -> String {
    let emoji = |name: &Captures| {
        let place = if &name[2] == "circle" { 1 } else { 2 };
        let emoji = spellings(&name[1]).and_then(|all| all.split(' ').nth(place));
        emoji.unwrap_or(&name[0]).to_owned()
    };
    let named =
        pattern!(r"(?-i):?(?:large_)?([A-Za-z][a-z]+)(?:[ _]large|_medium)?[ _](circle|square):?");
    match text.contains("circle") || text.contains("square") {
        true => named.replace_all(text, emoji).into_owned(),
        false => text.to_owned(),
    }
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
    named.first()?;
    match count.saturating_sub(named.len()) {
        1 => named.push("other".to_owned()),
        others => named.extend((1..=others).map(|number| format!("other{number}"))),
    }
    Symbols::new(named).ok()
}

/// `rules` with keypeg's standard colours as `guesses` spell them, if that is by name, emoji or initial.
pub fn as_typed(rules: &Rules, guesses: &[&str]) -> Option<Rules> {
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
    rules.to_builder().symbols(Symbols::new(rules.palette().filter_map(spell)).ok()?).build().ok()
}
