//! The three bands of the ladder.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::reasoning::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// One row at a time, and no case.
    Easy,
    /// One case at most.
    Medium,
    Hard,
}

impl Difficulty {
    /// From easy to hard.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn levels(self) -> RangeInclusive<Level> {
        match self {
            Self::Easy => Level::RULING_OUT..=Level::ACCOUNTED_FOR,
            Self::Medium => Level::NO_WHITES..=Level::SHORT_CASE,
            Self::Hard => Level::LONG_CASE..=Level::SEVERAL_CASES,
        }
    }

    pub fn of(level: Level) -> Self {
        Self::ALL.into_iter().find(|band| band.levels().contains(&level)).unwrap_or(Self::Hard)
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
        found.ok_or("The difficulty is easy, medium or hard.")
    }
}
