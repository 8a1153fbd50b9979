//! Rules as stores and exports hold them. A word list can be large, so each is parsed only once.

use std::collections::HashMap;

use keypeg_rules::{Repeats, Rows, Rules, Scoring, Words};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::play::HASH;

/// Rules in JSON skip any other field, and a game would then be scored under the wrong ones.
const FIELDS: [&str; 11] = [
    "pegs",
    "colors",
    "symbols",
    "own_symbols",
    "rows",
    "repeats",
    "blanks",
    "hard",
    "scoring",
    "words",
    "guess_words",
];

/// Rules that cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum StoredRulesError {
    #[error("Its rules cannot be read: {:.300}", .0.to_string())]
    Json(#[from] serde_json::Error),
    #[error("Its rules cannot be played. {0}")]
    Unplayable(#[from] keypeg_rules::RulesError),
    #[error(
        "Its rules have the field \"{0:.40}\", which this keypeg does not know. Update keypeg."
    )]
    UnknownField(String),
    #[error("Its word list is missing or damaged.")]
    NoList,
}

/// A word list of the player's own, which a store keeps once for all its games.
#[derive(Clone)]
pub struct WordList {
    /// The checksum of its [text](Self::text).
    pub name: String,
    words: Words,
}

/// The rules that have been read or written so far.
#[derive(Default)]
pub struct RulesCache {
    by_json: HashMap<String, Rules>,
    lists: Vec<WordList>,
    with_words: Vec<(Rules, String)>,
}

/// Rules that name their word list, which settles their pegs and their symbols.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesWithListName {
    word_list: String,
    rows: Option<usize>,
    repeats: Repeats,
    hard: bool,
    scoring: Scoring,
}

impl WordList {
    fn new(words: Words) -> Self {
        Self { name: name_of(&text_of(&words)), words }
    }

    /// The secrets on one line, and the further guesses on the next.
    pub fn text(&self) -> String {
        text_of(&self.words)
    }

    fn from_text(name: &str, text: &str) -> Option<Self> {
        let (secrets, guesses) = text.split_once('\n').filter(|_| name_of(text) == name)?;
        let words = Words::new(secrets.split_whitespace(), guesses.split_whitespace()).ok()?;
        Some(Self { name: name.to_owned(), words })
    }
}

fn text_of(words: &Words) -> String {
    let (secrets, guesses) =
        (Vec::from_iter(words.secrets()), Vec::from_iter(words.further_guesses()));
    format!("{}\n{}", secrets.join(" "), guesses.join(" "))
}

fn name_of(text: &str) -> String {
    format!("{:016x}", HASH.checksum(text.as_bytes()))
}

fn own_words(rules: &Rules) -> Option<&Words> {
    rules.words().filter(|words| !words.is_english())
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("rules are plain data")
}

impl RulesCache {
    /// Reads rules in either form. `list_text` gives the text of the word list with a name.
    pub fn read(
        &mut self,
        json: &str,
        list_text: impl FnOnce(&str) -> Option<String>,
    ) -> Result<Rules, StoredRulesError> {
        if let Some(rules) = self.by_json.get(json) {
            return Ok(rules.clone());
        }
        let fields: Map<String, Value> = serde_json::from_str(json)?;
        let rules = if fields.contains_key("word_list") {
            let named = RulesWithListName::deserialize(fields)?;
            Rules::builder()
                .words(self.list_named(&named.word_list, list_text)?)
                .rows(named.rows.map_or(Rows::Unlimited, Rows::Limited))
                .repeats(named.repeats)
                .hard(named.hard)
                .scoring(named.scoring)
                .build()?
        } else if let Some(field) = fields.keys().find(|field| !FIELDS.contains(&field.as_str())) {
            return Err(StoredRulesError::UnknownField(field.clone()));
        } else {
            Rules::deserialize(fields)?
        };
        self.by_json.insert(json.to_owned(), rules.clone());
        Ok(rules)
    }

    /// The JSON of `rules` for a store, and the word list that it names, if it names one.
    pub fn for_store(&mut self, rules: &Rules) -> (String, Option<WordList>) {
        let Some(words) = own_words(rules) else { return (to_json(rules), None) };
        let list = self.lists.iter().find(|list| list.words == *words).cloned();
        let list = list.unwrap_or_else(|| {
            let list = WordList::new(words.clone());
            self.lists.push(list.clone());
            list
        });
        let named = RulesWithListName {
            word_list: list.name.clone(),
            rows: rules.rows().stated(),
            repeats: rules.repeats(),
            hard: rules.is_hard(),
            scoring: rules.scoring(),
        };
        (to_json(&named), Some(list))
    }

    pub fn list_count(&self) -> usize {
        self.lists.len()
    }

    /// The JSON of `rules` with all their words, as an export has it.
    pub fn in_full(&mut self, rules: &Rules) -> String {
        if let Some((_, json)) = self.with_words.iter().find(|(known, _)| known == rules) {
            return json.clone();
        }
        let json = to_json(rules);
        if own_words(rules).is_some() {
            self.with_words.push((rules.clone(), json.clone()));
        }
        json
    }

    fn list_named(
        &mut self,
        name: &str,
        list_text: impl FnOnce(&str) -> Option<String>,
    ) -> Result<Words, StoredRulesError> {
        if let Some(list) = self.lists.iter().find(|list| list.name == name) {
            return Ok(list.words.clone());
        }
        let list = list_text(name).and_then(|text| WordList::from_text(name, &text));
        let list = list.ok_or(StoredRulesError::NoList)?;
        self.lists.push(list.clone());
        Ok(list.words)
    }
}
