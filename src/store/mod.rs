//! The SQLite database of games and preferences. `docs/formats.md` describes it.

mod columns;
mod database;
mod error;
mod export;
mod file;
mod schema;
mod tables;

pub use database::Database;
pub use export::Export;
pub use file::{is_part_of_database, with_path};
