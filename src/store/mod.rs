//! The SQLite database of games and preferences. `docs/formats.md` describes it.

mod error;
mod games;
mod history;
mod keeper;
mod preferences;
mod schema;
mod transfer;

use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

pub use error::{NOT_SAVED, Result, StoreError};
pub use games::{Precedent, Saved, Slot};
pub use history::Summary;
pub use keeper::Keeper;
pub use preferences::Preference;

const FILE_NAME: &str = "keypeg.db";
/// How long to wait for another process to finish writing.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Store {
    connection: Connection,
}

/// `KEYPEG_HOME`, or else a folder in the platform's place for data.
pub fn path() -> Result<PathBuf> {
    let folder = match std::env::var_os("KEYPEG_HOME").filter(|home| !home.is_empty()) {
        Some(home) => PathBuf::from(home),
        None => {
            let platform = etcetera::base_strategy::choose_native_strategy();
            platform.map_err(|_| StoreError::NoHome)?.data_dir().join("keypeg")
        }
    };
    // Absolute, so that SQLite never takes a name that starts with `file:` for a URI.
    std::path::absolute(folder.join(FILE_NAME)).map_err(StoreError::Folder)
}

impl Store {
    /// Opens the database, and makes or migrates it if need be. A damaged or newer one is left as
    /// it is.
    pub fn open() -> Result<Self> {
        let path = path()?;
        path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(StoreError::Folder)?;
        crate::system::survive_file_size_limit();
        let store = Self { connection: Connection::open(&path)? };
        store.connection.busy_timeout(PATIENCE)?;
        store.leave_untouched(true)?;
        schema::prepare(&store)?;
        store.leave_untouched(false)?;
        Ok(store)
    }

    /// As [`open`](Self::open), but a database in a read-only folder will do.
    pub fn open_to_read() -> Result<Self> {
        Self::open().or_else(|error| {
            let path = path()?;
            // With a log beside it, the file alone would be out of date.
            let is_whole = path.exists() && !path.with_extension("db-wal").exists();
            if !(error.is_one_of(&[ErrorCode::ReadOnly, ErrorCode::CannotOpen]) && is_whole) {
                return Err(error);
            }
            let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
            let store =
                Self { connection: Connection::open_with_flags(immutable_uri(&path), flags)? };
            schema::prepare(&store).map(|()| store)
        })
    }

    #[cfg(test)]
    pub fn in_memory() -> Self {
        let store = Self { connection: Connection::open_in_memory().unwrap() };
        schema::prepare(&store).map(|()| store).unwrap()
    }

    /// Whether closing should skip folding the write-ahead log into the file.
    fn leave_untouched(&self, untouched: bool) -> Result<()> {
        self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, untouched)?;
        Ok(())
    }

    /// Runs `change` as a whole or not at all, with no other writer in between.
    fn write<T, E: From<StoreError>>(&self, change: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)
                .map_err(StoreError::from)?;
        let value = change()?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(value)
    }

    /// After a failure, keeps a stuck lock from holding up every later move as well.
    fn stop_waiting(&self) {
        let _ = self.connection.busy_timeout(Duration::from_millis(50));
    }

    /// Closes a database that has turned out to be damaged, without writing to it again.
    fn abandon(self) {
        let _ = self.leave_untouched(true);
    }
}

fn immutable_uri(path: &Path) -> String {
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    format!("file:{escaped}?immutable=1")
}
