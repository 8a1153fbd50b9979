//! Hints, in steps: a fact that was missed, then the codes left, then the best guess.

use keypeg_rules::{Clue, Code, Color, Rules};
use keypeg_solver::{CommonGround, Count, Evidence, Fits, SolveError};
use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::play::{Marks, View};
use crate::reasoning::{Claim, Found, Reasoner, Step};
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
    /// The hints that came before this one: on this row, or in a puzzle in all.
    step: usize,
}

/// What a hint tells.
#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    /// Something that the rows prove.
    Fact {
        claim: Claim,
        /// Why. There are no steps if no short chain shows it.
        steps: Vec<Step>,
        /// The pencil mark that it shows to be wrong, if any.
        wrong_mark: Option<Claim>,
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
    /// The next step of a puzzle's solution, after the earlier ones that it needs, and any pencil mark that is wrong.
    Step(Vec<Step>, Option<Claim>),
    /// The end of a puzzle's solution: the code, and whether the steps came that far.
    Answer(Option<Code>, bool),
}

impl Tip {
    pub fn guess(&self) -> Option<Code> {
        match self {
            Self::Guess(advice) => advice.map(|advice| advice.guess),
            Self::LastChance(code) => Some(*code),
            _ => None,
        }
    }
}

/// What the coach says.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// Its place, from 1, among this row's hints or a puzzle's steps.
    pub number: usize,
    /// How many hints this row has. A puzzle's steps are not counted ahead.
    pub of: Option<usize>,
    pub tip: Tip,
    /// What it marks for the player.
    pub marks: Vec<Claim>,
}

impl HintRequest {
    pub fn new(view: &View) -> Self {
        Self {
            rules: view.rules.clone(),
            clues: view.rows.to_vec(),
            given: view.mode.given_rows(),
            shown: view.shown.to_vec(),
            draft: view.draft.pegs().to_vec(),
            marks: *view.marks,
            is_last_row: view.rows.len() + 1 == view.row_limit(),
            step: if view.mode.is_guessing_game() { view.hints_on_row } else { view.hints },
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn has_cheated(&self) -> bool {
        !self.shown.is_empty()
    }

    /// Works the hint out. On a large board, where most of the work is in finding the codes that
    /// fit, the row's further hints follow it. It fails only if it is stopped.
    pub fn answer(&self, engine: &Engine) -> Result<Vec<Hint>, SolveError> {
        if self.given > 0 {
            return Ok(vec![self.next_puzzle_step(engine)?]);
        }
        let fits = self.evidence(engine, &self.clues).fits()?;
        let fact = self.fact(&fits);
        let steps = if fact.is_some() { 3 } else { 2 };
        let first = self.step.min(steps - 1);
        let last = if self.rules.secret_count() <= SMALL_BOARD { first } else { steps - 1 };
        let hint = |step: usize| {
            let tip = match fact.clone().filter(|_| step == 0) {
                Some(fact) => fact,
                None if steps - step > 1 => self.codes_left(&fits),
                None => self.best_guess(&fits)?,
            };
            Ok(Hint { number: step + 1, of: Some(steps), tip, marks: Vec::new() })
        };
        (first..=last).map(hint).collect()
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

    /// The most useful fact with a simple chain. A mark that is wrong comes before all else.
    fn fact(&self, fits: &Fits) -> Option<Tip> {
        let mut reasoner = self.reasoner(&self.clues, Reasoner::LITTLE_WORK);
        let (marks, unaided) =
            (self.marks.claims(&self.rules), self.reasoner(&[], Reasoner::LITTLE_WORK));
        let mut proven =
            fits.common_ground().map(|ground| self.claims_of(ground)).unwrap_or_default();
        proven.retain(|&claim| !unaided.knows(claim));
        let is_wrong = |mark: &Claim| {
            reasoner.knows(mark.opposite())
                || proven.iter().any(|claim| claim.implies(mark.opposite()))
        };
        if let Some(mark) = marks.iter().copied().find(is_wrong) {
            let claim = mark.opposite();
            while !reasoner.knows(claim) && reasoner.try_a_case(fits.codes()) {}
            let steps = reasoner.knows(claim).then(|| reasoner.chain(claim));
            let steps =
                steps.filter(|steps| Step::all(steps).len() <= LONGEST_CHAIN).unwrap_or_default();
            return Some(Tip::Fact { claim, steps, wrong_mark: Some(mark) });
        }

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
        Some(match worth_telling.min_by_key(rank) {
            Some(Found { claim, .. }) => {
                Tip::Fact { claim, steps: reasoner.chain(claim), wrong_mark: None }
            }
            None => Tip::Fact { claim: *proven.first()?, steps: Vec::new(), wrong_mark: None },
        })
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
        if let (true, [code, _, ..]) = (self.is_last_row, fits.codes()) {
            return Ok(Tip::LastChance(*code));
        }
        let can_win = |guess: &Code| could_win(&self.rules, &self.clues, &self.shown, guess);
        Recommendation::new(&self.rules, fits, can_win).map(Tip::Guess)
    }

    /// The next step of a puzzle's solution.
    fn next_puzzle_step(&self, engine: &Engine) -> Result<Hint, SolveError> {
        let clues = &self.clues[..self.given];
        let fits = engine.evidence(&self.rules, clues).fits()?;
        let found =
            Reasoner::new(&self.rules, clues, &[], Reasoner::MUCH_WORK).explain(fits.codes());
        let is_wrong = |mark: &Claim| !fits.codes().iter().any(|code| mark.holds_for(code));
        let wrong_mark = self.marks.claims(&self.rules).into_iter().find(is_wrong);
        let so_far = &found.steps[..found.steps.len().min(self.step + 1)];
        let tip = match found.steps.get(self.step) {
            Some(_) => Tip::Step(Step::chain_of_last(so_far), wrong_mark),
            None => Tip::Answer(fits.codes().first().copied(), found.code.is_some()),
        };
        let marks = so_far.iter().flat_map(|step| step.conclusions.clone()).collect();
        Ok(Hint { number: self.step + 1, of: None, tip, marks })
    }
}
