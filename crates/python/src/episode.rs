//! The game behind `keypeg.Env`, in which a guess is a place in the list of all guesses.

use std::collections::HashMap;

use anyhow::anyhow;
use keypeg_app::picker::MARKS;
use keypeg_app::wording;
use keypeg_game::play::{Game, Record};
use keypeg_rules::{Clue, Code};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::error::Result;
use crate::rules::Rules;

const MAX_WORDS_LISTED: usize = 1000;

#[pyclass]
pub struct Episode {
    rules: keypeg_rules::Rules,
    guesses: Vec<Code>,
    /// The places among them of all secrets, and of those that still fit.
    secrets: Vec<usize>,
    left: Vec<usize>,
    secret: Code,
    clues: Vec<Clue>,
}

#[derive(FromPyObject)]
enum Guess {
    Place(i64),
    Text(String),
}

#[pymethods]
impl Episode {
    #[new]
    fn new(rules: &Rules) -> Result<Self> {
        let guesses = rules.list(rules.0.guess_count(), rules.0.guesses())?;
        let places = HashMap::<_, _>::from_iter(guesses.iter().zip(0..));
        let secrets = Vec::from_iter(rules.0.secrets().map(|secret| places[&secret]));
        let secret = guesses[secrets[0]];
        Ok(Self {
            rules: rules.0.clone(),
            guesses,
            secrets,
            left: Vec::new(),
            secret,
            clues: Vec::new(),
        })
    }

    fn guess_count(&self) -> usize {
        self.guesses.len()
    }

    /// Begins a game with the secret at this place among the secrets.
    fn reset(&mut self, secret: usize) {
        self.secret = self.guesses[self.secrets[secret % self.secrets.len()]];
        self.left.clone_from(&self.secrets);
        self.clues.clear();
    }

    /// Plays a row, and gives its cells of the observation and whether it has won.
    fn play(&mut self, guess: Guess) -> Result<(Vec<u8>, bool)> {
        let guess = match guess {
            Guess::Text(text) => self.rules.parse_guess(&text)?,
            Guess::Place(place) => {
                let listed = usize::try_from(place).ok().and_then(|place| self.guesses.get(place));
                *listed.ok_or_else(|| {
                    anyhow!("The guesses go from 0 to {}.", self.guesses.len() - 1)
                })?
            }
        };
        if let Some(row) = guess.contradicts(&self.clues).next().filter(|_| self.rules.is_hard()) {
            let clue = self.rules.write_clue(&self.clues[row]);
            Err(anyhow!("It contradicts {clue}, which hard mode forbids."))?;
        }
        let clue = self.rules.clue(&self.secret, guess);
        self.left.retain(|&place| clue.fits(&self.guesses[place]));
        self.clues.push(clue);
        let tray = clue.feedback().tray(guess.pegs()).into_iter();
        let marks =
            tray.map(|key_peg| MARKS.iter().take_while(|&&other| other != key_peg).count() as u8);
        Ok((
            guess.indices().iter().map(|color| color + 1).chain(marks).collect(),
            guess == self.secret,
        ))
    }

    /// A byte for each guess, which is 1 if it could still be the secret.
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        PyByteArray::new_with(py, self.guesses.len(), |mask| {
            self.left.iter().for_each(|&place| mask[place] = 1);
            Ok(())
        })
    }

    fn secret(&self) -> String {
        self.rules.write_code(&self.secret)
    }

    fn example(&self) -> String {
        self.rules.write_code(&self.guesses[self.guesses.len() / 3])
    }

    fn how_to_play(&self) -> Result<String> {
        let game = Game::new(Record::new(self.rules.clone(), self.secret))?;
        let mut lines = wording::rules::how_to_play(&game.view());
        lines.retain(|line| line != wording::rules::UNLISTED_WORDS_ARE_FREE);
        lines.push(wording::rules::colors(&self.rules));
        if self.rules.words().is_some_and(|words| !words.is_english()) {
            let (secrets, guesses) = (self.rules.secrets(), self.rules.guesses());
            let further = guesses.filter(|word| self.rules.check_secret(word).is_err());
            lines.extend(list("The secret is one of", &self.rules, secrets));
            lines.extend(list("These may be guessed too", &self.rules, further));
        }
        lines.push("A guess that breaks these rules still uses up its turn.".to_owned());
        Ok(lines.join("\n"))
    }

    /// The rows that were scored, in words.
    fn rows(&self) -> Vec<String> {
        let row = |clue: &Clue| {
            format!(
                "{}: {}",
                self.rules.write_code(clue.guess()),
                wording::key_pegs::spoken(&self.rules, clue.feedback())
            )
        };
        self.clues.iter().map(row).collect()
    }
}

/// A line with `words`, unless there are none or too many for a prompt.
fn list(
    heading: &str,
    rules: &keypeg_rules::Rules,
    words: impl Iterator<Item = Code>,
) -> Option<String> {
    let words = Vec::from_iter(words.map(|word| rules.write_code(&word)));
    let is_listed = (1..=MAX_WORDS_LISTED).contains(&words.len());
    is_listed.then(|| format!("{heading}: {}.", words.join(", ")))
}
