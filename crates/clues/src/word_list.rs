//! Word lists as people save them: plain, as a table, in JSON or source code, or as a dictionary.

use keypeg_rules::{Words, WordsError, printable};
use serde_json::Value;

use crate::table::record;
use crate::token::{composed, is_capitalised};
use crate::vocabulary::{is_in, pattern};

/// Why a list cannot be read. The message names the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordListError {
    #[error(
        "The first line ('{0:.40}') may be a heading. If it is, put a # before it. If not, move it further down."
    )]
    Heading(String),
    #[error(
        "The last line ('{0:.40}') may be a sum. If it is, take it out. If not, move it further up."
    )]
    Sum(String),
    #[error("'{0:.40}' is a figure among words. Take it out, or give each word one beside it.")]
    Figure(String),
    #[error("The file holds more than one list of words. Save the one that you mean by itself.")]
    SeveralLists,
    #[error("None of its words has {0} letters. Choose another number of pegs.")]
    NoneOfLength(usize),
    #[error(
        "{0} To take those of one length from a dictionary, set the number of pegs (as a flag, --pegs N)."
    )]
    MixedLengths(WordsError),
    #[error(transparent)]
    Words(WordsError),
}

/// The words of a game from its two files. With a `length`, those of other lengths are passed over.
pub fn read_word_list(
    secrets: &str,
    guesses: &str,
    length: Option<usize>,
) -> Result<Words, WordListError> {
    // Only Turkish and its kin have these letters, and there each i has a capital of its own.
    let is_turkish = [secrets, guesses].iter().any(|text| composed(text).contains(['İ', 'ı']));
    let lower_case = |word: &String| {
        let word =
            if is_turkish { word.replace('I', "ı").replace('İ', "i") } else { word.clone() };
        word.to_lowercase().replace('ς', "σ")
    };
    let [secrets, guesses] =
        [secrets, guesses].map(|text| of_length(entries(&composed(text))?, length));
    let (secrets, guesses) = (secrets?, guesses?);
    let is_mixed = secrets.iter().any(|word| word.chars().count() != secrets[0].chars().count());
    Words::new(secrets.iter().map(lower_case), guesses.iter().map(lower_case))
        .map_err(if is_mixed { WordListError::MixedLengths } else { WordListError::Words })
}

/// A dictionary has words of all lengths, and among them names, and such as `cat's`.
fn of_length(mut words: Vec<String>, length: Option<usize>) -> Result<Vec<String>, WordListError> {
    let Some(length) =
        length.filter(|&length| words.iter().any(|word| word.chars().count() != length))
    else {
        return Ok(words);
    };
    let has_names = 2 * words.iter().filter(|word| is_capitalised(word)).count() < words.len()
        && words.iter().any(|word| word.starts_with(char::is_lowercase));
    words.retain(|word| {
        let is_a_name = has_names && word.starts_with(char::is_uppercase);
        word.chars().count() == length && word.chars().all(char::is_alphanumeric) && !is_a_name
    });
    if words.is_empty() { Err(WordListError::NoneOfLength(length)) } else { Ok(words) }
}

fn entries(text: &str) -> Result<Vec<String>, WordListError> {
    let text = text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
    let text = pattern!(r"(?m)^```.*").replace_all(&text, "");
    if let Ok(json @ (Value::Array(_) | Value::Object(_))) = serde_json::from_str(&text) {
        return in_json(&json);
    }
    // A spreadsheet may name its separator on a line of its own.
    let lines = text.split(['\n', '\r']).filter(|line| !line.contains("sep="));
    let lines = lines.map(|line| {
        line.split('#').next().unwrap_or_default().split("//").next().unwrap_or_default().trim()
    });
    let lines = Vec::from_iter(
        lines.filter(|line| line.contains(char::is_alphanumeric) || line.contains(['[', ']'])),
    );
    match lines.join("\n").split('=').collect::<Vec<_>>()[..] {
        [_, array] if array.contains(['"', '\'']) => Ok(array
            .split(['"', '\''])
            .skip(1)
            .step_by(2)
            .flat_map(str::split_whitespace)
            .map(str::to_owned)
            .collect()),
        [_, _, _, ..] => Err(WordListError::SeveralLists),
        _ => in_lines(&lines),
    }
}

fn in_json(json: &Value) -> Result<Vec<String>, WordListError> {
    let word_in = |item: &Value| match item {
        Value::Array(parts) => parts.iter().find_map(Value::as_str).map(str::to_owned),
        Value::Object(fields) => {
            let titled =
                fields.iter().find(|(key, _)| is_in("list-title", key)).map(|(_, word)| word);
            titled.into_iter().chain(fields.values()).find_map(Value::as_str).map(str::to_owned)
        }
        _ => item.as_str().map(str::to_owned),
    };
    let word_in = |item| word_in(item).unwrap_or_else(|| item.to_string());
    let Value::Object(fields) = json else {
        return Ok(json.as_array().into_iter().flatten().map(word_in).collect());
    };
    let is_a_list = |value: &&Value| {
        value.as_array().is_some_and(|items| items.iter().any(|item| !item.is_number()))
    };
    let is_titled =
        |(key, value): &(&String, &Value)| is_in("list-title", key) && value.is_object();
    let inner = fields.iter().find(is_titled).filter(|_| fields.len() < 4).map(|(_, inner)| inner);
    match (&Vec::from_iter(fields.values().filter(is_a_list))[..], inner) {
        (&[list], _) | ([], Some(list)) => in_json(list),
        ([_, _, ..], _) => Err(WordListError::SeveralLists),
        _ if fields.keys().all(|key| is_figure(key)) && fields.values().all(Value::is_string) => {
            Ok(fields.values().map(word_in).collect())
        }
        _ => Ok(fields.keys().cloned().collect()),
    }
}

fn is_figure(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '-')
        && (!cell.contains(char::is_alphabetic)
            || cell.contains(['.', '-']) && cell.parse::<f64>().is_ok())
}

fn cells(line: &str) -> Vec<&str> {
    let cells = line.split(|c: char| c.is_whitespace() || ",;:|\"“”[]{}".contains(c));
    // A spelling dictionary has its flags after a slash.
    let cells = cells.map(|cell| cell.trim_matches('\'').split('/').next().unwrap_or_default());
    cells.filter(|cell| cell.contains(|c| !"-*•".contains(c))).collect()
}

fn in_lines(mut lines: &[&str]) -> Result<Vec<String>, WordListError> {
    let has_figure = |line: &&str| cells(line).into_iter().any(is_figure);
    let has_word = |line: &&str| !cells(line).into_iter().all(is_figure);
    if let Some(last) =
        lines.last().filter(|last| pattern!(r"^\W*(grand )?(totals?|sum)\W+\d").is_match(last))
    {
        return Err(WordListError::Sum(printable(last)));
    }
    let mut column = None;
    if let [first, rest @ ..] = lines
        && let [second, ..] = rest
    {
        let titles = cells(first);
        let title = titles.iter().position(|title| is_in("list-title", title));
        let are_like_the_words = titles.iter().all(|title| {
            title.chars().count() == cells(second).first().map_or(0, |word| word.chars().count())
        });
        let is_over_figures = rest.len() > 1 && rest.iter().all(has_figure) && !has_figure(first);
        let is_a_count = titles.len() == 1
            && !has_word(first)
            && !rest.iter().any(has_figure)
            && rest.len().abs_diff(first.parse().unwrap_or(0)) <= rest.len();
        let is_a_word_too = || rest.iter().any(|line| line == first);
        if title.is_some()
            && are_like_the_words
            && !is_over_figures
            && titles.len() <= 2
            && !is_a_word_too()
        {
            return Err(WordListError::Heading(printable(first)));
        } else if (title.is_some() && !are_like_the_words)
            || is_over_figures
            || is_a_count
            || first.ends_with(':')
        {
            let delimiter = b"\t;,".iter().find(|delimiter| first.as_bytes().contains(delimiter));
            column = delimiter.and_then(|&delimiter| {
                Some((
                    delimiter,
                    record(first, delimiter).iter().position(|title| {
                        cells(title).iter().any(|word| is_in("list-title", word))
                    })?,
                ))
            });
            lines = rest;
        }
    }
    if let Some((delimiter, column)) = column {
        let text = lines.join("\n");
        let mut table = csv::ReaderBuilder::new();
        let table = table
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let words = table
            .into_records()
            .flatten()
            .filter_map(|row| Some(row.get(column)?.trim().to_owned()));
        return Ok(words.filter(|word| !word.is_empty()).collect());
    }
    let all = || lines.iter().flat_map(|line| cells(line));
    let is_of_words = all().any(|cell| !cell.contains(char::is_numeric));
    let is_a_table = lines.len() > 1
        && 2 * lines.iter().filter(|line| has_figure(line) && has_word(line)).count() > lines.len();
    let is_a_line_each =
        3 * lines.iter().filter(|line| cells(line).len() == 1).count() > 2 * lines.len();
    let is_a_phrase = |line: &&&str| {
        is_a_line_each
            && cells(line).windows(2).any(|pair| pair[0].chars().count() != pair[1].chars().count())
    };
    match all().find(|cell| is_of_words && is_figure(cell)) {
        _ if is_a_table => Ok(lines
            .iter()
            .filter_map(|line| cells(line).into_iter().find(|cell| !is_figure(cell)))
            .map(str::to_owned)
            .collect()),
        Some(figure) => Err(WordListError::Figure(printable(figure))),
        None => Ok(lines
            .iter()
            .flat_map(|line| if is_a_phrase(&line) { vec![*line] } else { cells(line) })
            .map(str::to_owned)
            .collect()),
    }
}
