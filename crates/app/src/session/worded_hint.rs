//! A hint in words, which a face can show whole or unfold a line at a time.

use keypeg_game::coach::{Hint, HintRequest, Tip};
use keypeg_game::play::Topic;
use keypeg_game::reasoning::Claim;
use keypeg_rules::Code;
use serde::{Deserialize, Serialize};

use crate::report::steps_json::{StepJson, steps_json};
use crate::text::Text;
use crate::wording;
use crate::wording::steps::{Narrator, StepLine};

#[derive(Clone, Serialize, Deserialize)]
pub struct WordedHint {
    pub(super) topic: Topic,
    heading: String,
    /// There is one at least.
    lines: Vec<StepLine>,
    /// The last of them that has been shown.
    line: usize,
    /// Whether the next hint goes on with the same reasoning.
    goes_on: bool,
    pub steps: Vec<StepJson>,
    pub(super) marks: Vec<Claim>,
    /// The guess that it advises.
    pub(super) guess: Option<Code>,
}

impl WordedHint {
    pub(super) fn new(request: &HintRequest, hint: Hint) -> Self {
        let (heading, lines) = wording::coach::hint(request, &hint);
        let steps = match &hint.tip {
            Tip::Reasoning { chain, .. } => steps_json(
                Narrator { rules: request.rules(), clues: request.clues() },
                &chain.steps,
            ),
            _ => Vec::new(),
        };
        let Hint { topic, tip, marks, .. } = hint;
        let goes_on = matches!(tip, Tip::Reasoning { goes_on: true, .. });
        Self { topic, heading, lines, line: 0, goes_on, steps, guess: tip.guess(), marks }
    }

    /// All its lines, with `between` between them.
    pub fn whole(&self, between: &str) -> Text {
        text!(
            "{}: {}",
            self.heading.as_str(),
            Text::joined(self.lines.iter().map(|line| line.with_grid(between)), between)
        )
    }

    /// Goes on to the next line, and says whether there was one.
    pub(super) fn unfold(&mut self) -> bool {
        let has_more = self.line + 1 < self.lines.len();
        self.line += usize::from(has_more);
        has_more
    }

    pub(super) fn unfold_all(&mut self) {
        self.line = self.lines.len() - 1;
    }

    /// The lines that have been shown.
    pub fn shown(&self) -> Vec<StepLine> {
        (0..=self.line).map(|line| self.headed(line)).collect()
    }

    /// The last of those.
    pub fn line(&self) -> StepLine {
        self.headed(self.line)
    }

    /// A line says whether more follow.
    fn headed(&self, index: usize) -> StepLine {
        let line = self.lines[index].clone();
        let more = (self.goes_on || index + 1 < self.lines.len()).then_some(" Hint goes on…");
        StepLine { text: text!("{}: {}{}", self.heading.as_str(), line.text, more), ..line }
    }
}
