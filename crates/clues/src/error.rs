//! Why clues could not be read.

use keypeg_rules::{Clue, Code, Rules, RulesError, printable};

use crate::without::Without;

/// The most clues that are read at once.
pub const MAX_CLUES: usize = 1000;
/// The most lines that notices name as left out.
pub const MAX_LINES_NAMED: usize = 20;

/// Why clues could not be read. The message names the line, the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("{place}: {cause}")]
    Line { place: String, cause: String },
    /// Every guess is clear, but some key pegs are not. They can be [asked for](super::ClueReader::answer).
    #[error("{}: {}", .0.unread[0].place, .0.unread[0].cause)]
    KeyPegs(Box<PartlyRead>),
    #[error("There are more than {MAX_CLUES} clues, which is the limit. Leave some out.")]
    TooMany,
    #[error(
        "More than {MAX_CLUES} lines are no clues. If it is the right file, take them out or start them with #."
    )]
    TooManyOtherLines,
    #[error(
        "It has far more than {MAX_CLUES} clues or other lines, which is the limit. Is it the right file?"
    )]
    TooLong,
    #[error("The text is over the limit of 1 MB. Give just the clues.")]
    TooLarge,
    #[error("{0}")]
    Without(String),
    #[error(transparent)]
    Rules(#[from] RulesError),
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

impl ReadError {
    pub(crate) fn at(place: String, cause: impl Into<String>) -> Self {
        Self::Line { place, cause: cause.into() }
    }
}

/// Such as `Line 3 ('1234 two…')`.
pub(crate) fn place(noun: &str, number: usize, text: &str) -> String {
    const SHOWN: usize = 48;
    let text = text.trim();
    let cut = text.char_indices().nth(SHOWN).map_or(text.len(), |(at, _)| at);
    let shown = printable(&text[..cut].replace(['\t', '\n'], " "));
    format!("{noun} {number} ('{shown}{}')", if cut < text.len() { "…" } else { "" })
}
