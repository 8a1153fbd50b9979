//! Gathering the sources of clues, and reading them together.

use keypeg_rules::{Clue, Code, Feedback, Rules, printable};

use crate::board::Board;
use crate::choice::{choose, readings};
use crate::dialect::Answers;
use crate::error::ReadError;
use crate::lines::{self, Source};
use crate::open_rules::{Colors, OpenRules};
use crate::parsed::{ParsedClues, settle_win};
use crate::{stated, typed};

pub const MAX_CLUE_FILE_BYTES: u64 = 1 << 20;
/// A text that states its board does so within this many lines.
const HEAD_LINES: usize = 5;

pub struct ClueReader {
    open: OpenRules,
    sources: Vec<Source>,
    answers: Answers,
    chosen: Option<usize>,
}

impl ClueReader {
    pub fn new(open: OpenRules) -> Self {
        Self { open, sources: Vec::new(), answers: Answers::new(), chosen: None }
    }

    /// Adds the text of a file, which may have a title, a header and comments.
    pub fn add_text(&mut self, text: &str) -> &mut Self {
        self.sources.push(Source { text: text.to_owned(), is_argument: false });
        self
    }

    /// Adds text that must be a clue, or several.
    pub fn add_clue(&mut self, text: &str) -> &mut Self {
        self.sources
            .push(Source { text: text.to_owned(), is_argument: !text.trim().contains('\n') });
        self
    }

    /// Gives the key pegs of the row at `index`, in place of its own. An empty text leaves the row out.
    pub fn answer(&mut self, index: usize, key_pegs: &str) {
        self.answers.insert(index, key_pegs.trim().to_owned());
    }

    /// Takes one of the readings of a [`ReadError::Ambiguous`], counted from 0.
    pub fn choose(&mut self, reading: Option<usize>) -> &mut Self {
        self.chosen = reading;
        self
    }

    pub fn finish(&self) -> Result<ParsedClues, ReadError> {
        // Characters are counted, since a file in another encoding grows as it is decoded.
        if self
            .sources
            .iter()
            .any(|source| source.text.chars().count() as u64 > MAX_CLUE_FILE_BYTES)
        {
            return Err(ReadError::TooLarge);
        }
        self.read(&self.open).or_else(|error| match error {
            // Guesses of an odd length, or in odd symbols, are found only by knowing the board.
            ReadError::Line { .. } => {
                self.on_stated_board().and_then(|open| self.read(&open).ok()).ok_or(error)
            }
            error => Err(error),
        })
    }

    /// The rules with the length and the symbols that the text states, if it states any that are open.
    fn on_stated_board(&self) -> Option<OpenRules> {
        let lines = || self.sources.iter().flat_map(|source| source.text.lines().take(HEAD_LINES));
        let pegs = lines().find_map(stated::length).filter(|_| self.open.pegs.is_none());
        let symbols =
            lines().find_map(stated::own_symbols).filter(|_| self.open.colors == Colors::Open);
        let is_news = pegs.is_some() || symbols.is_some();
        let mut open = self.open.clone();
        if let Some(pegs) = pegs {
            (open.usual, open.pegs) = (open.usual.pegs(pegs), Some(pegs));
        }
        if let Some(symbols) = symbols {
            (open.usual, open.colors) = (open.usual.symbols(symbols), Colors::Given);
        }
        is_news.then_some(open)
    }

    fn read(&self, open: &OpenRules) -> Result<ParsedClues, ReadError> {
        let usual = open.with_usual_symbols()?;
        let lines = lines::scan(&self.sources, &usual)?;
        let mut parsed = choose(readings(&lines, open, &usual, &self.answers)?, self.chosen)?;
        settle_win(&parsed.rules, &mut parsed.clues);
        Ok(parsed)
    }
}

/// Reads one whole clue under `rules`, unless `text` is nothing like one.
pub fn read_clue(text: &str, rules: &Rules) -> Option<Result<Clue, String>> {
    Some(Err(match ClueReader::new(rules.into()).add_clue(text).finish() {
        Ok(parsed) if parsed.clues.len() < 2 => return parsed.clues.first().copied().map(Ok),
        Ok(_) => "That is more than one clue. Give them one at a time.".to_owned(),
        Err(ReadError::NoClue { .. }) => return None,
        Err(_) if text.trim().chars().all(char::is_alphanumeric) => return None,
        Err(ReadError::Line { cause, .. }) => cause,
        Err(ReadError::KeyPegs(partly)) => partly.unread[0].cause.clone(),
        Err(ReadError::Ambiguous { readings, .. }) => {
            let clues = Vec::from_iter(readings.into_iter().map(|reading| reading.row));
            format!("That may mean {}. Write the one that you mean, just so.", clues.join(" or "))
        }
        Err(error) => error.to_string(),
    }))
}

/// Reads a row of a game that goes on, with all of its key pegs.
pub fn read_played_row(text: &str, rules: &Rules) -> Result<Clue, ReadError> {
    let parsed = ClueReader::new(rules.into()).add_clue(text).finish()?;
    let cause = match parsed.clues[..] {
        [clue] if clue.wins() => "That row wins, so nothing comes after it.",
        [clue] if matches!(clue.feedback(), Feedback::Classic { white: None, .. }) => {
            "A strategy needs its whites too, as in 1122=1-0."
        }
        [clue] => return Ok(clue),
        _ => "Give one clue at a time.",
    };
    Err(ReadError::Other(format!("'{:.40}': {cause}", printable(text))))
}

/// Reads the key pegs that `guess` got, if `text` is key pegs and nothing else.
pub fn read_key_pegs(text: &str, guess: &Code, rules: &Rules) -> Option<Result<Clue, String>> {
    let text = lines::tidy(text, rules);
    let text = lines::without_comment(&text, rules).trim();
    let board = Board {
        pegs: rules.pegs(),
        has_words: rules.words().is_some(),
        usual: rules,
        seen: &Default::default(),
    };
    let clue = board.is_key_pegs(&board.written(text)).then(|| typed::read(text, guess, rules))?;
    Some(clue.map_err(|why| why.explain(rules)))
}
