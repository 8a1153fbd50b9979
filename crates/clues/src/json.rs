//! Clues in JSON, written out as the lines and the rows of a table.

use serde_json::{Map, Value};

use crate::box_colors::is_color;
use crate::table::Header;
use crate::vocabulary::is_in;

pub enum Entry {
    Line(String),
    /// A row of a table as it was typed, and as a `clue`.
    Row {
        typed: String,
        clue: String,
        header: Header,
    },
}

/// The entries of `text`, each with the number of the line on which its value starts, if it is JSON
/// that holds objects or a list of clues.
pub fn entries(text: &str) -> Option<Vec<(usize, Entry)>> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let (mut entries, mut line, mut start) = (Vec::new(), 1, 0);
    loop {
        let next = text.len() - text[values.byte_offset()..].trim_start().len();
        line += text[std::mem::replace(&mut start, next)..next].matches('\n').count();
        let Some(value) = values.next() else { return Some(entries) };
        let value = value.ok().filter(|value| value.is_object() || is_a_list(value))?;
        entries.extend(entries_in(&value).into_iter().map(|entry| (line, entry)));
    }
}

/// Whether `value` has items that are more than pegs. `[[1, 2, 3, 4], [2, 1]]` and `["1234", 2, 1]`
/// are one clue each, which reads well as a line.
fn is_a_list(value: &Value) -> bool {
    let is_whole = |item: &Value| !is_a_peg(item.get(0).unwrap_or(item));
    value.as_array().is_some_and(|items| items.iter().all(is_whole))
}

fn is_a_peg(value: &Value) -> bool {
    let text = as_text(value);
    text.chars().count() <= 2 || is_color(&text)
}

fn entries_in(value: &Value) -> Vec<Entry> {
    let fields = match value {
        Value::Object(fields) => fields,
        Value::Array(items) if is_a_list(value) => {
            return items.iter().flat_map(entries_in).collect();
        }
        _ => return vec![Entry::Line(as_text(value))],
    };
    let (titles, values): (Vec<_>, Vec<_>) = flattened(fields).into_iter().unzip();
    let Some(header) =
        Header::new(&titles, b',').filter(|_| values.iter().all(|value| !value[0].is_object()))
    else {
        let in_field = |(key, value): (&String, &Value)| match value.is_object() || is_a_list(value)
        {
            true if key.contains(char::is_lowercase) => entries_in(value),
            _ => vec![Entry::Line(format!("{key}: {}", as_text(value)))],
        };
        return fields.iter().flat_map(in_field).collect();
    };
    let row = |cells: Vec<String>| {
        let (typed, header) = (cells.join(", "), header.clone());
        Entry::Row { clue: header.clue(&cells).unwrap_or(typed.clone()), typed, header }
    };
    // The guesses may be in one list, and their key pegs in others beside it.
    let lists_guesses =
        |(title, value): (&String, &&Value)| is_in("guess-title", title) && !is_a_peg(&value[0]);
    let longest = values.iter().filter_map(|value| Some(value.as_array()?.len())).max();
    match longest.filter(|_| titles.iter().zip(&values).any(lists_guesses)) {
        Some(rows) => (0..rows)
            .map(|at| row(values.iter().map(|list| as_text(&list[at])).collect()))
            .collect(),
        None => vec![row(values.into_iter().map(as_text).collect())],
    }
}

/// Each key of an object, however deep, with its value.
fn flattened(fields: &Map<String, Value>) -> Vec<(String, &Value)> {
    let within = fields.iter().flat_map(|(key, value)| match value {
        Value::Object(fields) => flattened(fields),
        _ => vec![(key.clone(), value)],
    });
    within.collect()
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        _ => value.to_string(),
    }
}
