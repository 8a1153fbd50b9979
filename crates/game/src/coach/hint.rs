//! Hints, in three steps: a nudge, the reasoning that it points at, and the best guess.

use std::cell::LazyCell;

use keypeg_rules::{Clue, Code, Color, Rules};
use keypeg_solver::{Count, Fits, SolveError};
use serde::{Deserialize, Serialize};

use super::news::{LONGEST_CHAIN, Player, common_claims};
use super::purpose::Purpose;
use crate::engine::Engine;
use crate::play::{Fact, LessonStage, Marks, Topic, View};
use crate::reasoning::{Argument, Claim, Exactly, Explanation, Knowledge, Reasoner, Step};
use crate::solving::{Recommendation, could_win};

const SMALL_BOARD: u128 = 1 << 24;

/// What the player can see when asking for a hint. It can be answered on another thread.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HintRequest {
    rules: Rules,
    clues: Vec<Clue>,
    is_puzzle: bool,
    shown: Vec<Color>,
    draft: Vec<Option<Color>>,
    marks: Marks,
    is_last_row: bool,
    lesson: Option<LessonStage>,
    /// The hints so far, and the first of them that is for this board.
    topics: Vec<Topic>,
    first_for_now: usize,
    /// Whether reasoning comes a step at a time.
    by_step: bool,
}

/// Steps of reasoning, of which the last few are new and the others are what those need.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chain {
    pub steps: Vec<Step>,
    pub new: usize,
    /// All that the player was told before the new steps, needed or not.
    pub known: Vec<Claim>,
}

impl Chain {
    pub fn new_steps(&self) -> &[Step] {
        &self.steps[self.steps.len() - self.new..]
    }
}

/// What a hint tells.
#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    /// A question about this claim, if there is one, which these steps answer.
    Nudge(Option<Claim>, Chain),
    Reasoning {
        chain: Chain,
        /// Whether the next hint goes on from here.
        goes_on: bool,
    },
    /// What is true of every code that fits, though no short chain shows it.
    Bare(Vec<Claim>),
    CodesLeft(Count),
    /// The best guess, unless the board is too large to find one.
    Guess(Option<(Recommendation, Purpose)>),
    /// A code that fits, since the last row can do nothing but win or lose.
    LastChance(Code),
    /// The guess that the lesson asks for.
    LessonGuess(Code),
    /// The end of a puzzle's solution: the code, and whether the steps came that far.
    Answer(Option<Code>, bool),
}

impl Tip {
    pub fn guess(&self) -> Option<Code> {
        match self {
            Self::Guess(advice) => advice.as_ref().map(|(advice, _)| advice.guess),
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
    pub fn new(view: &View, by_step: bool) -> Self {
        let (lesson, is_puzzle) = (view.lesson_stage(), !view.mode.is_guessing_game());
        // The lesson lets through only a guess that fits, so the coach must advise no other.
        let is_hard = view.rules.is_hard() || lesson == Some(LessonStage::FittingRow);
        Self {
            rules: view.rules.to_builder().hard(is_hard).build().expect("hard mode sets no limit"),
            clues: if is_puzzle { view.given() } else { view.rows }.to_vec(),
            is_puzzle,
            shown: view.shown.to_vec(),
            draft: view.draft.pegs().to_vec(),
            marks: *view.marks,
            is_last_row: view.rows.len() + 1 == view.row_limit(),
            lesson,
            topics: view.told.iter().map(|told| told.topic.clone()).collect(),
            first_for_now: view.told.len() - view.topics().len(),
            by_step,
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

    /// Works out what to tell next: a wrong mark if there is one, and then the next hint. On a large
    /// board, where most of the work is in finding the codes that fit, the row's further hints follow
    /// it. It fails only if it is stopped.
    pub fn answer(&self, engine: &Engine) -> Result<Vec<Hint>, SolveError> {
        let (fits, mut topics) = (self.fits(engine)?, self.topics.clone());
        let solution = LazyCell::new(|| self.solution(&fits));
        let mut hints = Vec::new();
        if let Some(mark) = self.wrong_mark(&fits) {
            hints.push(self.tell(Topic::WrongMark(mark), &topics, &fits)?);
        }
        if self.is_puzzle {
            hints.push(self.puzzle_hint(self.next_in_puzzle(&solution), &solution, &fits));
            return Ok(hints);
        }
        loop {
            let topic = self.next_topic(&topics, &fits);
            hints.push(self.tell(topic.clone(), &topics, &fits)?);
            if topic == Topic::Guess || self.rules.secret_count() <= SMALL_BOARD {
                return Ok(hints);
            }
            topics.push(topic);
        }
    }

    /// The hints so far for this board, worked out again.
    pub fn retell(&self, engine: &Engine) -> Result<Vec<Hint>, SolveError> {
        let fits = self.fits(engine)?;
        let solution = LazyCell::new(|| self.solution(&fits));
        let is_new = |&at: &usize| !self.topics[self.first_for_now..at].contains(&self.topics[at]);
        let hint = |at: usize| match self.topics[at].clone() {
            topic if self.is_puzzle && !topic.is_wrong_mark() => {
                Ok(self.puzzle_hint(topic, &solution, &fits))
            }
            topic => self.tell(topic, &self.topics[..at], &fits),
        };
        let known =
            (self.first_for_now..self.topics.len()).filter(|&at| self.topics[at] != Topic::Unknown);
        known.filter(is_new).map(hint).collect()
    }

    fn fits(&self, engine: &Engine) -> Result<Fits, SolveError> {
        let evidence = engine.evidence(&self.rules, &self.clues);
        self.shown.iter().fold(evidence, |evidence, &color| evidence.holding(color)).fits()
    }

    /// What Cheat and the hints `before` have made known.
    fn told(&self, before: &[Topic]) -> Vec<Claim> {
        let shown = self.shown.iter().map(|&color| Claim::AtLeast(color, 1));
        shown.chain(before.iter().flat_map(Topic::claims).copied()).collect()
    }

    /// The first pencil mark that is provably wrong, of those that no hint for this board has named.
    fn wrong_mark(&self, fits: &Fits) -> Option<Claim> {
        let mut marks = self.marks.claims(&self.rules);
        marks.retain(|&mark| !self.topics[self.first_for_now..].contains(&Topic::WrongMark(mark)));
        let told = self.told(&self.topics);
        let reasoner =
            LazyCell::new(|| Reasoner::new(&self.rules, &self.clues, &told, Reasoner::LITTLE_WORK));
        let proven = fits.common_ground().map(|ground| common_claims(&self.rules, ground));
        marks.into_iter().find(|mark| {
            reasoner.knows(mark.opposite())
                || proven.iter().flatten().any(|claim| claim.implies(mark.opposite()))
        })
    }

    /// The nudge that was given for this board, if there was one.
    fn nudged<'a>(&self, before: &'a [Topic]) -> Option<&'a Fact> {
        let fact =
            |topic: &'a Topic| if let Topic::Nudge(fact) = topic { Some(fact) } else { None };
        before[self.first_for_now..].iter().find_map(fact)
    }

    /// Whether `fact` has been told, with its reasons.
    fn is_told(&self, fact: &Fact, before: &[Topic]) -> bool {
        match fact {
            Fact::Claims(claims) => Knowledge::of(&self.rules, &self.told(before)).has(claims[0]),
            _ => before.contains(&Topic::Reasoning(fact.clone())),
        }
    }

    fn next_topic(&self, before: &[Topic], fits: &Fits) -> Topic {
        match self.nudged(before) {
            Some(fact @ Fact::Claims(goals)) if !self.is_told(fact, before) => {
                let chain = self.chain(fact, before, fits);
                let steps = chain.new_steps().iter().take(if self.by_step { 1 } else { chain.new });
                let claims = Vec::from_iter(steps.flat_map(|step| step.conclusions.clone()));
                Topic::Reasoning(Fact::Claims(if claims.is_empty() {
                    goals.clone()
                } else {
                    claims
                }))
            }
            Some(fact) if !self.is_told(fact, before) => Topic::Reasoning(fact.clone()),
            Some(_) => Topic::Guess,
            None if before[self.first_for_now..].contains(&Topic::CodesLeft) => Topic::Guess,
            None => {
                let player = Player {
                    rules: &self.rules,
                    clues: &self.clues,
                    draft: &self.draft,
                    told: self.told(before),
                    marks: self.marks.claims(&self.rules),
                    topics: before,
                };
                player.best_fact(fits).map_or(Topic::CodesLeft, Topic::Nudge)
            }
        }
    }

    /// The steps that show `fact` to a player who has had the hints `before`. There are none if no
    /// short chain does.
    fn chain(&self, fact: &Fact, before: &[Topic], fits: &Fits) -> Chain {
        let told = self.told(before);
        let steps = match fact {
            Fact::Claims(goals) => {
                let mut reasoner =
                    Reasoner::new(&self.rules, &self.clues, &told, Reasoner::LITTLE_WORK);
                let knows_all =
                    |reasoner: &Reasoner| goals.iter().all(|&goal| reasoner.knows(goal));
                while !knows_all(&reasoner) && reasoner.try_a_case(fits.codes()) {}
                if knows_all(&reasoner) { reasoner.chain(goals) } else { Vec::new() }
            }
            &Fact::Exactly(row, counting) => {
                let step = Exactly::step(&self.clues, (row, counting), &told);
                step.map(Step::after_its_premises).unwrap_or_default()
            }
            Fact::Step(_) => Vec::new(),
        };
        let new = steps.iter().filter(|step| step.argument != Argument::Given).count();
        let is_short = Step::all(&steps[steps.len() - new..]).len() <= LONGEST_CHAIN;
        if is_short { Chain { steps, new, known: told } } else { Chain::default() }
    }

    fn tell(&self, topic: Topic, before: &[Topic], fits: &Fits) -> Result<Hint, SolveError> {
        let nudged = self.nudged(before);
        let reasoning = |fact: &Fact, goes_on| match (self.chain(fact, before, fits), fact) {
            (Chain { steps, .. }, Fact::Claims(claims)) if steps.is_empty() => {
                Tip::Bare(claims.clone())
            }
            // It was told before, which is all the reason that there is to give.
            (chain @ Chain { new: 0, .. }, _) => {
                Tip::Reasoning { chain: Chain { new: chain.steps.len(), ..chain }, goes_on }
            }
            (chain, _) => Tip::Reasoning { chain, goes_on },
        };
        let (place, tip) = match &topic {
            Topic::WrongMark(mark) => {
                (None, reasoning(&Fact::Claims(vec![mark.opposite()]), false))
            }
            Topic::Nudge(fact) => {
                let goal = if let Fact::Claims(goals) = fact { Some(goals[0]) } else { None };
                (Some((1, 3)), Tip::Nudge(goal, self.chain(fact, before, fits)))
            }
            Topic::Reasoning(fact) => {
                let after = [before, std::slice::from_ref(&topic)].concat();
                (
                    Some((2, 3)),
                    reasoning(fact, nudged.is_some_and(|goal| !self.is_told(goal, &after))),
                )
            }
            Topic::CodesLeft | Topic::Unknown => (Some((1, 2)), Tip::CodesLeft(fits.count())),
            Topic::Guess => {
                (Some(if nudged.is_some() { (3, 3) } else { (2, 2) }), self.best_guess(fits)?)
            }
        };
        Ok(Hint { topic, place, tip, marks: Vec::new() })
    }

    fn best_guess(&self, fits: &Fits) -> Result<Tip, SolveError> {
        if let Some(LessonStage::FirstRow(code) | LessonStage::SecondRow(code)) = self.lesson {
            return Ok(Tip::LessonGuess(code));
        }
        if let (true, [code, _, ..]) = (self.is_last_row, fits.codes()) {
            return Ok(Tip::LastChance(*code));
        }
        let can_win = |guess: &Code| could_win(&self.rules, &self.clues, &self.shown, guess);
        let codes = if fits.is_listed() { fits.codes() } else { &[] };
        let with_purpose = |advice: Recommendation| {
            (advice, Purpose::new(&self.rules, codes, &advice.guess, None))
        };
        Ok(Tip::Guess(Recommendation::new(&self.rules, fits, can_win)?.map(with_purpose)))
    }

    fn solution(&self, fits: &Fits) -> Explanation {
        Explanation::new(&self.rules, &self.clues, &[], fits.codes())
    }

    /// A step is pointed at and then told, unless the player has marked all that it shows.
    fn next_in_puzzle(&self, solution: &Explanation) -> Topic {
        let first = match self.topics.iter().rfind(|topic| !topic.is_wrong_mark()) {
            Some(Topic::Nudge(step)) => return Topic::Reasoning(step.clone()),
            Some(Topic::Reasoning(Fact::Step(step))) => step.saturating_add(1),
            _ => 0,
        };
        let marked = Knowledge::of(&self.rules, &self.marks.claims(&self.rules));
        let glances = Step::glances(&solution.steps, &self.clues);
        let is_news = |&step: &usize| {
            glances[step].iter().flat_map(|step| &step.conclusions).any(|&claim| !marked.has(claim))
        };
        match (first..glances.len()).find(is_news) {
            Some(step) => Topic::Nudge(Fact::Step(step)),
            None => Topic::Reasoning(Fact::Step(glances.len())),
        }
    }

    fn puzzle_hint(&self, topic: Topic, solution: &Explanation, fits: &Fits) -> Hint {
        let glances = Step::glances(&solution.steps, &self.clues);
        let step = match topic {
            Topic::Nudge(Fact::Step(step)) | Topic::Reasoning(Fact::Step(step)) => step,
            _ => glances.len(),
        };
        let so_far = glances[..glances.len().min(step.saturating_add(1))].concat();
        let told =
            |steps: &[Step]| Vec::from_iter(steps.iter().flat_map(|step| step.told(&self.clues)));
        let mut marks = told(&so_far);
        let chain = |new: &[Step]| Chain {
            steps: Step::chain_of_last(&so_far, new.len()),
            new: new.len(),
            known: told(&so_far[..so_far.len() - new.len()]),
        };
        let tip = match (glances.get(step), &topic) {
            (None, _) => Tip::Answer(fits.codes().first().copied(), solution.code.is_some()),
            (Some(new), Topic::Nudge(_)) => {
                marks.clear();
                Tip::Nudge(new[0].conclusions.first().copied(), chain(new))
            }
            (Some(new), _) => Tip::Reasoning { chain: chain(new), goes_on: false },
        };
        Hint { topic, place: None, tip, marks }
    }
}
