//! The first stage: a text as phrases of prose and as rows of tables, without its comments.

use keypeg_rules::Rules;

use crate::choice::form;
use crate::error::{ReadError, place};
use crate::guess::Cutter;
use crate::json::{self, Entry};
use crate::phrases::{self, Part, Phrase};
use crate::table::{Header, names_whites_first, record};
use crate::token::{is_symbol, plain};

/// The longest clue. A line of several sentences may be longer.
pub const MAX_CLUE_BYTES: usize = 1000;
/// Far more than the most clues and the most other lines make together.
const MAX_PHRASES: usize = 8000;
/// These stand in a cell, and start no comment.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// A part of the text, and where it stands.
pub struct Found {
    pub place: String,
    pub text: String,
    pub part: Part,
    /// Whether a blank line, a comment or a header parts it from the one before.
    pub follows_break: bool,
}

/// All that a text holds.
#[derive(Default)]
pub struct Contents {
    pub found: Vec<Found>,
    /// Its place, and whether it may hide the whites.
    pub first_header: Option<(String, bool)>,
    pub names_digits: bool,
}

struct Scanner<'a> {
    cutter: Cutter<'a>,
    header: Option<Header>,
    /// Prose that is not yet grouped into clues.
    phrases: Vec<Phrase>,
    follows_break: bool,
    contents: Contents,
}

/// `text` with plain marks, and one kind of line ending.
pub fn plain_lines(text: &str, rules: &Rules) -> String {
    plain(&text.replace("\r\n", "\n").replace('\r', "\n"), rules)
}

pub fn scan(text: &str, cutter: Cutter) -> Result<Contents, ReadError> {
    let mut scanner = Scanner {
        cutter,
        header: None,
        phrases: Vec::new(),
        follows_break: false,
        contents: Contents::default(),
    };
    let text = plain_lines(text, cutter.rules);
    match json::entries(&text) {
        Some(entries) => {
            entries.into_iter().try_for_each(|(number, entry)| scanner.add_json(number, entry))?
        }
        None => {
            let (mut rest, mut number) = (&text[..], 1);
            while !rest.is_empty() {
                let (line, after) = rest.split_at(scanner.line_length(rest, number)?);
                scanner.add_line(line.trim_end_matches('\n'), number)?;
                (rest, number) = (after, number + line.matches('\n').count());
            }
        }
    }
    scanner.group_phrases();
    Ok(scanner.contents)
}

impl Scanner<'_> {
    /// The length of the line that `text` starts with. In a table, a quoted cell may hold line breaks.
    fn line_length(&self, text: &str, number: usize) -> Result<usize, ReadError> {
        let line = text.split_inclusive('\n').next().unwrap_or_default();
        let has_open_quote = |text: &str| text.matches('"').count() % 2 == 1;
        if !has_open_quote(line) || is_comment(line, 0, self.cutter) {
            return Ok(line.len());
        }
        let near = &text[..text.floor_char_boundary(4 * MAX_CLUE_BYTES)];
        let Some(header) = self.header.as_ref().filter(|header| header.delimiter != b' ') else {
            let records = b"\t;,".map(|delimiter| (delimiter, record(near, delimiter)));
            let header = records.into_iter().find(|(delimiter, (titles, length))| {
                !has_open_quote(&near[..*length]) && Header::new(titles, *delimiter).is_some()
            });
            return Ok(header.map_or(line.len(), |(_, (_, length))| length));
        };
        match record(near, header.delimiter).1 {
            length if length > line.len() && has_open_quote(&near[..length]) => Err(ReadError::at(
                place("Line", number, line),
                "It opens a quote that is never closed. Close it, or take it out.",
            )),
            length => Ok(length.max(line.len())),
        }
    }

    fn add_line(&mut self, whole: &str, number: usize) -> Result<(), ReadError> {
        let line = without_comment(whole, self.cutter);
        // A comment counts as a header if it names both kinds of key peg, as `# guess white black` does.
        let commented = Some(whole.trim_start_matches(['#', '/', ' ']))
            .filter(|text| text.len() > line.len() || whole.starts_with('#'));
        let header = || {
            Header::in_line(line).or_else(|| {
                Header::in_line(commented.filter(|text| names_whites_first(text).is_some())?)
            })
        };
        let may_be_header = whole.len() <= MAX_CLUE_BYTES && whole.contains(char::is_alphabetic);
        // Initials and colours' names can pass for titles, as R does for red key pegs.
        let is_a_row = || {
            let text = self.cutter.after_lead_in(line);
            self.cutter.codes(text).into_iter().any(|code| !text[code].contains(char::is_numeric))
        };
        if let Some(header) = may_be_header.then(header).flatten().filter(|_| !is_a_row()) {
            self.group_phrases();
            self.note(&header, whole, number);
            (self.header, self.follows_break) = (Some(header), true);
            return Ok(());
        }
        let is_empty = |text: &str| {
            self.cutter.pegs(text).trim_matches(['+', '_', '~', ' ']).is_empty()
                && !text.contains('=')
        };
        if is_empty(line)
            || line.trim_matches(['=', '-', ' ']).is_empty()
            || line.trim_matches('"').starts_with("sep=")
        {
            self.follows_break = true;
            return Ok(());
        }
        let row =
            self.header.as_ref().filter(|_| line.len() <= 4 * MAX_CLUE_BYTES).and_then(|header| {
                // A comment's mark may be a cell's own, as in a column of notes.
                [line, whole]
                    .into_iter()
                    .find_map(|line| header.row(&record(line, header.delimiter).0, self.cutter))
            });
        match row {
            Some(cut) => self.add_part(Part::Clue(vec![cut]), whole, number),
            None => self.add_prose(line, number),
        }
    }

    fn add_json(&mut self, number: usize, entry: Entry) -> Result<(), ReadError> {
        match entry {
            Entry::Row(header, cells) => {
                let text = cells.join(", ");
                self.note(&header, &text, number);
                match header.row(&cells, self.cutter) {
                    Some(cut) => self.add_part(Part::Clue(vec![cut]), &text, number),
                    None => Err(ReadError::at(
                        place("Line", number, &text),
                        format!("That is not a clue. {}", form(self.cutter.rules.scoring())),
                    )),
                }
            }
            Entry::Other(field) => self.add_part(Part::Aside(Vec::new()), &field, number),
            Entry::Line(line) => self.add_prose(&line, number),
        }
    }

    fn note(&mut self, header: &Header, text: &str, number: usize) {
        self.contents
            .first_header
            .get_or_insert_with(|| (place("Line", number, text), header.may_hide_whites()));
        self.contents.names_digits |= header.names_digits;
    }

    fn add_part(&mut self, part: Part, text: &str, number: usize) -> Result<(), ReadError> {
        self.group_phrases();
        let follows_break = std::mem::take(&mut self.follows_break);
        self.push(Found {
            place: place("Line", number, text),
            text: text.to_owned(),
            part,
            follows_break,
        });
        self.check_size()
    }

    fn add_prose(&mut self, line: &str, number: usize) -> Result<(), ReadError> {
        let pieces = if line.len() > MAX_CLUE_BYTES {
            line.split_inclusive(". ").collect()
        } else {
            vec![line]
        };
        let mut starts_line = true;
        for piece in pieces {
            if piece.len() > MAX_CLUE_BYTES {
                let cause = format!(
                    "It is over {MAX_CLUE_BYTES} bytes long. Put each clue on a line of its own."
                );
                return Err(ReadError::at(place("Line", number, piece), cause));
            }
            for text in phrases::split(piece, self.cutter)
                .into_iter()
                .filter(|text| !self.cutter.after_lead_in(text).is_empty())
            {
                let (starts_line, follows_break) =
                    (std::mem::take(&mut starts_line), std::mem::take(&mut self.follows_break));
                self.phrases.push(Phrase {
                    text: text.to_owned(),
                    line: number,
                    starts_line,
                    follows_break,
                });
            }
            self.check_size()?;
        }
        Ok(())
    }

    fn check_size(&self) -> Result<(), ReadError> {
        if self.phrases.len() + self.contents.found.len() > MAX_PHRASES {
            Err(ReadError::TooLong)
        } else {
            Ok(())
        }
    }

    fn group_phrases(&mut self) {
        let phrases = std::mem::take(&mut self.phrases);
        for (Phrase { text, line, follows_break, .. }, part) in
            phrases::group(&phrases, self.cutter)
        {
            self.push(Found {
                place: place("Line", *line, text),
                text: text.clone(),
                part,
                follows_break: *follows_break,
            });
        }
    }

    fn push(&mut self, mut found: Found) {
        if let Part::Clue(cuts) = &mut found.part
            && self.header.as_ref().is_some_and(|header| header.whites_first)
        {
            cuts.iter_mut()
                .flat_map(|cut| &mut cut.key_pegs)
                .for_each(|key_pegs| key_pegs.turn_round());
        }
        self.contents.found.push(found);
    }
}

pub fn without_comment<'a>(line: &'a str, cutter: Cutter) -> &'a str {
    let marks = line.match_indices(['#', '/']).map(|(at, _)| at).take(64);
    &line[..marks.into_iter().find(|&at| is_comment(line, at, cutter)).unwrap_or(line.len())]
}

/// Whether a comment starts at this place in `line`.
fn is_comment(line: &str, at: usize, cutter: Cutter) -> bool {
    let (before, rest) = line.split_at(at);
    let Some(mark) = ['#', '/']
        .into_iter()
        .find(|&mark| rest.starts_with(mark) && !is_symbol(mark, cutter.rules))
    else {
        return false;
    };
    let after = rest[1..].trim_start_matches('#');
    // `Hint #3` and `#3 1234 2-1` number a row, and `#,guess,black` is a header.
    let is_label = || {
        let number = if before.contains(char::is_alphabetic) { after.trim_start() } else { after };
        number.starts_with(|c: char| c.is_ascii_digit() || ",;\t".contains(c))
            && before.len() < 64
            && cutter.after_lead_in(before).is_empty()
    };
    let is_heading = || {
        before.is_empty()
            && rest.starts_with("##")
            && !rest.contains('=')
            && rest.len() < MAX_CLUE_BYTES
            && !cutter.codes(after).is_empty()
    };
    // A spreadsheet saves a comment as a quoted cell, with nothing but empty cells after it.
    let is_in_a_cell = before.matches('"').count() % 2 == 1
        && !rest.trim_end_matches([',', ';', '\t', '\n']).ends_with('"');
    (mark == '#' || after.starts_with('/'))
        && before.chars().next_back().is_none_or(|c| c.is_whitespace() || ",;\"".contains(c))
        && !(is_in_a_cell || SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error)))
        && !(mark == '#' && (is_label() || is_heading()))
}
