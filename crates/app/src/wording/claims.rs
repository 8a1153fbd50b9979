//! Claims about the secret, in words.

use std::collections::{BTreeMap, BTreeSet};

use keypeg_game::reasoning::Claim;
use keypeg_rules::{Color, Rules};

use crate::text::Text;

/// `a`, `a or b`, or `a, b or c`.
pub(super) fn either(items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
    let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => text!("{} or {}", Text::joined(items, ", "), last),
        only => only.unwrap_or_default(),
    }
}

fn grouped<K: Ord, V: Ord>(pairs: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, BTreeSet<V>> {
    let mut groups = BTreeMap::<K, BTreeSet<V>>::new();
    pairs.into_iter().for_each(|(key, value)| _ = groups.entry(key).or_default().insert(value));
    groups
}

/// Such as `second`, for the peg of a colour that comes after `earlier` others.
pub(super) fn ordinal(earlier: usize) -> String {
    let words = ["first", "second", "third", "fourth", "fifth"];
    words.get(earlier).map_or_else(|| format!("{}th", earlier + 1), |word| (*word).to_owned())
}

/// `claims`, less those that another of them implies.
pub(super) fn strongest(claims: &[Claim]) -> Vec<Claim> {
    let is_implied =
        |claim: &Claim| claims.iter().any(|other| other != claim && other.implies(*claim));
    BTreeSet::from_iter(claims.iter().copied().filter(|claim| !is_implied(claim)))
        .into_iter()
        .collect()
}

pub(super) fn times(number: usize) -> String {
    if number == 2 { "twice".to_owned() } else { format!("{} times", in_words(number)) }
}

/// In words where it is small, since figures may be pegs.
pub(super) fn in_words(number: usize) -> String {
    let words = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    words.get(number).map_or_else(|| number.to_string(), |word| (*word).to_owned())
}

/// All of `claims` as one clause or a few: `red is in hole 2, and blue is out`.
pub fn statement(rules: &Rules, claims: &[Claim]) -> Text {
    let mut clauses = clauses(rules, claims, true);
    // Commas part the colours of a clause, so they cannot part three clauses too.
    match clauses.pop() {
        Some(last) if clauses.len() > 1 => text!("{}; and {}", Text::joined(clauses, "; "), last),
        Some(last) if clauses.len() == 1 => text!("{}, and {}", clauses.remove(0), last),
        only => only.unwrap_or_default(),
    }
}

/// The same with no verb, to follow `with`: `red in hole 2 and blue out`.
pub(super) fn circumstances(rules: &Rules, claims: &[Claim]) -> Text {
    Text::listed(clauses(rules, claims, false))
}

fn clauses(rules: &Rules, claims: &[Claim], has_verbs: bool) -> Vec<Text> {
    let claims = strongest(claims);
    let pegs = |colors: &BTreeSet<Color>| {
        Vec::from_iter(colors.iter().map(|&color| Text::peg(rules, color)))
    };
    let subject = |colors: &BTreeSet<Color>| {
        let verb = if colors.len() == 1 { " is" } else { " are" };
        text!("{}{}", Text::listed(pegs(colors)), has_verbs.then_some(verb))
    };
    let (mut at_least, mut at_most, mut placed, mut barred) = (vec![], vec![], vec![], vec![]);
    for claim in claims {
        match claim {
            Claim::AtLeast(color, least) => at_least.push((least, color)),
            Claim::AtMost(color, most) => at_most.push((most, color)),
            Claim::At(hole, color) => placed.push((color, hole + 1)),
            Claim::NotAt(hole, color) => barred.push((color, hole + 1)),
        }
    }
    let held = grouped(at_least).into_iter().map(|(least, colors)| {
        let often = (least > 1).then(|| format!(" at least {}", times(least)));
        text!(rules; "{} in the {code}{}", subject(&colors), often)
    });
    let placed = grouped(placed).into_iter().map(|(color, holes)| {
        let plural = (holes.len() > 1).then_some("s");
        text!("{} in hole{} {}", subject(&[color].into()), plural, Text::listed(holes))
    });
    let lacking = grouped(at_most).into_iter().map(|(most, colors)| match most {
        0 => text!("{} out", subject(&colors)),
        _ => text!(
            "{}no {} {}",
            has_verbs.then_some("there is "),
            ordinal(most),
            either(pegs(&colors))
        ),
    });
    let by_holes = grouped(grouped(barred).into_iter().map(|(color, holes)| (holes, color)));
    let barred = by_holes.into_iter().map(|(holes, colors)| match holes.len() == rules.pegs() {
        true => text!("{} out", subject(&colors)),
        false => text!("{} not in hole {}", subject(&colors), either(holes)),
    });
    held.chain(placed).chain(lacking).chain(barred).collect()
}
