//! Moving a sheet's rows to another board.

use keypeg_clues::Without;
use keypeg_rules::Rules;

use super::state::Sheet;
use crate::text::Text;
use crate::wording;

impl Sheet {
    /// If a row does not suit `rules`, all stays as it is until the player has said what to do.
    pub(super) fn change_board(&mut self, rules: Rules) {
        self.now.new_board = Some(rules);
        if self.unsuited_rows().is_empty() {
            self.move_to_new_board();
        }
    }

    /// The rows that do not suit the new board, while there is one.
    pub(super) fn unsuited_rows(&self) -> Vec<usize> {
        let is_unsuited = |&row: &usize| {
            let new_board = self.now.new_board.as_ref();
            new_board.is_some_and(|rules| self.now.rows[row].moved(self.rules(), rules).is_none())
        };
        (0..self.now.rows.len()).filter(is_unsuited).collect()
    }

    pub(super) fn board_question(&self) -> Option<Text> {
        let (rows, rules) = (self.unsuited_rows(), self.now.new_board.as_ref()?);
        let verb = if rows.len() == 1 { "does" } else { "do" };
        let board = wording::rules::without_rows(rules);
        Some(
            text!("{} {} not suit the new board: {}.", Text::rows(&rows), verb, board)
                .capitalised(),
        )
    }

    /// It leaves out the rows that do not suit it.
    pub(super) fn move_to_new_board(&mut self) {
        let now = &mut self.now;
        let Some(rules) = now.new_board.take() else { return };
        now.rows = now.rows.iter().filter_map(|row| row.moved(&now.rules, &rules)).collect();
        if (rules.pegs(), rules.symbols()) != (now.rules.pegs(), now.rules.symbols())
            || rules.palette().len() != now.rules.palette().len()
        {
            (now.secret, now.without) = (None, Without::default());
        }
        (now.rules, now.has_own_rules) = (rules, true);
    }
}
