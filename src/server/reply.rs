//! The API's responses, as HTTP.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use keypeg_app::api::{self, Failure};

pub fn json(response: api::Response, keeps_parts: bool) -> Response {
    let status = StatusCode::from_u16(response.status).expect("the API's statuses are HTTP's");
    (status, Json(response.into_json(keeps_parts))).into_response()
}

pub fn refusal(status: u16, reason: &str) -> Response {
    json(Failure::Status(status, reason.to_owned()).into(), false)
}
