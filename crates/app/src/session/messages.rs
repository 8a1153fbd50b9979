//! What the player is told.

use serde::Serialize;

use super::state::Session;
use super::worded_hint::WordedHint;
use crate::text::{Message, Refused, Text, Tone};
use crate::wording;
use crate::wording::steps::StepLine;

/// All that there is to say now. None takes the place of another, so a face shows each in this order.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Messages {
    /// What the last action led to.
    pub notice: Option<Message>,
    /// The pencil marks that the coach has found wrong.
    pub wrong_marks: Option<Text>,
    /// Each line of the hints for this board so far. The last is in sight, and the others can be read again.
    pub hints: Vec<StepLine>,
    /// What the lesson asks for, that a daily is not today's, or how a match stands.
    pub instruction: Option<Text>,
    /// What to do next. There is none while one of the others says that.
    pub prompt: Option<Text>,
}

impl Messages {
    /// Those that there are, with their tones.
    pub fn all(mut self) -> Vec<Message> {
        let warning = self.wrong_marks.map(|text| Message { tone: Tone::Error, text });
        let hint =
            self.hints.pop().map(|line| Message { tone: Tone::News, text: line.with_grid("\n") });
        let prompts = self.instruction.into_iter().chain(self.prompt);
        let prompts = prompts.map(|text| Message { tone: Tone::Prompt, text });
        self.notice.into_iter().chain(warning).chain(hint).chain(prompts).collect()
    }

    pub(crate) fn rows_of_notice(&self) -> Vec<usize> {
        let parts = self.notice.iter().flat_map(|notice| notice.text.parts());
        parts.flat_map(|part| &part.rows).map(|row| row - 1).collect()
    }

    /// The rows and pegs to light up: those that the notice names, or else the hint's.
    pub fn cited(&self) -> Option<StepLine> {
        let rows = self.rows_of_notice();
        let of_notice = (!rows.is_empty()).then(|| StepLine { rows, ..StepLine::default() });
        of_notice.or_else(|| self.hints.last().cloned())
    }
}

impl Session {
    pub fn messages(&self) -> Messages {
        let (view, notice) = (self.view(), self.notice.clone());
        let hints = Vec::from_iter(self.hints().into_iter().flat_map(WordedHint::shown));
        let lesson = wording::lesson::instruction(&view);
        let is_quiet = notice.is_none() && hints.is_empty() && lesson.is_none();
        let prompt = is_quiet.then(|| wording::game::prompt(&view, self.face));
        let instruction = lesson
            .or_else(|| wording::daily::not_todays(&view, self.today()))
            .or_else(|| wording::matches::standing(&view));
        Messages { notice, wrong_marks: self.wrong_marks(), hints, instruction, prompt }
    }

    /// The first of the messages, for a program that reads only one. A hint is whole here.
    pub fn message(&self) -> Message {
        match (&self.notice, self.whole_hint(" ")) {
            (None, Some(text)) => Message { tone: Tone::News, text },
            _ => self.messages().all().remove(0),
        }
    }

    /// Whether nothing at all is on the board, so that a face may say how pegs are placed.
    pub fn is_untouched(&self) -> bool {
        let view = self.view();
        view.rows.is_empty()
            && view.allows_play().is_ok()
            && view.draft.empty_holes() == view.rules.pegs()
            && self.notice.is_none()
            && view.told.is_empty()
    }

    /// Shows `text` as the notice until the next action.
    pub fn tell(&mut self, tone: Tone, text: impl Into<Text>) {
        self.notice = Some(Message { tone, text: text.into() });
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    /// Makes a refusal the notice, and passes it on.
    pub(super) fn show_refusal<T>(&mut self, verdict: Result<T, Refused>) -> Result<T, Refused> {
        verdict.inspect_err(|refused| self.tell(Tone::Error, refused.0.clone()))
    }
}
