//! `keypeg bench`

use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use keypeg_game::wording::grouped;
use keypeg_rules::{Repeats, Rules};
use keypeg_solver::{Monitor, Solver, Strategy};
use serde_json::json;

use super::engine_flags::EngineFlags;
use crate::ANSWER_IS_NO;
use crate::system::{notice, say, say_json};

/// Pegs, colours, repeats, the strategy, and the total that other solvers get for it.
const WORKLOAD: [(usize, usize, Repeats, Strategy, u64); 11] = [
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

#[derive(clap::Args)]
#[command(after_help = "Example: keypeg bench --threads 1")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (cpu, instructions, threads) =
        (cpu_name(), args.engine.instructions().name(), args.engine.threads());
    if !args.json {
        say(format_args!("CPU: {cpu}\nInstructions: {instructions}\nThreads: {threads}\n"))?;
        say(format_args!(
            "{:<28}{:>8}{:>17}{:>10}  Answer",
            "Work", "Total", "Pairs scored", "Seconds"
        ))?;
    }
    let mut results = Vec::new();
    for (pegs, colors, repeats, strategy, expected) in WORKLOAD {
        let rules = Rules::builder().pegs(pegs).colors(colors).repeats(repeats).build()?;
        let monitor = Monitor::default();
        let start = Instant::now();
        let total = args
            .engine
            .configure(Solver::new(&rules))
            .monitor(monitor.clone())
            .tree(strategy)?
            .total();
        let seconds = start.elapsed().as_secs_f64();
        let work = format!(
            "{pegs}×{colors}{} {}",
            if repeats == Repeats::No { " no repeats" } else { "" },
            strategy.name()
        );
        if !args.json {
            let verdict = if total == expected {
                "right".to_owned()
            } else {
                format!("WRONG: expected {expected}")
            };
            say(format_args!(
                "{work:<28}{total:>8}{:>17}{seconds:>10.3}  {verdict}",
                grouped(monitor.pairs().into())
            ))?;
        }
        results.push(json!({"work": work, "total": total, "right": total == expected, "pairs": monitor.pairs(), "seconds": seconds}));
    }
    if args.json {
        say_json(
            &json!({"cpu": cpu, "instructions": instructions, "threads": threads, "results": results}),
        )?;
    }
    if results.iter().all(|result| result["right"] == true) {
        return Ok(ExitCode::SUCCESS);
    }
    notice(
        "Some answers are wrong, which is a fault in keypeg. Please report it, with this output.",
    );
    Ok(ExitCode::from(ANSWER_IS_NO))
}

fn cpu_name() -> String {
    let mut system = sysinfo::System::new();
    system.refresh_cpu_list(sysinfo::CpuRefreshKind::nothing());
    let brand = system.cpus().first().map_or("", |cpu| cpu.brand().trim());
    format!("{brand} ({})", std::env::consts::ARCH).trim().to_owned()
}
