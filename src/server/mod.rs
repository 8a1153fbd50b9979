//! The page's server: its files, and HTTP around `keypeg_app::api`.

mod assets;
mod gate;
mod reply;

use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{Method, header};
use axum::response::Response;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use keypeg_app::api::{self, ApiTask, Failure, MAX_BODY_BYTES, Step, TaskOutput};
use keypeg_app::session::Session;
use keypeg_app::task::Task;
use keypeg_game::engine::Engine;
use keypeg_solver::Monitor;
use tokio::sync::Semaphore;

use crate::chores::TendedSession;
use reply::{json, refusal};

const MAX_CONCURRENT_TASKS: usize = 4;

/// What all requests share: one game, as the terminal has, and a limit on solver work.
#[derive(Clone)]
struct Server {
    session: Arc<TendedSession>,
    thinkers: Arc<Semaphore>,
}

/// Serves until the program is ended. Every move is stored as it is made, so that may be at any time.
pub fn serve(listener: TcpListener, session: TendedSession) -> anyhow::Result<()> {
    let server = Server {
        session: Arc::new(session),
        thinkers: Arc::new(Semaphore::new(MAX_CONCURRENT_TASKS)),
    };
    let gate = middleware::from_fn_with_state(listener.local_addr()?.port(), gate::guard);
    let app = Router::new().fallback(respond).layer(gate).with_state(server);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?.block_on(
        async {
            // If this fails, a reply is only slower.
            let listener = tokio::net::TcpListener::from_std(listener)?
                .tap_io(|stream| _ = stream.set_nodelay(true));
            Ok(axum::serve(listener, app).await?)
        },
    )
}

async fn respond(State(server): State<Server>, request: Request) -> Response {
    let uri = request.uri().clone();
    if let Some(target) =
        uri.path_and_query().and_then(|target| target.as_str().strip_prefix("/api/v1/"))
    {
        let keeps_parts = request.headers().get("keypeg-text").is_some_and(|form| form == "parts");
        return json(
            server.answer(target, request).await.unwrap_or_else(api::Response::from),
            keeps_parts,
        );
    }
    match assets::find(uri.path()) {
        Some(file) if [Method::GET, Method::HEAD].contains(request.method()) => file,
        Some(_) => refusal(405, "This route takes GET."),
        None => refusal(404, "There is no such route."),
    }
}

impl Server {
    async fn answer(&self, target: &str, request: Request) -> Result<api::Response, Failure> {
        let (head, body) = request.into_parts();
        let too_large = |_| {
            Failure::Status(413, format!("The body is over the limit of {MAX_BODY_BYTES} bytes."))
        };
        let body = axum::body::to_bytes(body, MAX_BODY_BYTES).await.map_err(too_large)?;
        let kind = head
            .headers
            .get(header::CONTENT_TYPE)
            .and_then(|kind| kind.to_str().ok()?.split(';').next());
        let is_json = kind
            .map(|kind| kind.trim().to_ascii_lowercase())
            .is_some_and(|kind| kind == "application/json" || kind.ends_with("+json"));
        let target = target.to_owned();
        let handle = move |session: &mut Session| {
            let (method, body) = (head.method.as_str(), is_json.then_some(&body[..]));
            api::handle(session, api::Request { method, target: &target, body })
        };
        match self.with_session(handle).await? {
            Step::Done(response) => Ok(response),
            Step::Think(task) => {
                let output = self.think(task).await?;
                self.with_session(|session| api::finish(session, output)).await
            }
        }
    }

    /// Runs `work` off the async threads, since the store may have to wait for a lock.
    async fn with_session<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Session) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let session = self.session.clone();
        blocking(move || session.with(work)).await
    }

    /// Runs solver work, which never holds the session.
    async fn think(&self, task: ApiTask) -> Result<TaskOutput, Failure> {
        let busy =
            |_| Failure::Status(429, "The solver is busy. Try again in a moment.".to_owned());
        let permit = self.thinkers.clone().try_acquire_owned().map_err(busy)?;
        let engine = Engine::default();
        let _stop = StopOnDrop(engine.monitor.clone());
        blocking(move || {
            let _held_until_the_work_ends = permit;
            task.run(&engine)
        })
        .await
    }
}

/// Stops solver work when its request is dropped, as it is once the client has left.
struct StopOnDrop(Monitor);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Failure> {
    let failed =
        |_| Failure::Status(500, "That is a fault in keypeg. Please report it.".to_owned());
    tokio::task::spawn_blocking(work).await.map_err(failed)
}
