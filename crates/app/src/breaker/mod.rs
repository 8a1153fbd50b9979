//! A game the other way round: keypeg guesses, and the player gives the key pegs.

mod typed;

use keypeg_game::clues::reader::MAX_CLUES;
use keypeg_game::clues::{Solution, settle_win};
use keypeg_game::grammar::count;
use keypeg_game::play::Marks;
use keypeg_rules::{Clue, Code, Rules};

use crate::task::SolveTask;
use crate::text::Text;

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
    without: Marks,
    own_guess: Option<Code>,
    secret: Option<Code>,
    solution: Option<Solution>,
}

impl Breaker {
    /// One that starts with `clues`, which were read under `rules`.
    pub fn new(rules: Rules, clues: Vec<Clue>) -> Self {
        Self {
            rules,
            clues,
            without: Marks::default(),
            own_guess: None,
            secret: None,
            solution: None,
        }
    }

    /// One that knows of colours that the secret does not have.
    pub fn without(self, without: Marks) -> Self {
        Self { without, ..self }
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

    /// The task that works the solution out.
    pub fn task(&self) -> SolveTask {
        SolveTask { rules: self.rules.clone(), clues: self.clues.clone(), without: self.without }
    }

    /// Takes `solution` if it is for the rows as they are now.
    pub fn accept(&mut self, solution: Solution) {
        if solution.clues == self.clues {
            self.solution = Some(solution);
        }
    }

    /// The code, once a row is all black and the others agree.
    pub fn broken_code(&self) -> Option<&Code> {
        self.solution.as_ref().filter(|solution| solution.diagnosis.is_none())?.winning_guess()
    }

    /// The secret against which to check the rows: the one told, or else a win that others contradict.
    pub fn secret_to_check(&self) -> Option<&Code> {
        let contradicted = self.solution.as_ref().filter(|solution| solution.diagnosis.is_some());
        self.secret.as_ref().or_else(|| contradicted?.winning_guess())
    }

    /// The likeliest correction: what the secret shows if it is known, and else the first repair.
    pub fn likeliest_fix(&self) -> Option<(usize, Clue)> {
        let solution = self.solution.as_ref()?;
        if let Some(secret) = self.secret_to_check() {
            return solution.misjudged(secret).first().copied();
        }
        let repair = solution.diagnosis.as_ref()?.repairs.list().first()?;
        Some((repair.index(), *repair.clue()))
    }

    /// The rows to look at first: those that a known secret shows to be wrong, or else that of the
    /// likeliest fix, or else those that conflict.
    pub fn suspects(&self) -> Vec<usize> {
        let Some(solution) = &self.solution else { return Vec::new() };
        let conflict = solution.diagnosis.as_ref().and_then(|found| found.conflict.as_ref());
        match (self.secret_to_check(), self.likeliest_fix()) {
            (Some(secret), _) => solution.misjudged(secret).iter().map(|(row, _)| *row).collect(),
            (None, Some((row, _))) => vec![row],
            (None, None) => {
                conflict.map(|conflict| conflict.indices().to_vec()).unwrap_or_default()
            }
        }
    }

    /// The guess that waits for its key pegs.
    pub fn next_guess(&self) -> Option<&Code> {
        let advised = || Some(&self.solution.as_ref()?.advice.as_ref()?.guess);
        self.own_guess.as_ref().or_else(advised).filter(|_| self.broken_code().is_none())
    }

    /// Whether the next guess is the player's.
    pub fn has_own_guess(&self) -> bool {
        self.own_guess.is_some()
    }

    /// What keypeg says once the code is broken.
    pub fn ending(&self) -> Option<Text> {
        let code = Text::code(&self.rules, self.broken_code()?);
        Some(
            text!("Your code is {}. It took {}.", code, count(self.clues.len(), "guess"))
                .in_terms(&self.rules),
        )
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
        settle_win(&self.rules, &mut self.clues);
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
}
