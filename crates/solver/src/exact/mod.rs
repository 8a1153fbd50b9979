//! The exact search: the least total number of guesses from a position.
//!
//! cost(S) = |S| + the least, over guesses, of the summed cost of the parts that it does not win.
//!
//! Each function that takes a budget returns the true cost if that is under the budget, and
//! otherwise a lower bound that is not. So what the memo holds changes the speed, never a result.

mod beam;
mod canonical;
mod memo;
mod race;
mod screen;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use beam::Beam;
use canonical::canonical;
pub(crate) use memo::Memo;
use memo::{Key, Known, Quality};
use race::{Finish, Race};
pub(crate) use screen::Screen;
use survey::settle_by_a_secret;

use crate::cost::{Cost, NEVER};
use crate::kernel::{Kernel, Packed};
use crate::monitor::{Monitor, Stopped};
use crate::position::{Board, Legal, Position, Thinning};
use crate::ranking::Ranking;
use crate::rating::Rating;

/// Up to this size, a set's cost is close enough to its bound to be worth creeping up on.
const MOST_TO_CREEP: usize = 20;

/// Up to this many openings, the lowest of the best is played.
const FEW_OPENINGS: usize = 64;

const STEPS_A_SCREENING: u64 = 60;
const STEPS_A_SPLIT: u64 = 500;
const STEPS_A_SECRET_SPLIT: u64 = 25;

pub(crate) struct Exact<'a> {
    board: &'a Board,
    monitor: &'a Monitor,
    memo: Arc<Memo>,
}

impl<'a> Exact<'a> {
    pub fn new(board: &'a Board, monitor: &'a Monitor, memo: Arc<Memo>) -> Self {
        Self { board, monitor, memo }
    }

    /// A best guess, or `None` if no strategy fits the depth. It is the same on any number of threads.
    pub fn best_guess(
        &self,
        kernel: &mut Kernel,
        position: &Position,
    ) -> Result<Option<Packed>, Stopped> {
        let cost = self.cost(kernel, position, NEVER)?;
        if cost >= NEVER || self.by_size(position).quality == Quality::Exact {
            return Ok((cost < NEVER).then(|| position.lowest()));
        }
        if cost == 2 * position.secrets.len() as Cost
            && settle_by_a_secret(self.board, position).is_none()
        {
            // Some guess splits them into singles, and this finds the lowest without listing all.
            let ranking = Ranking::new(self.board, self.monitor, position, &Rating::Parts);
            return ranking.best(kernel).map(Some);
        }
        Ok(self.attempt(kernel, position, cost, cost + 1)?.ok().map(|(_, guess)| guess))
    }

    /// As [`best_guess`](Self::best_guess), but among few guesses it is the lowest of the best.
    pub fn best_opening(
        &self,
        kernel: &mut Kernel,
        position: &Position,
    ) -> Result<Option<Packed>, Stopped> {
        let candidates = position.candidates(self.board, Thinning::Thorough);
        if candidates.len() > FEW_OPENINGS {
            return self.best_guess(kernel, position);
        }
        let (cost, mut guesses) =
            (self.cost(kernel, position, NEVER)?, Vec::from_iter(candidates.iter()));
        guesses.sort_unstable();
        for guess in guesses.into_iter().filter(|_| cost < NEVER) {
            if self.cost_of_guess(kernel, position, None, guess, cost + 1)? == cost {
                return Ok(Some(guess));
            }
        }
        Ok(None)
    }

    /// Takes over a bound that was proven elsewhere.
    pub fn learn(&self, position: &Position, bound: Cost, is_exact: bool) {
        let quality = if is_exact { Quality::Exact } else { Quality::Surveyed };
        self.memo.put(self.key(position), position.secrets.len(), Known { bound, quality });
    }

    /// A lower bound from one look at every guess.
    pub fn first_bound(&self, kernel: &mut Kernel, position: &Position) -> Result<Cost, Stopped> {
        let mut known = self.by_size(position);
        if known.quality != Quality::Exact {
            known = known.with(self.glance(position));
        }
        if known.quality != Quality::Exact {
            known = known.with(self.look_ahead(kernel, position)?);
        }
        Ok(known.bound)
    }

    /// The least cost without a limit on depth, and a guess that reaches it: one that can win, if any does.
    pub fn best_likeliest_guess(
        &self,
        kernel: &mut Kernel,
        position: &Position,
    ) -> Result<(Cost, Packed), Stopped> {
        let best = self.best_opening(kernel, position)?.unwrap_or(position.lowest());
        let cost = self.cost(kernel, position, NEVER)?;
        if !position.secrets.contains(&best) {
            let mut secrets =
                Vec::from_iter(position.possible_guesses(self.board, Thinning::Thorough).iter());
            secrets.sort_unstable();
            for secret in secrets {
                if self.cost_of_guess(kernel, position, None, secret, cost + 1)? == cost {
                    return Ok((cost, secret));
                }
            }
        }
        Ok((cost, best))
    }

    /// The cost of playing `guess`, even if it is not legal or teaches nothing.
    pub fn cost_of_any_guess(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        guess: Packed,
    ) -> Result<Cost, Stopped> {
        let partition = position.split(self.board, guess);
        let mut total = position.secrets.len() as Cost;
        for part in 0..partition.len() {
            let next = partition.position(part, position, self.board, kernel);
            total += self.cost(kernel, &next, NEVER)?;
        }
        Ok(total)
    }

    pub fn cost_of_guess(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        screen: Option<&Screen>,
        guess: Packed,
        budget: Cost,
    ) -> Result<Cost, Stopped> {
        self.refine(kernel, position, screen, guess, budget, |kernel, parts, slack| {
            self.raise(kernel, parts, slack)
        })
    }

    pub fn cost(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        budget: Cost,
    ) -> Result<Cost, Stopped> {
        let secrets = position.secrets.len();
        let mut known = self.by_size(position);
        if known.quality == Quality::Exact {
            return Ok(known.bound);
        }
        let (key, canonical_key) = (self.key(position), self.canonical_key(position));
        let keys = || std::iter::once(key).chain(canonical_key);
        known = keys().filter_map(|key| self.memo.get(key)).fold(known, Known::with);
        let mut step = if secrets <= MOST_TO_CREEP { 1 } else { NEVER };
        while known.quality != Quality::Exact && known.bound < budget {
            // A tight budget keeps the list of guesses short, and a failure raises the bound.
            let limit = budget.min(known.bound + step);
            known = match self.attempt(kernel, position, known.bound, limit)? {
                Ok((cost, _)) => Known { bound: cost, quality: Quality::Exact },
                Err(bound) => Known { bound: bound.min(NEVER), quality: Quality::Surveyed },
            };
            step *= 2;
        }
        keys().for_each(|key| self.memo.put(key, secrets, known));
        Ok(known.bound)
    }

    /// The first of the cheapest guesses, if any is under the budget. None costs less than `least`.
    fn attempt(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        least: Cost,
        budget: Cost,
    ) -> Result<Result<(Cost, Packed), Cost>, Stopped> {
        self.monitor.check(kernel)?;
        if let Some(settled) = settle_by_a_secret(self.board, position) {
            return Ok(Ok(settled));
        }
        let list = self.shortlist(kernel, position, budget)?;
        let mut position = position.clone();
        position.reach.branching = list.branching;
        let bounds = |index: usize| list.hopeful.get(index).map(|(bound, _)| least.max(*bound));
        let guess = |index: usize| list.hopeful[index].1.packed(self.board.shape);
        let screen = Screen::new(self.board, kernel, &position, list.hopeful.len());
        let race =
            Race { board: self.board, secrets: position.secrets.len(), bounds: &bounds, budget };
        let finish: Finish = race.finish(kernel, |kernel, index, budget| {
            self.cost_of_guess(kernel, &position, screen.as_ref(), guess(index), budget)
        })?;
        Ok(finish
            .map(|(cost, index)| (cost, guess(index)))
            .map_err(|bound| bound.min(list.least_other)))
    }

    /// Raises the bounds of `parts` until they are exact or have gained `slack`, and returns the gain.
    /// The last steps of a bound are by far the dearest, so each part is asked only for its share.
    fn raise(
        &self,
        kernel: &mut Kernel,
        parts: &mut [(Position, Known)],
        slack: Cost,
    ) -> Result<Cost, Stopped> {
        let weight = |(part, known): &(Position, Known)| {
            if known.quality == Quality::Exact { 0 } else { part.secrets.len() as Cost }
        };
        let mut gain = 0;
        while let mut weights @ 1.. = parts.iter().map(weight).sum::<Cost>() {
            for part in parts.iter_mut().filter(|part| weight(part) > 0) {
                if gain >= slack {
                    return Ok(gain);
                }
                let share = ((slack - gain) * weight(part)).div_ceil(weights);
                weights -= weight(part);
                let (position, known) = part;
                let cost = self.cost(kernel, position, known.bound + share)?;
                known.quality =
                    if cost < known.bound + share { Quality::Exact } else { known.quality };
                gain += cost - std::mem::replace(&mut known.bound, cost);
            }
        }
        Ok(gain)
    }

    /// The cost of playing `guess`. The parts' bounds are raised by their sizes, the memo, their
    /// own secrets as guesses, a look ahead and last `raise`. It gives up once they reach the budget.
    fn refine(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        screen: Option<&Screen>,
        guess: Packed,
        budget: Cost,
        raise: impl Fn(&mut Kernel, &mut [(Position, Known)], Cost) -> Result<Cost, Stopped>,
    ) -> Result<Cost, Stopped> {
        let secrets = position.secrets.len() as Cost;
        kernel.spend(STEPS_A_SCREENING + secrets);
        let glances = match screen.map(|screen| screen.glance(&guess, budget)).transpose() {
            Ok(glances) => glances,
            Err(bound) => return Ok(bound),
        };
        kernel.spend(STEPS_A_SPLIT + STEPS_A_SECRET_SPLIT * secrets);
        self.monitor.go_on_with(kernel)?;
        let partition = position.split(self.board, guess);
        if partition.teaches_nothing() {
            return Ok(NEVER);
        }
        let (mut total, mut open) = (secrets, Vec::with_capacity(partition.len()));
        for part in 0..partition.len() {
            let next = partition.position(part, position, self.board, kernel);
            let mut known = self.by_size(&next);
            if known.quality != Quality::Exact {
                known = known.with(match glances {
                    Some(glances) => glances.known(partition.reply(part), next.secrets.len()),
                    None => self.glance(&next),
                });
            }
            total += known.bound;
            if total >= budget && glances.is_none() {
                return Ok(total);
            } else if known.quality != Quality::Exact {
                open.push((next, known));
            }
        }
        // A look ahead gains most for its cost on a part somewhat too large to be split into singles.
        let ideal = 3 * position.reach.branching as usize / 2;
        open.sort_unstable_by_key(|(next, _)| next.secrets.len().abs_diff(ideal));
        for (next, known) in &mut open {
            if total >= budget {
                return Ok(total);
            }
            let before = known.bound;
            *known = known.with(self.look_ahead(kernel, next)?);
            total += known.bound - before;
        }
        if total < budget {
            open.sort_unstable_by_key(|(next, _)| next.secrets.len());
            total += raise(kernel, &mut open, budget - total)?;
        }
        Ok(total)
    }

    /// What the secrets alone show when tried as guesses.
    fn glance(&self, position: &Position) -> Known {
        match settle_by_a_secret(self.board, position) {
            Some((bound, _)) => Known { bound, quality: Quality::Exact },
            // No secret splits the rest into singles, so two guesses a secret are the least.
            None => Known { bound: 2 * position.secrets.len() as Cost, quality: Quality::BySize },
        }
    }

    /// What the memo holds, or else the least bound of any guess. A glance must have left it open.
    fn look_ahead(&self, kernel: &mut Kernel, position: &Position) -> Result<Known, Stopped> {
        let key = self.key(position);
        if let Some(known) = self.memo.get(key) {
            return Ok(known);
        }
        let bound = self.least_bound(kernel, position)?;
        let is_all_singles = bound == 2 * position.secrets.len() as Cost;
        let quality = if is_all_singles { Quality::Exact } else { Quality::Surveyed };
        self.memo.put(key, position.secrets.len(), Known { bound, quality });
        Ok(Known { bound, quality })
    }

    fn by_size(&self, position: &Position) -> Known {
        let (bound, is_exact) = position.bound_by_size(self.board);
        Known { bound, quality: if is_exact { Quality::Exact } else { Quality::BySize } }
    }

    fn key(&self, position: &Position) -> Key {
        let secrets = position.secrets.iter().map(|secret| secret.colors);
        Key::new(secrets, position.depth_that_binds(), position.own_legal_guesses())
    }

    /// A key that renaming colours and reordering pegs does not change. It takes longer to make.
    fn canonical_key(&self, position: &Position) -> Option<Key> {
        (self.board.uses_symmetry && self.board.legal != Legal::Fitting).then(|| {
            let secrets = canonical(self.board.shape, position.secrets);
            Key::new(secrets, position.depth_that_binds(), std::iter::empty())
        })
    }
}
