//! Rules, colours and codes as JSON holds them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::Fault;
use crate::{Code, Color, Repeats, Rows, Rules, RulesError, Scoring, Symbols, Words};

/// A reader may leave out all but `pegs`; what is missing is as in the classic rules.
#[derive(Serialize, Deserialize)]
struct RulesJson {
    pegs: usize,
    colors: Option<usize>,
    symbols: Option<Vec<String>>,
    #[serde(default = "classic_rows")]
    rows: Option<usize>,
    repeats: Option<Repeats>,
    #[serde(default)]
    blanks: bool,
    #[serde(default)]
    hard: bool,
    /// Set where symbols of one's own are the numbers from 1, which the list alone cannot show.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    own_symbols: bool,
    #[serde(default, skip_serializing_if = "Scoring::is_classic")]
    scoring: Scoring,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    words: Option<WordsJson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guess_words: Vec<String>,
}

const ENGLISH: &str = "english";

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum WordsJson {
    Named(String),
    Listed(Vec<String>),
}

fn classic_rows() -> Option<usize> {
    crate::Preset::Classic.rules().rows.stated()
}

/// The standard symbols, if `symbols` is spelled as they are.
fn standard_twin(symbols: &Symbols) -> Option<Symbols> {
    Symbols::standard(symbols.count()).ok().filter(|standard| standard.iter().eq(symbols.iter()))
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        RulesJson::of(self).serialize(json)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        RulesJson::deserialize(json)?.into_rules().map_err(D::Error::custom)
    }
}

impl RulesJson {
    fn of(rules: &Rules) -> Self {
        let (words, guess_words) = match &rules.words {
            None => (None, Vec::new()),
            Some(words) if words.is_english() => {
                (Some(WordsJson::Named(ENGLISH.to_owned())), Vec::new())
            }
            Some(words) => (
                Some(WordsJson::Listed(words.secrets().collect())),
                words.further_guesses().collect(),
            ),
        };
        Self {
            words,
            guess_words,
            scoring: rules.scoring,
            pegs: rules.pegs,
            colors: Some(rules.symbols.count()),
            symbols: Some(rules.symbols.iter().map(str::to_owned).collect()),
            rows: rules.rows.stated(),
            repeats: Some(rules.repeats),
            blanks: rules.blanks,
            hard: rules.hard,
            own_symbols: rules.words.is_none()
                && !rules.symbols.is_standard()
                && standard_twin(&rules.symbols).is_some(),
        }
    }

    fn into_rules(self) -> Result<Rules, RulesError> {
        let mut builder = Rules::builder()
            .pegs(self.pegs)
            .rows(self.rows.map_or(Rows::Unlimited, Rows::Limited))
            .repeats(self.repeats.unwrap_or(Repeats::Yes))
            .blanks(self.blanks)
            .hard(self.hard)
            .scoring(self.scoring);
        let words = match (self.words, self.guess_words) {
            (None, guesses) if guesses.is_empty() => None,
            (Some(WordsJson::Listed(secrets)), guesses) => Some(Words::new(secrets, guesses)?),
            (Some(WordsJson::Named(name)), guesses) if name == ENGLISH && guesses.is_empty() => {
                Some(Words::english(self.pegs).ok_or(Fault::English(self.pegs))?)
            }
            _ => return Err(Fault::WordsInJson.into()),
        };
        // The words settle the letters.
        if let Some(words) = words {
            return builder.words(words).pegs(self.pegs).build();
        }
        if let Some(colors) = self.colors {
            builder = builder.colors(colors);
        }
        if let Some(texts) = self.symbols {
            let own = Symbols::new(texts)?;
            builder =
                builder.symbols(standard_twin(&own).filter(|_| !self.own_symbols).unwrap_or(own));
        }
        builder.build()
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Self::new(usize::deserialize(json)?).ok_or_else(|| D::Error::custom("no such colour"))
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.collect_seq(self.colors())
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Self::new(Vec::deserialize(json)?)
            .ok_or_else(|| D::Error::custom("too few or too many pegs"))
    }
}
