//! How far a proof has come, and whether the lower bound or the strategy gets the next work.

use serde::{Deserialize, Serialize};

use super::ledger::{Choice, Spot};
use super::schedule::{Next, Work};
use super::setup::Setup;
use super::task::LAST_LEVEL;
use crate::cost::{Cost, NEVER};

/// All that a checkpoint keeps.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct State {
    /// The longest game allowed. It rises in a search for the least.
    pub depth: u8,
    pub root: Spot,
    /// The lower bound that is being worked for.
    goal: Cost,
    /// The total when the last level of play ended, and whether that level lowered it.
    played_to: Cost,
    play_gains: bool,
    pub steps_to_bound: u64,
    pub steps_to_play: u64,
}

impl State {
    pub fn new(setup: &Setup, depth: u8) -> Self {
        let position = setup.root(depth);
        let secrets = position.secrets.len();
        let mut root = Spot::new(secrets, position.reach.lower_bound(secrets));
        root.used.is_kept = true;
        if let Some(first) = setup.problem.first {
            let mut choice = Choice::new(first, root.lower);
            choice.used.is_kept = true;
            choice.expand(setup, &position);
            root.choices.push(choice);
            root.gather();
        }
        Self { depth, root, played_to: NEVER, play_gains: true, ..Self::default() }
    }

    pub fn next_work(&mut self) -> Option<Work> {
        match self.is_play_due() {
            _ if self.root.is_solved() => None,
            true => self.work_on_play().or_else(|| self.work_on_bound()),
            false => self.work_on_bound().or_else(|| self.work_on_play()),
        }
    }

    /// Whether the bounds are so far apart that the proof may never finish.
    fn is_far_off(&self) -> bool {
        4 * (self.root.upper() - self.root.lower) > self.root.secrets
    }

    fn work_on_bound(&mut self) -> Option<Work> {
        let (lower, upper) = (self.root.lower, self.root.upper());
        if lower >= self.goal {
            // Goals on the way cost a little more in all, but they move the lower bound.
            let is_staged = self.is_far_off() && upper < NEVER;
            self.goal = if is_staged { lower + (upper - lower).div_ceil(4) } else { NEVER };
        }
        let Err(Next::Work(work)) = self.root.bound_evenly(self.goal) else { return None };
        Some(work)
    }

    fn work_on_play(&mut self) -> Option<Work> {
        while self.root.levels <= LAST_LEVEL && !self.root.is_solved() {
            match self.root.play(self.root.levels) {
                Ok(()) => self.end_level(),
                Err(Next::Work(work)) => return Some(work),
                Err(Next::Wait) => break,
            }
        }
        None
    }

    pub fn end_level(&mut self) {
        let upper = self.root.upper();
        self.play_gains =
            upper < std::mem::replace(&mut self.played_to, upper) || self.root.levels < 3;
    }

    /// Play gets most of the work while it gains and the proof is far off, and else a little.
    fn is_play_due(&self) -> bool {
        let (play, bound) = match (self.play_gains, self.is_far_off()) {
            (true, true) => (3, 1),
            (true, false) => (1, 8),
            (false, _) => (1, 16),
        };
        self.steps_to_play.saturating_mul(bound) <= self.steps_to_bound.saturating_mul(play)
    }
}
