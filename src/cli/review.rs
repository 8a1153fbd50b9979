//! `keypeg review`

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use keypeg_app::report::answer_json::Answer;
use keypeg_app::report::key_pegs_json::KeyPegsJson;
use keypeg_app::report::{answer, scorecard, splits};
use keypeg_app::store::{Search, Store};
use keypeg_app::task::{ReviewTask, Task};
use keypeg_app::text::Text;
use keypeg_app::wording;
use keypeg_game::clues::Solution;
use keypeg_game::coach::{Review, ReviewError, ReviewInput, RowReview, Split};
use keypeg_game::engine::Engine;
use keypeg_game::play::Marks;
use keypeg_rules::Rules;
use keypeg_solver::SolveError;
use serde_json::{Value, json};

use super::flags::{self, ClueFlags, EngineFlags, RuleFlags};
use crate::ANSWER_IS_NO;
use crate::store::Database;
use crate::system::{self, notice, progress, say, say_json, say_wrapped};

#[derive(clap::Args)]
#[command(after_help = "With no clues, it reviews your last finished game.")]
pub struct Args {
    #[command(flatten)]
    clues: ClueFlags,
    /// Review the game with this number in the history
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["clues", "file"])]
    game: Option<i64>,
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
    match args.game.is_none().then(|| args.clues.sample_pipe()).flatten() {
        Some(piped) if piped.has_text() => args.clues.take_pipe(piped)?,
        Some(piped) if !piped.has_ended() => {
            notice("The pipe is silent, so this is your last game. To wait for clues, add --file -")
        }
        _ => {}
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
            let solution = Solution::new(&game.rules, &game.clues, &Marks::default(), &engine)?;
            if args.json {
                say_json(&Answer::new(&solution, None))?;
            }
            answer::findings(&solution, answer::FEW_REPAIRS).concat().iter().for_each(notice);
            Ok(ExitCode::from(ANSWER_IS_NO))
        }
        outcome => outcome.map(|()| ExitCode::SUCCESS),
    }
}

fn game_to_review(args: &Args) -> Result<ReviewInput> {
    if args.clues.are_given() {
        let parsed = args.clues.read(args.rules.open_rules()?, !args.json)?;
        if !parsed.without.is_empty() {
            notice("A review does not take into account which colours the secret lacks.");
        }
        let rules = if args.json { parsed.rules.clone() } else { parsed.as_typed.clone() };
        return Ok(ReviewInput { rules, ..parsed.into() });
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
        bail!("You have no finished game to review. Play one, or give clues such as 1122=1-0.");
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
    let retried = progress::spin(|| game.retry(row, &guess, engine))?;
    let said = if json {
        say_json(&choice_json(&game.rules, &retried))
    } else {
        say_wrapped(&[wording::review::verdict(&retried, &game.rules)])
    };
    Ok(said?)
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
    let (review, rules) = (progress::spin(|| ReviewTask(game.clone()).run(engine))?, &game.rules);
    if args.json {
        return Ok(say_json(&review_json(&review, !args.no_spoilers))?);
    }
    say(format_args!("{}\n", answer::preamble(rules, &[]).concat()))?;
    say_wrapped(&[wording::review::lead(&review), Text::default()])?;
    say(format_args!("{}\n", scorecard::lines(&review, system::text_width().min(80)).join("\n")))?;
    let comment = |(row, figures): (usize, &RowReview)| {
        let better = wording::review::better(figures, rules).filter(|_| !args.no_spoilers);
        format!(
            "Row {}: {}{}",
            row + 1,
            wording::review::comment(&review, row),
            better.map(|better| format!(" {better}")).unwrap_or_default()
        )
    };
    let comments = Vec::from_iter(review.rows.iter().enumerate().map(comment));
    let mut ending =
        vec![String::new(), wording::review::summary(&review), wording::review::legend(&review)];
    let own_game = wording::review::own_game(rules, &review.own_game).filter(|_| !args.no_spoilers);
    ending.extend(own_game.map(|words| words.to_string()));
    Ok(say_wrapped(&[comments, ending].concat())?)
}

fn split(game: &ReviewInput, row: usize, engine: &Engine, json: bool) -> Result<()> {
    let (review, rules) = (progress::spin(|| game.review(engine))?, &game.rules);
    let row = &review.rows[row];
    if !json {
        return Ok(say_wrapped(&splits::lines(row, rules))?);
    }
    let parts = |split: &Split| {
        Value::from_iter(split.iter().map(|(keys, codes)| (keys.to_string(), *codes)))
    };
    let mut json = choice_json(rules, row);
    json["parts"] = parts(&row.split);
    json["best_parts"] = parts(&row.best_split);
    json["codes"] = row.codes.iter().map(|code| rules.write_code(code)).collect();
    Ok(say_json(&json)?)
}

fn choice_json(rules: &Rules, row: &RowReview) -> Value {
    json!({
        "guess": rules.write_code(&row.guess),
        "before": row.before.number().to_string(),
        "best": rules.write_code(&row.best),
        "best_cost": row.best_cost,
        "cost": row.cost,
        "exact": row.is_exact,
        "grade": wording::review::grade(row).to_lowercase(),
        "legal": row.is_legal,
        "contradicts": Vec::from_iter(row.contradicts.iter().map(|index| index + 1)),
        "comment": wording::review::verdict(row, rules).to_string(),
    })
}

fn review_json(review: &Review, shows_best: bool) -> Value {
    let ReviewInput { rules, clues, .. } = &review.game;
    let row = |(index, row): (usize, &RowReview)| {
        let mut json = choice_json(rules, row);
        let key_pegs = json!(KeyPegsJson::new(rules.scoring(), clues[index].told()));
        key_pegs
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(name, value)| json[name] = value.clone());
        json["after"] = row.after.number().to_string().into();
        json["luck"] = row.luck.into();
        json["comment"] = wording::review::comment(review, index).to_string().into();
        if !shows_best {
            json["best"] = Value::Null;
        }
        json
    };
    json!({
        "rules": rules,
        "rows": Vec::from_iter(review.rows.iter().enumerate().map(row)),
        "par": review.par(),
        "choices": review.choices(),
        "luck": review.luck(),
        "won": review.is_won(),
        "exact": review.is_exact(),
        "lead": wording::review::lead(review).to_string(),
        "own_game": Vec::from_iter(review.own_game.iter().filter(|_| shows_best).map(|clue| rules.write_clue(clue))),
        "summary": wording::review::summary(review),
    })
}
