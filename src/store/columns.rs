//! Reading the columns of a row, which after damage may hold anything.

use keypeg_game::history::Finished;
use keypeg_game::play::Standing;
use keypeg_rules::MAX_ROWS;
use rusqlite::Row;

/// The columns that [`finished`] reads. They lack a puzzle's level and a match's points, so those games
/// are replayed, and no others are.
pub const FINISHED: &str = "won, guesses, standing, streak_day, choice_cost, iif(standing IN ('puzzle', 'match'), entry, NULL)";

pub fn bytes<'a>(row: &'a Row, column: usize) -> &'a [u8] {
    row.get_ref(column).ok().and_then(|value| value.as_bytes().ok()).unwrap_or_default()
}

pub fn text(row: &Row, column: usize) -> String {
    String::from_utf8_lossy(bytes(row, column)).into_owned()
}

/// The game as the statistics see it. `replay` is given the entry of one that must be replayed.
pub fn finished(row: &Row, replay: impl FnOnce(&[u8]) -> Option<Finished>) -> Option<Finished> {
    let standing =
        Standing::ALL.into_iter().find(|standing| standing.name().as_bytes() == bytes(row, 2))?;
    if matches!(standing, Standing::Puzzle | Standing::Match) {
        return replay(bytes(row, 5));
    }
    let streak_day = row.get_ref(3).ok()?.as_str_or_null().ok()?;
    let guesses = row.get::<_, u16>(1).ok().map(usize::from);
    Some(Finished {
        won: row.get(0).ok()?,
        guesses: guesses.filter(|&guesses| guesses <= MAX_ROWS)?,
        is_assisted: standing == Standing::Assisted,
        level: None,
        match_ended: None,
        standing,
        streak_day: streak_day.map(str::parse).transpose().ok()?,
        choice_cost: row.get(4).ok()?,
    })
}
