//! Trying every dialect, and taking one reading or none.

use std::cmp::Reverse;

use keypeg_rules::{MAX_PEGS, Rules, Scoring, Words};

use crate::board::Board;
use crate::dialect::{self, Answers, Reading};
use crate::error::{Alternative, ReadError};
use crate::guess::{Guess, guesses};
use crate::layout::{Layout, Row};
use crate::lines::Line;
use crate::open_rules::{Colors, OpenRules};
use crate::parsed::ParsedClues;

/// How far a dialect came. The fields are in the order in which they count.
#[derive(Default, PartialEq, PartialOrd)]
struct Progress {
    /// Guesses of one or two pegs are more likely something else.
    has_long_rows: bool,
    lines_covered: usize,
    /// If there are whole rows, pegs come before words.
    has_rows_of_pegs: bool,
    parts_understood: usize,
    is_usual: bool,
    /// Of two lengths, the shorter may have lost a leading zero.
    pegs: usize,
}

/// The reading of each dialect that reads every row. If none does, it gives the reason of the one
/// that came furthest.
pub fn readings(
    lines: &[Line],
    open: &OpenRules,
    usual: &Rules,
    answers: &Answers,
) -> Result<Vec<Reading>, ReadError> {
    let are_possible =
        [usual.words().is_none(), usual.words().is_some() || open.colors == Colors::Open];
    let found = [false, true].map(|has_words| {
        let lines = lines.iter().filter(|_| are_possible[usize::from(has_words)]);
        Vec::from_iter(lines.map(|line| guesses(&line.text, usual, has_words)))
    });
    let (mut readings, mut most, seen) = (Vec::new(), 0, Default::default());
    let mut most_by_words = 0;
    let unsuited = "The notation does not suit the scoring. Leave one of them out.";
    let mut furthest = (Progress::default(), ReadError::Other(unsuited.to_owned()));
    for (rows, has_words, pegs) in boards(&found, open, usual) {
        let is_usual = (pegs, has_words) == (usual.pegs(), usual.words().is_some());
        // A row takes two lines at most, so this board cannot catch up.
        if 2 * (rows + answers.len()) < most || (rows == 0 && !is_usual) {
            continue;
        }
        let english = Words::english(pegs).filter(|_| has_words && usual.words().is_none());
        let english = english.map(|words| Rules::builder().words(words).build()).transpose()?;
        let board =
            Board { pegs, has_words, usual: english.as_ref().unwrap_or(usual), seen: &seen };
        let (lines_covered, outcomes) =
            match Layout::new(lines, &found[usize::from(has_words)], board) {
                // Without rows, nothing shows another board than the usual one.
                Ok(layout) if !is_usual && !shows_a_game(&layout, board) => {
                    continue;
                }
                Ok(layout) => (layout.coverage, dialect::read(open, answers, board, layout)),
                Err(ReadError::TooMany) => return Err(ReadError::TooMany),
                Err(error) => (0, vec![(0, Err(error))]),
            };
        most = most.max(lines_covered);
        most_by_words = most_by_words.max(if has_words { lines_covered } else { 0 });
        for (parts_understood, outcome) in outcomes {
            let (has_long_rows, has_rows_of_pegs) =
                (lines_covered > 0 && pegs > 2, lines_covered > 0 && !has_words);
            let progress = Progress {
                has_long_rows,
                lines_covered,
                has_rows_of_pegs,
                parts_understood,
                is_usual,
                pegs,
            };
            match outcome {
                Ok(reading) => readings.push((lines_covered, reading)),
                Err(error) if progress > furthest.0 => furthest = (progress, error),
                Err(_) => {}
            }
        }
    }
    // A dialect that passes over the rows of another has not read the text.
    readings.retain(|(lines_covered, _)| lines_covered + 2 * answers.len() >= most);
    readings.retain(|(lines_covered, Reading { rank, parsed, .. })| {
        *lines_covered > most_by_words || !rank.passes_over_words || parsed.rules.words().is_some()
    });
    // Longer rows with a slip among them can often be read as two pegs and some key pegs.
    if furthest.0.has_long_rows && 2 * furthest.0.lines_covered >= most {
        readings.retain(|(_, reading)| reading.parsed.rules.pegs() > 2);
    }
    let readings = Vec::from_iter(readings.into_iter().map(|(_, reading)| reading));
    if readings.is_empty() { Err(furthest.1) } else { Ok(readings) }
}

/// A lone word shows one only if keypeg has words of its length.
fn shows_a_game(layout: &Layout, board: Board) -> bool {
    let is_a_row = |row: &Row| {
        !board.has_words || board.usual.words().is_some() || !row.written.marks.is_empty()
    };
    layout.rows.iter().any(is_a_row) || !layout.listed.is_empty()
}

/// Each kind and length of guess that is possible, after the number of lines that may have one, the most first.
fn boards(
    found: &[Vec<Vec<Guess>>; 2],
    open: &OpenRules,
    usual: &Rules,
) -> Vec<(usize, bool, usize)> {
    let mut boards = Vec::new();
    for (has_words, lines) in [false, true].into_iter().zip(found) {
        let shortest = if has_words && usual.words().is_none() { 3 } else { 1 };
        for pegs in open.pegs.map_or(shortest..=MAX_PEGS, |pegs| pegs..=pegs) {
            let rows = lines.iter().filter(|line| line.iter().any(|guess| guess.length == pegs));
            boards.push((rows.count(), has_words, pegs));
        }
    }
    boards.sort_by_key(|&(rows, ..)| Reverse(rows));
    boards
}

/// The one reading of the best rank, or else the `chosen` one among several.
pub fn choose(mut all: Vec<Reading>, chosen: Option<usize>) -> Result<ParsedClues, ReadError> {
    all.sort_by_key(|reading| (reading.places.is_empty(), reading.rank, reading.doubt));
    let mut left = vec![all.remove(0)];
    for reading in all {
        let is_new = left.iter().all(|other| other.parsed.clues != reading.parsed.clues);
        if is_new && reading.rank == left[0].rank && !reading.places.is_empty() {
            left.push(reading);
        }
    }
    let best = left.iter().filter(|reading| reading.doubt == left[0].doubt).count();
    let rows = left.iter().map(|reading| reading.places.len()).min().unwrap_or(0);
    let differs = |&row: &usize| {
        left.iter().any(|other| other.parsed.clues[row] != left[0].parsed.clues[row])
    };
    let Some(row) = (0..rows).find(differs).or((left.len() > 1).then_some(0)) else {
        return Ok(left.remove(0).parsed);
    };
    let mut readings = Vec::from_iter(left.iter().map(|reading| alternative(reading, row, &left)));
    let place = left[0].places[row].clone();
    if let [first, Alternative { text, flag, .. }, ..] = &readings[..]
        && best == 1
    {
        left[0].parsed.notices.push(format!(
            "{place} is read as {}. It may also be {text} (as a flag, {flag}).",
            first.row
        ));
    }
    readings.truncate(best);
    let chosen = chosen.filter(|&chosen| chosen < best).or((best == 1).then_some(0));
    chosen.map(|chosen| left.remove(chosen).parsed).ok_or(ReadError::Ambiguous { place, readings })
}

fn alternative(
    Reading { parsed, notation, .. }: &Reading,
    row: usize,
    all: &[Reading],
) -> Alternative {
    let (rules, clue) = (&parsed.as_typed, &parsed.clues[row]);
    let (pegs, scoring) = (rules.pegs(), rules.scoring());
    let means = notation.map_or("each row has a notation of its own", |notation| notation.means);
    let (means, flag) = match notation {
        _ if all.iter().any(|other| other.parsed.rules.pegs() != pegs) => {
            (&*format!("the code has {pegs} pegs"), format!("--pegs {pegs}"))
        }
        Some(notation) if scoring.has_whites() => (means, format!("--notation {}", notation.name)),
        _ => (means, format!("--scoring {}", scoring.name())),
    };
    let in_a_word = match scoring {
        Scoring::Places if clue.wins() => ", a win",
        Scoring::Places if clue.feedback().in_common() == Some(0) => ", all grey",
        _ => "",
    };
    let row = rules.write_clue(clue);
    Alternative { text: format!("{row}{in_a_word}, where {means}"), row, flag }
}
