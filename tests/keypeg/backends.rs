//! The ways to reach `/api/v1`: the app over a store in memory, the real server, and the static site.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicUsize, Ordering};

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use keypeg_app::api::{self, Request, Step};
use keypeg_app::host::Host;
use keypeg_app::session::Session;
use keypeg_app::store::{BestEffortStore, MemoryStore, import};
use keypeg_app::task::Task;
use keypeg_app::wording::Face;
use keypeg_game::engine::Engine;
use keypeg_game::history::SavedGame;
use keypeg_game::rng::Rng;
use serde_json::Value;

use crate::http::{Api, Served};
use crate::run::Home;

impl Served {
    pub fn in_home(home: &Home) -> Self {
        Self::start(home.command("web --no-open --port 0"))
    }
}

/// Where games are kept from one run to the next.
pub enum Backend {
    Memory {
        store: MemoryStore,
        runs: Cell<u64>,
    },
    Server(Home),
    /// A browser profile behind the bridge of `tests/web/site-api.spec.js`.
    Site(OnSite),
}

/// Runs `test` in memory and on the server, or on the site alone if its bridge is running.
pub fn on_each(test: impl Fn(&Backend)) {
    if let Some(site) = Backend::site() {
        return test(&site);
    }
    eprintln!("In memory:");
    test(&Backend::memory());
    eprintln!("On the server:");
    test(&Backend::Server(Home::new()));
}

impl Backend {
    pub fn memory() -> Self {
        Self::Memory { store: MemoryStore::default(), runs: Cell::new(0) }
    }

    pub fn site() -> Option<Self> {
        static PROFILES: AtomicUsize = AtomicUsize::new(0);
        let port = std::env::var("KEYPEG_SITE_BRIDGE").ok()?.parse().unwrap();
        Some(Self::Site(OnSite { port, profile: PROFILES.fetch_add(1, Ordering::Relaxed) }))
    }

    pub fn start(&self) -> Box<dyn Api> {
        match self {
            Self::Memory { store, runs } => {
                let host = TodaysHost(Rng::from_seed(runs.replace(runs.get() + 1)));
                let mut session =
                    Session::new(BestEffortStore::new(store.clone()), host, Face::Page);
                session.carry_on();
                session.recall_settings();
                Box::new(RefCell::new(session))
            }
            Self::Server(home) => Box::new(Served::in_home(home)),
            Self::Site(site) => {
                site.call("GET /restart", "");
                Box::new(*site)
            }
        }
    }

    /// Takes in the games of `other`.
    pub fn import(&self, other: &Home) {
        let export = other.run("export", "").ok();
        match self {
            Self::Memory { store, .. } => {
                import(
                    store,
                    &Vec::from_iter(export.lines().map(|line| SavedGame::from_json(line).unwrap())),
                    &mut Default::default(),
                )
                .unwrap();
            }
            Self::Site(_) => _ = self.start().post("import", serde_json::json!({"text": export})),
            Self::Server(home) => _ = home.run("import -", export).ok(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct OnSite {
    port: u16,
    profile: usize,
}

impl Api for OnSite {
    fn call(&self, line: &str, body: &str) -> (u16, Value) {
        Served::at(self.port).call(&line.replacen(" /", &format!(" /{}/", self.profile), 1), body)
    }
}

/// It has the real clock, as the binary that makes the imported games has.
struct TodaysHost(Rng);

impl Host for TodaysHost {
    fn now(&mut self) -> Timestamp {
        Timestamp::now()
    }
    fn today(&self) -> Date {
        ZonedDateTime::now().date()
    }
    fn entropy(&mut self) -> Rng {
        self.0.fork()
    }
}

impl Api for RefCell<Session> {
    fn call(&self, line: &str, body: &str) -> (u16, Value) {
        let (method, path) = line.split_once(' ').unwrap();
        let (session, engine) = (&mut *self.borrow_mut(), Engine::default());
        let (target, body) = (path.trim_start_matches("/api/v1/"), Some(body.as_bytes()));
        let response = match api::handle(session, Request { method, target, body }) {
            Step::Done(response) => response,
            Step::Think(task) => api::finish(session, task.run(&engine)),
        };
        for chore in session.take_chores() {
            session.accept(chore.run(&engine).unwrap()).unwrap();
        }
        (response.status, response.into_json(false))
    }
}
