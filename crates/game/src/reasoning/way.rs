//! The ways of reasoning, which practice and the statistics name.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A way of reasoning that people use, from the plainest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Way {
    NoKeyPegs,
    NoBlacks,
    OnlyPlace,
    TakingAway,
    NoWhites,
    AddingUp,
    TwoRows,
    Case,
}

impl Way {
    pub const ALL: [Self; 8] = [
        Self::NoKeyPegs,
        Self::NoBlacks,
        Self::OnlyPlace,
        Self::TakingAway,
        Self::NoWhites,
        Self::AddingUp,
        Self::TwoRows,
        Self::Case,
    ];

    /// Its name in flags and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoKeyPegs => "no-key-pegs",
            Self::NoBlacks => "no-blacks",
            Self::OnlyPlace => "only-place",
            Self::TakingAway => "taking-away",
            Self::NoWhites => "no-whites",
            Self::AddingUp => "adding-up",
            Self::TwoRows => "two-rows",
            Self::Case => "case",
        }
    }
}

impl FromStr for Way {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|way| way.name() == text);
        found.ok_or_else(|| format!("The ways are {}.", Self::ALL.map(Self::name).join(", ")))
    }
}
