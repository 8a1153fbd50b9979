//! What the targets share.

use std::fmt::Display;

use keypeg_rules::{Preset, Repeats, Rules, printable};

/// The rules that a line names: a preset, or pegs and symbols as in `3 red,pink`.
pub fn rules_in(line: &str) -> Option<Rules> {
    let Some((pegs, symbols)) = line.split_once(' ') else {
        return line.parse().map(Preset::rules).inspect_err(check_message).ok();
    };
    let builder = match symbols.parse() {
        Ok(colors) if symbols.len() <= 2 => Rules::builder().colors(colors),
        _ => Rules::builder().symbols(symbols.parse().inspect_err(check_message).ok()?),
    };
    let builder = builder.blanks(pegs.contains('_'));
    let builder = builder.repeats(if pegs.contains('!') { Repeats::No } else { Repeats::Yes });
    builder
        .pegs(pegs.trim_matches(['_', '!']).parse().ok()?)
        .build()
        .inspect_err(check_message)
        .ok()
}

/// A message is short, and cannot drive a terminal.
pub fn check_message(message: &impl Display) {
    let text = message.to_string();
    assert!((1..4000).contains(&text.chars().count()) && printable(&text) == text, "{text:?}");
}
