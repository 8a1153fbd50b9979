//! The database as a [`Store`]: it waits for locks, and after a passing fault it tries again.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use keypeg_app::store::{
    BestEffortStore, Listed, Note, Preference, Result, Search, Slot, Store, StoreError,
};
use keypeg_game::history::{SavedGame, Statistics};
use keypeg_rules::Rules;

use super::error::explain;
use super::tables::Tables;
use super::{file, schema};
use crate::system::lock;
use crate::system::signals::{self, Hook};

/// How long a command waits for another program's lock.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A player waits less, since a move that is not saved now is saved later.
const PATIENCE_IN_PLAY: Duration = Duration::from_secs(3);
/// While a lock stays, it does not hold up every further move.
const PATIENCE_AFTER_FAILURE: Duration = Duration::from_millis(50);

/// It is opened when it is first needed. Dropping it, or a signal to stop, closes it.
pub struct Database {
    link: Arc<Mutex<Link>>,
    _closes_on_signal: Hook,
}

struct Link {
    tables: Option<Tables>,
    patience: Duration,
    /// What the last attempt to open or write came to.
    failure: Option<StoreError>,
}

impl Database {
    pub fn new() -> Self {
        let link = Arc::new(Mutex::new(Link { tables: None, patience: PATIENCE, failure: None }));
        let to_close = link.clone();
        let hook = signals::before_stopping(move || {
            let mut link = lock(&to_close);
            link.close();
            // It stays locked, so that nothing opens it again.
            std::mem::forget(link);
        });
        Self { link, _closes_on_signal: hook }
    }

    /// The database for a session, opened now so that a failure is known before the first move.
    pub fn for_play(self) -> BestEffortStore {
        let mut link = lock(&self.link);
        let failure = link.run(|_| Ok(())).err();
        link.patience = PATIENCE_IN_PLAY;
        drop(link);
        BestEffortStore::new(self).failing(failure)
    }

    /// Where the database cannot be opened for writing, it is read as it lies.
    fn read<T>(&self, work: impl Fn(&Tables) -> Result<T>) -> Result<T> {
        match lock(&self.link).run(&work) {
            Err(failure @ StoreError::Unavailable(_)) => {
                match file::open_to_read().and_then(|tables| work(&tables)) {
                    Err(StoreError::Unavailable(_) | StoreError::Broken(_)) => Err(failure),
                    read => read,
                }
            }
            read => read,
        }
    }

    fn write<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        let mut link = lock(&self.link);
        let written = link.run(|tables| {
            schema::transact(&tables.connection, || {
                schema::check_version(&tables.connection).and_then(|()| work(tables))
            })
        });
        written.inspect(|_| link.failure = None)
    }
}

impl Link {
    fn run<T>(&mut self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        let patience = match &self.failure {
            Some(broken @ StoreError::Broken(_)) => return Err(broken.clone()),
            Some(_) => PATIENCE_AFTER_FAILURE,
            None => self.patience,
        };
        let done = self.tables.take().map_or_else(|| file::open(patience), Ok).and_then(|tables| {
            let tables = self.tables.insert(tables);
            tables.connection.busy_timeout(patience).map_err(explain).and_then(|()| work(tables))
        });
        match &done {
            Ok(_) | Err(StoreError::NoSuchGame(_) | StoreError::DamagedGame(..)) => {}
            Err(StoreError::Locked) => self.failure = Some(StoreError::Locked),
            Err(failure) => {
                // A new connection sees a disk or a permission that has been put right.
                self.tables.take().into_iter().for_each(file::abandon);
                self.failure = Some(failure.clone());
            }
        }
        done
    }

    fn close(&mut self) {
        self.tables.take().into_iter().for_each(file::close);
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        lock(&self.link).close();
    }
}

impl Store for Database {
    fn save(&self, game: &SavedGame, slot: Option<Slot>) -> Result<Option<Slot>> {
        self.write(|tables| tables.save(game, slot))
    }

    fn remove(&self, slot: Slot) -> Result<bool> {
        self.write(|tables| tables.remove(slot))
    }

    fn annotate(&self, number: i64, note: Note) -> Result<()> {
        self.write(|tables| tables.annotate(number, note))
    }

    fn batch(&self, work: &mut dyn FnMut(&dyn Store) -> Result<()>) -> Result<()> {
        self.write(|tables| work(tables))
    }

    fn load(&self, number: i64) -> Result<(SavedGame, Slot)> {
        self.read(|tables| tables.load(number))
    }

    fn find(&self, search: Search) -> Result<Vec<i64>> {
        self.read(|tables| tables.find(search))
    }

    fn count(&self) -> Result<usize> {
        self.read(|tables| tables.count())
    }

    fn list(&self, offset: usize, limit: usize) -> Result<Vec<Listed>> {
        self.read(|tables| tables.list(offset, limit))
    }

    fn statistics(&self) -> Result<Statistics> {
        self.read(|tables| tables.statistics())
    }

    fn own_rules(&self) -> Result<Option<Rules>> {
        self.read(|tables| tables.own_rules())
    }

    fn set_own_rules(&self, rules: &Rules) -> Result<()> {
        self.write(|tables| tables.set_own_rules(rules))
    }

    fn preference(&self, preference: Preference) -> Result<Option<String>> {
        self.read(|tables| tables.preference(preference))
    }

    fn set_preference(&self, preference: Preference, json: &str) -> Result<()> {
        self.write(|tables| tables.set_preference(preference, json))
    }
}
