//! Puzzles: a few scored rows with exactly one answer, and none to spare.

mod maker;

use std::str::FromStr;

use jiff::civil::Date;
use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::{CommonGround, Count, Evidence, SolveError};
use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::id::{Content, IdError, read_id};
use crate::play::{MAX_PUZZLE_ROWS, Origin, Record, daily_rng};
use crate::reasoning::{Explanation, Reasoner, Step, Way};
use crate::rng::Rng;
use maker::{Maker, attempts};

const MAX_PUZZLE_PEGS: usize = 12;
/// Fewer make a poor puzzle, though a tiny board may have no other.
const FEWEST_ROWS: usize = 3;

/// How many rows a solver has to look at together, at worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// One, along with what is already crossed out or known to be in the code.
    Easy,
    /// Two.
    Medium,
    /// Three or more.
    Hard,
}

impl Difficulty {
    /// From easy to hard.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
        found.ok_or("The difficulty is easy, medium or hard.")
    }
}

/// What a new puzzle should be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// This hard.
    Difficulty(Difficulty),
    /// Practice for this way of reasoning.
    Way(Way),
}

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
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
        let mut maker = Maker { rules: &rules, engine, rng };
        let level = match wanted {
            Wanted::Difficulty(level) => level,
            Wanted::Way(way) if way < Way::AddingUp => Difficulty::Easy,
            Wanted::Way(_) => Difficulty::Hard,
        };
        let mut best = None;
        for _ in 0..attempts(&rules) {
            let Some(puzzle) = maker.attempt(level)? else { continue };
            let miss = match wanted {
                Wanted::Difficulty(_) => {
                    (puzzle.difficulty(engine)? as usize).abs_diff(level as usize)
                }
                Wanted::Way(way) => puzzle.distance_from(way),
            };
            let shortfall = (miss, FEWEST_ROWS.saturating_sub(puzzle.clues.len()));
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

    /// The answer.
    pub fn answer(&self) -> &Code {
        &self.answer
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rows.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The reasoning that it needs.
    pub fn difficulty(&self, engine: &Engine) -> Result<Difficulty, SolveError> {
        let Some(mut known) = engine.evidence(&self.rules, &[]).common_ground()? else {
            return Ok(Difficulty::Hard);
        };
        let singles = self.clues.iter().map(|&clue| vec![clue]);
        let pairs =
            self.clues.iter().enumerate().flat_map(|(row, &clue)| {
                self.clues[..row].iter().map(move |&other| vec![other, clue])
            });
        let groups = Vec::from_iter(singles.chain(pairs));
        for (difficulty, groups) in
            [(Difficulty::Easy, &groups[..self.clues.len()]), (Difficulty::Medium, &groups)]
        {
            // It starts again from single rows, which are the cheapest, whenever it has learned something.
            while let Some(learned) = self.learn(&known, groups, engine)? {
                known = learned;
            }
            if (0..self.rules.pegs()).all(|hole| known.colors_in(hole).count() == 1) {
                return Ok(difficulty);
            }
        }
        Ok(Difficulty::Hard)
    }

    /// All that is known after the first of the `groups` of rows that adds something to `known`.
    fn learn(
        &self,
        known: &CommonGround,
        groups: &[Vec<Clue>],
        engine: &Engine,
    ) -> Result<Option<CommonGround>, SolveError> {
        let outline = |ground: &CommonGround| {
            (
                Vec::from_iter((0..self.rules.pegs()).map(|hole| ground.colors_in(hole).count())),
                ground.colors_held().count(),
            )
        };
        for clues in groups {
            let mut evidence =
                known.colors_held().fold(engine.evidence(&self.rules, clues), Evidence::holding);
            for hole in 0..self.rules.pegs() {
                let barred = self
                    .rules
                    .palette()
                    .filter(|&color| known.colors_in(hole).all(|open| open != color));
                evidence = barred.fold(evidence, |evidence, color| evidence.barring(hole, color));
            }
            if let Some(learned) =
                evidence.common_ground()?.filter(|learned| outline(learned) != outline(known))
            {
                return Ok(Some(learned));
            }
        }
        Ok(None)
    }

    /// A game that starts with these rows.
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
