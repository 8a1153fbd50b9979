//! Solver work in the background, so that input never waits for it.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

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

    /// The result, once, if it is there.
    pub fn result(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// As [`result`](Self::result), but it waits for a while.
    pub fn result_within(&self, wait: Duration) -> Option<T> {
        self.result.recv_timeout(wait).ok()
    }

    /// Takes the result out of `job` once there is one, and ends it.
    pub fn finish(job: &mut Option<Self>) -> Option<T> {
        job.as_ref()?.result().inspect(|_| *job = None)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.stop();
    }
}
