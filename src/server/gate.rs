//! What every request must pass, and what every response carries.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use super::reply::refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match is_local(&request, port) {
        true => next.run(request).await,
        false => refusal(403, "keypeg answers only to its own page, on this machine."),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// The Host keeps out a foreign name that points here, and the Origin a foreign page.
fn is_local(request: &Request, port: u16) -> bool {
    let is_own = |authority: &str| {
        let (name, given) = authority.rsplit_once(':').unwrap_or((authority, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && given == port.to_string()
    };
    let all_own = |name, scheme: &str| {
        let mut values = request.headers().get_all(name).into_iter();
        values.all(|value| {
            value.to_str().ok().and_then(|text| text.strip_prefix(scheme)).is_some_and(is_own)
        })
    };
    request.headers().contains_key(header::HOST)
        && all_own(header::HOST, "")
        && all_own(header::ORIGIN, "http://")
        && request.uri().authority().is_none_or(|authority| is_own(authority.as_str()))
}
