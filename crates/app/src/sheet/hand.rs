//! Giving the row in hand its pegs and its key pegs.

use keypeg_game::play::Refusal;
use keypeg_game::solving::possible_key_pegs;
use keypeg_rules::{Color, Feedback, Scoring};

use super::row::SheetRow;
use super::state::Sheet;
use crate::keys::Keys;
use crate::picker::{MARKS, Picker};
use crate::text::{Refused, Text};

impl Sheet {
    pub(super) fn row_in_hand(&self) -> SheetRow {
        self.now.rows.get(self.now.hand).cloned().unwrap_or_else(|| SheetRow::empty(self.rules()))
    }

    /// The blacks and whites that `row` can earn. There are none until it has all its pegs.
    pub(super) fn possible(&self, row: &SheetRow) -> Vec<Feedback> {
        row.guess().map(|guess| possible_key_pegs(self.rules(), &guess)).unwrap_or_default()
    }

    fn has_marks(&self) -> bool {
        self.rules().scoring() == Scoring::Places
    }

    /// Whether a tap on a letter colours it.
    pub(super) fn has_tiles(&self) -> bool {
        self.has_marks() && self.rules().words().is_some()
    }

    fn take(&mut self, row: usize) {
        self.now.hand = row.min(self.now.rows.len());
        self.now.cursor = self.row_in_hand().pegs.iter().position(Option::is_none);
    }

    /// A row that is whole is taken in order to change it.
    pub(super) fn take_to_change(&mut self, row: usize) {
        self.take(row);
        if self.row_in_hand().clue(self.rules()).is_some() {
            self.now.cursor = Some(0);
        }
    }

    pub(super) fn take_first_open_row(&mut self) {
        let rows = &self.now.rows;
        self.take(rows.iter().take_while(|row| row.clue(self.rules()).is_some()).count());
    }

    pub(super) fn tap(&mut self, row: usize, hole: usize) -> Result<(), Refused> {
        self.check_hole(hole)?;
        let is_full = self.now.rows.get(row).is_some_and(|row| row.guess().is_some());
        if self.has_tiles() && is_full {
            self.take(row);
            return self.pick(hole, self.row_in_hand().key_pegs(self.rules()).next_mark(hole));
        }
        if row == self.now.hand {
            self.now.cursor = Some(hole);
        } else {
            self.take_to_change(row);
        }
        Ok(())
    }

    /// Past the end of the row in hand, the peg starts a new row. Ignoring it would send that row's
    /// key pegs to the wrong row.
    pub(super) fn type_peg(&mut self, color: Color) -> Result<(), Refused> {
        if self.now.cursor.is_none() {
            if self.row_in_hand().key_pegs(self.rules()).is_begun() {
                self.finish_marks()?;
            }
            let last_is_full = self.now.rows.last().is_none_or(|row| row.guess().is_some());
            self.take(self.now.rows.len() - usize::from(!last_is_full));
        }
        let (hole, was_full) = (self.now.cursor.unwrap_or(0), self.row_in_hand().guess().is_some());
        self.place(hole, Some(color))?;
        if was_full {
            self.now.cursor = Some(hole + 1).filter(|&next| next < self.rules().pegs());
        } else if self.now.cursor.is_none() {
            // Rows are scored in the order in which they were played.
            let is_unscored =
                |row: &SheetRow| row.guess().is_some() && !row.key_pegs(self.rules()).is_begun();
            let first = self.now.rows[..self.now.hand].iter().position(is_unscored);
            self.take(first.unwrap_or(self.now.hand));
        }
        Ok(())
    }

    pub(super) fn place(&mut self, hole: usize, peg: Option<Color>) -> Result<(), Refused> {
        let mut pegs = self.row_in_hand().pegs;
        pegs[self.check_hole(hole)?] = peg;
        self.set_pegs(pegs)?;
        if peg.is_none() {
            self.now.cursor = Some(hole);
        }
        Ok(())
    }

    pub(super) fn swap(&mut self, from: usize, to: usize) -> Result<(), Refused> {
        let mut pegs = self.row_in_hand().pegs;
        pegs.swap(self.check_hole(from)?, self.check_hole(to)?);
        self.set_pegs(pegs)
    }

    /// Takes out key pegs that are only begun, or else the peg at the cursor or before it.
    pub(super) fn erase(&mut self) -> Result<(), Refused> {
        let (row, cursor) = (self.row_in_hand(), self.now.cursor);
        let key_pegs = row.key_pegs(self.rules());
        if cursor.is_none() && key_pegs.is_begun() && !key_pegs.is_whole() {
            return self.set_row(self.now.hand, row.with_key_pegs(Picker::new(self.rules())));
        }
        let so_far = &row.pegs[..cursor.map_or(row.pegs.len(), |hole| hole + 1)];
        so_far.iter().rposition(Option::is_some).map_or(Ok(()), |hole| self.place(hole, None))
    }

    /// Key pegs that the new pegs cannot have earned are asked for again.
    fn set_pegs(&mut self, pegs: Vec<Option<Color>>) -> Result<(), Refused> {
        let (rules, old, hand) = (self.rules(), self.row_in_hand(), self.now.hand);
        let is_changed = pegs != old.pegs;
        let mut row = old.with_pegs(pegs);
        if !row.fits_board(rules) {
            return Err(Refusal::NotOnBoard.into());
        }
        if row.guess().is_some()
            && !row.key_pegs(rules).is_among(&self.possible(&row), rules.pegs())
        {
            row = row.with_key_pegs(Picker::new(rules));
        }
        let is_blank = row.pegs.iter().all(Option::is_none);
        if is_changed && is_blank && hand + 1 >= self.now.rows.len() {
            self.now.rows.truncate(hand);
        } else if is_changed {
            self.set_row(hand, row)?;
        }
        self.take(hand);
        Ok(())
    }

    /// If this completes the row, the first unfinished row is taken in hand.
    pub(super) fn pick(&mut self, dial: usize, value: u8) -> Result<(), Refused> {
        let (rules, row, hand) = (self.rules(), self.row_in_hand(), self.now.hand);
        let old = row.key_pegs(rules);
        let new = old.with_if_possible(rules, &self.possible(&row), dial, value);
        let Some(new) = new.filter(|_| !self.has_marks() || usize::from(value) < MARKS.len())
        else {
            return Err(Refused(
                text!(rules; "No secret gives {} those {key peg}s. Give others.", Text::row(hand)),
            ));
        };
        let is_finished = new.is_whole() && !old.is_whole();
        self.set_row(hand, row.with_key_pegs(new))?;
        if is_finished {
            self.take_first_open_row();
        } else {
            self.take(hand);
        }
        Ok(())
    }

    /// A hole that has been given no mark has no key peg.
    pub(super) fn finish_marks(&mut self) -> Result<(), Refused> {
        if self.has_marks() && self.row_in_hand().guess().is_some() {
            self.pick(self.rules().pegs(), 0)?;
            self.take_first_open_row();
        }
        Ok(())
    }

    /// While a full row waits for its key pegs, each digit sets its next counter or mark.
    pub(super) fn press(&mut self, key: char) -> Result<(), Refused> {
        let key_pegs = self.row_in_hand().key_pegs(self.rules());
        let dial =
            key_pegs.next_dial().filter(|_| self.now.cursor.is_none() && !key_pegs.is_whole());
        let Some((dial, digit)) = dial.zip(key.to_digit(10)) else {
            return Keys::new(self.rules()).color(key).map_or(Ok(()), |color| self.type_peg(color));
        };
        self.pick(dial, digit as u8)?;
        if dial + 1 == self.rules().pegs() && self.has_marks() {
            self.finish_marks()
        } else {
            Ok(())
        }
    }

    fn check_hole(&self, hole: usize) -> Result<usize, Refused> {
        (hole < self.rules().pegs()).then_some(hole).ok_or(Refusal::NotOnBoard.into())
    }
}
