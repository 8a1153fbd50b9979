//! A word and what is said of it, from a line or from a table's cells.

use keypeg_rules::Scoring;

use super::marks::{Habit, HoleMarks};
use crate::key_pegs::Written;
use crate::lines::MAX_CLUE_BYTES;
use crate::reading::KeyPegs;
use crate::scorings::plainly;
use crate::table::{Header, Said};
use crate::unreadable::Unreadable;
use crate::vocabulary::{LEAD_IN, is_among};

/// What a terminal lock says besides its words and their likeness.
const REMARKS: [&str; 5] =
    ["entry denied", "access denied", "dud removed", "tries reset", "allowance replenished"];
/// What it says to the right word.
const WELCOMES: [&str; 3] = ["exact match", "password accepted", "access granted"];
pub const GAP: [char; 14] =
    [' ', '\t', '=', ':', '>', ',', ';', '|', '"', '\'', '*', '`', '(', '['];
/// The longest row that is looked for in a line of several.
const MAX_BYTES_AMONG_OTHERS: usize = 80;

/// A guess, and what is said of it.
#[derive(Default)]
pub struct WordRow {
    pub place: String,
    pub word: String,
    pub said: String,
    /// Why a table's columns of figures say nothing.
    pub fault: Option<Unreadable>,
    /// Known where its marks were squares, which are now keypeg's own.
    pub habit: Option<Habit>,
}

impl WordRow {
    pub fn new(word: &str, said: &str) -> Self {
        Self { word: word.to_owned(), said: said.to_owned(), ..Self::default() }
    }

    pub fn marks(&self) -> Option<HoleMarks> {
        Some(HoleMarks::read(&self.said, self.word.chars().count())?.with_habit(self.habit))
    }

    /// Whether what is said can only be key pegs. Mere words, as in `pink red red`, may be the pegs
    /// of one guess.
    fn is_clear(&self) -> bool {
        is_feedback(&self.said) || self.marks().is_some()
    }

    pub fn is_readable(&self) -> bool {
        self.is_clear() || Written::read(&self.said).is_ok()
    }

    /// The guess that `line` starts with, and what is said of it, unless that is just more words.
    pub fn in_line(mut line: &str) -> Option<Self> {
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
            let is_told = || {
                said.len() <= MAX_CLUE_BYTES
                    && (Self::new(&word, said).is_clear() || (!is_a_label && is_in_words()))
            };
            if said.is_empty() && !after.contains('=') {
                return None;
            } else if is_told() || (!is_a_label && after.contains('=')) {
                return Some(Self::new(&word, said));
            }
            line = is_a_label.then_some(after)?;
        }
    }

    /// All of `line` as rows whose words have one length, each row as long as it can be.
    pub fn all_in_line(mut line: &str) -> Option<Vec<Self>> {
        let length = |text: &str| first_word(text).0.chars().count();
        let (letters, is_numbered) = (length(line), line.starts_with(char::is_numeric));
        let ends_in_a_number = |text: &str| {
            let last = text.rsplit(' ').next().and_then(|last| last.strip_suffix(['.', ')', ':']));
            is_numbered && last.is_some_and(|last| last.parse::<u16>().is_ok())
        };
        let mut rows = Vec::new();
        while !line.is_empty() {
            let gaps = line.match_indices([' ', '\t', ',', ';']).map(|(at, _)| at);
            let ends = gaps.chain([line.len()]).take_while(|&end| end <= MAX_BYTES_AMONG_OTHERS);
            let ends = Vec::from_iter(ends.filter(|&end| {
                end == line.len()
                    || (length(&line[end..]) == letters && !ends_in_a_number(&line[..end]))
            }));
            let row_to = |end: usize| {
                Self::in_line(line[..end].trim_end_matches(GAP)).filter(Self::is_clear)
            };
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

    pub fn in_table(header: &Header, cells: &[String]) -> Option<Self> {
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
pub fn is_feedback(text: &str) -> bool {
    let is_read = |scoring| Written::read(&plainly(text, scoring)).is_ok();
    text.len() <= MAX_CLUE_BYTES
        && text.contains(|c: char| !c.is_alphabetic() && !GAP.contains(&c))
        && Scoring::all().any(is_read)
}

/// What B and W stand for in `line` once it is [`tidied`], if it has squares.
pub fn habit_of(line: &str) -> Option<Habit> {
    line.contains(['🟩', '🟨', '⬛']).then_some(Habit::KeyPegs)
}

/// `line` in lower case, with marks for its squares, and without a terminal lock's remarks.
pub fn tidied(line: &str) -> String {
    // Squares may come before their word.
    let line = plainly(line, Scoring::Places).to_lowercase();
    let line = REMARKS
        .iter()
        .fold(line, |line, words| line.replace(&format!("{words}."), "").replace(words, ""));
    let welcome = WELCOMES.iter().find_map(|words| line.split_once(words));
    let line = welcome.map_or(line.clone(), |(before, _)| format!("{before}=win"));
    line.trim_matches(GAP).to_owned()
}
