//! Key pegs as JSON has them, beside the other fields of a row.

use keypeg_rules::{Feedback, FeedbackError, Rules, Scoring};
use serde::{Deserialize, Serialize};

/// Under every scoring, a guess has won just when all its pegs are black.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeyPegsJson {
    black: u8,
    /// `null` where they are not told.
    white: Option<u8>,
    /// Left out where it is classic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    scoring: Option<Scoring>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    total: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    places: Option<String>,
}

impl KeyPegsJson {
    pub fn new(scoring: Scoring, told: Feedback) -> Self {
        Self {
            black: told.black(),
            white: matches!(told.scoring(), Scoring::Classic | Scoring::Places)
                .then(|| told.white()),
            scoring: Some(scoring).filter(|&scoring| scoring != Scoring::Classic),
            total: (scoring == Scoring::Total).then(|| told.black() + told.white()),
            places: (scoring == Scoring::Places).then(|| told.to_string()),
        }
    }

    /// The feedback, which is still to be checked against `rules`.
    pub fn read(&self, rules: &Rules) -> Result<Feedback, FeedbackError> {
        Ok(match (&self.places, self.total, self.white) {
            (Some(marks), ..) => Scoring::Places.parse_feedback(marks)?,
            (_, Some(_), _) if usize::from(self.black) == rules.pegs() => {
                Scoring::Total.win(rules.pegs())
            }
            (_, Some(total), _) => Feedback::shared(total),
            (.., Some(white)) => Feedback::new(self.black, white),
            _ => Feedback::blacks_only(self.black),
        })
    }
}
