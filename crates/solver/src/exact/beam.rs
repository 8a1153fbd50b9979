//! Playing out only the most promising guesses, for positions too large to search in full.

use super::race::{Best, Race};
use super::search::Exact;
use crate::cost::{Cost, NEVER};
use crate::kernel::{Kernel, Packed};
use crate::monitor::Stopped;
use crate::position::Position;
use crate::ranking::Ranking;
use crate::rating::Rating;

/// Sets of up to this size are searched in full.
const MAX_EXACT_SECRETS: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Beam<'a> {
    exact: &'a Exact,
    entropy: &'a Rating<'a>,
    /// How many guesses are played out at each position.
    width: usize,
    max_exact_secrets: usize,
}

impl<'a> Beam<'a> {
    pub fn new(exact: &'a Exact, entropy: &'a Rating, width: usize) -> Self {
        Self { exact, entropy, width, max_exact_secrets: MAX_EXACT_SECRETS }
    }

    /// A beam that searches larger sets in full as it widens, since that then costs no more.
    pub fn thorough(exact: &'a Exact, entropy: &'a Rating, width: usize) -> Self {
        Self { exact, entropy, width, max_exact_secrets: MAX_EXACT_SECRETS + 2 * width }
    }

    fn is_exact_for(&self, position: &Position) -> bool {
        position.secrets.len() <= self.max_exact_secrets || position.bound_by_size().1
    }

    /// The best of the `width` most promising guesses, or `None` if none of them fits the depth.
    pub fn best(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        width: usize,
    ) -> Result<Option<Best>, Stopped> {
        if self.is_exact_for(position) {
            return self.exact.best(kernel, position);
        }
        Ok(self.play_out(kernel, position, width, NEVER)?.ok())
    }

    /// The cost of this beam's strategy. Lower bounds on the true cost hold for it too.
    fn cost(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        budget: Cost,
    ) -> Result<Cost, Stopped> {
        if self.is_exact_for(position) {
            return self.exact.cost(kernel, position, budget);
        }
        Ok(self
            .play_out(kernel, position, self.width, budget)?
            .map_or_else(|bound| bound, |(cost, _)| cost))
    }

    /// The best of the `width` most promising guesses, or else a lower bound that is at least the budget.
    pub fn play_out(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        width: usize,
        budget: Cost,
    ) -> Result<Result<Best, Cost>, Stopped> {
        position.board.monitor.check(kernel)?;
        let guesses = Ranking::new(position, self.entropy).most_promising(kernel, width)?;
        let lower_bound = position.reach.lower_bound(position.secrets.len());
        let race = Race {
            bounds: &|index| guesses.get(index).map(|_| lower_bound),
            guess: &|index| guesses[index],
            shares_work: self.exact.shares_work,
        };
        race.finish(kernel, position, budget, |kernel, guess, budget| {
            self.cost_of_guess(kernel, position, guess, budget)
        })
    }

    /// The cost of `guess` with this beam's strategy after it.
    pub fn cost_of_guess(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        guess: Packed,
        budget: Cost,
    ) -> Result<Cost, Stopped> {
        self.exact.refine(kernel, position, None, guess, budget, |kernel, parts, slack| {
            let mut gain = 0;
            for (part, known) in parts {
                if gain < slack {
                    let cost = self.cost(kernel, part, known.bound + slack - gain)?;
                    gain += cost.saturating_sub(known.bound);
                }
            }
            Ok(gain)
        })
    }
}
