//! Hints, in steps: a fact that was missed, then the codes left, then the best guess.

use std::cell::LazyCell;

use keypeg_rules::{Clue, Code, Color, Rules};
use keypeg_solver::{CommonGround, Count, Evidence, Fits, SolveError};
use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::play::{LessonStage, Marks, Topic, View};
use crate::reasoning::{Claim, Explanation, Found, Reasoner, Step};
use crate::solving::{Recommendation, could_win};

/// The most codes that a hint names.
const FEW: usize = 8;
/// A chain of up to this many steps is short, and one of up to this many is still worth telling.
const SHORT_CHAIN: usize = 4;
const LONGEST_CHAIN: usize = 12;
const SMALL_BOARD: u128 = 1 << 24;

/// What the player can see when asking for a hint. It can be answered on another thread.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HintRequest {
    rules: Rules,
    clues: Vec<Clue>,
    /// The rows that a puzzle started with.
    given: usize,
    shown: Vec<Color>,
    draft: Vec<Option<Color>>,
    marks: Marks,
    is_last_row: bool,
    lesson: Option<LessonStage>,
    /// The hints so far for this board.
    topics: Vec<Topic>,
}

/// What a hint tells.
#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    /// Something that the rows prove.
    Fact {
        claim: Claim,
        /// Why. There are no steps if no short chain shows it.
        steps: Vec<Step>,
    },
    /// How many codes there are before any row is played.
    CodesAtTheStart(Count),
    /// How many codes are left, where they are too many to name.
    CodesLeft(Count),
    FewCodes(Vec<Code>),
    /// The best guess, unless the board is too large to find one.
    Guess(Option<Recommendation>),
    /// A code that fits, since the last row can do nothing but win or lose.
    LastChance(Code),
    /// The guess that the lesson asks for.
    LessonGuess(Code),
    /// A step of a puzzle's solution, after the earlier ones that it needs.
    Step(Vec<Step>),
    /// The end of a puzzle's solution: the code, and whether the steps came that far.
    Answer(Option<Code>, bool),
}

impl Tip {
    pub fn guess(&self) -> Option<Code> {
        match self {
            Self::Guess(advice) => advice.map(|advice| advice.guess),
            Self::LastChance(code) | Self::LessonGuess(code) => Some(*code),
            _ => None,
        }
    }
}

/// What the coach says.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub topic: Topic,
    /// Its place among this row's hints, from 1, and their number. A wrong mark and a puzzle's step have none.
    pub place: Option<(usize, usize)>,
    pub tip: Tip,
    /// What it marks for the player.
    pub marks: Vec<Claim>,
}

impl HintRequest {
    pub fn new(view: &View) -> Self {
        let lesson = view.lesson_stage();
        // The lesson lets through only a guess that fits, so the coach must advise no other.
        let is_hard = view.rules.is_hard() || lesson == Some(LessonStage::FittingRow);
        Self {
            rules: view.rules.to_builder().hard(is_hard).build().expect("hard mode sets no limit"),
            clues: view.rows.to_vec(),
            given: view.mode.given_rows(),
            shown: view.shown.to_vec(),
            draft: view.draft.pegs().to_vec(),
            marks: *view.marks,
            is_last_row: view.rows.len() + 1 == view.row_limit(),
            lesson,
            topics: view.topics(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    pub fn has_cheated(&self) -> bool {
        !self.shown.is_empty()
    }

    /// Works out what to tell next: any wrong marks, and then the next hint. On a large board, where
    /// most of the work is in finding the codes that fit, the row's further hints follow it. It fails
    /// only if it is stopped.
    pub fn answer(&self, engine: &Engine) -> Result<Vec<Hint>, SolveError> {
        let fits = self.fits(engine)?;
        let told =
            Vec::from_iter(self.topics.iter().copied().filter(|topic| !topic.is_wrong_mark()));
        let mut next = match told.last() {
            _ if self.given > 0 => vec![Topic::Step(told.len())],
            Some(Topic::Fact(_)) => vec![Topic::CodesLeft, Topic::Guess],
            Some(Topic::CodesLeft | Topic::Guess) => vec![Topic::Guess],
            _ => {
                let fact = self.best_fact(&fits).map(Topic::Fact);
                fact.into_iter().chain([Topic::CodesLeft, Topic::Guess]).collect()
            }
        };
        if self.rules.secret_count() <= SMALL_BOARD {
            next.truncate(1);
        }
        self.hints(&[self.wrong_marks(&fits), next].concat(), &fits)
    }

    /// The hints so far for this board, worked out again.
    pub fn retell(&self, engine: &Engine) -> Result<Vec<Hint>, SolveError> {
        let mut topics = self.topics.clone();
        topics.retain(|&topic| topic != Topic::Unknown);
        topics.dedup();
        self.hints(&topics, &self.fits(engine)?)
    }

    /// A puzzle's hints draw on its given rows alone.
    fn fits(&self, engine: &Engine) -> Result<Fits, SolveError> {
        match self.given {
            0 => self.evidence(engine, &self.clues).fits(),
            given => engine.evidence(&self.rules, &self.clues[..given]).fits(),
        }
    }

    fn hints(&self, topics: &[Topic], fits: &Fits) -> Result<Vec<Hint>, SolveError> {
        let is_fact = |topic: &Topic| matches!(topic, Topic::Fact(_));
        let of = 2 + usize::from(self.topics.iter().chain(topics).any(is_fact));
        let solution = LazyCell::new(|| {
            Reasoner::new(&self.rules, &self.clues[..self.given], &[], Reasoner::MUCH_WORK)
                .explain(fits.codes())
        });
        let hint = |&topic: &Topic| {
            let (number, tip) = match topic {
                Topic::Step(step) => return Ok(puzzle_step(&solution, step, fits)),
                Topic::WrongMark(mark) => (None, self.proof(mark.opposite(), fits)),
                Topic::Fact(claim) => (Some(1), self.proof(claim, fits)),
                Topic::CodesLeft | Topic::Unknown => (Some(of - 1), self.codes_left(fits)),
                Topic::Guess => (Some(of), self.best_guess(fits)?),
            };
            Ok(Hint { topic, place: number.map(|number| (number, of)), tip, marks: Vec::new() })
        };
        topics.iter().map(hint).collect()
    }

    fn evidence(&self, engine: &Engine, clues: &[Clue]) -> Evidence {
        self.shown
            .iter()
            .fold(engine.evidence(&self.rules, clues), |evidence, &color| evidence.holding(color))
    }

    fn reasoner<'a>(&self, clues: &'a [Clue], work: usize) -> Reasoner<'a> {
        let shown = Vec::from_iter(self.shown.iter().map(|&color| Claim::AtLeast(color, 1)));
        Reasoner::new(&self.rules, clues, &shown, work)
    }

    /// All that is true of every code that fits, and that the rules alone do not say.
    fn proven(&self, fits: &Fits) -> Vec<Claim> {
        let unaided = self.reasoner(&[], Reasoner::LITTLE_WORK);
        let mut proven =
            fits.common_ground().map(|ground| self.claims_of(ground)).unwrap_or_default();
        proven.retain(|&claim| !unaided.knows(claim));
        proven
    }

    /// The first pencil mark that is provably wrong, of those that no hint has named.
    fn wrong_marks(&self, fits: &Fits) -> Vec<Topic> {
        let mut marks = self.marks.claims(&self.rules);
        marks.retain(|&mark| !self.topics.contains(&Topic::WrongMark(mark)));
        let reasoner = LazyCell::new(|| self.reasoner(&self.clues, Reasoner::LITTLE_WORK));
        let proven = LazyCell::new(|| self.proven(fits));
        let is_wrong = |mark: &Claim| {
            reasoner.knows(mark.opposite())
                || proven.iter().any(|claim| claim.implies(mark.opposite()))
        };
        Vec::from_iter(marks.into_iter().find(is_wrong).map(Topic::WrongMark))
    }

    /// `claim`, with the chain that shows it if there is a short one.
    fn proof(&self, claim: Claim, fits: &Fits) -> Tip {
        let mut reasoner = self.reasoner(&self.clues, Reasoner::LITTLE_WORK);
        while !reasoner.knows(claim) && reasoner.try_a_case(fits.codes()) {}
        let steps = reasoner.knows(claim).then(|| reasoner.chain(claim));
        let steps = steps.filter(|steps| Step::all(steps).len() <= LONGEST_CHAIN);
        Tip::Fact { claim, steps: steps.unwrap_or_default() }
    }

    /// The most useful fact with a simple chain.
    fn best_fact(&self, fits: &Fits) -> Option<Claim> {
        let mut reasoner = self.reasoner(&self.clues, Reasoner::LITTLE_WORK);
        let (marks, unaided) =
            (self.marks.claims(&self.rules), self.reasoner(&[], Reasoner::LITTLE_WORK));
        let mut proven = self.proven(fits);
        let (last, earlier) = self.clues.split_last()?;
        if self.rules.words().is_some() {
            // That no word has Q in some hole is true of the list, and tells the player nothing.
            proven.retain(|claim| matches!(claim, Claim::At(..) | Claim::AtLeast(..)));
        }
        let is_unmarked = |claim: &Claim| !marks.iter().any(|mark| mark.implies(*claim));
        let is_worth_telling = |claim: Claim| {
            !unaided.knows(claim) && (!claim.is_slight() || claim.is_denied_by(&self.draft))
        };
        let has_news = |reasoner: &Reasoner| {
            reasoner.found().any(|found| is_unmarked(&found.claim) && is_worth_telling(found.claim))
        };
        if !has_news(&reasoner) && proven.iter().any(is_unmarked) {
            reasoner.try_a_case(fits.codes());
        }
        let before = self.reasoner(earlier, Reasoner::LITTLE_WORK);
        let rank = |&Found { claim, weight, steps, .. }: &Found| {
            // What the draft goes against is needed most, and then what the last row overlooked or has just shown.
            let is_fresh = !before.knows(claim) || !claim.holds_for(last.guess());
            let dullness = match claim {
                Claim::At(..) => 0,
                Claim::AtMost(_, 0) => 8,
                Claim::AtLeast(..) => 14,
                Claim::AtMost(..) | Claim::NotAt(..) => 28,
            };
            (
                !is_unmarked(&claim),
                steps.max(SHORT_CHAIN),
                !claim.is_denied_by(&self.draft),
                !is_fresh,
                weight + dullness,
            )
        };
        let worth_telling = reasoner
            .found()
            .filter(|found| found.steps <= LONGEST_CHAIN && is_worth_telling(found.claim));
        worth_telling.min_by_key(rank).map(|found| found.claim).or(proven.first().copied())
    }

    /// All that is true of every code that fits, the most telling first.
    fn claims_of(&self, ground: &CommonGround) -> Vec<Claim> {
        let holes =
            || (0..self.rules.pegs()).map(|hole| (hole, Vec::from_iter(ground.colors_in(hole))));
        let placed = holes()
            .filter(|(_, colors)| colors.len() == 1)
            .map(|(hole, colors)| Claim::At(hole, colors[0]));
        let barred = holes().flat_map(|(hole, colors)| {
            self.rules
                .palette()
                .filter(move |color| !colors.contains(color))
                .map(move |color| Claim::NotAt(hole, color))
        });
        let out = ground.colors_ruled_out().map(|color| Claim::AtMost(color, 0));
        placed
            .chain(out)
            .chain(ground.colors_held().map(|color| Claim::AtLeast(color, 1)))
            .chain(barred)
            .collect()
    }

    fn codes_left(&self, fits: &Fits) -> Tip {
        match fits.codes() {
            codes if codes.len() <= FEW && fits.is_listed() => Tip::FewCodes(codes.to_vec()),
            _ if self.clues.is_empty() => Tip::CodesAtTheStart(fits.count()),
            _ => Tip::CodesLeft(fits.count()),
        }
    }

    fn best_guess(&self, fits: &Fits) -> Result<Tip, SolveError> {
        if let Some(LessonStage::FirstRow(code) | LessonStage::SecondRow(code)) = self.lesson {
            return Ok(Tip::LessonGuess(code));
        }
        if let (true, [code, _, ..]) = (self.is_last_row, fits.codes()) {
            return Ok(Tip::LastChance(*code));
        }
        let can_win = |guess: &Code| could_win(&self.rules, &self.clues, &self.shown, guess);
        Recommendation::new(&self.rules, fits, can_win).map(Tip::Guess)
    }
}

fn puzzle_step(solution: &Explanation, step: usize, fits: &Fits) -> Hint {
    let step = step.min(solution.steps.len());
    let so_far = &solution.steps[..solution.steps.len().min(step + 1)];
    let tip = match solution.steps.get(step) {
        Some(_) => Tip::Step(Step::chain_of_last(so_far)),
        None => Tip::Answer(fits.codes().first().copied(), solution.code.is_some()),
    };
    let marks = so_far.iter().flat_map(|step| step.conclusions.clone()).collect();
    Hint { topic: Topic::Step(step), place: None, tip, marks }
}
