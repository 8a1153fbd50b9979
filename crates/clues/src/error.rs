//! Why clues could not be read.

use keypeg_rules::{Clue, Code, Rules, RulesError};

use crate::without::Without;

/// The most clues that are read at once.
pub const MAX_CLUES: usize = 1000;

/// Why clues could not be read. The message names the line, the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("{place}: {cause}")]
    Line { place: String, cause: String },
    #[error("{place}: That is not a clue{}. {cure}", if *.is_alone { "" } else { ", and nor is any other line" })]
    NoClue { place: String, is_alone: bool, cure: String },
    /// Several readings are left. One can be [chosen](super::ClueReader::choose).
    #[error("{place} can be read in {} ways. Say which is meant:{}", .readings.len(), listed(.readings))]
    Ambiguous { place: String, readings: Vec<Alternative> },
    /// Every guess is clear, but some key pegs are not. They can be [asked for](super::ClueReader::answer).
    #[error("{}: {}", .0.unread[0].place, .0.unread[0].cause)]
    KeyPegs(Box<PartlyRead>),
    #[error("There are more than {MAX_CLUES} clues, which is the limit. Leave some out.")]
    TooMany,
    #[error(
        "More than {MAX_CLUES} lines are no clues, which is the limit. If it is the right file, take them out or start them with #."
    )]
    TooManyOtherLines,
    #[error("The text is over the limit of 1 MB. Give just the clues.")]
    TooLarge,
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// One of several ways to read a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// What it makes of the first row on which the readings differ.
    pub row: String,
    /// The same, with what the reading takes for granted.
    pub text: String,
    /// The flag that chooses it.
    pub flag: String,
}

fn listed(readings: &[Alternative]) -> String {
    let line =
        |reading: &Alternative| format!("\n  {} (as a flag, {})", reading.text, reading.flag);
    readings.iter().map(line).collect()
}

/// Rows of which some lack their key pegs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartlyRead {
    /// The rules, with their colours as they were typed.
    pub rules: Rules,
    /// Each row, or `None` where it is unread or left out.
    pub rows: Vec<Option<Clue>>,
    /// The colours that the secret is known not to have in each hole.
    pub without: Without,
    /// There is at least one.
    pub unread: Vec<UnreadRow>,
    /// Each line that was passed over.
    pub notices: Vec<String>,
}

/// A row whose key pegs were not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadRow {
    /// Its place among the rows, from 0.
    pub index: usize,
    pub guess: Code,
    /// What it says, safe to print.
    pub text: String,
    /// Its line, and the start of that.
    pub place: String,
    pub cause: String,
}
