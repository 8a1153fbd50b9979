//! The tables, their version, and the way from each version to the next.

use rusqlite::{Connection, ErrorCode};

use super::{PATIENCE, Result, Store, StoreError};

/// "kpeg"
const APPLICATION_ID: i32 = 0x6b70_6567;
/// Checking every page of a larger file would hold up the first frame.
const MOST_PAGES_CHECKED: i64 = 1024;

/// Step n takes a database from version n to n + 1. A released step never changes.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE rule_sets (number INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE) STRICT;
    CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
    CREATE TABLE games (
        number     INTEGER PRIMARY KEY AUTOINCREMENT,
        revision   INTEGER NOT NULL,
        uid        TEXT NOT NULL UNIQUE,
        played     INTEGER NOT NULL,
        rule_set   INTEGER NOT NULL REFERENCES rule_sets,
        game_id    TEXT NOT NULL,
        occasion   TEXT,
        guesses    INTEGER NOT NULL,
        won        INTEGER,
        standing   TEXT NOT NULL,
        streak_day TEXT,
        shelved    INTEGER NOT NULL,
        entry      TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_time ON games (played, number, won, rule_set, guesses, standing, streak_day);
    CREATE INDEX games_to_resume ON games (played) WHERE won IS NULL AND NOT shelved;
    CREATE INDEX games_by_id ON games (game_id);
    CREATE INDEX games_by_occasion ON games (occasion) WHERE occasion IS NOT NULL;
", "
    ALTER TABLE games ADD choice_cost REAL;
    DROP INDEX games_by_time;
    CREATE INDEX games_by_time ON games (played, number, won, rule_set, guesses, standing, streak_day, choice_cost);
"];

/// Checks the database without writing to it, and only then brings it up to date.
pub fn prepare(store: &Store) -> Result<()> {
    let connection = &store.connection;
    let is_current = version(connection, MIGRATIONS)? == MIGRATIONS.len();
    check_pages(connection)?;
    // With a write-ahead log, this survives a crash of the program and never harms the file.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    if is_current {
        return Ok(());
    }
    use_write_ahead_log(connection)?;
    store.write(|| migrate(connection, MIGRATIONS))
}

/// Refuses a database that a newer release has migrated since it was opened.
pub fn check_version(connection: &Connection) -> Result<()> {
    version(connection, MIGRATIONS).map(drop)
}

fn version(connection: &Connection, migrations: &[&str]) -> Result<usize> {
    // One statement, so that another process cannot make the tables between the readings.
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let found: (i32, i64, i64) =
        connection.prepare_cached(sql)?.query_row([], |row| row.try_into())?;
    match found {
        (_, version, _) if version > migrations.len() as i64 => Err(StoreError::Newer),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        (0, 0, 0) => Ok(0),
        _ => Err(StoreError::Damaged),
    }
}

fn check_pages(connection: &Connection) -> Result<()> {
    let pages: i64 = connection.pragma_query_value(None, "page_count", |row| row.get(0))?;
    if pages > MOST_PAGES_CHECKED {
        return Ok(());
    }
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged) }
}

/// SQLite does not wait for the lock that this needs, so two first runs have to take turns here.
fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    const TRIES: u32 = 2000;
    let attempt =
        || connection.pragma_update(None, "journal_mode", "WAL").map_err(StoreError::from);
    for _ in 1..TRIES {
        match attempt() {
            Err(error) if error.is_one_of(&[ErrorCode::DatabaseBusy]) => {
                std::thread::sleep(PATIENCE / TRIES)
            }
            done => return done,
        }
    }
    attempt()
}

fn migrate(connection: &Connection, migrations: &[&str]) -> Result<()> {
    for step in &migrations[version(connection, migrations)?..] {
        connection.execute_batch(step)?;
    }
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_release_runs_only_the_steps_that_are_missing() {
        let connection = Connection::open_in_memory().unwrap();
        migrate(&connection, MIGRATIONS).unwrap();
        connection.execute("INSERT INTO preferences VALUES ('bell', 'false')", []).unwrap();

        let later = [MIGRATIONS, &["ALTER TABLE preferences ADD since INTEGER DEFAULT 7"]].concat();
        migrate(&connection, &later).unwrap();
        migrate(&connection, &later).unwrap();
        let row =
            connection.query_row("SELECT value, since FROM preferences", [], |row| row.try_into());
        assert_eq!(row, Ok(("false".to_owned(), 7)));
        assert!(matches!(version(&connection, MIGRATIONS), Err(StoreError::Newer)));
    }
}
