//! The command line: a file a command, each taking flags in and putting text or JSON out.

mod amiga;
mod bench;
mod clue_flags;
mod daily;
mod demo;
mod engine_flags;
mod export;
mod face_flags;
mod history;
mod hp41;
mod import;
mod play;
mod puzzle;
mod review;
mod rule_flags;
mod score;
mod share;
mod solve;
mod stats;
mod tree;
mod verify;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::system;

/// Mastermind for the terminal and the browser. With no command, it opens the board where you left it.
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
    /// Play a game: on the board, or a line at a time
    Play(play::Args),
    /// Play in the browser
    Web(web::Args),
    /// Play today's code, the same for everyone
    Daily(daily::Args),
    /// Find the one code that fits a few scored rows
    Puzzle(puzzle::Args),
    /// Hold a game against perfect play
    Review(review::Args),
    /// Hide a secret of your own in an id for a friend
    Share(share::Args),
    /// Watch the game teach itself
    Demo,
    /// Play MasterMind 1.6 for the Amiga, started its way
    Amiga(amiga::Args),
    /// Play the HP-41 calculator's game, with its numbers and its display
    Hp41(hp41::Args),
    /// List your games, to replay or resume
    History(history::Args),
    /// Show your wins, streaks and guesses needed
    Stats(stats::Args),
    /// Write all your games to standard output, as JSON Lines
    Export,
    /// Add exported games to yours
    Import(import::Args),
    /// Print the key pegs that a guess earns, as black-white
    Score(score::Args),
    /// Find the codes that fit some clues and the best next guess, or break your code
    Solve(solve::Args),
    /// Work out a whole strategy, and how many guesses it takes
    Tree(tree::Args),
    /// Play a strategy file against every secret
    Verify(verify::Args),
    /// Time the solver on a fixed workload
    Bench(bench::Args),
}

pub fn run() -> Result<ExitCode> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // clap quotes arguments as they came, so its complaints go through our filter.
        Err(error) if error.use_stderr() => {
            system::notice(error.render());
            if error.get(clap::error::ContextKind::InvalidSubcommand).is_some()
                && error.kind() == clap::error::ErrorKind::ArgumentConflict
            {
                system::notice("Flags go after the command, as in: keypeg daily --preset super");
            }
            return Ok(ExitCode::from(crate::BAD_INPUT));
        }
        Err(help) => return Ok(help.print().map(|()| ExitCode::SUCCESS)?),
    };
    let Some(command) = cli.command else {
        return play::run_bare(cli.play).map(|()| ExitCode::SUCCESS);
    };
    match command {
        Command::Play(args) => play::run(args)?,
        Command::Web(args) => web::run(args)?,
        Command::Daily(args) => daily::run(args)?,
        Command::Puzzle(args) => puzzle::run(args)?,
        Command::Review(args) => return review::run(args),
        Command::Share(args) => share::run(args)?,
        Command::History(args) => history::run(args)?,
        Command::Stats(args) => stats::run(args)?,
        Command::Export => export::run()?,
        Command::Import(args) => import::run(args)?,
        Command::Solve(args) => return solve::run(args),
        Command::Tree(args) => return tree::run(args),
        Command::Verify(args) => return verify::run(args),
        Command::Bench(args) => return bench::run(args),
        Command::Demo => demo::run()?,
        Command::Amiga(args) => amiga::run(args)?,
        Command::Hp41(args) => hp41::run(args)?,
        Command::Score(args) => score::run(args)?,
    }
    Ok(ExitCode::SUCCESS)
}
