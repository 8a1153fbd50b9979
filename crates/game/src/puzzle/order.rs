//! Making a puzzle to order: attempts are made until one is as wanted.

use std::collections::BTreeSet;

use jiff::civil::{Date, Weekday};
use keypeg_rules::{Code, Rules};
use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::maker::{Maker, attempts};
use super::solved::{MAX_PUZZLE_PEGS, Puzzle, PuzzleError};
use crate::engine::Engine;
use crate::play::daily_rng;
use crate::reasoning::{Level, Reasoner, Table, Way};
use crate::rng::Rng;

/// Fewer make a poor puzzle, though a tiny board may have no other.
const MIN_ROWS: usize = 3;
/// A solution costs about as much as this many attempts, and so few are worked out in search of one
/// of the right length.
const ATTEMPTS_PER_SOLUTION: usize = 60;
const MAX_SOLUTIONS: usize = 6;
/// After so many puzzles in a row that were made before, the board is taken to have no more.
const MAX_REPEATS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    Level(Level),
    Difficulty(Difficulty),
    Way(Way),
    /// Levels that rise evenly from the first to the last, over several puzzles.
    Rising,
    /// The puzzle of this date, which is the same for everyone.
    Daily(Date),
}

/// What a new puzzle should be like.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    pub rules: Rules,
    pub wanted: Wanted,
    pub answer: Option<Code>,
    /// Whether it must be [a riddle](Puzzle::is_a_riddle).
    pub is_riddle: bool,
}

fn level_of_day(day: Weekday) -> Level {
    match day {
        Weekday::Monday => Level::FINDING_A_PLACE,
        Weekday::Tuesday => Level::ACCOUNTED_FOR,
        Weekday::Wednesday => Level::NO_WHITES,
        Weekday::Thursday => Level::ADDING_UP,
        Weekday::Friday => Level::TWO_ROWS,
        Weekday::Saturday => Level::SHORT_CASE,
        Weekday::Sunday => Level::SEVERAL_CASES,
    }
}

fn level_of_way(way: Way) -> Level {
    match way {
        Way::NoKeyPegs => Level::RULING_OUT,
        Way::NoBlacks => Level::NO_BLACKS,
        Way::OnlyPlace => Level::FINDING_A_PLACE,
        Way::TakingAway => Level::ACCOUNTED_FOR,
        Way::NoWhites => Level::NO_WHITES,
        Way::AddingUp => Level::ADDING_UP,
        Way::TwoRows => Level::TWO_ROWS,
        Way::Case => Level::SHORT_CASE,
    }
}

fn apart(one: Level, other: Level) -> usize {
    one.number().abs_diff(other.number()).into()
}

impl Order {
    pub fn new(rules: &Rules, wanted: Wanted) -> Self {
        Self { rules: rules.clone(), wanted, answer: None, is_riddle: false }
    }

    fn check(&self) -> Result<(), PuzzleError> {
        let rules = &self.rules;
        self.answer.map_or(Ok(()), |answer| rules.check_secret(&answer))?;
        match rules.pegs() {
            pegs if pegs > MAX_PUZZLE_PEGS => Err(PuzzleError::TooLarge),
            _ if rules.secret_count() == 1 => Err(PuzzleError::OneSecret),
            _ if self.is_riddle && !Puzzle::can_be_riddles(rules) => Err(PuzzleError::NoRiddle),
            _ => Ok(()),
        }
    }

    fn level(&self, rng: &mut Rng) -> Level {
        match self.wanted {
            Wanted::Level(level) => level,
            Wanted::Difficulty(band) => {
                let levels =
                    Vec::from_iter(Level::all().filter(|level| band.levels().contains(level)));
                levels[rng.below(levels.len() as u32) as usize]
            }
            Wanted::Rising => Level::RULING_OUT,
            Wanted::Way(way) => level_of_way(way),
            Wanted::Daily(date) => level_of_day(date.weekday()),
        }
    }

    /// A puzzle that is as wanted, or as near as was found: a tiny board has no hard ones.
    pub fn make(&self, rng: &mut Rng, engine: &Engine) -> Result<Puzzle, PuzzleError> {
        self.check()?;
        let date = if let Wanted::Daily(date) = self.wanted { Some(date) } else { None };
        Ok(self.search(rng, engine)?.of_date(date))
    }

    /// So many different puzzles, the easiest first. The number of threads changes nothing.
    pub fn make_many(
        &self,
        count: usize,
        rng: &mut Rng,
        engine: &Engine,
    ) -> Result<Vec<Puzzle>, PuzzleError> {
        let levels = Vec::from_iter(Level::all());
        let order = |place: usize| match self.wanted {
            Wanted::Rising => {
                // Even a few puzzles reach the top level, and many have each level equally often.
                let (few, many) =
                    (place * (levels.len() - 1) / (count - 1).max(1), place * levels.len() / count);
                let level = levels[few.max(many)];
                Self { wanted: Wanted::Level(level), ..self.clone() }
            }
            _ => self.clone(),
        };
        let (mut puzzles, mut seen) = (Vec::new(), BTreeSet::new());
        let (mut missing, mut repeats) = (Vec::from_iter((0..count).map(order)), 0);
        while !missing.is_empty() {
            let tries = Vec::from_iter(missing.drain(..).map(|order| (order, rng.fork())));
            let made = engine
                .map(&tries, |(order, rng), engine| Ok(order.make(&mut rng.clone(), engine)))?;
            for ((order, _), puzzle) in tries.into_iter().zip(made) {
                let puzzle = puzzle?;
                if seen.insert(BTreeSet::from_iter(puzzle.clues().to_vec())) {
                    puzzles.push(puzzle);
                    repeats = 0;
                } else {
                    missing.push(order);
                    repeats += 1;
                }
            }
            if repeats > MAX_REPEATS {
                return Err(PuzzleError::TooFew(puzzles.len()));
            }
        }
        puzzles.sort_by_key(Puzzle::level);
        Ok(puzzles)
    }

    fn search(&self, rng: &mut Rng, engine: &Engine) -> Result<Puzzle, PuzzleError> {
        // Hard mode would refuse every answer but the right one.
        let rules =
            &self.rules.to_builder().hard(false).build().expect("hard mode changes no limit");
        let rng = match self.wanted {
            Wanted::Daily(date) => &mut daily_rng(b"keypeg puzzle", rules, date),
            _ => rng,
        };
        let level = self.level(rng);
        let (open_rules, answer) = (rules.with_any_known_word(None), self.answer);
        let mut maker =
            Maker { rules, open_rules, engine, rng, answer, has_distinct_pegs: self.is_riddle };
        let (mut nearest, mut solved) = (Vec::new(), Vec::new());
        let patience = (attempts(rules) / ATTEMPTS_PER_SOLUTION).clamp(1, MAX_SOLUTIONS);
        let mut are_all_harder = true;
        for attempt in 0..attempts(rules) {
            // Among words, even the rows that suit an easy level tend to make a hard puzzle.
            let is_stuck = are_all_harder && 2 * attempt >= attempts(rules);
            let rows_for = if is_stuck { level.min(Level::NO_BLACKS) } else { level };
            let Some((clues, answer)) = maker.attempt(rows_for)? else { continue };
            // This is far quicker than a solution, and no change to how one is told can move it.
            let least = Table::new(rules, &clues, Reasoner::LITTLE_WORK).least_level(&answer);
            are_all_harder &= least > level;
            let miss =
                apart(least, if level == Level::LONG_CASE { Level::SHORT_CASE } else { level });
            let miss = (miss, MIN_ROWS.saturating_sub(clues.len()));
            if miss > (0, 0) {
                nearest.push((miss, clues, answer));
                continue;
            }
            let puzzle = Puzzle::solved(rules.clone(), clues, answer);
            solved.push((self.shortfall(&puzzle, level), puzzle));
            // The right level is worth more patience than the right length.
            let is_enough = |&((off_level, off_length), _): &((usize, usize), Puzzle)| {
                let owed = if off_level > 0 { (2 * patience).max(4) * patience } else { patience };
                (off_level, off_length) == (0, 0) || solved.len() >= owed
            };
            if solved.iter().any(is_enough) {
                break;
            }
        }
        if let Some((_, puzzle)) = solved.into_iter().min_by_key(|(shortfall, _)| *shortfall) {
            return Ok(puzzle);
        }
        let (_, clues, answer) =
            nearest.into_iter().min_by_key(|(miss, ..)| *miss).ok_or(PuzzleError::TooLong)?;
        Ok(Puzzle::solved(rules.clone(), clues, answer))
    }

    /// How far the solution of `puzzle` is from what is wanted, in its level and in its length.
    fn shortfall(&self, puzzle: &Puzzle, level: Level) -> (usize, usize) {
        let (length, usual) = (puzzle.length(), puzzle.usual_length(level));
        let too_short = if level > Level::RULING_OUT { usual.saturating_sub(length) } else { 0 };
        let too_long = if level < Level::SHORT_CASE { length.saturating_sub(usual + 1) } else { 0 };
        let off_length = too_short + too_long;
        match self.wanted {
            Wanted::Level(_) | Wanted::Rising => (apart(puzzle.level(), level), off_length),
            Wanted::Difficulty(band) => {
                (usize::from(Difficulty::of(puzzle.level()) != band), off_length.saturating_sub(2))
            }
            Wanted::Way(way) => (usize::from(!puzzle.ways().contains(&way)), 0),
            // A date's puzzle must not depend on the solution, which later releases may tell better.
            Wanted::Daily(_) => (0, 0),
        }
    }
}
