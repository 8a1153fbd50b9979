//! Where a game's secret came from, which decides how the game is counted.

use jiff::civil::Date;
use keypeg_rules::{Repeats, Rules};
use serde::{Deserialize, Deserializer, Serialize};

use super::round::Round;
use crate::reasoning::Level;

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
    Puzzle {
        /// Older formats lack it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        level: Option<Level>,
        #[serde(flatten, deserialize_with = "day_if_any")]
        day: Option<Day>,
    },
    Daily(Day),
    Match(Box<Round>),
}

/// The date of a daily code or puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    /// Whether it was begun on that date.
    pub on_the_day: bool,
}

/// A flattened option would take a date that cannot be read for none at all.
fn day_if_any<'de, D: Deserializer<'de>>(fields: D) -> Result<Option<Day>, D::Error> {
    #[derive(Deserialize)]
    struct Fields {
        date: Option<Date>,
        #[serde(default)]
        on_the_day: bool,
    }
    let Fields { date, on_the_day } = Fields::deserialize(fields)?;
    Ok(date.map(|date| Day { date, on_the_day }))
}

impl Day {
    pub(crate) fn new(date: Date) -> Self {
        Self { date, on_the_day: false }
    }
}

impl Origin {
    pub fn round(&self) -> Option<&Round> {
        if let Self::Match(round) = self { Some(round) } else { None }
    }

    /// The day of a daily code or puzzle.
    pub fn day(&self) -> Option<Day> {
        match *self {
            Self::Daily(day) => Some(day),
            Self::Puzzle { day, .. } => day,
            _ => None,
        }
    }
}

/// The part of the rules that a drawn secret depends on. Hard mode and the rows are no part of it.
pub fn shape(rules: &Rules) -> Vec<u8> {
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
