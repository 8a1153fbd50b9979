//! The settings under which the solver is run: its effort, its threads, and how it is stopped.

use keypeg_clues::Without;
use keypeg_rules::{Clue, Rules};
use keypeg_solver::{Evidence, InstructionSet, Monitor, SolveError};

/// The solver's settings. Only `effort` changes what it finds.
#[derive(Clone, Debug, Default)]
pub struct Engine {
    /// In place of the solver's default.
    pub effort: Option<usize>,
    /// In place of one a core.
    pub threads: Option<usize>,
    pub instructions: InstructionSet,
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

    /// The same, of a secret that has none of the colours in `without`.
    pub fn evidence_without(&self, rules: &Rules, clues: &[Clue], without: &Without) -> Evidence {
        let bar = |evidence: Evidence, (hole, color)| evidence.barring(hole, color);
        without.iter(rules).fold(self.evidence(rules, clues), bar)
    }

    /// `work` on each of `items`, in order, sharing the threads among them.
    pub(crate) fn map<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&I, &Self) -> Result<T, SolveError> + Sync,
    ) -> Result<Vec<T>, SolveError> {
        #[cfg(feature = "threads")]
        if self.threads.is_none() {
            use rayon::prelude::*;
            return items.par_iter().with_max_len(1).map(|item| work(item, self)).collect();
        }
        items.iter().map(|item| work(item, self)).collect()
    }
}
