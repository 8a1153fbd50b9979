//! Lines that are no rows. A title or a boast is passed over, a rule is followed, and the rest is refused.

use keypeg_rules::{Scoring, Words};

use crate::board::Board;
use crate::box_colors::is_color;
use crate::error::ReadError;
use crate::label::after_label;
use crate::layout::{Layout, Row};
use crate::pieces::{Kind, Piece};
use crate::sentence::counts_pegs;
use crate::stated::Stated;
use crate::token::{is_capitalised, is_number, words};
use crate::vocabulary::{Term, has, is_in, is_title, pattern, terms};
use crate::written::{Counts, is_date, named_mark};

/// The most lines that notices name as left out.
const MAX_LINES_NAMED: usize = 20;
pub const ANOTHER_GAME: &str = "It starts another game. Give one game at a time.";
const CANNOT_FOLLOW: &str = "It may say something of the code or the key pegs that keypeg cannot follow. Put a # before it, and check the answer against it yourself.";

/// What the asides of `layout` state, and a notice for each of them.
pub fn read(
    layout: &Layout,
    board: Board,
    scoring: Scoring,
) -> Result<(Stated, Vec<String>), ReadError> {
    let (form, example) =
        if scoring == Scoring::Classic { ("blacks-whites", "2-1") } else { scoring.form() };
    let cure = format!("Write the guess, then {form}, as in 1234={example}.");
    let (mut stated, mut notices, mut left_out) = (Stated::default(), Vec::new(), 0);
    let is_english = board.usual.words().is_some_and(Words::is_english) && layout.listed.is_empty();
    for piece @ &Piece { line, text, kind, .. } in &layout.asides {
        let (said, is_lead_in) = (after_label(text), kind == Kind::LeadIn);
        let is_stated = if said.is_empty() { Some(false) } else { stated.add(text, board.pegs) };
        let other_length = stated.other_length.take().filter(|_| !counts_pegs(said));
        if let Some(length) = other_length.filter(|_| !layout.rows.is_empty()) {
            let cause = format!(
                "It gives the code {length} pegs, but the guesses have {}. Mend the one that is wrong.",
                board.pegs
            );
            return Err(line.fault(text, cause));
        }
        let cause = match is_stated {
            _ if pattern!(r"^0x[0-9a-f]{4} ").is_match(&line.text) => {
                "This is the screen of a terminal lock, whose words wrap from row to row. Type them out, and then each reply.".to_owned()
            }
            Some(false) | None if pattern!(r"^(green|yellow|gr[ae]y|known|absent|excluded?)[a-z ]*[:=]").is_match(said) => {
                "It says what is known, but keypeg needs the guesses. Write each with its tiles, as in crane=BW...".to_owned()
            }
            _ if may_be_a_row(piece, layout, board, is_stated == Some(true)) => {
                format!("It may be a row or a rule, but is not understood. {cure} If it is neither, put a # before it.")
            }
            _ if is_english && has("language", text) => {
                "keypeg's words are English. For another language, give its words (as a flag, --words FILE).".to_owned()
            }
            _ if starts_another_game(piece, layout) => ANOTHER_GAME.to_owned(),
            Some(false) if may_be_a_header(piece, layout) => {
                "It may be a header, but it is not clear which column counts which key pegs. Call them black and white.".to_owned()
            }
            None => CANNOT_FOLLOW.to_owned(),
            Some(false) if !is_lead_in && names_a_peg(piece, layout, board) => CANNOT_FOLLOW.to_owned(),
            _ if is_lead_in => continue,
            Some(true) => {
                notices.push(format!("{} is taken as a rule.", line.place(text)));
                continue;
            }
            _ if line.is_argument || (layout.rows.is_empty() && layout.listed.is_empty()) => {
                return Err(ReadError::NoClue { place: line.place(text), is_alone: line.is_argument, cure });
            }
            _ => {
                left_out += 1;
                notices.extend((left_out <= MAX_LINES_NAMED).then(|| format!("{} is no clue, and is left out.", line.place(text))));
                continue;
            }
        };
        return Err(line.fault(if is_lead_in { &line.text } else { text }, cause));
    }
    notices.extend(
        (left_out > MAX_LINES_NAMED).then(|| format!("In all, {left_out} lines are left out.")),
    );
    notices.extend(on_notes(layout, board));
    Ok((stated, notices))
}

/// A note in a table is often the player's own thought, so even one that reads as a rule is not followed.
fn on_notes(layout: &Layout, board: Board) -> Option<String> {
    let is_a_statement = |note: &String| {
        words(note).count() > 2 && Stated::default().add(note, board.pegs) != Some(false)
    };
    let row = layout.rows.iter().find(|row| {
        row.line
            .in_table
            .iter()
            .any(|(typed, header)| header.notes(typed).iter().any(is_a_statement))
    })?;
    Some(format!("{} has a note, which is left out. A rule needs a line of its own.", row.place()))
}

fn follows_a_row(piece: &Piece, layout: &Layout) -> bool {
    layout.rows.first().is_some_and(|row| row.line.number < piece.line.number)
}

/// Whether it is three titles or more, one of them the guess's, over rows that have two bare figures.
fn may_be_a_header(piece: &Piece, layout: &Layout) -> bool {
    let titles = Vec::from_iter(
        piece.text.split([',', ';', '\t', '|']).map(str::trim).filter(|title| !title.is_empty()),
    );
    let has_figures = |row: &Row| {
        row.line.in_table.is_none() && matches!(row.written.counts, Ok(Counts::Pair(..)))
    };
    titles.len() > 2
        && titles.iter().any(|title| is_in("guess-title", title))
        && !follows_a_row(piece, layout)
        && layout.rows.first().is_some_and(has_figures)
}

fn starts_another_game(piece: &Piece, layout: &Layout) -> bool {
    let is_heading = |piece: &Piece| {
        pattern!(r"^\W*(?:game|puzzle|riddle|wordle) #?[\d,]+\W*$").is_match(piece.text)
    };
    let leads_a_row = layout.rows.last().is_some_and(|row| row.line.number > piece.line.number);
    // Some people call each row a puzzle, and then each has such a heading.
    let headings = || layout.asides.iter().filter(|other| is_heading(other)).count();
    is_heading(piece)
        && follows_a_row(piece, layout)
        && leads_a_row
        && headings() < layout.rows.len()
}

/// Whether a remark under the rows speaks of one letter or digit, which the answer may turn on.
fn names_a_peg(piece: &Piece, layout: &Layout, board: Board) -> bool {
    let peg = match board.has_words {
        true => pattern!(
            r"(?:^|\s)(?:(?-i:[B-HJ-Z])(?:$|[\s,.!])|an? [a-z]\b|\w[?_*]{2}|[?_*]+\w[?_*])"
        ),
        false => pattern!(r"\ban? \d(?:$|[\s,.!])|(?:^|\s)\d [a-z ]+ \d\W*$"),
    };
    follows_a_row(piece, layout) && !is_title(piece.text) && peg.is_match(after_label(piece.text))
}

fn may_be_a_row(
    &Piece { line, text, kind, .. }: &Piece,
    layout: &Layout,
    board: Board,
    is_stated: bool,
) -> bool {
    let said = after_label(text);
    let first = words(said).chain(words(text)).next().unwrap_or_default();
    let slack = usize::from(!board.has_words || words(said).count() == 1);
    let starts_with_a_guess = first.chars().count().abs_diff(board.pegs) <= slack;
    // A title comes before the rows, and a remark starts with a capital unless they do too.
    let is_among_rows = layout.rows.first().is_some_and(|row| {
        row.line.number < line.number && is_capitalised(&row.guess) == is_capitalised(first)
    });
    let holds_a_guess = match kind {
        Kind::LeadIn => terms(said).contains(&Ok(Term::Not)),
        Kind::List if words(said).count() > 2 => false,
        _ if board.has_words => {
            (starts_with_a_guess && is_among_rows) || pattern!(r"^(?:\w ){2}\w\b").is_match(said)
        }
        _ => {
            (starts_with_a_guess && is_number(first) && first.len() > 1)
                || (!is_stated && words(said).filter(|word| is_color(word)).count() > 2)
        }
    };
    let has_marks = said.split([' ', '\t', '=', ':']).any(|part| {
        !is_number(part) && part.contains(|c| !"-_.".contains(c)) && board.is_marks_word(part)
    });
    let is_a_title = is_title(text) || is_date(said.trim_matches([',', ';', '\t']));
    let counts = !is_stated && counts_pegs(said) && !said.ends_with('?');
    let has_marks =
        has_marks || words(said).filter_map(named_mark).count() >= (board.pegs - 1).max(2);
    let is_a_total = pattern!(r"\b\d \w* ?in common").is_match(text);
    let is_a_lone_guess = board.has_words
        && kind == Kind::Aside
        && words(text).eq([first])
        && first.chars().count() == board.pegs
        && is_among_rows;
    is_a_total
        || is_a_lone_guess
        || (has_marks && !is_stated)
        || (!is_a_title && (holds_a_guess || counts))
}
