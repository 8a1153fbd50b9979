//! What a sheet holds, and what follows from it.

use keypeg_clues::{MAX_CLUES, Without, settle_win};
use keypeg_rules::{Clue, Code, Preset, Rules};
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::row::SheetRow;
use crate::answer::{Answer, SolveTask};
use crate::report::answer;
use crate::text::{Refused, Text};
use crate::undo::UndoHistory;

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
    /// The board that the player has chosen, while some rows do not suit it.
    pub new_board: Option<Rules>,
    /// The row in hand, which may be the one after the last.
    pub hand: usize,
    /// Its hole that takes the next peg.
    pub cursor: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sheet {
    pub(super) now: Contents,
    pub(super) history: UndoHistory<Contents>,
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
            && self.hand <= self.rows.len()
            && self.cursor.is_none_or(|hole| hole < self.rules.pegs())
    }

    /// Whether `other` differs in no more than the row in hand and the cursor.
    fn says_the_same(&self, other: &Self) -> bool {
        *other == Self { hand: other.hand, cursor: other.cursor, ..self.clone() }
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
            new_board: None,
            hand: clues.len(),
            cursor: Some(0),
        };
        Self { now, history: UndoHistory::default(), answer: None }
    }

    /// The sheet as text, for a face that cannot keep it in memory.
    pub fn save(mut self) -> String {
        loop {
            let saved = serde_json::to_string(&self).expect("a sheet is plain data");
            if saved.len() <= MAX_SAVED_BYTES || !self.history.forget_half() {
                return saved;
            }
        }
    }

    /// The saved sheet, or `None` if the text is not a valid one.
    pub fn restore(saved: &str) -> Option<Self> {
        serde_json::from_str(saved).ok().filter(|sheet: &Self| {
            sheet.history.states().chain([&sheet.now]).all(Contents::fits_board)
        })
    }

    /// An empty sheet, on which Undo brings back what is on this one.
    pub fn empty_with_undo(self) -> Self {
        let mut empty = Self::default();
        empty.history.push(self.now);
        empty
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

    /// What bears on the answer beside the rows, each with the action that takes it off.
    pub fn also_known(&self) -> Vec<(Text, Action)> {
        let (rules, now) = (self.rules(), &self.now);
        let secret =
            now.secret.map(|secret| text!("The secret is {}.", Text::code(rules, &secret)));
        let secret = secret.map(|text| (text, Action::Secret { pegs: None }));
        let without = answer::without(rules, &now.without).map(|text| (text, Action::AllowAll));
        secret.into_iter().chain(without).collect()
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
        let advised = |answer: &Answer| answer.next_guess().or(answer.settling_guess());
        self.own_guess().or_else(|| advised(self.answer()?))
    }

    /// Replaces a row, or adds the one after the last.
    pub(super) fn set_row(&mut self, index: usize, row: SheetRow) -> Result<(), Refused> {
        match self.now.rows.get_mut(index) {
            Some(old) => *old = row,
            None if index < MAX_CLUES => self.now.rows.push(row),
            None => {
                let limit = format!("There are {MAX_CLUES} rows, which is the limit. Undo some.");
                return Err(Refused::because(limit));
            }
        }
        Ok(())
    }

    /// Follows a change: what was there `before` becomes a step to undo, and a stale answer goes.
    pub(super) fn note_change(&mut self, before: Option<Contents>) {
        if let Some(before) = before.filter(|before| !before.says_the_same(&self.now)) {
            self.history.push(before);
        }
        self.answer.take().into_iter().for_each(|answer| self.accept(answer));
    }
}
