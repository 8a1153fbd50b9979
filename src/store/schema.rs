//! The tables, their version, and the way from each version to the next.

use keypeg_app::store::{Result, Store};
use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::error::{self, explain};
use super::tables::Tables;

/// "kpeg"
const APPLICATION_ID: i32 = 0x6b70_6567;
/// Checking every page of a larger file would hold up the first frame.
const MAX_PAGES_CHECKED: i64 = 1024;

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
", "", "
    CREATE TABLE word_lists (name TEXT PRIMARY KEY, words TEXT NOT NULL) STRICT;
    CREATE INDEX games_to_rate ON games (number)
        WHERE won IS NOT NULL AND choice_cost IS NULL AND standing IN ('counted', 'chosen secret');
"];
/// The first version in which rules name their word list.
const WITH_WORD_LISTS: usize = 4;

/// Checks the database without writing to it, and only then brings it up to date.
pub fn prepare(tables: &Tables) -> Result<()> {
    let connection = &tables.connection;
    let is_current = version(connection, MIGRATIONS)? == MIGRATIONS.len();
    if !has_sound_pages(connection).map_err(explain)? {
        return Err(error::damaged());
    }
    // With a write-ahead log, this survives a crash of the program and never harms the file. It is
    // asked for each time, since a backup made by VACUUM INTO comes without it.
    connection
        .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        .map_err(explain)?;
    if is_current {
        return Ok(());
    }
    let has_shrunk = transact(connection, || {
        let from = migrate(connection, MIGRATIONS)?;
        Ok(from < WITH_WORD_LISTS && name_word_lists(tables)?)
    })?;
    if has_shrunk {
        // If this fails, the file is only larger than it need be.
        let _ = connection.execute_batch("VACUUM");
    }
    Ok(())
}

/// Takes each word list out of the rules and games that spell it, and says whether there was any.
fn name_word_lists(tables: &Tables) -> Result<bool> {
    let mut changed_games = 0;
    for (number, rules) in tables.rule_sets()? {
        if rules.words().is_some_and(|words| !words.is_english()) {
            let values = params![number, tables.write_rules(&rules)?];
            changed_games += tables.execute(
                "UPDATE games SET entry = json_set(entry, '$.rules', json(?2))
                 WHERE rule_set = ?1 AND json_valid(entry)",
                values,
            )?;
            tables
                .execute("UPDATE OR IGNORE rule_sets SET rules = ?2 WHERE number = ?1", values)?;
        }
    }
    if let Some(rules) = tables.own_rules()? {
        tables.set_own_rules(&rules)?;
    }
    Ok(changed_games > 0)
}

/// Runs `change` as a whole or not at all, with no other writer in between.
pub fn transact<T>(connection: &Connection, change: impl FnOnce() -> Result<T>) -> Result<T> {
    let transaction =
        Transaction::new_unchecked(connection, TransactionBehavior::Immediate).map_err(explain)?;
    let value = change()?;
    transaction.commit().map(|()| value).map_err(explain)
}

/// Refuses a database that a newer release has migrated since it was opened.
pub fn check_version(connection: &Connection) -> Result<()> {
    version(connection, MIGRATIONS).map(drop)
}

fn version(connection: &Connection, migrations: &[&str]) -> Result<usize> {
    // One statement, so that another process cannot make the tables between the readings.
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let found: (i32, i64, i64) = connection
        .prepare_cached(sql)
        .and_then(|mut query| query.query_row([], |row| row.try_into()))
        .map_err(explain)?;
    match found {
        (_, version, _) if version > migrations.len() as i64 => Err(error::newer()),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        (0, 0, 0) => Ok(0),
        _ => Err(error::damaged()),
    }
}

fn has_sound_pages(connection: &Connection) -> rusqlite::Result<bool> {
    let pages: i64 = connection.pragma_query_value(None, "page_count", |row| row.get(0))?;
    let verdict =
        || connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
    Ok(pages > MAX_PAGES_CHECKED || verdict()? == "ok")
}

/// Runs the steps that are missing, and gives the version that the database had.
fn migrate(connection: &Connection, migrations: &[&str]) -> Result<usize> {
    let (from, to) = (version(connection, migrations)?, migrations.len());
    let stamp = format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {to}");
    connection
        .execute_batch(&format!("{}; {stamp}", migrations[from..].concat()))
        .map_err(explain)?;
    Ok(from)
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
        assert_eq!(version(&connection, MIGRATIONS), Err(error::newer()));
    }
}
