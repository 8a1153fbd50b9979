//! Solver work in the background, so that input never waits for it.

use std::sync::mpsc::{Receiver, channel};

use keypeg_game::Engine;
use keypeg_solver::{Monitor, SolveError};

/// Work on a thread of its own. Dropping it stops the work.
pub struct Job<T> {
    monitor: Monitor,
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        engine: &Engine,
        work: impl FnOnce(&Engine) -> Result<T, SolveError> + Send + 'static,
    ) -> Self {
        let (monitor, (sender, result)) = (Monitor::default(), channel());
        let engine = Engine { monitor: monitor.clone(), ..engine.clone() };
        // It fails only once it has been stopped, and then nobody is listening.
        std::thread::spawn(move || work(&engine).map(|result| sender.send(result).is_ok()));
        Self { monitor, result }
    }

    /// Takes the result out of `job` once there is one, and ends it.
    pub fn finish(job: &mut Option<Self>) -> Option<T> {
        let result = job.as_ref()?.result.try_recv().ok()?;
        *job = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.stop();
    }
}
