//! Timing exact counts.

use std::time::Instant;

use anyhow::Result;
use keypeg_game::engine::Engine;
use keypeg_game::rng::Rng;
use keypeg_rules::{Clue, Preset, Repeats, Rules};
use serde_json::json;

use super::table::{Table, board};

const BOARDS: [(usize, usize, Repeats); 4] =
    [(10, 9, Repeats::Yes), (8, 12, Repeats::Yes), (12, 12, Repeats::Yes), (12, 12, Repeats::No)];
const GAMES: u64 = 10;
const ROWS: usize = 14;

/// Problem 185 of Project Euler, which has one answer.
const EULER: &str = "\
    5616185650518293=2-? 3847439647293047=1-? 5855462940810587=3-? 9742855507068353=3-? \
    4296849643607543=3-? 3174248439465858=1-? 4513559094146117=2-? 7890971548908067=3-? \
    8157356344118483=1-? 2615250744386899=2-? 8690095851526254=3-? 6375711915077050=1-? \
    6913859173121360=1-? 6442889055042768=2-? 2321386104303845=0-? 2326509471271448=2-? \
    5251583379644322=2-? 1748270476758276=3-? 4895722652190306=1-? 3041631117224635=3-? \
    1841236454324589=3-? 2659862637316867=2-?";

pub fn run(table: &mut Table, engine: &Engine) -> Result<()> {
    table.print(format_args!(
        "\n{:<28}{:>10}{:>12}{:>13}  Answer",
        "Count", "Positions", "Mean, s", "Slowest, s"
    ))?;
    for (pegs, colors, repeats) in BOARDS {
        let (rules, name) = board(pegs, colors, repeats)?;
        let positions: Vec<_> = (0..GAMES).flat_map(|seed| random_game(&rules, seed)).collect();
        time(table, engine, &name, &rules, &positions, u128::MAX)?;
    }
    let rules = Preset::Lock.builder().pegs(16).build()?;
    let clues = EULER.split(' ').map(|clue| rules.parse_clue(clue)).collect::<Result<_, _>>()?;
    time(table, engine, "Project Euler 185", &rules, &[clues], 1)
}

/// The clues after each row of a game of random guesses.
fn random_game(rules: &Rules, seed: u64) -> Vec<Vec<Clue>> {
    let mut rng = Rng::from_seed(seed);
    let secret = rng.secret(rules);
    let guesses = std::iter::repeat_with(|| rng.secret(rules)).take(ROWS);
    let clues: Vec<Clue> = guesses.map(|guess| rules.clue(&secret, guess)).collect();
    (1..=ROWS).map(|rows| clues[..rows].to_vec()).collect()
}

/// Each position must have an exact count from 1 to `most`.
fn time(
    table: &mut Table,
    engine: &Engine,
    work: &str,
    rules: &Rules,
    positions: &[Vec<Clue>],
    most: u128,
) -> Result<()> {
    let (mut sum, mut slowest, mut right) = (0.0, 0f64, true);
    for clues in positions {
        let start = Instant::now();
        let count = engine.evidence(rules, clues).count()?;
        let seconds = start.elapsed().as_secs_f64();
        (sum, slowest) = (sum + seconds, slowest.max(seconds));
        right &= count.is_exact() && (1..=most).contains(&count.number());
    }
    let (positions, mean) = (positions.len(), sum / positions.len() as f64);
    Ok(table.add(
        format!("{work:<28}{positions:>10}{mean:>12.4}{slowest:>13.4}"),
        json!({"work": work, "positions": positions, "mean_seconds": mean, "slowest_seconds": slowest, "right": right}),
    )?)
}
