//! Breaking the player's code a line at a time.

use anyhow::Result;
use keypeg_app::answer::Answer;
use keypeg_app::keys::spells_a_code;
use keypeg_app::report::answer as paragraphs;
use keypeg_app::report::answer_json::{AnswerJson, FEW_CODES};
use keypeg_app::sheet::{Action, Sheet};
use keypeg_app::task::Task;
use keypeg_app::text;
use keypeg_app::text::Text;
use keypeg_app::wording::{self, key_pegs};
use keypeg_game::engine::Engine;
use keypeg_rules::Rules;
use keypeg_solver::Count;
use serde::Serialize;

use super::event::Event;
use crate::system::input::Input;
use crate::system::{progress, say, say_json, say_wrapped};

fn help(rules: &Rules) -> String {
    let (form, example) = key_pegs::form(rules);
    let commands = [
        (example.clone(), format!("the key pegs for the guess: {form}")),
        (
            "GUESS".to_owned(),
            format!("a guess of your own, to score instead; or GUESS={example} at once"),
        ),
        (format!("fix 2 {example}"), format!("other key pegs for row 2; or fix 2 GUESS={example}")),
        ("undo, undo 2".to_owned(), "take back the last row, or row 2".to_owned()),
        (
            "secret CODE".to_owned(),
            "check each row against your secret; secret alone ends that".to_owned(),
        ),
    ];
    let commands =
        String::from_iter(commands.map(|(typed, meaning)| format!("  {typed:<15} {meaning}\n")));
    let slash = if rules.words().is_some() { ", with a / before any that is a word" } else { "" };
    format!(
        "{} Type:\n{commands}  rows, new, help, quit{slash}",
        key_pegs::how_they_are_earned(rules)
    )
}

/// The state of play, which in JSON follows every line that is accepted.
#[derive(Serialize)]
struct Turn {
    event: &'static str,
    #[serde(flatten)]
    answer: AnswerJson,
}

/// Plays until the code is broken, the player quits, or the input runs out. It returns the last count.
pub fn play(mut sheet: Sheet, engine: &Engine, json: bool) -> Result<Count> {
    let mut input = if json { Input::piped() } else { Input::open()? };
    if !json {
        let (rules, (form, example)) = (sheet.rules(), key_pegs::form(sheet.rules()));
        let help = if rules.words().is_some() { "/help" } else { "help" };
        say(wording::rules::assumed(rules))?;
        say(
            text!(rules; "Think of a {code}. Answer each guess with {}, as in {}, or type {}.", form, example, help),
        )?;
    }
    let mut action = Action::Restart;
    loop {
        if sheet.answer().is_none() {
            sheet.accept(progress::spin(|| sheet.task().run(engine))?);
        }
        let answer = sheet.answer().expect("it has just been worked out");
        if json { report_json(&sheet, answer) } else { report(&sheet, answer, &action) }?;
        let (count, is_broken) = (answer.count(), answer.broken_code().is_some());
        match (!is_broken).then(|| next_action(&mut sheet, &mut input, json)).transpose()? {
            Some(Some(next)) => action = next,
            _ => return Ok(count),
        }
    }
}

/// Reads lines until one gives an action that the sheet takes.
fn next_action(sheet: &mut Sheet, input: &mut Input, json: bool) -> Result<Option<Action>> {
    loop {
        let prompt = match sheet.next_guess() {
            Some(guess) => format!("Key pegs for {}: ", sheet.rules().write_code(&guess)),
            None => "fix, undo or secret: ".to_owned(),
        };
        let Some(line) = input.read(&prompt)? else { return Ok(None) };
        let line = line.map_err(|unreadable| unreadable.to_string());
        let command =
            line.as_deref().map(str::trim).ok().filter(|line| !spells_a_code(sheet.rules(), line));
        let event = match command
            .map(|word| word.trim_start_matches('/').to_ascii_lowercase())
            .as_deref()
        {
            Some("quit") => return Ok(None),
            Some("help" | "?") => Event::Help { text: help(sheet.rules()) },
            Some("rows") => {
                Event::Help { text: paragraphs::preamble(sheet.rules(), &sheet.clues()).join("\n") }
            }
            _ => match line.and_then(|line| sheet.read_line(&line)) {
                Err(reason) => Event::refused(reason),
                Ok(action) => match sheet.act(action.clone()) {
                    Ok(()) => return Ok(Some(action)),
                    Err(reason) => Event::refused(reason),
                },
            },
        };
        match event {
            Event::Help { text } | Event::Refused { reason: text } if !json => say(text)?,
            event => say_json(&event)?,
        }
    }
}

fn report_json(sheet: &Sheet, answer: &Answer) -> Result<()> {
    let event = if answer.broken_code().is_some() { "end" } else { "turn" };
    let mut answer = AnswerJson::new(answer, FEW_CODES);
    if let Some(guess) = sheet.own_guess() {
        answer = answer.with_own_guess(sheet.rules().write_code(&guess));
    }
    Ok(say_json(&Turn { event, answer })?)
}

/// Says what `action` has led to.
fn report(sheet: &Sheet, answer: &Answer, action: &Action) -> Result<()> {
    let (rules, solution) = (sheet.rules(), &answer.solution);
    let mut rows = paragraphs::rows(rules, &solution.clues);
    let shown = match action {
        Action::Score { .. } => rows.split_off(rows.len() - 1),
        Action::Correct { .. } | Action::Remove { .. } | Action::TakeBack => rows,
        _ => Vec::new(),
    };
    let mut lines = Vec::from_iter(shown.into_iter().map(Text::from));
    match action {
        _ if answer.broken_code().is_some() => lines.extend(answer.ending()),
        Action::Guess { .. } => {}
        Action::Secret { .. } => lines.extend(paragraphs::verdicts(answer).concat()),
        _ => {
            lines.extend(paragraphs::findings(solution, paragraphs::FEW_REPAIRS).concat());
            lines.extend(paragraphs::verdicts(answer).concat());
        }
    }
    let (row, named) = (solution.clues.len() + 1, |guess| Text::code(rules, &guess));
    match (sheet.own_guess(), answer.next_guess(), &solution.diagnosis) {
        (Some(guess), ..) => lines.push(text!("Guess {}, yours: {}", row, named(guess))),
        (_, Some(guess), _) => {
            let why = Text::joined(wording::clues::reasons(solution), " ");
            lines.push(text!("Guess {}: {}  {}", row, named(guess), why));
        }
        (.., Some(_)) => {
            lines.extend(answer.way_out());
            let fix =
                answer.sure_fix().map(|(index, clue)| format!("{} {}", index + 1, clue.feedback()));
            let fix = format!("fix {}", fix.as_deref().unwrap_or("ROW KEYPEGS"));
            lines.push(text!("Next, type one of: {}  |  undo  |  secret CODE", fix));
            let settling = answer.settling_guess().map(named);
            lines.extend(settling.map(|guess| text!("Or play on with guess {}: {}", row, guess)));
        }
        (.., None) => {}
    }
    say("")?;
    Ok(say_wrapped(&lines)?)
}
