//! Small values that last between runs, each stored as JSON.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Result, Store};

#[derive(Clone, Copy)]
pub enum Preference {
    Rules,
    Theme,
    Bell,
    Guard,
}

impl Preference {
    fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Theme => "theme",
            Self::Bell => "bell",
            Self::Guard => "guard",
        }
    }
}

impl Store {
    /// The stored value, if there is one that this release understands.
    pub fn preference<T: DeserializeOwned>(&self, preference: Preference) -> Result<Option<T>> {
        let sql = "SELECT value FROM preferences WHERE name = ?";
        let json: Option<String> =
            self.connection.query_row(sql, [preference.name()], |row| row.get(0)).optional()?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub fn set_preference(&self, preference: Preference, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(value).expect("preferences are plain data");
        self.connection
            .execute("REPLACE INTO preferences VALUES (?, ?)", [preference.name(), &json])?;
        Ok(())
    }
}
