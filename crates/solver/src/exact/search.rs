//! The search itself: a position's cost, a guess's cost, and the best guess.

use std::sync::Arc;

use super::memo::{Key, Known, Memo, Quality};
use super::race::{Best, Race};
use super::screen::Screen;
use super::survey::{least_bound, settle_by_a_secret, shortlist};
use crate::cost::{Cost, NEVER};
use crate::kernel::{Kernel, Packed, Pool};
use crate::monitor::Stopped;
use crate::position::{Position, Thinning};
use crate::ranking::Ranking;
use crate::rating::Rating;

/// Up to this size a set's cost is close to its bound, so the budget is raised in small steps.
const MAX_SECRETS_FOR_SMALL_STEPS: usize = 20;

/// Up to this many openings, the lowest of the best is played.
const FEW_OPENINGS: usize = 64;

const STEPS_PER_SCREENING: u64 = 60;
const STEPS_PER_SPLIT: u64 = 500;
const STEPS_PER_SECRET_SPLIT: u64 = 25;

pub(crate) struct Exact {
    memo: Arc<Memo>,
    /// Whether a search may use several threads.
    pub(super) shares_work: bool,
}

impl Exact {
    /// A search on one thread, with a memo of at most `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self { memo: Arc::new(Memo::new(bytes)), shares_work: false }
    }

    /// A search with the same memo, on all threads.
    pub fn on_all_threads(&self) -> Self {
        Self { memo: self.memo.clone(), shares_work: true }
    }

    /// The least cost and a guess that reaches it, or `None` if no strategy fits the depth. It is the
    /// same on any number of threads.
    pub fn best(&self, kernel: &mut Kernel, position: &Position) -> Result<Option<Best>, Stopped> {
        let cost = self.cost(kernel, position, NEVER)?;
        if cost >= NEVER || by_size(position).quality == Quality::Exact {
            return Ok((cost < NEVER).then(|| (cost, position.lowest())));
        }
        if cost == 2 * position.secrets.len() as Cost && settle_by_a_secret(position).is_none() {
            // Some guess splits them into singles, and this finds the lowest without listing all.
            return Ok(Some((cost, Ranking::new(position, &Rating::Parts).best(kernel)?)));
        }
        Ok(self.attempt(kernel, position, cost, cost + 1)?.ok())
    }

    /// The guess of [`best`](Self::best), but among few guesses it is the lowest of the best.
    pub fn best_opening(
        &self,
        kernel: &mut Kernel,
        position: &Position,
    ) -> Result<Option<Packed>, Stopped> {
        let candidates = position.candidates(Thinning::Thorough);
        if candidates.len() > FEW_OPENINGS {
            return Ok(self.best(kernel, position)?.map(|(_, guess)| guess));
        }
        match self.cost(kernel, position, NEVER)? {
            NEVER.. => Ok(None),
            cost => self.lowest_at_cost(kernel, position, &candidates, cost),
        }
    }

    /// The lowest of `guesses` that reaches `cost`, which is the position's.
    fn lowest_at_cost(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        guesses: &Pool,
        cost: Cost,
    ) -> Result<Option<Packed>, Stopped> {
        let mut guesses = Vec::from_iter(guesses.iter());
        guesses.sort_unstable();
        for guess in guesses {
            if self.cost_of_guess(kernel, position, None, guess, cost + 1)? == cost {
                return Ok(Some(guess));
            }
        }
        Ok(None)
    }

    /// Takes over a bound that was proven elsewhere.
    pub fn learn(&self, position: &Position, bound: Cost, is_exact: bool) {
        let quality = if is_exact { Quality::Exact } else { Quality::Surveyed };
        self.memo.put(Key::of(position), position.secrets.len(), Known { bound, quality });
    }

    /// A lower bound from one look at every guess.
    pub fn first_bound(&self, kernel: &mut Kernel, position: &Position) -> Result<Cost, Stopped> {
        let mut known = by_size(position);
        if known.quality != Quality::Exact {
            known = known.with(glance(position));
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
    ) -> Result<Best, Stopped> {
        let best = self.best_opening(kernel, position)?.unwrap_or(position.lowest());
        let cost = self.cost(kernel, position, NEVER)?;
        if position.secrets.contains(&best) {
            return Ok((cost, best));
        }
        let secrets = position.possible_guesses(Thinning::Thorough);
        Ok((cost, self.lowest_at_cost(kernel, position, &secrets, cost)?.unwrap_or(best)))
    }

    /// The cost of playing `guess`, even if it is not legal or teaches nothing.
    pub fn cost_of_any_guess(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        guess: Packed,
    ) -> Result<Cost, Stopped> {
        let partition = position.split(guess);
        let mut total = position.secrets.len() as Cost;
        for part in 0..partition.len() {
            let next = partition.position(part, kernel);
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
        let mut known = by_size(position);
        if known.quality == Quality::Exact {
            return Ok(known.bound);
        }
        let (key, canonical_key) = (Key::of(position), Key::canonical(position));
        let keys = || std::iter::once(key).chain(canonical_key);
        known = keys().filter_map(|key| self.memo.get(key)).fold(known, Known::with);
        let mut step = if secrets <= MAX_SECRETS_FOR_SMALL_STEPS { 1 } else { NEVER };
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
    ) -> Result<Result<Best, Cost>, Stopped> {
        position.board.monitor.check(kernel)?;
        if let Some(settled) = settle_by_a_secret(position) {
            return Ok(Ok(settled));
        }
        let list = shortlist(kernel, position, budget)?;
        let mut position = position.clone();
        position.reach.branching = list.branching;
        let screen = Screen::new(kernel, &position, list.hopeful.len());
        let race = Race {
            bounds: &|index| list.hopeful.get(index).map(|(bound, _)| least.max(*bound)),
            guess: &|index| list.hopeful[index].1.packed(position.board.shape),
            shares_work: self.shares_work,
        };
        let best = race.finish(kernel, &position, budget, |kernel, guess, budget| {
            self.cost_of_guess(kernel, &position, screen.as_ref(), guess, budget)
        })?;
        Ok(best.map_err(|bound| bound.min(list.least_other)))
    }

    /// Raises the bounds of `parts` until they are exact or have gained `slack`, and returns the gain.
    /// The last steps of a bound take by far the most work, so each part is asked only for its share.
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
    pub(super) fn refine(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        screen: Option<&Screen>,
        guess: Packed,
        budget: Cost,
        raise: impl Fn(&mut Kernel, &mut [(Position, Known)], Cost) -> Result<Cost, Stopped>,
    ) -> Result<Cost, Stopped> {
        let secrets = position.secrets.len() as Cost;
        kernel.spend(STEPS_PER_SCREENING + secrets);
        let glances = match screen.map(|screen| screen.glance(kernel, &guess, budget)).transpose() {
            Ok(glances) => glances,
            Err(bound) => return Ok(bound),
        };
        kernel.spend(STEPS_PER_SPLIT + STEPS_PER_SECRET_SPLIT * secrets);
        position.board.monitor.go_on_with(kernel)?;
        let partition = position.split(guess);
        if partition.teaches_nothing() {
            return Ok(NEVER);
        }
        let (mut total, mut open) = (secrets, Vec::with_capacity(partition.len()));
        for part in 0..partition.len() {
            let next = partition.position(part, kernel);
            let mut known = by_size(&next);
            if known.quality != Quality::Exact {
                known = known.with(match &glances {
                    Some(glances) => glances.known(partition.reply(part), next.secrets.len()),
                    None => glance(&next),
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

    /// What the memo holds, or else the least bound of any guess. A glance must have left it open.
    fn look_ahead(&self, kernel: &mut Kernel, position: &Position) -> Result<Known, Stopped> {
        let key = Key::of(position);
        if let Some(known) = self.memo.get(key) {
            return Ok(known);
        }
        let bound = least_bound(kernel, position)?;
        let is_all_singles = bound == 2 * position.secrets.len() as Cost;
        let quality = if is_all_singles { Quality::Exact } else { Quality::Surveyed };
        self.memo.put(key, position.secrets.len(), Known { bound, quality });
        Ok(Known { bound, quality })
    }
}

/// What the secrets alone show when tried as guesses.
fn glance(position: &Position) -> Known {
    match settle_by_a_secret(position) {
        Some((bound, _)) => Known { bound, quality: Quality::Exact },
        // No secret splits the rest into singles, so two guesses a secret are the least.
        None => Known { bound: 2 * position.secrets.len() as Cost, quality: Quality::BySize },
    }
}

fn by_size(position: &Position) -> Known {
    let (bound, is_exact) = position.bound_by_size();
    Known { bound, quality: if is_exact { Quality::Exact } else { Quality::BySize } }
}
