//! A table's header, and the rows under it.

use crate::guess::{Cut, Cutter};
use crate::key_pegs::Written;
use crate::meaning::{Class, class};
use crate::reading::KeyPegs;
use crate::sentence::{Item, Verdict, items};
use crate::unreadable::Unreadable;
use crate::vocabulary::{
    ASIDE_TITLES, FEEDBACK_TITLES, GUESS_TITLES, HOLE_TITLES, Term, amount, is_among, place_among,
    terms,
};

const DELIMITERS: &[u8] = b"\t;,|= ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Guess,
    Black,
    White,
    /// Black + white.
    Total,
    Feedback,
    Ignored,
}

#[derive(Debug)]
pub struct Header {
    pub delimiter: u8,
    columns: Vec<Column>,
    /// Whether it names the whites before the blacks.
    pub whites_first: bool,
    pub names_digits: bool,
}

/// The key pegs of a row.
pub enum Said {
    InACell(String),
    /// In columns of figures.
    Counted(Result<KeyPegs, Unreadable>),
}

/// The cells of the record that `text` starts with, as RFC 4180 has them, and its length in bytes.
pub fn record(text: &str, delimiter: u8) -> (Vec<String>, usize) {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    let cells = record.iter().map(str::trim).filter(|cell| delimiter != b' ' || !cell.is_empty());
    (cells.map(str::to_owned).collect(), reader.position().byte() as usize)
}

/// What a column's title says.
struct Title {
    /// In lower case, with a space between the parts of `WhitePegs`.
    text: String,
    verdicts: Vec<Verdict>,
}

impl Title {
    fn new(title: &str) -> Self {
        let starts_word = |(before, letter): (char, char)| {
            (before.is_lowercase() && letter.is_uppercase()).then_some(' ')
        };
        let letters = " ".chars().chain(title.chars()).zip(title.chars());
        let text = String::from_iter(
            letters.flat_map(|pair| starts_word(pair).into_iter().chain([pair.1])),
        )
        .to_lowercase();
        // A title may hold any other words, and run them together as in `whitepegs`.
        let within = |word: String| {
            [("black", Term::Black), ("white", Term::White)]
                .into_iter()
                .find(|(stem, _)| word.contains(stem))
        };
        let known = terms(&text).into_iter().filter_map(|term| {
            term.or_else(|word| within(word).map(|(_, term)| term).ok_or(())).ok()
        });
        let items =
            items(&Vec::from_iter(known.filter(|term| *term != Term::Code))).unwrap_or_default();
        let verdicts = match text.trim() {
            "+" => vec![Verdict::Black],
            "-" => vec![Verdict::White],
            _ => items.iter().filter_map(Item::verdict).collect(),
        };
        Self { text, verdicts }
    }

    fn first_word(&self) -> &str {
        self.text
            .split(|c: char| !c.is_alphabetic())
            .find(|word| !word.is_empty())
            .unwrap_or_default()
    }

    fn is_among(&self, titles: &str) -> bool {
        is_among(titles, self.first_word())
    }

    fn is_aside(&self) -> bool {
        self.text == "#" || self.is_among(ASIDE_TITLES)
    }

    /// Whether it is like `peg 1`.
    fn is_hole(&self) -> bool {
        let name = self.text.trim_end_matches(|c: char| c.is_ascii_digit());
        name != self.text && is_among(HOLE_TITLES, name.trim_end_matches([' ', '_', '#']))
    }

    /// Where it first names the blacks and the whites, in more than a letter.
    fn names(&self) -> [Option<usize>; 2] {
        let is_in_words = self.text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
        [[Verdict::Black, Verdict::InPlace], [Verdict::White, Verdict::Misplaced]].map(|kinds| {
            self.verdicts.iter().position(|verdict| is_in_words && kinds.contains(verdict))
        })
    }
}

/// Whether `text` names both kinds of key peg, and then whether the whites come first.
pub fn names_whites_first(text: &str) -> Option<bool> {
    let [black, white] = Title::new(text).names();
    Some(white? < black?)
}

impl Header {
    /// The header that `line` is, if it names a guess and key pegs.
    pub fn in_line(line: &str) -> Option<Self> {
        let mut delimiters = DELIMITERS
            .iter()
            .filter(|mark| line.as_bytes().contains(mark) && line.contains(char::is_alphabetic));
        delimiters.find_map(|&delimiter| Self::new(&record(line, delimiter).0, delimiter))
    }

    pub fn new(titles: &[String], delimiter: u8) -> Option<Self> {
        let columns =
            columns(&Vec::from_iter(titles.iter().map(|title| Title::new(title))), delimiter)?;
        let place = |column| columns.iter().position(|&other| other == column);
        let whites_first = match (place(Column::White), place(Column::Black)) {
            (Some(white), Some(black)) => white < black,
            _ => names_whites_first(&titles.join(", ")) == Some(true),
        };
        let names_digits = titles.iter().any(|title| title.to_lowercase().contains("digit"));
        Some(Self { delimiter, columns, whites_first, names_digits })
    }

    /// Whether it has blacks and no whites, beside a column that may have been meant for those.
    pub fn may_hide_whites(&self) -> bool {
        let has = |column| self.columns.contains(&column);
        has(Column::Black) && has(Column::Ignored) && !has(Column::White) && !has(Column::Total)
    }

    /// `cells` as a row of pegs.
    pub fn row(&self, cells: &[String], cutter: Cutter) -> Option<Cut> {
        let (guess, said) = self.split(cells)?;
        let key_pegs = match said {
            Said::InACell(text) => Written::read(&text),
            Said::Counted(key_pegs) => key_pegs.map(Written::Labelled),
        };
        let cut = Cut { guess: cutter.pegs(&guess), key_pegs };
        // Spaces part the words of a sentence too, so they make a row only if it reads as one.
        (cut.has_key_pegs() || (self.delimiter != b' ' && cutter.is_a_code(&cut.guess)))
            .then_some(cut)
    }

    /// The guess in `cells` and its key pegs, if there are enough cells for a row. The guess takes up
    /// any that are left over.
    pub fn split(&self, mut cells: &[String]) -> Option<(String, Said)> {
        while let [rest @ .., last] = cells
            && last.is_empty()
            && cells.len() > self.columns.len()
        {
            cells = rest;
        }
        let needed = self.columns.iter().rposition(|&column| column != Column::Ignored)? + 1;
        let has_notes = needed < self.columns.len();
        let spare = if has_notes { 0 } else { cells.len().saturating_sub(needed) };
        let first_guess = self.columns.iter().position(|&column| column == Column::Guess)?;
        let mut columns = self.columns.clone();
        columns.splice(first_guess..first_guess, vec![Column::Guess; spare]);
        if cells.len() < needed || (spare > 0 && columns.contains(&Column::Feedback)) {
            return None;
        }
        let text = |wanted| {
            let own = columns.iter().zip(cells).filter(|(column, _)| **column == wanted);
            own.map(|(_, cell)| cell.as_str()).collect::<Vec<_>>().join(" ")
        };
        let said = match columns.contains(&Column::Feedback) {
            true => Said::InACell(text(Column::Feedback)),
            false => Said::Counted(counted(
                &text(Column::Black),
                &text(Column::White),
                &text(Column::Total),
            )),
        };
        Some((text(Column::Guess), said))
    }
}

fn counted(black: &str, white: &str, total: &str) -> Result<KeyPegs, Unreadable> {
    let number = |cell: &str| match cell {
        "" => Err(Unreadable::Missing),
        _ => amount(cell.strip_suffix(".0").unwrap_or(cell))
            .ok_or_else(|| Unreadable::UnknownWord(cell.to_owned())),
    };
    let is_given = |cell| !matches!(cell, "" | "?");
    let black = number(black)?;
    let rest = is_given(total)
        .then(|| number(total)?.checked_sub(black).ok_or(Unreadable::Contradiction))
        .transpose()?;
    match (is_given(white).then(|| number(white)).transpose()?, rest) {
        (Some(white), Some(rest)) if white != rest => Err(Unreadable::Contradiction),
        (white, rest) => Ok(KeyPegs { black, white: white.or(rest) }),
    }
}

fn columns(titles: &[Title], delimiter: u8) -> Option<Vec<Column>> {
    // Beside a `black` and a `white`, a lone letter or figure is a hole.
    let is_spelled_out =
        [0, 1].iter().all(|&kind| titles.iter().any(|title| title.names()[kind].is_some()))
            && delimiter != b' '
            && titles.len() > 2;
    let are_lettered =
        is_spelled_out && titles.iter().filter(|title| title.text.len() == 1).count() > 2;
    let is_hole = |title: &Title| {
        title.is_hole() || (are_lettered && title.text.len() == 1 && title.text != "#")
    };
    let class_of = |title: &Title, b| class(&title.verdicts, b).ok().filter(|_| !is_hole(title));
    let has = |wanted, b| titles.iter().any(|title| class_of(title, b) == Some(wanted));
    let b = if has(Class::InPlace, Class::Misplaced) { Class::Misplaced } else { Class::InPlace };
    let rank = |title: &Title| place_among(GUESS_TITLES, title.first_word());
    let may_be_guess = |(_, title): &(usize, &Title)| {
        class_of(title, b).is_none() && !title.text.contains('#') && !titles.iter().any(is_hole)
    };
    let guess = titles
        .iter()
        .enumerate()
        .filter(may_be_guess)
        .filter_map(|(at, title)| Some((rank(title)?, title.text.len(), at)))
        .min();
    let column = |(at, title): (usize, &Title)| match class_of(title, b) {
        _ if is_hole(title) || guess.is_some_and(|(.., guess)| guess == at) => Column::Guess,
        Some(Class::InPlace) => Column::Black,
        Some(Class::Misplaced) => Column::White,
        Some(Class::Present) if has(Class::InPlace, b) => Column::Total,
        Some(Class::Present) if title.verdicts == [Verdict::Right] => Column::Black,
        _ if has(Class::InPlace, b) => Column::Ignored,
        _ if title.names().iter().all(Option::is_some) || title.is_among(FEEDBACK_TITLES) => {
            Column::Feedback
        }
        _ => Column::Ignored,
    };
    let mut columns: Vec<Column> = titles.iter().enumerate().map(column).collect();
    let unnamed = Vec::from_iter(
        (0..titles.len()).filter(|&at| columns[at] == Column::Ignored && !titles[at].is_aside()),
    );
    if let [only] = unnamed[..]
        && is_spelled_out
        && !columns.contains(&Column::Guess)
    {
        columns[only] = Column::Guess;
    }
    let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
    let has_figures =
        titles.iter().any(|title| !is_hole(title) && title.text.contains(char::is_numeric));
    // With only spaces to go by, a title such as "Guess the right code" would pass.
    let is_prose = delimiter == b' ' && unnamed.iter().any(|&at| rank(&titles[at]).is_none());
    let is_sound = count(Column::Guess) > 0
        && count(Column::Black) + count(Column::Feedback) == 1
        && count(Column::White) <= 1
        && count(Column::Total) <= 1;
    (is_sound && !has_figures && !is_prose).then_some(columns)
}
