//! The page's files, which are part of the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../web/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "icon.svg",
    "css/themes.css",
    "css/base.css",
    "css/board.css",
    "css/play.css",
    "css/screens.css",
    "js/api.js",
    "js/board.js",
    "js/controls.js",
    "js/dialogs.js",
    "js/dom.js",
    "js/drag.js",
    "js/history.js",
    "js/keys.js",
    "js/main.js",
    "js/palette.js",
    "js/pegs.js",
    "js/play.js",
    "js/review.js",
    "js/settings.js",
    "js/solver.js",
    "js/stats.js",
];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |router, &(path, text)| {
        let (route, kind) = match path.rsplit('.').next() {
            Some("html") => ("", "text/html; charset=utf-8"),
            Some("css") => (path, "text/css; charset=utf-8"),
            Some("svg") => (path, "image/svg+xml"),
            _ => (path, "text/javascript; charset=utf-8"),
        };
        router
            .route(&format!("/{route}"), get(move || async move { ([(CONTENT_TYPE, kind)], text) }))
    })
}
