//! A game the other way round: keypeg guesses, and the player gives the key pegs.

use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::SolveError;

use crate::sheet::{MAX_CLUES, is_header, read_clue, read_key_pegs};
use crate::wording::count;
use crate::{Engine, Solution};

/// What a player asks of a [`Breaker`]. Rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Adds a row.
    Score(Clue),
    /// Plays this guess next, in place of keypeg's.
    Guess(Code),
    /// Replaces a row.
    Correct(usize, Clue),
    /// Takes a row away.
    Undo(usize),
    /// Tells the secret, to have the rows checked against it.
    Reveal(Code),
    /// Starts on another code.
    Restart,
}

/// The rows so far, and what follows from them once that has been worked out.
#[derive(Clone, Debug)]
pub struct Breaker {
    rules: Rules,
    clues: Vec<Clue>,
    own_guess: Option<Code>,
    secret: Option<Code>,
    solution: Option<Solution>,
}

impl Breaker {
    /// One with no rows yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::new(), own_guess: None, secret: None, solution: None }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rows, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// What follows from the rows, unless they have changed since the last [`accept`](Self::accept).
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// The slow part, which may be done on another thread.
    pub fn think(&self) -> impl FnOnce(&Engine) -> Result<Solution, SolveError> + Send + use<> {
        let (rules, clues) = (self.rules.clone(), self.clues.clone());
        move |engine| Solution::new(&rules, &clues, engine)
    }

    /// Takes `solution` if it is for the rows as they are now.
    pub fn accept(&mut self, solution: Solution) {
        if solution.clues == self.clues {
            self.solution = Some(solution);
        }
    }

    /// The code, once a row is all black and the others agree.
    pub fn broken_code(&self) -> Option<&Code> {
        self.solution.as_ref().filter(|solution| solution.trouble.is_none())?.winning_guess()
    }

    /// The secret against which to check the rows: the one told, or else a win that others contradict.
    pub fn secret_to_check(&self) -> Option<&Code> {
        let troubled = self.solution.as_ref().filter(|solution| solution.trouble.is_some());
        self.secret.as_ref().or_else(|| troubled?.winning_guess())
    }

    /// The guess that waits for its key pegs.
    pub fn next_guess(&self) -> Option<&Code> {
        let advised = || Some(self.solution.as_ref()?.advice.as_ref()?.guess());
        self.own_guess.as_ref().or_else(advised).filter(|_| self.broken_code().is_none())
    }

    /// Whether the next guess is the player's.
    pub fn has_own_guess(&self) -> bool {
        self.own_guess.is_some()
    }

    /// What keypeg says once the code is broken.
    pub fn ending(&self) -> Option<String> {
        let code = self.rules.write_code(self.broken_code()?);
        Some(format!("Your code is {code}. It took {}.", count(self.clues.len(), "guess")))
    }

    /// Carries out `order`, or says why not and changes nothing.
    pub fn act(&mut self, order: Order) -> Result<(), String> {
        match order {
            Order::Guess(guess) => self.own_guess = Some(guess),
            Order::Reveal(secret) => self.secret = Some(secret),
            Order::Score(_) if self.clues.len() == MAX_CLUES => {
                return Err(format!("There are {MAX_CLUES} rows, which is the limit. Undo some."));
            }
            Order::Score(clue) => self.change(Some(clue), |clues| clues.push(clue))?,
            Order::Correct(row, clue) => {
                self.row(row)?;
                self.change(Some(clue), |clues| clues[row] = clue)?;
            }
            Order::Undo(row) => {
                self.row(row)?;
                self.change(None, |clues| _ = clues.remove(row))?;
            }
            Order::Restart => self.change(None, Vec::clear)?,
        }
        Ok(())
    }

    fn change(
        &mut self,
        added: Option<Clue>,
        change: impl FnOnce(&mut Vec<Clue>),
    ) -> Result<(), String> {
        added
            .map_or(Ok(()), |clue| self.rules.check_clue(&clue))
            .map_err(|error| error.to_string())?;
        change(&mut self.clues);
        (self.own_guess, self.secret, self.solution) = (None, None, None);
        Ok(())
    }

    fn row(&self, row: usize) -> Result<&Clue, String> {
        self.clues.get(row).ok_or_else(|| match self.clues.len() {
            0 => "No row has been played yet.".to_owned(),
            1 => "There is only row 1.".to_owned(),
            rows => format!("There is no such row. Choose from 1 to {rows}."),
        })
    }

    /// Whether `text` is a player's side of this game, and not a list of clues: some line of it
    /// gives key pegs alone or a command, or none is a clue.
    pub fn are_turns(&self, text: &str) -> bool {
        const COMMANDS: [&str; 7] = ["fix", "undo", "secret", "new", "rows", "help", "quit"];
        let any_guess = self.rules.guesses().next();
        let is_turn = |line: &str| {
            let words = Vec::from_iter(line.trim_start_matches('/').split(' '));
            let is_command = COMMANDS.iter().any(|command| command.eq_ignore_ascii_case(words[0]))
                && words.get(1).is_none_or(|word| word.starts_with(char::is_numeric));
            // Key pegs in a sentence may belong to a guess on the line before.
            let is_short = words.len() <= 4;
            is_command
                || (is_short
                    && any_guess.is_some_and(|guess| {
                        read_key_pegs(line, &guess, &self.rules).is_some_and(|clue| clue.is_ok())
                    }))
        };
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        lines().any(is_turn)
            || lines().all(|line| read_clue(line, &self.rules).is_none() && !is_header(line))
    }

    fn puzzlement(&self, line: &str) -> String {
        let as_guess = self.rules.parse_code(line).err().filter(|_| line.parse::<u128>().is_ok());
        let cause = as_guess
            .map_or("That is neither key pegs nor a guess.".to_owned(), |error| error.to_string());
        format!("{cause} Type blacks-whites, as in 1-0, or help.")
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
        let is_code = rules
            .parse_code(line)
            .is_ok_and(|code| rules.write_code(&code).eq_ignore_ascii_case(line));
        match word.trim_start_matches('/').to_ascii_lowercase().as_str() {
            _ if is_code && rules.pegs() > 1 => return code(line).map(Order::Guess),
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
                let usage = || "Give a row's number and its key pegs, as in: fix 2 1-0".to_owned();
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
                .unwrap_or_else(|| Err(self.puzzlement(line)))
                .map(Order::Score),
        }
    }
}
