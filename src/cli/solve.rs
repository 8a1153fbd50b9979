//! `keypeg solve`

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use keypeg_game::{Breaker, Engine, OpenRules, Sheet, Solution, wording};
use keypeg_solver::Count;

use super::flags::{self, ClueFlags, EngineFlags, RuleFlags};
use crate::report::answer;
use crate::report::answer_json::{Answer, Counted};
use crate::session::Session;
use crate::store::Keeper;
use crate::system::input::Input;
use crate::system::piped::Piped;
use crate::system::{self, progress, say, say_json, say_wrapped};
use crate::tui::{self, Start};
use crate::{ANSWER_IS_NO, line};

#[derive(clap::Args)]
#[command(
    after_help = "With no clues, keypeg breaks your code: it guesses, and you give the key pegs."
)]
pub struct Args {
    #[command(flatten)]
    clues: ClueFlags,
    /// Check each clue against this secret, and explain a wrong one peg by peg
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Only count the codes that fit
    #[arg(long, conflicts_with = "secret")]
    count: bool,
    /// The work for each answer, in proportion. More is slower and better [default: 4]
    #[arg(long, value_name = "N", value_parser = flags::effort())]
    effort: Option<usize>,
    /// Break your code a line at a time, as when piped
    #[arg(long)]
    plain: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Keep the bell silent
    #[arg(long)]
    no_bell: bool,
    #[command(flatten)]
    engine: EngineFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    let mut piped = args.clues.sample_pipe();
    let are_turns =
        |text: &str| args.rules.rules().is_ok_and(|rules| Breaker::new(rules).are_turns(text));
    let holds_clues =
        |piped: &mut Piped| args.count || piped.whole_text().is_some_and(|text| !are_turns(&text));
    if let Some(clues) = piped.take_if(holds_clues) {
        args.clues.take_pipe(clues)?;
    }
    let engine = args.engine.engine(args.effort);
    let count = match args.clues.are_given() || args.count {
        true => Some(answer_clues(&args, &engine)?),
        false => break_code(&args, engine, piped)?,
    };
    Ok(if count == Some(Count::Exact(0)) {
        ExitCode::from(ANSWER_IS_NO)
    } else {
        ExitCode::SUCCESS
    })
}

fn answer_clues(args: &Args, engine: &Engine) -> Result<Count> {
    let open = OpenRules { code: args.secret.clone(), ..args.rules.open_rules() };
    let Sheet { rules, clues, .. } = args.clues.read(open)?;
    let secret = args.secret.as_ref().map(|secret| rules.parse_code(secret));
    let secret = secret.transpose().context("--secret is not a code of this game")?;
    if !args.json {
        say(answer::preamble(&rules, &clues).join("\n"))?;
    }
    if args.count {
        let count = progress::spin(|| engine.evidence(&rules, &clues).count())?;
        match args.json {
            true => say_json(&Counted::new(&rules, &clues, count))?,
            false => say(format_args!("\n{}.", wording::capitalised(&wording::codes(count))))?,
        }
        return Ok(count);
    }
    let solution = progress::spin(|| Solution::new(&rules, &clues, engine))?;
    if args.json {
        say_json(&Answer::new(&solution, secret.as_ref()))?;
    } else {
        for paragraph in answer::paragraphs(&solution, secret.as_ref(), answer::FEW_REPAIRS) {
            say("")?;
            say_wrapped(&paragraph)?;
        }
    }
    Ok(solution.fits.count())
}

fn break_code(args: &Args, engine: Engine, piped: Option<Piped>) -> Result<Option<Count>> {
    ensure!(args.secret.is_none(), "--secret checks clues, so give some too, as in 1122=1-0.");
    let rules = args.rules.rules()?;
    if args.plain || args.json || !system::is_interactive() {
        let input = match piped {
            Some(piped) => Input::bare(piped.into_reader()),
            None if args.json => Input::piped(),
            None => Input::open()?,
        };
        return line::breaker::run(rules, &engine, input, args.json).map(Some);
    }
    // The board needs a game to stand behind it. One that is never played is never stored.
    tui::play(Session::random(Keeper::open(), rules)?, args.no_bell, Start::Breaker(engine))?;
    Ok(None)
}
