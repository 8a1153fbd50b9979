//! Long solver work: a progress bar on a terminal's stderr, and Ctrl-C as a clean stop.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use keypeg_solver::Monitor;

/// Quicker work shows no bar at all.
const TICK: Duration = Duration::from_millis(250);

/// Runs `work`, which reports to `monitor` on its way through `secrets` secrets.
pub fn watch<T>(monitor: &Monitor, secrets: u128, work: impl FnOnce() -> T) -> T {
    let stopper = monitor.clone();
    // Without the handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(move || stopper.stop());
    let (done, waiting) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{elapsed:>4} {wide_bar} {msg}")
                .expect("the template is sound");
            let bar = ProgressBar::new(secrets.try_into().unwrap_or(u64::MAX)).with_style(style);
            while waiting.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(monitor.solved() as u64);
                bar.set_message(format!("{} of {secrets} secrets", monitor.solved()));
            }
            bar.finish_and_clear();
        });
        let _tells_the_bar_when_dropped = done;
        work()
    })
}
