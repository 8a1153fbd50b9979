//! The scanner: a text as lines, without its comments, and with the rows of its tables written out.

use keypeg_rules::{MAX_WORDS, Rules, printable};
use regex_lite::{Captures, Regex};

use crate::box_colors::with_emoji;
use crate::chat::without_speakers;
use crate::error::ReadError;
use crate::json::{self, Entry};
use crate::table::Header;
use crate::token::{is_symbol, plain};
use crate::vocabulary::{pattern, terms};
use crate::written::MAX_BYTES;

/// The longest sentence, and the longest row of a table.
pub const MAX_CLUE_BYTES: usize = 4000;

pub struct Source {
    pub text: String,
    /// An argument must be a clue, and a file may have other lines.
    pub is_argument: bool,
}

#[derive(Clone, Default)]
pub struct Line {
    pub number: usize,
    pub is_argument: bool,
    pub text: String,
    /// A table's row as it was typed, and the header that it stands under.
    pub in_table: Option<(String, Header)>,
    /// Whether a blank line, a comment or a header parts it from the one before.
    pub follows_break: bool,
}

impl Line {
    /// Such as `Line 3 ('1234 two…')`, for `text` in this line.
    pub fn place(&self, text: &str) -> String {
        const SHOWN: usize = 48;
        let text = self.in_table.as_ref().map_or(text, |(typed, _)| typed).trim();
        let cut = text.char_indices().nth(SHOWN).map_or(text.len(), |(at, _)| at);
        let shown = printable(&text[..cut].replace(['\t', '\n'], " "));
        let noun = if self.is_argument { "Clue" } else { "Line" };
        format!("{noun} {} ('{shown}{}')", self.number, if cut < text.len() { "…" } else { "" })
    }

    pub fn fault(&self, text: &str, cause: impl Into<String>) -> ReadError {
        ReadError::Line { place: self.place(text), cause: cause.into() }
    }
}

pub fn scan(sources: &[Source], rules: &Rules) -> Result<Vec<Line>, ReadError> {
    let (mut lines, mut arguments) = (Vec::new(), 0);
    for &Source { ref text, is_argument } in sources {
        let text = tidy(text, rules);
        let text = without_speakers(&text);
        let (mut last, entries) =
            (0, json::entries(&text).unwrap_or_else(|| entries(&text, rules)));
        arguments += usize::from(is_argument);
        for (number, entry) in entries {
            let (text, in_table) = match entry {
                Entry::Line(text) => (text, None),
                Entry::Row { typed, clue, header } => (clue, Some((typed, header))),
            };
            let follows_break = !is_argument && number > std::mem::replace(&mut last, number) + 1;
            let number = if is_argument { arguments } else { number };
            let line = Line { number, is_argument, text, in_table, follows_break };
            if line.text.split(". ").any(|sentence| sentence.len() > MAX_CLUE_BYTES) {
                let cause = format!(
                    "It is over {MAX_CLUE_BYTES} bytes long, which is the limit. Put each clue on a line of its own."
                );
                return Err(line.fault(&line.text, cause));
            }
            let failed = pattern!(r"(?-i)#[A-Z]{3,}(?:/0)?[!?]").find(&line.text);
            if let Some(cell) = failed.filter(|_| line.in_table.is_some()) {
                let cause = format!(
                    "{} is a spreadsheet's error. Type the value in its place.",
                    cell.as_str()
                );
                return Err(line.fault(&line.text, cause));
            }
            lines.push(line);
        }
    }
    if lines.len() > MAX_WORDS { Err(ReadError::TooManyOtherLines) } else { Ok(lines) }
}

/// `text` with plain marks and one kind of line ending, and without the remarks of a terminal lock.
pub fn tidy(text: &str, rules: &Rules) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A lone figure that is drawn as a key numbers its row.
    let text =
        pattern!(r"(?m)^(\d)\x{fe0f}?\x{20e3} ([^\n\x{20e3}]+)$").replace_all(&text, "$1) $2");
    let mut text = with_emoji(&plain(&text, rules));
    // Underscores round several guesses are Markdown's, and no blanks.
    if rules.blank().is_none()
        && text.contains('_')
        && pattern!(r"\b_+[^\W_]{3,}_+\b").find_iter(&text).count() > 1
    {
        text = text.replace('_', " ");
    }
    // The lock's column is narrow, so a remark may be wrapped. After a figure, it counts key pegs.
    let remark = pattern!(r"(\d *)?(?:(<welcome>)|<remark>|attempt\(s\) left)[.!:■ ]*");
    let in_its_place = |found: &Captures| match (found.get(1), found.get(2)) {
        (Some(_), Some(_)) => found[0].to_owned(),
        (_, welcome) => "\n".repeat(found[0].matches('\n').count()) + welcome.map_or("", |_| "win"),
    };
    remark.replace_all(&text, in_its_place).into_owned()
}

/// Each line that is not empty, with its number. In a table, a quoted cell may hold line breaks.
fn entries(mut text: &str, rules: &Rules) -> Vec<(usize, Entry)> {
    let record = pattern!(
        r#"^(?:(?:"(?:[^"]|"")*"|[^,;\t\n]*)[,;\t])*(?:"(?:[^"]|"")*"|[^,;\t\n]*)(?:\n|$)"#
    );
    let (mut entries, mut header, mut number) = (Vec::new(), None, 1);
    while let Some(mut whole) =
        text.split_inclusive('\n').next().filter(|_| entries.len() <= MAX_WORDS)
    {
        if whole.matches('"').count() % 2 == 1 && whole.len() < MAX_CLUE_BYTES {
            let near = &text[..text.floor_char_boundary(MAX_CLUE_BYTES)];
            whole = record.find(near).map_or(whole, |found| found.as_str());
        }
        let (typed, line) =
            (whole.trim_end_matches('\n'), without_comment(whole, rules).trim_end_matches('\n'));
        // A comment's mark may be a cell's own, as in a column of notes.
        let row = |header: &Header| {
            header.clue_in(line).or(header.clue_in(typed).filter(|_| !line.trim().is_empty()))
        };
        let is_empty = line.chars().all(|c| " \t,;\"".contains(c) && !is_symbol(c, rules));
        // A table's rows may be numbered before they are played.
        let is_unused = header.is_some() && pattern!(r"^\d\d?[,;\t]{3,}$").is_match(line);
        if let Some(new) = Header::in_line(typed, line) {
            header = Some(new);
        } else if let Some((_, Entry::Line(start))) = entries.last_mut()
            && is_wrapped(start, line)
        {
            *start = format!("{start} {}", line.trim());
        } else if let Some((clue, header)) = header.as_ref().and_then(row).zip(header.clone()) {
            entries.push((number, Entry::Row { typed: typed.to_owned(), clue, header }));
        } else if !is_empty && !is_unused && !line.trim_matches('"').starts_with("sep=") {
            entries.push((number, Entry::Line(line.trim().to_owned())));
        }
        (text, number) = (&text[whole.len()..], number + whole.matches('\n').count());
    }
    let is_line =
        |entry: &Entry, shape: &Regex| matches!(entry, Entry::Line(line) if shape.is_match(line));
    if entries.iter().any(|(_, entry)| is_line(entry, pattern!(r"^1[.)] \S"))) {
        // A numbered list may go on past its last row.
        while entries.pop_if(|(_, entry)| is_line(entry, pattern!(r"^\d\d?[.)]$"))).is_some() {}
    }
    entries
}

/// Whether `start` breaks off a sentence about key pegs that `rest` goes on with.
fn is_wrapped(start: &str, rest: &str) -> bool {
    let last = start.rsplit_once(' ').map_or("", |(_, last)| last);
    ["is", "are", "but", "and", "in", "the"].iter().any(|word| last.eq_ignore_ascii_case(word))
        && start.len() < MAX_BYTES
        && rest.starts_with(char::is_alphabetic)
        && terms(rest).iter().all(Result::is_ok)
}

/// `#3` numbers a row, `#N/A` is a spreadsheet's, and `## Hint 1: 682` is a heading with a guess.
pub fn without_comment<'a>(line: &'a str, rules: &Rules) -> &'a str {
    let is_comment = |&at: &usize| {
        let starts_a_word = line[..at].chars().next_back().is_none_or(|c| " \t,;\"".contains(c));
        let is_kept = pattern!(
            r"(?-i)^(?:#[\d,;\t]|#[A-Z]+[!?/]|# of (?:[Cc]olou?rs|[Pp]egs|[Hh]oles)|##(?:[^=\d]*\d){3}[^=]*$|/[^/]|/$)"
        );
        starts_a_word
            && !line[at..].starts_with(|mark| is_symbol(mark, rules))
            && !is_kept.is_match(&line[at..])
    };
    let mut marks = line.match_indices(['#', '/']).map(|(at, _)| at).take(64);
    &line[..marks.find(is_comment).unwrap_or(line.len())]
}
