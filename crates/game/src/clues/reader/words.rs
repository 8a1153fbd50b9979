//! Clues whose guesses are words: the rows of a word game, or a terminal lock's words and replies.

use keypeg_rules::{Clue, MAX_WORDS, Rules, RulesError, Scoring, Words};

use super::choice::{Chosen, example};
use super::error::{MAX_CLUES, MOST_LINES_NAMED, ReadError, place};
use super::guess::{Cut, Cutter};
use super::inference::OpenRules;
use super::key_pegs::Written;
use super::lines::MAX_CLUE_BYTES;
use super::parsed::ParsedClues;

use super::scorings::{LIKENESS, fraction, plainly};
use super::table::Header;
use super::token::plain;
use super::vocabulary::{LEAD_IN, is_among};
use crate::clues::without::read_without;

/// What a terminal lock says besides its words and their likeness.
const REMARKS: [&str; 5] =
    ["entry denied", "access denied", "dud removed", "tries reset", "allowance replenished"];
/// What it says to the right word.
const WELCOMES: [&str; 3] = ["exact match", "password accepted", "access granted"];
const GAP: [char; 14] = [' ', '\t', '=', ':', '>', ',', ';', '|', '"', '\'', '*', '`', '(', '['];

/// A guess, and what is said of it as it was written.
struct Row {
    place: String,
    word: String,
    said: String,
}

impl Row {
    fn is_readable(&self) -> bool {
        is_feedback(&self.said)
            || is_marks(&self.said, &self.word)
            || Written::read(&self.said).is_ok()
    }
}

/// A text, sorted into its rows and its other lines.
#[derive(Default)]
pub struct WordText {
    rows: Vec<Row>,
    /// Each with its place.
    others: Vec<(String, String)>,
    whites_first: bool,
    /// Some line starts with more digits than a row's number has.
    has_pegs: bool,
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    // A label, as in `Words: ...`, is none of them.
    let list = line.split_once(": ").map_or(line, |(_, list)| list);
    list.split(|c: char| !c.is_alphanumeric()).filter(|word| word.contains(char::is_alphabetic))
}

/// Whether `text` can only be key pegs, under some scoring.
fn is_feedback(text: &str) -> bool {
    let is_read = |scoring| Written::read(&plainly(text, scoring)).is_ok();
    let has_more_than_words = text.contains(|c: char| !c.is_alphabetic() && !GAP.contains(&c));
    text.len() <= MAX_CLUE_BYTES && has_more_than_words && Scoring::all().any(is_read)
}

/// Whether `text` is a mark for each letter of `word`, such as `BW..B`, or `gybbg` by their colours.
fn is_marks(text: &str, word: &str) -> bool {
    text.chars().count() == word.chars().count()
        && ["bw.-_", "gybx.-_", "gyw"]
            .iter()
            .any(|marks| text.chars().all(|mark| marks.contains(mark.to_ascii_lowercase())))
}

/// The guess that `line` starts with, and what is said of it, unless that is just more words.
fn split_row(line: &str) -> Option<(&str, &str)> {
    let is_before = |c: char| !c.is_alphabetic();
    let mut rest = line.trim_start_matches(is_before);
    loop {
        let (word, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric())?);
        let said = after.trim_start_matches(GAP).trim_end();
        let said = said.strip_prefix("- ").or(said.strip_prefix("-> ")).unwrap_or(said);
        let is_in_words = || {
            said.len() <= MAX_CLUE_BYTES && matches!(Written::read(said), Ok(Written::Words { .. }))
        };
        let is_a_label = is_among(LEAD_IN, word);
        if is_feedback(said)
            || is_marks(said, word)
            || (!is_a_label && (is_in_words() || after.contains('=')))
        {
            return Some((word, said));
        }
        rest = Some(after.trim_start_matches(is_before)).filter(|_| is_a_label)?;
    }
}

/// `said` with letters for green, yellow and grey as keypeg's marks. In such rows, B and W are
/// grey. So is a row of just one of them, where other rows `are_colors`.
pub fn with_marks(said: &str, rules: &Rules, are_colors: bool) -> String {
    let lower = said.trim().to_ascii_lowercase();
    let is_all = |mark| lower.chars().all(|other| other == mark);
    let are_colors = lower.contains(['g', 'y']) || (are_colors && (is_all('b') || is_all('w')));
    let mark = |mark| match (mark, are_colors) {
        ('g', _) | ('b', false) => 'B',
        ('y', _) | ('w', false) => 'W',
        _ => '.',
    };
    match rules.scoring() == Scoring::Places && is_marks(&lower, &"a".repeat(rules.pegs())) {
        true => lower.chars().map(mark).collect(),
        false => said.to_owned(),
    }
}

/// Reads one whole clue, unless `text` is nothing like one.
pub fn read_clue(text: &str, rules: &Rules) -> Option<Result<Clue, String>> {
    let text = WordText::new(text, rules);
    text.rows.first().filter(|row| !row.word.is_empty()).map(|row| text.clue(row, rules))
}

impl WordText {
    pub fn new(text: &str, usual: &Rules) -> Self {
        let text = plain(&text.replace("\r\n", "\n").replace('\r', "\n"), usual);
        let mut sorted = Self::default();
        let lines = text.lines().zip(1..).take(MAX_WORDS + MAX_CLUES);
        for (whole, number) in lines {
            // Squares may come before their word.
            let line = plainly(whole.split('#').next().unwrap_or_default(), Scoring::Places);
            let line = line.trim_matches(GAP).to_lowercase();
            let line = REMARKS.iter().fold(line, |line, words| {
                line.replace(&format!("{words}."), "").replace(words, "")
            });
            let welcome = WELCOMES.iter().find_map(|words| line.split_once(words));
            let line = welcome.map_or(line.clone(), |(before, _)| format!("{before}=win"));
            let has_squares =
                whole.split('#').take(1).any(|line| line.contains(['🟩', '🟨', '⬛']));
            sorted.add(line.trim_matches(GAP), has_squares, || place("Line", number, whole));
        }
        sorted
    }

    fn add(&mut self, line: &str, has_squares: bool, place: impl Fn() -> String) {
        let header = || {
            (line.len() <= MAX_CLUE_BYTES && self.rows.is_empty())
                .then(|| Header::in_line(line))
                .flatten()
        };
        let start = line.split(|c: char| c.is_alphabetic() || c == '/').next().unwrap_or_default();
        self.has_pegs |= start.matches(|c: char| c.is_ascii_digit()).count() > 2;
        // The words of feedback may be guesses too, as in `black=2`.
        let is_a_whole_row = || {
            split_row(line).is_some_and(|(word, said)| {
                line.starts_with(word) && word != LIKENESS && is_feedback(said)
            })
        };
        // Dashes alone may underline a title.
        let marks_the_last = || {
            line.contains(char::is_alphabetic)
                && self.others.last().is_some_and(|(_, last)| {
                    words_of(last).count() == 1 && words_of(last).all(|word| is_marks(line, word))
                })
        };
        if line.is_empty() || line.starts_with("sep=") {
        } else if (is_feedback(line) && !is_a_whole_row()) || line == "win" || marks_the_last() {
            let word = self.others.pop_if(|(_, last)| words_of(last).count() == 1);
            let word =
                word.as_ref().and_then(|(_, last)| words_of(last).next()).unwrap_or_default();
            self.rows.push(Row { place: place(), word: word.to_owned(), said: line.to_owned() });
        } else if let Some(header) = header() {
            self.whites_first = header.whites_first;
        } else if let Some((word, said)) =
            // A line with squares is read or refused, and never left out.
            split_row(line).or(line.split_once(GAP).filter(|_| has_squares))
        {
            self.rows.push(Row { place: place(), word: word.to_owned(), said: said.to_owned() });
        } else if line.contains(char::is_alphanumeric) {
            self.others.push((place(), line.to_owned()));
        }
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
        match words.len() {
            1 => (Vec::new(), self.others.iter().map(|(place, _)| place.as_str()).collect()),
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
        match scoring {
            _ if self.length() < 3 || self.has_pegs => false,
            _ if self.rows.is_empty() => {
                listed.len() > 3 && left_out.is_empty() && !are_pegs(&listed)
            }
            _ if scoring != Some(Scoring::Places) && !self.rows.iter().any(Row::is_readable) => {
                false
            }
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
        }
        let (rules, mut notices, left_out) = match usual.words() {
            Some(words) => {
                let is_a_guess = |(_, line): &&(String, String)| {
                    line.chars().count() == words.length() && usual.parse_code(line).is_ok()
                };
                if let Some((place, _)) = self.others.iter().find(is_a_guess) {
                    let example = example(usual.scoring());
                    return Err(ReadError::at(
                        place.clone(),
                        format!("It has no key pegs. Write them after the word, as in ={example}."),
                    ));
                }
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
        notices.extend(
            left_out
                .iter()
                .take(MOST_LINES_NAMED)
                .map(|place| format!("{place} is no clue, and is left out.")),
        );
        let clue = |row: &Row| {
            self.clue(row, &rules).map_err(|cause| ReadError::at(row.place.clone(), cause))
        };
        Ok(ParsedClues {
            clues: self.rows.iter().map(clue).collect::<Result<_, _>>()?,
            without: read_without(&open.without, &rules).map_err(ReadError::Without)?,
            as_typed: rules.clone(),
            rules,
            notices,
            caveats: Vec::new(),
        })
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
        let is_a_figure = |row: &Row| {
            matches!(Written::read(&row.said), Ok(Written::Bare(_))) || row.said == "win"
        };
        let is_marked = |row: &Row| is_marks(&row.said, &row.word);
        // `2/5` is too many key pegs for five letters, so it means 2 of 5. `0/5` may be five whites.
        let length = self.length().to_string();
        let is_a_share = |row: &Row| {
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
            None if self.rows.iter().all(is_marked) => Scoring::Places,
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

    fn clue(&self, Row { word, said, .. }: &Row, rules: &Rules) -> Result<Clue, String> {
        if word.is_empty() {
            return Err("The guess is missing. Write the word before its key pegs.".to_owned());
        }
        let has_marks = |part: &str| rules.scoring() == Scoring::Places && is_marks(part, word);
        if said.split(GAP).any(has_marks) && !has_marks(said) {
            return Err("It has more than a word and its marks. Put the rest after a #.".to_owned());
        }
        let guess = rules.parse_code(word).map_err(|error| error.to_string())?;
        let are_colors = self
            .rows
            .iter()
            .any(|row| is_marks(&row.said, &row.word) && row.said.contains(['g', 'y']));
        let mut key_pegs =
            Written::read(&with_marks(&plainly(said, rules.scoring()), rules, are_colors));
        key_pegs.iter_mut().filter(|_| self.whites_first).for_each(Written::turn_round);
        Chosen::new(guess, Cut { guess: word.clone(), key_pegs }).clue(rules, &[])
    }
}
