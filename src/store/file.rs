//! Finding the database's file, opening it, and leaving it whole.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use keypeg_app::store::{Result, StoreError};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::error::{self, explain};
use super::schema;
use super::tables::Tables;

const FILE_NAME: &str = "keypeg.db";
/// The endings of the write-ahead log and of its index, which SQLite keeps beside the file.
const LOG: &str = "db-wal";
const LOG_INDEX: &str = "db-shm";
const PATIENCE_TO_CLOSE: Duration = Duration::from_secs(1);

/// `KEYPEG_HOME`, or else a folder in the platform's place for data.
pub fn path() -> Result<PathBuf> {
    let folder = match std::env::var_os("KEYPEG_HOME").filter(|home| !home.is_empty()) {
        Some(home) => PathBuf::from(home),
        None => {
            let platform = etcetera::base_strategy::choose_native_strategy();
            platform.map_err(|_| error::no_home())?.data_dir().join("keypeg")
        }
    };
    // Absolute, so that SQLite never takes a name that starts with `file:` for a URI.
    std::path::absolute(folder.join(FILE_NAME)).map_err(error::no_folder)
}

/// The failure in words, with the database's path if the fault is the file's.
pub fn with_path(failure: &StoreError) -> String {
    match (failure, path()) {
        (StoreError::Locked | StoreError::Unavailable(_) | StoreError::Broken(_), Ok(path)) => {
            format!("{failure} ({})", path.display())
        }
        _ => failure.to_string(),
    }
}

/// Whether `other` is the database's file or its log, by whatever name.
pub fn is_part_of_database(other: &Path) -> bool {
    let Ok(own) = path() else { return false };
    ["db", LOG, LOG_INDEX]
        .into_iter()
        .any(|ending| keypeg_files::out_file::is_same_file(&own.with_extension(ending), other))
}

/// Opens the database, and makes or migrates it if need be. It waits for other programs for
/// `patience` in all. A damaged or newer one is left as it is.
pub fn open(patience: Duration) -> Result<Tables> {
    let path = path()?;
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(error::no_folder)?;
    crate::system::survive_file_size_limit();
    let connection = Connection::open(&path).map_err(explain)?;
    // A mere query would leave a read-only log behind, which outlasts a later chmod of the file.
    if connection.is_readonly(MAIN_DB).map_err(explain)? {
        return Err(error::read_only());
    }
    unprotect_log(&path);
    // SQLite does not wait for every lock that this needs, so the waiting is all done here.
    connection.busy_timeout(Duration::ZERO).map_err(explain)?;
    leave_untouched(&connection, true)?;
    let (tables, deadline) = (Tables::new(connection), Instant::now() + patience);
    loop {
        match schema::prepare(&tables) {
            Err(StoreError::Locked) if Instant::now() < deadline => {
                std::thread::sleep(Duration::from_millis(5))
            }
            prepared => break prepared?,
        }
    }
    leave_untouched(&tables.connection, false)?;
    Ok(tables)
}

/// Opens the database without writing a byte, as on a full disk or in a read-only folder.
pub fn open_to_read() -> Result<Tables> {
    let path = path()?;
    let has_log = path.with_extension(LOG).metadata().is_ok_and(|log| log.len() > 0);
    // To read a log, SQLite needs an index of it. Without locks, it keeps that in memory.
    let lockless = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let uri = format!("file:{escaped}?{}", if has_log { lockless } else { "immutable=1" });
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(uri, flags).map_err(explain)?;
    leave_untouched(&connection, true)?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE").map_err(explain)?;
    schema::check_version(&connection).map(|()| Tables::new(connection))
}

/// Moves all that is in the log into the file, even while another program has it open, so that a
/// copy of the one file is a whole backup.
pub fn close(Tables { connection, .. }: Tables) {
    // If this fails, the games stay in the log, where the next run finds them.
    let _ = connection.busy_timeout(PATIENCE_TO_CLOSE);
    let _ = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
}

/// Closes a database that has turned out to be damaged, without writing to it again.
pub fn abandon(Tables { connection, .. }: Tables) {
    let _ = leave_untouched(&connection, true);
}

fn leave_untouched(connection: &Connection, untouched: bool) -> Result<()> {
    connection
        .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, untouched)
        .map(drop)
        .map_err(explain)
}

/// Any program that reads a write-protected database leaves its log protected too.
fn unprotect_log(path: &Path) {
    let Ok(database) = path.metadata() else { return };
    for beside in [LOG, LOG_INDEX].map(|ending| path.with_extension(ending)) {
        if beside.metadata().is_ok_and(|file| file.permissions().readonly()) {
            // If it is not ours to change, the first write says so.
            let _ = fs::set_permissions(beside, database.permissions());
        }
    }
}
