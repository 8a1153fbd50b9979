//! A table's header, and the rows under it.

use crate::box_colors::is_color;
use crate::meaning::{Class, class};
use crate::sentence::{Verdict, verdicts_in};
use crate::token::{is_number, words};
use crate::vocabulary::{has, is_in, list, pattern};

const MAX_HEADER_BYTES: usize = 1000;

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

#[derive(Clone, Debug)]
pub struct Header {
    delimiter: u8,
    columns: Vec<Column>,
    /// Whether it names the whites before the blacks.
    whites_first: bool,
    pub names_digits: bool,
    /// The column that tells one game from another.
    game: Option<usize>,
}

/// The cells of `line`, as RFC 4180 has them.
pub fn record(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
    let record = reader.into_records().next().and_then(Result::ok).unwrap_or_default();
    let cells = record.iter().map(str::trim).filter(|cell| delimiter != b' ' || !cell.is_empty());
    cells.map(str::to_owned).collect()
}

fn verdicts(title: &str) -> Vec<Verdict> {
    match title {
        "+" => vec![Verdict::Black],
        "-" => vec![Verdict::White],
        // Words may be run together, as in `WhitePegs` and `blackpegs`.
        _ => verdicts_in(&pattern!(r"(?-i)[A-Z][a-z]|black|white|peg").replace_all(title, " $0")),
    }
}

/// Whether `text` names both kinds of key peg in more than a letter, and then whether the whites come first.
fn names_whites_first(text: &str) -> Option<bool> {
    let verdicts = verdicts(&pattern!(r"\b[a-z]\b").replace_all(text, ""));
    let place = |kinds: [Verdict; 2]| verdicts.iter().position(|verdict| kinds.contains(verdict));
    Some(place([Verdict::White, Verdict::Misplaced])? < place([Verdict::Black, Verdict::InPlace])?)
}

impl Header {
    /// The header that a line is, which was `typed` so and is `uncommented` without its comment.
    pub fn in_line(typed: &str, uncommented: &str) -> Option<Self> {
        // The pegs of a guess can pass for titles, as red does for red key pegs.
        let is_a_row = words(typed).filter(|word| is_color(word)).count() > 2
            || pattern!(r"\d{3}|(?:^|[-+=:(/])\s*\d+\b(?:[^,;\t|]|$)|(?:\b[rgbyop]\W+){3}|[⬛⬜⚫⚪🟩🟨🟧🟦]{2}|(?:^|[\s=,;:|])[bwgyx._-]{3,}\W*$").is_match(uncommented);
        if is_a_row || typed.len() > MAX_HEADER_BYTES || !typed.contains(char::is_alphabetic) {
            return None;
        }
        // A comment counts if it names both kinds of key peg, as `# guess white black` does, or if
        // it is a title such as `# correct`.
        let is_a_title = uncommented.trim_end_matches([' ', '"']).ends_with([',', ';', '\t']);
        let commented = Some(typed.trim_start_matches(['#', '/'])).filter(|text| {
            typed != uncommented && (is_a_title || names_whites_first(text).is_some())
        });
        [commented, Some(uncommented)].into_iter().flatten().find_map(|line| {
            let may_part = |&&mark: &&u8| {
                line.as_bytes().contains(&mark) && (mark != b' ' || has("guess-title", line))
            };
            b"\t;,|= "
                .iter()
                .filter(may_part)
                .find_map(|&mark| Self::new(&record(line, mark), mark))
        })
    }

    pub fn new(titles: &[String], delimiter: u8) -> Option<Self> {
        let (columns, all) = (columns(titles, delimiter)?, titles.join(", "));
        let place = |column| columns.iter().position(|&other| other == column);
        let whites_first =
            place(Column::White).zip(place(Column::Black)).map(|(white, black)| white < black);
        let whites_first = whites_first.or(names_whites_first(&all)) == Some(true);
        Some(Self {
            delimiter,
            columns,
            whites_first,
            game: titles.iter().position(|title| {
                pattern!(r"^(?:game|puzzle)(?:[ _]?(?:#|id|no))?$").is_match(title)
            }),
            names_digits: all.to_lowercase().contains("digit"),
        })
    }

    /// Whether it has blacks and no whites, beside a column that may have been meant for those.
    pub fn may_hide_whites(&self) -> bool {
        let has = |column| self.columns.contains(&column);
        has(Column::Black) && has(Column::Ignored) && !has(Column::White) && !has(Column::Total)
    }

    /// The game that the row `line` belongs to, if the table says.
    pub fn game(&self, line: &str) -> Option<String> {
        let column = self.game?;
        record(line, self.delimiter).into_iter().nth(column).filter(|game| !game.is_empty())
    }

    /// The cells of `line` that are no part of its clue.
    pub fn notes(&self, line: &str) -> Vec<String> {
        let cells = record(line, self.delimiter).into_iter().zip(&self.columns);
        cells.filter(|(_, column)| **column == Column::Ignored).map(|(cell, _)| cell).collect()
    }

    /// `line` as a clue, if it is a row. Spaces part the words of a sentence too, so they make one only of figures.
    pub fn clue_in(&self, line: &str) -> Option<String> {
        let cells = record(line, self.delimiter);
        let has_figures = !self.columns.contains(&Column::Feedback)
            && cells.last().is_some_and(|last| is_number(last));
        let clue = self.clue(&cells).filter(|_| line.contains(|c: char| !"|-:+=,;\t ".contains(c)));
        clue.filter(|_| self.delimiter != b' ' || has_figures)
            .or(Some(self.in_order(line)).filter(|turned| turned != line))
    }

    /// `text` with any two figures at its end put in the order that this header gives them.
    fn in_order(&self, text: &str) -> String {
        let pair = pattern!(r"\b(\d\d?)[-,;:/ \t]+(\d\d?)([^\w\n]*)$");
        pair.replace(text, if self.whites_first { "$2 black, $1 white$3" } else { "$0" })
            .into_owned()
    }

    /// `cells` as a clue, if they have key pegs. The guess takes up any that are left over.
    pub fn clue(&self, mut cells: &[String]) -> Option<String> {
        while cells.len() > self.columns.len() && cells.last()?.is_empty() {
            cells = &cells[..cells.len() - 1];
        }
        let needed = self.columns.iter().rposition(|&column| column != Column::Ignored)? + 1;
        let spare = cells.len().checked_sub(needed)? * usize::from(needed == self.columns.len());
        let mut columns = self.columns.clone();
        let guess = columns.iter().position(|&column| column == Column::Guess)?;
        columns.splice(guess..guess, vec![Column::Guess; spare]);
        let text = |wanted| {
            let own = columns.iter().zip(cells).filter(|(column, _)| **column == wanted);
            Vec::from_iter(own.map(|(_, cell)| cell.as_str())).join(" ")
        };
        let figure = |column| match text(column).replace(".0", "") {
            dash if dash == "-" => Some("0".to_owned()),
            cell => Some(cell).filter(|cell| !matches!(&**cell, "" | "?")),
        };
        let said = match [Column::Black, Column::White, Column::Total].map(figure) {
            [None, None, Some(total)] if !columns.contains(&Column::Black) => {
                format!("{total} in common")
            }
            [None, None, None] => Some(self.in_order(&text(Column::Feedback)))
                .filter(|said| !said.is_empty() && spare == 0)?,
            [None, ..] => String::new(),
            [Some(black), None, None] => black,
            [Some(black), white, total] => {
                let [white, total] = [(white, "white"), (total, "present")]
                    .map(|(count, kind)| count.map(|count| format!("{count} {kind}")));
                Vec::from_iter([total, Some(format!("{black} black")), white].into_iter().flatten())
                    .join(", ")
            }
        };
        Some(format!("{} = {said}", text(Column::Guess)))
    }
}

fn columns(titles: &[String], delimiter: u8) -> Option<Vec<Column>> {
    let is_spelled_out =
        delimiter != b' ' && titles.len() > 2 && names_whites_first(&titles.join(", ")).is_some();
    // Beside a `black` and a `white`, a lone letter or figure is a hole, as `peg 1` is.
    let are_lettered = is_spelled_out && titles.iter().filter(|title| title.len() == 1).count() > 2;
    let is_hole = |title: &String| {
        let name = title.trim_end_matches(char::is_numeric);
        (name != title && is_in("hole-title", name.trim_end_matches([' ', '_', '#'])))
            || (are_lettered && title.len() == 1 && title != "#")
    };
    let first_word = |at: usize| words(&titles[at]).next().unwrap_or_default();
    let classes = |b| {
        Vec::from_iter(
            titles.iter().map(|title| class(&verdicts(title), b).ok().filter(|_| !is_hole(title))),
        )
    };
    let classes = Some(classes(Class::Misplaced))
        .filter(|all| all.contains(&Some(Class::InPlace)))
        .unwrap_or_else(|| classes(Class::InPlace));
    let may_be_guess = |&at: &usize| {
        classes[at].is_none() && !titles[at].contains('#') && !titles.iter().any(is_hole)
    };
    let rank = |at: usize| {
        let word = first_word(at).to_lowercase();
        let is_meant = |title: &&str| [&*word, word.trim_end_matches('s')].contains(title);
        Some((list("guess-title").iter().position(is_meant)?, titles[at].len(), at))
    };
    let guess = (0..titles.len()).filter(may_be_guess).filter_map(rank).min().map(|(.., at)| at);
    let has_blacks = classes.contains(&Some(Class::InPlace));
    let column = |at: usize| match classes[at] {
        _ if is_hole(&titles[at]) || guess == Some(at) => Column::Guess,
        Some(Class::InPlace) => Column::Black,
        Some(Class::Misplaced) => Column::White,
        Some(Class::Present) if !has_blacks && verdicts(&titles[at]) == [Verdict::Right] => {
            Column::Black
        }
        Some(Class::Present) => Column::Total,
        _ if has_blacks => Column::Ignored,
        _ if names_whites_first(&titles[at]).is_some()
            || is_in("feedback-title", first_word(at)) =>
        {
            Column::Feedback
        }
        _ => Column::Ignored,
    };
    let mut columns = Vec::from_iter((0..titles.len()).map(column));
    let is_unnamed = |&at: &usize| {
        columns[at] == Column::Ignored && titles[at] != "#" && !is_in("aside-title", first_word(at))
    };
    let unnamed = Vec::from_iter((0..titles.len()).filter(is_unnamed));
    if is_spelled_out && unnamed.len() == 1 && !columns.contains(&Column::Guess) {
        columns[unnamed[0]] = Column::Guess;
    }
    let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
    let has_figures =
        titles.iter().any(|title| !is_hole(title) && title.contains(char::is_numeric));
    // With only spaces to go by, a title such as "Guess the right code" would pass.
    let is_prose = delimiter == b' ' && unnamed.iter().any(|&at| rank(at).is_none());
    let is_sound = count(Column::Guess) > 0
        && (count(Column::Black) + count(Column::Feedback)).max(count(Column::Total)) == 1
        && count(Column::White) <= count(Column::Black);
    (is_sound && !has_figures && !is_prose).then_some(columns)
}
