//! A request, and reading its body or its query.

use keypeg_clues::MAX_CLUE_FILE_BYTES;
use serde::de::DeserializeOwned;

use super::response::Failure;

/// A file of clues, and room for JSON's escapes.
pub const MAX_BODY_BYTES: usize = 2 * MAX_CLUE_FILE_BYTES as usize;

pub struct Request<'a> {
    pub method: &'a str,
    /// The path under `/api/v1/`, and any query.
    pub target: &'a str,
    /// There is none unless it was sent as JSON.
    pub body: Option<&'a [u8]>,
}

impl Request<'_> {
    pub(super) fn path(&self) -> &str {
        self.target.split_once('?').map_or(self.target, |(path, _)| path)
    }

    pub(super) fn query<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_urlencoded::from_str(self.target.split_once('?').map_or("", |(_, query)| query))
            .map_err(|error| Failure::bad_request(format!("The query cannot be read: {error}.")))
    }

    /// Refuses any other method.
    pub(super) fn by(&self, method: &str) -> Result<&Self, Failure> {
        match self.method == method || (self.method, method) == ("HEAD", "GET") {
            true => Ok(self),
            false => Err(Failure::Status(405, format!("This route takes {method}."))),
        }
    }

    pub(super) fn json<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        let not_json = || Failure::Status(415, "Send the body as application/json.".to_owned());
        let value: serde_json::Value = serde_json::from_slice(self.body.ok_or_else(not_json)?)
            .map_err(|error| Failure::bad_request(format!("The body is not JSON: {error}.")))?;
        serde_path_to_error::deserialize(value).map_err(|error| {
            Failure::Status(422, format!("The body does not suit this route: {error}."))
        })
    }
}
