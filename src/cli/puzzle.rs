//! `keypeg puzzle`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jiff::civil::Date;
use keypeg_app::report::puzzle::{PuzzleJson, shortcoming, solution};
use keypeg_app::report::{answer, worksheet};
use keypeg_app::text::Text;
use keypeg_app::wording::{self, riddle::Riddle};
use keypeg_files::text_file;
use keypeg_game::engine::Engine;
use keypeg_game::play::{Game, Record};
use keypeg_game::puzzle::{Difficulty, Order, Puzzle, Wanted};
use keypeg_game::reasoning::{Level, Way};

use super::flags::{self, FaceFlags, ForceFlag, RuleFlags};
use crate::system::{self, host, notice, progress, say, say_json, say_wrapped};

const MAX_PUZZLES: usize = 10_000;
const MAX_SHEET_BYTES: u64 = 1 << 28;
/// The flags that choose what is made, where an id or a date does not.
const MAKING: [&str; 6] = ["seed", "level", "difficulty", "way", "secret", "count"];

#[derive(clap::Args)]
#[command(
    after_help = "On a terminal, or with --plain, you solve it. Otherwise it is printed.",
    mut_arg("plain", |flag| flag.help("Solve it a line at a time")),
    mut_arg("json", |flag| flag.help("Print it as JSON; keypeg play --id plays it in JSON")),
)]
pub struct Args {
    /// Make the puzzle from this number
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = flags::seed)]
    seed: Option<u64>,
    /// From 1 to 10; each level brings one more way of reasoning
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = level)]
    level: Option<Level>,
    /// Levels 1 to 4, 5 to 8, or 9 and 10 [default: medium]
    #[arg(long, value_name = "BAND", conflicts_with = "level", ignore_case = true, value_parser = flags::one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// Make one whose solution needs this way of reasoning
    #[arg(long, conflicts_with_all = ["level", "difficulty"], ignore_case = true, value_parser = flags::one_of(Way::ALL, Way::name))]
    way: Option<Way>,
    /// Print one with this answer, such as a padlock's code
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Print the clues in words
    #[arg(long)]
    riddle: bool,
    /// Print so many different ones, rising in level unless one is named
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = flags::number_in(1..=MAX_PUZZLES))]
    count: Option<usize>,
    /// Write a sheet to print, with the answers on a page of their own
    #[arg(long, value_name = "FILE.html")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    /// Today's puzzle, the same for everyone
    #[arg(long, conflicts_with_all = MAKING, conflicts_with = "riddle")]
    daily: bool,
    /// With --daily, another day's
    #[arg(long, value_name = "YYYY-MM-DD", requires = "daily", value_parser = flags::date)]
    date: Option<Date>,
    /// The puzzle with this id
    #[arg(long, conflicts_with_all = MAKING, conflicts_with = "daily")]
    id: Option<String>,
    /// Print the puzzle, even on a terminal
    #[arg(long)]
    print: bool,
    /// Print its solution too, step by step
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    face: FaceFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

fn level(text: &str) -> Result<Level, &'static str> {
    Level::try_from(text.parse::<u8>().unwrap_or(0))
}

impl Args {
    fn wanted(&self) -> Wanted {
        let daily = self.daily.then(|| Wanted::Daily(self.date.unwrap_or_else(host::today)));
        let usual = match self.count {
            Some(2..) => Wanted::Rising,
            _ => Wanted::Difficulty(Difficulty::Medium),
        };
        let named = self.level.map(Wanted::Level).or(self.difficulty.map(Wanted::Difficulty));
        daily.or(named).or(self.way.map(Wanted::Way)).unwrap_or(usual)
    }

    fn is_to_play(&self) -> bool {
        let is_for_others =
            self.riddle || self.secret.is_some() || self.count.is_some() || self.out.is_some();
        let is_printed = is_for_others || self.print || self.solution || self.face.json;
        !is_printed && (system::is_terminal() || self.face.plain)
    }
}

pub fn run(args: Args) -> Result<()> {
    let out = args.out.as_deref().map(|path| sheet_file(path, &args.force)).transpose()?;
    let (puzzles, record) = progress::spin(|| choose(&args, &Engine::default()))?;
    if args.rules.rules().is_ok_and(|rules| rules.is_hard()) {
        notice("Puzzles have no hard mode. For a hard puzzle, use --difficulty hard");
    }
    if args.is_to_play() {
        return args.face.play(args.face.begin(record, host::entropy()?)?);
    }
    let riddle = |puzzle| args.riddle.then(|| Riddle::new(puzzle)).transpose();
    let riddles = puzzles.iter().map(riddle).collect::<Result<Vec<_>, _>>()?;
    if let Some(out) = &out {
        out.write(|out| Ok(out.write_all(worksheet::document(&puzzles, args.riddle).as_bytes())?))?;
        if args.face.is_person() {
            notice("The sheet is written. Open it in a browser to print it.");
        }
    }
    for (index, (puzzle, riddle)) in puzzles.iter().zip(&riddles).enumerate() {
        if args.face.json {
            say_json(&PuzzleJson::new(puzzle, riddle.as_ref(), args.solution))?;
        } else if out.is_none() {
            (index > 0).then(|| say("")).transpose()?;
            print(puzzle, riddle.as_ref(), args.solution)?;
        }
    }
    Ok(())
}

fn sheet_file(path: &Path, force: &ForceFlag) -> Result<keypeg_files::out_file::OutFile> {
    let is_html = path
        .extension()
        .is_some_and(|ending| ["html", "htm"].iter().any(|html| ending.eq_ignore_ascii_case(html)));
    ensure!(is_html || path == "-", "A sheet is a web page. Give a name that ends in .html");
    let out = force.out_file(path)?;
    out.refuse_loss(|path| {
        let is_a_sheet =
            text_file::read(path, MAX_SHEET_BYTES).is_ok_and(|text| text.contains(worksheet::MARK));
        (!is_a_sheet).then(|| "is not a sheet of puzzles, and would be lost.".to_owned())
    })?;
    Ok(out)
}

/// The puzzles, and the game of the first.
fn choose(args: &Args, engine: &Engine) -> Result<(Vec<Puzzle>, Record)> {
    if let Some(id) = &args.id {
        let record = Record::from_id(id, engine)?;
        ensure!(!record.given.is_empty(), "That id is a game's. Play it with keypeg --id.");
        args.rules.check_against_id(&record.rules)?;
        let clues = Game::new(record.clone())?.view().rows.to_vec();
        let date = record.origin.day().map(|day| day.date);
        return Ok((vec![Puzzle::new(record.rules.clone(), clues, engine)?.of_date(date)], record));
    }
    let secret = args.secret.as_deref();
    let rules = secret.map_or_else(|| args.rules.rules(), |secret| args.rules.rules_for(secret))?;
    let answer = secret.map(|secret| rules.parse_secret(secret)).transpose()?;
    let order = Order { rules, wanted: args.wanted(), answer, is_riddle: args.riddle };
    let puzzles = order.make_many(args.count.unwrap_or(1), &mut host::rng(args.seed)?, engine)?;
    if let Some(words) = puzzles.iter().find_map(|puzzle| shortcoming(order.wanted, puzzle)) {
        notice(words);
    }
    let record = puzzles[0].record();
    Ok((puzzles, record))
}

/// A riddle stands alone on stdout, so that it can be passed on, or read back by `solve`.
fn print(puzzle: &Puzzle, riddle: Option<&Riddle>, has_solution: bool) -> Result<()> {
    let (rules, clues, level) = (puzzle.rules(), puzzle.clues(), puzzle.level());
    let to_play = match puzzle.id() {
        Some(id) => format!("To play it: keypeg puzzle --id {id}"),
        None => {
            "With a word list of its own, it has no id. To make it again, use --seed.".to_owned()
        }
    };
    if let Some(riddle) = riddle {
        say(&riddle.text)?;
        notice(format_args!("Level {level}. {to_play}"));
    } else {
        let band = Text::from(Difficulty::of(level).name()).capitalised();
        let rows = answer::preamble(rules, clues).join("\n");
        let day = puzzle.date().map(|date| format!(" for {date}")).unwrap_or_default();
        say(format_args!(
            "{band} puzzle{day}, level {level}: which one code fits every row?\n{rows}\n\n{to_play}"
        ))?;
    }
    if has_solution {
        say("")?;
        if riddle.is_some() {
            say_wrapped(&[Text::from(wording::riddle::legend(rules))])?;
        }
        say_wrapped(&solution(puzzle, riddle.is_some()))?;
    }
    Ok(())
}
