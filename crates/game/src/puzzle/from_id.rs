//! Opening an id, which for a puzzle means solving it or making it.

use super::order::{Order, Wanted};
use super::solved::Puzzle;
use crate::engine::Engine;
use crate::id::{Content, IdError, read_id};
use crate::play::{MAX_PUZZLE_ROWS, Origin, Record};
use crate::rng::Rng;

impl Record {
    /// The game or the puzzle that `id`, or a link to it, carries.
    pub fn from_id(id: &str, engine: &Engine) -> Result<Self, IdError> {
        let puzzle = match read_id(id)? {
            (rules, Content::Secret(secret)) => {
                return Ok(Self { origin: Origin::Id, ..Self::new(rules, secret) });
            }
            (_, Content::Match(_)) => return Err(IdError::OfMatch),
            (rules, Content::DailyCode(date)) => return Ok(Self::daily(rules, date)),
            (rules, Content::DailyPuzzle(date)) => {
                Order::new(&rules, Wanted::Daily(date)).make(&mut Rng::from_seed(0), engine)
            }
            (_, Content::Clues(clues)) if clues.len() > MAX_PUZZLE_ROWS => {
                return Err(IdError::Mistyped);
            }
            (rules, Content::Clues(clues)) => Puzzle::new(rules, clues, engine),
        };
        Ok(puzzle.map_err(|_| IdError::Mistyped)?.record())
    }
}
