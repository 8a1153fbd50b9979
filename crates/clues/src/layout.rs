//! The rows of a text on one board: each guess with the key pegs that belong to it.
//!
//! Where they stand apart, the first of some guesses goes with the first of the key pegs beside them,
//! whether they take turns or come in two blocks.

use std::collections::BTreeSet;
use std::rc::Rc;

use keypeg_rules::grammar::count;

use crate::board::Board;
use crate::error::{MAX_CLUES, ReadError};
use crate::guess::Guess;
use crate::lines::Line;
use crate::pieces::{Kind, Piece, cut};
use crate::sentence::{Verdict, counts_pegs, goes_on, verdicts_in};
use crate::token::{is_capitalised, is_number, words};
use crate::vocabulary::is_in;
use crate::written::Written;

pub struct Row<'a> {
    pub line: &'a Line,
    pub text: &'a str,
    pub guess: String,
    /// Whether its guess is none on this board.
    pub is_misfit: bool,
    pub written: Rc<Written>,
}

#[derive(Default)]
pub struct Layout<'a> {
    pub rows: Vec<Row<'a>>,
    /// The words that the text lists to choose from.
    pub listed: Vec<String>,
    pub asides: Vec<Piece<'a>>,
    /// How many lines hold whole rows or lists.
    pub coverage: usize,
    /// The first reason why guesses and key pegs cannot be paired.
    pub fault: Option<ReadError>,
}

impl Row<'_> {
    pub fn place(&self) -> String {
        self.line.place(self.text)
    }

    pub fn fault(&self, cause: impl Into<String>) -> ReadError {
        self.line.fault(self.text, cause)
    }
}

/// Whether a piece has a guess, and whether it has key pegs.
fn halves(piece: &Piece) -> (bool, bool) {
    (piece.guess.is_some(), piece.said.is_some())
}

impl<'a> Layout<'a> {
    pub fn new(lines: &'a [Line], guesses: &[Vec<Guess>], board: Board) -> Result<Self, ReadError> {
        let (mut pieces, mut waiting, mut rows, mut others) = (Vec::new(), 0usize, 0, 0);
        for (line, guesses) in lines.iter().zip(guesses) {
            for piece in cut(line, guesses, board, waiting > 0) {
                if !join(&mut pieces, &piece, waiting) {
                    let (has_guess, has_said) = halves(&piece);
                    waiting = (waiting + usize::from(has_guess)).saturating_sub(has_said.into());
                    rows += usize::from(has_said);
                    others += usize::from(piece.kind == Kind::Aside);
                    pieces.push(piece);
                }
            }
            if rows.max(others) > MAX_CLUES {
                return Err(if rows > others {
                    ReadError::TooMany
                } else {
                    ReadError::TooManyOtherLines
                });
            }
        }
        let mut layout = Self::default();
        if board.has_words {
            take_headings(&mut pieces);
            layout.listed = take_list(&mut pieces);
        }
        (layout.asides, pieces) =
            pieces.into_iter().partition(|piece| halves(piece) == (false, false));
        layout.pair(&pieces, board);
        layout.coverage += layout.listed.len().min(1);
        Some(layout).filter(|layout| layout.rows.len() <= MAX_CLUES).ok_or(ReadError::TooMany)
    }

    fn pair(&mut self, pieces: &[Piece<'a>], board: Board) {
        let mut covered = BTreeSet::new();
        let mut runs = pieces.chunk_by(|one, other| halves(one) == halves(other)).peekable();
        while let Some(run) = runs.next() {
            let (has_guess, has_said) = halves(&run[0]);
            let other =
                runs.next_if(|next| halves(&next[0]) == (has_said, has_guess)).unwrap_or(run);
            let (guesses, replies) = if has_guess { (run, other) } else { (other, run) };
            if guesses.len() != replies.len() {
                let (guesses, replies) =
                    (count(guesses.len(), "guess"), count(replies.len(), "row"));
                let cause = format!(
                    "Here it has {guesses} and {replies} of key pegs. Put each guess on one line with its own."
                );
                self.fault.get_or_insert(run[0].line.fault(run[0].text, cause));
            }
            for (Piece { line, text, kind, guess, .. }, reply) in guesses.iter().zip(replies) {
                let written = board.written(reply.said.as_deref().unwrap_or_default());
                let is_misfit = guess.is_none() || *kind == Kind::Misfit;
                if !is_misfit && board.is_key_pegs(&written) {
                    covered.extend([line.number, reply.line.number]);
                }
                self.rows.push(Row {
                    line,
                    text,
                    guess: guess.clone().unwrap_or_default(),
                    is_misfit,
                    written,
                });
            }
        }
        self.coverage = covered.len();
    }
}

/// `Round 1` is a heading, unless the other rows are written in the same way.
fn take_headings(pieces: &mut [Piece]) {
    let is_alike = |piece: &Piece| {
        let is_a_number = |said: &str| is_number(said.trim_end_matches([':', '.']));
        piece.guess.as_deref().is_none_or(is_capitalised)
            && piece.said.as_deref().is_none_or(is_a_number)
    };
    let are_all_alike = pieces.iter().all(is_alike);
    for piece in
        pieces.iter_mut().filter(|piece| !are_all_alike && piece.said.is_some() && is_alike(piece))
    {
        if piece.guess.as_ref().is_some_and(|word| is_in("label", word) || is_in("title", word)) {
            (piece.kind, piece.guess, piece.said) = (Kind::Aside, None, None);
        }
    }
}

/// Takes out the words that come before any row, and lines of several, if they are a list.
fn take_list(pieces: &mut Vec<Piece>) -> Vec<String> {
    let start = pieces.iter().position(|piece| piece.said.is_some()).unwrap_or(pieces.len());
    let replies = pieces[start..]
        .iter()
        .take_while(|piece| piece.guess.is_none())
        .filter(|piece| piece.said.is_some());
    let mut words_before = (0..start).filter(|&at| pieces[at].guess.is_some());
    // The last word before a reply is its guess, and the words before a block of replies all are.
    let first = words_before.clone().next().unwrap_or(start);
    let end = [start, words_before.next_back().unwrap_or(0), 0][replies.count().min(2)];
    let (mut listed, mut rest) = (Vec::new(), Vec::new());
    for (at, piece) in pieces.iter().enumerate() {
        // A word of another length among them is a slip, which is refused later.
        let is_a_slip = piece.kind == Kind::Aside
            && words(piece.text).eq([piece.text])
            && !is_capitalised(piece.text);
        if piece.kind == Kind::List
            || ((first..end).contains(&at) && (piece.guess.is_some() || is_a_slip))
        {
            let list = piece.text.split_once(": ").map_or(piece.text, |(_, list)| list);
            listed.extend(words(piece.guess.as_deref().unwrap_or(list)).map(str::to_lowercase));
        } else {
            rest.push(piece.clone());
        }
    }
    let guesses =
        Vec::from_iter(rest.iter().filter_map(|piece| Some(piece.guess.as_ref()?.to_lowercase())));
    let fewest = if guesses.iter().any(|guess| listed.contains(guess)) {
        2
    } else {
        4 + guesses.len().min(1)
    };
    if listed.len() < fewest {
        return Vec::new();
    }
    *pieces = rest;
    listed
}

/// Adds `next` to the key pegs before it, if it can only be the rest of them.
fn join(pieces: &mut [Piece], next: &Piece, waiting: usize) -> bool {
    let more = next.said.as_deref().unwrap_or(next.text);
    let may_go_on = next.guess.is_none()
        && matches!(next.kind, Kind::Row | Kind::Aside)
        && !more.ends_with('?')
        && more.starts_with(char::is_alphanumeric);
    let Some(Piece { line, guess, said: Some(said), .. }) = pieces.last_mut().filter(|_| may_go_on)
    else {
        return false;
    };
    // Blacks and whites may have a line each.
    let kind = |text: &str| match verdicts_in(text)[..] {
        [kind @ (Verdict::Black | Verdict::White)] if text.contains(char::is_numeric) => Some(kind),
        _ => None,
    };
    let is_other_count = (is_number(said) && is_number(more))
        || kind(said).zip(kind(more)).is_some_and(|(one, other)| one != other);
    let is_joined = (is_other_count && guess.is_none() && waiting == 0)
        || ((goes_on(more) || (std::ptr::eq(*line, next.line) && counts_pegs(more)))
            && !verdicts_in(said).is_empty());
    if is_joined {
        *said = format!("{said} {more}");
    }
    is_joined
}
