//! The ladder of puzzles, on which each level brings one idea.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How hard some reasoning is, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    /// A row with no key pegs rules its colours out, and what is left of a row earned its blacks.
    pub const RULING_OUT: Self = Self(1);
    pub const NO_BLACKS: Self = Self(2);
    /// Key pegs show a colour to be in the code, and it has only one hole left.
    pub const FINDING_A_PLACE: Self = Self(3);
    /// Once a row's key pegs are accounted for, its other pegs earned nothing.
    pub const ACCOUNTED_FOR: Self = Self(4);
    pub const NO_WHITES: Self = Self(5);
    pub const ADDING_UP: Self = Self(6);
    pub const TWO_ROWS: Self = Self(7);
    pub const SHORT_CASE: Self = Self(8);
    pub const LONG_CASE: Self = Self(9);
    pub const SEVERAL_CASES: Self = Self(10);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::RULING_OUT.0..=Self::SEVERAL_CASES.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all().find(|level| level.0 == number).ok_or("The levels go from 1 to 10.")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
