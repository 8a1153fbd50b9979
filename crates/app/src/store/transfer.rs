//! Taking in games from elsewhere, so that stores which swap exports settle on the same games.
//!
//! A game that was played on in two places has *branches*, whose uids share a root. A store keeps
//! each branch once, as far as it has been played. Branches are told apart by their moves and never
//! by their uids, since each store gives the root to the branch that it had first.

use keypeg_game::history::{RulesCache, SavedGame, SavedGameError};
use keypeg_game::play::Record;
use serde::Serialize;

use super::contract::{Result, Search, Slot, Store, StoreError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Imported {
    pub added: u64,
    /// Games that had been played further elsewhere.
    pub updated: u64,
    pub already_here: u64,
}

/// Room for 9,999 rows of the longest symbols.
pub const MAX_LINE_BYTES: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    #[error("Line {0}: It is over the limit of {MAX_LINE_BYTES} bytes. Is it the right file?")]
    TooLong(usize),
    #[error("Line {0}: {1}")]
    NoGame(usize, SavedGameError),
}

/// The game on the line of an export with this number, unless the line is blank.
pub fn read_line(
    line: &str,
    number: usize,
    cache: &mut RulesCache,
) -> Option<Result<SavedGame, BadLine>> {
    // Files that were joined have a byte-order mark at the start of each.
    match line.trim_start_matches('\u{feff}').trim() {
        _ if line.trim_end_matches('\n').len() > MAX_LINE_BYTES => {
            Some(Err(BadLine::TooLong(number)))
        }
        "" => None,
        json => {
            let game = SavedGame::from_json_with(json, |rules| cache.read(rules, |_| None));
            Some(game.map_err(|error| BadLine::NoGame(number, error)))
        }
    }
}

/// Takes in `games` together, and adds them to `tally`.
pub fn import(store: &dyn Store, games: &[SavedGame], tally: &mut Imported) -> Result<()> {
    let mut after = *tally;
    store.batch(&mut |store| {
        games.iter().try_for_each(|game| merge(store, game, &mut after).map(drop))
    })?;
    *tally = after;
    Ok(())
}

/// Takes in `game`, and gives the place of the stored game that now holds its moves. No other writer
/// may come between.
pub(crate) fn merge(store: &dyn Store, game: &SavedGame, tally: &mut Imported) -> Result<Slot> {
    let (mut is_uid_taken, mut behind) = (false, None);
    for number in branches(store, game)? {
        let (stored, slot) = match store.load(number) {
            // A damaged game is left as it is, and the sound one goes beside it.
            Err(StoreError::DamagedGame(..)) => {
                is_uid_taken = true;
                continue;
            }
            loaded => loaded?,
        };
        is_uid_taken |= stored.uid == game.uid;
        let (here, there) = (stored.game.record(), game.game.record());
        let progress = |saved: &SavedGame| {
            (saved.game.record().moves.len(), saved.played, saved.choice_cost.is_some())
        };
        if leads_to(here, there) && progress(&stored) < progress(game) {
            behind = Some((stored.uid, slot));
        } else if leads_to(there, here) {
            tally.already_here += 1;
            return Ok(slot);
        }
    }
    let (uid, slot, count) = match behind {
        Some((uid, slot)) => (uid, Some(slot), &mut tally.updated),
        None if is_uid_taken => (game.branch_uid(), None, &mut tally.added),
        None => (game.uid.clone(), None, &mut tally.added),
    };
    *count += 1;
    store.save(&SavedGame { uid, ..game.clone() }, slot)?.ok_or(StoreError::Locked)
}

/// Whether `store` has `game` with all its moves.
pub fn holds(store: &dyn Store, game: &SavedGame) -> Result<bool> {
    let has_its_moves = |number| {
        store
            .load(number)
            .is_ok_and(|(stored, _)| leads_to(game.game.record(), stored.game.record()))
    };
    Ok(branches(store, game)?.into_iter().any(has_its_moves))
}

/// The numbers of the stored branches of `game`.
fn branches(store: &dyn Store, game: &SavedGame) -> Result<Vec<i64>> {
    let mut numbers = store.find(Search::Uid(game.root_uid()))?;
    if !numbers.is_empty() {
        numbers.extend(store.find(Search::Uid(&game.unrooted_branch_uid()))?);
    }
    Ok(numbers)
}

/// Whether `later` is `earlier` with no or more further moves.
fn leads_to(earlier: &Record, later: &Record) -> bool {
    (&earlier.rules, earlier.secret, &earlier.given) == (&later.rules, later.secret, &later.given)
        && later.moves.starts_with(&earlier.moves)
}
