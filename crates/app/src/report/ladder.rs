//! The ladder of puzzles, and how far the player has climbed it.

use keypeg_game::history::{Statistics, WINS_TO_PASS};
use keypeg_game::puzzle::Difficulty;
use keypeg_game::reasoning::Level;
use serde::Serialize;

use crate::wording::ways;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ladder {
    pub levels: Vec<Rung>,
    pub wins_to_pass: u64,
    /// The first level that is not passed.
    #[cfg_attr(test, ts(as = "u8"))]
    pub next: Level,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rung {
    #[cfg_attr(test, ts(as = "u8"))]
    pub level: Level,
    pub title: &'static str,
    /// The line that teaches it.
    pub idea: &'static str,
    pub difficulty: &'static str,
    /// The unaided wins.
    pub wins: u64,
}

impl Ladder {
    pub fn new(statistics: &Statistics) -> Self {
        let rung = |level| {
            let (title, idea) = ways::level(level);
            Rung {
                level,
                title,
                idea,
                difficulty: Difficulty::of(level).name(),
                wins: statistics.wins_at(level),
            }
        };
        let next = statistics.next_level(Level::RULING_OUT);
        Self { levels: Level::all().map(rung).collect(), wins_to_pass: WINS_TO_PASS, next }
    }
}

/// How `level` stands, for the end of a puzzle.
pub(crate) fn progress(statistics: &Statistics, level: Level) -> String {
    match statistics.wins_at(level) {
        wins if wins >= WINS_TO_PASS => format!("Level {level} is passed"),
        wins => format!("Level {level}: {wins} of {WINS_TO_PASS} unaided wins"),
    }
}
