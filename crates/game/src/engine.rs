//! How hard to think, and on what.

use keypeg_rules::{Clue, Rules};
use keypeg_solver::{Evidence, InstructionSet, Monitor};

/// The solver's settings. Only `effort` changes what it finds.
#[derive(Clone, Debug, Default)]
pub struct Engine {
    /// In place of the solver's default.
    pub effort: Option<usize>,
    /// In place of one a core.
    pub threads: Option<usize>,
    /// The vector instructions.
    pub instructions: InstructionSet,
    /// Stops the work.
    pub monitor: Monitor,
}

impl Engine {
    /// The evidence of `clues`, which were read or played under `rules`.
    pub fn evidence(&self, rules: &Rules, clues: &[Clue]) -> Evidence {
        let evidence = Evidence::new(rules, clues).expect("the clues suit the rules");
        let mut evidence = evidence.instructions(self.instructions).monitor(self.monitor.clone());
        if let Some(effort) = self.effort {
            evidence = evidence.effort(effort);
        }
        match self.threads {
            Some(threads) => evidence.threads(threads),
            None => evidence,
        }
    }
}
