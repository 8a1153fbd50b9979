//! `keypeg solve`

use std::io::BufReader;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use keypeg_app::breaker::Breaker;
use keypeg_app::report::answer_json::{Answer, Counted};
use keypeg_app::report::{answer, ranking};
use keypeg_app::text;
use keypeg_app::text::Text;
use keypeg_app::wording::{self, Face};
use keypeg_game::clues::reader::{OpenRules, ParsedClues, is_header};
use keypeg_game::clues::{Solution, barring, read_without};
use keypeg_game::engine::Engine;
use keypeg_game::play::Record;
use keypeg_solver::Count;

use super::flags::{self, ClueFlags, EngineFlags, RuleFlags};
use crate::ANSWER_IS_NO;
use crate::line::breaker::Dialogue;
use crate::store::Database;
use crate::system::input::Input;
use crate::system::piped::Piped;
use crate::system::{self, progress, say, say_json, say_wrapped};
use crate::tui::{self, Start};

const MOST_RANKED: usize = 2000;
const SECRET_NEEDS_CLUES: &str = "--secret checks clues, so give some too, as in 1122=1-0.";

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
    #[arg(long, value_name = "N", conflicts_with = "count", value_parser = flags::number_in(1..=MOST_RANKED))]
    rank: Option<usize>,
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
    let engine = args.engine.engine(args.effort);
    let count = match args.clues.sample_pipe() {
        Some(piped) => answer_pipe(&mut args, &engine, piped)?,
        None if args.clues.are_given() || args.wants_a_report() => {
            Some(answer(&args, &engine, args.read_clues()?)?)
        }
        None => break_code(&args, engine)?,
    };
    Ok(if count == Some(Count::Exact(0)) {
        ExitCode::from(ANSWER_IS_NO)
    } else {
        ExitCode::SUCCESS
    })
}

impl Args {
    /// Whether a flag asks about the clues, even if there are none.
    fn wants_a_report(&self) -> bool {
        self.count || self.explain || self.all || self.rank.is_some()
    }

    fn read_clues(&self) -> Result<ParsedClues> {
        let (code, without) = (self.secret.clone(), self.without.clone());
        self.clues.read(OpenRules { code, without, ..self.rules.open_rules()? }, !self.json)
    }

    fn breaker(&self) -> Result<Breaker> {
        let rules = self.rules.rules()?;
        let without = read_without(&self.without, &rules).map_err(anyhow::Error::msg)?;
        Ok(Breaker::new(rules, Vec::new()).without(without))
    }

    /// Whether what has come through `piped` is a list of clues, and no player's side of a game.
    fn holds_clues(&self, piped: &Piped) -> bool {
        piped.has_text()
            && !self
                .rules
                .rules()
                .is_ok_and(|rules| Breaker::new(rules, Vec::new()).are_turns(&piped.text()))
    }

    fn read_pipe(&mut self, piped: Piped) -> Result<ParsedClues> {
        self.clues.take_pipe(piped).and_then(|()| self.read_clues())
    }
}

/// A pipe may bring a list of clues, or a program that waits for each guess. Only what it sends can
/// tell them apart, so a slow one hears the first guess, and gets its answer once that is clear.
fn answer_pipe(args: &mut Args, engine: &Engine, mut piped: Piped) -> Result<Option<Count>> {
    if args.secret.is_some() {
        piped.wait();
        ensure!(piped.has_text(), SECRET_NEEDS_CLUES);
    }
    if args.wants_a_report()
        || args.secret.is_some()
        || (piped.is_whole() && args.holds_clues(&piped))
    {
        let clues = args.read_pipe(piped)?;
        return answer(args, engine, clues).map(Some);
    }
    let mut dialogue = Dialogue::open(args.breaker()?, engine, args.json)?;
    piped.wait();
    if args.holds_clues(&piped) {
        piped.gather();
    }
    let is_list = |piped: &Piped| piped.is_whole() && args.holds_clues(piped);
    let is_plainly_a_list = is_list(&piped) || piped.text().lines().take(1).any(is_header);
    let count = if is_plainly_a_list {
        None
    } else {
        dialogue.play(Input::bare(BufReader::new(&mut piped)))?
    };
    if !is_plainly_a_list && !is_list(&piped) {
        return Ok(count);
    }
    let is_answered = |read: &ParsedClues| {
        (&read.rules, &read.clues[..]) == (dialogue.breaker.rules(), dialogue.breaker.clues())
    };
    match args.read_pipe(piped) {
        // Each line made sense as a turn, and a turn in JSON holds the whole answer.
        Err(_) if count.is_some() && !dialogue.has_refused => Ok(count),
        Ok(clues) if count.is_some() && args.json && is_answered(&clues) => Ok(count),
        clues => {
            let clues = clues?;
            if !args.json {
                say("\nThat was a list of clues, so here is its answer.\n")?;
            }
            answer(args, engine, clues).map(Some)
        }
    }
}

fn answer(args: &Args, engine: &Engine, parsed: ParsedClues) -> Result<Count> {
    let ParsedClues { rules, as_typed, clues, without, .. } = &parsed;
    let secret = args.secret.as_ref().map(|secret| parsed.read_code(secret));
    let secret = secret.transpose().context("--secret is not a code of this game")?;
    if !args.json {
        say(answer::preamble(as_typed, clues).join("\n"))?;
        answer::without(as_typed, without).map_or(Ok(()), say)?;
    }
    let solution = (!args.count)
        .then(|| progress::spin(|| Solution::new(rules, clues, without, engine)))
        .transpose()?;
    let count = match &solution {
        Some(solution) => solution.fits.count(),
        None => progress::spin(|| barring(engine.evidence(rules, clues), rules, without).count())?,
    };
    let fits = solution.as_ref().map(|solution| &solution.fits);
    let all =
        fits.filter(|_| args.all).map(|fits| progress::spin(|| fits.all_codes())).transpose()?;
    let ranked = fits.zip(args.rank).map(|(fits, most)| progress::spin(|| fits.ranking(most)));
    let ranked = ranked.transpose()?;
    let caveats = progress::spin(|| parsed.caveats(count, engine))?;
    let explained = solution.as_ref().filter(|_| args.explain);
    let (reasoning, steps) =
        explained.map(|solution| progress::spin(|| answer::reasoning(solution, as_typed))).unzip();
    let mut paragraphs = match (solution, args.json) {
        (Some(solution), true) => {
            let answer = Answer::new(&solution, secret.as_ref()).with_caveats(caveats);
            let mut answer = serde_json::to_value(answer.with_steps(steps))?;
            if let Some(all) = all {
                answer["codes"] = all.iter().map(|code| rules.write_code(code)).collect();
            }
            if let Some(ranked) = ranked {
                answer["ranking"] = ranking::json(rules, &ranked);
            }
            return Ok(say_json(&answer).map(|()| count)?);
        }
        (None, true) => {
            return Ok(say_json(&Counted::new(rules, clues, count).with_caveats(caveats))
                .map(|()| count)?);
        }
        (Some(solution), false) => answer::paragraphs(
            &Solution { rules: as_typed.clone(), ..solution },
            secret.as_ref(),
            answer::FEW_REPAIRS,
        ),
        (None, false) => {
            vec![vec![text!("{}.", wording::clues::codes(count)).capitalised().in_terms(rules)]]
        }
    };
    paragraphs.splice(..0, reasoning.map(|lines| wording::coach::indented(&lines)));
    paragraphs.extend((!caveats.is_empty()).then(|| caveats.into_iter().map(Text::from).collect()));
    for paragraph in paragraphs {
        say("")?;
        say_wrapped(&paragraph)?;
    }
    let table = ranking::lines(as_typed, &ranked.unwrap_or_default(), system::text_width());
    let mut list = Vec::from_iter(all.iter().flatten().map(|code| as_typed.write_code(code)));
    list.splice(..0, (!list.is_empty()).then(|| "Every code that fits:".to_owned()));
    for lines in [table, list].into_iter().filter(|lines| !lines.is_empty()) {
        say("")?;
        say(lines.join("\n"))?;
    }
    Ok(count)
}

fn break_code(args: &Args, engine: Engine) -> Result<Option<Count>> {
    ensure!(args.secret.is_none(), SECRET_NEEDS_CLUES);
    let breaker = args.breaker()?;
    if args.plain || args.json || !system::is_interactive() {
        let input = if args.json { Input::piped() } else { Input::open()? };
        return Dialogue::open(breaker, &engine, args.json)?.play(input);
    }
    // The board needs a game to stand behind it. One that is never played is never stored.
    let mut session = super::open_session(Database::new().for_play(), Face::Terminal)?;
    let mut rng = system::host::entropy()?;
    session.begin(Record::new(breaker.rules().clone(), rng.secret(breaker.rules())), rng)?;
    tui::play(session, args.no_bell, Start::Breaker(Box::new(breaker), engine)).map(|()| None)
}
