//! Tidying up when the program is told to stop, as by Ctrl-C.

use std::sync::{Arc, Mutex, Once, Weak};

use super::lock;

type Work = dyn Fn() + Send + Sync;

static HOOKS: Mutex<Vec<Weak<Work>>> = Mutex::new(Vec::new());

/// Work for a signal to stop. Dropping this withdraws it.
pub struct Hook {
    _work: Arc<Work>,
}

/// Has `work` run before a signal ends the program. The latest hook runs first, and a second
/// signal cuts them short.
pub fn before_stopping(work: impl Fn() + Send + Sync + 'static) -> Hook {
    listen_once();
    let work: Arc<Work> = Arc::new(work);
    lock(&HOOKS).push(Arc::downgrade(&work));
    Hook { _work: work }
}

/// From now on a signal runs the hooks, and waits for any file that is being replaced.
pub fn listen_once() {
    static LISTENER: Once = Once::new();
    // Without the listener, a signal still ends the program, and no stored move is lost.
    LISTENER.call_once(|| _ = listen());
}

fn run_hooks() {
    let hooks = std::mem::take(&mut *lock(&HOOKS));
    hooks.iter().rev().filter_map(Weak::upgrade).for_each(|work| work());
    keypeg_files::stop_replacing_files();
}

#[cfg(unix)]
fn listen() -> std::io::Result<()> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::low_level::emulate_default_handler;

    // Away from a terminal, nohup may have had SIGHUP ignored.
    let hang_up = std::io::stdout().is_terminal().then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::spawn(move || {
        let mut signals = signals.forever();
        let Some(first) = signals.next() else { return };
        std::thread::spawn(move || {
            run_hooks();
            emulate_default_handler(first)
        });
        // A closing terminal sends SIGHUP twice, which is no sign of impatience.
        let _ = signals.find(|&signal| signal != SIGHUP).map(emulate_default_handler);
    });
    Ok(())
}

#[cfg(not(unix))]
fn listen() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        run_hooks();
        std::process::exit(super::INTERRUPTED.into());
    })
}
