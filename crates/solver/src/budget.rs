//! A limit on work, which unlike a limit on time gives the same result on every machine.

use crate::monitor::{Monitor, Stopped};

/// In WebAssembly a count's limits on memory are divided by this, since a phone closes a large tab.
pub(crate) const MEMORY_DIVISOR: usize = if cfg!(target_family = "wasm") { 6 } else { 1 };

/// Work is counted in steps of very roughly a nanosecond.
pub(crate) struct Budget<'a> {
    left: u64,
    monitor: &'a Monitor,
}

impl<'a> Budget<'a> {
    pub fn new(steps: u64, monitor: &'a Monitor) -> Self {
        Self { left: steps, monitor }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.left = self.left.saturating_sub(steps as u64);
        if self.left == 0 { Err(Stopped) } else { self.monitor.go_on() }
    }
}
