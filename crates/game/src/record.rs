//! All that there is to keep of a game.

use keypeg_rules::{Code, Color, Rules};

use crate::AmigaManners;

/// Something that a player did, and cannot take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// An accepted row.
    Guess(Code),
    /// A use of Cheat, with the colour that it showed.
    Cheat(Color),
    /// Giving up.
    Abort,
}

/// A game's rules, secret and moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The rules.
    pub rules: Rules,
    /// The code to break.
    pub secret: Code,
    /// The manners of the Amiga program, if the game was started its way.
    pub amiga: Option<AmigaManners>,
    /// The moves, oldest first.
    pub moves: Vec<Move>,
}

impl Record {
    /// A game that has not started.
    pub fn new(rules: Rules, secret: Code) -> Self {
        Self { rules, secret, amiga: None, moves: Vec::new() }
    }
}
