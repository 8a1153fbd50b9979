//! One row's key pegs, where no other row shows their notation.

use keypeg_rules::{Clue, Code, Rules, Scoring};

use crate::notation::Notation;
use crate::token::is_number;
use crate::unreadable::Unreadable;
use crate::written::Written;

/// The clue on which all `readings` of one row agree, or else the most telling reason why there is none.
pub fn agreed(readings: Vec<Result<Clue, Unreadable>>) -> Result<Clue, Unreadable> {
    let mut read = readings.iter().flatten();
    if let Some(&first) = read.next() {
        let other = read.find(|&&other| other != first).map(Clue::feedback);
        return other
            .map_or(Ok(first), |other| Err(Unreadable::TwoMeanings(first.feedback(), other)));
    }
    let reasons = readings.into_iter().filter_map(Result::err);
    Err(reasons.min_by_key(Unreadable::vagueness).unwrap_or(Unreadable::OtherNotation))
}

/// Reads key pegs that are typed on their own for `guess`. keypeg's own form comes first.
pub fn read(text: &str, guess: &Code, rules: &Rules) -> Result<Clue, Unreadable> {
    // With no guess beside them, two figures can only be blacks and whites.
    let is_a_pair = text.len() == 2
        && is_number(text)
        && rules.scoring() == Scoring::Classic
        && rules.pegs() < 10;
    let written = Written::new(&if is_a_pair {
        format!("{}-{}", &text[..1], &text[1..])
    } else {
        text.to_owned()
    });
    let notations = Notation::all().filter(|notation| notation.scoring() == rules.scoring());
    let tried =
        notations.filter(|notation| notation.is_tried(&[&written], rules.words().is_some()));
    let readings = Vec::from_iter(tried.map(|notation| notation.read(&written, guess, rules)));
    let own = readings.iter().flatten().find(|clue| clue.feedback().to_string() == text).copied();
    own.map_or_else(|| agreed(readings), Ok)
}
