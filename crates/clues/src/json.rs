//! Clues in JSON, written out as the lines and tables that the later stages read.

use serde_json::Value;

use crate::table::Header;
use crate::vocabulary::{GUESS_TITLES, is_among};

pub enum Entry {
    /// An object that names a guess and its key pegs: its keys, and its values.
    Row(Header, Vec<String>),
    Line(String),
    /// A field that is no part of a clue.
    Other(String),
}

/// The entries of `text`, each with the number of the line on which its value starts, if it is JSON
/// that holds objects or a list of clues.
pub fn entries(text: &str) -> Option<Vec<(usize, Entry)>> {
    let (mut values, mut entries) =
        (serde_json::Deserializer::from_str(text).into_iter::<Value>(), Vec::new());
    let (mut line, mut start) = (1, 0);
    loop {
        let next = text.len() - text[values.byte_offset()..].trim_start().len();
        line += text[std::mem::replace(&mut start, next)..next].matches('\n').count();
        let Some(value) = values.next() else { return Some(entries) };
        // `[[1, 2, 3, 4], [2, 1]]` and `["1234", 2, 1]` are one clue each, which reads well as a line.
        let is_a_list = |items: &Vec<Value>| items.iter().all(is_a_clue);
        let value = value
            .ok()
            .filter(|value| value.is_object() || value.as_array().is_some_and(is_a_list))?;
        add(&value, &mut |entry| entries.push((line, entry)));
    }
}

fn is_a_clue(value: &Value) -> bool {
    match value {
        Value::String(text) => text.trim().contains(['=', ' ', ':']) && text.len() > 4,
        Value::Array(parts) => {
            parts.first().is_some_and(|guess| guess.is_array() || guess.is_string())
        }
        other => other.is_object(),
    }
}

fn add(value: &Value, push: &mut dyn FnMut(Entry)) {
    let (mut titles, mut cells) = (Vec::new(), Vec::new());
    flatten("", value, &mut |title, cell| {
        titles.push(title.to_owned());
        cells.push(cell);
    });
    match (value, Header::new(&titles, b',')) {
        (Value::Object(_), Some(header)) if !cells.contains(&None) => {
            push(Entry::Row(header, cells.into_iter().flatten().collect()))
        }
        (Value::Object(fields), _) => {
            for (key, value) in fields {
                match value {
                    Value::Array(items) if items.iter().all(is_a_clue) => add(value, push),
                    Value::Object(_) if !key.contains(char::is_numeric) => add(value, push),
                    _ if (is_among(GUESS_TITLES, key) && !is_a_count(value))
                        || !key.contains(char::is_lowercase)
                        || key.contains(' ') =>
                    {
                        push(Entry::Line(format!("{key}: {}", as_line(value))))
                    }
                    _ => push(Entry::Other(format!("{key}: {}", as_line(value)))),
                }
            }
        }
        (Value::Array(items), _) if items.iter().all(is_a_clue) && !value[0][0].is_number() => {
            items.iter().for_each(|item| add(item, push))
        }
        _ => push(Entry::Line(as_line(value))),
    }
}

/// As in `"pegs": 4`, which is no guess.
fn is_a_count(value: &Value) -> bool {
    value.as_u64().is_some_and(|number| number <= 16)
}

fn as_line(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Gives each key of an object, however deep, with its value as a cell if it can be one.
fn flatten(key: &str, value: &Value, give: &mut dyn FnMut(&str, Option<String>)) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, value)| flatten(key, value, give)),
        Value::Array(items) if items.iter().any(is_a_clue) => give(key, None),
        Value::Array(items) => give(key, Some(Vec::from_iter(items.iter().map(as_line)).join(" "))),
        Value::Null => give(key, Some(String::new())),
        _ => give(key, Some(as_line(value))),
    }
}
