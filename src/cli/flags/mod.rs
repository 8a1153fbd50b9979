//! The flags that several commands share, so that each has one name and one meaning.

mod clues;
mod engine;
mod face;
mod rules;
mod secret;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub use clues::ClueFlags;
pub use engine::EngineFlags;
pub use face::FaceFlags;
pub use rules::RuleFlags;
pub use secret::SecretFlags;

pub fn effort() -> impl TypedValueParser<Value = usize> {
    clap::value_parser!(u16).range(1..=1000).map(usize::from)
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
