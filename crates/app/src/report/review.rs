//! A review, for people and for programs. `docs/scripting.md` gives its fields.

use keypeg_game::coach::{Review, ReviewInput, RowReview, Split};
use keypeg_rules::{Feedback, Rules};
use serde::Serialize;
use serde_json::Value;

use crate::text::Text;
use crate::wording::highlights::highlights;
use crate::wording::review as words;

#[derive(Serialize)]
pub struct ReviewReport {
    rules: Rules,
    pub rows: Vec<RowReport>,
    par: f64,
    choices: f64,
    luck: f64,
    won: bool,
    exact: bool,
    pub lead: Text,
    own_game: Vec<String>,
    pub summary: String,
    #[serde(skip)]
    pub legend: String,
    #[serde(skip)]
    own_game_in_words: Option<Text>,
}

#[derive(Serialize)]
pub struct RowReport {
    #[serde(flatten)]
    pub choice: ChoiceReport,
    #[serde(flatten)]
    feedback: Feedback,
    after: String,
    luck: f64,
    /// The better guess in a sentence.
    #[serde(skip)]
    pub better: Option<Text>,
    /// Whether the difference to that guess is worth a word.
    #[serde(skip)]
    is_of_note: bool,
}

/// How good a guess was, whatever came of it.
#[derive(Serialize)]
pub struct ChoiceReport {
    guess: String,
    before: String,
    best: Option<String>,
    best_cost: f64,
    cost: f64,
    exact: bool,
    grade: String,
    legal: bool,
    contradicts: Vec<usize>,
    pub comment: Text,
}

/// A choice, with how it and the best guess divide the codes.
#[derive(Serialize)]
pub struct SplitReport {
    #[serde(flatten)]
    choice: ChoiceReport,
    parts: Value,
    best_parts: Value,
    codes: Vec<String>,
}

impl ChoiceReport {
    pub fn new(game: &ReviewInput, row: &RowReview) -> Self {
        let rules = &game.rules;
        Self {
            guess: rules.write_code(&row.guess),
            before: row.before.number().to_string(),
            best: Some(rules.write_code(&row.best)),
            best_cost: row.best_cost,
            cost: row.cost,
            exact: row.is_exact,
            grade: words::grade(row).to_lowercase(),
            legal: row.is_legal,
            contradicts: row.contradicts.iter().map(|index| index + 1).collect(),
            comment: words::verdict(row, game),
        }
    }
}

impl SplitReport {
    pub fn new(game: &ReviewInput, row: &RowReview) -> Self {
        let sizes =
            |split: &Split| split.iter().map(|(keys, codes)| (keys.to_string(), *codes)).collect();
        Self {
            choice: ChoiceReport::new(game, row),
            parts: sizes(&row.split),
            best_parts: sizes(&row.best_split),
            codes: row.codes.iter().map(|code| game.rules.write_code(code)).collect(),
        }
    }
}

impl RowReport {
    pub fn new(review: &Review, index: usize) -> Self {
        let (rules, row) = (&review.game.rules, &review.rows[index]);
        Self {
            choice: ChoiceReport {
                comment: words::comment(review, index),
                ..ChoiceReport::new(&review.game, row)
            },
            feedback: review.game.clues[index].feedback(),
            after: row.after.number().to_string(),
            luck: row.luck,
            better: words::better(row, rules),
            is_of_note: !row.is_legal || row.choice() >= words::NEARLY_BEST,
        }
    }
}

impl ReviewReport {
    pub fn new(review: &Review) -> Self {
        let rules = &review.game.rules;
        Self {
            rules: rules.clone(),
            rows: (0..review.rows.len()).map(|index| RowReport::new(review, index)).collect(),
            par: review.par(),
            choices: review.choices(),
            luck: review.luck(),
            won: review.is_won(),
            exact: review.is_exact(),
            lead: Text::joined(highlights(review), " "),
            own_game: review.own_game.iter().map(|clue| rules.write_clue(clue)).collect(),
            summary: words::summary(review),
            legend: words::legend(review),
            own_game_in_words: words::own_game(rules, &review.own_game),
        }
    }

    /// Without the better guesses, so that rows can be retried.
    pub fn without_spoilers(mut self) -> Self {
        self.rows.iter_mut().for_each(|row| (row.choice.best, row.better) = (None, None));
        Self { own_game: Vec::new(), own_game_in_words: None, ..self }
    }

    /// What follows the scorecard: a line on each row, and the sum of it all.
    pub fn comments(self) -> Vec<Text> {
        let comment = |(row, number): (RowReport, usize)| {
            text!(
                "Row {}: {}",
                number,
                Text::joined(
                    [row.choice.comment].into_iter().chain(row.better.filter(|_| row.is_of_note)),
                    " "
                )
            )
        };
        let ending = [String::new(), self.summary, self.legend].map(Text::from);
        self.rows
            .into_iter()
            .zip(1..)
            .map(comment)
            .chain(ending)
            .chain(self.own_game_in_words)
            .collect()
    }
}
