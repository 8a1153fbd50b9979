//! Breaking the player's code a line at a time.

use anyhow::{Result, bail};
use keypeg_app::breaker::{Breaker, Order};
use keypeg_app::keys::spells_a_code;
use keypeg_app::report::answer;
use keypeg_app::report::answer_json::Answer;
use keypeg_app::task::Task;
use keypeg_app::text::Text;
use keypeg_app::wording::{self, key_pegs};
use keypeg_game::clues::Solution;
use keypeg_game::clues::reader::is_header;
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
        ("secret CODE".to_owned(), "check each row against your secret".to_owned()),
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
    answer: Answer,
}

/// keypeg's guesses and the player's answers.
pub struct Dialogue<'a> {
    pub breaker: Breaker,
    /// Whether any line has been refused.
    pub has_refused: bool,
    engine: &'a Engine,
    json: bool,
}

impl<'a> Dialogue<'a> {
    /// Says how it goes, and makes the first guess.
    pub fn open(breaker: Breaker, engine: &'a Engine, json: bool) -> Result<Self> {
        if !json {
            say(answer::preamble(breaker.rules(), &[]).concat())?;
            let (form, example) = key_pegs::form(breaker.rules());
            let (code, help) = if breaker.rules().words().is_some() {
                ("word", "/help")
            } else {
                ("code", "help")
            };
            say(format_args!(
                "Think of a {code}. Answer each guess with {form}, as in {example}, or type {help}."
            ))?;
        }
        let mut dialogue = Self { breaker, has_refused: false, engine, json };
        dialogue.answer(Order::Restart).map(|()| dialogue)
    }

    /// Plays until the code is broken, the player quits, or the input runs out. It returns the last count.
    pub fn play(&mut self, mut input: Input) -> Result<Option<Count>> {
        while self.breaker.broken_code().is_none()
            && let Some(order) = self.next_order(&mut input)?
        {
            self.answer(order)?;
        }
        Ok(self.breaker.solution().map(|solution| solution.fits.count()))
    }

    fn answer(&mut self, order: Order) -> Result<()> {
        let solution = match self.breaker.solution() {
            Some(solution) => solution.clone(),
            None => progress::spin(|| self.breaker.task().run(self.engine))?,
        };
        self.breaker.accept(solution.clone());
        if self.json {
            report_json(&self.breaker, &solution)
        } else {
            report(&self.breaker, &solution, order)
        }
    }

    /// Reads lines until one gives an order that the breaker accepts.
    fn next_order(&mut self, input: &mut Input) -> Result<Option<Order>> {
        let breaker = &mut self.breaker;
        loop {
            let prompt = match breaker.next_guess() {
                Some(guess) => format!("Key pegs for {}: ", breaker.rules().write_code(guess)),
                None => "fix, undo or secret: ".to_owned(),
            };
            let Some(line) = input.read(&prompt)? else { return Ok(None) };
            let line = line.map_err(|unreadable| unreadable.to_string());
            if line.as_deref().is_ok_and(is_header) {
                bail!(
                    "That is a table's header. To read a file of clues from a pipe, add --file -"
                );
            }
            let order = line.clone().and_then(|line| breaker.read(&line));
            let line = line.unwrap_or_default();
            let is_code = spells_a_code(breaker.rules(), line.trim());
            let event = match line.trim().trim_start_matches('/').to_ascii_lowercase().as_str() {
                "quit" if !is_code => return Ok(None),
                "help" | "?" if !is_code => Event::Help { text: help(breaker.rules()) },
                "rows" if !is_code => Event::Help {
                    text: answer::preamble(breaker.rules(), breaker.clues()).join("\n"),
                },
                _ => match order.and_then(|order| breaker.act(order).map(|()| order)) {
                    Ok(order) => return Ok(Some(order)),
                    Err(reason) => Event::Refused { reason },
                },
            };
            self.has_refused |= matches!(event, Event::Refused { .. });
            match event {
                _ if self.json => say_json(&event)?,
                Event::Help { text } | Event::Refused { reason: text } => say(text)?,
                _ => {}
            }
        }
    }
}

fn report_json(breaker: &Breaker, solution: &Solution) -> Result<()> {
    let mut answer = Answer::new(solution, breaker.secret_to_check());
    if let Some(guess) = breaker.next_guess().filter(|_| breaker.has_own_guess()) {
        answer = answer.with_own_guess(breaker.rules().write_code(guess));
    }
    let event = if breaker.broken_code().is_some() { "end" } else { "turn" };
    Ok(say_json(&Turn { event, answer })?)
}

/// Says what `order` has led to.
fn report(breaker: &Breaker, solution: &Solution, order: Order) -> Result<()> {
    let (rules, clues) = (breaker.rules(), breaker.clues());
    let verdicts = breaker.secret_to_check().map(|secret| answer::verdicts(solution, secret));
    let rows = match order {
        Order::Score(_) => answer::rows(rules, clues).split_off(clues.len() - 1),
        Order::Correct(..) | Order::Undo(_) => answer::rows(rules, clues),
        _ => Vec::new(),
    };
    let mut lines = Vec::from_iter(rows.into_iter().map(Text::from));
    match order {
        _ if breaker.broken_code().is_some() => lines.extend(breaker.ending()),
        Order::Guess(_) => {}
        Order::Reveal(_) => lines.extend(verdicts.unwrap_or_default().concat()),
        _ => {
            lines.extend(answer::findings(solution, answer::FEW_REPAIRS).concat());
            lines.extend(verdicts.unwrap_or_default().concat());
        }
    }
    let row = clues.len() + 1;
    match (breaker.next_guess().map(|guess| rules.write_code(guess)), &solution.diagnosis) {
        (Some(guess), _) if breaker.has_own_guess() => {
            lines.push(format!("Guess {row}, yours: {guess}").into())
        }
        (Some(guess), _) => lines.push(
            format!("Guess {row}: {guess}  {}", wording::clues::reasons(solution).join(" ")).into(),
        ),
        (None, Some(_)) => {
            let fix = breaker.likeliest_fix().map(|(index, clue)| {
                format!("fix {} {}", index + 1, rules.write_feedback(clue.told()))
            });
            let ways = fix.into_iter().chain(["undo".to_owned(), "secret CODE".to_owned()]);
            lines.push(format!("Next, type one of: {}", Vec::from_iter(ways).join("  |  ")).into());
        }
        (None, None) => {}
    }
    say("")?;
    Ok(say_wrapped(&lines)?)
}
