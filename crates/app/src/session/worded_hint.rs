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
    pub steps: Vec<StepJson>,
    pub(super) marks: Vec<Claim>,
    /// The guess that it advises.
    pub(super) guess: Option<Code>,
}

impl WordedHint {
    pub(super) fn new(request: &HintRequest, hint: Hint) -> Self {
        let (heading, lines) = wording::coach::hint(request, &hint);
        let steps = match &hint.tip {
            Tip::Fact { steps, .. } | Tip::Step(steps) => {
                steps_json(Narrator { rules: request.rules(), clues: request.clues() }, steps)
            }
            _ => Vec::new(),
        };
        let Hint { topic, tip, marks, .. } = hint;
        Self { topic, heading, lines, line: 0, steps, guess: tip.guess(), marks }
    }

    /// All its lines, with `between` between them.
    pub fn whole(&self, between: &str) -> Text {
        text!(
            "{}: {}",
            self.heading.as_str(),
            Text::joined(self.lines.iter().map(|line| line.text.clone()), between)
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

    /// The last line that has been shown says whether more follow.
    fn headed(&self, index: usize) -> StepLine {
        let (line, count) = (self.lines[index].clone(), self.lines.len());
        let place = (count > 1).then(|| format!(" ({}/{count})", index + 1));
        let more = (index == self.line && index + 1 < count).then_some(" Hint goes on…");
        StepLine {
            text: text!("{}{}: {}{}", self.heading.as_str(), place, line.text, more),
            ..line
        }
    }
}
