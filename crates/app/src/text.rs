//! Sentences that keep their parts, so that a face can draw the pegs and find the rows in them.

use std::fmt;

use keypeg_game::play::Refusal;
use keypeg_rules::{Code, Color, Rules};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A stretch of a sentence: mere words, or words that name pegs, rows or key pegs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Part {
    pub words: String,
    /// The pegs that the words name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<u8>>", optional))]
    pub pegs: Vec<Color>,
    /// The rows that the words name, from 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<usize>>", optional))]
    pub rows: Vec<usize>,
    /// The key pegs that words such as `1-0` stand for, spelled out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub key_pegs: Option<String>,
}

/// A sentence or a few. Displayed, it is its words alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Text {
    parts: Vec<Part>,
}

/// As `format!` with bare `{}`, but the values keep their parts. After `rules;` the template may also
/// have gaps for the game's [terms](keypeg_rules::Terms), such as `{peg}`.
#[macro_export]
macro_rules! text {
    ($template:literal $(, $value:expr)* $(,)?) => {{
        // The compiler checks that there is a value for each gap, and no gap for a term.
        let _ = format_args!(concat!($template) $(, stringify!($value))*);
        $crate::text::Text::fill($template, [$($crate::text::Text::from($value)),*])
    }};
    ($rules:expr; $template:literal $(, $value:expr)* $(,)?) => {
        $crate::text::Text::fill(
            &$rules.terms().fill($template),
            [$($crate::text::Text::from($value)),*],
        )
    };
}

impl Text {
    /// `template` with a value in place of each `{}`.
    pub fn fill<const VALUES: usize>(template: &str, values: [Self; VALUES]) -> Self {
        debug_assert_eq!(template.matches('{').count(), VALUES, "the gaps of {template}");
        let values = values.into_iter().chain([Self::default()]);
        template.split("{}").zip(values).flat_map(|(words, value)| [words.into(), value]).collect()
    }

    /// A colour by its name, such as `red (1)`.
    pub fn peg(rules: &Rules, color: Color) -> Self {
        // In lower case, a letter such as `a` would read as a word.
        let name = rules.describe(color);
        let words = if rules.words().is_some() { name.to_uppercase() } else { name };
        Part { words, pegs: vec![color], ..Part::default() }.into()
    }

    /// A colour by its symbol alone.
    pub fn symbol(rules: &Rules, color: Color) -> Self {
        Part { words: rules.symbol(color).to_owned(), pegs: vec![color], ..Part::default() }.into()
    }

    pub fn code(rules: &Rules, code: &Code) -> Self {
        Part { words: rules.write_code(code), pegs: code.colors().collect(), ..Part::default() }
            .into()
    }

    /// `row 1`, from a place that counts from 0.
    pub fn row(index: usize) -> Self {
        Self::rows(&[index])
    }

    /// `row 1` or `rows 1 and 3`, from places that count from 0.
    pub fn rows(indices: &[usize]) -> Self {
        let rows = Vec::from_iter(indices.iter().map(|index| index + 1));
        let noun = if rows.len() == 1 { "row" } else { "rows" };
        let words = format!("{noun} {}", Self::listed(rows.iter().copied()));
        Part { words, rows, ..Part::default() }.into()
    }

    /// `a`, `a and b`, or `a, b and c`.
    pub fn listed(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => text!("{} and {}", Self::joined(items, ", "), last),
            only => only.unwrap_or_default(),
        }
    }

    pub fn joined(items: impl IntoIterator<Item = impl Into<Self>>, between: &str) -> Self {
        items.into_iter().flat_map(|item| [between.into(), item.into()]).skip(1).collect()
    }

    /// With a capital first letter.
    pub fn capitalised(mut self) -> Self {
        if let Some(Part { words, .. }) = self.parts.first_mut() {
            let mut letters = words.chars();
            *words =
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        }
        self
    }

    /// With `red` in place of `red (1)`, once that has been said.
    pub fn with_short_repeats(mut self, rules: &Rules) -> Self {
        let mut said = Vec::new();
        for Part { words, pegs, .. } in &mut self.parts {
            let [color] = pegs[..] else { continue };
            if said.contains(&color) {
                *words = words.replace(&format!(" ({})", rules.symbol(color)), "");
            }
            said.push(color);
        }
        self
    }

    /// With `1` in place of `red (1)`.
    pub fn with_symbols_alone(mut self, rules: &Rules) -> Self {
        for Part { words, pegs, .. } in &mut self.parts {
            if let [color] = pegs[..] {
                rules.symbol(color).clone_into(words);
            }
        }
        self
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts.iter().try_for_each(|part| f.write_str(&part.words))
    }
}

/// Words that follow words become one part.
impl FromIterator<Self> for Text {
    fn from_iter<I: IntoIterator<Item = Self>>(texts: I) -> Self {
        let is_words =
            |part: &Part| part.pegs.is_empty() && part.rows.is_empty() && part.key_pegs.is_none();
        let mut parts: Vec<Part> = Vec::new();
        for part in texts.into_iter().flat_map(|text| text.parts) {
            match parts.last_mut() {
                Some(last) if is_words(last) && is_words(&part) => last.words += &part.words,
                _ => parts.push(part),
            }
        }
        Self { parts }
    }
}

impl From<Part> for Text {
    fn from(part: Part) -> Self {
        Self { parts: if part.words.is_empty() { Vec::new() } else { vec![part] } }
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Part { words, ..Part::default() }.into()
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<usize> for Text {
    fn from(number: usize) -> Self {
        number.to_string().into()
    }
}

/// Nothing, for `None`.
impl<T: Into<Self>> From<Option<T>> for Text {
    fn from(text: Option<T>) -> Self {
        text.map(Into::into).unwrap_or_default()
    }
}

/// How a message is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// What to do next.
    Prompt,
    /// Something that the player will want to notice.
    News,
    /// Something that was refused or went wrong.
    Error,
}

/// What the player is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Message {
    pub tone: Tone,
    pub text: Text,
}

/// Why something that the player asked for was not done, and what to do instead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub Text);

impl Refused {
    pub fn because(reason: impl ToString) -> Self {
        Self(reason.to_string().into())
    }
}

/// For a refusal that names none of the game's pieces.
impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self::because(refusal)
    }
}

/// `value` as JSON in which each [`Text`] is a string.
pub fn plain_json(value: &impl Serialize) -> Value {
    fn join_parts(json: &mut Value) {
        match json {
            Value::Object(fields) if fields.get("parts").is_some_and(Value::is_array) => {
                *json =
                    Text::deserialize(&*json).expect("only a text has parts").to_string().into();
            }
            Value::Object(fields) => fields.values_mut().for_each(join_parts),
            Value::Array(items) => items.iter_mut().for_each(join_parts),
            _ => {}
        }
    }
    let mut json = serde_json::to_value(value).expect("replies are plain data");
    join_parts(&mut json);
    json
}
