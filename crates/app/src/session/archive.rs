//! What a face may read of the store, and the preferences that it may set.

use jiff::civil::Date;
use keypeg_game::coach::{Misses, ReviewInput};
use keypeg_game::history::{SavedGame, Statistics};
use keypeg_game::play::Game;
use keypeg_game::rng::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::state::{OldGames, Session};
use crate::practice;
use crate::report::statistics::StatisticsReport;
use crate::store::{Imported, Listed, Preference, Result, Search, import};
use crate::text::Refused;

impl Session {
    pub fn today(&self) -> Date {
        self.host.today()
    }

    pub fn entropy(&mut self) -> Rng {
        self.host.entropy()
    }

    pub fn count_games(&self) -> Result<usize> {
        self.store.get()?.count()
    }

    /// Up to `limit` games, the one played last first, after skipping `offset`.
    pub fn history(&self, offset: usize, limit: usize) -> Result<Vec<Listed>> {
        self.store.get()?.list(offset, limit)
    }

    /// Every game, oldest first, or why it cannot be read.
    pub(crate) fn all_games(&self) -> Result<impl Iterator<Item = Result<SavedGame>>> {
        let store = self.store.get()?;
        Ok(store.find(Search::All)?.into_iter().map(|number| Ok(store.load(number)?.0)))
    }

    pub fn stored_game(&self, number: i64) -> Result<Game> {
        Ok(self.store.get()?.load(number)?.0.game)
    }

    /// Takes in games from elsewhere, all together.
    pub fn import(&mut self, games: &[SavedGame]) -> Result<Imported> {
        self.old_games = OldGames::NotBegun;
        let mut imported = Imported::default();
        import(self.store.get()?, games, &mut imported).map(|()| imported)
    }

    pub fn statistics(&self) -> Result<Statistics> {
        self.store.get()?.statistics()
    }

    pub fn statistics_report(&self) -> Result<StatisticsReport> {
        Ok(StatisticsReport::new(&self.statistics()?, &self.misses()?, self.today()))
    }

    pub fn misses(&self) -> Result<Misses> {
        practice::misses(self.store.get()?)
    }

    pub fn costliest_games(&self) -> Result<Vec<(i64, ReviewInput)>> {
        practice::costliest_games(self.store.get()?)
    }

    /// The game with this number, and the number. Without one it is this game if it can be reviewed,
    /// and else the last that can.
    pub fn game_to_review(&self, number: Option<i64>) -> Result<(Game, Option<i64>), Refused> {
        let number = match (number, self.view().allows_review()) {
            (Some(number), _) => number,
            (None, Ok(())) => {
                let slot = self.open.slot.filter(|_| !self.open.is_unsaved);
                return Ok((self.game().clone(), slot.map(|slot| slot.number)));
            }
            (None, Err(refusal)) => {
                let last = self.store.get().and_then(|store| store.find(Search::ToReview));
                last?.pop().ok_or(refusal)?
            }
        };
        let game = self.stored_game(number)?;
        game.view().allows_review()?;
        Ok((game, Some(number)))
    }

    pub fn preference<T: DeserializeOwned>(&self, preference: Preference) -> Option<T> {
        self.store.preference(preference)
    }

    pub fn set_preference(&mut self, preference: Preference, value: &impl Serialize) {
        self.store.set_preference(preference, value);
    }
}
