//! Reviews.

use keypeg_game::coach::{self, ReviewInput};
use keypeg_game::engine::Engine;
use keypeg_rules::{Code, Feedback};
use serde::{Deserialize, Serialize};

use super::clues::{Clues, CluesRequest};
use super::response::{Failure, Outcome, Response};
use crate::report::pegs_json::{KeyPegs, ScoredRow, Swatch, palette};
use crate::report::review::{ReviewReport, RowReport};
use crate::report::{history, scorecard, splits};
use crate::session::Session;
use crate::task::{ReviewTask, Task};
use crate::text::Text;
use crate::wording::highlights::{highlights, row_to_learn_from};
use crate::wording::{self, clues::Explanation};

/// Typed clues, a stored game, or with neither the last game.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields = nullable))]
pub struct Subject {
    typed: Option<CluesRequest>,
    number: Option<i64>,
    /// The id that the game must have, so that a retry is never rated against another.
    id: Option<String>,
}

#[derive(Deserialize)]
pub struct Retry {
    #[serde(flatten)]
    pub(super) subject: Subject,
    #[serde(flatten)]
    pub(super) guess: OtherGuess,
}

#[derive(Serialize, Deserialize)]
pub struct OtherGuess {
    row: usize,
    pegs: Code,
}

/// A subject that needs nothing more from the session.
#[derive(Serialize, Deserialize)]
pub enum Reviewed {
    Typed(Box<Clues>),
    Played(Box<ReviewInput>, Name),
}

/// Which game a review is of. Typed clues have no number and no id.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Name {
    title: String,
    number: Option<i64>,
    id: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    game: Name,
    rules_text: String,
    palette: Vec<Swatch>,
    lead: Text,
    /// The same, a paragraph each.
    highlights: Vec<Text>,
    /// The row from which there is something to learn.
    row_to_retry: Option<usize>,
    costliest_row: Option<usize>,
    /// How keypeg plays against the same secret. A large board has none.
    own_game: Vec<ScoredRow>,
    summary: String,
    legend: String,
    rows: Vec<ReviewedRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedRow {
    row: ScoredRow,
    before: String,
    after: String,
    counts: [String; 2],
    grade: &'static str,
    choice: String,
    luck: String,
    is_best: bool,
    comment: Text,
    better: Option<Text>,
    best: Vec<u8>,
    why: Option<Vec<Text>>,
    split: Vec<SplitPart>,
    split_legend: Text,
    /// The codes left before it, unless they are too many.
    codes: Vec<Vec<u8>>,
}

/// The codes that give these key pegs to the guess that was played, and to the best.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SplitPart {
    #[serde(flatten)]
    key_pegs: KeyPegs,
    played: usize,
    best: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Retried {
    comment: Text,
    is_best: bool,
}

pub fn find(subject: Subject, session: &Session) -> Result<Reviewed, Failure> {
    if let Some(typed) = subject.typed {
        return Clues::new(typed, session).map(Box::new).map(Reviewed::Typed);
    }
    let (game, number) = session.game_to_review(subject.number)?;
    let view = game.view();
    if subject.id.is_some_and(|id| Some(id.as_str()) != view.id) {
        return Err(Failure::refused("That game was not saved, and another has been begun since."));
    }
    let which = number.map(|number| format!(", game {number}")).unwrap_or_default();
    let title = format!("{}{which}: {}", history::kind(&view), history::result(&view));
    Ok(Reviewed::Played(
        Box::new(ReviewInput::of(&game)),
        Name { title, number, id: view.id.map(str::to_owned) },
    ))
}

impl Reviewed {
    fn read(self) -> Result<(ReviewInput, Name), Failure> {
        Ok(match self {
            Self::Typed(clues) => (
                clues.read()?.into(),
                Name { title: "The solver's rows".to_owned(), number: None, id: None },
            ),
            Self::Played(game, name) => (*game, name),
        })
    }
}

impl ReviewedRow {
    pub(super) fn new(review: &coach::Review, index: usize, report: RowReport) -> Self {
        let (game, row) = (&review.game, &review.rows[index]);
        let part = |(keys, [played, best]): (Feedback, [usize; 2])| SplitPart {
            key_pegs: KeyPegs::new(&game.rules, keys),
            played,
            best,
        };
        Self {
            row: ScoredRow::new(&game.rules, &game.clues[index]),
            before: row.before.number().to_string(),
            after: row.after.number().to_string(),
            counts: [row.before, row.after].map(scorecard::short),
            grade: wording::review::grade(row),
            choice: wording::review::choice_figure(row),
            luck: wording::review::luck_figure(row),
            is_best: row.is_best(),
            comment: report.choice.comment,
            better: report.better,
            best: row.best.indices().to_vec(),
            why: wording::review::why(game, index).map(Explanation::lines),
            split: splits::parts(row).into_iter().map(part).collect(),
            split_legend: wording::review::split_legend(&game.rules),
            codes: row.codes.iter().map(|code| code.indices().to_vec()).collect(),
        }
    }
}

pub fn review(game: Reviewed, engine: &Engine) -> Outcome {
    let (game, name) = game.read()?;
    let review = ReviewTask(game).run(engine).map_err(Failure::refused)?;
    let (rules, report) = (&review.game.rules, ReviewReport::new(&review));
    let rows = report.rows.into_iter().enumerate();
    Ok(Response::new(Review {
        game: name,
        rules_text: wording::rules::without_rows(rules),
        palette: palette(rules),
        summary: report.summary,
        legend: report.legend,
        rows: rows.map(|(index, row)| ReviewedRow::new(&review, index, row)).collect(),
        lead: report.lead,
        highlights: highlights(&review),
        row_to_retry: row_to_learn_from(&review).map(|index| index + 1),
        costliest_row: review.costliest_row().map(|index| index + 1),
        own_game: ScoredRow::all(rules, &review.own_game),
    }))
}

pub fn retry(game: Reviewed, OtherGuess { row, pegs }: OtherGuess, engine: &Engine) -> Outcome {
    let (game, _) = game.read()?;
    let index = row.checked_sub(1).filter(|&index| index < game.clues.len());
    let index = index.ok_or_else(|| Failure::bad_request("The game has no such row."))?;
    let retried = game.retry(index, &pegs, engine).map_err(Failure::refused)?;
    Ok(Response::new(Retried {
        comment: wording::review::verdict(&retried, &game),
        is_best: retried.is_best(),
    }))
}
