//! Asking which of two readings is meant, and for key pegs whose words were not understood.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};

use anyhow::Result;
use keypeg_app::wording::key_pegs;
use keypeg_clues::{Alternative, ClueReader, ParsedClues, ReadError};
use keypeg_rules::{Rules, Scoring};

use crate::system::input::Input;
use crate::system::{say, say_wrapped};

fn how_to_answer(rules: &Rules) -> String {
    let (form, example) = key_pegs::form(rules);
    let form = match rules.scoring() {
        Scoring::Classic => {
            "how many are in the right place, and how many more are right but in a wrong place"
        }
        _ => &form,
    };
    format!(
        "Type the key pegs yourself: {form}, as in {example}. An empty line leaves the row out."
    )
}

/// The place of the reading that is meant, unless the input ends first.
fn ask_which(place: &str, readings: &[Alternative], keyboard: &mut Input) -> Result<Option<usize>> {
    say_wrapped(&[format!("{place} can be read in {} ways:", readings.len())])?;
    for (reading, number) in readings.iter().zip(1..) {
        say_wrapped(&[format!("  {number}. {}", reading.text)])?;
    }
    while let Some(line) = keyboard.read(&format!("Which is meant (1 to {})? ", readings.len()))? {
        let number = line?.trim().parse().ok();
        if let Some(number) = number.filter(|number| (1..=readings.len()).contains(number)) {
            return say("").map(|()| Some(number - 1)).map_err(Into::into);
        }
    }
    Ok(None)
}

/// The clues of `reader`, with a person's help if that is needed and there is one to ask.
pub fn finish_reading(mut reader: ClueReader, may_ask: bool) -> Result<ParsedClues> {
    let (mut keyboard, mut asked) = (None, BTreeSet::new());
    loop {
        let error = match reader.finish() {
            Ok(parsed) => return Ok(parsed),
            Err(error) => error,
        };
        if keyboard.is_none() && may_ask && io::stdout().is_terminal() {
            keyboard = Input::keyboard()?;
        }
        let (partly, keyboard) = match (&error, &mut keyboard) {
            (ReadError::KeyPegs(partly), Some(keyboard)) => (partly, keyboard),
            (ReadError::Ambiguous { place, readings }, Some(keyboard)) => {
                reader.choose(Some(ask_which(place, readings, keyboard)?.ok_or(error)?));
                continue;
            }
            _ => return Err(error.into()),
        };
        let (row, is_first) = (&partly.unread[0], asked.is_empty());
        let is_new = asked.insert(row.index);
        if is_new {
            say_wrapped(&[format!("Row {}: {}", row.index + 1, row.text)])?;
        }
        // Later rows mostly fail as the first did, but an answer that is refused needs its reason.
        if is_first || !is_new {
            say_wrapped(&[&row.cause])?;
        }
        if is_first {
            say_wrapped(&[how_to_answer(&partly.rules)])?;
        }
        match keyboard.read(&format!("Key pegs for {}: ", partly.rules.write_code(&row.guess)))? {
            Some(line) => reader.answer(row.index, &line?),
            None => return Err(error.into()),
        }
        say("")?;
    }
}
