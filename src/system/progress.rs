//! Long solver work: a progress bar on a terminal's stderr, and signals as a clean stop.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use keypeg_solver::Monitor;

use super::signals;

/// Quicker work shows no bar at all.
const TICK: Duration = Duration::from_millis(250);

/// Runs `work`, which reports to `monitor` on its way through `secrets` secrets. A signal or the
/// time limit tells the monitor to stop. With the result comes whether there was a signal.
pub fn watch<T>(
    monitor: &Monitor,
    secrets: u128,
    time_limit: Option<Duration>,
    work: impl FnOnce() -> T,
) -> (T, bool) {
    static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let stopper = monitor.clone();
    let _hook = signals::before_stopping(move || {
        IS_INTERRUPTED.store(true, SeqCst);
        stopper.stop();
        // The program now ends by itself, unless a second signal comes first.
        loop {
            std::thread::park();
        }
    });
    if time_limit == Some(Duration::ZERO) {
        monitor.stop();
    } else if let Some(limit) = time_limit {
        let stopper = monitor.clone();
        std::thread::spawn(move || {
            std::thread::sleep(limit);
            stopper.stop();
        });
    }
    let bar = ProgressBar::new(secrets.try_into().unwrap_or(u64::MAX));
    let update = |bar: &ProgressBar| {
        // Bounds close ever more slowly, so a bar of them would promise an early end.
        let template = match monitor.lower_bound() {
            Some(_) => "{elapsed:>4} {spinner} {msg}",
            None => "{elapsed:>4} {wide_bar} {msg}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is sound"));
        bar.set_message(keypeg_app::wording::progress(monitor, secrets));
        bar.set_position(monitor.solved() as u64);
    };
    (show_during(work, bar, TICK, update), IS_INTERRUPTED.load(SeqCst))
}

/// Runs `work`, with a spinner on a terminal's stderr if it takes a while.
pub fn spin<T>(work: impl FnOnce() -> T) -> T {
    show_during(work, ProgressBar::new_spinner().with_message("Thinking"), 4 * TICK, |_| {})
}

fn show_during<T>(
    work: impl FnOnce() -> T,
    bar: ProgressBar,
    mut delay: Duration,
    update: impl Fn(&ProgressBar) + Send,
) -> T {
    let (done, waiting) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while waiting.recv_timeout(delay) == Err(RecvTimeoutError::Timeout) {
                delay = TICK;
                update(&bar);
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let _ends_the_bar_when_dropped = done;
        work()
    })
}
