//! `keypeg puzzle`

use anyhow::{Result, ensure};
use keypeg_app::report::answer;
use keypeg_app::report::steps_json::steps_json;
use keypeg_app::text::Text;
use keypeg_app::wording::{self, steps::Narrator};
use keypeg_game::engine::Engine;
use keypeg_game::id::puzzle_id;
use keypeg_game::play::{Game, Origin, Record};
use keypeg_game::puzzle::{Difficulty, Puzzle, Wanted};
use keypeg_game::reasoning::Way;
use keypeg_game::rng::Rng;
use serde_json::json;

use super::flags::{self, FaceFlags, RuleFlags};
use crate::system::{self, host, notice, progress, say, say_json, say_wrapped};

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
    /// How many rows you must look at together: one, two, or more
    #[arg(long, value_name = "LEVEL", default_value = "medium", ignore_case = true, value_parser = flags::one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Difficulty,
    /// Make one whose solution needs this way of reasoning
    #[arg(long, conflicts_with = "difficulty", ignore_case = true, value_parser = flags::one_of(Way::ALL, Way::name))]
    way: Option<Way>,
    /// Today's puzzle, the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "difficulty", "way"])]
    daily: bool,
    /// The puzzle with this id
    #[arg(long, conflicts_with_all = ["seed", "difficulty", "way", "daily"])]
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

pub fn run(args: Args) -> Result<()> {
    let engine = Engine::default();
    let puzzle = progress::spin(|| choose(&args, &engine))?;
    let difficulty = puzzle.difficulty(&engine)?;
    if let Some(way) = args.way.filter(|&way| !puzzle.needs(way)) {
        notice(format_args!("No puzzle that needs {} was found for these rules.", way.name()));
    }
    if args.id.is_none() && args.way.is_none() && difficulty != args.difficulty {
        notice(format_args!(
            "No {} puzzle was found for these rules. This one is {}.",
            args.difficulty.name(),
            difficulty.name()
        ));
    }
    if args.rules.rules().is_ok_and(|rules| rules.is_hard()) {
        notice("Puzzles have no hard mode. For a hard puzzle, use --difficulty hard");
    }
    if !(args.print || args.solution || args.face.json)
        && (system::is_terminal() || args.face.plain)
    {
        return args.face.play(args.face.begin(puzzle.record(), host::entropy()?)?);
    }
    let (rules, clues) = (puzzle.rules(), puzzle.clues());
    let id = puzzle_id(rules, clues);
    let (narrator, found) = (Narrator { rules, clues }, args.solution.then(|| puzzle.explain()));
    let steps = found.as_ref().map(|found| {
        wording::coach::indented(&wording::coach::explanation(
            narrator,
            found,
            Some(*puzzle.answer()),
        ))
    });
    if args.face.json {
        let clues = Vec::from_iter(clues.iter().map(|clue| rules.write_clue(clue)));
        let mut json =
            json!({"rules": rules, "clues": clues, "id": id, "difficulty": difficulty.name()});
        if let Some((found, lines)) = found.zip(steps) {
            json["solution"] = lines.iter().map(Text::to_string).collect();
            json["steps"] = json!(steps_json(narrator, &found.steps));
        }
        return Ok(say_json(&json)?);
    }
    let level = Text::from(difficulty.name()).capitalised();
    say(format_args!(
        "{level} puzzle: which one code fits every row?\n{}",
        answer::preamble(rules, clues).join("\n")
    ))?;
    match id {
        Some(id) => say(format_args!("\nTo play it: keypeg puzzle --id {id}"))?,
        None => say("\nWith a word list of its own, it has no id. To make it again, use --seed.")?,
    }
    if let Some(steps) = steps {
        say("")?;
        say_wrapped(&steps)?;
    }
    Ok(())
}

fn choose(args: &Args, engine: &Engine) -> Result<Puzzle> {
    let Some(id) = &args.id else {
        let rules = args.rules.rules()?;
        let (wanted, mut rng) = match args.way {
            _ if args.daily => {
                let (wanted, key) = Puzzle::daily(&rules, host::today());
                (wanted, Rng::from_key(key))
            }
            Some(way) => (Wanted::Way(way), host::rng(args.seed)?),
            None => (Wanted::Difficulty(args.difficulty), host::rng(args.seed)?),
        };
        return Ok(Puzzle::generate(&rules, wanted, &mut rng, engine)?);
    };
    let record = Record::from_id(id, engine)?;
    ensure!(record.origin == Origin::Puzzle, "That id is a game's. Play it with keypeg --id.");
    args.rules.check_against_id(&record.rules)?;
    let game = Game::new(record)?;
    Ok(Puzzle::new(game.view().rules.clone(), game.view().rows.to_vec(), engine)?)
}
