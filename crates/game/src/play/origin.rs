//! Where a game's secret came from, which decides how the game is counted.

use jiff::civil::Date;
use keypeg_rules::{Repeats, Rules};
use serde::{Deserialize, Serialize};

pub(crate) const HASH: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Origin {
    #[default]
    Random,
    Seed {
        /// The number, as text, since it may outgrow a double.
        seed: String,
    },
    Id,
    /// Someone at this keyboard.
    Chosen {
        /// Whether it was set for a friend to break, so that the game says nothing of the owner.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        for_friend: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        lesson: bool,
    },
    Puzzle,
    Daily {
        date: Date,
        on_the_day: bool,
    },
}

/// The part of the rules that a drawn secret depends on. Hard mode and the rows are no part of it.
pub(crate) fn shape(rules: &Rules) -> Vec<u8> {
    let repeats = match rules.repeats() {
        Repeats::Yes => 0,
        Repeats::No => 1,
        Repeats::GuessesOnly => 2,
    };
    let mut shape = vec![rules.pegs() as u8, rules.palette().len() as u8, repeats];
    shape.extend(rules.is_variant().then_some(rules.scoring() as u8));
    if let Some(words) = rules.words().filter(|words| !words.is_english()) {
        shape.extend(HASH.checksum(String::from_iter(words.secrets()).as_bytes()).to_le_bytes());
    }
    shape
}
