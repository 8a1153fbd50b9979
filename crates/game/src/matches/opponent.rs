//! keypeg as the other player.

use std::collections::BTreeSet;

use keypeg_rules::{Clue, Code, Renaming, Rules, Scoring};
use keypeg_solver::{Fits, SolveError};
use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::play::{Guesser, Round, Seating, Strength, View};
use crate::rng::Rng;

/// A gentle opponent heeds the last row, and each earlier one so many times in a hundred.
const GENTLE_MEMORY: u32 = 35;
/// Words cannot be renamed, so perfect play opens with the best of so many random ones.
const OPENING_WORDS: usize = 100;
/// With more codes than this, the usual effort can take many seconds for a row.
const MAX_CODES_FOR_USUAL_EFFORT: u128 = 12_u128.pow(12);
/// Hard mode needs a code that fits, and on the largest boards little effort may find none.
const MORE_EFFORT: [usize; 3] = [4, 32, 1000];

/// All that keypeg knows when it guesses, which is never the secret.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opponent {
    rules: Rules,
    rows: Vec<Clue>,
    strength: Strength,
    /// It differs from game to game.
    seed: u64,
    is_last_row: bool,
}

fn seed_of_game(seed: u32, round: &Round) -> u64 {
    u64::from(seed) << 32 | (round.game as u64) << 16
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> Option<T> {
    items.get(rng.below(items.len().max(1) as u32) as usize).copied()
}

impl Opponent {
    /// There is one while it is keypeg's turn to guess.
    pub fn of(view: &View) -> Option<Self> {
        let round = view.origin.round().filter(|round| round.guesser() == Guesser::Keypeg)?;
        let Seating::Keypeg { strength, seed } = round.seating else { return None };
        view.outcome.is_none().then(|| Self {
            rules: view.rules.clone(),
            rows: view.rows.to_vec(),
            strength,
            seed: seed_of_game(seed, round),
            is_last_row: view.rows.len() + 1 == view.row_limit(),
        })
    }

    /// The code that keypeg hides in `round`, if it is the maker.
    pub fn secret(round: &Round, rules: &Rules) -> Option<Code> {
        let Seating::Keypeg { seed, .. } = round.seating else { return None };
        (round.guesser() == Guesser::Here)
            .then(|| Rng::from_seed(seed_of_game(seed, round)).secret(rules))
    }

    pub fn guess(&self, engine: &Engine) -> Result<Code, SolveError> {
        let rng = &mut Rng::from_seed(self.seed + 1 + self.rows.len() as u64);
        match self.strength {
            Strength::Perfect if self.rules.words().is_some() && self.rows.is_empty() => {
                self.opening_word(rng, engine)
            }
            Strength::Perfect if !self.is_last_row => self.best_guess(engine),
            Strength::Gentle if !self.rules.is_hard() => {
                let mut heeded = self.rows.clone();
                let last = heeded.pop();
                heeded.retain(|_| rng.below(100) < GENTLE_MEMORY);
                heeded.extend(last);
                self.any_that_fits(&heeded, rng, engine)
            }
            _ => self.any_that_fits(&self.rows, rng, engine),
        }
    }

    fn fits(&self, rows: &[Clue], engine: &Engine) -> Result<Fits, SolveError> {
        let evidence = engine.evidence(&self.rules, rows);
        let is_large = self.rules.secret_count() > MAX_CODES_FOR_USUAL_EFFORT;
        let mut fits = if is_large { evidence.effort(1) } else { evidence }.fits()?;
        for effort in MORE_EFFORT {
            if fits.codes().is_empty() && fits.advice().is_err() {
                fits = engine.evidence(&self.rules, rows).effort(effort).fits()?;
            }
        }
        Ok(fits)
    }

    /// Not even a beginner plays one row twice.
    fn any_that_fits(
        &self,
        rows: &[Clue],
        rng: &mut Rng,
        engine: &Engine,
    ) -> Result<Code, SolveError> {
        if rows.is_empty() {
            return Ok(rng.secret(&self.rules));
        }
        let fits = self.fits(rows, engine)?;
        let is_new = |code: &Code| self.rows.iter().all(|row| row.guess() != code);
        let codes = Vec::from_iter(fits.codes().iter().copied().filter(is_new));
        pick(&codes, rng).map_or_else(|| Ok(*fits.advice()?.guess()), Ok)
    }

    fn opening_word(&self, rng: &mut Rng, engine: &Engine) -> Result<Code, SolveError> {
        let fits = self.fits(&[], engine)?;
        let spread = |guess: &Code| {
            let scores =
                Vec::from_iter(fits.codes().iter().map(|code| self.rules.score(code, guess)));
            let size = |part| scores.iter().filter(|&&score| score == part).count().pow(2);
            BTreeSet::from_iter(scores.iter().copied()).into_iter().map(size).sum::<usize>()
        };
        let tried = (0..OPENING_WORDS).filter_map(|_| pick(fits.codes(), rng));
        tried.min_by_key(spread).ok_or(SolveError::NothingFits)
    }

    /// The solver always gives the same advice, so it is asked about a board that is renamed.
    fn best_guess(&self, engine: &Engine) -> Result<Code, SolveError> {
        let renaming = random_renaming(&self.rules, &mut Rng::from_seed(self.seed));
        let rename = |renaming: &Renaming, code| renaming.code(code).expect("it is of this board");
        let rows = Vec::from_iter(
            self.rows.iter().map(|row| Clue::new(rename(&renaming, row.guess()), row.feedback())),
        );
        let advice = self.fits(&rows, engine)?.advice()?;
        Ok(rename(&renaming.undone(), advice.guess()))
    }
}

fn random_renaming(rules: &Rules, rng: &mut Rng) -> Renaming {
    let mut order = |count: usize, may_change: bool| {
        let mut order = Vec::from_iter(0..count);
        for last in (1..count).rev().filter(|_| may_change) {
            order.swap(last, rng.below(last as u32 + 1) as usize);
        }
        order
    };
    let has_pegs = rules.words().is_none();
    // Marks for each hole are given from the left, so those holes keep their order.
    let holes = order(rules.pegs(), has_pegs && rules.scoring() != Scoring::Places);
    Renaming::new(holes, order(rules.palette().len(), has_pegs)).expect("both are shuffles")
}
