//! Key pegs under the scorings other than classic.

use std::ops::Range;

use keypeg_rules::{Feedback, KeyPeg, Rules, Scoring};

use crate::key_pegs::{DARK_MARKS, RED_MARKS, WHITE_MARKS, Written};
use crate::meaning;
use crate::reading::KeyPegs;
use crate::unreadable::Unreadable;

/// The squares of word games, each with the mark that keypeg writes for it.
const SQUARES: [(char, char); 4] = [('🟩', 'B'), ('🟨', 'W'), ('⬛', '.'), ('⬜', '.')];
/// Beside these, a green or a yellow square is a peg, or a mark of some other game.
const OTHER_SQUARES: [char; 5] = ['🟥', '🟦', '🟧', '🟪', '🟫'];
pub const LIKENESS: &str = "likeness";

/// The scoring that the wording of `text` points to, if any.
pub fn shown_by(text: &str) -> Option<Scoring> {
    let text = text.to_ascii_lowercase();
    let has_words = text.contains(char::is_alphanumeric);
    let is_marked = |line: &str| {
        let has_a_guess = |run: &Range<usize>| has_words || line.trim().len() > run.len();
        let is_all_of_a_kind = !line.contains(OTHER_SQUARES) || line.contains('⬛');
        squares(line)
            .filter(has_a_guess)
            .is_some_and(|run| is_all_of_a_kind && line[run].contains(['🟩', '🟨']))
    };
    let is_of_a_lock = |line: &str| {
        line.contains(LIKENESS) || (line.contains("correct") && fraction(line).is_some())
    };
    if text.lines().any(is_marked) {
        Some(Scoring::Places)
    } else if text.lines().any(is_of_a_lock) {
        Some(Scoring::Black)
    } else {
        (text.contains("in common") || text.contains("shared")).then_some(Scoring::Total)
    }
}

/// `text` with the spellings that only `scoring` has put as the later stages read them.
pub fn plainly(text: &str, scoring: Scoring) -> String {
    let line = |line: &str| {
        let (body, end) = line.split_at(line.trim_end().len());
        let plain = match scoring {
            Scoring::Classic => None,
            Scoring::Places => with_marks(&body.replace('\u{fe0f}', "")),
            _ => with_figure(body),
        };
        plain.map_or_else(|| line.to_owned(), |plain| plain + end)
    };
    text.split_inclusive(['\n', '\r']).map(line).collect()
}

fn mark_for(square: char) -> Option<char> {
    SQUARES.iter().find(|(own, _)| *own == square).map(|(_, mark)| *mark)
}

/// The last row of squares in `line`, which are side by side or else all apart.
fn squares(line: &str) -> Option<Range<usize>> {
    let is_square = |c: char| mark_for(c).is_some() || c == '\u{fe0f}';
    let end = line.trim_end_matches(|c| !is_square(c)).len();
    let start = line[..end].trim_end_matches(is_square).len();
    let is_spaced = line[start..end].chars().count() == 1;
    let before = line[..end].trim_end_matches(|c| is_square(c) || (is_spaced && c == ' '));
    let start = end - line[before.len()..end].trim_start().len();
    let is_mixed =
        before.ends_with(OTHER_SQUARES) || line[end..].trim_start().starts_with(OTHER_SQUARES);
    (start < end && !is_mixed).then_some(start..end)
}

fn with_marks(line: &str) -> Option<String> {
    let run = squares(line)?;
    let marks = String::from_iter(line[run.clone()].chars().filter_map(mark_for));
    let (before, after) = (&line[..run.start], &line[run.end..]);
    Some(match before.trim().is_empty() && after.contains(char::is_alphanumeric) {
        true => format!("{} {marks}", after.trim()),
        false => format!("{before} {marks}{after}"),
    })
}

/// Where `line` has such figures as `2/5`, and those figures.
pub fn fraction(line: &str) -> Option<(Range<usize>, &str, &str)> {
    let (before, after) = line.rsplit_once('/')?;
    let is_digit = |c: char| c.is_ascii_digit();
    let (start, rest) = (before.trim_end_matches(is_digit), after.trim_start_matches(is_digit));
    let (part, whole) = (&before[start.len()..], &after[..after.len() - rest.len()]);
    let is_one =
        !start.ends_with('/') && [part, whole].iter().all(|figure| (1..=2).contains(&figure.len()));
    is_one.then(|| (start.len()..line.len() - rest.len(), part, whole))
}

/// `Likeness=2` and `2 jots` are the figure alone, and `2/5 correct` is 2 of 5.
fn with_figure(line: &str) -> Option<String> {
    let lower = line.to_ascii_lowercase();
    let counted =
        [" jot", " letter"].iter().find_map(|noun| lower.trim_end_matches('s').strip_suffix(noun));
    if let Some(counted) = counted.filter(|counted| counted.ends_with(|c: char| c.is_ascii_digit()))
    {
        return Some(line[..counted.len()].to_owned());
    }
    if let Some(at) = lower.find(LIKENESS) {
        let figure = line[at + LIKENESS.len()..].trim_start_matches(['=', ':', ' ']);
        return Some(format!("{} {figure}", &line[..at]));
    }
    let (span, part, whole) = fraction(line)?;
    let verdict = if line[span.end..].contains(char::is_alphabetic) { "" } else { " correct" };
    Some(format!("{}{part} of {whole}{verdict}{}", &line[..span.start], &line[span.end..]))
}

/// What `written` says under `rules`, whose scoring is not classic.
pub fn feedback(written: &Written, rules: &Rules) -> Result<Feedback, Unreadable> {
    let (scoring, pegs) = (rules.scoring(), rules.pegs());
    let key_peg = |mark: char| match mark {
        _ if DARK_MARKS.contains(mark) || RED_MARKS.contains(mark) => Some(KeyPeg::Black),
        _ => WHITE_MARKS.contains(mark).then_some(KeyPeg::White),
    };
    let is_all = |clauses, black, white| {
        meaning::reading(clauses, pegs as u8).and_then(|reading| reading.settled(&[]))
            == Ok(KeyPegs::known(black, white))
    };
    let figure = match (written, scoring) {
        (Written::Words { clauses, .. }, _) if is_all(clauses, pegs as u8, 0) => {
            return Ok(scoring.win(pegs));
        }
        (Written::Words { clauses, .. }, Scoring::Places) if is_all(clauses, 0, 0) => {
            return Ok(Feedback::by_hole(vec![None; pegs]));
        }
        (Written::Marks(marks), Scoring::Places) => {
            return Ok(Feedback::by_hole(marks.chars().map(key_peg)));
        }
        (_, Scoring::Places) => None,
        (Written::Words { clauses, .. }, _) => {
            meaning::one_count(clauses, pegs as u8, scoring == Scoring::Total)?
        }
        (Written::Bare(figure), _) => Some(*figure),
        (Written::Pair(counts) | Written::Labelled(counts), Scoring::Black) => {
            counts.white.is_none().then_some(counts.black)
        }
        // A table with one column of figures.
        (Written::Labelled(counts), _) => counts.white.is_none().then_some(counts.black),
        _ => None,
    };
    let feedback = if scoring == Scoring::Total { Feedback::shared } else { Feedback::Black };
    figure.map(feedback).ok_or(Unreadable::OtherScoring)
}
