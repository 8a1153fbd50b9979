//! Breaking the player's code a line at a time.

use anyhow::{Result, bail};
use keypeg_game::{Breaker, Engine, Order, Solution, is_header, spells_a_code};
use keypeg_rules::Rules;
use keypeg_solver::Count;
use serde::Serialize;

use super::event::Event;
use crate::report::answer;
use crate::report::answer_json::Answer;
use crate::system::input::Input;
use crate::system::{progress, say, say_json, say_wrapped};

const HELP: &str = "\
Give a black for each peg in the right place, and a white for each other right colour. Type:
  1-0             the key pegs for the guess: blacks, then whites
  GUESS           a guess of your own, to score instead; or GUESS=1-0 at once
  fix 2 1-1       other key pegs for row 2; or fix 2 GUESS=1-1
  undo, undo 2    take back the last row, or row 2
  secret CODE     check each row against your secret
  rows, new, help, quit";

/// The state of play, which in JSON follows every line that is accepted.
#[derive(Serialize)]
struct Turn {
    event: &'static str,
    #[serde(flatten)]
    answer: Answer,
}

/// Plays until the code is broken, the player quits, or the input runs out. It returns the last count.
pub fn run(rules: Rules, engine: &Engine, mut input: Input, json: bool) -> Result<Count> {
    if !json {
        say(answer::preamble(&rules, &[]).concat())?;
        say("Think of a code. Answer each guess with blacks-whites, as in 1-0, or type help.")?;
    }
    let (mut breaker, mut order) = (Breaker::new(rules), Order::Restart);
    loop {
        let solution = match breaker.solution() {
            Some(solution) => solution.clone(),
            None => progress::spin(|| breaker.think()(engine))?,
        };
        breaker.accept(solution.clone());
        if json { report_json(&breaker, &solution) } else { report(&breaker, &solution, order) }?;
        let next = match breaker.broken_code() {
            Some(_) => None,
            None => next_order(&mut input, &mut breaker, json)?,
        };
        let Some(next) = next else { return Ok(solution.fits.count()) };
        order = next;
    }
}

/// Reads lines until one gives an order that `breaker` accepts.
fn next_order(input: &mut Input, breaker: &mut Breaker, json: bool) -> Result<Option<Order>> {
    loop {
        let prompt = match breaker.next_guess() {
            Some(guess) => format!("Key pegs for {}: ", breaker.rules().write_code(guess)),
            None => "fix, undo or secret: ".to_owned(),
        };
        let Some(line) = input.read(&prompt)? else { return Ok(None) };
        let line = line.map_err(|unreadable| unreadable.to_string());
        if line.as_deref().is_ok_and(is_header) {
            bail!("That is a table's header. To read a file of clues from a pipe, add --file -");
        }
        let order = line.clone().and_then(|line| breaker.read(&line));
        let line = line.unwrap_or_default();
        let is_code = spells_a_code(breaker.rules(), line.trim());
        let event = match line.trim().trim_start_matches('/').to_ascii_lowercase().as_str() {
            "quit" if !is_code => return Ok(None),
            "help" | "?" if !is_code => Event::Help { text: HELP.to_owned() },
            "rows" if !is_code => {
                Event::Help { text: answer::preamble(breaker.rules(), breaker.clues()).join("\n") }
            }
            _ => match order.and_then(|order| breaker.act(order).map(|()| order)) {
                Ok(order) => return Ok(Some(order)),
                Err(reason) => Event::Refused { reason },
            },
        };
        match event {
            _ if json => say_json(&event)?,
            Event::Help { text } | Event::Refused { reason: text } => say(text)?,
            _ => {}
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
    let mut lines = match order {
        Order::Score(_) => answer::rows(rules, clues).split_off(clues.len() - 1),
        Order::Correct(..) | Order::Undo(_) => answer::rows(rules, clues),
        _ => Vec::new(),
    };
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
    match (breaker.next_guess().map(|guess| rules.write_code(guess)), &solution.trouble) {
        (Some(guess), _) if breaker.has_own_guess() => {
            lines.push(format!("Guess {row}, yours: {guess}"))
        }
        (Some(guess), _) => {
            lines.push(format!("Guess {row}: {guess}  {}", solution.reasons().join(" ")))
        }
        (None, Some(_)) => {
            let fix = breaker
                .likeliest_fix()
                .map(|(index, clue)| format!("fix {} {}", index + 1, clue.key_pegs()));
            let ways = fix.into_iter().chain(["undo".to_owned(), "secret CODE".to_owned()]);
            lines.push(format!("Next, type one of: {}", Vec::from_iter(ways).join("  |  ")));
        }
        (None, None) => {}
    }
    say("")?;
    Ok(say_wrapped(&lines)?)
}
