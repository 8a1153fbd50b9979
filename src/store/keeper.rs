//! The store as a game needs it: a failure is told once, and play goes on.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Preference, Result, Store, StoreError};

/// The default one has no store, and keeps nothing.
#[derive(Default)]
pub struct Keeper {
    store: Option<Store>,
    failed: bool,
    untold: Option<StoreError>,
}

impl From<Store> for Keeper {
    fn from(store: Store) -> Self {
        Self { store: Some(store), ..Self::default() }
    }
}

impl Keeper {
    pub fn open() -> Self {
        let mut keeper = Self::default();
        match Store::open() {
            Ok(store) => keeper.store = Some(store),
            Err(error) => {
                // Old games can still be shown from a folder that cannot be written to.
                keeper.store = if error.is_final() { None } else { Store::open_to_read().ok() };
                keeper.fail(error);
            }
        }
        keeper
    }

    pub fn store(&self) -> Result<&Store> {
        self.store.as_ref().ok_or(StoreError::Closed)
    }

    pub fn preference<T: DeserializeOwned>(&mut self, preference: Preference) -> Option<T> {
        self.attempt(|store| store.preference(preference)).flatten()
    }

    pub fn set_preference(&mut self, preference: Preference, value: &impl Serialize) {
        self.attempt(|store| store.set_preference(preference, value));
    }

    pub fn game_to_resume(&mut self) -> Option<i64> {
        self.attempt(Store::game_to_resume).flatten()
    }

    /// The first failure, once.
    pub fn take_failure(&mut self) -> Option<StoreError> {
        self.untold.take()
    }

    pub fn attempt<T>(&mut self, work: impl FnOnce(&Store) -> Result<T>) -> Option<T> {
        work(self.store.as_ref()?).map_err(|error| self.fail(error)).ok()
    }

    /// A full disk or a lock may pass, so those leave the store open for the next move to try again.
    fn fail(&mut self, error: StoreError) {
        match self.store.take_if(|_| error.is_final()) {
            Some(damaged) => damaged.abandon(),
            None => self.store.iter().for_each(Store::stop_waiting),
        }
        if !std::mem::replace(&mut self.failed, true) {
            self.untold = Some(error);
        }
    }
}
