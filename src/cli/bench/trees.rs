//! Timing whole strategies.

use std::time::Instant;

use anyhow::Result;
use keypeg_rules::Repeats;
use keypeg_rules::grammar::grouped;
use keypeg_solver::{Monitor, Solver, Strategy};
use serde_json::json;

use super::table::{Table, board};
use crate::cli::flags::EngineFlags;

/// Pegs, colours, repeats, the strategy, and the total that other solvers get for it.
type Work = (usize, usize, Repeats, Strategy, u64);

const WORKLOAD: [Work; 11] = [
    (4, 6, Repeats::Yes, Strategy::Knuth, 5801),
    (4, 6, Repeats::Yes, Strategy::Expected, 5696),
    (4, 6, Repeats::Yes, Strategy::Entropy, 5722),
    (4, 6, Repeats::Yes, Strategy::Parts, 5668),
    (4, 10, Repeats::No, Strategy::Expected, 26551),
    (4, 10, Repeats::No, Strategy::Parts, 26751),
    (5, 8, Repeats::Yes, Strategy::First, 250116),
    (5, 8, Repeats::Yes, Strategy::Expected, 180287),
    (5, 8, Repeats::Yes, Strategy::Parts, 181834),
    (4, 6, Repeats::Yes, Strategy::Optimal, 5625),
    (4, 7, Repeats::Yes, Strategy::Optimal, 11228),
];

pub fn run(table: &mut Table, engine: &EngineFlags) -> Result<()> {
    table.print(format_args!(
        "\n{:<28}{:>8}{:>17}{:>10}  Answer",
        "Tree", "Total", "Pairs scored", "Seconds"
    ))?;
    WORKLOAD.into_iter().try_for_each(|work| time(table, engine, work))
}

fn time(table: &mut Table, engine: &EngineFlags, work: Work) -> Result<()> {
    let (pegs, colors, repeats, strategy, expected) = work;
    let ((rules, name), monitor) = (board(pegs, colors, repeats)?, Monitor::default());
    let start = Instant::now();
    let total =
        engine.configure(Solver::new(&rules)).monitor(monitor.clone()).tree(strategy)?.total();
    let (seconds, pairs) = (start.elapsed().as_secs_f64(), monitor.pairs());
    let work = format!("{name} {}", strategy.name());
    table.add(
            format!("{work:<28}{total:>8}{:>17}{seconds:>10.3}", grouped(pairs.into())),
            json!({"work": work, "total": total, "right": total == expected, "pairs": pairs, "seconds": seconds}),
        )?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_that_other_solvers_do_not_get_is_wrong() {
        let mut table = Table { json: true, results: Vec::new() };
        for total in [5801, 5802] {
            let work = (4, 6, Repeats::Yes, Strategy::Knuth, total);
            time(&mut table, &EngineFlags::default(), work).unwrap();
        }
        assert_eq!([0, 1].map(|row| &table.results[row]["right"]), [true, false]);
    }
}
