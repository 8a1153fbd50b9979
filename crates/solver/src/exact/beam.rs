//! Playing out only the most promising guesses, for positions too large to search in full.

use super::Exact;
use super::race::Race;
use crate::cost::{Cost, NEVER};
use crate::kernel::{Kernel, Packed};
use crate::monitor::Stopped;
use crate::position::Position;
use crate::ranking::{Mark, Ranking};
use crate::rating::{Rating, WIN_BONUS};

/// Sets of up to this size are searched in full.
const MOST_FOR_EXACT: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Beam<'a> {
    exact: &'a Exact<'a>,
    entropy: &'a Rating<'a>,
    /// How many guesses are played out at each position.
    width: usize,
    most_for_exact: usize,
}

impl<'a> Beam<'a> {
    pub fn new(exact: &'a Exact, entropy: &'a Rating, width: usize) -> Self {
        Self { exact, entropy, width, most_for_exact: MOST_FOR_EXACT }
    }

    /// A beam that searches larger sets in full as it widens, since that then costs no more.
    pub fn thorough(exact: &'a Exact, entropy: &'a Rating, width: usize) -> Self {
        Self { exact, entropy, width, most_for_exact: MOST_FOR_EXACT + 2 * width }
    }

    fn is_exact_for(&self, position: &Position) -> bool {
        position.secrets.len() <= self.most_for_exact || position.bound_by_size(self.exact.board).1
    }

    /// This beam's guess with its cost, or `None` if it finds none that fits the depth.
    pub fn best(
        &self,
        kernel: &mut Kernel,
        position: &Position,
    ) -> Result<Option<(Cost, Packed)>, Stopped> {
        if !self.is_exact_for(position) {
            return self.best_played_out(kernel, position, self.width);
        }
        let cost = self.exact.cost(kernel, position, NEVER)?;
        Ok(self.exact.best_guess(kernel, position)?.map(|guess| (cost, guess)))
    }

    /// The best of the `width` most promising guesses, or `None` if none of them fits the depth.
    pub fn best_guess(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        width: usize,
    ) -> Result<Option<Packed>, Stopped> {
        if self.is_exact_for(position) {
            return self.exact.best_guess(kernel, position);
        }
        Ok(self.best_played_out(kernel, position, width)?.map(|(_, guess)| guess))
    }

    /// As [`best_guess`](Self::best_guess) for a position of any size, with its cost.
    pub fn best_played_out(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        width: usize,
    ) -> Result<Option<(Cost, Packed)>, Stopped> {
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

    fn play_out(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        width: usize,
        budget: Cost,
    ) -> Result<Result<(Cost, Packed), Cost>, Stopped> {
        self.exact.monitor.check(kernel)?;
        let (board, secrets) = (self.exact.board, position.secrets.len());
        let guesses = self.most_promising(kernel, position, width)?;
        let lower_bound = position.reach.lower_bound(secrets);
        let race = Race {
            board,
            secrets,
            bounds: &|index| guesses.get(index).map(|_| lower_bound),
            budget,
        };
        let finish = race.finish(kernel, |kernel, index, budget| {
            self.cost_of_guess(kernel, position, guesses[index], budget)
        })?;
        Ok(finish.map(|(cost, index)| (cost, guesses[index])))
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

    /// The guesses with the most entropy, best first. Of those that rate exactly alike only the
    /// lowest is kept, since they are most likely the same guess in disguise.
    pub fn most_promising(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        width: usize,
    ) -> Result<Vec<Packed>, Stopped> {
        let (board, mut best) = (self.exact.board, Vec::<Mark>::new());
        let ranking = Ranking::new(board, self.exact.monitor, position, self.entropy);
        ranking.with_handicap(WIN_BONUS).scan(kernel, Mark::LAST, |mark| {
            match best.binary_search_by_key(&mark.rating, |mark| mark.rating) {
                Ok(place) => best[place] = best[place].min(mark),
                Err(place) => best.insert(place, mark),
            }
            best.truncate(width);
            best.get(width - 1).copied().unwrap_or(Mark::LAST)
        })?;
        Ok(best.into_iter().map(|mark| mark.guess.packed(board.shape)).collect())
    }
}
