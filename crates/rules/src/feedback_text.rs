//! Feedback as text, and as JSON.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::printable::quoted;
use crate::{Feedback, KeyPeg, MAX_PEGS, Scoring};

const MARKS: [(char, Option<KeyPeg>); 3] =
    [('.', None), ('W', Some(KeyPeg::White)), ('B', Some(KeyPeg::Black))];
const WIN: &str = "win";

/// Text that is not feedback.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not feedback. Write {form}, as in {example}.", form = .1.form().0, example = .1.form().1)]
pub struct FeedbackError(String, Scoring);

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |key_peg| MARKS.iter().find(|(_, own)| *own == key_peg).map(|(mark, _)| mark);
        f.pad(&match *self {
            Self::Classic { black, white: Some(white) } => format!("{black}-{white}"),
            Self::Classic { black, white: None } => format!("{black}-?"),
            Self::Total { is_win: true, .. } => WIN.to_owned(),
            Self::Black(count) | Self::Total { shared: count, .. } => count.to_string(),
            Self::Places(places) => places.iter().filter_map(mark).collect(),
        })
    }
}

impl Scoring {
    /// Reads feedback of this scoring as it is displayed, for a code of `pegs` pegs.
    pub fn parse_feedback(self, text: &str, pegs: usize) -> Result<Feedback, FeedbackError> {
        let key_peg = |mark: char| MARKS.iter().find(|(own, _)| own.eq_ignore_ascii_case(&mark));
        let read = || match self {
            Self::Classic => {
                let (black, white) = text.split_once('-')?;
                let white = if white == "?" { None } else { Some(white.parse().ok()?) };
                Some(Feedback::Classic { black: black.parse().ok()?, white })
            }
            Self::Black => text.trim_end_matches("-?").parse().ok().map(Feedback::Black),
            Self::Total if text == WIN => Some(self.win(pegs)),
            Self::Total => text.parse().ok().map(Feedback::shared),
            Self::Places if (1..=MAX_PEGS).contains(&text.len()) => {
                let key_pegs = text.chars().map(|mark| Some(key_peg(mark)?.1));
                key_pegs.collect::<Option<Vec<_>>>().map(Feedback::by_hole)
            }
            Self::Places => None,
        };
        read().ok_or_else(|| FeedbackError(quoted(text), self))
    }
}

/// It reads blacks and whites. [`Scoring::parse_feedback`] reads the others.
impl FromStr for Feedback {
    type Err = FeedbackError;

    fn from_str(text: &str) -> Result<Self, FeedbackError> {
        Scoring::Classic.parse_feedback(text, MAX_PEGS)
    }
}

/// `docs/scripting.md` gives the fields.
#[derive(Serialize, Deserialize)]
struct FeedbackJson {
    black: u8,
    white: Option<u8>,
    #[serde(default, skip_serializing_if = "Scoring::is_classic")]
    scoring: Scoring,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    total: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    places: Option<String>,
}

impl Serialize for Feedback {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (black, scoring) = (self.black(), self.scoring());
        let json = FeedbackJson { black, white: None, scoring, total: None, places: None };
        match *self {
            Self::Classic { white, .. } => FeedbackJson { white, ..json },
            Self::Black(_) => json,
            Self::Total { shared, .. } => FeedbackJson { total: Some(shared), ..json },
            Self::Places(_) => {
                FeedbackJson { white: Some(self.white()), places: Some(self.to_string()), ..json }
            }
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Feedback {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let FeedbackJson { black, white, scoring, total, places } =
            FeedbackJson::deserialize(deserializer)?;
        match (places, total) {
            (Some(marks), _) => {
                Scoring::Places.parse_feedback(&marks, marks.len()).map_err(de::Error::custom)
            }
            (_, Some(shared)) if black == 0 || black == shared => {
                Ok(Self::Total { is_win: black > 0, shared })
            }
            (_, Some(_)) => Err(de::Error::custom("a total has no blacks, or for the win all")),
            (None, None) => match scoring {
                Scoring::Classic => Ok(Self::Classic { black, white }),
                Scoring::Black => Ok(Self::Black(black)),
                Scoring::Total => Err(de::Error::missing_field("total")),
                Scoring::Places => Err(de::Error::missing_field("places")),
            },
        }
    }
}
