//! The page's server. `docs/web.md` lists the routes.

mod archive;
mod assets;
mod clues;
mod gate;
mod play;
mod review;
mod rules;
mod start;
mod view;

use std::net::TcpListener;
use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Json, Router, middleware};
use keypeg_game::{Engine, MAX_SHEET_BYTES};
use keypeg_rules::Rules;
use keypeg_solver::Monitor;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::session::Session;
use crate::store::StoreError;

/// A file of clues, and room for JSON's escapes.
const MAX_BODY_BYTES: usize = 2 * MAX_SHEET_BYTES as usize;
const MOST_THINKING_AT_ONCE: usize = 4;

/// Why a request gets no answer.
enum Failure {
    /// The player asked for something that cannot be done, and is told why. That is no HTTP error.
    Refused(String),
    Status(StatusCode, String),
}

type Reply = Result<Json<Value>, Failure>;

fn refused(reason: impl ToString) -> Failure {
    Failure::Refused(reason.to_string())
}

fn bad_request(reason: impl ToString) -> Failure {
    Failure::Status(StatusCode::BAD_REQUEST, reason.to_string())
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        refused(error.reason())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        match self {
            Self::Refused(reason) => Json(json!({"refused": reason})).into_response(),
            Self::Status(status, reason) => {
                (status, Json(json!({"reason": reason}))).into_response()
            }
        }
    }
}

/// What all requests share: one game, as the terminal has, and a limit on solver work.
#[derive(Clone)]
struct Server {
    session: Arc<Mutex<Session>>,
    thinkers: Arc<Semaphore>,
}

/// Stops solver work when its request is dropped, as it is once the client has left.
struct StopOnDrop(Monitor);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Server {
    /// Runs `work` off the async threads, since the store may have to wait for a lock.
    async fn with_session<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Session) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let session = self.session.clone();
        blocking(move || work(&mut session.lock().unwrap_or_else(PoisonError::into_inner))).await
    }

    /// The rules of the current game.
    async fn rules(&self) -> Result<Rules, Failure> {
        self.with_session(|session| Ok(session.view().rules.clone())).await
    }

    /// Runs solver work, which never holds the session.
    async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let permit = self.thinkers.clone().try_acquire_owned().map_err(|_| {
            Failure::Status(
                StatusCode::TOO_MANY_REQUESTS,
                "The solver is busy. Try again in a moment.".to_owned(),
            )
        })?;
        let engine = Engine::default();
        let _stop = StopOnDrop(engine.monitor.clone());
        blocking(move || {
            let _held_until_the_work_ends = permit;
            work(&engine)
        })
        .await
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let failed = |_| {
        Failure::Status(
            StatusCode::INTERNAL_SERVER_ERROR,
            "That is a fault in keypeg. Please report it.".to_owned(),
        )
    };
    tokio::task::spawn_blocking(work).await.map_err(failed)?
}

/// Serves until the program is ended. Every move is stored as it is made, so that may be at any time.
pub fn serve(listener: TcpListener, session: Session) -> anyhow::Result<()> {
    let server = Server {
        session: Arc::new(Mutex::new(session)),
        thinkers: Arc::new(Semaphore::new(MOST_THINKING_AT_ONCE)),
    };
    let api = Router::new()
        .route("/game", get(play::current))
        .route("/game/actions", post(play::act))
        .route("/game/hint", post(play::hint))
        .route("/game/guard", put(play::set_guard))
        .route("/games", get(archive::history).post(start::start))
        .route("/games/{number}", get(archive::replay))
        .route("/stats", get(archive::statistics))
        .route("/presets", get(rules::presets))
        .route("/rules", post(rules::check))
        .route("/solve", post(clues::solve))
        .route("/review", post(review::review))
        .route("/review/retry", post(review::retry));
    let routes = assets::routes()
        .nest("/api/v1", api)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .with_state(server);
    // An outer router with no routes of its own puts the gate before all routing.
    let port = listener.local_addr()?.port();
    let app = Router::new()
        .fallback_service(routes)
        .layer(middleware::from_fn_with_state(port, gate::guard));
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?.block_on(
        async {
            let listener = axum::serve::ListenerExt::tap_io(
                tokio::net::TcpListener::from_std(listener)?,
                |stream| {
                    // Without this a reply is only slower.
                    let _ = stream.set_nodelay(true);
                },
            );
            Ok(axum::serve(listener, app).await?)
        },
    )
}
