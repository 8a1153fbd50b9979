//! Why the database cannot be used, in a player's words.

use std::fmt;

use keypeg_game::EntryError;
use rusqlite::ErrorCode;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

pub const NOT_SAVED: &str = "Games are not being saved.";

#[derive(Debug)]
pub enum StoreError {
    /// It failed earlier, or was never opened.
    Closed,
    NoHome,
    Folder(std::io::Error),
    Newer,
    Damaged,
    /// One stored game cannot be read.
    Game(i64, EntryError),
    NoSuchGame(i64),
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::{DatabaseCorrupt, NotADatabase, Unknown};
        match error.sqlite_error_code() {
            // Our statements are sound, so a missing table or an ill-typed value is damage too.
            Some(DatabaseCorrupt | NotADatabase | Unknown) | None => Self::Damaged,
            Some(_) => Self::Sqlite(error),
        }
    }
}

impl StoreError {
    pub(super) fn is_one_of(&self, codes: &[ErrorCode]) -> bool {
        matches!(self, Self::Sqlite(error) if error.sqlite_error_code().is_some_and(|code| codes.contains(&code)))
    }

    /// Whether any further write could do harm.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Newer | Self::Damaged)
    }

    /// The cause and the cure, without the database's path.
    pub fn reason(&self) -> String {
        const ELSEWHERE: &str = "Set KEYPEG_HOME to a folder that you can write to.";
        match self {
            Self::Closed => format!("{NOT_SAVED} keypeg history says why."),
            Self::NoHome => format!("There is no home folder. {ELSEWHERE}"),
            Self::Folder(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {
                format!("A file is where the data folder should be. {ELSEWHERE}")
            }
            Self::Folder(error) => {
                format!("The data folder cannot be made ({}). {ELSEWHERE}", error.kind())
            }
            Self::Newer => {
                "The database is from a newer keypeg. Update keypeg to use it.".to_owned()
            }
            Self::Damaged => {
                "The database is damaged. Restore it, or move it away to start anew.".to_owned()
            }
            Self::Game(number, error) => format!("Game {number} is damaged. {error}"),
            Self::NoSuchGame(number) => {
                format!("There is no game {number}. keypeg history lists them.")
            }
            Self::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
                    "The disk is full or failing. Free some space.".to_owned()
                }
                Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                    format!("The database is read-only or cannot be opened. {ELSEWHERE}")
                }
                Some(ErrorCode::DatabaseBusy) => {
                    "Another program has the database locked. Close it.".to_owned()
                }
                _ => format!("The database failed: {error}."),
            },
        }
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match super::path() {
            Ok(path) if !matches!(self, Self::NoSuchGame(_) | Self::Closed) => {
                write!(f, "{} ({})", self.reason(), path.display())
            }
            _ => f.write_str(&self.reason()),
        }
    }
}

impl std::error::Error for StoreError {}
