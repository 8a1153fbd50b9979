//! Where a game's secret came from, which decides how the game is counted.

use jiff::civil::Date;
use keypeg_rules::{Repeats, Rules};
use serde::{Deserialize, Serialize};

use crate::{Chance, Record};

/// Where a secret came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Origin {
    /// Chance.
    #[default]
    Random,
    /// A seed.
    Seed {
        /// The number, as text, since it may outgrow a double.
        seed: String,
    },
    /// A game id.
    Id,
    /// Someone at this keyboard.
    Chosen,
    /// The rows of a puzzle.
    Puzzle,
    /// The calendar.
    Daily {
        /// The date whose code it is.
        date: Date,
        /// Whether the game was begun on that date.
        on_the_day: bool,
    },
}

impl Origin {
    /// Equal for two games that are bound to have one secret, as two tries at a daily code are.
    pub fn occasion(&self, rules: &Rules) -> Option<String> {
        let [pegs, colors, repeats] = shape(rules);
        let source = match self {
            Self::Seed { seed } => format!("seed {seed}"),
            Self::Daily { date, .. } => format!("daily {date}"),
            Self::Random | Self::Id | Self::Chosen | Self::Puzzle => return None,
        };
        Some(format!("{source} {pegs} {colors} {repeats}"))
    }
}

/// The part of the rules that a drawn secret depends on. Hard mode and the rows are no part of it.
fn shape(rules: &Rules) -> [u8; 3] {
    let repeats = match rules.repeats() {
        Repeats::Yes => 0,
        Repeats::No => 1,
        Repeats::GuessesOnly => 2,
    };
    [rules.pegs() as u8, rules.palette().len() as u8, repeats]
}

impl Record {
    /// The daily game of `date`, the same for everyone. `today` is the player's local date.
    pub fn daily(rules: Rules, date: Date, today: Date) -> Self {
        let day = [date.month() as u8, date.day() as u8];
        let label =
            [b"keypeg daily".as_slice(), &date.year().to_le_bytes(), &day, &shape(&rules)].concat();
        let mut key = [0; 32];
        key[..label.len()].copy_from_slice(&label);
        let secret = Chance::from_key(key).secret(&rules);
        Self {
            origin: Origin::Daily { date, on_the_day: date == today },
            ..Self::new(rules, secret)
        }
    }
}
