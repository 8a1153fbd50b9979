//! `keypeg tree --compare`

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use keypeg_solver::{Monitor, SolveError, Solver, Strategy, Tree};
use serde_json::json;

use super::tree_report::{self, Source};
use crate::system::{ANSWER_IS_NO, INTERRUPTED, progress, say, say_json};

const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);

/// With more secrets than this, a strategy is sure to pass the usual time limit.
fn most_secrets(strategy: Strategy) -> u128 {
    match strategy {
        Strategy::Optimal => 16_000,
        Strategy::Lookahead => 100_000,
        _ => u128::MAX,
    }
}

/// Each line is printed as soon as its strategy is done.
pub fn run(
    solver: &Solver,
    secrets: u128,
    time_limit: Option<Duration>,
    json: bool,
) -> Result<ExitCode> {
    let limit = time_limit.unwrap_or(USUAL_TIME_LIMIT);
    let mut fits_the_depth = true;
    for (place, strategy) in Strategy::all().enumerate() {
        let (monitor, start) = (Monitor::default(), Instant::now());
        let (tree, is_interrupted) = match time_limit.is_none() && secrets > most_secrets(strategy)
        {
            true => (Err(SolveError::Stopped), false),
            false => progress::watch(&monitor, secrets, Some(limit), || {
                solver.clone().monitor(monitor.clone()).tree(strategy)
            }),
        };
        if is_interrupted {
            return Ok(ExitCode::from(INTERRUPTED));
        }
        let outcome = match tree {
            Ok(tree) => Ok(tree),
            Err(SolveError::Stopped) => {
                Err(format!("It takes over {} s. --time-limit allows more.", limit.as_secs_f64()))
            }
            Err(SolveError::TooDeep) => {
                fits_the_depth &= strategy != Strategy::Optimal;
                Err("It needs more guesses than --max-depth allows.".to_owned())
            }
            // What the first strategy cannot do, none can.
            Err(error) if place == 0 => return Err(error.into()),
            Err(error) => Err(error.to_string()),
        };
        if place == 0 && !json {
            say("Strategy      Total  Average  Worst  Seconds  Secrets found in 1 guess, in 2, …")?;
        }
        report(strategy, outcome, start.elapsed().as_secs_f64(), json)?;
    }
    Ok(if fits_the_depth { ExitCode::SUCCESS } else { ExitCode::from(ANSWER_IS_NO) })
}

fn report(
    strategy: Strategy,
    outcome: Result<Tree, String>,
    seconds: f64,
    json: bool,
) -> Result<()> {
    let name = strategy.name();
    Ok(match (outcome, json) {
        (Err(reason), true) => say_json(&json!({"strategy": name, "skipped": reason})),
        (Err(reason), false) => say(format_args!("{name:<10} Skipped. {reason}")),
        (Ok(tree), true) => {
            let mut figures =
                tree_report::figures(&tree, Source::Solver { strategy, is_restricted: false });
            figures["seconds"] = seconds.into();
            say_json(&figures)
        }
        (Ok(tree), false) => {
            let histogram = Vec::from_iter(tree.histogram().iter().map(u64::to_string)).join(" ");
            let (total, average, worst) = (tree.total(), tree.average(), tree.worst());
            say(format_args!(
                "{name:<10} {total:>8}  {average:>7.4}  {worst:>5}  {seconds:>7.3}  {histogram}"
            ))
        }
    }?)
}
