//! Claims about the secret, in words.

use std::collections::{BTreeMap, BTreeSet};

use keypeg_game::reasoning::Claim;
use keypeg_rules::{Color, Rules};

use crate::text::Text;

/// `a`, `a or b`, or `a, b or c`.
fn either(items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
    let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => text!("{} or {}", Text::joined(items, ", "), last),
        only => only.unwrap_or_default(),
    }
}

fn grouped<K: Ord, V: Ord>(pairs: impl Iterator<Item = (K, V)>) -> BTreeMap<K, BTreeSet<V>> {
    let mut groups = BTreeMap::<K, BTreeSet<V>>::new();
    pairs.for_each(|(key, value)| _ = groups.entry(key).or_default().insert(value));
    groups
}

/// Such as `second`, for the peg of a colour that comes after `earlier` others.
pub(super) fn ordinal(earlier: usize) -> String {
    let words = ["first", "second", "third", "fourth", "fifth"];
    words.get(earlier).map_or_else(|| format!("{}th", earlier + 1), |word| (*word).to_owned())
}

/// All of `claims` as one clause or a few.
pub fn statement(rules: &Rules, claims: &[Claim]) -> Text {
    let is_implied =
        |claim: &&Claim| claims.iter().any(|other| other != *claim && other.implies(**claim));
    let claims = || claims.iter().filter(|claim| !is_implied(claim)).copied();
    let pegs = |colors: &BTreeSet<Color>| {
        Vec::from_iter(colors.iter().map(|&color| Text::peg(rules, color)))
    };
    let verb = |colors: &BTreeSet<Color>, one, many| if colors.len() == 1 { one } else { many };
    let mut clauses = Vec::new();

    let at_least = claims().filter_map(|claim| {
        if let Claim::AtLeast(color, least) = claim { Some((least, color)) } else { None }
    });
    for (least, colors) in grouped(at_least) {
        let (all, verb) = (Text::listed(pegs(&colors)), verb(&colors, "is", "are"));
        let often = match least {
            1 => String::new(),
            2 => " at least twice".to_owned(),
            _ => format!(" at least {least} times"),
        };
        clauses.push(text!(rules; "{} {} in the {code}{}", all, verb, often));
    }
    let placed = claims().filter_map(|claim| {
        if let Claim::At(hole, color) = claim { Some((color, hole + 1)) } else { None }
    });
    for (color, holes) in grouped(placed) {
        clauses.push(text!(
            "{} is in hole{} {}",
            Text::peg(rules, color),
            (holes.len() > 1).then_some("s"),
            Text::listed(holes)
        ));
    }
    let at_most = claims().filter_map(|claim| {
        if let Claim::AtMost(color, most) = claim { Some((most, color)) } else { None }
    });
    for (most, colors) in grouped(at_most) {
        clauses.push(match most {
            0 => text!(
                rules; "{} {} not in the {code}",
                Text::listed(pegs(&colors)),
                verb(&colors, "is", "are")
            ),
            _ => text!("there is no {} {}", ordinal(most), either(pegs(&colors))),
        });
    }
    let barred = claims().filter_map(|claim| {
        if let Claim::NotAt(hole, color) = claim { Some((color, hole + 1)) } else { None }
    });
    for (holes, colors) in grouped(grouped(barred).into_iter().map(|(color, holes)| (holes, color)))
    {
        clauses.push(text!(
            "{} {} not in hole {}",
            Text::listed(pegs(&colors)),
            verb(&colors, "is", "are"),
            either(holes)
        ));
    }
    // Commas part the colours of a clause, so they cannot part three clauses too.
    match clauses.pop() {
        Some(last) if clauses.len() > 1 => text!("{}; and {}", Text::joined(clauses, "; "), last),
        Some(last) if clauses.len() == 1 => text!("{}, and {}", clauses.remove(0), last),
        only => only.unwrap_or_default(),
    }
}
