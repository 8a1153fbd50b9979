//! The solver's sheet. Each tab keeps its own between requests, as text.

use keypeg_game::engine::Engine;
use serde::{Deserialize, Serialize};

use super::response::{Outcome, Response};
use crate::sheet::{Action, Paste, Pasted, Sheet, SheetView};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct SheetRequest {
    /// As the last reply gave it. Without one, a new sheet is begun.
    sheet: Option<String>,
    /// Another tab's sheet, which Undo brings onto a new one.
    earlier: Option<String>,
    action: Option<Action>,
    pub(super) paste: Option<Paste>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetReply {
    sheet: String,
    view: SheetView,
    pasted: Pasted,
}

pub fn reply(request: SheetRequest, engine: &Engine) -> Outcome {
    let restore = |saved: Option<String>| Sheet::restore(&saved?);
    let sheet =
        restore(request.sheet).or_else(|| restore(request.earlier).map(Sheet::empty_with_undo));
    let mut sheet = sheet.unwrap_or_default();
    request.action.map_or(Ok(()), |action| sheet.act(action))?;
    let pasted =
        request.paste.map(|paste| sheet.paste(paste, engine)).transpose()?.unwrap_or_default();
    Ok(Response::new(SheetReply { view: sheet.view(), sheet: sheet.save(), pasted }))
}
