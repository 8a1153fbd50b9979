//! Finding the cheapest of a list of guesses, on several threads if that pays.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use crate::cost::{Cost, NEVER};
use crate::kernel::{Kernel, Packed};
use crate::monitor::Stopped;
use crate::position::Position;
use crate::threads;

/// Smaller positions are not worth sharing among threads.
const MIN_SECRETS_TO_SHARE: usize = 100;
const INDEX_BITS: u32 = 24;

/// The least cost found, and the guess that reaches it.
pub(crate) type Best = (Cost, Packed);

pub(super) struct Race<'a> {
    /// Lower bounds on the guesses' costs, lowest first.
    pub bounds: &'a (dyn Fn(usize) -> Option<Cost> + Sync),
    pub guess: &'a (dyn Fn(usize) -> Packed + Sync),
    pub shares_work: bool,
}

impl Race<'_> {
    /// The first of the cheapest guesses, or else a lower bound that is at least the budget. `run`
    /// gives a guess's cost if that is under the budget given it, and else a bound that is not.
    pub fn finish(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        budget: Cost,
        run: impl Fn(&mut Kernel, Packed, Cost) -> Result<Cost, Stopped> + Sync,
    ) -> Result<Result<Best, Cost>, Stopped> {
        let best = AtomicU64::new(budget << INDEX_BITS);
        let (next, least_failed) = (AtomicUsize::new(0), AtomicU64::new(NEVER));
        let work = |kernel: &mut Kernel| loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(bound) = (self.bounds)(index) else { return Ok(()) };
            // A guess before the leader wins a tie, whichever of them finishes first.
            let budget = (best.load(Relaxed) + (1 << INDEX_BITS) - 1 - index as u64) >> INDEX_BITS;
            if bound >= budget {
                least_failed.fetch_min(bound, Relaxed);
                return Ok(());
            }
            match run(kernel, (self.guess)(index), budget)? {
                cost if cost < budget => best.fetch_min(cost << INDEX_BITS | index as u64, Relaxed),
                bound => least_failed.fetch_min(bound, Relaxed),
            };
        };
        if self.shares_work
            && position.secrets.len() >= MIN_SECRETS_TO_SHARE
            && threads::count() > 1
        {
            threads::map(threads::count(), |_| work(&mut position.board.kernel()))
                .into_iter()
                .collect::<Result<(), _>>()?;
        } else {
            work(kernel)?;
        }
        let best = best.into_inner();
        Ok(match best >> INDEX_BITS {
            cost if cost < budget => Ok((cost, (self.guess)(best as usize % (1 << INDEX_BITS)))),
            _ => Err(least_failed.into_inner()),
        })
    }
}
