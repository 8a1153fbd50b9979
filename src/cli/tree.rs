//! `keypeg tree`

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use keypeg_app::wording;
use keypeg_clues::read_played_row;
use keypeg_files::checkpoint::Checkpoint;
use keypeg_files::out_file::is_same_file;
use keypeg_files::strategy::StrategyFile;
use keypeg_rules::grammar::count;
use keypeg_rules::{MAX_ROWS, Rules};
use keypeg_solver::{Monitor, SolveError, Solver, Strategy, Tree};
use serde_json::{Value, json};

use super::flags::{self, EngineFlags, ForceFlag, RuleFlags};
use super::tree_compare;
use super::tree_report::{self, Source};
use crate::system::{ANSWER_IS_NO, INTERRUPTED, notice, progress, say_json};

#[derive(clap::Args)]
pub struct Args {
    /// How to choose each guess. With --after, --time-limit, --checkpoint or --max-depth it is optimal by default
    #[arg(long, value_name = "NAME", required_unless_present_any = ["after", "time_limit", "checkpoint", "max_depth", "compare"], ignore_case = true, value_parser = flags::one_of(Strategy::all(), Strategy::name))]
    strategy: Option<Strategy>,
    /// Print a table of all strategies, but for any that would take long
    #[arg(long, conflicts_with_all = ["strategy", "checkpoint", "out"])]
    compare: bool,
    /// Start after this row, such as 1122=1-0. Give the flag once for each row
    #[arg(long, value_name = "CLUE")]
    after: Vec<String>,
    /// Open with this guess
    #[arg(long, value_name = "CODE")]
    first: Option<String>,
    /// Accept no game of more than this many guesses. For optimal, "least" finds how few will do
    #[arg(long, value_name = "N", value_parser = depth)]
    max_depth: Option<Depth>,
    /// For optimal: stop after this long, and give the best strategy so far. For --compare: the time for each
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true, value_parser = seconds)]
    time_limit: Option<Duration>,
    /// For optimal: keep the proof's progress in this file, and go on from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// For lookahead: the guesses played out after the opening. More is slower and better [default: 4]
    #[arg(long, value_name = "N", value_parser = flags::effort())]
    effort: Option<usize>,
    /// The most memory for what a search remembers: megabytes, or a size such as 2G [default: 256]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<usize>,
    /// Write the strategy: .json for programs, .dot for Graphviz, .txt as a sheet to follow, .svg as a picture
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The guesses that a picture shows
    #[arg(long, value_name = "N", default_value_t = 2, requires = "out", value_parser = clap::value_parser!(u8).range(1..=200))]
    depth: u8,
    #[command(flatten)]
    force: ForceFlag,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    AtMost(usize),
    Least,
}

fn depth(text: &str) -> Result<Depth, String> {
    let guesses = text.parse().ok().filter(|guesses| (1..=MAX_ROWS).contains(guesses));
    let depth =
        guesses.map(Depth::AtMost).or(text.eq_ignore_ascii_case("least").then_some(Depth::Least));
    depth.ok_or_else(|| format!("Give a whole number from 1 to {MAX_ROWS}, or least."))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("Give a number of seconds, such as 600 or 0.5.")
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let text = text.to_ascii_lowercase();
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let shift = match unit.trim() {
        "k" | "kb" | "kib" => Some(10),
        "" | "m" | "mb" | "mib" => Some(20),
        "g" | "gb" | "gib" => Some(30),
        _ => None,
    };
    let size = number.parse::<usize>().ok().filter(|&number| number > 0).zip(shift);
    size.map(|(number, shift)| number.saturating_mul(1 << shift))
        .ok_or("Give a whole number of megabytes, such as 512, or one with a unit: 64K, 2G.")
}

/// How the work ended.
enum End {
    Whole(Tree),
    /// With the best strategy so far, if there is one.
    Stopped(Option<Tree>),
    TooDeep,
}

impl Args {
    fn strategy(&self) -> Result<Strategy> {
        let strategy = self.strategy.unwrap_or(Strategy::Optimal);
        let flags = [
            (self.time_limit.is_some(), "--time-limit"),
            (self.checkpoint.is_some(), "--checkpoint"),
            (self.max_depth == Some(Depth::Least), "--max-depth least"),
        ];
        for (is_given, flag) in flags {
            let is_allowed = !is_given || strategy == Strategy::Optimal;
            ensure!(is_allowed, "{flag} is for proofs. Use --strategy optimal, or leave it out.");
        }
        Ok(strategy)
    }

    fn solver(&self, rules: &Rules) -> Result<Solver> {
        let mut solver = self.engine.configure(Solver::new(rules));
        for row in &self.after {
            let clue = read_played_row(row, rules)?;
            solver = solver.after(*clue.guess(), clue.feedback());
        }
        if let Some(first) = &self.first {
            solver = solver.first(rules.parse_guess(first)?);
        }
        solver = self.effort.into_iter().fold(solver, Solver::effort);
        solver = self.memory.into_iter().fold(solver, Solver::memory);
        Ok(match self.max_depth {
            Some(Depth::AtMost(guesses)) => solver.max_depth(guesses),
            Some(Depth::Least) => solver.least_depth(),
            None => solver,
        })
    }

    fn why_too_deep(&self, strategy: Strategy) -> String {
        let within = match self.max_depth {
            Some(Depth::AtMost(guesses)) => count(guesses, "guess"),
            _ => "the limit".to_owned(),
        };
        let opening = if self.first.is_some() { " with that first guess" } else { "" };
        match strategy {
            Strategy::Optimal => {
                format!("No strategy{opening} finds every secret within {within}.")
            }
            Strategy::Lookahead => format!(
                "Looking ahead found no strategy{opening} within {within}. A higher --effort may; optimal settles it."
            ),
            other => format!(
                "The {} strategy{opening} needs more than {within} for some secrets.",
                other.name()
            ),
        }
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (rules, strategy, start) = (args.rules.rules()?, args.strategy()?, Instant::now());
    let monitor = Monitor::default();
    let solver = args.solver(&rules)?.monitor(monitor.clone());
    let secrets = solver.secret_count()?;
    if args.compare {
        return tree_compare::run(&solver, secrets, args.time_limit, args.json);
    }
    if let (Some(out), Some(checkpoint)) = (&args.out, &args.checkpoint) {
        ensure!(
            !is_same_file(out, checkpoint),
            "--out would replace the checkpoint. Give them a file each."
        );
    }
    let out = args
        .out
        .as_deref()
        .map(|path| StrategyFile::new(args.force.out_file(path)?, args.depth.into()));
    let out = out.transpose()?;
    let checkpoint =
        args.checkpoint.as_deref().map(|path| Checkpoint::new(path, notice)).transpose()?;
    let mut saved = Ok(());
    let (end, is_interrupted) =
        progress::watch(&monitor, secrets, args.time_limit, || match strategy {
            Strategy::Optimal => prove(&solver, checkpoint, &mut saved),
            _ => match solver.tree(strategy) {
                Err(SolveError::Stopped) => Ok(End::Stopped(None)),
                Err(SolveError::TooDeep) => Ok(End::TooDeep),
                tree => Ok(End::Whole(tree?)),
            },
        });
    let say_figures = |mut figures: Value| {
        if args.checkpoint.is_some() || args.time_limit.is_some() {
            figures["rules"] = json!(rules);
            figures["seconds"] = start.elapsed().as_secs_f64().into();
        }
        if args.json { say_json(&figures) } else { Ok(()) }
    };
    let (tree, source, status) = match end? {
        End::Whole(tree) => {
            let is_restricted = args.first.is_some() || args.max_depth.is_some();
            (tree, Source::Solver { strategy, is_restricted }, ExitCode::SUCCESS)
        }
        End::TooDeep => {
            let reason = args.why_too_deep(strategy);
            say_figures(json!({"reason": reason}))?;
            notice(reason);
            return saved.map(|()| ExitCode::from(ANSWER_IS_NO));
        }
        End::Stopped(tree) => {
            let status = ExitCode::from(if is_interrupted { INTERRUPTED } else { 0 });
            notice(format_args!("Stopped. {}.", wording::progress(&monitor, secrets)));
            let lower = monitor.lower_bound();
            let Some(tree) = tree else {
                if strategy == Strategy::Optimal {
                    notice("No strategy within the depth limit has been found yet.");
                }
                say_figures(
                    json!({"proven": false, "total": null, "lower": lower, "upper": null}),
                )?;
                return saved.map(|()| status);
            };
            (tree, Source::Unproven { lower: lower.unwrap_or_default() }, status)
        }
    };
    // The file comes first, since a closed pipe ends the program. A failure still gets its figures.
    let was_stopped = matches!(source, Source::Unproven { .. });
    let written = out.map_or(Ok(()), |out| out.write(&tree, was_stopped));
    match args.json {
        true => say_figures(tree_report::figures(&tree, source))?,
        false => tree_report::report(&tree, source)?,
    }
    // Freeing it node by node would be a good part of a quick run.
    std::mem::forget(tree);
    written.and(saved).map(|()| status)
}

/// A checkpoint that cannot be `saved` at the end is no reason to withhold the result.
fn prove(
    solver: &Solver,
    mut checkpoint: Option<Checkpoint>,
    saved: &mut Result<()>,
) -> Result<End> {
    let mut plan = match &checkpoint {
        Some(file) => file.plan(solver)?,
        None => solver.plan()?,
    };
    match plan.prove(|plan| checkpoint.iter_mut().for_each(|file| file.save_if_due(plan))) {
        Ok(()) | Err(SolveError::Stopped) => {}
        Err(error) => return Err(error.into()),
    }
    *saved = checkpoint.map_or(Ok(()), |mut file| file.save(&plan));
    Ok(match plan.tree() {
        tree if !plan.is_done() => End::Stopped(tree),
        tree => tree.map_or(End::TooDeep, End::Whole),
    })
}
