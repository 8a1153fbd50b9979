//! What the choices in many games cost against perfect play.

use std::collections::{BTreeMap, BTreeSet};

use keypeg_game::engine::Engine;
use keypeg_rules::{Clue, Code, Scoring};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::error::Result;
use crate::rules::Rules;
use crate::wait::Watch;

/// Each game's cost in guesses, or nothing unless all are exact. A game is its rows.
#[pyfunction]
pub fn choice_costs(
    py: Python,
    rules: &Rules,
    games: Vec<Vec<String>>,
    watch: Watch,
) -> Result<Option<Vec<f64>>> {
    let (rules, engine) = (&rules.0, Engine::default());
    let read = |rows: &Vec<String>| {
        rows.iter().map(|row| Ok(rules.parse_clue(row)?)).collect::<Result<Vec<_>>>()
    };
    let games =
        games.iter().map(|rows| Ok(renamed(rules, read(rows)?))).collect::<Result<Vec<_>>>()?;
    let choices_of = |rows: &[Clue]| {
        Vec::from_iter((0..rows.len()).map(|row| (rows[..row].to_vec(), *rows[row].guess())))
    };
    let choices = BTreeSet::from_iter(games.iter().flat_map(|rows| choices_of(rows)));
    let cost = |(before, guess): &(Vec<Clue>, Code)| {
        let appraisal =
            engine.evidence(rules, before).fits().and_then(|fits| fits.appraise(guess)).ok()?;
        let (played, best) = (appraisal.played(), appraisal.best());
        (played.is_exact() && best.is_exact()).then(|| played.guesses() - best.guesses())
    };
    // The openings come first, so a board that is too large is given up at once.
    let work = || {
        Ok(choices
            .par_iter()
            .map(|choice| Some((choice, cost(choice)?)))
            .collect::<Option<BTreeMap<_, _>>>())
    };
    let costs = watch.wait(py, &engine.monitor, || "Rating the choices".to_owned(), work)?;
    Ok(costs.map(|costs| {
        games.iter().map(|rows| choices_of(rows).iter().map(|choice| costs[choice]).sum()).collect()
    }))
}

/// The same game with its holes sorted and its colours named as they come, so that many games share their first rows.
fn renamed(rules: &keypeg_rules::Rules, rows: Vec<Clue>) -> Vec<Clue> {
    if rules.words().is_some() {
        return rows;
    }
    let mut holes = Vec::from_iter(0..rules.pegs());
    if let Some(first) = rows.first().filter(|_| rules.scoring() != Scoring::Places) {
        let pegs = first.guess().indices();
        holes.sort_by_key(|&hole| {
            (pegs.iter().filter(|&&peg| peg == pegs[hole]).count(), pegs[hole])
        });
    }
    let mut seen = Vec::new();
    let mut name = |color: u8| {
        seen.extend((!seen.contains(&color)).then_some(color));
        seen.iter().take_while(|&&other| other != color).count() as u8
    };
    let row = |clue: &Clue| {
        let pegs = Vec::from_iter(holes.iter().map(|&hole| name(clue.guess().indices()[hole])));
        Clue::new(Code::from_indices(&pegs).expect("it is as long as the guess"), clue.feedback())
    };
    rows.iter().map(row).collect()
}
