//! Playing a session in a few words.

use keypeg_app::host::SeededHost;
use keypeg_app::session::{Session, SessionTask};
use keypeg_app::store::{BestEffortStore, MemoryStore};
use keypeg_app::task::Task;
use keypeg_app::wording::Face;
use keypeg_game::engine::Engine;
use keypeg_game::play::{Action, Mark, Record};
use keypeg_game::rng::Rng;
use keypeg_rules::{Preset, Rules};

pub fn record(rules: Rules, secret: &str) -> Record {
    Record::new(rules.clone(), rules.parse_secret(secret).unwrap())
}

pub fn begin(store: BestEffortStore, record: Record) -> Session {
    let mut session = Session::new(store, SeededHost::new(0), Face::Terminal);
    session.begin(record, Rng::from_seed(0)).unwrap();
    session
}

/// A classic game that is not stored, after `guesses`.
pub fn classic(secret: &str, guesses: &str) -> Session {
    let mut session = begin(BestEffortStore::default(), record(Preset::Classic.rules(), secret));
    guesses.split_whitespace().for_each(|code| guess(&mut session, code).unwrap());
    session
}

pub fn guess(session: &mut Session, code: &str) -> Result<(), String> {
    session.act(&Action::Guess(code.to_owned())).map_err(|refused| refused.to_string())
}

pub fn message(session: &Session) -> String {
    session.message().text.to_string()
}

pub fn think(session: &mut Session, task: SessionTask) {
    // A face may send a task to another worker, so it must survive being written down.
    let task: SessionTask = serde_json::from_str(&serde_json::to_string(&task).unwrap()).unwrap();
    session.accept(task.run(&Engine::default()).unwrap()).unwrap();
}

pub fn hint(session: &mut Session) -> String {
    if let Some(task) = session.ask_for_hint(false).unwrap() {
        think(session, task);
    }
    message(session)
}

/// Presses Hint as on a board, where each press gives a line.
pub fn hint_line(session: &mut Session) {
    if let Some(task) = session.ask_for_hint(true).unwrap() {
        think(session, task);
    }
}

pub fn mark(session: &mut Session, mark: Mark, hole: Option<usize>, symbol: &str) {
    let color = session.view().rules.find_color(symbol).unwrap();
    session.act(&Action::Mark(mark, hole, color)).unwrap();
}

/// A session as a new tab of the site begins it.
pub fn open_window(store: &MemoryStore, seed: u64) -> Session {
    let store = BestEffortStore::new(store.clone());
    let mut session = Session::new(store, SeededHost::new(seed), Face::Page);
    session.carry_on();
    session.recall_settings();
    session
}
