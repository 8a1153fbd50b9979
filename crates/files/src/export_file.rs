//! Reading an export, a game at a time.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use keypeg_app::store::{MAX_LINE_BYTES, read_line};
use keypeg_game::history::{RulesCache, SavedGame};

use crate::text_file;

/// The games in a file, or on standard input for `-`. A caller stops at the first error.
pub fn games(path: &Path) -> Result<impl Iterator<Item = Result<SavedGame>>> {
    let cannot_read = move || text_file::cannot_read(path);
    let mut file =
        BufReader::new(text_file::decoded(text_file::open(path)?).with_context(cannot_read)?);
    let lines = std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = file.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line);
        length.map(|length| (length > 0).then_some(line)).with_context(cannot_read).transpose()
    });
    let mut cache = RulesCache::default();
    Ok(lines.zip(1..).filter_map(move |(line, number)| match line {
        Ok(line) => read_line(&String::from_utf8_lossy(&line), number, &mut cache)
            .map(|game| game.map_err(anyhow::Error::from)),
        Err(failure) => Some(Err(failure)),
    }))
}
