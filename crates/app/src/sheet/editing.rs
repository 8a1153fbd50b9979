//! What each action does to a sheet.

use keypeg_clues::Without;
use keypeg_rules::Clue;

use super::action::Action;
use super::row::SheetRow;
use super::state::{Contents, Sheet};
use crate::text::Refused;

/// Longer text is read, but is not kept, since the sheet goes with every request.
const MAX_TEXT_BYTES: usize = 100_000;

impl Sheet {
    /// Carries out `action`, or says why not and changes nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Refused> {
        let before = self.now.clone();
        let is_a_step =
            !matches!(action, Action::Undo | Action::Redo | Action::Text { is_typed: true, .. });
        if let Err(refused) = self.apply(action) {
            self.now = before;
            return Err(refused);
        }
        // A secret is that of the rows, and must not judge the next game's.
        if is_a_step && self.now.rows.is_empty() && !before.rows.is_empty() {
            self.now.secret = None;
        }
        self.note_change(is_a_step.then_some(before));
        Ok(())
    }

    fn apply(&mut self, action: Action) -> Result<(), Refused> {
        match action {
            Action::Undo => {
                self.now = self.history.undo(self.now.clone(), None).unwrap_or(self.now.clone())
            }
            Action::Redo => {
                self.now = self.history.redo(self.now.clone()).unwrap_or(self.now.clone())
            }
            Action::Text { text, .. } => self.keep_text(text),
            Action::KeepBoard => self.now.new_board = None,
            Action::Board { .. } | Action::DropRows | Action::Restart => {
                return self.change_rows(action);
            }
            _ if self.now.new_board.is_some() => {
                return Err(Refused::because("First say what to do with the marked rows."));
            }
            Action::Take { row } => self.take_to_change(row),
            Action::Tap { row, hole } => self.tap(row, hole)?,
            Action::Type { color } => self.type_peg(color)?,
            Action::Place { hole, color } => self.place(hole, Some(color))?,
            Action::Clear { hole } => self.place(hole, None)?,
            Action::Swap { from, to } => self.swap(from, to)?,
            Action::Erase => self.erase()?,
            Action::Pick { dial, value } => self.pick(dial, value)?,
            Action::Key { key } => self.press(key)?,
            Action::Done => self.finish_marks()?,
            _ => self.change_rows(action)?,
        }
        Ok(())
    }

    /// The actions after which the first unfinished row is in hand.
    fn change_rows(&mut self, action: Action) -> Result<(), Refused> {
        let rules = &self.rules().clone();
        let scored = |clue: &Clue| {
            rules.check_clue(clue).map(|()| SheetRow::scored(rules, clue)).map_err(Refused::because)
        };
        let rows = self.now.rows.len();
        let next =
            rows - usize::from(self.now.rows.last().is_some_and(|row| row.clue(rules).is_none()));
        match action {
            Action::Guess { pegs } => {
                rules.check_code(&pegs).map_err(Refused::because)?;
                self.set_row(next, SheetRow::waiting(rules, &pegs))?;
            }
            // These two play on, or take a turn back, which ends a check against the secret.
            Action::Score { clue } => {
                self.set_row(next, scored(&clue)?)?;
                self.now.secret = None;
            }
            Action::TakeBack => {
                self.now.rows.truncate(self.check_row(next.saturating_sub(1))?);
                self.now.secret = None;
            }
            Action::Remove { row } => _ = self.now.rows.remove(self.check_row(row)?),
            Action::Correct { row, clue } => self.set_row(self.check_row(row)?, scored(&clue)?)?,
            Action::Secret { pegs } => {
                pegs.map_or(Ok(()), |secret| rules.check_code(&secret))
                    .map_err(Refused::because)?;
                self.now.secret = pegs;
            }
            Action::AllowAll => self.now.without = Without::default(),
            Action::Board { rules } => self.change_board(rules),
            Action::DropRows => self.move_to_new_board(),
            Action::Restart => self.restart(),
            _ => {}
        }
        self.take_first_open_row();
        Ok(())
    }

    pub(super) fn keep_text(&mut self, text: String) {
        self.now.text = if text.len() <= MAX_TEXT_BYTES { text } else { String::new() };
    }

    /// The player's own board stays, since the next code is likely to be on it. So do colours that
    /// were ruled out with that board, and not by a text.
    fn restart(&mut self) {
        self.move_to_new_board();
        let Contents { rules, has_own_rules, without, text, .. } = &self.now;
        let without = if text.is_empty() { *without } else { Without::default() };
        self.now =
            if *has_own_rules { Self::new(rules.clone(), &[], without) } else { Self::default() }
                .now;
    }

    pub(super) fn check_row(&self, row: usize) -> Result<usize, Refused> {
        Err(Refused::because(match self.now.rows.len() {
            rows if row < rows => return Ok(row),
            0 => "No row has been played yet.".to_owned(),
            1 => "There is only row 1.".to_owned(),
            rows => format!("There is no such row. Choose from 1 to {rows}."),
        }))
    }
}
