//! What a player's recent games show that they should practise.

use keypeg_game::coach::{Misses, ReviewInput};
use keypeg_game::history::SavedGame;

use crate::store::{Result, Store};

const RECENT_GAMES: usize = 30;
const MAX_POSITIONS: usize = 5;
/// Games on larger boards would make the statistics and the practice slow to open.
const MAX_SECRETS: u128 = 1 << 20;
/// A game whose choices cost less than this, in guesses, has little to teach.
const MIN_COST: f64 = 0.1;

fn recent(store: &dyn Store) -> Result<impl Iterator<Item = (i64, SavedGame)>> {
    let games = store
        .list(0, RECENT_GAMES)?
        .into_iter()
        .filter_map(|listed| Some((listed.number, listed.game.ok()?)));
    Ok(games.filter(|(_, saved)| saved.game.view().rules.secret_count() <= MAX_SECRETS))
}

/// The ways of reasoning that recent games and puzzles went against.
pub fn misses(store: &dyn Store) -> Result<Misses> {
    let mut misses = Misses::default();
    for (_, saved) in recent(store)? {
        let view = saved.game.view();
        if view.is_worth_rating() || (!view.mode.is_guessing_game() && view.outcome.is_some()) {
            misses.add(&view, saved.choice_cost == Some(0.0));
        }
    }
    Ok(misses)
}

/// The recent games whose choices cost the most, the costliest first, with their numbers.
pub fn costliest_games(store: &dyn Store) -> Result<Vec<(i64, ReviewInput)>> {
    let costly = recent(store)?.filter(|(_, saved)| saved.game.view().allows_review().is_ok());
    let mut games = Vec::from_iter(costly.filter_map(|(number, saved)| {
        Some((
            saved.choice_cost.filter(|&cost| cost >= MIN_COST)?,
            number,
            ReviewInput::of(&saved.game),
        ))
    }));
    games.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
    Ok(games.into_iter().take(MAX_POSITIONS).map(|(_, number, game)| (number, game)).collect())
}
