//! The answer to some clues. Every face gets it here, and `report` turns it into text or JSON.

use keypeg_clues::{ParsedClues, Without, played_elsewhere};
use keypeg_game::engine::Engine;
use keypeg_game::reasoning::Explanation;
use keypeg_game::solving::Solution;
use keypeg_rules::grammar::count;
use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::{Count, Ranked, SolveError};
use serde::{Deserialize, Serialize};

use crate::task::Task;
use crate::text::Text;
use crate::wording::clues;

/// What is wanted beside the codes that fit and the next guess.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    /// A secret to check the rows against.
    pub secret: Option<Code>,
    pub explanation: bool,
    pub all_codes: bool,
    /// So many of the best guesses.
    pub ranking: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Answer {
    /// The rules in the spelling that programs get.
    pub rules: Rules,
    /// Its rules spell the colours as the clues did.
    pub solution: Solution,
    pub secret: Option<Code>,
    /// The assumptions that the answer turns on.
    pub caveats: Vec<String>,
    pub explanation: Option<Explanation>,
    pub all_codes: Option<Vec<Code>>,
    pub ranking: Option<Vec<Ranked>>,
}

/// How many codes fit.
pub struct Counted {
    pub count: Count,
    /// How many of them are common, if the secret is an English word.
    pub common: Option<usize>,
    /// The assumptions that the count turns on.
    pub caveats: Vec<String>,
}

impl Counted {
    /// It can be far less work than the whole answer.
    pub fn new(parsed: &ParsedClues, engine: &Engine) -> Result<Self, SolveError> {
        let ParsedClues { rules, clues, without, .. } = parsed;
        let count_under = |rules| engine.evidence_without(rules, clues, without).count();
        let open = played_elsewhere(rules, clues);
        let count = count_under(&open)?;
        let common = open.has_weights().then(|| count_under(rules)).transpose()?;
        let common = common.map(|common| common.number() as usize);
        Ok(Self { count, common, caveats: caveats(parsed, count, engine)? })
    }
}

fn caveats(parsed: &ParsedClues, count: Count, engine: &Engine) -> Result<Vec<String>, SolveError> {
    parsed.caveats(count, |rules, clues| {
        engine.evidence_without(rules, clues, &parsed.without).count()
    })
}

impl Answer {
    pub fn new(parsed: &ParsedClues, extras: Extras, engine: &Engine) -> Result<Self, SolveError> {
        let solution = Solution::new(&parsed.rules, &parsed.clues, &parsed.without, engine)?;
        let fits = &solution.fits;
        let as_typed = played_elsewhere(&parsed.as_typed, &parsed.clues);
        Ok(Self {
            rules: parsed.rules.clone(),
            secret: extras.secret,
            caveats: caveats(parsed, fits.count(), engine)?,
            explanation: extras.explanation.then(|| solution.explain()),
            all_codes: extras.all_codes.then(|| fits.all_codes()).transpose()?,
            ranking: extras.ranking.map(|guesses| fits.ranking(guesses)).transpose()?,
            solution: Solution { rules: as_typed, ..solution },
        })
    }

    pub fn count(&self) -> Count {
        self.solution.fits.count()
    }

    /// The code, once a row has won and the others agree.
    pub fn broken_code(&self) -> Option<&Code> {
        self.solution.winning_guess().filter(|_| self.solution.diagnosis.is_none())
    }

    /// The guess to play next, until the code is broken.
    pub fn next_guess(&self) -> Option<Code> {
        self.solution.advice.map(|advice| advice.guess).filter(|_| self.broken_code().is_none())
    }

    /// The secret against which to check the rows: the one given, or else a win that others contradict.
    pub fn secret_to_check(&self) -> Option<&Code> {
        let contradicted =
            self.solution.winning_guess().filter(|_| self.solution.diagnosis.is_some());
        self.secret.as_ref().or(contradicted)
    }

    /// Each row that this secret shows to be wrong, as it should be.
    pub fn corrections(&self) -> Vec<(usize, Clue)> {
        self.secret_to_check().map(|secret| self.solution.misjudged(secret)).unwrap_or_default()
    }

    /// A correction that is no guess: what the secret shows if it is known, or else the only repair.
    pub fn sure_fix(&self) -> Option<(usize, Clue)> {
        match (self.secret_to_check(), self.solution.repairs()) {
            (Some(_), _) => self.corrections().first().copied(),
            (None, [only]) => Some((only.index(), *only.clue())),
            _ => None,
        }
    }

    /// While several repairs would do, the guess with which to play on.
    pub fn settling_guess(&self) -> Option<Code> {
        self.solution
            .diagnosis
            .as_ref()?
            .settling_guess
            .filter(|_| self.secret_to_check().is_none())
    }

    /// The rows to check: those that a known secret shows to be wrong, or else those that a repair
    /// changes, or else those that conflict.
    pub fn suspects(&self) -> Vec<usize> {
        match (self.secret_to_check(), &self.solution.diagnosis) {
            (Some(_), _) => self.corrections().iter().map(|(row, _)| *row).collect(),
            (_, Some(found)) if !found.repairs.list().is_empty() => found.rows_in_doubt(),
            _ => self.solution.conflict().map(|rows| rows.indices().to_vec()).unwrap_or_default(),
        }
    }

    /// What to do about a wrong row, if one row can be to blame.
    pub fn way_out(&self) -> Option<Text> {
        let rules = &self.solution.rules;
        let is_certain = self.secret_to_check().is_some();
        let way_out = match self.sure_fix() {
            Some((row, clue)) => text!("{}.", clues::correction(rules, row, &clue, is_certain)),
            None => self.settling_guess().map(|_| clues::doubt(&self.suspects()))?,
        };
        let ruled_out = self.solution.diagnosis.as_ref().and_then(|found| found.ruled_out);
        let other_cause = ruled_out.filter(|_| !is_certain).map(|_| clues::RULED_OUT_IN_DOUBT);
        Some(text!("{}{}", other_cause, way_out))
    }

    /// What keypeg says once the code is broken.
    pub fn ending(&self) -> Option<Text> {
        let Solution { rules, clues: rows, .. } = &self.solution;
        let code = Text::code(rules, self.broken_code()?);
        Some(text!(rules; "Your {code} is {}. It took {}.", code, count(rows.len(), "guess")))
    }
}

/// Works out the answer to clues that needed no reading.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct SolveTask {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub without: Without,
}

impl Task for SolveTask {
    type Output = Result<Answer, SolveError>;

    fn run(self, engine: &Engine) -> Self::Output {
        let parsed = ParsedClues::new(self.rules, self.clues, self.without);
        Answer::new(&parsed, Extras::default(), engine)
    }
}
