//! What a request gets: a reply, or the reason why there is none.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::store::StoreError;
use crate::text::{Refused, Text, plain_json};

#[derive(Debug, Serialize, Deserialize)]
pub struct Response {
    /// As in HTTP.
    pub status: u16,
    body: Value,
}

pub(super) type Outcome = Result<Response, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The player asked for something that cannot be done, and is told why. That is no HTTP error.
    Refused(Text),
    /// A refusal whose reply says more than why.
    RefusedWith(Response),
    Status(u16, String),
}

impl Response {
    pub(super) fn new(reply: impl Serialize) -> Self {
        Self { status: 200, body: serde_json::to_value(reply).expect("replies are plain data") }
    }

    /// The body. Unless the client has asked for their parts, sentences are strings.
    pub fn into_json(self, keeps_parts: bool) -> Value {
        if keeps_parts { self.body } else { plain_json(&self.body) }
    }
}

impl Failure {
    pub(super) fn refused(reason: impl ToString) -> Self {
        Refused::because(reason).into()
    }

    pub(super) fn bad_request(reason: impl ToString) -> Self {
        Self::Status(400, reason.to_string())
    }
}

impl From<Refused> for Failure {
    fn from(Refused(reason): Refused) -> Self {
        Self::Refused(reason)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::refused(error)
    }
}

impl From<Failure> for Response {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(reason) => Self { status: 200, body: json!({"refused": reason}) },
            Failure::RefusedWith(response) => response,
            Failure::Status(status, reason) => Self { status, body: json!({"reason": reason}) },
        }
    }
}
