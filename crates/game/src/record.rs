//! All that there is to keep of a game.

use keypeg_rules::{Code, Color, Rules};

use crate::{AmigaManners, Draft, Marks, Origin};

/// Something that a player did, and cannot take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// An accepted row.
    Guess(Code),
    /// A use of Cheat, with the colour that it showed.
    Cheat(Color),
    /// Asking for a hint.
    Hint,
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
    /// Where the secret came from.
    pub origin: Origin,
    /// Whether the player had tried this id, seed or daily code before.
    pub second_try: bool,
    /// The manners of the Amiga program, if the game was started its way.
    pub amiga: Option<AmigaManners>,
    /// The guesses of the rows that a puzzle starts with.
    pub given: Vec<Code>,
    /// The moves, oldest first.
    pub moves: Vec<Move>,
    /// The row being built.
    pub draft: Draft,
    /// The pencil marks.
    pub marks: Marks,
}

impl Record {
    /// A game with a random secret, that has not started.
    pub fn new(rules: Rules, secret: Code) -> Self {
        let draft = Draft::new(&rules);
        Self {
            rules,
            secret,
            origin: Origin::Random,
            second_try: false,
            amiga: None,
            given: Vec::new(),
            moves: Vec::new(),
            marks: Marks::default(),
            draft,
        }
    }

    /// Whether the player has done nothing that is worth keeping.
    pub fn is_blank(&self) -> bool {
        self.origin != Origin::Chosen
            && self.moves.is_empty()
            && self.marks.is_empty()
            && self.draft.empty_holes() == self.rules.pegs()
    }
}
