//! Solving from clues, and reviewing them as a game.

use keypeg_app::report::answer;
use keypeg_app::wording;
use keypeg_game::clues::Solution;
use keypeg_game::clues::reader::{ClueReader, MAX_CLUE_FILE_BYTES, OpenRules, ParsedClues};
use keypeg_game::coach::{ReviewInput, RowReview};
use keypeg_game::engine::Engine;
use keypeg_solver::Basis;
use pyo3::prelude::*;

use crate::error::Result;
use crate::rules::Rules;
use crate::wait::Watch;

/// A whole text, or a clue an item.
#[derive(FromPyObject)]
pub enum Clues {
    Text(String),
    Each(Vec<String>),
}

/// What was read.
#[derive(IntoPyObject)]
pub struct Read {
    rules: Rules,
    clues: Vec<String>,
    notices: Vec<String>,
}

#[derive(IntoPyObject)]
pub struct Solved {
    count: u128,
    exact: bool,
    codes: Vec<String>,
    guess: Option<String>,
    guess_optimal: bool,
    /// Each with its row from 1, its clue and its count.
    repairs: Vec<(usize, String, u128)>,
    summary: String,
}

#[derive(IntoPyObject)]
pub struct Reviewed {
    par: f64,
    choices: f64,
    luck: f64,
    won: bool,
    exact: bool,
    summary: String,
    rows: Vec<ReviewedRow>,
}

#[derive(IntoPyObject)]
struct ReviewedRow {
    before: u128,
    after: u128,
    best: String,
    best_cost: f64,
    cost: f64,
    luck: f64,
    exact: bool,
    grade: String,
    comment: String,
}

fn read(clues: Clues, rules: Option<&Rules>) -> Result<(Read, ParsedClues)> {
    let mut reader =
        ClueReader::new(rules.map_or_else(OpenRules::default, |rules| (&rules.0).into()));
    match clues {
        Clues::Text(text) if text.len() as u64 > MAX_CLUE_FILE_BYTES => {
            Err(anyhow::anyhow!("The text is over the limit of 1 MB. Is it the right one?"))?
        }
        Clues::Text(text) => _ = reader.add_text(&text),
        Clues::Each(clues) => clues.iter().for_each(|clue| _ = reader.add_clue(clue)),
    }
    let parsed = reader.finish()?;
    let clues = parsed.clues.iter().map(|clue| parsed.rules.write_clue(clue)).collect();
    Ok((
        Read { rules: Rules(parsed.rules.clone()), clues, notices: parsed.notices.clone() },
        parsed,
    ))
}

fn thinking() -> String {
    "Thinking".to_owned()
}

#[pyfunction]
pub fn solve(
    py: Python,
    clues: Clues,
    rules: Option<&Rules>,
    effort: Option<usize>,
    watch: Watch,
) -> Result<(Read, Solved)> {
    let engine = Engine { effort, ..Engine::default() };
    watch.wait(py, &engine.monitor, thinking, || {
        let (read, parsed) = read(clues, rules)?;
        let (rules, solution) =
            (&parsed.rules, Solution::new(&parsed.rules, &parsed.clues, &parsed.without, &engine)?);
        let (count, mut codes) = (solution.fits.count(), solution.fits.codes().to_vec());
        codes.sort_unstable();
        let repairs = solution.diagnosis.iter().flat_map(|diagnosis| diagnosis.repairs.list());
        let repairs = repairs.map(|repair| {
            (repair.index() + 1, rules.write_clue(repair.clue()), repair.count().number())
        });
        let findings = answer::paragraphs(&solution, None, answer::FEW_REPAIRS).concat();
        let lines = findings.iter().map(ToString::to_string).chain(parsed.caveats(count, &engine)?);
        let solved = Solved {
            count: count.number(),
            exact: count.is_exact(),
            codes: codes.iter().map(|code| rules.write_code(code)).collect(),
            guess: solution.advice.map(|advice| rules.write_code(&advice.guess)),
            guess_optimal: solution.advice.is_some_and(|advice| advice.basis == Basis::Optimal),
            repairs: repairs.collect(),
            summary: Vec::from_iter(lines).join("\n"),
        };
        Ok((read, solved))
    })
}

#[pyfunction]
pub fn review(
    py: Python,
    clues: Clues,
    rules: Option<&Rules>,
    effort: Option<usize>,
    watch: Watch,
) -> Result<(Read, Reviewed)> {
    let engine = Engine { effort, ..Engine::default() };
    watch.wait(py, &engine.monitor, thinking, || {
        let (read, parsed) = read(clues, rules)?;
        let review = ReviewInput::from(parsed).review(&engine)?;
        let row = |(index, row): (usize, &RowReview)| ReviewedRow {
            before: row.before.number(),
            after: row.after.number(),
            best: review.game.rules.write_code(&row.best),
            best_cost: row.best_cost,
            cost: row.cost,
            luck: row.luck,
            exact: row.is_exact,
            grade: wording::review::grade(row).to_lowercase(),
            comment: wording::review::comment(&review, index).to_string(),
        };
        let reviewed = Reviewed {
            par: review.par(),
            choices: review.choices(),
            luck: review.luck(),
            won: review.is_won(),
            exact: review.is_exact(),
            summary: wording::review::summary(&review),
            rows: review.rows.iter().enumerate().map(row).collect(),
        };
        Ok((read, reviewed))
    })
}
