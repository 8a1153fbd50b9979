//! What a hint was about. A game keeps this, and from it the coach can tell the hint again.

use keypeg_rules::{Code, Rules};
use serde::{Deserialize, Serialize};

use crate::reasoning::Claim;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// A pencil mark, which says this and is wrong.
    WrongMark(Claim),
    Fact(Claim),
    CodesLeft,
    Guess,
    /// This step of a puzzle's solution, from 0. The one after the last is the answer.
    Step(usize),
    /// A hint in a game of an older format.
    Unknown,
}

impl Topic {
    pub fn is_wrong_mark(self) -> bool {
        matches!(self, Self::WrongMark(_))
    }

    /// Whether the coach could have said it of this secret.
    pub(super) fn suits(self, rules: &Rules, secret: &Code) -> bool {
        match self {
            Self::WrongMark(claim) => claim.is_on_board(rules) && !claim.holds_for(secret),
            Self::Fact(claim) => claim.is_on_board(rules) && claim.holds_for(secret),
            Self::CodesLeft | Self::Guess | Self::Step(_) | Self::Unknown => true,
        }
    }
}

/// A hint that was given with so many rows on the board, and so many colours shown by Cheat.
#[derive(Clone, Copy, Debug)]
pub struct Told {
    pub topic: Topic,
    pub rows: usize,
    pub shown: usize,
}
