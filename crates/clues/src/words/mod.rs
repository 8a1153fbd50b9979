//! Clues whose guesses are words: the rows of a word game, or a terminal lock's words and replies.

mod marks;
mod row;
mod text;

use std::collections::BTreeSet;

use keypeg_rules::{Clue, Rules, RulesError, Scoring, Words};

use super::choice::{Chosen, example};
use super::error::{MAX_CLUES, MAX_LINES_NAMED, ReadError};
use super::guess::{Cut, Cutter};
use super::inference::OpenRules;
use super::key_pegs::Written;
use super::parsed::ParsedClues;
use super::scorings::{fraction, plainly};
use crate::without::Without;
use marks::{Habit, HoleMarks};
use row::{GAP, WordRow, first_word, words_of};
pub use text::WordText;

/// `said` with a mark for each hole as keypeg writes it, for a writer with that `habit`.
fn with_marks(said: &str, rules: &Rules, habit: Habit) -> String {
    let marks = HoleMarks::read(said, rules.pegs()).filter(|_| rules.scoring() == Scoring::Places);
    marks.map_or_else(|| said.to_owned(), |marks| marks.plainly(habit))
}

/// As [`with_marks`], for key pegs that are typed on their own.
pub fn with_typed_marks(said: &str, rules: &Rules) -> String {
    with_marks(said, rules, Habit::KeyPegs)
}

/// Reads one whole clue, unless `text` is nothing like one.
pub fn read_clue(text: &str, rules: &Rules) -> Option<Result<Clue, String>> {
    let text = WordText::new(text, rules);
    match &text.rows[..] {
        [row] if !row.word.is_empty() => Some(text.clue(row, rules, Habit::KeyPegs)),
        [_, _, ..] => Some(Err("That is more than one clue. Give them one at a time.".to_owned())),
        _ => None,
    }
}

impl WordText {
    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    fn marks(&self) -> Vec<HoleMarks> {
        self.rows.iter().filter_map(WordRow::marks).collect()
    }

    /// The commonest length of the guesses, or else of the other words.
    fn length(&self) -> usize {
        let guesses = self.rows.iter().map(|row| row.word.as_str());
        let others = self
            .others
            .iter()
            .filter(|_| self.rows.is_empty())
            .flat_map(|(_, line)| words_of(line));
        let mut lengths = Vec::from_iter(guesses.chain(others).map(|word| word.chars().count()));
        lengths.sort_unstable();
        lengths.chunk_by(usize::eq).max_by_key(|run| run.len()).map_or(0, |run| run[0])
    }

    /// The words that the text lists, which are none or several, and the places of the lines that are
    /// neither lists nor rows.
    fn listed(&self) -> (Vec<&str>, Vec<&str>) {
        let (mut words, mut left_out, length) = (Vec::new(), Vec::new(), self.length());
        for (place, line) in &self.others {
            let suited = words_of(line).filter(|word| word.chars().count() == length).count();
            match 2 * suited > words_of(line).count() {
                true => words.extend(words_of(line)),
                false => left_out.push(place.as_str()),
            }
        }
        // Beside rows of marks, two words are a row with a slip in its marks.
        match (words.len(), self.marks().is_empty()) {
            (1, _) | (2, false) => {
                (Vec::new(), self.others.iter().map(|(place, _)| place.as_str()).collect())
            }
            _ => (words, left_out),
        }
    }

    /// Whether the guesses are words, where the rules do not say.
    pub fn is_of_words(&self, scoring: Option<Scoring>, usual: &Rules) -> bool {
        let (listed, left_out) = self.listed();
        let guesses =
            || self.rows.iter().map(|row| row.word.as_str()).filter(|word| !word.is_empty());
        let are_pegs =
            |words: &[&str]| words.iter().all(|word| Cutter { rules: usual }.is_a_code(word));
        let are_english = || {
            let rules = Words::english(self.length())
                .and_then(|words| Rules::builder().words(words).build().ok());
            rules.is_some_and(|rules| {
                2 * guesses().filter(|word| rules.parse_guess(word).is_ok()).count()
                    > guesses().count()
            })
        };
        let is_told = |row: &WordRow| row.is_readable() || row.fault.is_some();
        match scoring {
            _ if self.length() < 3 || self.has_pegs => false,
            _ if self.rows.is_empty() => {
                listed.len() > 3 && left_out.is_empty() && !are_pegs(&listed)
            }
            _ if scoring != Some(Scoring::Places) && !self.rows.iter().any(is_told) => false,
            Some(Scoring::Black) if !are_pegs(&Vec::from_iter(guesses())) => true,
            _ => guesses().any(|word| listed.contains(&word)) || are_english(),
        }
    }

    /// The clues under `usual` if that has words, and else under the words that the text lists, or English.
    pub fn read(
        &self,
        open: &OpenRules,
        usual: &Rules,
        scoring: Option<Scoring>,
    ) -> Result<ParsedClues, ReadError> {
        if self.rows.len() > MAX_CLUES {
            return Err(ReadError::TooMany);
        } else if self.sentences > MAX_CLUES {
            return Err(ReadError::TooManyOtherLines);
        }
        let (rules, mut notices, left_out) = match usual.words() {
            Some(_) => {
                let scoring = scoring.unwrap_or(usual.scoring());
                let left_out = Vec::from_iter(self.others.iter().map(|(place, _)| place.as_str()));
                (usual.to_builder().scoring(scoring).build()?, Vec::new(), left_out)
            }
            None => {
                let (listed, left_out) = self.listed();
                let (rules, notice) = self.infer_rules(open, &listed, scoring)?;
                (rules, vec![notice], left_out)
            }
        };
        self.check_others(&rules, &left_out)?;
        let habit = self.habit(&rules, scoring.is_some(), &mut notices)?;
        notices.extend(
            left_out
                .iter()
                .take(MAX_LINES_NAMED)
                .map(|place| format!("{place} is no clue, and is left out.")),
        );
        let clue = |row: &WordRow| {
            self.clue(row, &rules, habit).map_err(|cause| ReadError::at(row.place.clone(), cause))
        };
        Ok(ParsedClues {
            clues: self.rows.iter().map(clue).collect::<Result<_, _>>()?,
            without: Without::read(&open.without, &rules).map_err(ReadError::Without)?,
            as_typed: rules.clone(),
            rules,
            notices,
            caveats: Vec::new(),
        })
    }

    /// Refuses a line that is no row but may have been meant for one, and a text of only such lines.
    fn check_others(&self, rules: &Rules, left_out: &[&str]) -> Result<(), ReadError> {
        let left_out = BTreeSet::from_iter(left_out);
        let is_a_list = |line: &str| {
            words_of(line).nth(1).is_some()
                && words_of(line).all(|word| rules.parse_guess(word).is_ok())
                && !line.contains(char::is_numeric)
        };
        let is_meant_as_a_row = |(index, (place, line)): &(usize, &(String, String))| {
            let (word, after) = first_word(line);
            let has_figures = after.contains(char::is_numeric);
            let may_be_a_title = *index < self.titles && !after.is_empty();
            let is_meant = match left_out.contains(&place.as_str()) {
                true if is_a_list(line) => false,
                true if !self.has_rows() => return true,
                true => has_figures || !may_be_a_title,
                false => has_figures && words_of(line).count() == 1,
            };
            is_meant && rules.parse_guess(&word).is_ok()
        };
        self.others.iter().enumerate().find(is_meant_as_a_row).map_or(Ok(()), |(_, (place, _))| {
            let cause = format!(
                "It has no key pegs that can be read. Write them as in ={} after the word, or put a # before a line that is no clue.",
                example(rules.scoring())
            );
            Err(ReadError::at(place.clone(), cause))
        })
    }

    /// What B and W stand for. Where the rows leave that open, only a chosen scoring settles it.
    fn habit(
        &self,
        rules: &Rules,
        is_chosen: bool,
        notices: &mut Vec<String>,
    ) -> Result<Habit, ReadError> {
        let shown = Habit::of(&self.marks());
        let is_open = |row: &&WordRow| row.marks().is_some_and(|marks| marks.is_ambiguous());
        let open = self.rows.iter().find(is_open);
        if let (None, Some(row), Scoring::Places) = (shown, open, rules.scoring()) {
            let (word, dots) = (&row.word, ".".repeat(rules.pegs()));
            let greys = format!("Write {word}={dots} if its tiles are all grey.");
            if !is_chosen {
                let cause = format!(
                    "Its letters may be key pegs or grey tiles. {greys} For key pegs, choose the scoring (as a flag, --scoring places)."
                );
                return Err(ReadError::at(row.place.clone(), cause));
            }
            notices.push(format!("{} is read as key pegs. {greys}", row.place));
        }
        Ok(shown.unwrap_or(Habit::KeyPegs))
    }

    /// The rules, and a notice of what was assumed.
    fn infer_rules(
        &self,
        open: &OpenRules,
        listed: &[&str],
        scoring: Option<Scoring>,
    ) -> Result<(Rules, String), ReadError> {
        let fault = |cause: &str| {
            ReadError::at(self.rows.first().map(|row| row.place.clone()).unwrap_or_default(), cause)
        };
        let is_a_figure = |row: &WordRow| {
            matches!(Written::read(&row.said), Ok(Written::Bare(_))) || row.said == "win"
        };
        let is_marked = |row: &WordRow| row.marks().is_some() || row.said == "win";
        let are_colors = Habit::of(&self.marks()) == Some(Habit::Colors);
        // `2/5` is too many key pegs for five letters, so it means 2 of 5. `0/5` may be five whites.
        let length = self.length().to_string();
        let is_a_share = |row: &WordRow| {
            fraction(&row.said).is_some_and(|(_, part, whole)| part != "0" && whole == length)
        };
        let has_list = !listed.is_empty();
        let scoring = match scoring {
            Some(scoring) => scoring,
            None if has_list
                && (self.rows.iter().all(is_a_figure) || self.rows.iter().any(is_a_share)) =>
            {
                Scoring::Black
            }
            None if self.rows.iter().all(is_a_figure) => {
                return Err(fault(
                    "One figure may count the letters in place, or all that are shared. Say which (as a flag, --scoring black or --scoring total).",
                ));
            }
            None if self.rows.iter().all(is_marked) || are_colors => Scoring::Places,
            None => Scoring::Classic,
        };
        let (words, notice) = if has_list {
            let guesses =
                self.rows.iter().map(|row| row.word.as_str()).filter(|word| !word.is_empty());
            let words = Words::new(listed.iter().copied().chain(guesses), [""; 0])
                .map_err(RulesError::from)?;
            let notice = format!(
                "The secret is taken to be one of the {} words in the text.",
                words.secrets().count()
            );
            (words, notice)
        } else {
            let english = Words::english(self.length())
                .filter(|_| scoring != Scoring::Black || !open.scoring_is_open);
            let words = english.ok_or_else(|| fault("The words to choose from are missing. List them before the clues (or as a flag, --words FILE)."))?;
            (words, "The secret is taken to be one of keypeg's common English words.".to_owned())
        };
        Ok((open.usual.clone().words(words).scoring(scoring).build()?, notice))
    }

    fn clue(&self, row: &WordRow, rules: &Rules, habit: Habit) -> Result<Clue, String> {
        let WordRow { word, said, fault, .. } = row;
        if word.is_empty() {
            return Err("The guess is missing. Write the word before its key pegs.".to_owned());
        }
        let has_marks = |part| HoleMarks::read(part, rules.pegs()).is_some();
        if rules.scoring() == Scoring::Places && said.split(GAP).any(has_marks) && !has_marks(said)
        {
            return Err("It has more than a word and its marks. Put the rest after a #.".to_owned());
        }
        let guess = rules.parse_code(word).map_err(|error| error.to_string())?;
        let said = with_marks(&plainly(said, rules.scoring()), rules, row.habit.unwrap_or(habit));
        let mut key_pegs = fault.clone().map_or_else(|| Written::read(&said), Err);
        if self.header.as_ref().is_some_and(|header| header.whites_first) {
            key_pegs.iter_mut().for_each(Written::turn_round);
        }
        Chosen::new(guess, Cut { guess: word.clone(), key_pegs }).clue(rules, &[])
    }
}
