//! Clues and word lists as people write them: from arguments, a file or a paste.
//!
//! **This crate is internal to keypeg.** Its interface may change in any release.
//!
//! A *dialect* is a length, an alphabet and a notation, which has a scoring. It reads every row of a
//! text, or it is out. If those that are left agree, that is the reading, and if not, the player chooses.
//!
//! 1. `lines` scans the text into lines, with the cells of any `table` or `json`, and without the speakers of a `chat`.
//! 2. For each length, `guess` finds what may be guesses, `pieces` cuts each line around them, and
//!    `layout` pairs them with their key pegs.
//! 3. What is left over is an `aside`. It is passed over, `stated` as a rule, or refused.
//! 4. An `alphabet` spells the guesses, and each `notation` tries the key pegs as they are `written`.
//!    Sentences go through the `vocabulary`, the grammar in `sentence`, and `meaning`.
//! 5. `dialect` puts those together, and `choice` takes one reading or none.

#![allow(missing_docs, reason = "an internal crate comments only what a name does not say")]

mod accents;
mod alphabet;
mod aside;
mod board;
mod box_colors;
mod caveats;
mod chat;
mod choice;
mod dialect;
mod error;
mod guess;
mod json;
mod label;
mod layout;
mod lines;
mod meaning;
mod notation;
mod open_rules;
mod parsed;
mod pieces;
mod reader;
mod remarks;
mod sentence;
mod stated;
mod table;
mod token;
mod typed;
mod unreadable;
mod vocabulary;
mod without;
mod word_list;
mod written;

pub use error::{Alternative, MAX_CLUES, PartlyRead, ReadError, UnreadRow};
pub use notation::Notation;
pub use open_rules::{Colors, OpenRules};
pub use parsed::{ParsedClues, played_elsewhere, settle_win};
pub use reader::{ClueReader, MAX_CLUE_FILE_BYTES, read_clue, read_key_pegs, read_played_row};
pub use without::Without;
pub use word_list::{WordListError, read_word_list};
