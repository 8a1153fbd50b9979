//! Waiting for long work without the GIL, while Ctrl-C is heard and progress is shown.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use keypeg_solver::Monitor;
use pyo3::prelude::*;

use crate::error::Result;

const TICK: Duration = Duration::from_millis(50);

/// How the caller wants work to be run.
#[derive(FromPyObject)]
pub struct Watch {
    /// 0 for one a core.
    threads: usize,
    /// It is given the progress so far, and says whether to go on.
    tick: Py<PyAny>,
}

impl Watch {
    /// Runs `work`, which `monitor` stops. An exception is raised only once the work has ended.
    pub fn wait<T: Send>(
        &self,
        py: Python,
        monitor: &Monitor,
        status: impl Fn() -> String + Sync,
        work: impl FnOnce() -> Result<T> + Send,
    ) -> Result<T> {
        // rayon's global threads would not outlive a fork, by which `multiprocessing` starts.
        let threads = self.threads.min(4 * std::thread::available_parallelism()?.get());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let tick = |py: Python| -> PyResult<bool> {
            py.check_signals()?;
            self.tick.call1(py, (status(),))?.extract(py)
        };
        py.detach(|| {
            let ((done, waiting), mut result, mut goes_on) = (channel::<()>(), None, Ok(true));
            pool.in_place_scope(|scope| {
                scope.spawn(|_| {
                    let _ends_the_wait_when_dropped = done;
                    result = Some(work());
                });
                while waiting.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    goes_on = Python::attach(tick);
                    if !matches!(goes_on, Ok(true)) {
                        return monitor.stop();
                    }
                }
            });
            goes_on?;
            result.expect("the scope has waited for it")
        })
    }
}
