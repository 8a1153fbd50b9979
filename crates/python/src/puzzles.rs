//! Puzzles in bulk.

use keypeg_app::report::puzzle::shortcoming;
use keypeg_app::wording::riddle::Riddle;
use keypeg_game::engine::Engine;
use keypeg_game::puzzle::{Order, Puzzle, Wanted};
use keypeg_game::reasoning::Level;
use keypeg_game::rng::Rng;
use pyo3::prelude::*;

use crate::error::Result;
use crate::rules::Rules;
use crate::wait::Watch;

/// The fields of `keypeg.Puzzle`.
#[derive(IntoPyObject)]
pub struct PuzzleFields {
    id: Option<String>,
    level: u8,
    clues: Vec<String>,
    answer: String,
    riddle: Option<String>,
}

/// The puzzles, and a warning if any is not of the level that was asked for.
#[pyfunction]
pub fn puzzles(
    py: Python,
    rules: &Rules,
    count: usize,
    level: Option<u8>,
    seed: u64,
    watch: Watch,
) -> Result<(Vec<PuzzleFields>, Option<String>)> {
    let level = level.map(Level::try_from).transpose().map_err(anyhow::Error::msg)?;
    let (rules, wanted) = (&rules.0, level.map_or(Wanted::Rising, Wanted::Level));
    let order = Order { is_riddle: Puzzle::can_be_riddles(rules), ..Order::new(rules, wanted) };
    let engine = Engine::default();
    let make = || Ok(order.make_many(count, &mut Rng::from_seed(seed), &engine)?);
    let puzzles = watch.wait(py, &engine.monitor, || "Making puzzles".to_owned(), make)?;
    let fields = |puzzle: &Puzzle| PuzzleFields {
        id: puzzle.id(),
        level: puzzle.level().number(),
        clues: puzzle.clues().iter().map(|clue| rules.write_clue(clue)).collect(),
        answer: rules.write_code(puzzle.answer()),
        riddle: Riddle::new(puzzle).ok().map(|riddle| riddle.text),
    };
    let warning = puzzles.iter().find_map(|puzzle| shortcoming(wanted, puzzle));
    Ok((puzzles.iter().map(fields).collect(), warning))
}
