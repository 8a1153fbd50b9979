//! Clues as a request gives them: as text, or as the rows of a board.

use std::collections::BTreeMap;

use keypeg_game::clues::reader::{
    ClueReader, MAX_CLUE_FILE_BYTES, MAX_CLUES, OpenRules, ParsedClues, PartlyRead, ReadError,
};
use keypeg_game::play::Marks;
use keypeg_rules::{Clue, Rules};
use serde::{Deserialize, Serialize};

use super::board::{self, Row, Swatch};
use super::response::{Failure, Response};
use super::rules::RuleChoice;
use crate::breaker;
use crate::session::Session;
use crate::text::Text;

/// Clues as people write them.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct Typed {
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    clues: String,
    /// In place of the text. They need `rules`.
    rows: Option<Vec<Row>>,
    /// Left out, they are taken from the clues.
    rules: Option<RuleChoice>,
    secret: Option<String>,
    /// Colours that the secret lacks, such as `0@1`.
    without: Option<Vec<String>>,
    /// Key pegs for rows that were not understood, by the row's number. No text leaves a row out.
    key_pegs: Option<BTreeMap<String, String>>,
    /// Whether to give the deductions too.
    explain: Option<bool>,
    /// A change to make to the clues first.
    pub(super) order: Option<Order>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Order {
    Score(Row),
    Fix { row: usize, clue: String },
    Undo,
}

/// Typed clues that need nothing more from the session.
#[derive(Serialize, Deserialize)]
pub struct Clues {
    text: String,
    rows: Vec<Clue>,
    pub(super) wants_reasoning: bool,
    rules: Option<Rules>,
    pub(super) secret: Option<String>,
    without: Vec<String>,
    key_pegs: BTreeMap<String, String>,
}

/// A refusal of clues whose guesses are clear, so that a face can ask for the key pegs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unread {
    refused: Text,
    #[cfg_attr(test, ts(type = "Rules"))]
    rules: Rules,
    without: Vec<String>,
    palette: Vec<Swatch>,
    /// `null` where a row is unread or left out.
    rows: Vec<Option<Row>>,
    unread: Vec<UnreadRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct UnreadRow {
    row: usize,
    pegs: Vec<u8>,
    text: String,
    cause: String,
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let refused = error.to_string().into();
        let ReadError::KeyPegs(partly) = error else { return Self::Refused(refused) };
        let PartlyRead { rules, rows, without, unread } = *partly;
        let unread = unread.into_iter().map(|row| UnreadRow {
            row: row.index + 1,
            pegs: row.guess.indices().to_vec(),
            text: row.text,
            cause: row.cause,
        });
        let rows =
            rows.iter().map(|clue| clue.as_ref().map(|clue| Row::new(&rules, clue))).collect();
        Self::RefusedWith(Response::new(Unread {
            refused,
            palette: board::palette(&rules),
            without: write_without(&rules, &without),
            rules,
            rows,
            unread: unread.collect(),
        }))
    }
}

impl Typed {
    pub(super) fn with_rules(self, session: &Session) -> Result<Clues, Failure> {
        if self.clues.len() as u64 > MAX_CLUE_FILE_BYTES {
            return Err(Failure::refused("That is over the limit of 1 MB. Paste just the clues."));
        }
        if self.rows.is_some() && !self.clues.is_empty() {
            return Err(Failure::bad_request("Send clues or rows, but not both."));
        }
        let rules = self.rules.map(|choice| choice.rules(session)).transpose()?;
        let read = |row: &Row| {
            row.read(rules.as_ref().ok_or_else(|| Failure::bad_request("Rows need rules."))?)
        };
        Ok(Clues {
            rows: self.rows.iter().flatten().map(read).collect::<Result<_, _>>()?,
            wants_reasoning: self.explain == Some(true),
            text: self.clues,
            rules,
            secret: self.secret,
            without: self.without.unwrap_or_default(),
            key_pegs: self.key_pegs.unwrap_or_default(),
        })
    }
}

impl Clues {
    pub(super) fn read(&self) -> Result<ParsedClues, Failure> {
        let from_the_clues = || OpenRules { code: self.secret.clone(), ..OpenRules::default() };
        let open = self.rules.as_ref().map_or_else(from_the_clues, OpenRules::from);
        let mut reader = ClueReader::new(OpenRules { without: self.without.clone(), ..open });
        reader.add_text(&self.text);
        for (row, key_pegs) in &self.key_pegs {
            let index = row.parse::<usize>().ok().and_then(|row| row.checked_sub(1));
            reader.answer(
                index.ok_or_else(|| {
                    Failure::bad_request("key_pegs are named by their rows, from 1.")
                })?,
                key_pegs,
            );
        }
        let mut parsed = reader.finish()?;
        parsed.clues.extend(&self.rows);
        if parsed.clues.len() > MAX_CLUES { Err(ReadError::TooMany.into()) } else { Ok(parsed) }
    }
}

impl Order {
    pub(super) fn read(
        self,
        ParsedClues { rules, clues, .. }: &ParsedClues,
    ) -> Result<breaker::Order, Failure> {
        Ok(match self {
            Self::Score(row) => breaker::Order::Score(row.read(rules)?),
            Self::Fix { row, clue } => breaker::Order::Correct(
                row.wrapping_sub(1),
                rules.parse_clue(&clue).map_err(Failure::refused)?,
            ),
            Self::Undo => breaker::Order::Undo(clues.len().wrapping_sub(1)),
        })
    }
}

/// `without` as a request gives it.
pub fn write_without(rules: &Rules, without: &Marks) -> Vec<String> {
    let in_hole = |(symbols, hole): (Vec<String>, usize)| {
        symbols.into_iter().map(move |symbol| format!("{symbol}@{hole}"))
    };
    without.symbols(rules).into_iter().zip(1..).flat_map(in_hole).collect()
}
