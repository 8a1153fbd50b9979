//! What a player asks of a sheet.

use keypeg_rules::{Clue, Code, Color, Rules};
use serde::{Deserialize, Serialize};

/// Rows and holes count from 0. Pegs and key pegs go into the row *in hand*.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SheetAction"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Takes a row in hand, which may be the one after the last. Pegs then go in from its first hole.
    Take {
        row: usize,
    },
    /// A tap on a hole. It colours the tile of a word that has a mark for each letter, and else
    /// takes the row in hand, or moves the cursor in it.
    Tap {
        row: usize,
        hole: usize,
    },
    /// Places a peg at the cursor. With the row in hand full, it begins another.
    Type {
        #[cfg_attr(test, ts(type = "number"))]
        color: Color,
    },
    Place {
        hole: usize,
        #[cfg_attr(test, ts(type = "number"))]
        color: Color,
    },
    Clear {
        hole: usize,
    },
    Swap {
        from: usize,
        to: usize,
    },
    Erase,
    /// Sets one dial of the [`Picker`](crate::picker::Picker).
    Pick {
        dial: usize,
        value: u8,
    },
    /// A key, which gives a colour until the row is full, and then its key pegs.
    Key {
        key: char,
    },
    /// Says that the marks of the row in hand are as they stand.
    Done,
    /// Adds a row that waits for its key pegs, in place of one that does.
    Guess {
        #[cfg_attr(test, ts(type = "number[]"))]
        pegs: Code,
    },
    /// Adds a whole row, in place of one that waits.
    #[cfg_attr(test, ts(skip))]
    Score {
        clue: Clue,
    },
    Correct {
        row: usize,
        #[cfg_attr(test, ts(type = "ScoredRow"))]
        clue: Clue,
    },
    Remove {
        row: usize,
    },
    /// Removes the last whole row, and any that waits after it.
    TakeBack,
    /// Gives the secret, to have the rows checked against it, or takes it back.
    Secret {
        #[cfg_attr(test, ts(type = "number[] | null"))]
        pegs: Option<Code>,
    },
    /// Takes back the colours that were ruled out.
    AllowAll,
    /// Changes the board, or first asks what to do with rows that do not suit it.
    Board {
        #[cfg_attr(test, ts(type = "Rules"))]
        rules: Rules,
    },
    /// Goes on to the new board without those rows.
    DropRows,
    /// Stays on the old one.
    KeepBoard,
    /// Stores the paste box's text without reading it. Typing adds no step to undo.
    Text {
        text: String,
        is_typed: bool,
    },
    /// Starts on another code.
    Restart,
    Undo,
    Redo,
}
