//! `keypeg bench`

mod counts;
mod games;
mod table;
mod trees;

use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use crate::cli::flags::EngineFlags;
use crate::system::{ANSWER_IS_NO, notice, say_json};
use table::Table;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// Whole strategies
    Trees,
    /// Counting the codes that fit
    Counts,
    /// Breaking seeded secrets as keypeg solve does
    Games,
}

#[derive(clap::Args)]
pub struct Args {
    /// Run just one part
    #[arg(long, value_name = "PART")]
    only: Option<Part>,
    /// Play enough games for a sound average, which takes some minutes
    #[arg(long)]
    full: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (cpu, instructions, threads) =
        (cpu_name(), args.engine.instructions().name(), args.engine.threads());
    let mut table = Table { json: args.json, results: Vec::new() };
    table.print(format_args!("CPU: {cpu}\nInstructions: {instructions}\nThreads: {threads}"))?;
    let mut report = json!({"cpu": cpu, "instructions": instructions, "threads": threads});
    let (engine, mut all_right) = (args.engine.engine(None), true);
    for (part, field) in
        [(Part::Trees, "results"), (Part::Counts, "counts"), (Part::Games, "games")]
    {
        match part {
            _ if args.only.is_some_and(|only| only != part) => {}
            Part::Trees => trees::run(&mut table, &args.engine)?,
            Part::Counts => counts::run(&mut table, &engine)?,
            Part::Games => games::run(&mut table, &engine, args.full)?,
        }
        all_right &= table.results.iter().all(|result| result["right"] == true);
        report[field] = std::mem::take(&mut table.results).into();
    }
    if args.json {
        say_json(&report)?;
    }
    if all_right {
        return Ok(ExitCode::SUCCESS);
    }
    notice(
        "Some answers are wrong, which is a fault in keypeg. Please report it, with this output.",
    );
    Ok(ExitCode::from(ANSWER_IS_NO))
}

/// The architecture, and on Linux the processor's own name too.
fn cpu_name() -> String {
    let details = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let brand = details.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let brand = brand.map_or("", |(_, brand)| brand.trim());
    format!("{brand} ({})", std::env::consts::ARCH).trim().to_owned()
}
