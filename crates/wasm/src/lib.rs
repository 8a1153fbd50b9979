//! `keypeg-app` for the static site's workers. All that crosses to JavaScript is JSON text.

#![cfg(target_arch = "wasm32")]

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use keypeg_app::api::{self, ApiTask, Request, Step};
use keypeg_app::host::Host;
use keypeg_app::session::Session;
use keypeg_app::store::{BestEffortStore, MemoryStore};
use keypeg_app::task::Task;
use keypeg_app::wording::Face;
use keypeg_game::engine::Engine;
use keypeg_game::rng::Rng;
use serde_json::{json, to_string};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Date)]
    type BrowserDate;
    #[wasm_bindgen(constructor, js_class = "Date")]
    fn new() -> BrowserDate;
    #[wasm_bindgen(method, js_name = getTime)]
    fn milliseconds(this: &BrowserDate) -> f64;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &BrowserDate) -> f64;
}

struct BrowserHost(Rng);

fn now() -> Timestamp {
    Timestamp::from_millisecond(BrowserDate::new().milliseconds() as i64).unwrap_or_default()
}

impl Host for BrowserHost {
    fn now(&mut self) -> Timestamp {
        now()
    }

    fn today(&self) -> Date {
        let offset = Offset::from_seconds((-60.0 * BrowserDate::new().minutes_behind_utc()) as i32);
        offset.unwrap_or(Offset::UTC).to_datetime(now()).date()
    }

    fn entropy(&mut self) -> Rng {
        self.0.fork()
    }
}

/// One tab's session, over a store in memory of which the caller keeps a copy in IndexedDB.
#[wasm_bindgen]
pub struct App {
    store: MemoryStore,
    key: [u8; 32],
    /// Begun by the first request, once the store has caught up.
    session: Option<Session>,
}

#[wasm_bindgen]
impl App {
    /// `entropy` is 32 random bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: &[u8]) -> Result<Self, JsError> {
        Ok(Self { store: MemoryStore::default(), key: entropy.try_into()?, session: None })
    }

    /// Takes in the records that have been stored since the last call, or all of them if the
    /// browser's store `is_another` than then.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, records: &str, is_another: bool) -> Result<(), JsError> {
        let are_renumbered = self.store.catch_up(serde_json::from_str(records)?, is_another)?;
        if let Some(session) = self.session.as_mut().filter(|_| are_renumbered) {
            session.find_game_again();
        }
        Ok(())
    }

    /// The records that are yet to be stored.
    pub fn changes(&self) -> Result<String, JsError> {
        Ok(to_string(&self.store.changes())?)
    }

    /// Notes that they have been.
    #[wasm_bindgen(js_name = markStored)]
    pub fn mark_stored(&self) {
        self.store.mark_copied();
    }

    /// The outcome of a request: a `status` and a `body`, or a `task`; and any `chores`.
    pub fn handle(
        &mut self,
        method: &str,
        target: &str,
        body: &str,
        keeps_parts: bool,
    ) -> Result<String, JsError> {
        let request = Request { method, target, body: Some(body.as_bytes()) };
        let step = api::handle(self.session(), request);
        self.outcome(step, keeps_parts)
    }

    /// The outcome of a request whose task has come to `output`.
    pub fn finish(&mut self, output: &str, keeps_parts: bool) -> Result<String, JsError> {
        let response = api::finish(self.session(), serde_json::from_str(output)?);
        self.outcome(Step::Done(response), keeps_parts)
    }
}

impl App {
    fn session(&mut self) -> &mut Session {
        self.session.get_or_insert_with(|| {
            let (store, host) =
                (BestEffortStore::new(self.store.clone()), BrowserHost(Rng::from_key(self.key)));
            let mut session = Session::new(store, host, Face::Page);
            session.carry_on();
            session.recall_settings();
            session
        })
    }

    /// Tasks stay text, since JavaScript would round their large numbers.
    fn outcome(&mut self, step: Step, keeps_parts: bool) -> Result<String, JsError> {
        let mut outcome = match step {
            Step::Done(response) => {
                json!({"status": response.status, "body": response.into_json(keeps_parts)})
            }
            Step::Think(task) => json!({"task": to_string(&task)?}),
        };
        outcome["chores"] =
            api::take_chores(self.session()).iter().map(to_string).collect::<Result<_, _>>()?;
        Ok(outcome.to_string())
    }
}

/// Runs a task, and gives its output.
#[wasm_bindgen]
pub fn think(task: &str) -> Result<String, JsError> {
    Ok(to_string(&serde_json::from_str::<ApiTask>(task)?.run(&Engine::default()))?)
}
