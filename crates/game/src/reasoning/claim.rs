//! Plain statements about the secret.

use keypeg_rules::{Code, Color, Rules};
use serde::{Deserialize, Serialize};

/// A statement about the secret. Holes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    /// It holds this colour no more than so many times.
    AtMost(Color, usize),
    /// It holds this colour so many times or more, which is once at least.
    AtLeast(Color, usize),
    At(usize, Color),
    NotAt(usize, Color),
}

impl Claim {
    /// The claim that is true just when this is false.
    pub fn opposite(self) -> Self {
        match self {
            Self::AtMost(color, most) => Self::AtLeast(color, most + 1),
            Self::AtLeast(color, least) => Self::AtMost(color, least - 1),
            Self::At(hole, color) => Self::NotAt(hole, color),
            Self::NotAt(hole, color) => Self::At(hole, color),
        }
    }

    /// Whether `other` follows from this so plainly that it needs no step.
    pub fn implies(self, other: Self) -> bool {
        match (self, other) {
            (Self::At(hole, color), Self::NotAt(same, other)) => hole == same && color != other,
            _ if self.color() != other.color() => false,
            (Self::AtMost(_, most), Self::AtMost(_, more)) => most <= more,
            (Self::AtLeast(_, least), Self::AtLeast(_, fewer)) => least >= fewer,
            (Self::AtMost(_, 0), Self::NotAt(..)) | (Self::At(..), Self::AtLeast(_, 1)) => true,
            _ => self == other,
        }
    }

    /// Whether its colour, hole and number are those of a game under `rules`.
    pub(crate) fn is_on_board(self, rules: &Rules) -> bool {
        self.color().index() < rules.palette().len()
            && match self {
                Self::AtLeast(_, least) => (1..=rules.pegs()).contains(&least),
                Self::AtMost(_, place) | Self::At(place, _) | Self::NotAt(place, _) => {
                    place < rules.pegs()
                }
            }
    }

    pub fn holds_for(self, code: &Code) -> bool {
        let is_it = |peg: &u8| usize::from(*peg) == self.color().index();
        let count = || code.indices().iter().filter(|peg| is_it(peg)).count();
        match self {
            Self::AtMost(_, most) => count() <= most,
            Self::AtLeast(_, least) => count() >= least,
            Self::At(hole, _) => is_it(&code.indices()[hole]),
            Self::NotAt(hole, _) => !is_it(&code.indices()[hole]),
        }
    }

    /// Whether a row with these pegs goes against it, however its empty holes are filled.
    pub(crate) fn is_denied_by(self, pegs: &[Option<Color>]) -> bool {
        let count = |wanted| pegs.iter().filter(|&&peg| peg == wanted).count();
        match self {
            Self::AtMost(color, most) => count(Some(color)) > most,
            Self::AtLeast(color, least) => count(Some(color)) + count(None) < least,
            Self::At(hole, color) => pegs[hole].is_some_and(|peg| peg != color),
            Self::NotAt(hole, color) => pegs[hole] == Some(color),
        }
    }

    /// Whether it only rules out a third peg of a colour, or more, which is seldom worth saying.
    pub(crate) fn is_slight(self) -> bool {
        matches!(self, Self::AtMost(_, 2..))
    }

    pub fn color(self) -> Color {
        let (Self::AtMost(color, _)
        | Self::AtLeast(color, _)
        | Self::At(_, color)
        | Self::NotAt(_, color)) = self;
        color
    }

    /// The hole that it is about, if it is about one.
    pub fn hole(self) -> Option<usize> {
        match self {
            Self::At(hole, _) | Self::NotAt(hole, _) => Some(hole),
            Self::AtMost(..) | Self::AtLeast(..) => None,
        }
    }
}
