//! Why the database cannot be used, in a player's words.

use std::io;

use keypeg_app::store::StoreError;
use rusqlite::ErrorCode;

const ELSEWHERE: &str = "Set KEYPEG_HOME to a folder that you can write to.";

pub fn damaged() -> StoreError {
    StoreError::Broken(
        "The database is damaged. keypeg export rescues what it can. Then close keypeg, move \
         keypeg.db and any keypeg.db-wal away, and put a backup in its place or start anew."
            .to_owned(),
    )
}

pub fn newer() -> StoreError {
    StoreError::Broken("The database is from a newer keypeg. Update keypeg to use it.".to_owned())
}

pub fn read_only() -> StoreError {
    StoreError::Unavailable(format!("The database is read-only or cannot be opened. {ELSEWHERE}"))
}

pub fn no_home() -> StoreError {
    StoreError::Broken(format!("There is no home folder. {ELSEWHERE}"))
}

pub fn no_folder(error: io::Error) -> StoreError {
    StoreError::Unavailable(match error.kind() {
        io::ErrorKind::AlreadyExists => {
            format!("A file is where the data folder should be. {ELSEWHERE}")
        }
        kind => format!("The data folder cannot be made ({kind}). {ELSEWHERE}"),
    })
}

/// Puts SQLite's error into words.
pub fn explain(error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        // Our statements are sound, so a missing table or an ill-typed value is damage too.
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => {
            damaged()
        }
        Some(ErrorCode::DatabaseBusy) => StoreError::Locked,
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            read_only()
        }
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
            StoreError::Unavailable("The disk is full or failing. Free some space.".to_owned())
        }
        Some(_) => StoreError::Unavailable(format!("The database failed: {error}.")),
    }
}
