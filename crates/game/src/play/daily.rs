//! The daily code. `docs/formats.md` gives its key.

use jiff::civil::Date;
use keypeg_rules::Rules;

use super::origin::{Day, Origin, shape};
use super::record::Record;
use crate::rng::Rng;

/// The draws of `date`, which differ for each `name` and each shape of board.
pub(crate) fn daily_rng(name: &[u8], rules: &Rules, date: Date) -> Rng {
    let day = [date.month() as u8, date.day() as u8];
    let label = [name, &date.year().to_le_bytes(), &day, &shape(rules)].concat();
    let mut key = [0; 32];
    key[..label.len()].copy_from_slice(&label);
    Rng::from_key(key)
}

impl Record {
    /// The daily game of `date`, the same for everyone.
    pub fn daily(rules: Rules, date: Date) -> Self {
        let secret = daily_rng(b"keypeg daily", &rules, date).secret(&rules);
        Self { origin: Origin::Daily(Day::new(date)), ..Self::new(rules, secret) }
    }

    /// The same game, begun on the player's local date `today`. That matters to a daily.
    pub fn begun_on(mut self, today: Date) -> Self {
        if let Origin::Daily(day) | Origin::Puzzle { day: Some(day), .. } = &mut self.origin {
            day.on_the_day = day.date == today;
        }
        self
    }
}
