//! Rules, and scoring under them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::anyhow;
use keypeg_app::paint::paints;
use keypeg_app::rules_choice::RulesChoice;
use keypeg_clues::read_word_list;
use keypeg_files::text_file;
use keypeg_game::rng::Rng;
use keypeg_rules::{Code, MAX_CODES_TO_LIST, Preset, Scoring, Symbols};
use pyo3::prelude::*;

use crate::error::Result;

#[pyclass(frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Rules(pub keypeg_rules::Rules);

/// The keyword arguments of `keypeg.Rules`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Choice {
    preset: Option<String>,
    pegs: Option<String>,
    colors: Option<String>,
    symbols: Option<TextOrList>,
    rows: Option<String>,
    repeats: Option<String>,
    blanks: bool,
    hard: bool,
    scoring: Option<String>,
    words: Option<TextOrList>,
    guess_words: Option<TextOrList>,
}

#[derive(FromPyObject)]
enum TextOrList {
    Text(String),
    List(Vec<String>),
}

impl TextOrList {
    fn symbols(self) -> Result<Symbols> {
        Ok(match self {
            Self::Text(text) => text.parse()?,
            Self::List(list) => Symbols::new(list)?,
        })
    }

    /// The text of a list of words, or of the file that is named.
    fn words(self) -> Result<String> {
        Ok(match self {
            Self::Text(path) => text_file::read(&PathBuf::from(path), text_file::MAX_WORD_BYTES)?,
            Self::List(list) => list.join("\n"),
        })
    }
}

fn number(name: &str, text: Option<String>) -> Result<Option<usize>> {
    let number = text.map(|text| text.parse()).transpose();
    Ok(number.map_err(|_| anyhow!("For {name}, give a whole number, 16 at most."))?)
}

#[pymethods]
impl Rules {
    #[new]
    fn new(choice: Choice) -> Result<Self> {
        let guesses = choice.guess_words.map(TextOrList::words).transpose()?;
        let pegs = number("pegs", choice.pegs)?;
        let words = match (choice.words, guesses) {
            (None, Some(_)) => Err(anyhow!("guess_words adds to words, so give those too."))?,
            (None, None) => None,
            (Some(words), more) => {
                Some(read_word_list(&words.words()?, &more.unwrap_or_default(), pegs)?)
            }
        };
        let choice = RulesChoice {
            preset: choice.preset.map(|name| name.parse()).transpose()?,
            pegs,
            colors: number("colors", choice.colors)?,
            symbols: choice.symbols.map(TextOrList::symbols).transpose()?,
            rows: choice.rows.map(|rows| rows.parse()).transpose()?,
            repeats: choice.repeats.map(|name| name.parse()).transpose()?,
            blanks: Some(choice.blanks),
            hard: Some(choice.hard),
            scoring: choice.scoring.map(|name| name.parse()).transpose()?,
            words,
        };
        Ok(Self(choice.builder(&Preset::Classic.rules()).build()?))
    }

    #[staticmethod]
    fn from_json(json: &str) -> Result<Self> {
        Ok(Self(serde_json::from_str(json)?))
    }

    fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.0)?)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn secret_count(&self) -> u128 {
        self.0.secret_count()
    }

    fn secrets(&self) -> Result<Vec<String>> {
        self.spelled(self.0.secret_count(), self.0.secrets())
    }

    fn guesses(&self) -> Result<Vec<String>> {
        self.spelled(self.0.guess_count(), self.0.guesses())
    }

    /// So many different secrets, or all if there are no more.
    fn sample(&self, size: usize, seed: u64) -> Result<Vec<String>> {
        if size as u128 >= self.0.secret_count() {
            return self.secrets();
        }
        let (mut rng, mut drawn) = (Rng::from_seed(seed), BTreeSet::new());
        let draws = std::iter::repeat_with(|| rng.secret(&self.0));
        self.spelled(size as u128, draws.filter(|secret| drawn.insert(*secret)).take(size))
    }

    /// So many secrets, each drawn by itself.
    fn draw(&self, count: usize, seed: u64) -> Result<Vec<String>> {
        let mut rng = Rng::from_seed(seed);
        self.spelled(count as u128, std::iter::repeat_with(|| rng.secret(&self.0)).take(count))
    }

    fn secret(&self, text: &str) -> Result<String> {
        Ok(self.0.write_code(&self.0.parse_secret(text)?))
    }

    fn guess(&self, text: &str) -> Result<String> {
        Ok(self.0.write_code(&self.0.parse_guess(text)?))
    }

    fn score(&self, secret: &str, guess: &str) -> Result<String> {
        let (secret, guess) = (self.0.parse_secret(secret)?, self.0.parse_guess(guess)?);
        Ok(self.0.score(&secret, &guess).to_string())
    }

    /// `codes` by their feedback to `guess`.
    fn split(&self, codes: Vec<String>, guess: &str) -> Result<BTreeMap<String, Vec<String>>> {
        let (guess, mut parts) = (self.0.parse_code(guess)?, BTreeMap::<_, Vec<_>>::new());
        for code in codes {
            let feedback = self.0.score(&self.0.parse_code(&code)?, &guess);
            parts.entry(feedback.to_string()).or_default().push(code);
        }
        Ok(parts)
    }

    /// Each peg's symbol, and its colour as `0xRRGGBB` unless it is a blank.
    fn painted(&self, code: &str) -> Result<Vec<(&str, Option<u32>)>> {
        let (code, paints) = (self.0.parse_code(code)?, paints(&self.0));
        let rgb = |index: usize| paints.get(index).map(|paint| paint.rgb);
        Ok(code.colors().map(|color| (self.0.symbol(color), rgb(color.index()))).collect())
    }
}

impl Rules {
    fn spelled(&self, count: u128, codes: impl Iterator<Item = Code>) -> Result<Vec<String>> {
        Ok(self.list(count, codes)?.iter().map(|code| self.0.write_code(code)).collect())
    }

    pub fn list(&self, count: u128, codes: impl Iterator<Item = Code>) -> Result<Vec<Code>> {
        if count > MAX_CODES_TO_LIST as u128 {
            Err(anyhow!(
                "That is {count} codes, and a list is limited to {MAX_CODES_TO_LIST}. Use fewer pegs or colours, or evaluate a sample."
            ))?;
        }
        Ok(codes.collect())
    }
}

#[pyfunction]
pub fn score_text(secret: &str, guess: &str) -> Result<String> {
    Ok(Scoring::Classic.score_text(secret, guess)?.to_string())
}
