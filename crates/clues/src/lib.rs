//! Clues as people write them: from arguments, a file or a paste.
//!
//! **This crate is internal to keypeg.** Its interface may change in any release.
//!
//! A clue is read only if every word, figure and "not" in it is accounted for. For `pegs`, the stages are:
//!
//! 1. `lines` takes a text apart into rows of a `table` or of `json`, and into `phrases` of prose.
//! 2. `guess` finds the ways to cut each clue, as `token`s, into a guess and its key pegs.
//! 3. `key_pegs` reads figures and marks. Words go through the `vocabulary`, the grammar in
//!    `sentence`, and `meaning`.
//! 4. `inference` settles the rules that suit the most clues, and `choice` takes each clue's cut.
//!
//! Where the guesses are `words`, any word might be one, so they are read a line at a time, and share
//! only tables, JSON and the third stage. `scorings` knows how other scorings are written.
//!
//! What cannot be read is `unreadable`, and what had to be assumed is one of the `caveats`.

#![allow(missing_docs, reason = "an internal crate comments only what a name does not say")]

mod box_colors;
mod caveats;
mod choice;
mod error;
mod guess;
mod inference;
mod json;
mod key_pegs;
mod lines;
mod meaning;
mod one_line;
mod parsed;
mod pegs;
mod phrases;
mod reading;
mod scorings;
mod sentence;
mod stated_rules;
mod table;
mod token;
mod unreadable;
mod vocabulary;
mod without;
mod words;

use std::collections::BTreeMap;

use keypeg_rules::{Clue, Feedback, Rules, Scoring};

pub use error::{MAX_CLUES, PartlyRead, ReadError, UnreadRow};
pub use inference::{Colors, OpenRules};
pub use one_line::{read_clue, read_key_pegs};
pub use parsed::ParsedClues;
use pegs::PegReader;
pub use without::Without;
use words::WordText;

pub const MAX_CLUE_FILE_BYTES: u64 = 1 << 20;

/// Gathers sources of clues, and then settles the rules for them all.
pub struct ClueReader {
    open: OpenRules,
    /// Each with whether it must be a clue.
    sources: Vec<(String, bool)>,
    /// Key pegs that the player has given for rows, by their place from 0.
    answers: BTreeMap<usize, String>,
}

impl ClueReader {
    pub fn new(open: OpenRules) -> Self {
        Self { open, sources: Vec::new(), answers: BTreeMap::new() }
    }

    /// Adds the text of a file, which may have a title, a header and comments.
    pub fn add_text(&mut self, text: &str) -> &mut Self {
        self.sources.push((text.to_owned(), false));
        self
    }

    /// Adds text that must be a clue, or several.
    pub fn add_clue(&mut self, text: &str) -> &mut Self {
        self.sources.push((text.to_owned(), true));
        self
    }

    /// Gives the key pegs of the row at `index`, in place of its own. An empty text leaves the row out.
    pub fn answer(&mut self, index: usize, key_pegs: &str) {
        self.answers.insert(index, key_pegs.trim().to_owned());
    }

    pub fn finish(&self) -> Result<ParsedClues, ReadError> {
        // Characters are counted, since a file in another encoding grows as it is decoded.
        if self.sources.iter().any(|(text, _)| text.chars().count() as u64 > MAX_CLUE_FILE_BYTES) {
            return Err(ReadError::TooLarge);
        }
        let mut parsed = self.read()?;
        settle_win(&parsed.rules, &mut parsed.clues);
        Ok(parsed)
    }

    /// Whatever reads as pegs with blacks and whites is taken so, unless the player has said otherwise.
    fn read(&self) -> Result<ParsedClues, ReadError> {
        let usual = self.open.with_usual_symbols()?;
        let as_pegs = (!usual.is_variant()).then(|| self.read_pegs(Scoring::Classic));
        let as_pegs = match as_pegs {
            Some(Ok(parsed)) if !parsed.clues.is_empty() => return Ok(parsed),
            other => other,
        };
        let text = Vec::from_iter(self.sources.iter().map(|(text, _)| text.as_str())).join("\n");
        let chosen = (!self.open.scoring_is_open).then_some(usual.scoring());
        let scoring = chosen.or_else(|| scorings::shown_by(&text));
        if usual.words().is_some() || self.open.colors == Colors::Open {
            let words = WordText::new(&text, &usual);
            let is_open = words.has_rows() || !matches!(as_pegs, Some(Ok(_)));
            if usual.words().is_some() || (is_open && words.is_of_words(scoring, &usual)) {
                return words.read(&self.open, &usual, scoring);
            }
        }
        match (scoring.filter(|&scoring| scoring != Scoring::Classic), as_pegs) {
            (None, Some(as_pegs)) | (_, Some(as_pegs @ Ok(_))) => as_pegs,
            // Totals may be only some of the clues, and the first reading says what those lack.
            (Some(Scoring::Total), Some(error)) => self.read_pegs(Scoring::Total).or(error),
            (scoring, _) => self.read_pegs(scoring.unwrap_or_default()),
        }
    }

    fn read_pegs(&self, scoring: Scoring) -> Result<ParsedClues, ReadError> {
        let mut reader = PegReader::new(&self.open, scoring)?;
        for (text, is_a_clue) in &self.sources {
            let text = scorings::plainly(text, scoring);
            if *is_a_clue { reader.add_clue(&text) } else { reader.add_text(&text) }?;
        }
        reader.finish(&self.answers)
    }
}

/// Under [`Scoring::Total`], a figure that counts every peg means another order of them. It is
/// taken for the win where it is the last clue and no other order can fit.
pub fn settle_win(rules: &Rules, clues: &mut [Clue]) {
    let Some((&last, earlier)) = clues.split_last() else { return };
    if last.feedback() == Feedback::shared(rules.pegs() as u8)
        && rules.check_secret(last.guess()).is_ok()
        && last.guess().fits(earlier)
        && !rules.secrets().any(|code| last.fits(&code) && code.fits(earlier))
    {
        clues[clues.len() - 1] = Clue::new(*last.guess(), Scoring::Total.win(rules.pegs()));
    }
}
