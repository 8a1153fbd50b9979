//! The flags that several commands share, so that each has one name and one meaning.

mod clues;
mod engine;
mod face;
mod out;
mod rules;
mod secret;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub use clues::ClueFlags;
pub use engine::EngineFlags;
pub use face::FaceFlags;
pub use out::ForceFlag;
pub use rules::RuleFlags;
pub use secret::SecretFlags;

pub fn effort() -> impl TypedValueParser<Value = usize> {
    number_in(1..=1000)
}

/// As clap's own ranges, but a refusal is in plain words.
pub fn number_in<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + Display + PartialOrd + Clone + Send + Sync + 'static,
{
    move |text: &str| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!("Give a whole number from {} to {}.", range.start(), range.end())
        })
    }
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("A seed is a whole number from 0 to {}.", u64::MAX))
}

/// Takes one of `all` by its name, and lists the names in help and completions.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let all = Vec::from_iter(all);
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |text| {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}

pub fn date(text: &str) -> Result<jiff::civil::Date, &'static str> {
    let date = text.parse().ok().filter(|date: &jiff::civil::Date| date.to_string() == text);
    date.ok_or("Give a real date as year, month and day: 2026-12-25.")
}
