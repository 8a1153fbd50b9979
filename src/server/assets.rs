//! The page's files, which are part of the binary.

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Page;

/// The file that a request's `path` names.
pub fn find(path: &str) -> Option<Response> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let file = Page::get(name).filter(|_| !name.starts_with("site/") && !name.ends_with(".ts"))?;
    let kind = file.metadata.mimetype();
    let kind =
        if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() };
    Some(([(CONTENT_TYPE, kind)], file.data).into_response())
}
