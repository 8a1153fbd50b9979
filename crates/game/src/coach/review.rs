//! A game held against perfect play, row by row.

use std::collections::BTreeMap;

use keypeg_clues::{MAX_CLUES, ParsedClues, Without, played_elsewhere};
use keypeg_rules::{Clue, Code, Color, Feedback, Rules};
use keypeg_solver::{Appraisal, Count, Fits, SolveError};
use serde::{Deserialize, Serialize};

use super::purpose::Purpose;
use super::slip::Slip;
use crate::engine::Engine;
use crate::play::{Game, Move, Round};
use crate::solving::could_win;

/// The effort that the rows of a game share, so that a long one takes little longer than a short one.
const SHARED_EFFORT: usize = 28;
const MAX_EFFORT_PER_ROW: usize = 4;
const MAX_CODES_LISTED: usize = 1296;
/// On a larger board, keypeg's own game would take as long as the whole review.
const MAX_CODES_TO_REPLAY: u128 = 1 << 20;
/// Under the scoring `total` it may have to try one order of the pegs after another.
const MAX_ROWS_TO_REPLAY: usize = 50;

/// How a guess divides the codes: how many of them give it each feedback. On a large board they are a sample.
pub type Split = Vec<(Feedback, usize)>;

/// How good a choice was, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Fair,
    Weak,
    Wasted,
}

/// A game as its player saw it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewInput {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    /// The colours that the secret was known not to have in each hole.
    pub without: Without,
    /// Each colour that Cheat showed, with the number of rows before it.
    pub shown: Vec<(usize, Color)>,
    /// The secret if the game has shown it. It explains key pegs, and no figure depends on it.
    pub secret: Option<Code>,
    /// Who made the guesses, unless that can only be the reader.
    pub player: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    #[error("There are no rows to review.")]
    NoRows,
    #[error("A review takes at most {MAX_CLUES} rows. To review fewer, give them as clues.")]
    TooLong,
    #[error("Row {0} wins, so the game ends there. Leave out the rows after it.")]
    RowsAfterWin(usize),
    #[error("Hard mode: that guess contradicts row {0}. Try one that fits.")]
    Contradicts(usize),
    #[error(transparent)]
    Solver(#[from] SolveError),
}

/// One row's figures. Costs are guesses from this row on, on average, with perfect play after it.
#[derive(Clone, Debug, PartialEq)]
pub struct RowReview {
    pub guess: Code,
    pub before: Count,
    /// The best guess: this one, if none is better.
    pub best: Code,
    pub best_cost: f64,
    pub cost: f64,
    pub is_exact: bool,
    /// Whether `best_cost` is proven, which it may be where `cost` is not.
    pub is_best_cost_exact: bool,
    /// The earlier rows by which it could not be the secret, from 0.
    pub contradicts: Vec<usize>,
    /// Whether it could be the secret, for all that the player knew.
    pub could_win: bool,
    pub best_could_win: bool,
    /// Whether the rules allow it. One that they do not may beat the best.
    pub is_legal: bool,
    /// Whether it is the board's last row, on which only a win counts.
    pub is_last_chance: bool,
    /// What it overlooked, if it was not the best.
    pub slip: Option<Slip>,
    /// What it found out, if it was the best, and else what the best would have that it did not.
    pub purpose: Purpose,
    /// How it divides the codes.
    pub split: Split,
    /// How the best guess does.
    pub best_split: Split,
    /// The codes left before it, unless they are too many to list.
    pub codes: Vec<Code>,
    pub after: Count,
    /// The guesses that its key pegs saved, against the average.
    pub luck: f64,
}

impl RowReview {
    /// The guesses that the choice cost.
    pub fn choice(&self) -> f64 {
        self.cost - self.best_cost
    }

    /// The choice in a word.
    pub fn grade(&self) -> Grade {
        match self.choice() {
            ..=0.0 => Grade::Best,
            ..0.15 => Grade::Good,
            ..0.4 => Grade::Fair,
            ..0.999 => Grade::Weak,
            _ => Grade::Wasted,
        }
    }

    /// Whether no better guess is known.
    pub fn is_best(&self) -> bool {
        self.is_legal && self.choice() <= 0.0
    }
}

/// A game's figures.
#[derive(Clone, Debug)]
pub struct Review {
    pub game: ReviewInput,
    /// Its rows, of which there is one at least.
    pub rows: Vec<RowReview>,
    /// How keypeg plays against the same secret, once that has been asked for.
    pub own_game: Vec<Clue>,
}

/// A guess held against the codes that are left at some point.
struct Appraised {
    fits: Fits,
    appraisal: Appraisal,
}

/// A point in a game: so many rows played, and so many colours shown.
type Point = (usize, usize);

impl From<ParsedClues> for ReviewInput {
    fn from(ParsedClues { rules, clues, without, .. }: ParsedClues) -> Self {
        let rules = played_elsewhere(&rules, &clues);
        Self { rules, clues, without, shown: Vec::new(), secret: None, player: None }
    }
}

impl ReviewInput {
    /// What the player of `game` has seen.
    pub fn of(game: &Game) -> Self {
        let view = game.view();
        let (mut rows, mut shown) = (view.mode.given_rows(), Vec::new());
        for step in &game.record().moves {
            match step {
                Move::Guess(_) => rows += 1,
                Move::Cheat(color) => shown.push((rows, *color)),
                Move::TakeBack => {
                    rows -= 1;
                    shown.iter_mut().for_each(|(then, _)| *then = rows.min(*then));
                }
                Move::Hint(_) | Move::Abort => {}
            }
        }
        let (rules, clues) = (view.rules.clone(), view.rows.to_vec());
        let player = view.origin.round().and_then(Round::breaker_to_name).map(str::to_owned);
        Self { rules, clues, without: Without::default(), shown, secret: view.secret, player }
    }

    pub fn wins(&self, row: usize) -> bool {
        self.clues.get(row).is_some_and(Clue::wins)
    }

    /// The secret, if the game showed it or a row found it.
    pub fn known_secret(&self) -> Option<Code> {
        let winning = (0..self.clues.len()).find(|&row| self.wins(row));
        self.secret.or(winning.map(|row| *self.clues[row].guess()))
    }

    fn before(&self, row: usize) -> Point {
        (row, self.shown.iter().filter(|(rows, _)| *rows <= row).count())
    }

    fn after(&self, row: usize) -> Point {
        (row + 1, self.before(row).1)
    }

    fn fits(&self, (rows, shown): Point, engine: &Engine) -> Result<Fits, SolveError> {
        let share = (SHARED_EFFORT / self.clues.len().max(1)).clamp(1, MAX_EFFORT_PER_ROW);
        let evidence = engine
            .evidence_without(&self.rules, &self.clues[..rows], &self.without)
            .effort(engine.effort.unwrap_or(share));
        self.shown[..shown]
            .iter()
            .fold(evidence, |evidence, (_, color)| evidence.holding(*color))
            .fits()
    }

    fn appraise(
        &self,
        point: Point,
        guess: &Code,
        engine: &Engine,
    ) -> Result<Appraised, SolveError> {
        let fits = self.fits(point, engine)?;
        Ok(Appraised { appraisal: fits.appraise(guess)?, fits })
    }

    /// The figures of `guess` as `row`, but for what follows it.
    fn row(&self, row: usize, guess: Code, Appraised { fits, appraisal }: &Appraised) -> RowReview {
        let contradicts = Vec::from_iter(guess.contradicts(&self.clues[..row]));
        let shown =
            Vec::from_iter(self.shown[..self.before(row).1].iter().map(|(_, color)| *color));
        let can_win = |guess: &Code| {
            could_win(&self.rules, &self.clues[..row], &shown, guess) && self.without.allows(guess)
        };
        let is_last_chance =
            self.rules.rows().stated() == Some(row + 1) && self.clues.len() == row + 1;
        let best_cost = appraisal.best().guesses();
        let (best, cost) = match fits.codes().first() {
            Some(_) if is_last_chance && can_win(&guess) => (guess, best_cost),
            Some(&fitting) if is_last_chance => (fitting, best_cost + 1.0),
            _ => (*appraisal.best_guess(), appraisal.played().guesses()),
        };
        let split = |guess: &Code| {
            let mut parts = BTreeMap::new();
            fits.codes()
                .iter()
                .for_each(|code| *parts.entry(self.rules.score(code, guess)).or_default() += 1);
            parts.into_iter().collect()
        };
        let listed = if fits.is_listed() { fits.codes() } else { &[] };
        let codes = if listed.len() <= MAX_CODES_LISTED { listed.to_vec() } else { Vec::new() };
        RowReview {
            guess,
            before: fits.count(),
            best,
            best_cost,
            cost,
            is_exact: appraisal.best().is_exact() && appraisal.played().is_exact(),
            is_best_cost_exact: appraisal.best().is_exact(),
            could_win: can_win(&guess),
            best_could_win: can_win(&best),
            is_last_chance,
            // A game that was played elsewhere may know words that keypeg does not.
            is_legal: (self.rules.has_weights() || self.rules.check_guess(&guess).is_ok())
                && (!self.rules.is_hard() || contradicts.is_empty()),
            slip: (cost > best_cost && !contradicts.is_empty())
                .then(|| Slip::find(&self.rules, &self.clues[..row], &guess))
                .flatten(),
            purpose: Purpose::new(&self.rules, listed, &best, (best != guess).then_some(&guess)),
            contradicts,
            split: split(&guess),
            best_split: split(&best),
            codes,
            after: fits.count(),
            luck: 0.0,
        }
    }

    /// Rates `guess` in place of that of `row`. It has no key pegs, and so no luck.
    pub fn retry(
        &self,
        row: usize,
        guess: &Code,
        engine: &Engine,
    ) -> Result<RowReview, ReviewError> {
        self.rules.check_guess(guess).map_err(SolveError::from)?;
        let retried = self.row(row, *guess, &self.appraise(self.before(row), guess, engine)?);
        match retried.contradicts.first() {
            Some(earlier) if self.rules.is_hard() => Err(ReviewError::Contradicts(earlier + 1)),
            _ => Ok(retried),
        }
    }

    /// How keypeg plays against the same secret, if that is known and the board is not too large.
    pub fn own_game(&self, engine: &Engine) -> Result<Vec<Clue>, SolveError> {
        let secret = self.known_secret().filter(|secret| {
            self.rules.secret_count() <= MAX_CODES_TO_REPLAY
                && self.rules.check_secret(secret).is_ok()
                && self.without.allows(secret)
        });
        let mut clues: Vec<Clue> = Vec::new();
        while let Some(secret) =
            secret.filter(|secret| clues.last().is_none_or(|last| last.guess() != secret))
        {
            let evidence = engine.evidence_without(&self.rules, &clues, &self.without);
            let guess = *evidence.fits()?.advice()?.guess();
            clues.push(self.rules.clue(&secret, guess));
            if clues.len() > MAX_ROWS_TO_REPLAY {
                return Ok(Vec::new());
            }
        }
        Ok(clues)
    }

    /// Works out every row's figures.
    pub fn review(&self, engine: &Engine) -> Result<Review, ReviewError> {
        let last = self.clues.len().checked_sub(1).ok_or(ReviewError::NoRows)?;
        if self.clues.len() > MAX_CLUES {
            return Err(ReviewError::TooLong);
        }
        if let Some(row) = (0..last).find(|&row| self.wins(row)) {
            return Err(ReviewError::RowsAfterWin(row + 1));
        }
        // What a row leaves is the next row's start, unless Cheat comes between.
        let mut points =
            Vec::from_iter((0..=last).flat_map(|row| [self.before(row), self.after(row)]));
        points.dedup();
        let found = engine.map(&points, |&point, engine| {
            self.appraise(point, self.clues[point.0.min(last)].guess(), engine)
        })?;
        let at = |point| &found[points.partition_point(|other| *other < point)];
        let row = |row: usize| {
            let review = self.row(row, *self.clues[row].guess(), at(self.before(row)));
            let Appraised { fits, appraisal: next } = at(self.after(row));
            let still_to_go = if self.wins(row) { 0.0 } else { next.best().guesses() };
            let is_exact = review.is_exact && next.best().is_exact();
            RowReview {
                after: fits.count(),
                luck: review.cost - 1.0 - still_to_go,
                is_exact,
                ..review
            }
        };
        Ok(Review { game: self.clone(), rows: (0..=last).map(row).collect(), own_game: Vec::new() })
    }
}

impl Review {
    /// The row whose choice cost the most, if any cost something.
    pub fn costliest_row(&self) -> Option<usize> {
        let costly = self.rows.iter().enumerate().rev().filter(|(_, row)| row.choice() > 0.0);
        costly
            .max_by(|(_, one), (_, other)| one.choice().total_cmp(&other.choice()))
            .map(|(index, _)| index)
    }

    /// The game as it stood when its costliest row was played, which gives no later row away.
    pub fn up_to_costliest_row(mut self) -> Option<Self> {
        let rows = self.costliest_row()? + 1;
        self.rows.truncate(rows);
        self.game.clues.truncate(rows);
        (self.game.secret, self.own_game) = (None, Vec::new());
        Some(self)
    }

    /// The guesses that perfect play takes on average.
    pub fn par(&self) -> f64 {
        self.rows[0].best_cost
    }

    /// The guesses that all the choices cost.
    pub fn choices(&self) -> f64 {
        self.rows.iter().map(RowReview::choice).sum()
    }

    /// The guesses that all the key pegs saved.
    pub fn luck(&self) -> f64 {
        self.rows.iter().map(|row| row.luck).sum()
    }

    pub fn is_won(&self) -> bool {
        self.game.wins(self.rows.len() - 1)
    }

    pub fn is_exact(&self) -> bool {
        self.rows.iter().all(|row| row.is_exact)
    }
}
