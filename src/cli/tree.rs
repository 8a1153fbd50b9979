//! `keypeg tree`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use keypeg_solver::{Monitor, SolveError, Solver, Strategy};

use super::engine_flags::EngineFlags;
use super::rule_flags::RuleFlags;
use crate::strategy::{self, OutFile};
use crate::system::notice;
use crate::{ANSWER_IS_NO, INTERRUPTED, progress};

#[derive(clap::Args)]
#[command(after_help = "Example: keypeg tree --strategy knuth --out knuth.txt")]
pub struct Args {
    /// How to choose each guess
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = strategies())]
    strategy: Strategy,
    /// Open with this guess
    #[arg(long, value_name = "CODE")]
    first: Option<String>,
    /// Accept no game of more than this many guesses
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    max_depth: Option<u16>,
    /// Write the strategy: .json for programs, .dot for Graphviz, .txt as a sheet to follow
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

fn strategies() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::all().map(Strategy::name)).try_map(|name| {
        Strategy::all()
            .find(|strategy| strategy.name().eq_ignore_ascii_case(&name))
            .ok_or("unknown")
    })
}

pub fn run(args: Args) -> Result<ExitCode> {
    let rules = args.rules.rules()?;
    let monitor = Monitor::default();
    let mut solver = args.engine.configure(Solver::new(&rules)).monitor(monitor.clone());
    if let Some(first) = &args.first {
        solver = solver.first(rules.parse_guess(first)?);
    }
    let out = args.out.as_deref().map(OutFile::new).transpose()?;
    let tree = match progress::watch(&monitor, rules.secret_count(), || solver.tree(args.strategy))
    {
        Err(SolveError::Stopped) => {
            notice(format_args!(
                "Stopped, with {} of {} secrets solved. No file was written.",
                monitor.solved(),
                rules.secret_count()
            ));
            return Ok(ExitCode::from(INTERRUPTED));
        }
        other => other?,
    };
    if let Some(depth) = args.max_depth.filter(|&depth| tree.worst() > depth.into()) {
        let name = args.strategy.name();
        notice(format_args!(
            "The {name} strategy needs up to {} guesses here, so it does not fit in {depth}.",
            tree.worst()
        ));
        return Ok(ExitCode::from(ANSWER_IS_NO));
    }
    strategy::report(&tree, Some(args.strategy), args.json)?;
    out.map_or(Ok(()), |out| out.write(&tree))?;
    Ok(ExitCode::SUCCESS)
}
