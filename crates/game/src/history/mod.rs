//! Games as they are kept, and what they add up to.

mod rules_cache;
mod saved_game;
mod statistics;

pub use rules_cache::{RulesCache, StoredRulesError, WordList};
pub use saved_game::{BRANCH_MARK, SavedGame, SavedGameError};
pub use statistics::{Finished, Rivalry, Score, Statistics, Streak, Tally, WINS_TO_PASS};
