//! The HP-41's game. The page keeps the guesses, and they are played from the seed each time.

use keypeg_game::originals::hp41::{self, Calculator, Program};
use serde::{Deserialize, Serialize};

use super::response::{Failure, Outcome, Response};
use crate::session::Session;
use crate::wording;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct Hp41Request {
    program: String,
    /// The seed. Left out, one is drawn.
    r00: Option<String>,
    max_digit: Option<u8>,
    guesses: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hp41Reply {
    r00: String,
    /// What R00 holds after these guesses, and so the seed of the next game.
    r00_now: String,
    /// One for each guess.
    displays: Vec<String>,
    running: String,
    how_to_play: [String; 2],
    warning: Option<&'static str>,
}

pub fn play(
    session: &mut Session,
    Hp41Request { program, r00, max_digit, guesses }: Hp41Request,
) -> Outcome {
    let program = Program::ALL.into_iter().find(|listing| listing.name() == program);
    let program =
        program.ok_or_else(|| Failure::bad_request("The program is 1a, 1b, 2a, 2b or 3."))?;
    let max_digit = max_digit.unwrap_or(9);
    if !(1..=9).contains(&max_digit) {
        return Err(Failure::bad_request("The highest digit is one from 1 to 9."));
    }
    let r00 = match r00 {
        Some(seed) => seed.parse().map_err(Failure::refused)?,
        None => hp41::random_seed(&mut session.entropy()),
    };
    let mut calculator = Calculator::new(program, r00, max_digit).map_err(Failure::refused)?;
    let displays = guesses.iter().map(|guess| calculator.guess(guess).map_err(Failure::refused));
    let displays = displays.collect::<Result<_, _>>()?;
    Ok(Response::new(Hp41Reply {
        r00: r00.to_string(),
        r00_now: calculator.r00().to_string(),
        displays,
        running: wording::hp41::running(program),
        how_to_play: wording::hp41::how_to_play(program, max_digit),
        warning: calculator.is_stuck().then_some(wording::hp41::STUCK),
    }))
}
