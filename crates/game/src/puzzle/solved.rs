//! A puzzle with its answer and its level.

use jiff::civil::Date;
use keypeg_rules::{Clue, Code, CodeError, Rules};
use keypeg_solver::{Count, SolveError};

use crate::engine::Engine;
use crate::id::{daily_id, puzzle_id};
use crate::play::{Day, MAX_PUZZLE_ROWS, Origin, Record};
use crate::reasoning::{Explanation, Level, Step, Way};

pub(super) const MAX_PUZZLE_PEGS: usize = 12;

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
    #[error(
        "A riddle needs blacks and whites, no words, and rows that repeat no colour. For those, a board needs more colours than pegs."
    )]
    NoRiddle,
    #[error(
        "A row of this puzzle repeats a colour, so in words it could be taken in two ways. Make a new riddle, or leave this one as pegs."
    )]
    RowRepeats,
    #[error("Only {0} different puzzles of that kind were found on this board. Ask for fewer.")]
    TooFew(usize),
    #[error(transparent)]
    Answer(#[from] CodeError),
    #[error(transparent)]
    Solver(#[from] SolveError),
}

/// Rules, and clues that one code fits.
#[derive(Clone, Debug)]
pub struct Puzzle {
    rules: Rules,
    clues: Vec<Clue>,
    answer: Code,
    solution: Explanation,
    /// The day whose puzzle it is, if any.
    date: Option<Date>,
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
                Ok(Self::solved(rules, clues, answer))
            }
            _ => Err(PuzzleError::NotUnique),
        }
    }

    pub(super) fn solved(rules: Rules, clues: Vec<Clue>, answer: Code) -> Self {
        Self {
            solution: Explanation::new(&rules, &clues, &[], &[answer]),
            rules,
            clues,
            answer,
            date: None,
        }
    }

    /// The same, as the daily puzzle of any `date`.
    pub fn of_date(self, date: Option<Date>) -> Self {
        Self { date, ..self }
    }

    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// A daily puzzle's opens as that daily. A word list of one's own has none.
    pub fn id(&self) -> Option<String> {
        match self.date {
            Some(date) => daily_id(&self.rules, date, true),
            None => puzzle_id(&self.rules, &self.clues),
        }
    }

    /// Its solution, as far as short reasoning goes.
    pub fn solution(&self) -> &Explanation {
        &self.solution
    }

    /// The level of the hardest step in its solution, or the next if that is long for its level.
    pub fn level(&self) -> Level {
        let level = self.solution.level(&self.clues);
        level
            .next()
            .filter(|_| self.length() > self.usual_length(level) + self.rules.pegs())
            .unwrap_or(level)
    }

    /// The steps of its solution, those of cases included.
    pub fn length(&self) -> usize {
        Step::all(&self.solution.steps).len()
    }

    /// The steps that suit `level` on this board.
    pub(super) fn usual_length(&self, level: Level) -> usize {
        self.rules.pegs() * (2 + usize::from(level.number())) / 3
    }

    pub fn ways(&self) -> Vec<Way> {
        let steps = Step::all(&self.solution.steps);
        steps.iter().filter_map(|step| step.argument.way(&self.clues)).collect()
    }

    /// Whether its rows can be put in words that have only one meaning.
    pub fn is_a_riddle(&self) -> bool {
        !self.rules.is_variant()
            && self.clues.iter().all(|clue| clue.guess().repeated_color().is_none())
    }

    /// Whether `rules` have blacks and whites, and enough colours for rows that repeat none.
    pub fn can_be_riddles(rules: &Rules) -> bool {
        !rules.is_variant() && rules.pegs() < rules.palette().len()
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

    pub fn record(&self) -> Record {
        let given = self.clues.iter().map(|clue| *clue.guess()).collect();
        let origin = Origin::Puzzle { level: Some(self.level()), day: self.date.map(Day::new) };
        Record { origin, given, ..Record::new(self.rules.clone(), self.answer) }
    }
}
