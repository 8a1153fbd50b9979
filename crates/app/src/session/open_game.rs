//! A game that a session has open, and writing it to the store.

use keypeg_game::history::SavedGame;

use super::task::{RatingRequest, SessionTask};
use crate::store::{self, Imported, Note, Slot, Store, StoreError};

/// A game, and how it stands with the store.
#[derive(Clone)]
pub(super) struct OpenGame {
    pub saved: SavedGame,
    pub slot: Option<Slot>,
    /// Whether the player has seen changes to it that the store lacks.
    pub is_unsaved: bool,
}

pub(super) enum Write {
    /// A game that the player has left.
    Game(Box<OpenGame>),
    Note(i64, Note),
}

impl OpenGame {
    pub fn new(saved: SavedGame) -> Self {
        Self { saved, slot: None, is_unsaved: false }
    }

    pub fn load(store: &dyn Store, number: i64) -> store::Result<Self> {
        let (saved, slot) = store.load(number)?;
        Ok(Self { saved, slot: Some(slot), is_unsaved: false })
    }

    /// Writes the game. If another window has changed it since, it becomes that window's game, and
    /// the answer is false. But moves that the player has seen are never given up: they are merged
    /// as an import's are.
    pub fn write(&mut self, store: &dyn Store) -> store::Result<bool> {
        let is_blank = self.saved.game.record().is_blank();
        let written = match self.slot {
            Some(slot) if is_blank => store.remove(slot)?.then_some(None),
            None if is_blank => Some(None),
            slot => store.save(&self.saved, slot)?.map(Some),
        };
        let (None, Some(Slot { mut number, .. })) = (written, self.slot) else {
            (self.slot, self.is_unsaved) = (written.flatten(), false);
            return Ok(true);
        };
        let is_merged = self.is_unsaved && !is_blank;
        if is_merged {
            store.batch(&mut |store| {
                number = store::merge(store, &self.saved, &mut Imported::default())?.number;
                Ok(())
            })?;
        }
        match Self::load(store, number) {
            // The other window emptied the game, so there is nothing to overwrite.
            Err(StoreError::NoSuchGame(_)) => {
                self.slot = None;
                self.write(store)
            }
            loaded => loaded.map(|loaded| *self = loaded).map(|()| is_merged),
        }
    }

    /// The task that rates the game's choices, once it is stored and is one to rate.
    pub fn rating(&self) -> Option<SessionTask> {
        RatingRequest::new(self.slot?.number, &self.saved).map(SessionTask::Rate)
    }
}
