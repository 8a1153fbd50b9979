//! Giving hints, and keeping them in sight.

use keypeg_game::coach::HintRequest;
use keypeg_game::play::{Action, Marks, Topic};

use super::state::Session;
use super::task::SessionTask;
use super::worded_hint::WordedHint;
use crate::command::Command;
use crate::text::{Refused, Text};
use crate::wording;

impl Session {
    /// What the hints for this board were about, oldest first and each once. One about a mark that
    /// has since been changed is left out.
    fn standing_topics(&self) -> Vec<Topic> {
        let view = self.view();
        let marks = view.marks.claims(view.rules);
        let mut topics = if view.outcome.is_none() { view.topics() } else { Vec::new() };
        topics.retain(|topic| match topic {
            Topic::WrongMark(mark) => marks.contains(mark),
            topic => *topic != Topic::Unknown,
        });
        topics.dedup();
        topics
    }

    fn worded(&self, topic: &Topic) -> Option<usize> {
        self.turn.told.iter().position(|hint| hint.topic == *topic)
    }

    /// The hints for this board, oldest first.
    pub fn hints(&self) -> Vec<&WordedHint> {
        let topics = self.standing_topics().into_iter();
        topics.filter_map(|topic| Some(&self.turn.told[self.worded(&topic)?])).collect()
    }

    /// The last of them.
    pub fn hint(&self) -> Option<&WordedHint> {
        self.hints().pop()
    }

    /// The same in all its lines, after the warning of any wrong marks.
    pub fn whole_hint(&self, between: &str) -> Option<Text> {
        let hint = self.hint()?.whole(between);
        Some(Text::joined(self.wrong_marks().into_iter().chain([hint]), between))
    }

    /// The warning of the marks that the coach has found wrong, for as long as they stand.
    pub(super) fn wrong_marks(&self) -> Option<Text> {
        let mark = |topic| if let Topic::WrongMark(mark) = topic { Some(mark) } else { None };
        let marks = Vec::from_iter(self.standing_topics().into_iter().filter_map(mark));
        (!marks.is_empty()).then(|| wording::coach::wrong_marks(self.view().rules, &marks))
    }

    /// Whether some were given in another session, so that their words are not known.
    pub(super) fn lacks_hints(&self) -> bool {
        !self.turn.is_retold
            && self.standing_topics().into_iter().any(|topic| self.worded(&topic).is_none())
    }

    /// Tells more if that is known, and else gives the task that works it out. A hint counts as help
    /// only once it is shown, so a task that is dropped costs nothing. A player who reads `by_line`
    /// first gets the rest of the hint in sight.
    pub fn ask_for_hint(&mut self, by_line: bool) -> Result<Option<SessionTask>, Refused> {
        self.permit(Command::Hint)?;
        let marks = *self.view().marks;
        let has_new_marks = marks != self.turn.checked_marks && !marks.is_empty();
        if !has_new_marks && self.tell_more(by_line)? {
            return Ok(None);
        }
        let request = HintRequest::new(&self.view(), by_line);
        Ok(Some(SessionTask::Hint { request, by_line, asked_at: self.move_stamp() }))
    }

    pub(super) fn take_hints(
        &mut self,
        hints: Vec<WordedHint>,
        checked_marks: Marks,
        by_line: bool,
    ) -> Result<(), Refused> {
        (self.turn.next_hints, self.turn.checked_marks) = (hints, checked_marks);
        self.tell_more(by_line).map(drop)
    }

    /// Gives a wrong mark, or else the next line, or else the next hint. It says whether it had any.
    fn tell_more(&mut self, by_line: bool) -> Result<bool, Refused> {
        let is_urgent = self.turn.next_hints.first().is_some_and(|hint| hint.topic.is_wrong_mark());
        let in_sight = self.standing_topics().pop().and_then(|topic| self.worded(&topic));
        if by_line && !is_urgent && in_sight.is_some_and(|at| self.turn.told[at].unfold()) {
            self.notice = None;
            return Ok(true);
        }
        let mut hint = match &self.turn.next_hints[..] {
            [] => return Ok(false),
            // A row's last hint, the best guess, is given again as often as it is asked for.
            [last] if last.guess.is_some() => last.clone(),
            _ => self.turn.next_hints.remove(0),
        };
        self.act(&Action::Hint(hint.topic.clone(), hint.marks.clone()))?;
        if is_urgent {
            // Other marks may be wrong too.
            self.turn.checked_marks = Marks::default();
        }
        if !by_line {
            hint.unfold_all();
        }
        self.turn.unguarded.extend(hint.guess);
        self.turn.told.retain(|told| told.topic != hint.topic);
        self.turn.told.push(hint);
        Ok(true)
    }

    /// Takes the words of hints that were given in another session.
    pub(super) fn take_retold(&mut self, hints: Vec<WordedHint>) {
        self.turn.is_retold = true;
        for mut hint in hints {
            hint.unfold_all();
            self.turn.unguarded.extend(hint.guess);
            if self.worded(&hint.topic).is_none() {
                self.turn.told.push(hint);
            }
        }
    }
}
