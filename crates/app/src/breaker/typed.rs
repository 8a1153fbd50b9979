//! The lines that a player types at a [`Breaker`].

use keypeg_game::clues::reader::{
    ClueReader, OpenRules, ReadError, is_header, read_clue, read_key_pegs,
};
use keypeg_rules::Clue;

use super::{Breaker, Order};
use crate::keys::spells_a_code;
use crate::wording::key_pegs;

impl Breaker {
    /// Whether `text` is a player's side of this game, and not a list of clues or a riddle.
    pub fn are_turns(&self, text: &str) -> bool {
        const COMMANDS: [&str; 7] = ["fix", "undo", "secret", "new", "rows", "help", "quit"];
        let (rules, any_guess) = (&self.rules, self.rules.guesses().next());
        let is_command = |line: &str| {
            let words = Vec::from_iter(line.trim_start_matches('/').split(' '));
            COMMANDS.iter().any(|command| command.eq_ignore_ascii_case(words[0]))
                && words.get(1).is_none_or(|word| word.starts_with(char::is_numeric))
        };
        // Key pegs in a sentence may belong to a guess on the line before.
        let is_score = |line: &str| {
            !is_header(line)
                && line.split(' ').count() <= 4
                && any_guess
                    .is_some_and(|guess| matches!(read_key_pegs(line, &guess, rules), Some(Ok(_))))
        };
        let is_guess = |line: &str| {
            rules
                .parse_code(
                    line.strip_prefix("guess ").or(line.strip_prefix("play ")).unwrap_or(line),
                )
                .is_ok()
        };
        let is_clue =
            |line: &str| !is_guess(line) && (read_clue(line, rules).is_some() || is_header(line));
        let is_a_riddle = || {
            let read = ClueReader::new(OpenRules::default()).add_text(text).finish();
            matches!(&read, Ok(parsed) if !parsed.clues.is_empty() || parsed.rules.words().is_some())
                || matches!(read, Err(ReadError::KeyPegs(_)))
        };
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let is_playable = |line| {
            is_score(line) || is_guess(line) || matches!(read_clue(line, rules), Some(Ok(_)))
        };
        let may_be_turns = lines().any(is_score) || !lines().any(is_clue);
        lines().any(is_command) || (may_be_turns && (lines().all(is_playable) || !is_a_riddle()))
    }

    fn why_unreadable(&self, line: &str) -> String {
        let as_guess = self.rules.parse_code(line).err().filter(|_| line.parse::<u128>().is_ok());
        let cause = as_guess
            .map_or("That is neither key pegs nor a guess.".to_owned(), |error| error.to_string());
        let (form, example) = key_pegs::form(&self.rules);
        format!("{cause} Type {form}, as in {example}, or help.")
    }

    /// The order that a typed line gives: key pegs, a guess, both, or a command.
    pub fn read(&self, line: &str) -> Result<Order, String> {
        let (rules, line) = (&self.rules, line.trim());
        let (word, rest) =
            line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let number = |text: &str| {
            text.trim_end_matches([':', '.']).parse::<usize>().map(|row| row.wrapping_sub(1))
        };
        let code = |text| rules.parse_code(text).map_err(|error| error.to_string());

        match word.trim_start_matches('/').to_ascii_lowercase().as_str() {
            _ if spells_a_code(rules, line) && rules.pegs() > 1 => {
                return code(line).map(Order::Guess);
            }
            "undo" if rest.is_empty() => return Ok(Order::Undo(self.clues.len().wrapping_sub(1))),
            "undo" => {
                return number(rest)
                    .map(Order::Undo)
                    .map_err(|_| "Give a row's number, as in: undo 2".to_owned());
            }
            "new" => return Ok(Order::Restart),
            "secret" => return code(rest).map(Order::Reveal),
            "guess" | "play" if code(rest).is_ok() => return code(rest).map(Order::Guess),
            "fix" => {
                let usage = || {
                    format!(
                        "Give a row's number and its key pegs, as in: fix 2 {}",
                        key_pegs::form(rules).1
                    )
                };
                let (row, clue) = rest.split_once(' ').ok_or_else(usage)?;
                let row = number(row).map_err(|_| usage())?;
                let key_pegs = read_key_pegs(clue, self.row(row)?.guess(), rules);
                return Ok(Order::Correct(
                    row,
                    key_pegs.or_else(|| read_clue(clue, rules)).ok_or_else(usage)??,
                ));
            }
            _ => {}
        }
        let any_guess = self.next_guess().or(self.clues.last().map(Clue::guess));
        match any_guess.and_then(|guess| read_key_pegs(line, guess, rules)) {
            Some(_) if self.next_guess().is_none() => {
                Err("No guess is waiting for key pegs. Type fix or undo, or help.".to_owned())
            }
            Some(clue) => clue.map(Order::Score),
            None if code(line).is_ok() => code(line).map(Order::Guess),
            None => read_clue(line, rules)
                .unwrap_or_else(|| Err(self.why_unreadable(line)))
                .map(Order::Score),
        }
    }
}
