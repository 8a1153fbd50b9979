//! Sorting a text into rows and other lines.

use keypeg_rules::{MAX_WORDS, Rules};

use super::marks::HoleMarks;
use super::row::{GAP, WordRow, habit_of, is_feedback, tidied, words_of};
use crate::error::{MAX_CLUES, place};
use crate::guess::Cutter;
use crate::json::{self, Entry};
use crate::lines::{MAX_CLUE_BYTES, plain_lines, without_comment};
use crate::scorings::LIKENESS;
use crate::table::{Header, record};

/// A text, sorted into its rows and its other lines.
#[derive(Default)]
pub struct WordText {
    pub(super) rows: Vec<WordRow>,
    /// Each with its place.
    pub(super) others: Vec<(String, String)>,
    /// How many of those stand before the first row.
    pub(super) titles: usize,
    /// How many of them have words of several lengths, and so are no lists.
    pub(super) sentences: usize,
    pub(super) header: Option<Header>,
    /// Some line starts with more digits than a row's number has.
    pub(super) has_pegs: bool,
}

impl WordText {
    pub fn new(text: &str, usual: &Rules) -> Self {
        let text = plain_lines(text, usual);
        let lines = || (1..).zip(text.lines().map(|line| Entry::Line(line.to_owned())));
        let most = MAX_WORDS + MAX_CLUES;
        let entries = json::entries(&text).unwrap_or_else(|| lines().take(most).collect());
        let mut sorted = Self::default();
        for (number, entry) in entries.into_iter().take(most) {
            match entry {
                _ if sorted.rows.len().max(sorted.sentences) > MAX_CLUES => break,
                Entry::Row(header, cells) => {
                    let row = WordRow::in_table(&header, &cells).unwrap_or_default();
                    sorted
                        .rows
                        .push(WordRow { place: place("Line", number, &cells.join(", ")), ..row });
                    sorted.header = Some(header);
                }
                Entry::Line(line) | Entry::Other(line) => {
                    sorted.add(&line, Cutter { rules: usual }, || place("Line", number, &line))
                }
            }
        }
        sorted
    }

    fn add(&mut self, whole: &str, cutter: Cutter, place: impl Fn() -> String) {
        let (text, is_short) = (without_comment(whole, cutter), whole.len() <= MAX_CLUE_BYTES);
        let in_table = self.header.as_ref().filter(|_| is_short).and_then(|header| {
            // A comment's mark may be a cell's own, as in a column of notes.
            let cells = |line| record(line, header.delimiter).0;
            WordRow::in_table(header, &cells(text)).filter(WordRow::is_readable).or_else(|| {
                WordRow::in_table(header, &cells(whole))
                    .filter(|_| text.contains(char::is_alphabetic))
            })
        });
        let may_be_header = is_short && self.rows.is_empty() && self.others.len() < MAX_CLUES;
        let header = || may_be_header.then(|| Header::in_line(text)).flatten();
        let line = &tidied(text);
        let rows = if let Some(row) = in_table {
            vec![row]
        } else if line.is_empty() || line.starts_with("sep=") {
            return;
        } else if self.is_a_reply(line) {
            let word = self.others.pop_if(|(_, last)| words_of(last).count() == 1);
            let word = word.as_ref().and_then(|(_, last)| words_of(last).next());
            vec![WordRow::new(word.unwrap_or_default(), line)]
        } else if let Some(header) = header() {
            self.header = Some(header);
            return;
        } else {
            let start = line.split(|c: char| c.is_alphabetic() || c == '/').next();
            self.has_pegs |= start.unwrap_or_default().matches(char::is_numeric).count() > 2;
            // A line with squares is read or refused, and never left out.
            let with_squares = line.split_once(GAP).filter(|_| habit_of(text).is_some());
            match WordRow::in_line(line) {
                Some(row) if row.is_readable() => vec![row],
                row => {
                    is_short.then(|| WordRow::all_in_line(line)).flatten().unwrap_or_else(|| {
                        Vec::from_iter(
                            row.or(with_squares.map(|(word, said)| WordRow::new(word, said))),
                        )
                    })
                }
            }
        };
        if rows.is_empty() && line.contains(char::is_alphanumeric) {
            let mut lengths = words_of(line).map(|word| word.chars().count());
            let first = lengths.next();
            self.sentences += usize::from(lengths.any(|length| Some(length) != first));
            self.others.push((place(), line.to_owned()));
        }
        if self.rows.is_empty() {
            self.titles = self.others.len();
        }
        self.rows.extend(rows.into_iter().map(|row| WordRow {
            place: place(),
            habit: habit_of(text),
            ..row
        }));
    }

    /// Whether `line` is key pegs alone, for the word on the line before.
    fn is_a_reply(&self, line: &str) -> bool {
        // The words of feedback may be guesses too, as in `black=2`.
        let is_a_whole_row = |row: WordRow| {
            line.starts_with(&row.word) && row.word != LIKENESS && is_feedback(&row.said)
        };
        let is_marked = |word: &str| HoleMarks::read(line, word.chars().count()).is_some();
        // Dashes alone may underline a title.
        let marks_the_last = line.contains(char::is_alphabetic)
            && self.others.last().is_some_and(|(_, last)| {
                words_of(last).nth(1).is_none() && words_of(last).any(is_marked)
            });
        marks_the_last
            || line == "win"
            || (is_feedback(line) && !WordRow::in_line(line).is_some_and(is_a_whole_row))
    }
}
