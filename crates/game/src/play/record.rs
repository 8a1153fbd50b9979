//! All that there is to keep of a game.

use keypeg_rules::{Code, Color, Rules};
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::marks::Marks;
use super::origin::{Origin, shape};
use super::round::Round;
use super::topic::Topic;
use crate::id::{game_id, puzzle_id};
use crate::originals::amiga::AmigaManners;

/// Something that a player did, which stays in the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Guess(Code),
    /// A use of Cheat, with the colour that it showed.
    Cheat(Color),
    Hint(Topic),
    /// The last row was taken off the board.
    TakeBack,
    Abort,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub rules: Rules,
    pub secret: Code,
    pub origin: Origin,
    /// Whether the player had tried this id, seed or daily code before.
    pub second_try: bool,
    /// The manners of the Amiga program, if the game was started its way.
    pub amiga: Option<AmigaManners>,
    /// The guesses of the rows that a puzzle starts with.
    pub given: Vec<Code>,
    /// The moves, oldest first.
    pub moves: Vec<Move>,
    pub draft: Draft,
    /// Whether the draft has been played, and waits for the maker to place its key pegs.
    pub is_unscored: bool,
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
            is_unscored: false,
            marks: Marks::default(),
            draft,
        }
    }

    /// A game of a match, that has not started.
    pub fn of_match(round: Round, rules: Rules, secret: Code) -> Self {
        Self { origin: Origin::Match(Box::new(round)), ..Self::new(rules, secret) }
    }

    /// The id by which it can be played again, unless it has a word list of its own.
    pub fn id(&self) -> Option<String> {
        self.id_under(&self.rules)
    }

    fn id_under(&self, rules: &Rules) -> Option<String> {
        let clue = |guess: &Code| rules.clue(&self.secret, *guess);
        let clues = Vec::from_iter(self.given.iter().map(clue));
        if clues.is_empty() { game_id(rules, &self.secret) } else { puzzle_id(rules, &clues) }
    }

    /// What a store finds a game by that has this secret and these given rows under `rules`, if they
    /// allow the secret. It is the id where there is one.
    pub fn key_under(&self, rules: &Rules) -> Option<String> {
        rules.check_secret(&self.secret).ok()?;
        let spelled = || {
            let codes = std::iter::once(&self.secret).chain(&self.given);
            Vec::from_iter(codes.map(|code| rules.write_code(code))).join(" ")
        };
        Some(self.id_under(rules).unwrap_or_else(spelled))
    }

    /// Its [key under](Self::key_under) its own rules.
    pub fn key(&self) -> String {
        self.key_under(&self.rules).unwrap_or_default()
    }

    /// Equal for two games that were drawn in the same way, as two tries at a daily code are.
    pub fn draw_key(&self) -> Option<String> {
        let source = match &self.origin {
            Origin::Seed { seed } => format!("seed {seed}"),
            Origin::Daily(day) => format!("daily {}", day.date),
            Origin::Puzzle { day: Some(day), .. } => format!("daily {} puzzle", day.date),
            Origin::Match(round) => return Some(format!("{}{:03}", round.store_key(), round.game)),
            Origin::Random | Origin::Id | Origin::Chosen { .. } | Origin::Puzzle { .. } => {
                return None;
            }
        };
        let shape = Vec::from_iter(shape(&self.rules).iter().map(u8::to_string)).join(" ");
        Some(format!("{source} {shape}"))
    }

    /// Whether this game has the secret of `earlier`, and not by chance. An id can come from any
    /// game, so it is matched by its secret alone, whatever the rows and hard mode.
    pub fn is_another_try_at(&self, earlier: &Self) -> bool {
        let is_same_code = (self.secret, shape(&self.rules), &self.given)
            == (earlier.secret, shape(&earlier.rules), &earlier.given);
        is_same_code
            && match self.origin {
                Origin::Id | Origin::Puzzle { .. } => true,
                Origin::Seed { .. } | Origin::Daily(_) => {
                    earlier.origin == Origin::Id || earlier.draw_key() == self.draw_key()
                }
                Origin::Random | Origin::Chosen { .. } | Origin::Match(_) => false,
            }
    }

    /// Whether it is a random game in which nothing has been done, so that any other would do.
    pub fn is_blank(&self) -> bool {
        self.origin == Origin::Random
            && self.moves.is_empty()
            && self.marks.is_empty()
            && self.draft.empty_holes() == self.rules.pegs()
    }
}
