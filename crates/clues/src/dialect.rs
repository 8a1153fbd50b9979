//! Reading a text in each dialect of one board.

use std::collections::BTreeMap;

use keypeg_rules::{Clue, Rules, Scoring, printable};

use crate::alphabet::{self, Alphabet, Source};
use crate::board::Board;
use crate::error::{PartlyRead, ReadError, UnreadRow};
use crate::label::after_label;
use crate::layout::{Layout, Row};
use crate::notation::{Notation, has_tiles};
use crate::open_rules::{Colors, OpenRules};
use crate::parsed::ParsedClues;
use crate::pieces::{Kind, Piece};
use crate::stated::Stated;
use crate::unreadable::Unreadable;
use crate::without::Without;
use crate::written::{Counts, Written};
use crate::{aside, box_colors, caveats, remarks, typed};

/// Key pegs that the player has given for rows, by their place from 0. An empty text leaves a row out.
pub type Answers = BTreeMap<usize, String>;
/// How far a dialect came, and its reading or why it is out.
pub type Outcome = (usize, Result<Reading, ReadError>);

/// What a dialect makes of a text, if it reads every row.
pub struct Reading {
    pub parsed: ParsedClues,
    /// There is none where each row is read in a notation of its own.
    pub notation: Option<&'static Notation>,
    /// Where each clue stands.
    pub places: Vec<String>,
    pub rank: Rank,
    /// Within a rank it yields to those with less doubt, and is mentioned beside them.
    pub doubt: u8,
}

/// A reading yields to those with a lower rank. The fields are in the order in which they count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    mixes_notations: bool,
    goes_on_after_a_win: bool,
    /// Whether it takes words before a guess for mere talk, as `crane` in `crane: 2 1 0 0 0`.
    pub passes_over_words: bool,
    /// How unusual its scoring is for such guesses.
    unusual: u8,
}

/// The rows of a board, with their guesses spelled.
struct Rows<'a> {
    open: &'a OpenRules,
    answers: &'a Answers,
    board: Board<'a>,
    layout: Layout<'a>,
    alphabet: Alphabet,
    stated: Stated,
    notices: Vec<String>,
}

pub fn read(open: &OpenRules, answers: &Answers, board: Board, mut layout: Layout) -> Vec<Outcome> {
    let found =
        |row: &Row| usize::from(!row.is_misfit) + usize::from(board.is_key_pegs(&row.written));
    let mut progress = layout.rows.iter().map(found).sum::<usize>() + layout.listed.len().min(1);
    let asides = aside::read(&layout, board, open.scoring.unwrap_or_default());
    let fault = asides.as_ref().err().cloned().or(layout.fault.take());
    let (stated, notices) = asides.unwrap_or_default();
    let alphabet = alphabet::settle(open, board, &layout, &stated).map_err(|cause| {
        match layout.rows.first() {
            Some(row) => row.fault(cause),
            None => ReadError::Other(cause),
        }
    });
    let alphabet = alphabet.and_then(|alphabet| {
        progress += alphabet.codes.iter().flatten().count();
        let unspelled = layout.rows.iter().zip(&alphabet.codes).find(|(_, code)| code.is_none());
        let cause =
            unspelled.map(|(row, _)| row.fault(alphabet.unsuited(&row.guess, &layout, open)));
        cause.map_or(Ok(alphabet), Err)
    });
    let rows = match fault.map_or(alphabet, Err) {
        Ok(alphabet) => Rows { open, answers, board, layout, alphabet, stated, notices },
        Err(error) => return vec![(progress, Err(error))],
    };
    let outcomes = Scoring::all().flat_map(|scoring| rows.read(scoring));
    outcomes.map(|(read, outcome)| (progress + read, outcome)).collect()
}

impl Rows<'_> {
    /// The notations of `scoring` that are tried on these rows.
    fn notations(&self, scoring: Scoring) -> Vec<&'static Notation> {
        let (board, source) = (self.board, self.alphabet.source);
        let written = Vec::from_iter(self.layout.rows.iter().map(|row| &*row.written));
        let is_named = written.iter().any(|row| row.scoring == Some(scoring));
        let is_word_game = matches!(source, Source::English | Source::Listed);
        let is_figure =
            |row: &&Written| row.is_one_count() && (is_word_game || row.scoring.is_some());
        let are_figures = written.iter().all(is_figure);
        let are_bare = are_figures && written.iter().all(|row| row.scoring.is_none());
        let are_marks = written
            .iter()
            .all(|row| board.is_marks(row, 0) && matches!(row.counts, Ok(Counts::Tally(_))));
        // It takes a sign in the text to try another scoring than is usual for its guesses.
        let is_shown = match scoring {
            _ if self.open.scoring.is_some() || written.is_empty() => true,
            Scoring::Classic => !(are_figures || (board.has_words && are_marks)),
            Scoring::Places => board.has_words || written.iter().any(|row| has_tiles(&row.marks)),
            Scoring::Black => is_named || are_bare,
            Scoring::Total => is_named || (are_bare && source == Source::English),
        };
        let has_figures = written
            .iter()
            .any(|row| matches!(row.counts, Ok(Counts::Figure(_) | Counts::Pair(..))));
        let is_tried = |notation: &&Notation| match self
            .open
            .notation
            .map(|chosen| chosen.name)
            .or(self.stated.notation)
        {
            Some(chosen) => chosen == notation.name,
            None if self.stated.may_be.contains(&notation.name) && has_figures => true,
            None => is_shown && notation.is_tried(&written, board.has_words),
        };
        let is_allowed = self.open.scoring.is_none_or(|chosen| chosen == scoring);
        Notation::all()
            .filter(|notation| is_allowed && notation.scoring() == scoring)
            .filter(is_tried)
            .collect()
    }

    fn read(&self, scoring: Scoring) -> Vec<Outcome> {
        let notations = self.notations(scoring);
        let rules = match self.alphabet.rules.to_builder().scoring(scoring).build() {
            _ if notations.is_empty() => return Vec::new(),
            Ok(rules) => rules,
            Err(error) => return vec![(0, Err(error.into()))],
        };
        let is_asked =
            |index: &usize| self.answers.get(index).is_none_or(|answer| !answer.is_empty());
        let indices = Vec::from_iter((0..self.layout.rows.len()).filter(is_asked));
        let read = |notation: &Notation, index: usize| {
            let guess = &self.alphabet.codes[index].expect("every guess is spelled");
            let is_otherwise =
                |&(mark, meant)| notation.meaning_of(mark).is_some_and(|own| own != meant);
            match self.answers.get(&index) {
                Some(answer) => typed::read(answer, guess, &rules),
                None if self.stated.legend.iter().any(is_otherwise) => Err(Unreadable::OtherLegend),
                None => notation.read(&self.layout.rows[index].written, guess, &rules),
            }
        };
        let all = notations.iter().map(|&notation| {
            (Some(notation), Vec::from_iter(indices.iter().map(|&index| read(notation, index))))
        });
        let mut steady = Vec::from_iter(all.filter(|(_, clues)| clues.iter().all(Result::is_ok)));
        steady.dedup_by(|later, earlier| later.1 == earlier.1);
        if steady.is_empty() {
            // A writer with no one notation is read a row at a time, where that is clear.
            let row = |&index: &usize| {
                typed::agreed(notations.iter().map(|notation| read(notation, index)).collect())
            };
            steady.push((None, indices.iter().map(row).collect()));
        }
        let outcome = |(notation, clues): (_, Vec<Result<Clue, Unreadable>>)| {
            let understood = |clue: &Result<_, Unreadable>| {
                clue.as_ref()
                    .map_or_else(|why| usize::from(why.vagueness() < usize::MAX - 1), |_| 2)
            };
            let progress = clues.iter().map(understood).sum();
            (progress, self.finish(&rules, notation, indices.iter().copied().zip(clues).collect()))
        };
        steady.into_iter().map(outcome).collect()
    }

    /// The reading with these clues, each under its row's place, if none is missing.
    fn finish(
        &self,
        rules: &Rules,
        notation: Option<&'static Notation>,
        read: BTreeMap<usize, Result<Clue, Unreadable>>,
    ) -> Result<Reading, ReadError> {
        let guesses = Vec::from_iter(self.layout.rows.iter().map(|row| row.guess.as_str()));
        let as_typed = box_colors::as_typed(rules, &guesses).unwrap_or_else(|| rules.clone());
        let stated =
            self.stated.without.iter().filter(|item| rules.find_color(&item[..1]).is_some());
        let without = Vec::from_iter(self.open.without.iter().chain(stated).cloned());
        let without = Without::read(&without, rules).map_err(ReadError::Other)?;
        let (mut notices, mut unread, mut rows, mut clues) =
            (self.notices.clone(), Vec::new(), Vec::new(), Vec::new());
        for (index, row) in self.layout.rows.iter().enumerate() {
            match (read.get(&index), self.alphabet.codes[index]) {
                (Some(Ok(clue)), _) => {
                    rows.push(row);
                    clues.push(*clue);
                }
                (Some(Err(why)), Some(guess)) => {
                    unread.push(UnreadRow {
                        index,
                        guess,
                        text: printable(row.text),
                        place: row.place(),
                        cause: why.explain(rules),
                    });
                }
                _ => notices.push(format!("{} is left out.", row.place())),
            }
        }
        if !unread.is_empty() {
            let rows = (0..guesses.len()).map(|index| read.get(&index)?.clone().ok()).collect();
            return Err(ReadError::KeyPegs(Box::new(PartlyRead {
                rules: as_typed,
                rows,
                without,
                unread,
                notices,
            })));
        }
        remarks::check_last_pegs(&rows)?;
        remarks::check_examples(&rows)?;
        remarks::check_one_game(&rows)?;
        notices.extend(
            remarks::on_sorted_marks(rules, &clues).filter(|_| self.open.scoring.is_none()),
        );
        notices.extend(remarks::on_row_numbers(&self.layout, self.open)?);
        notices.extend(remarks::on_notation(notation, &rows));
        notices.extend(remarks::on_words(
            &self.layout,
            self.alphabet.source,
            rules,
            &rows,
            &clues,
        )?);
        let mut caveats = caveats::on_rows(&rows, &clues, rules.scoring());
        caveats.extend(caveats::on_missing_whites(&rows, &clues, rules));
        if self.open.colors == Colors::Open && !self.board.has_words && !clues.is_empty() {
            caveats.extend(caveats::on_symbols(
                &rows,
                &clues,
                rules,
                self.alphabet.source,
                &self.stated,
            ));
        }
        let (rank, doubt) = self.standing(rules, notation, &rows, &clues);
        let parsed =
            ParsedClues { rules: rules.clone(), as_typed, clues, without, notices, caveats };
        Ok(Reading {
            parsed,
            notation,
            places: rows.iter().map(|row| row.place()).collect(),
            rank,
            doubt,
        })
    }

    /// The rank and the doubt of a reading.
    fn standing(
        &self,
        rules: &Rules,
        notation: Option<&Notation>,
        rows: &[&Row],
        clues: &[Clue],
    ) -> (Rank, u8) {
        use Scoring::*;
        let is_stated =
            notation.is_some_and(|notation| self.stated.may_be.contains(&notation.name));
        let unusual =
            match (if is_stated { Classic } else { rules.scoring() }, self.board.has_words) {
                (Black, _) if rows.is_empty() && self.alphabet.source == Source::Listed => 0,
                (Classic, _) if rows.is_empty() => 1,
                _ if rows.is_empty() => 2,
                (Classic, false) | (Places, true) => 0,
                (Classic, true) => 1,
                _ => 2,
            };
        let is_by_hole = rules.scoring() == Places;
        let is_own_form = is_by_hole
            && rows.iter().zip(clues).all(|(row, clue)| row.text == rules.write_clue(clue));
        // No game goes on after a win, but keypeg's own form for one is never taken for grey tiles.
        let is_marked_win =
            |(row, clue): (&&Row, &Clue)| clue.wins() && self.board.is_marks(&row.written, 0);
        let goes_on = !is_own_form && rows.iter().zip(clues).rev().skip(1).any(is_marked_win);
        let is_sure = is_own_form
            && (self.open.scoring.is_some() || rows.iter().any(|row| row.text.contains('.')));
        let is_talk = |piece: &Piece| {
            piece.kind == Kind::LeadIn && after_label(piece.text).contains(char::is_alphabetic)
        };
        let rank = Rank {
            mixes_notations: notation.is_none(),
            goes_on_after_a_win: goes_on,
            passes_over_words: self.layout.asides.iter().any(is_talk),
            unusual,
        };
        (rank, u8::from(!is_sure) + u8::from(rules.pegs() != 4))
    }
}
