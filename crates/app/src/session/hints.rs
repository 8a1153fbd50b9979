//! Giving hints.

use keypeg_game::coach::HintRequest;
use keypeg_game::play::Action;

use super::state::Session;
use super::task::SessionTask;
use super::worded_hint::WordedHint;
use crate::command::Command;
use crate::text::Refused;

impl Session {
    pub fn hint(&self) -> Option<&WordedHint> {
        self.turn.hint.as_ref()
    }

    /// Shows the next hint if it is known, and else gives the task that works it out. A hint counts
    /// as help only once it is shown, so a task that is dropped costs nothing. A player who reads
    /// `by_line` first gets the rest of the hint in sight.
    pub fn ask_for_hint(&mut self, by_line: bool) -> Result<Option<SessionTask>, Refused> {
        if by_line && self.turn.hint.as_mut().is_some_and(WordedHint::unfold) {
            self.notice = None;
            return Ok(None);
        }
        self.permit(Command::Hint)?;
        if !self.turn.hints.is_empty() {
            return self.show_next_hint().map(|()| None);
        }
        let request = HintRequest::new(&self.view());
        Ok(Some(SessionTask::Hint { request, asked_at: self.move_stamp() }))
    }

    pub(super) fn show_next_hint(&mut self) -> Result<(), Refused> {
        let hint = match &self.turn.hints[..] {
            [] => return Ok(()),
            // A row's last hint, the best guess, is given again as often as it is asked for.
            [last] if last.guess.is_some() => last.clone(),
            _ => self.turn.hints.remove(0),
        };
        self.act(&Action::Hint(hint.marks.clone()))?;
        self.turn.unguarded.extend(hint.guess);
        self.turn.hint = Some(hint);
        Ok(())
    }
}
