//! What a sheet holds, and what follows from it.

use keypeg_clues::{Without, settle_win};
use keypeg_rules::{Clue, Code, Preset, Rules};
use serde::{Deserialize, Serialize};

use super::row::SheetRow;
use crate::answer::{Answer, SolveTask};

const MAX_UNDOS: usize = 100;
/// A saved sheet forgets its oldest steps to stay within this, since it goes with every request.
const MAX_SAVED_BYTES: usize = 700_000;

/// All that bears on the answer, and all that Undo brings back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contents {
    pub rules: Rules,
    /// Whether the player chose the rules. If not, they are inferred from pasted clues.
    pub has_own_rules: bool,
    pub rows: Vec<SheetRow>,
    pub secret: Option<Code>,
    pub without: Without,
    /// What was last pasted or typed.
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sheet {
    pub(super) now: Contents,
    pub(super) past: Vec<Contents>,
    /// The row in hand, which may be the one after the last.
    pub(super) hand: usize,
    /// Its hole that takes the next peg.
    pub(super) cursor: Option<usize>,
    #[serde(skip)]
    answer: Option<Answer>,
}

impl Default for Sheet {
    fn default() -> Self {
        let mut sheet = Self::new(Preset::Classic.rules(), &[], Without::default());
        sheet.now.has_own_rules = false;
        sheet
    }
}

impl Contents {
    fn fits_board(&self) -> bool {
        self.rows.iter().all(|row| row.fits_board(&self.rules))
            && self.secret.is_none_or(|secret| self.rules.check_code(&secret).is_ok())
    }
}

impl Sheet {
    pub fn new(rules: Rules, clues: &[Clue], without: Without) -> Self {
        let rows = clues.iter().map(|clue| SheetRow::scored(&rules, clue)).collect();
        let now = Contents {
            rules,
            has_own_rules: true,
            rows,
            secret: None,
            without,
            text: String::new(),
        };
        Self { now, past: Vec::new(), hand: clues.len(), cursor: Some(0), answer: None }
    }

    /// The sheet as text, for a face that cannot keep it in memory.
    pub fn save(mut self) -> String {
        loop {
            let saved = serde_json::to_string(&self).expect("a sheet is plain data");
            if saved.len() <= MAX_SAVED_BYTES || self.past.is_empty() {
                return saved;
            }
            self.past.drain(..self.past.len().div_ceil(2));
        }
    }

    /// The saved sheet, or `None` if the text is not a valid one.
    pub fn restore(saved: &str) -> Option<Self> {
        serde_json::from_str(saved).ok().filter(|sheet: &Self| {
            sheet.past.iter().chain([&sheet.now]).all(Contents::fits_board)
                && sheet.hand <= sheet.now.rows.len()
                && sheet.cursor.is_none_or(|hole| hole < sheet.rules().pegs())
        })
    }

    /// An empty sheet, on which Undo brings back what is on this one.
    pub fn empty_with_undo(self) -> Self {
        Self { past: vec![self.now], ..Self::default() }
    }

    pub fn rules(&self) -> &Rules {
        &self.now.rules
    }

    /// The whole rows, oldest first.
    pub fn clues(&self) -> Vec<Clue> {
        let mut clues =
            Vec::from_iter(self.now.rows.iter().filter_map(|row| row.clue(self.rules())));
        settle_win(self.rules(), &mut clues);
        clues
    }

    /// The task that works the answer out.
    pub fn task(&self) -> SolveTask {
        SolveTask { rules: self.rules().clone(), clues: self.clues(), without: self.now.without }
    }

    /// Takes `answer` if it is for the sheet as it is now.
    pub fn accept(&mut self, answer: Answer) {
        let solution = &answer.solution;
        if (&answer.rules, &solution.clues, solution.without)
            == (self.rules(), &self.clues(), self.now.without)
        {
            self.answer = Some(Answer { secret: self.now.secret, ..answer });
        }
    }

    /// The answer, unless the sheet has changed since it was [accepted](Self::accept).
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// The player's own guess, while it waits for its key pegs.
    pub fn own_guess(&self) -> Option<Code> {
        self.now.rows.last().filter(|row| row.clue(self.rules()).is_none())?.guess()
    }

    /// The guess that waits for its key pegs: the player's, or else keypeg's.
    pub fn next_guess(&self) -> Option<Code> {
        self.own_guess().or_else(|| self.answer()?.next_guess())
    }

    /// Follows a change: what was there `before` becomes a step to undo, and a stale answer goes.
    pub(super) fn note_change(&mut self, before: Option<Contents>) {
        self.past.extend(before.filter(|before| *before != self.now));
        self.past.drain(..self.past.len().saturating_sub(MAX_UNDOS));
        self.answer.take().into_iter().for_each(|answer| self.accept(answer));
    }
}
