//! What each action does to a sheet.

use keypeg_clues::{MAX_CLUES, Without};
use keypeg_game::play::Refusal;
use keypeg_game::solving::possible_key_pegs;
use keypeg_rules::{Clue, Color, Feedback, Rules};

use super::action::Action;
use super::row::SheetRow;
use super::state::{Contents, Sheet};
use crate::keys::Keys;
use crate::picker::{self, Picker};
use crate::text::{Refused, Text};

/// Longer text is read, but is not kept, since the sheet goes with every request.
const MAX_TEXT_BYTES: usize = 100_000;

impl Sheet {
    /// Carries out `action`, or says why not and changes nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Refused> {
        let is_a_step = !matches!(action, Action::Undo | Action::Text { is_typed: true, .. });
        let before = is_a_step.then(|| self.now.clone());
        self.apply(action)?;
        self.note_change(before);
        Ok(())
    }

    fn apply(&mut self, action: Action) -> Result<(), Refused> {
        let (rules, mut pegs) = (&self.rules().clone(), self.row_in_hand().pegs);
        let scored = |clue: &Clue| {
            rules.check_clue(clue).map(|()| SheetRow::scored(rules, clue)).map_err(Refused::because)
        };
        let rows = self.now.rows.len();
        let next =
            rows - usize::from(self.now.rows.last().is_some_and(|row| row.clue(rules).is_none()));
        match action {
            // These stay with the row in hand.
            Action::Take { row } => {
                self.take(row.min(rows));
                return Ok(());
            }
            Action::Select { hole } => {
                return self.check_hole(hole).map(|hole| self.cursor = Some(hole));
            }
            Action::Type { color } => return self.type_peg(color),
            Action::Place { hole, color } => return self.place(hole, Some(color)),
            Action::Clear { hole } => return self.place(hole, None),
            Action::Swap { from, to } => {
                pegs.swap(self.check_hole(from)?, self.check_hole(to)?);
                return self.set_pegs(pegs);
            }
            Action::Erase => {
                pegs.truncate(self.cursor.map_or(pegs.len(), |hole| hole + 1));
                return pegs
                    .iter()
                    .rposition(Option::is_some)
                    .map_or(Ok(()), |hole| self.place(hole, None));
            }
            Action::Pick { dial, value } => return self.pick(dial, value),
            Action::Key { key } => return self.press(key),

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
            Action::Board { rules } => self.change_board(rules),
            Action::Text { text, .. } => self.keep_text(text),
            Action::Restart => self.restart(),
            Action::Undo => self.past.pop().into_iter().for_each(|before| self.now = before),
        }
        self.take_first_open_row();
        Ok(())
    }

    pub(super) fn row_in_hand(&self) -> SheetRow {
        self.now.rows.get(self.hand).cloned().unwrap_or_else(|| SheetRow::empty(self.rules()))
    }

    /// The blacks and whites that `row` can earn. There are none until it has all its pegs.
    pub(super) fn possible(&self, row: &SheetRow) -> Vec<Feedback> {
        row.guess().map(|guess| possible_key_pegs(self.rules(), &guess)).unwrap_or_default()
    }

    fn take(&mut self, row: usize) {
        self.hand = row;
        self.cursor = self.row_in_hand().pegs.iter().position(Option::is_none);
    }

    pub(super) fn take_first_open_row(&mut self) {
        let rows = &self.now.rows;
        self.take(rows.iter().take_while(|row| row.clue(self.rules()).is_some()).count());
    }

    /// If the row in hand is full, the peg starts a new row. Ignoring it would send that row's key pegs
    /// to the wrong row.
    fn type_peg(&mut self, color: Color) -> Result<(), Refused> {
        if self.cursor.is_none() {
            let last_is_full = self.now.rows.last().is_none_or(|row| row.guess().is_some());
            self.take(self.now.rows.len() - usize::from(!last_is_full));
        }
        self.place(self.cursor.unwrap_or(0), Some(color))
    }

    fn place(&mut self, hole: usize, peg: Option<Color>) -> Result<(), Refused> {
        let mut pegs = self.row_in_hand().pegs;
        pegs[self.check_hole(hole)?] = peg;
        self.set_pegs(pegs)?;
        if peg.is_none() {
            self.cursor = Some(hole);
        }
        Ok(())
    }

    /// Key pegs that the new pegs cannot have earned are asked for again.
    fn set_pegs(&mut self, pegs: Vec<Option<Color>>) -> Result<(), Refused> {
        let (rules, old) = (self.rules(), self.row_in_hand());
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
        if is_changed && is_blank && self.hand + 1 >= self.now.rows.len() {
            self.now.rows.truncate(self.hand);
        } else if is_changed {
            self.set_row(self.hand, row)?;
        }
        self.take(self.hand);
        Ok(())
    }

    /// If this completes the row, the first unfinished row is taken in hand.
    fn pick(&mut self, dial: usize, value: u8) -> Result<(), Refused> {
        let (rules, row) = (self.rules(), self.row_in_hand());
        let old = row.key_pegs(rules);
        let Some(new) = old.with_if_possible(rules, &self.possible(&row), dial, value) else {
            let name = Text::row(self.hand);
            return Err(Refused(
                text!(rules; "No secret gives {} those {key peg}s. Give others.", name),
            ));
        };
        let is_finished = new.is_whole() && !old.is_whole();
        self.set_row(self.hand, row.with_key_pegs(new))?;
        if is_finished {
            self.take_first_open_row();
        }
        Ok(())
    }

    /// Once the row is full, each digit sets its next counter.
    fn press(&mut self, key: char) -> Result<(), Refused> {
        let key_pegs = self.row_in_hand().key_pegs(self.rules());
        if self.cursor.is_some() || key_pegs.is_whole() {
            return Keys::new(self.rules()).color(key).map_or(Ok(()), |color| self.type_peg(color));
        }
        let dial =
            (0..picker::counters(self.rules()).len()).find(|&dial| key_pegs.dial(dial).is_none());
        dial.zip(key.to_digit(10)).map_or(Ok(()), |(dial, digit)| self.pick(dial, digit as u8))
    }

    /// Replaces a row, or adds the one after the last.
    fn set_row(&mut self, index: usize, row: SheetRow) -> Result<(), Refused> {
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

    fn change_board(&mut self, rules: Rules) {
        let now = &mut self.now;
        if rules != now.rules {
            now.rows.iter_mut().for_each(|row| row.move_to(&now.rules, &rules));
            (now.secret, now.without) = (None, Without::default());
        }
        (now.rules, now.has_own_rules) = (rules, true);
    }

    pub(super) fn keep_text(&mut self, text: String) {
        self.now.text = if text.len() <= MAX_TEXT_BYTES { text } else { String::new() };
    }

    /// The player's own board stays, since the next code is likely to be on it. So do colours that
    /// were ruled out with that board, and not by a text.
    fn restart(&mut self) {
        let Contents { rules, has_own_rules, without, text, .. } = &self.now;
        let without = if text.is_empty() { *without } else { Without::default() };
        self.now =
            if *has_own_rules { Self::new(rules.clone(), &[], without) } else { Self::default() }
                .now;
    }

    fn check_hole(&self, hole: usize) -> Result<usize, Refused> {
        (hole < self.rules().pegs()).then_some(hole).ok_or(Refusal::NotOnBoard.into())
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
