//! `keypeg solve`

use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use keypeg_app::answer::{Answer, Counted, Extras};
use keypeg_app::report::answer as paragraphs;
use keypeg_app::report::answer_json::{AnswerJson, CountedJson, FEW_CODES};
use keypeg_app::sheet::Sheet;
use keypeg_app::text::Text;
use keypeg_app::wording::{self, Face};
use keypeg_clues::{OpenRules, ParsedClues, Without};
use keypeg_game::engine::Engine;
use keypeg_game::play::Record;
use keypeg_solver::Count;

use super::flags::{self, ClueFlags, EngineFlags, RuleFlags};
use crate::line::dialogue;
use crate::store::Database;
use crate::system::{self, ANSWER_IS_NO, progress, say, say_json, say_wrapped};
use crate::tui::{self, Start};

const MAX_RANKED: usize = 2000;

#[derive(clap::Args)]
#[command(
    after_help = "With no clues, keypeg breaks your code: it guesses, and you give the key pegs. A pipe is read as a file of clues, unless you add --plain."
)]
pub struct Args {
    #[command(flatten)]
    clues: ClueFlags,
    /// Check each clue against this secret, and explain a wrong one peg by peg
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// A colour that the secret lacks, anywhere or in one hole: 0@1 is no 0 in hole 1, _ no blank
    #[arg(long, value_name = "COLOUR[@HOLE]", allow_hyphen_values = true)]
    without: Vec<String>,
    /// Give the deductions, step by step, as far as they go
    #[arg(long, conflicts_with = "count")]
    explain: bool,
    /// List every code that fits, up to 1,048,576
    #[arg(long, conflicts_with = "count")]
    all: bool,
    /// Compare the best N guesses, with the size of each part
    #[arg(long, value_name = "N", conflicts_with = "count", value_parser = flags::number_in(1..=MAX_RANKED))]
    rank: Option<usize>,
    /// Only count the codes that fit
    #[arg(long, conflicts_with = "secret")]
    count: bool,
    /// The work for each answer, in proportion. More is slower and better [default: 4]
    #[arg(long, value_name = "N", value_parser = flags::effort())]
    effort: Option<usize>,
    /// Break your code a line at a time, from a terminal or a pipe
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
    let engine = args.engine.engine(args.effort);
    let wants_a_report = args.count || args.explain || args.all || args.rank.is_some();
    if wants_a_report || !args.plain {
        args.clues.take_pipe()?;
    }
    ensure!(
        args.secret.is_none() || args.clues.are_given(),
        "--secret checks clues, so give some too, as in 1122=1-0."
    );
    let count = if args.clues.are_given() || wants_a_report {
        Some(report(&args, &engine)?)
    } else {
        break_code(&args, engine)?
    };
    Ok(if count == Some(Count::Exact(0)) {
        ExitCode::from(ANSWER_IS_NO)
    } else {
        ExitCode::SUCCESS
    })
}

fn report(args: &Args, engine: &Engine) -> Result<Count> {
    let (code, without) = (args.secret.clone(), args.without.clone());
    let parsed =
        args.clues.read(OpenRules { code, without, ..args.rules.open_rules()? }, !args.json);
    let parsed = parsed.map_err(|error| match args.clues.are_piped() {
        true => anyhow!(
            "{error:#}\nThe pipe was read as clues. If it answers keypeg's guesses, add --plain"
        ),
        false => error,
    })?;
    let secret = args.secret.as_ref().map(|secret| parsed.read_code(secret));
    let secret = secret.transpose().context("--secret is not a code of this game")?;
    if !args.json {
        say(paragraphs::preamble(&parsed.as_typed, &parsed.clues).join("\n"))?;
        paragraphs::without(&parsed.as_typed, &parsed.without).map_or(Ok(()), say)?;
    }
    if args.count {
        return report_count(&parsed, engine, args.json);
    }
    let extras =
        Extras { secret, explanation: args.explain, all_codes: args.all, ranking: args.rank };
    let answer = progress::spin(|| Answer::new(&parsed, extras, engine))?;
    if args.json {
        say_json(&AnswerJson::new(&answer, FEW_CODES))?;
        return Ok(answer.count());
    }
    for paragraph in paragraphs::paragraphs(&answer, paragraphs::FEW_REPAIRS) {
        say("")?;
        say_wrapped(&paragraph)?;
    }
    for lines in paragraphs::tables(&answer, system::text_width()) {
        say(format_args!("\n{}", lines.join("\n")))?;
    }
    Ok(answer.count())
}

fn report_count(parsed: &ParsedClues, engine: &Engine, json: bool) -> Result<Count> {
    let counted = progress::spin(|| Counted::new(parsed, engine))?;
    let count = counted.count;
    if json {
        say_json(&CountedJson::new(&parsed.rules, &parsed.clues, counted))?;
        return Ok(count);
    }
    let Counted { common, caveats, .. } = counted;
    let codes = Text::from(wording::clues::codes(&parsed.rules, count)).capitalised();
    let common = wording::clues::common(common.filter(|_| count.number() > 1));
    say(format_args!("\n{codes}{}.", common.unwrap_or_default()))?;
    if !caveats.is_empty() {
        say_wrapped(&[vec![String::new()], caveats].concat())?;
    }
    Ok(count)
}

/// It gives the last count.
fn break_code(args: &Args, engine: Engine) -> Result<Option<Count>> {
    let rules = args.rules.rules()?;
    let without = Without::read(&args.without, &rules).map_err(anyhow::Error::msg)?;
    let sheet = Sheet::new(rules.clone(), &[], without);
    if args.plain || args.json || !system::is_interactive() {
        return dialogue::play(sheet, &engine, args.json).map(Some);
    }
    // The board needs a game to stand behind it. One that is never played is never stored.
    let mut session = system::host::open_session(Database::new().for_play(), Face::Terminal)?;
    let mut rng = system::host::entropy()?;
    session.begin(Record::new(rules.clone(), rng.secret(&rules)), rng)?;
    tui::play(session, args.no_bell, Start::Sheet(Box::new(sheet), engine)).map(|()| None)
}
