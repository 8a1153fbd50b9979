//! A limit on work, which unlike a limit on time gives the same result on every machine.

use crate::monitor::Monitor;

/// Work is counted in steps of very roughly a nanosecond.
pub(crate) struct Budget<'a> {
    left: u64,
    monitor: &'a Monitor,
}

/// The work or the memory ran out, or the monitor said to stop.
#[derive(Debug)]
pub(crate) struct Spent;

impl<'a> Budget<'a> {
    pub fn new(steps: u64, monitor: &'a Monitor) -> Self {
        Self { left: steps, monitor }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        self.left = self.left.saturating_sub(steps as u64);
        if self.left == 0 || self.monitor.go_on().is_err() { Err(Spent) } else { Ok(()) }
    }
}
