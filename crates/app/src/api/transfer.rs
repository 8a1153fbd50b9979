//! Export and import, in the format of the commands.

use keypeg_game::history::RulesCache;
use serde::{Deserialize, Serialize};

use super::response::{Failure, Outcome, Response};
use crate::session::Session;
use crate::store::read_line;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Export {
    text: String,
    /// Why each game that is left out could not be read.
    left_out: Vec<String>,
}

/// Some lines of an export. A large file comes in several such parts.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ImportPart {
    text: String,
    /// The lines of the file before these, for naming a bad one.
    #[serde(default)]
    lines_before: usize,
    /// Whether only to check them, so that none is stored unless all of the file can be.
    #[serde(default)]
    check: bool,
}

pub fn export(session: &Session) -> Outcome {
    let mut export = Export { text: String::new(), left_out: Vec::new() };
    let mut cache = RulesCache::default();
    for game in session.all_games()? {
        match game {
            Ok(game) => export.text.extend([&game.to_json_with(cache.in_full(game.rules())), "\n"]),
            Err(damage) => export.left_out.push(damage.to_string()),
        }
    }
    Ok(Response::new(export))
}

pub fn import(
    session: &mut Session,
    ImportPart { text, lines_before, check }: ImportPart,
) -> Outcome {
    let mut cache = RulesCache::default();
    let games = text
        .lines()
        .enumerate()
        .filter_map(|(at, line)| read_line(line, lines_before.saturating_add(at + 1), &mut cache));
    let games = games
        .collect::<Result<Vec<_>, _>>()
        .map_err(|bad| Failure::refused(format!("{bad} Nothing was imported.")))?;
    Ok(Response::new(session.import(if check { &[] } else { &games })?))
}
