//! Undo and Redo of pegs and marks. They never cross a scored row, which only `TakeBack` does.

use keypeg_game::play::{Action, Workings};

use super::state::Session;
use crate::command::Command;
use crate::text::{Refused, Text};
use crate::wording;

impl Session {
    pub fn undo(&mut self) -> Result<(), Refused> {
        self.permit(Command::Undo)?;
        if self.question_before_undo().is_some() {
            return self.show_refusal(Err(Refused(wording::game::ONLY_A_ROW_TO_UNDO.into())));
        }
        let (now, earlier) = (self.game().workings(), self.one_peg_back());
        let before = self.edits.undo(now, earlier);
        self.restore(before)
    }

    pub fn redo(&mut self) -> Result<(), Refused> {
        self.permit(Command::Redo)?;
        let after = self.edits.redo(self.game().workings());
        self.restore(after)
    }

    fn restore(&mut self, workings: Option<Workings>) -> Result<(), Refused> {
        workings.map_or(Ok(()), |workings| self.act(&Action::Restore(Box::new(workings))))
    }

    /// What to ask before the last row is taken back, if it can be.
    pub fn question_before_take_back(&self) -> Option<Text> {
        let view = self.view();
        view.allows_take_back().ok().map(|()| wording::game::take_back_question(&view))
    }

    /// The same, if that row is all that is left to undo.
    pub fn question_before_undo(&self) -> Option<Text> {
        self.question_before_take_back().filter(|_| !self.has_edit_to_undo())
    }

    pub(super) fn has_edit_to_undo(&self) -> bool {
        self.edits.can_undo() || self.one_peg_back().is_some()
    }

    /// Edits are not stored, so in a draft that was loaded, Undo takes a peg out.
    fn one_peg_back(&self) -> Option<Workings> {
        Some(Workings { draft: self.view().draft.one_peg_back()?, marks: *self.view().marks })
    }
}
