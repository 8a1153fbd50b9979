//! What a hint was about. A game keeps this, and from it the coach can tell the hint again.

use keypeg_rules::{Code, Rules};
use serde::{Deserialize, Serialize};

use crate::reasoning::{Claim, Counting};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// A pencil mark, which says this and is wrong.
    WrongMark(Claim),
    /// It pointed at this, and gave nothing away.
    Nudge(Fact),
    /// It told this, and why.
    Reasoning(Fact),
    /// It had no fact to point at.
    CodesLeft,
    Guess,
    /// A hint in a game of an older format.
    Unknown,
}

/// Something that the rows show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Claims(Vec<Claim>),
    /// How many pegs of this row, from 0, are right.
    Exactly(usize, Counting),
    /// This step of a puzzle's solution, from 0. The one after the last is the answer.
    Step(usize),
}

impl Topic {
    pub fn is_wrong_mark(&self) -> bool {
        matches!(self, Self::WrongMark(_))
    }

    /// The claims that it made known.
    pub fn claims(&self) -> &[Claim] {
        if let Self::Reasoning(Fact::Claims(claims)) = self { claims } else { &[] }
    }

    /// Whether the coach could have said it of this secret, with so many rows on the board.
    pub(super) fn suits(&self, rules: &Rules, secret: &Code, rows: usize) -> bool {
        let is_true = |claim: &Claim| claim.is_on_board(rules) && claim.holds_for(secret);
        match self {
            Self::WrongMark(claim) => claim.is_on_board(rules) && !claim.holds_for(secret),
            Self::Nudge(fact) | Self::Reasoning(fact) => match fact {
                Fact::Claims(claims) => !claims.is_empty() && claims.iter().all(is_true),
                Fact::Exactly(row, _) => *row < rows,
                Fact::Step(_) => true,
            },
            Self::CodesLeft | Self::Guess | Self::Unknown => true,
        }
    }
}

/// A hint that was given with so many rows on the board.
#[derive(Clone, Debug)]
pub struct Told {
    pub topic: Topic,
    pub rows: usize,
}
