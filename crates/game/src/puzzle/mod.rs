//! Puzzles: a few scored rows with exactly one answer, and none to spare.

mod difficulty;
mod maker;

use jiff::civil::Date;
use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::{Count, SolveError};
use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::id::{Content, IdError, read_id};
use crate::play::{MAX_PUZZLE_ROWS, Origin, Record, daily_rng};
use crate::reasoning::{Explanation, Reasoner, Step, Way};
use crate::rng::Rng;
pub use difficulty::Difficulty;
use maker::{Maker, attempts};

const MAX_PUZZLE_PEGS: usize = 12;
/// Fewer make a poor puzzle, though a tiny board may have no other.
const MIN_ROWS: usize = 3;

/// What a new puzzle should be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    Difficulty(Difficulty),
    Way(Way),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("A puzzle has at most {MAX_PUZZLE_PEGS} pegs. Use fewer.")]
    TooLarge,
    #[error("Those clues do not have exactly one answer, so they are no puzzle.")]
    NotUnique,
    #[error(
        "A puzzle has at most {MAX_PUZZLE_ROWS} rows, and none so short was found for these rules. Use fewer pegs, or allow repeats."
    )]
    TooLong,
    #[error("With only one possible secret there is nothing to work out. Use a longer list.")]
    OneSecret,
    #[error(transparent)]
    Solver(#[from] SolveError),
}

/// Rules, and clues that one code fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rules: Rules,
    clues: Vec<Clue>,
    answer: Code,
}

impl Puzzle {
    /// The puzzle of `clues`, which tell all that the scoring does, and of which none wins.
    pub fn new(rules: Rules, clues: Vec<Clue>, engine: &Engine) -> Result<Self, PuzzleError> {
        if rules.pegs() > MAX_PUZZLE_PEGS {
            return Err(PuzzleError::TooLarge);
        }
        let fits = engine.evidence(&rules, &clues).fits()?;
        match (fits.count(), fits.codes()) {
            (Count::Exact(1), &[answer]) if clues.iter().all(|clue| *clue.guess() != answer) => {
                Ok(Self { rules, clues, answer })
            }
            _ => Err(PuzzleError::NotUnique),
        }
    }

    /// A new puzzle that is as `wanted`, or as near as was found: a tiny board has no hard ones.
    pub fn generate(
        rules: &Rules,
        wanted: Wanted,
        rng: &mut Rng,
        engine: &Engine,
    ) -> Result<Self, PuzzleError> {
        if rules.pegs() > MAX_PUZZLE_PEGS {
            return Err(PuzzleError::TooLarge);
        }
        if rules.secret_count() == 1 {
            return Err(PuzzleError::OneSecret);
        }
        // Hard mode would refuse every answer but the right one.
        let rules = rules.to_builder().hard(false).build().expect("hard mode changes no limit");
        let open_rules = rules.with_any_known_word(None);
        let mut maker = Maker { rules: &rules, open_rules, engine, rng };
        let level = match wanted {
            Wanted::Difficulty(level) => level,
            Wanted::Way(way) if way < Way::AddingUp => Difficulty::Easy,
            Wanted::Way(_) => Difficulty::Hard,
        };
        let mut best = None;
        for _ in 0..attempts(&rules) {
            let Some((clues, answer)) = maker.attempt(level)? else { continue };
            let puzzle = Self { rules: rules.clone(), clues, answer };
            let miss = match wanted {
                Wanted::Difficulty(_) => {
                    (puzzle.difficulty(engine)? as usize).abs_diff(level as usize)
                }
                Wanted::Way(way) => puzzle.distance_from(way),
            };
            let shortfall = (miss, MIN_ROWS.saturating_sub(puzzle.clues.len()));
            if best.as_ref().is_none_or(|(least, _)| shortfall < *least) {
                best = Some((shortfall, puzzle));
            }
            if shortfall == (0, 0) {
                break;
            }
        }
        Ok(best.ok_or(PuzzleError::TooLong)?.1)
    }

    /// What the daily puzzle of `date` is made from.
    pub fn daily(rules: &Rules, date: Date) -> (Wanted, [u8; 32]) {
        (Wanted::Difficulty(Difficulty::Medium), daily_rng(b"keypeg puzzle", rules, date).key())
    }

    /// Its solution, as far as short reasoning goes.
    pub fn explain(&self) -> Explanation {
        Reasoner::new(&self.rules, &self.clues, &[], Reasoner::MUCH_WORK).explain(&[self.answer])
    }

    /// Whether its solution uses `way`.
    pub fn needs(&self, way: Way) -> bool {
        self.distance_from(way) < 2
    }

    /// 0 if its solution uses `way`, and none that would overshadow it.
    fn distance_from(&self, way: Way) -> usize {
        let witnesses = [self.answer];
        let work =
            if way == Way::Case { Reasoner::LITTLE_WORK } else { Reasoner::LITTLE_WORK / 10 };
        let found = Reasoner::new(&self.rules, &self.clues, &[], work).explain(&witnesses);
        let ways = Vec::from_iter(
            Step::all(&found.steps).iter().filter_map(|step| step.argument.way(&self.clues)),
        );
        let is_overshadowed = ways.iter().any(|&other| other > way.max(Way::TakingAway));
        2 * usize::from(!ways.contains(&way)) + usize::from(is_overshadowed || found.code.is_none())
    }

    pub fn answer(&self) -> &Code {
        &self.answer
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn difficulty(&self, engine: &Engine) -> Result<Difficulty, SolveError> {
        difficulty::grade(&self.rules.with_any_known_word(None), &self.clues, engine)
    }

    pub fn record(&self) -> Record {
        let given = self.clues.iter().map(|clue| *clue.guess()).collect();
        Record { origin: Origin::Puzzle, given, ..Record::new(self.rules.clone(), self.answer) }
    }
}

impl Record {
    /// The game or the puzzle that `id`, or a link to it, carries. A puzzle has to be solved for it.
    pub fn from_id(id: &str, engine: &Engine) -> Result<Self, IdError> {
        match read_id(id)? {
            (rules, Content::Secret(secret)) => {
                Ok(Self { origin: Origin::Id, ..Self::new(rules, secret) })
            }
            (rules, Content::Clues(clues)) if clues.len() <= MAX_PUZZLE_ROWS => {
                Ok(Puzzle::new(rules, clues, engine).map_err(|_| IdError::Mistyped)?.record())
            }
            _ => Err(IdError::Mistyped),
        }
    }
}
