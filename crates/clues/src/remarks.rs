//! What the player should check in a reading. Where that is too much to go on with, it is refused.

use keypeg_rules::{Clue, Rules, Scoring};

use crate::accents::{accents_matter, with_accents};
use crate::alphabet::{NO_WORDS, Source};
use crate::aside::ANOTHER_GAME;
use crate::error::ReadError;
use crate::layout::{Layout, Row};
use crate::notation::{Notation, Tried};
use crate::open_rules::OpenRules;
use crate::pieces::Kind;
use crate::vocabulary::pattern;

/// A bare number before a guess must count the rows, and first pegs that do so may be no pegs.
pub fn on_row_numbers(layout: &Layout, open: &OpenRules) -> Result<Option<String>, ReadError> {
    const CURE: &str = "If they are row numbers, put a colon after each.";
    let is_grouped = |row: &&Row| {
        row.line.in_table.is_some() && pattern!(r"^\d\.\d{3} =").is_match(&row.line.text)
    };
    if let Some(row) = layout.rows.iter().find(is_grouped) {
        return Err(
            row.fault("A spreadsheet has put a point into the guess. Format its column as text.")
        );
    }
    let lead_ins = layout.asides.iter().filter(|piece| piece.kind == Kind::LeadIn);
    let numbers = Vec::from_iter(lead_ins.filter_map(|piece| {
        // The point in `1.122` may set off thousands.
        let is_in_a_figure = pattern!(r"^\d\.\d{3}\b").is_match(&piece.line.text);
        let mark = if is_in_a_figure { '.' } else { ',' };
        Some((piece.text.trim_end_matches(mark).parse::<u16>().ok()?, piece.line))
    }));
    if let Some([_, (_, line)]) =
        numbers.windows(2).find(|pair| pair[1].0 > 1 && pair[1].0 - 1 != pair[0].0)
    {
        return Err(line.fault(&line.text, format!("The figures before the guesses do not count 1, 2, 3. {CURE} If not, take the gap out of the guess.")));
    }
    let are_numbered = open.pegs.is_none()
        && layout
            .rows
            .iter()
            .zip(1..)
            .all(|(row, number)| row.guess.starts_with(&format!("{number} ")));
    let is_labelled = |row: &Row| {
        row.text.starts_with(char::is_alphabetic)
            && !row.text.split(char::is_numeric).take(1).any(|label| label.contains(':'))
    };
    let remark = format!(
        "The first pegs count 1, 2, 3. {CURE} If not, set the number of pegs (as a flag, --pegs N)."
    );
    match &layout.rows[..] {
        [first, _, ..] if are_numbered && layout.rows.iter().all(is_labelled) => {
            Err(first.fault(remark))
        }
        rows => Ok((are_numbered && rows.len() > 1).then_some(remark)),
    }
}

/// Where other rows' key pegs start with no figure, one that follows the pegs of a guess may be one more.
pub fn check_last_pegs(rows: &[&Row]) -> Result<(), ReadError> {
    let has_figure = |row: &&&Row| row.written.marks.first().is_some_and(char::is_ascii_digit);
    let runs_on = |row: &Row| row.guess.contains(' ') && !row.text.contains('=');
    match Vec::from_iter(rows.iter().filter(has_figure))[..] {
        [row] if rows.len() > 2 && runs_on(row) => Err(row
            .fault("Its last figure may be a peg too many. If it is a count, put an = before it.")),
        _ => Ok(()),
    }
}

/// Refuses a row that is called an example, among others that are not.
pub fn check_examples(rows: &[&Row]) -> Result<(), ReadError> {
    let is_an_example =
        |row: &&Row| pattern!(r"^\W*(?:(?:for )?example|e\.g\.)").is_match(&row.line.text);
    match rows.iter().copied().find(is_an_example) {
        Some(row) if !rows.iter().all(is_an_example) => Err(row.fault("It is called an example. If it is no row of this game, put a # before it. If it is one, take that word out.")),
        _ => Ok(()),
    }
}

/// Refuses a table whose rows belong to several games.
pub fn check_one_game(rows: &[&Row]) -> Result<(), ReadError> {
    let game =
        |row: &Row| row.line.in_table.as_ref().and_then(|(typed, header)| header.game(typed));
    let mut first_rows = Vec::from_iter(rows.iter().filter_map(|row| Some((game(row)?, row))));
    first_rows.dedup_by(|later, earlier| later.0 == earlier.0);
    match first_rows.get(1) {
        // Some people call each row a puzzle.
        Some((_, row)) if first_rows.len() < rows.len() => Err(row.fault(ANOTHER_GAME)),
        _ => Ok(()),
    }
}

/// Marks for the holes look like counts if they stand in order in every row.
pub fn on_sorted_marks(rules: &Rules, clues: &[Clue]) -> Option<String> {
    let is_sorted = |clue: &Clue| pattern!(r"^B*W*\.*$").is_match(&clue.feedback().to_string());
    let may_be_counts = rules.scoring() == Scoring::Places
        && rules.words().is_none()
        && clues.len() > 1
        && clues.iter().all(is_sorted);
    may_be_counts.then(|| "Each mark is taken to stand for its own hole. If the marks only count, write blacks and whites, as in 1234=2-1.".to_owned())
}

pub fn on_notation(notation: Option<&Notation>, rows: &[&Row]) -> impl Iterator<Item = String> {
    let of_marks = match notation {
        None => {
            Some("The rows are not all in one notation, so check how each was read.".to_owned())
        }
        Some(notation) => (notation.tried == Tried::Aloud)
            .then(|| format!("The marks are read so that {}.", notation.means)),
    };
    let hides_whites =
        rows.iter().any(|row| row.line.in_table.iter().any(|(_, header)| header.may_hide_whites()));
    let of_header =
        "The header names no whites, so they are unknown. If a column holds them, call it white.";
    of_marks.into_iter().chain(hides_whites.then(|| of_header.to_owned()))
}

pub fn on_words(
    layout: &Layout,
    source: Source,
    rules: &Rules,
    rows: &[&Row],
    clues: &[Clue],
) -> Result<Vec<String>, ReadError> {
    let mut remarks = Vec::from_iter((!layout.listed.is_empty()).then(|| match source {
        Source::Listed => format!(
            "The secret is taken to be one of the {} words in the text.",
            rules.secret_count()
        ),
        _ => {
            "The words that the text lists are left out, since the rules have their own.".to_owned()
        }
    }));
    for (row, clue) in rows.iter().zip(clues) {
        let word = rules.write_code(clue.guess());
        if source == Source::English && row.written.scoring == Some(Scoring::Black) {
            return Err(row.fault(NO_WORDS));
        } else if source == Source::English && rules.check_guess(clue.guess()).is_err() {
            remarks.push(format!("keypeg does not know '{word}'. If your game is not in English, give its words (as a flag, --words FILE)."));
        } else if with_accents(&row.guess, rules).is_some() {
            if accents_matter(rules, clues) {
                return Err(row.fault(format!("The list has this word as '{word}', and the answer turns on whether your game tells accents apart. If it does, type them. If not, take them out of the list.")));
            }
            remarks.push(format!("{} is read as '{word}'.", row.place()));
        }
    }
    Ok(remarks)
}
