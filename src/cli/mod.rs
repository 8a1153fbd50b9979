//! The command line: a file a command, each taking flags in and putting text or JSON out.

mod amiga;
mod bench;
mod completions;
mod daily;
mod demo;
mod export;
mod flags;
mod help;
mod history;
mod hp41;
mod import;
mod lesson;
mod man;
mod matches;
mod play;
mod practice;
mod puzzle;
mod review;
mod score;
mod share;
mod solve;
mod stats;
mod tree;
mod tree_compare;
mod tree_report;
mod verify;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::system;

/// Mastermind for the terminal and the browser
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Start a game, under any rules
    Play(play::Args),
    /// Play in the browser
    Web(web::Args),
    /// Play a match for two, or against keypeg
    Match(matches::Args),
    /// Play today's code, the same for everyone
    Daily(daily::Args),
    /// Find the one code that fits some rows
    Puzzle(puzzle::Args),
    /// Hide your own secret in a game's id
    Share(share::Args),
    /// Learn to play, in one short game
    Lesson(lesson::Args),
    /// Watch the game teach itself
    Demo(demo::Args),
    /// Play MasterMind 1.6 for the Amiga
    Amiga(amiga::Args),
    /// Play the HP-41 calculator's game
    Hp41(hp41::Args),
    /// Hold a game against perfect play
    Review(review::Args),
    /// Try your costliest rows again
    Practice(practice::Args),
    /// Show your wins, streaks and averages
    Stats(stats::Args),
    /// List your games, to replay or resume
    History(history::Args),
    /// Write all your games as JSON Lines
    Export(export::Args),
    /// Add exported games to yours
    Import(import::Args),
    /// Find what fits, and what to play next
    Solve(solve::Args),
    /// Print the key pegs that a guess earns
    Score(score::Args),
    /// Work out a whole strategy
    Tree(tree::Args),
    /// Play a strategy against every secret
    Verify(verify::Args),
    /// Time the solver on this machine
    Bench(bench::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
    /// Print the manual page
    Man,
}

pub fn run() -> Result<ExitCode> {
    let matches = help::with_overview(Cli::command()).try_get_matches();
    let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        // clap quotes arguments as they came, so its complaints go through our filter.
        Err(error) if error.use_stderr() => {
            system::notice(error.render());
            help::tip_for(&error, &Cli::command()).into_iter().for_each(system::notice);
            return Ok(ExitCode::from(system::BAD_INPUT));
        }
        Err(help) => return Ok(help.print().map(|()| ExitCode::SUCCESS)?),
    };
    let Some(command) = cli.command else {
        return play::run_bare(cli.play).map(|()| ExitCode::SUCCESS);
    };
    match command {
        Command::Play(args) => play::run(args)?,
        Command::Web(args) => web::run(args)?,
        Command::Match(args) => matches::run(args)?,
        Command::Daily(args) => daily::run(args)?,
        Command::Puzzle(args) => puzzle::run(args)?,
        Command::Review(args) => return review::run(args),
        Command::Share(args) => share::run(args)?,
        Command::History(args) => history::run(args)?,
        Command::Stats(args) => stats::run(args)?,
        Command::Export(args) => export::run(args)?,
        Command::Import(args) => import::run(args)?,
        Command::Solve(args) => return solve::run(args),
        Command::Tree(args) => return tree::run(args),
        Command::Verify(args) => return verify::run(args),
        Command::Bench(args) => return bench::run(args),
        Command::Lesson(args) => lesson::run(args)?,
        Command::Practice(args) => practice::run(args)?,
        Command::Demo(args) => demo::run(args)?,
        Command::Completions(args) => completions::run(args, Cli::command())?,
        Command::Man => man::run(Cli::command())?,
        Command::Amiga(args) => amiga::run(args)?,
        Command::Hp41(args) => hp41::run(args)?,
        Command::Score(args) => score::run(args)?,
    }
    Ok(ExitCode::SUCCESS)
}
