//! Clues as a request gives them: as text, or as the rows of a board.

use std::collections::BTreeMap;

use keypeg_clues::{
    ClueReader, MAX_CLUES, Notation, OpenRules, ParsedClues, PartlyRead, ReadError, UnreadRow,
};
use keypeg_rules::{Clue, Feedback, Rules, Scoring};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::response::{Failure, Response};
use super::rules::RulesChoiceJson;
use crate::report::pegs_json::{ScoredRow, palette};
use crate::session::Session;
use crate::sheet::{Action, Sheet};

/// Clues as people write them.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct CluesRequest {
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    clues: String,
    /// In place of the text. They need `rules`.
    #[cfg_attr(test, ts(type = "object[]", optional))]
    rows: Option<Vec<Clue>>,
    /// Left out, they are taken from the clues.
    #[serde(skip_serializing)]
    rules: Option<RulesChoiceJson>,
    pub secret: Option<String>,
    /// Colours that the secret lacks, such as `0@1`.
    without: Option<Vec<String>>,
    /// Key pegs for rows that were not understood, by the row's number. An empty text leaves that row out.
    key_pegs: Option<BTreeMap<String, String>>,
    /// How the key pegs are written, where the text leaves that open.
    notation: Option<String>,
    /// Whether to give the deductions too.
    pub explain: Option<bool>,
    /// A change to make to the clues first.
    #[cfg_attr(test, ts(skip))]
    order: Option<ClueEdit>,
}

/// An action of the sheet, as the documented routes spell it.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum ClueEdit {
    Score(Clue),
    Fix { row: usize, clue: String },
    Undo,
}

/// A request that needs nothing more from the session.
#[derive(Serialize, Deserialize)]
pub struct Clues {
    rules: Option<Rules>,
    pub request: CluesRequest,
}

/// If the guesses are clear, the refusal says enough for a client to ask for the key pegs.
impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let refused = error.to_string();
        let ReadError::KeyPegs(partly) = error else { return Self::refused(refused) };
        let PartlyRead { rules, rows, without, unread, .. } = *partly;
        let rows = rows.iter().map(|clue| clue.map(|clue| ScoredRow::new(&rules, &clue)));
        let unread = unread.into_iter().map(|UnreadRow { index, guess, text, cause, .. }| {
            json!({"row": index + 1, "pegs": guess, "text": text, "cause": cause})
        });
        Self::RefusedWith(Response::new(json!({
            "refused": refused,
            "rules": rules,
            "without": without.items(&rules),
            "palette": palette(&rules),
            "rows": Vec::from_iter(rows),
            "unread": Vec::from_iter(unread),
        })))
    }
}

/// A row need not name its scoring, and blacks with no whites are then those of `rules`.
fn checked(rules: &Rules, row: &Clue) -> Result<Clue, Failure> {
    let clue = match (rules.scoring(), row.feedback()) {
        (Scoring::Black, Feedback::Classic { black, white: None }) => {
            Clue::new(*row.guess(), Feedback::Black(black))
        }
        _ => *row,
    };
    rules.check_clue(&clue).map(|()| clue).map_err(Failure::refused)
}

impl Clues {
    pub fn new(mut request: CluesRequest, session: &Session) -> Result<Self, Failure> {
        if request.rows.is_some() && !request.clues.is_empty() {
            return Err(Failure::bad_request("Send clues or rows, but not both."));
        }
        let rules = request.rules.take().map(|choice| choice.rules(session)).transpose()?;
        Ok(Self { rules, request })
    }

    pub fn read(&self) -> Result<ParsedClues, Failure> {
        let CluesRequest { clues, rows, secret, without, key_pegs, notation, order, .. } =
            &self.request;
        let from_the_clues = || OpenRules { code: secret.clone(), ..OpenRules::default() };
        let open = self.rules.as_ref().map_or_else(from_the_clues, OpenRules::from);
        let without = without.clone().unwrap_or_default();
        let notation = notation.as_deref().map(Notation::named).transpose()?;
        let mut reader = ClueReader::new(OpenRules { without, notation, ..open });
        reader.add_text(clues);
        for (row, key_pegs) in key_pegs.iter().flatten() {
            let index = row.parse::<usize>().ok().and_then(|row| row.checked_sub(1));
            let no_row = || Failure::bad_request("key_pegs are named by their rows, from 1.");
            reader.answer(index.ok_or_else(no_row)?, key_pegs);
        }
        let mut parsed = reader.finish()?;
        for row in rows.iter().flatten() {
            let rules =
                self.rules.as_ref().ok_or_else(|| Failure::bad_request("Rows need rules."))?;
            parsed.clues.push(checked(rules, row)?);
        }
        if parsed.clues.len() > MAX_CLUES {
            return Err(ReadError::TooMany.into());
        }
        let Some(order) = order else { return Ok(parsed) };
        let mut sheet = Sheet::new(parsed.rules.clone(), &parsed.clues, parsed.without);
        sheet.act(order.action(&parsed.rules)?)?;
        Ok(parsed.with_clues(sheet.clues()))
    }
}

impl ClueEdit {
    fn action(&self, rules: &Rules) -> Result<Action, Failure> {
        Ok(match self {
            Self::Score(row) => Action::Score { clue: checked(rules, row)? },
            Self::Fix { row, clue } => {
                let clue = rules.parse_clue(clue).map_err(Failure::refused)?;
                Action::Correct { row: row.wrapping_sub(1), clue }
            }
            Self::Undo => Action::TakeBack,
        })
    }
}
