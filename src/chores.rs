//! What a session needs done between moves: rating finished games, and saving again after a failure.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use keypeg_app::session::{Session, SessionTask};
use keypeg_app::store::StoreError;
use keypeg_game::engine::Engine;

use crate::system::job::Job;
use crate::system::signals::{self, Hook};
use crate::system::{is_terminal, lock, notice};

/// How often to look for the result of work in the background.
pub const TICK: Duration = Duration::from_millis(30);
const BETWEEN_RETRIES: Duration = Duration::from_secs(1);
/// How long leaving keeps a person waiting for a rating, and anyone for a lock that holds up a move.
const PATIENCE_FOR_RATING: Duration = Duration::from_secs(2);
const PATIENCE_FOR_SAVING: Duration = Duration::from_secs(20);
/// An old game can wait for the next run too.
const PATIENCE_FOR_OLD_GAME: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Chores {
    jobs: Vec<Job<SessionTask>>,
    /// The rating of a game that an earlier run left unrated.
    old_game: Option<Job<SessionTask>>,
    is_leaving: bool,
    last_retry: Option<Instant>,
}

impl Chores {
    /// Does what can be done now, and says whether to call again soon.
    pub fn tend(&mut self, session: &mut Session) -> bool {
        if session.has_unsaved_work()
            && self.last_retry.is_none_or(|last| last.elapsed() > BETWEEN_RETRIES)
        {
            session.retry_saving();
            self.last_retry = Some(Instant::now());
        }
        self.jobs.extend(
            session.take_chores().into_iter().map(|task| Job::start(task, &Engine::default())),
        );
        self.jobs.retain(|job| {
            job.output().map(|output| output.and_then(|finding| session.accept(finding))).is_none()
        });
        if let Some(Ok(rating)) = Job::finish(&mut self.old_game) {
            // A rating is never refused.
            let _ = session.accept(rating);
        }
        if self.old_game.is_none() && !self.is_leaving {
            self.old_game =
                session.rate_old_game().map(|task| Job::start(task, &Engine::default()));
        }
        !self.jobs.is_empty() || self.old_game.is_some() || session.has_unsaved_work()
    }

    /// Finishes what it can in a reasonable time, says what is lost, and closes the store.
    pub fn finish(&mut self, session: &mut Session) {
        let is_held_up = |session: &Session| {
            session.has_unsaved_work() && session.store_failure() == Some(&StoreError::Locked)
        };
        session.retry_saving();
        self.tend(session);
        self.is_leaving = true;
        if is_held_up(session) {
            let seconds = PATIENCE_FOR_SAVING.as_secs();
            notice(format_args!(
                "Waiting up to {seconds} seconds to save your game. {}",
                StoreError::Locked
            ));
            wait_while(PATIENCE_FOR_SAVING, || self.tend(session) && is_held_up(session));
        }
        if let Some(failure) = session.store_failure().filter(|_| session.has_unsaved_work()) {
            notice(format_args!(
                "Your last moves were not saved. {}",
                crate::store::with_path(failure)
            ));
        }
        // A script may ask for the statistics next, and they should not depend on the machine's load.
        let patience = if is_terminal() { PATIENCE_FOR_RATING } else { PATIENCE_FOR_SAVING };
        wait_while(patience, || self.tend(session) && !self.jobs.is_empty());
        wait_while(PATIENCE_FOR_OLD_GAME, || self.tend(session) && self.old_game.is_some());
        session.stop_saving();
    }
}

fn wait_while(patience: Duration, mut is_busy: impl FnMut() -> bool) {
    let deadline = Instant::now() + patience;
    while is_busy() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// A session whose chores a thread of its own tends, for a face that blocks while it waits for
/// input. Dropping it, or a signal to stop, finishes them.
pub struct TendedSession {
    shared: Arc<Mutex<(Session, Chores)>>,
    wake: SyncSender<()>,
    _finishes_on_signal: Hook,
}

impl TendedSession {
    pub fn new(session: Session) -> Self {
        let shared = Arc::new(Mutex::new((session, Chores::default())));
        let (wake, woken) = sync_channel(1);
        let (to_tend, to_finish) = (shared.clone(), shared.clone());
        std::thread::spawn(move || {
            while woken.recv().is_ok() {
                while with_chores(&to_tend, Chores::tend) {
                    std::thread::sleep(TICK);
                }
            }
        });
        let hook = signals::before_stopping(move || with_chores(&to_finish, Chores::finish));
        // Old games are rated without waiting for a first move.
        let _ = wake.try_send(());
        Self { shared, wake, _finishes_on_signal: hook }
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut Session) -> T) -> T {
        let output = work(&mut lock(&self.shared).0);
        // A call that is already waiting will do.
        let _ = self.wake.try_send(());
        output
    }
}

impl Drop for TendedSession {
    fn drop(&mut self) {
        with_chores(&self.shared, Chores::finish);
    }
}

fn with_chores<T>(
    shared: &Mutex<(Session, Chores)>,
    work: fn(&mut Chores, &mut Session) -> T,
) -> T {
    let (session, chores) = &mut *lock(shared);
    work(chores, session)
}
