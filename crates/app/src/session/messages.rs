//! What the player is told.

use serde::Serialize;

use super::state::Session;
use crate::text::{Message, Refused, Text, Tone};
use crate::wording;
use crate::wording::steps::StepLine;

/// All that there is to say now. None takes the place of another, so a face shows each in this order.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Messages {
    /// What the last action led to.
    pub notice: Option<Message>,
    /// The line of the hint that is in sight.
    pub hint: Option<StepLine>,
    /// What the lesson asks for.
    pub instruction: Option<Text>,
    /// What to do next. There is none while one of the others says that.
    pub prompt: Option<Text>,
}

impl Messages {
    /// Those that there are, with their tones.
    pub fn all(self) -> Vec<Message> {
        let hint = self.hint.map(|line| Message { tone: Tone::News, text: line.text });
        let prompts = self.instruction.into_iter().chain(self.prompt);
        let prompts = prompts.map(|text| Message { tone: Tone::Prompt, text });
        self.notice.into_iter().chain(hint).chain(prompts).collect()
    }
}

impl Session {
    pub fn messages(&self) -> Messages {
        let (view, notice) = (self.view(), self.notice.clone());
        let hint = self.turn.hint.as_ref().map(|hint| hint.line());
        let instruction = wording::lesson::instruction(&view);
        let is_quiet = notice.is_none() && hint.is_none() && instruction.is_none();
        let prompt = is_quiet.then(|| wording::game::prompt(&view, self.face));
        Messages { notice, hint, instruction, prompt }
    }

    /// The first of the messages, for a program that reads only one. A hint is whole here.
    pub fn message(&self) -> Message {
        match (&self.notice, &self.turn.hint) {
            (None, Some(hint)) => Message { tone: Tone::News, text: hint.whole(" ") },
            _ => self.messages().all().remove(0),
        }
    }

    /// Whether nothing at all is on the board, so that a face may say how pegs are placed.
    pub fn is_untouched(&self) -> bool {
        let view = self.view();
        view.rows.is_empty()
            && view.draft.empty_holes() == view.rules.pegs()
            && self.notice.is_none()
            && self.turn.hint.is_none()
    }

    /// Shows `text` as the notice until the next action.
    pub fn tell(&mut self, tone: Tone, text: impl Into<Text>) {
        self.notice = Some(Message { tone, text: text.into() });
    }

    /// Makes a refusal the notice, and passes it on.
    pub(super) fn show_refusal<T>(&mut self, verdict: Result<T, Refused>) -> Result<T, Refused> {
        verdict.inspect_err(|refused| self.tell(Tone::Error, refused.0.clone()))
    }
}
