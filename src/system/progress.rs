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
    let mut is_second = false;
    let _ = ctrlc::set_handler(move || {
        if std::mem::replace(&mut is_second, true) {
            std::process::exit(crate::INTERRUPTED.into());
        }
        stopper.stop();
    });
    let (done, waiting) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let style =
                |template| ProgressStyle::with_template(template).expect("the template is sound");
            let bar = ProgressBar::new(secrets.try_into().unwrap_or(u64::MAX));
            while waiting.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                // Bounds close ever more slowly, so a bar of them would promise an early end.
                let has_bounds = monitor.lower_bound().is_some();
                bar.set_style(style(if has_bounds {
                    "{elapsed:>4} {spinner} {msg}"
                } else {
                    "{elapsed:>4} {wide_bar} {msg}"
                }));
                bar.set_message(status(monitor, secrets));
                bar.set_position(monitor.solved() as u64);
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let _tells_the_bar_when_dropped = done;
        work()
    })
}

/// Runs `work`, with a spinner on a terminal's stderr if it takes a while.
pub fn spin<T>(work: impl FnOnce() -> T) -> T {
    let (done, waiting) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner().with_message("Thinking");
            let mut wait = 4 * TICK;
            while waiting.recv_timeout(std::mem::replace(&mut wait, TICK))
                == Err(RecvTimeoutError::Timeout)
            {
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let _tells_the_spinner_when_dropped = done;
        work()
    })
}

/// How far the work has come.
pub fn status(monitor: &Monitor, secrets: u128) -> String {
    match (monitor.lower_bound(), monitor.upper_bound()) {
        (Some(lower), Some(upper)) => format!("The least total is from {lower} to {upper}"),
        (Some(lower), None) => format!("The least total is at least {lower}"),
        _ => format!("{} of {secrets} secrets are solved", monitor.solved()),
    }
}
