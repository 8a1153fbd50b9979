//! Where nothing fits: the fewest rows that no code fits together.
//!
//! Any code is a *witness*: a conflict must hold a row that the code does not fit. So the search
//! adds one of the rows that some witness breaks, and counts only once no witness is left.

use keypeg_rules::Code;

use super::Evidence;
use crate::budget::Budget;
use crate::error::SolveError;
use crate::monitor::Stopped;

/// The work allowed, in hardest counts, for finding a conflict and then for a smaller one.
const COUNTS_TO_FIND: u64 = 6;
const COUNTS_TO_IMPROVE: u64 = 1;
const CODES_PER_COUNT: usize = 64;
const WITNESSES_PER_COUNT: usize = 4;

/// Rows that no code fits together.
///
/// ```
/// use keypeg_rules::Preset;
/// use keypeg_solver::Evidence;
///
/// let rules = Preset::Classic.rules();
/// let clues = ["1122=0-0", "3456=1-1", "1111=2-0"].map(|clue| rules.parse_clue(clue).unwrap());
/// let conflict = Evidence::new(&rules, &clues)?.conflict()?.unwrap();
/// assert_eq!(conflict.indices(), [0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    indices: Vec<usize>,
    is_smallest: bool,
}

impl Conflict {
    /// The places of the rows among the clues, from 0 and in order.
    pub fn indices(&self) -> &[usize] {
        &self.indices
    }

    /// Whether the effort was enough to show that no fewer rows conflict.
    pub fn is_smallest(&self) -> bool {
        self.is_smallest
    }
}

impl Evidence {
    /// The fewest clues with which nothing fits, if it can be shown that nothing fits them all.
    ///
    /// What [`holding`](Self::holding) and [`barring`](Self::barring) added always counts. So with
    /// the opposite of a fact added, this finds the clues that prove the fact.
    pub fn conflict(&self) -> Result<Option<Conflict>, SolveError> {
        let mut search = ConflictSearch {
            evidence: self,
            budget: self.budget(COUNTS_TO_FIND),
            witnesses: Vec::new(),
        };
        let conflict = search.smallest();
        self.monitor.go_on()?;
        Ok(conflict)
    }
}

struct ConflictSearch<'a> {
    evidence: &'a Evidence,
    budget: Budget<'a>,
    /// For each witness, the rows that it breaks, in order.
    witnesses: Vec<Vec<usize>>,
}

impl ConflictSearch<'_> {
    fn smallest(&mut self) -> Option<Conflict> {
        let mut rows = Vec::from_iter(0..self.evidence.constraints.clues.len());
        if !self.conflicts(&rows).ok()? {
            return None;
        }
        // Rows are dropped in ever smaller runs, so that a long list shrinks fast.
        for run in (0..=rows.len().max(8).ilog2() - 3).rev().map(|power| 1 << power) {
            for start in (0..rows.len()).step_by(run).rev() {
                let rest = [&rows[..start], &rows[rows.len().min(start + run)..]].concat();
                rows = if matches!(self.conflicts(&rest), Ok(true)) { rest } else { rows };
            }
        }
        self.budget = self.evidence.budget(COUNTS_TO_IMPROVE);
        for size in 1..rows.len() {
            let mut chosen = Vec::new();
            match self.extend(&mut chosen, size, &mut Vec::new()) {
                Ok(true) => {
                    chosen.sort_unstable();
                    return Some(Conflict { indices: chosen, is_smallest: true });
                }
                Ok(false) => {}
                Err(Stopped) => return Some(Conflict { indices: rows, is_smallest: false }),
            }
        }
        Some(Conflict { indices: rows, is_smallest: true })
    }

    /// Whether `chosen` can be made a conflict of up to `size` rows, without the rows `tried`.
    fn extend(
        &mut self,
        chosen: &mut Vec<usize>,
        size: usize,
        tried: &mut Vec<usize>,
    ) -> Result<bool, Stopped> {
        if self.conflicts(chosen)? {
            return Ok(true);
        }
        let tried_before = tried.len();
        let broken = self.witness(chosen).filter(|_| chosen.len() < size).cloned();
        for row in broken.unwrap_or_default() {
            if !tried.contains(&row) {
                chosen.push(row);
                if self.extend(chosen, size, tried)? {
                    return Ok(true);
                }
                tried.extend(chosen.pop());
            }
        }
        tried.truncate(tried_before);
        Ok(false)
    }

    /// The rows broken by the witness that breaks the fewest, and none of `rows`.
    fn witness(&self, rows: &[usize]) -> Option<&Vec<usize>> {
        self.witnesses
            .iter()
            .find(|broken| rows.iter().all(|row| broken.binary_search(row).is_err()))
    }

    fn conflicts(&mut self, rows: &[usize]) -> Result<bool, Stopped> {
        self.budget.spend(100 + 10 * self.witnesses.len())?;
        if self.witness(rows).is_some() {
            return Ok(false);
        }
        let all = &self.evidence.constraints;
        let constraints = all.with_clues(rows.iter().map(|&row| all.clues[row]));
        let tally = self.evidence.tally(&constraints, CODES_PER_COUNT, &mut self.budget)?;
        self.budget.spend(20 * tally.codes.len() * all.clues.len())?;
        let broken_by = |code: &Code| -> Vec<usize> { code.contradicts(&all.clues).collect() };
        let mut found: Vec<Vec<usize>> = tally.codes.iter().map(broken_by).collect();
        found.sort_by(|left, right| (left.len(), left).cmp(&(right.len(), right)));
        found.dedup();
        self.witnesses.extend(found.into_iter().take(WITNESSES_PER_COUNT));
        self.witnesses.sort_by_key(Vec::len);
        Ok(tally.count == 0)
    }
}
