//! Timing whole games against seeded secrets, and counting their guesses.

use std::collections::HashMap;
use std::time::Instant;

use anyhow::Result;
use keypeg_game::engine::Engine;
use keypeg_game::rng::Rng;
use keypeg_rules::{Clue, Code, Repeats, Rules};
use serde_json::json;

use super::table::{Table, board};

/// Pegs, colours, and the games of a short run and of a full one.
const BOARDS: [(usize, usize, u64, u64); 4] =
    [(6, 9, 20, 2000), (8, 12, 4, 200), (10, 9, 4, 200), (12, 12, 2, 100)];
/// A game that lasts longer has gone wrong.
const MAX_ROWS: usize = 30;

pub fn run(table: &mut Table, engine: &Engine, is_full: bool) -> Result<()> {
    table.print(format_args!(
        "\n{:<8}{:>8}{:>16}{:>7}{:>11}{:>13}  Answer",
        "Games", "Seeds", "Guesses", "Worst", "A move, s", "Slowest, s"
    ))?;
    for (pegs, colors, short, full) in BOARDS {
        let ((rules, work), games) =
            (board(pegs, colors, Repeats::Yes)?, if is_full { full } else { short });
        let mut player =
            Player { rules: &rules, engine, guesses: HashMap::new(), seconds: Vec::new() };
        let secrets = (0..games).map(|seed| Rng::from_seed(seed).secret(&rules));
        let lengths = secrets.map(|secret| player.play(&secret)).collect::<Result<Vec<usize>>>()?;
        let worst = lengths.iter().copied().max().unwrap_or(0);
        let average = mean(lengths.iter().map(|&rows| rows as f64));
        let spread = mean(lengths.iter().map(|&rows| (rows as f64 - average).powi(2)));
        let error = (spread / (games - 1) as f64).sqrt();
        let (a_move, slowest) = (
            mean(player.seconds.iter().copied()),
            player.seconds.iter().copied().fold(0.0, f64::max),
        );
        let (seeds, guesses) = (format!("0-{}", games - 1), format!("{average:.3} ± {error:.3}"));
        table.add(
            format!("{work:<8}{seeds:>8}{guesses:>16}{worst:>7}{a_move:>11.3}{slowest:>13.3}"),
            json!({
                "work": work, "games": games, "average": average, "standard_error": error, "worst": worst,
                "mean_seconds": a_move, "slowest_seconds": slowest, "right": worst < MAX_ROWS,
            }),
        )?;
    }
    Ok(())
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// Plays as `keypeg solve` does, and works out each position once.
struct Player<'a> {
    rules: &'a Rules,
    engine: &'a Engine,
    guesses: HashMap<Vec<Clue>, Code>,
    seconds: Vec<f64>,
}

impl Player<'_> {
    /// The number of guesses that `secret` takes.
    fn play(&mut self, secret: &Code) -> Result<usize> {
        let mut clues: Vec<Clue> = Vec::new();
        while clues.len() < MAX_ROWS && clues.last().is_none_or(|clue| clue.guess() != secret) {
            if !self.guesses.contains_key(&clues) {
                let start = Instant::now();
                let advice = self.engine.evidence(self.rules, &clues).fits()?.advice()?;
                self.seconds.push(start.elapsed().as_secs_f64());
                self.guesses.insert(clues.clone(), *advice.guess());
            }
            let guess = self.guesses[&clues];
            clues.push(self.rules.clue(secret, guess));
        }
        Ok(clues.len())
    }
}
