//! Puzzles: a few scored rows with exactly one answer, and none to spare.

use std::str::FromStr;

use jiff::civil::Date;
use keypeg_rules::{Clue, Code, Rules, score};
use keypeg_solver::{CommonGround, Count, Evidence, SolveError};
use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::id::{Content, IdError, read_id};
use crate::play::{MAX_PUZZLE_ROWS, Origin, Record, daily_rng};
use crate::reasoning::{Explanation, Reasoner, Step, Way};
use crate::rng::Rng;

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
    /// The puzzle of `clues`, which all have their whites and of which none wins.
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
        // Hard mode would refuse every answer but the right one.
        let rules = rules.to_builder().hard(false).build().expect("hard mode changes no limit");
        let mut maker = Maker { rules: &rules, engine, rng };
        let mut attempt = || -> Result<_, SolveError> {
            let (puzzle, miss) = match wanted {
                Wanted::Difficulty(level) => {
                    let puzzle = maker.attempt(level)?;
                    let miss = (puzzle.difficulty(engine)? as usize).abs_diff(level as usize);
                    (puzzle, miss)
                }
                Wanted::Way(way) => {
                    let puzzle = maker.attempt(if way < Way::AddingUp {
                        Difficulty::Easy
                    } else {
                        Difficulty::Hard
                    })?;
                    let miss = puzzle.distance_from(way);
                    (puzzle, miss)
                }
            };
            Ok(((miss, FEWEST_ROWS.saturating_sub(puzzle.clues.len())), puzzle))
        };
        let mut best = attempt()?;
        for _ in 1..attempts(&rules) {
            if best.0 == (0, 0) {
                break;
            }
            best = std::cmp::min_by_key(best, attempt()?, |(shortfall, _)| *shortfall);
        }
        Ok(best.1)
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

/// Each attempt costs more on a larger board.
fn attempts(rules: &Rules) -> usize {
    match rules.secret_count().ilog2() {
        // With one peg, every puzzle rules out a colour a row, so the first is as good as any.
        _ if rules.pegs() == 1 => 1,
        ..=9 => 6000,
        10..=20 => 600,
        21..=28 => 40,
        29..=34 => 10,
        _ => 2,
    }
}

struct Maker<'a> {
    rules: &'a Rules,
    engine: &'a Engine,
    rng: &'a mut Rng,
}

impl Maker<'_> {
    fn attempt(&mut self, wanted: Difficulty) -> Result<Puzzle, SolveError> {
        let answer = self.rng.secret(self.rules);
        let mut clues = Vec::new();
        // A row seldom tells more than five bits, and so few rows are the dearest to count.
        while 5 * clues.len() < self.rules.secret_count().ilog2() as usize
            || !self.is_unique(&clues)?
        {
            let guess = self.guess(&answer, wanted);
            clues.extend((guess != answer).then(|| Clue::new(guess, score(&answer, &guess))));
        }
        for row in (0..clues.len()).rev() {
            let fewer = [&clues[..row], &clues[row + 1..]].concat();
            clues = if self.is_unique(&fewer)? { fewer } else { clues };
        }
        Ok(Puzzle { rules: self.rules.clone(), clues, answer })
    }

    fn is_unique(&self, clues: &[Clue]) -> Result<bool, SolveError> {
        Ok(self.engine.evidence(self.rules, clues).count()? == Count::Exact(1))
    }

    /// Of a few random guesses, the one whose row says the most by itself: more are tried for an
    /// easier puzzle.
    fn guess(&mut self, answer: &Code, wanted: Difficulty) -> Code {
        let pegs = self.rules.pegs();
        let tries = match wanted {
            Difficulty::Easy => pegs * pegs,
            Difficulty::Medium => pegs.saturating_sub(3).pow(2),
            Difficulty::Hard => 1,
        };
        let (likes_few, likes_whites) = (self.rng.below(3) == 0, self.rng.below(2) == 0);
        let plainness = |guess: &Code| {
            let feedback = score(answer, guess);
            let (black, white) = (i32::from(feedback.black()), i32::from(feedback.white()));
            match (likes_few, likes_whites) {
                (true, _) => -black - white,
                (_, true) => white - 3 * black,
                _ => black - 3 * white,
            }
        };
        let guesses = Vec::from_iter(
            (0..=self.rng.below(tries.max(1) as u32)).map(|_| self.rng.secret(self.rules)),
        );
        guesses.into_iter().max_by_key(plainness).unwrap_or(*answer)
    }
}
