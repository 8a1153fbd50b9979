//! Rules, colours, codes and clues as JSON holds them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::Fault;
use crate::{
    Clue, Code, Color, Feedback, Repeats, Rows, Rules, RulesError, Scoring, Symbols, Words,
};

/// A reader may leave out all but `pegs`; what is missing is as in the classic rules.
#[derive(Serialize, Deserialize)]
pub(crate) struct RulesJson {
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

impl From<Rules> for RulesJson {
    fn from(rules: Rules) -> Self {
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
}

impl TryFrom<RulesJson> for Rules {
    type Error = RulesError;

    fn try_from(json: RulesJson) -> Result<Self, RulesError> {
        let mut builder = Rules::builder()
            .pegs(json.pegs)
            .rows(json.rows.map_or(Rows::Unlimited, Rows::Limited))
            .repeats(json.repeats.unwrap_or(Repeats::Yes))
            .blanks(json.blanks)
            .hard(json.hard)
            .scoring(json.scoring);
        let words = match (json.words, json.guess_words) {
            (None, guesses) if guesses.is_empty() => None,
            (Some(WordsJson::Listed(secrets)), guesses) => Some(Words::new(secrets, guesses)?),
            (Some(WordsJson::Named(name)), guesses) if name == ENGLISH && guesses.is_empty() => {
                Some(Words::english(json.pegs).ok_or(Fault::English(json.pegs))?)
            }
            _ => return Err(Fault::WordsInJson.into()),
        };
        // The words settle the letters.
        if let Some(words) = words {
            return builder.words(words).pegs(json.pegs).build();
        }
        if let Some(colors) = json.colors {
            builder = builder.colors(colors);
        }
        if let Some(texts) = json.symbols {
            let own = Symbols::new(texts)?;
            builder =
                builder.symbols(standard_twin(&own).filter(|_| !json.own_symbols).unwrap_or(own));
        }
        builder.build()
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Self::or_letter(usize::deserialize(json)?).ok_or_else(|| D::Error::custom("no such colour"))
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

/// Whites that are not told are `null`. The other fields are left out under classic scoring.
#[derive(Serialize, Deserialize)]
pub(crate) struct ClueJson {
    guess: Code,
    black: u8,
    white: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    total: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    places: Option<String>,
}

impl From<Clue> for ClueJson {
    fn from(clue: Clue) -> Self {
        let (told, scoring) = (clue.told(), clue.told().scoring());
        Self {
            guess: *clue.guess(),
            black: clue.black(),
            white: clue.white().filter(|_| scoring != Scoring::Total),
            total: (scoring == Scoring::Total).then(|| told.black() + told.white()),
            places: (scoring == Scoring::Places).then(|| told.to_string()),
        }
    }
}

impl TryFrom<ClueJson> for Clue {
    type Error = Box<dyn std::error::Error>;

    fn try_from(json: ClueJson) -> Result<Self, Self::Error> {
        let told = match (json.places, json.total, json.white) {
            (Some(marks), ..) => Scoring::Places.parse_feedback(&marks)?,
            (_, Some(total), _) => match usize::from(json.black) {
                0 => Feedback::shared(total),
                black if black == json.guess.pegs() => Scoring::Total.win(black),
                _ => return Err("a total comes with no blacks, or for the win with all".into()),
            },
            (.., Some(white)) => Feedback::new(json.black, white),
            _ => Feedback::blacks_only(json.black),
        };
        Ok(Self::new(json.guess, told))
    }
}
