//! Hints, in steps: a fact that was missed, then the codes left, then the best guess.

use keypeg_rules::{Clue, Color, Rules};
use keypeg_solver::{Basis, Evidence, Fits, SolveError};

use super::{Fact, Proof, Walk};
use crate::solution::{could_win, split};
use crate::wording::{self, capitalised, listed};
use crate::{Engine, Marks, View};

/// The most codes that a hint names.
const FEW: usize = 8;
/// On a small board, this many facts are proven in search of the one with the fewest rows.
const MOST_PROOFS: usize = 12;
const SMALL_BOARD: u128 = 1 << 24;

/// What the player can see when asking for a hint. It can be answered on another thread.
#[derive(Clone, Debug)]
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

/// What the coach says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The words.
    pub text: String,
    /// The fact that it states, if that is what it does.
    pub proof: Option<Proof>,
    /// What it crosses out.
    pub marks: Marks,
}

impl HintRequest {
    /// The request for the latest hint that `view` has asked for.
    pub fn new(view: &View) -> Self {
        Self {
            rules: view.rules.clone(),
            clues: view.clues(),
            given: view.given,
            shown: view.shown.to_vec(),
            draft: view.draft.pegs().to_vec(),
            marks: *view.marks,
            is_last_row: view.rows.len() + 1 == view.row_limit(),
            step: if view.given > 0 { view.hints } else { view.hints_on_row }.saturating_sub(1),
        }
    }

    /// Works the hint out. It fails only if it is stopped.
    pub fn answer(&self, engine: &Engine) -> Result<Hint, SolveError> {
        if self.given > 0 {
            return self.walk_on(engine);
        }
        let fits = self.evidence(engine, &self.clues).fits()?;
        let facts = self.facts(engine, &fits)?;
        let steps = if facts.is_empty() { 2 } else { 3 };
        let step = self.step.min(steps - 1);
        let proof = if steps - step == 3 { self.plainest(engine, facts)? } else { None };
        let text = match &proof {
            Some(proof) => proof.words(&self.rules, &self.clues),
            None if steps - step > 1 => self.codes_left(&fits),
            None => self.best_guess(&fits)?,
        };
        Ok(Hint {
            text: format!("Hint {} of {steps}: {text}", step + 1),
            proof,
            marks: Marks::default(),
        })
    }

    fn evidence(&self, engine: &Engine, clues: &[Clue]) -> Evidence {
        self.shown
            .iter()
            .fold(engine.evidence(&self.rules, clues), |evidence, &color| evidence.holding(color))
    }

    /// What the rows prove. The rules alone, or Cheat, show nothing that could have been missed.
    fn facts(&self, engine: &Engine, fits: &Fits) -> Result<Vec<Fact>, SolveError> {
        let mut facts =
            fits.common_ground().map(|ground| Fact::all(&self.rules, ground)).unwrap_or_default();
        if let Some(obvious) = self.evidence(engine, &[]).common_ground()? {
            facts.retain(|fact| !fact.follows_from(&obvious));
        }
        Ok(facts)
    }

    /// Of the facts that the player most clearly lacks, the one with the fewest rows behind it.
    fn plainest(&self, engine: &Engine, mut facts: Vec<Fact>) -> Result<Option<Proof>, SolveError> {
        let Some((last, earlier)) = self.clues.split_last() else { return Ok(None) };
        let before = self.evidence(engine, earlier).common_ground()?;
        let need = |fact: &Fact| {
            let was_provable = before.is_some_and(|ground| fact.follows_from(&ground));
            match self.marks_say(*fact) {
                Some(false) => 0,
                Some(true) => 4,
                None if fact.is_denied_by(&self.draft) => 0,
                None if was_provable && !fact.holds_for(last.guess()) => 1,
                None if !was_provable => 2,
                None => 3,
            }
        };
        let most_needed = facts.iter().map(need).min();
        facts.retain(|fact| Some(need(fact)) == most_needed);
        let mut proofs = Vec::new();
        let tries = if self.rules.secret_count() <= SMALL_BOARD { MOST_PROOFS } else { 2 };
        for fact in facts.into_iter().take(tries) {
            proofs.extend(self.prove(engine, fact)?);
        }
        // That one peg is misplaced says less than any other fact, so it counts as a row dearer.
        let price = |proof: &Proof| {
            proof.rows.len()
                + usize::from(proof.needs_cheats)
                + usize::from(matches!(proof.fact, Fact::NotAt(..)))
        };
        Ok(proofs.into_iter().min_by_key(price))
    }

    /// Whether the pencil marks agree with `fact` or go against it, if they do either.
    fn marks_say(&self, fact: Fact) -> Option<bool> {
        let (rules, marks) = (&self.rules, &self.marks);
        match fact {
            Fact::Out(color) => marks.has_everywhere(rules, color).then_some(true),
            Fact::NotAt(hole, color) => marks.has(hole, color).then_some(true),
            Fact::In(color) => marks.has_everywhere(rules, color).then_some(false),
            Fact::At(hole, color) if marks.has(hole, color) => Some(false),
            Fact::At(hole, color) => rules
                .palette()
                .all(|other| other == color || marks.has(hole, other))
                .then_some(true),
        }
    }

    fn prove(&self, engine: &Engine, fact: Fact) -> Result<Option<Proof>, SolveError> {
        let by_rows = (engine.evidence(&self.rules, &self.clues), false);
        for (evidence, needs_cheats) in [by_rows, (self.evidence(engine, &self.clues), true)] {
            if let Some(conflict) = fact.denied(&self.rules, evidence).conflict()? {
                return Ok(Some(Proof { fact, rows: conflict.indices().to_vec(), needs_cheats }));
            }
        }
        Ok(None)
    }

    fn codes_left(&self, fits: &Fits) -> String {
        let count = capitalised(&wording::codes(fits.count()));
        let written = fits.codes().iter().map(|code| self.rules.write_code(code));
        match fits.codes().len() {
            1 if fits.is_listed() => format!("Only one code is left: {}.", listed(written, "and")),
            ..=FEW if fits.is_listed() => format!("{count} are left: {}.", listed(written, "and")),
            _ if self.clues.is_empty() => format!("{count} are possible."),
            _ => format!("{count} still fit every row."),
        }
    }

    fn best_guess(&self, fits: &Fits) -> Result<String, SolveError> {
        if let (true, [code, _, ..]) = (self.is_last_row, fits.codes()) {
            let code = self.rules.write_code(code);
            return Ok(format!(
                "Try {code}. On the last row, any code that fits is as good as another."
            ));
        }
        let advice = match fits.advice() {
            Err(SolveError::NothingFits) => {
                return Ok("This board is too large for the coach to find a guess.".to_owned());
            }
            advice => advice?,
        };
        let guess = advice.guess();
        let why = match (fits.count().number(), advice.basis()) {
            (_, Basis::Search) => "It is the best that the coach could find".to_owned(),
            (1, _) => "It is the only code that fits".to_owned(),
            (2, _) => "If it misses, the other code wins".to_owned(),
            (_, Basis::Optimal) => {
                format!("{}, and no guess wins sooner", capitalised(&split(fits, guess)))
            }
            _ => capitalised(&split(fits, guess)),
        };
        let can_win = could_win(&self.rules, &self.clues, &self.shown, guess);
        let despite = if can_win { "" } else { " It cannot win, but it tells you more." };
        Ok(format!("Try {}. {why}.{despite}", self.rules.write_code(guess)))
    }

    /// The next step of a puzzle's solution.
    fn walk_on(&self, engine: &Engine) -> Result<Hint, SolveError> {
        let mut walk = Walk::new(&self.rules, &self.clues[..self.given], engine);
        let mut text = None;
        for number in 1..=self.step + 1 {
            text = walk.step()?.map(|step| format!("Step {number}: {}", step.words(&self.rules)));
            if text.is_none() {
                break;
            }
        }
        Ok(Hint {
            text: text.unwrap_or_else(|| walk.conclusion()),
            proof: None,
            marks: walk.marks(),
        })
    }
}
