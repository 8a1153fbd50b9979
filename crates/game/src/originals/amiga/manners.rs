//! The manners of MasterMind 1.6 for the Amiga: its limits, its fallback and its disabled Quit.

use std::ops::RangeInclusive;

use keypeg_rules::{Preset, Rows, Rules};
use serde::{Deserialize, Serialize};

use keypeg_rules::grammar::count;

/// How the Amiga program was started. A game with these manners disables Quit while under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AmigaManners {
    /// The default board has 8 rows, and not 10.
    pub ntsc: bool,
    /// A tall board scrolls, where it would otherwise get compact rows.
    pub no_interlace: bool,
}

/// The three numbers that the Amiga program lets a player choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AmigaBoard {
    pub columns: usize,
    pub rows: usize,
    pub colors: usize,
}

/// A configuration that the Amiga program would not take, and the board that takes its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{why}, so the board goes back to the defaults: {defaults}.")]
pub struct Unsuitable {
    why: String,
    /// The rules to play instead.
    pub defaults: Rules,
}

impl AmigaManners {
    pub const COLUMNS: RangeInclusive<usize> = 1..=12;
    pub const ROWS: RangeInclusive<usize> = 1..=99;
    pub const COLORS: RangeInclusive<usize> = 2..=12;

    pub(crate) fn default_board(self) -> AmigaBoard {
        AmigaBoard { columns: 4, rows: if self.ntsc { 8 } else { 10 }, colors: 6 }
    }

    /// The rules of `board`, if it is suitable.
    pub fn rules(self, board: AmigaBoard) -> Result<Rules, Unsuitable> {
        suitable_rules(board).map_err(|why| Unsuitable {
            why,
            defaults: suitable_rules(self.default_board()).expect("the defaults are suitable"),
        })
    }
}

fn suitable_rules(AmigaBoard { columns, rows, colors }: AmigaBoard) -> Result<Rules, String> {
    for (name, value, range) in [
        ("Columns", columns, AmigaManners::COLUMNS),
        ("Rows", rows, AmigaManners::ROWS),
        ("Colours", colors, AmigaManners::COLORS),
    ] {
        if !range.contains(&value) {
            return Err(format!(
                "{name} must be a number from {} to {}",
                range.start(),
                range.end()
            ));
        }
    }
    let builder = Preset::Amiga.builder().pegs(columns).colors(colors).rows(Rows::Limited(rows));
    let rules = builder
        .build()
        .map_err(|_| format!("{columns} columns are more than the {colors} colours"))?;
    match rules.secret_count() {
        secrets if secrets > rows as u128 => Ok(rules),
        secrets => {
            Err(format!("{} are not fewer than the {secrets} possible secrets", count(rows, "row")))
        }
    }
}
