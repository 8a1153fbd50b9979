//! The lines that a player types at a sheet.

use keypeg_clues::{read_clue, read_key_pegs};
use keypeg_rules::Clue;

use super::action::Action;
use super::state::Sheet;
use crate::keys::spells_a_code;
use crate::wording::key_pegs;

impl Sheet {
    /// The action that a typed line asks for: key pegs, a guess, both, or a command.
    pub fn read_line(&self, line: &str) -> Result<Action, String> {
        let (rules, clues, line) = (self.rules(), self.clues(), line.trim());
        let (word, rest) =
            line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let row_index = |text: &str| {
            text.trim_end_matches([':', '.']).parse::<usize>().map(|row| row.wrapping_sub(1))
        };
        let code = |text| rules.parse_code(text).map_err(|error| error.to_string());
        let guess = |text| code(text).map(|pegs| Action::Guess { pegs });
        let score = |clue| Action::Score { clue };

        match word.trim_start_matches('/').to_ascii_lowercase().as_str() {
            _ if spells_a_code(rules, line) && rules.pegs() > 1 => return guess(line),
            "undo" if rest.is_empty() => return Ok(Action::TakeBack),
            "undo" => {
                let row = row_index(rest).map_err(|_| "Give a row's number, as in: undo 2")?;
                return Ok(Action::Remove { row });
            }
            "new" => return Ok(Action::Restart),
            "secret" if rest.is_empty() => return Ok(Action::Secret { pegs: None }),
            "secret" => return Ok(Action::Secret { pegs: Some(code(rest)?) }),
            "guess" | "play" if code(rest).is_ok() => return guess(rest),
            "fix" => {
                let example = key_pegs::form(rules).1;
                let usage =
                    || format!("Give a row's number and its key pegs, as in: fix 2 {example}");
                let (row, text) = rest.split_once(' ').ok_or_else(usage)?;
                let row = self
                    .check_row(row_index(row).map_err(|_| usage())?)
                    .map_err(|why| why.to_string())?;
                let key_pegs =
                    self.now.rows[row].guess().and_then(|guess| read_key_pegs(text, &guess, rules));
                let clue = key_pegs.or_else(|| read_clue(text, rules)).ok_or_else(usage)??;
                return Ok(Action::Correct { row, clue });
            }
            _ => {}
        }
        let any_guess = self.next_guess().or(clues.last().map(Clue::guess).copied());
        match any_guess.and_then(|guess| read_key_pegs(line, &guess, rules)) {
            Some(_) if self.next_guess().is_none() => {
                Err("No guess is waiting for key pegs. Type fix or undo, or help.".to_owned())
            }
            Some(clue) => clue.map(score),
            None if code(line).is_ok() => guess(line),
            None => {
                read_clue(line, rules).unwrap_or_else(|| Err(self.why_unreadable(line))).map(score)
            }
        }
    }

    fn why_unreadable(&self, line: &str) -> String {
        let as_guess = self.rules().parse_code(line).err().filter(|_| line.parse::<u128>().is_ok());
        let cause = as_guess
            .map_or("That is neither key pegs nor a guess.".to_owned(), |error| error.to_string());
        let (form, example) = key_pegs::form(self.rules());
        format!("{cause} Type {form}, as in {example}, or help.")
    }
}
