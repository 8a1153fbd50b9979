//! Sorting a text into rows, each a word and what is said of it, and other lines.

use keypeg_rules::{MAX_WORDS, Rules, Scoring};

use super::marks::{Habit, HoleMarks};
use crate::clues::reader::error::{MAX_CLUES, place};
use crate::clues::reader::guess::Cutter;
use crate::clues::reader::json::{self, Entry};
use crate::clues::reader::key_pegs::Written;
use crate::clues::reader::lines::{MAX_CLUE_BYTES, without_comment};
use crate::clues::reader::reading::KeyPegs;
use crate::clues::reader::scorings::{LIKENESS, plainly};
use crate::clues::reader::table::{Header, Said, record};
use crate::clues::reader::token::plain;
use crate::clues::reader::unreadable::Unreadable;
use crate::clues::reader::vocabulary::{LEAD_IN, is_among};

/// What a terminal lock says besides its words and their likeness.
const REMARKS: [&str; 5] =
    ["entry denied", "access denied", "dud removed", "tries reset", "allowance replenished"];
/// What it says to the right word.
const WELCOMES: [&str; 3] = ["exact match", "password accepted", "access granted"];
pub const GAP: [char; 14] =
    [' ', '\t', '=', ':', '>', ',', ';', '|', '"', '\'', '*', '`', '(', '['];
/// The longest row that is looked for in a line of several.
const MOST_BYTES_IN_COMPANY: usize = 80;

/// A guess, and what is said of it.
#[derive(Default)]
pub struct Row {
    pub place: String,
    pub word: String,
    pub said: String,
    /// Why a table's columns of figures say nothing.
    pub fault: Option<Unreadable>,
    /// Known where its marks were squares, which are now keypeg's own.
    pub habit: Option<Habit>,
}

impl Row {
    fn new(word: &str, said: &str) -> Self {
        Self { word: word.to_owned(), said: said.to_owned(), ..Self::default() }
    }

    pub fn marks(&self) -> Option<HoleMarks> {
        Some(HoleMarks::read(&self.said, self.word.chars().count())?.with_habit(self.habit))
    }

    pub fn is_readable(&self) -> bool {
        is_feedback(&self.said) || self.marks().is_some() || Written::read(&self.said).is_ok()
    }

    /// The guess that `line` starts with, and what is said of it, unless that is just more words.
    fn in_line(mut line: &str) -> Option<Self> {
        loop {
            let (word, after) = first_word(line);
            let said = after.trim_start_matches(GAP).trim_end();
            let said = said.strip_prefix("- ").or(said.strip_prefix("-> ")).unwrap_or(said);
            // One letter may end a title, as in `Plan B`.
            let is_in_words = || match Written::read(said) {
                Ok(Written::Marks(marks)) => marks.len() > 1 && !marks.contains(['r', 'k']),
                other => matches!(other, Ok(Written::Words { .. })),
            };
            let is_a_label = is_among(LEAD_IN, &word);
            let is_marked = || HoleMarks::read(said, word.chars().count()).is_some();
            let is_short = said.len() <= MAX_CLUE_BYTES;
            if said.is_empty() && !after.contains('=') {
                return None;
            } else if is_feedback(said)
                || (is_short && is_marked())
                || (!is_a_label && ((is_short && is_in_words()) || after.contains('=')))
            {
                return Some(Self::new(&word, said));
            }
            line = is_a_label.then_some(after)?;
        }
    }

    /// All of `line` as rows whose words have one length, each row as long as it can be.
    fn all_in_line(mut line: &str) -> Option<Vec<Self>> {
        let length = |text: &str| first_word(text).0.chars().count();
        let (letters, is_numbered) = (length(line), line.starts_with(char::is_numeric));
        let ends_in_a_number = |text: &str| {
            let last = text.rsplit(' ').next().and_then(|last| last.strip_suffix(['.', ')', ':']));
            is_numbered && last.is_some_and(|last| last.parse::<u16>().is_ok())
        };
        // Mere words, as in `pink red red`, may be the pegs of one guess.
        let is_clear = |row: &Self| is_feedback(&row.said) || row.marks().is_some();
        let mut rows = Vec::new();
        while !line.is_empty() {
            let gaps = line.match_indices([' ', '\t', ',', ';']).map(|(at, _)| at);
            let ends = gaps.chain([line.len()]).take_while(|&end| end <= MOST_BYTES_IN_COMPANY);
            let ends = Vec::from_iter(ends.filter(|&end| {
                end == line.len()
                    || (length(&line[end..]) == letters && !ends_in_a_number(&line[..end]))
            }));
            let row_to =
                |end: usize| Self::in_line(line[..end].trim_end_matches(GAP)).filter(is_clear);
            let found = ends.into_iter().rev().find_map(|end| Some((row_to(end)?, end)));
            // After two rows the line is surely of rows, so the rest is kept to be refused.
            let (word, said) = first_word(line);
            let rest = (rows.len() > 1).then(|| (Self::new(&word, said.trim()), line.len()));
            let (row, end) = found.or(rest)?;
            rows.push(row);
            line = line[end..].trim_start_matches(GAP);
        }
        Some(rows)
    }

    fn in_table(header: &Header, cells: &[String]) -> Option<Self> {
        let (guess, said) = header.split(cells)?;
        let guess = guess.to_lowercase();
        let (word, after) = first_word(&guess);
        let is_one_word = !after.contains(char::is_alphanumeric);
        let word = if is_one_word { word } else { guess.clone() };
        let row = match said {
            Said::InACell(text) => {
                Self { habit: habit_of(&text), ..Self::new(&word, &tidied(&text)) }
            }
            Said::Counted(Ok(KeyPegs { black, white })) => Self::new(
                &word,
                &white.map_or(black.to_string(), |white| format!("+{black} -{white}")),
            ),
            Said::Counted(Err(why)) => Self { fault: Some(why), ..Self::new(&word, "") },
        };
        // Spaces part the words of a sentence too, so they make a row only if it reads as one.
        let is_sure = header.delimiter != b' ' && is_one_word;
        (!word.is_empty() && (is_sure || row.is_readable())).then_some(row)
    }
}

/// The first word of `text`, whose letters may stand apart, and what follows it.
pub fn first_word(text: &str) -> (String, &str) {
    fn next(text: &str) -> (&str, &str) {
        text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()))
    }
    let is_a_letter = |word: &str| word.chars().count() == 1 && word.contains(char::is_alphabetic);
    let (word, after) = next(text.trim_start_matches(|c: char| !c.is_alphabetic()));
    let (mut letters, mut rest) = (word.to_owned(), after);
    while is_a_letter(word)
        && let (letter, after) = next(rest.trim_start_matches([' ', '\t']))
        && is_a_letter(letter)
    {
        (letters, rest) = (letters + letter, after);
    }
    if letters.chars().count() > 2 { (letters, rest) } else { (word.to_owned(), after) }
}

pub fn words_of(line: &str) -> impl Iterator<Item = &str> {
    // A label, as in `Words: ...`, is none of them.
    let list = line.split_once(": ").map_or(line, |(_, list)| list);
    list.split(|c: char| !c.is_alphanumeric()).filter(|word| word.contains(char::is_alphabetic))
}

/// Whether `text` can only be key pegs, under some scoring.
fn is_feedback(text: &str) -> bool {
    let is_read = |scoring| Written::read(&plainly(text, scoring)).is_ok();
    text.len() <= MAX_CLUE_BYTES
        && text.contains(|c: char| !c.is_alphabetic() && !GAP.contains(&c))
        && Scoring::all().any(is_read)
}

/// What B and W stand for in `line` once it is [`tidied`], if it has squares.
fn habit_of(line: &str) -> Option<Habit> {
    line.contains(['🟩', '🟨', '⬛']).then_some(Habit::KeyPegs)
}

/// `line` in lower case, with marks for its squares, and without a terminal lock's remarks.
fn tidied(line: &str) -> String {
    // Squares may come before their word.
    let line = plainly(line, Scoring::Places).to_lowercase();
    let line = REMARKS
        .iter()
        .fold(line, |line, words| line.replace(&format!("{words}."), "").replace(words, ""));
    let welcome = WELCOMES.iter().find_map(|words| line.split_once(words));
    let line = welcome.map_or(line.clone(), |(before, _)| format!("{before}=win"));
    line.trim_matches(GAP).to_owned()
}

/// A text, sorted into its rows and its other lines.
#[derive(Default)]
pub struct WordText {
    pub(super) rows: Vec<Row>,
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
        let text = plain(&text.replace("\r\n", "\n").replace('\r', "\n"), usual);
        let lines = || (1..).zip(text.lines().map(|line| Entry::Line(line.to_owned())));
        let most = MAX_WORDS + MAX_CLUES;
        let entries = json::entries(&text).unwrap_or_else(|| lines().take(most).collect());
        let mut sorted = Self::default();
        for (number, entry) in entries.into_iter().take(most) {
            match entry {
                _ if sorted.rows.len().max(sorted.sentences) > MAX_CLUES => break,
                Entry::Row(header, cells) => {
                    let row = Row::in_table(&header, &cells).unwrap_or_default();
                    sorted
                        .rows
                        .push(Row { place: place("Line", number, &cells.join(", ")), ..row });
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
            Row::in_table(header, &cells(text)).filter(Row::is_readable).or_else(|| {
                Row::in_table(header, &cells(whole)).filter(|_| text.contains(char::is_alphabetic))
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
            vec![Row::new(word.unwrap_or_default(), line)]
        } else if let Some(header) = header() {
            self.header = Some(header);
            return;
        } else {
            let start = line.split(|c: char| c.is_alphabetic() || c == '/').next();
            self.has_pegs |= start.unwrap_or_default().matches(char::is_numeric).count() > 2;
            // A line with squares is read or refused, and never left out.
            let with_squares = line.split_once(GAP).filter(|_| habit_of(text).is_some());
            match Row::in_line(line) {
                Some(row) if row.is_readable() => vec![row],
                row => is_short.then(|| Row::all_in_line(line)).flatten().unwrap_or_else(|| {
                    Vec::from_iter(row.or(with_squares.map(|(word, said)| Row::new(word, said))))
                }),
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
        self.rows.extend(rows.into_iter().map(|row| Row {
            place: place(),
            habit: habit_of(text),
            ..row
        }));
    }

    /// Whether `line` is key pegs alone, for the word on the line before.
    fn is_a_reply(&self, line: &str) -> bool {
        // The words of feedback may be guesses too, as in `black=2`.
        let is_a_whole_row = |row: Row| {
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
            || (is_feedback(line) && !Row::in_line(line).is_some_and(is_a_whole_row))
    }
}
