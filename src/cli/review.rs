//! `keypeg review`

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use keypeg_app::answer::SolveTask;
use keypeg_app::report::answer_json::{AnswerJson, FEW_CODES};
use keypeg_app::report::review::{ChoiceReport, ReviewReport, SplitReport};
use keypeg_app::report::{answer, scorecard, splits};
use keypeg_app::store::{Search, Store};
use keypeg_app::task::{ReviewTask, Task};
use keypeg_app::text::{Text, plain_json};
use keypeg_app::wording;
use keypeg_clues::ParsedClues;
use keypeg_game::coach::{ReviewError, ReviewInput};
use keypeg_game::engine::Engine;
use keypeg_solver::SolveError;
use serde_json::json;

use super::flags::{self, ClueFlags, EngineFlags, RuleFlags};
use crate::store::Database;
use crate::system::{self, ANSWER_IS_NO, notice, progress, say, say_json, say_wrapped};

#[derive(clap::Args)]
#[command(
    after_help = "With no clues, it reviews your last finished game. A pipe is read as a file of clues."
)]
pub struct Args {
    #[command(flatten)]
    clues: ClueFlags,
    /// Review the game with this number in the history
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["clues", "file"])]
    game: Option<i64>,
    /// Review your last finished game, and leave any pipe unread
    #[arg(long, conflicts_with_all = ["clues", "file", "game"])]
    last: bool,
    /// Keep the better guesses to yourself, so that rows can be retried
    #[arg(long)]
    no_spoilers: bool,
    /// Rate another guess for one row
    #[arg(long, num_args = 2, value_names = ["ROW", "GUESS"], conflicts_with = "why")]
    retry: Option<Vec<String>>,
    /// Explain one row's key pegs, peg by peg
    #[arg(long, value_name = "ROW")]
    why: Option<String>,
    /// Show how one row and the best guess divide the codes, and list those
    #[arg(long, value_name = "ROW", conflicts_with_all = ["why", "retry", "no_spoilers"])]
    split: Option<String>,
    /// The work for each row, in proportion. More makes more figures exact [default: 1 to 4]
    #[arg(long, value_name = "N", value_parser = flags::effort())]
    effort: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    if let Some(number) = args.clues.lone_number() {
        bail!("A clue needs key pegs, as in 1122=1-0. For game {number}, use --game {number}");
    }
    if args.game.is_none() && !args.last {
        args.clues.take_pipe()?;
    }
    let (game, engine) = (game_to_review(&args)?, args.engine.engine(args.effort));
    let outcome = match (args.retry.as_deref(), &args.why) {
        (Some([row, guess]), _) => retry(&game, row, guess, &engine, args.json),
        (_, Some(row)) => why(&game, row, args.json),
        _ => review(&game, &engine, &args),
    };
    match outcome {
        Err(error)
            if error.downcast_ref() == Some(&ReviewError::Solver(SolveError::NothingFits)) =>
        {
            let ReviewInput { rules, clues, without, .. } = game;
            let found = SolveTask { rules, clues, without }.run(&engine)?;
            if args.json {
                say_json(&AnswerJson::new(&found, FEW_CODES))?;
            }
            answer::findings(&found.solution, answer::FEW_REPAIRS).concat().iter().for_each(notice);
            Ok(ExitCode::from(ANSWER_IS_NO))
        }
        outcome => outcome.map(|()| ExitCode::SUCCESS),
    }
}

fn game_to_review(args: &Args) -> Result<ReviewInput> {
    if args.clues.are_given() {
        let parsed = args.clues.read(args.rules.open_rules()?, !args.json)?;
        let rules = if args.json { parsed.rules.clone() } else { parsed.as_typed.clone() };
        return Ok(ParsedClues { rules, ..parsed }.into());
    }
    ensure!(
        !args.rules.are_given_but_rows(),
        "A stored game has its own rules. Leave the rule flags out, or give clues."
    );
    let store = Database::new();
    let Some(number) = args.game.map_or_else(
        || store.find(Search::ToReview).map(|mut found| found.pop()),
        |number| Ok(Some(number)),
    )?
    else {
        bail!(
            "You have no finished game to review, and a puzzle has no review. Play a game, or give clues such as 1122=1-0."
        );
    };
    let game = store.load(number)?.0.game;
    ensure!(
        game.view().outcome.is_some(),
        "Game {number} is unfinished. Go on with it: keypeg history --resume {number}"
    );
    game.view().allows_review()?;
    Ok(ReviewInput::of(&game))
}

fn row_index(game: &ReviewInput, row: &str) -> Result<usize> {
    let rows = game.clues.len();
    let index = row.parse::<usize>().ok().filter(|row| (1..=rows).contains(row));
    Ok(index.with_context(|| format!("There is no such row. Choose from 1 to {rows}."))? - 1)
}

fn retry(game: &ReviewInput, row: &str, guess: &str, engine: &Engine, json: bool) -> Result<()> {
    let (row, guess) = (row_index(game, row)?, game.rules.parse_guess(guess)?);
    let report = ChoiceReport::new(game, &progress::spin(|| game.retry(row, &guess, engine))?);
    Ok(if json { say_json(&plain_json(&report)) } else { say_wrapped(&[report.comment]) }?)
}

fn why(game: &ReviewInput, row: &str, json: bool) -> Result<()> {
    let why = wording::review::why(game, row_index(game, row)?)
        .context("That needs the secret. Add the winning row, or use keypeg solve --secret.")?;
    Ok(if json {
        say_json(&json!({"pegs": Vec::from_iter(why.lines()[1..].iter().map(Text::to_string))}))
    } else {
        say_wrapped(&why.lines())
    }?)
}

fn review(game: &ReviewInput, engine: &Engine, args: &Args) -> Result<()> {
    if let Some(row) = &args.split {
        return split(game, row_index(game, row)?, engine, args.json);
    }
    let review = progress::spin(|| ReviewTask(game.clone()).run(engine))?;
    let report = ReviewReport::new(&review);
    let report = if args.no_spoilers { report.without_spoilers() } else { report };
    if args.json {
        return Ok(say_json(&plain_json(&report))?);
    }
    say(format_args!("{}\n", wording::rules::assumed(&game.rules)))?;
    say_wrapped(&[&report.lead, &Text::default()])?;
    say(format_args!("{}\n", scorecard::lines(&review, system::text_width().min(80)).join("\n")))?;
    Ok(say_wrapped(&report.comments())?)
}

fn split(game: &ReviewInput, row: usize, engine: &Engine, json: bool) -> Result<()> {
    let row = &progress::spin(|| game.review(engine))?.rows[row];
    Ok(match json {
        true => say_json(&plain_json(&SplitReport::new(game, row))),
        false => say_wrapped(&splits::lines(row, &game.rules)),
    }?)
}
