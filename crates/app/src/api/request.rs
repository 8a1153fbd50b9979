//! The routes, and reading a request for one.

use keypeg_clues::MAX_CLUE_FILE_BYTES;
use serde::de::DeserializeOwned;

use super::archive::Page;
use super::clues::Typed;
use super::form::FormRequest;
use super::hp41::Keyed;
use super::moves::{Move, Start, Switch};
use super::response::Failure;
use super::review::{Retry, Subject};
use super::rules::{Guess, RulesChoiceJson};
use super::sheet::SheetRequest;
use super::transfer::ImportPart;

/// A file of clues, and room for JSON's escapes.
pub const MAX_BODY_BYTES: usize = 2 * MAX_CLUE_FILE_BYTES as usize;

pub enum Request {
    Game,
    Act(Move),
    Hint { by_line: bool },
    Figures,
    LiveCount(Switch),
    Practice,
    Difficulty,
    Guard(Switch),
    Start(Start),
    History(Page),
    Replay(i64),
    Statistics,
    Export,
    Import(ImportPart),
    Presets,
    CheckRules(RulesChoiceJson),
    Palette(RulesChoiceJson),
    KeyPegs(Guess),
    Hp41(Keyed),
    Demo,
    Form(FormRequest),
    Sheet(SheetRequest),
    Solve(Typed),
    Review(Subject),
    Retry(Retry),
}

impl Request {
    /// Reads a request for `target`, which is the path under `/api/v1/` and any query. `body` is
    /// `None` unless it was sent as JSON.
    pub fn parse(method: &str, target: &str, body: Option<&[u8]>) -> Result<Self, Failure> {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let number =
            path.strip_prefix("games/").filter(|rest| !rest.is_empty() && !rest.contains('/'));
        let takes = |own: &str| match method == own || (method, own) == ("HEAD", "GET") {
            true => Ok(()),
            false => Err(Failure::Status(405, format!("This route takes {own}."))),
        };
        match (path, number) {
            ("game", _) => takes("GET").map(|()| Self::Game),
            ("game/actions", _) => takes("POST").and(json(body)).map(Self::Act),
            ("game/hint" | "game/hint/line", _) => {
                takes("POST").map(|()| Self::Hint { by_line: path.ends_with("line") })
            }
            ("game/difficulty", _) => takes("GET").map(|()| Self::Difficulty),
            ("game/figures", _) => takes("POST").map(|()| Self::Figures),
            ("game/live-count", _) => takes("PUT").and(json(body)).map(Self::LiveCount),
            ("practice", _) => takes("GET").map(|()| Self::Practice),
            ("game/guard", _) => takes("PUT").and(json(body)).map(Self::Guard),
            ("games", _) if method == "POST" => json(body).map(Self::Start),
            ("games", _) => takes("GET").and(page(query)).map(Self::History),
            (_, Some(number)) => {
                let unreadable = |_| Failure::bad_request("A game is named by its number.");
                takes("GET").and(number.parse().map_err(unreadable)).map(Self::Replay)
            }
            ("stats", _) => takes("GET").map(|()| Self::Statistics),
            ("export", _) => takes("GET").map(|()| Self::Export),
            ("import", _) => takes("POST").and(json(body)).map(Self::Import),
            ("presets", _) => takes("GET").map(|()| Self::Presets),
            ("rules", _) => takes("POST").and(json(body)).map(Self::CheckRules),
            ("palette", _) => takes("POST").and(json(body)).map(Self::Palette),
            ("key-pegs", _) => takes("POST").and(json(body)).map(Self::KeyPegs),
            ("hp41", _) => takes("POST").and(json(body)).map(Self::Hp41),
            ("demo", _) => takes("GET").map(|()| Self::Demo),
            ("form", _) => takes("POST").and(json(body)).map(Self::Form),
            ("sheet", _) => takes("POST").and(json(body)).map(Self::Sheet),
            ("solve", _) => takes("POST").and(json(body)).map(Self::Solve),
            ("review", _) => takes("POST").and(json(body)).map(Self::Review),
            ("review/retry", _) => takes("POST").and(json(body)).map(Self::Retry),
            _ => Err(Failure::Status(404, "There is no such route.".to_owned())),
        }
    }
}

fn page(query: &str) -> Result<Page, Failure> {
    serde_urlencoded::from_str(query)
        .map_err(|error| Failure::bad_request(format!("The query cannot be read: {error}.")))
}

fn value(body: Option<&[u8]>) -> Result<serde_json::Value, Failure> {
    let body =
        body.ok_or_else(|| Failure::Status(415, "Send the body as application/json.".to_owned()))?;
    serde_json::from_slice(body)
        .map_err(|error| Failure::bad_request(format!("The body is not JSON: {error}.")))
}

fn json<T: DeserializeOwned>(body: Option<&[u8]>) -> Result<T, Failure> {
    serde_path_to_error::deserialize(value(body)?).map_err(|error| {
        Failure::Status(422, format!("The body does not suit this route: {error}."))
    })
}
