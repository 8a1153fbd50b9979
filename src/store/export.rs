//! Reading out every game that can be read, even from a damaged database.

use keypeg_app::store::{Result, Store, StoreError};
use keypeg_game::history::SavedGame;

use super::database::PATIENCE;
use super::tables::Tables;
use super::{error, file};

pub struct Export {
    tables: Tables,
    last_number: i64,
    /// Set if the database is known to be damaged, so that games may be missing.
    pub damage: Option<StoreError>,
}

impl Export {
    pub fn open() -> Result<Self> {
        let (tables, failure) = match file::open(PATIENCE) {
            Ok(tables) => (tables, None),
            Err(StoreError::Locked) => return Err(StoreError::Locked),
            Err(failure) => (file::open_to_read().map_err(|_| failure.clone())?, Some(failure)),
        };
        // Damage may have spoiled either of the two places that know it.
        let last =
            ["SELECT coalesce(max(number), 0) FROM games", "SELECT seq FROM sqlite_sequence"];
        let last =
            last.into_iter().filter_map(|sql| tables.column::<i64>(sql, []).ok()?.pop()).min();
        let damage = failure.filter(|failure| *failure == error::damaged());
        Ok(Self { last_number: last.ok_or_else(error::damaged)?, tables, damage })
    }

    /// Each game, oldest first, or why it cannot be read. They are asked for one by one, since a
    /// scan would end at the first bad page.
    pub fn games(&self) -> impl Iterator<Item = Result<SavedGame>> {
        (1..=self.last_number).filter_map(|number| match self.tables.load(number) {
            Err(StoreError::NoSuchGame(_)) => None,
            Err(StoreError::Broken(_)) => Some(Err(StoreError::DamagedGame(
                number,
                "Its part of the file cannot be read.".to_owned(),
            ))),
            loaded => Some(loaded.map(|(game, _)| game)),
        })
    }

    /// Whether [`games`](Self::games) has `game` with all its moves.
    pub fn holds(&self, game: &SavedGame) -> bool {
        keypeg_app::store::holds(&self.tables, game).unwrap_or(false)
    }
}
