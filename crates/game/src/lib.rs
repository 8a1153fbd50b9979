//! The game behind keypeg's faces.
//!
//! **This crate is internal to keypeg.** Its interface may change in any release; build on
//! `keypeg-rules` and `keypeg-solver` instead.
//!
//! A [`Game`] takes an [`Action`] and offers a [`View`]. A face turns input into actions and draws
//! views; it never scores, validates or words a rule. Nothing here does I/O.

mod amiga;
mod breaker;
mod chance;
mod coach;
mod draft;
mod engine;
mod entry;
mod explain;
mod game;
mod id;
mod keys;
mod marks;
mod origin;
mod paint;
mod puzzle;
mod record;
mod refusal;
mod setup;
mod sheet;
mod solution;
mod stats;
mod trouble;
mod view;
pub mod wording;

pub use amiga::{AmigaBoard, AmigaManners, Unsuitable};
pub use breaker::{Breaker, Order};
pub use chance::Chance;
pub use coach::{
    Fact, Hint, HintRequest, Played, Proof, Review, ReviewError, RowReview, Step, Walk,
};
pub use draft::{Draft, Edit};
pub use engine::Engine;
pub use entry::{Entry, EntryError};
pub use explain::peg_by_peg;
pub use game::{Action, Game};
pub use id::{IdError, game_id, parse_id, puzzle_id};
pub use keys::{Command, Keys, spells_a_code};
pub use marks::Marks;
pub use origin::Origin;
pub use paint::{Paint, paints};
pub use puzzle::{Difficulty, PUZZLE_TRIES, Puzzle, PuzzleError};
pub use record::{Move, Record};
pub use refusal::Refusal;
pub use setup::{Field, Setup, Unplayable};
pub use sheet::{
    Colors, MAX_CLUES, MAX_SHEET_BYTES, OpenRules, Sheet, SheetError, SheetReader, is_header,
};
pub use solution::Solution;
pub use stats::{Finished, Score, Standing, Streak, Tally};
pub use trouble::{Loosening, Trouble};
pub use view::{Message, Outcome, Row, Tone, View};
