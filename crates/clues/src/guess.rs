//! Where the guess is in a clue, and so where its key pegs are.
//!
//! Figures alone leave that open: `1 2 3 2 1` may have three pegs or four. So a clue has several
//! *cuts*, and the rules that suit all clues choose among them later.

use std::ops::Range;

use keypeg_rules::{Code, MAX_PEGS, Rules};
use unicode_segmentation::UnicodeSegmentation;

use crate::box_colors;
use crate::key_pegs::{Written, is_date};
use crate::token::{Shape, Token, is_symbol, tokens};
use crate::unreadable::Unreadable;
use crate::vocabulary::{LEAD_IN, is_among};

/// Marks that may stand between a guess and its key pegs, and never within a guess.
const ARROWS: &str = "=:>";
/// Marks that may stand there or between pegs.
const GAPS: &str = ",;|-/()[]{}\"'`*";
const BULLETS: &str = "-*•◦▪‣#=>\"'`|([{:,;.)?!①②③④⑤⑥⑦⑧⑨⑩👉🔑🔒🔓🔐🔹🔸";
/// Key pegs that may follow a guess with no gap.
const KEY_PEG_MARKS: &str = "+●○⚫⚪";
/// Enough to tell a player that a guess is too long, and few enough to pass a wrong file quickly.
const MAX_WORDS_PER_GUESS: usize = 2 * MAX_PEGS;

#[derive(Clone, Debug)]
pub struct Cut {
    /// With nothing but spaces between its pegs.
    pub guess: String,
    pub key_pegs: Result<Written, Unreadable>,
}

impl Cut {
    /// Whether key pegs were found, which shows where the guess ends.
    pub fn has_key_pegs(&self) -> bool {
        self.key_pegs.as_ref().err().is_none_or(Unreadable::is_about_key_pegs)
    }

    /// Whether its key pegs can be those of a guess of this many pegs.
    pub fn is_possible(&self, pegs: usize) -> bool {
        let reading = self.key_pegs.as_ref().ok().and_then(|written| written.reading(pegs).ok());
        reading.is_some_and(|reading| reading.may_suit(pegs))
    }

    /// Whether the key pegs are more than a number, which might be anything.
    pub fn is_clear(&self) -> bool {
        !matches!(self.key_pegs, Err(_) | Ok(Written::Bare(_)))
    }
}

/// Finds guesses. It needs the rules to tell marks from symbols, which may be any character.
#[derive(Clone, Copy)]
pub struct Cutter<'a> {
    pub rules: &'a Rules,
}

impl Cutter<'_> {
    fn is_mark(&self, character: char, marks: &[&str]) -> bool {
        character.is_whitespace()
            || (marks.iter().any(|marks| marks.contains(character))
                && !is_symbol(character, self.rules))
    }

    fn is_among(&self, token: &Token, marks: &[&str]) -> bool {
        token.text.chars().all(|character| self.is_mark(character, marks))
    }

    /// `text` with spaces for all marks between its pegs.
    pub fn pegs(&self, text: &str) -> String {
        let pegs = text.split(|c| self.is_mark(c, &[ARROWS, GAPS]));
        pegs.filter(|peg| !peg.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn is_peg(&self, word: &str) -> bool {
        word.parse::<u8>().is_ok_and(|_| word.len() <= 2)
            || word == "_"
            || self.rules.find_color(word).is_some()
            || box_colors::is_color(word)
    }

    /// Whether each character of `word` is a peg.
    fn spells_pegs(&self, word: &str) -> bool {
        word.graphemes(true).all(|letter| self.is_peg(letter))
    }

    /// Whether `pegs` are nothing but pegs, one by one or packed together.
    pub fn is_a_code(&self, pegs: &str) -> bool {
        !pegs.is_empty() && pegs.split(' ').all(|word| self.is_peg(word) || self.spells_pegs(word))
    }

    /// Whether most of `pegs` are digits or colours, and more than one.
    pub fn is_like_a_code(&self, pegs: &str) -> bool {
        let pegs: Vec<&str> = if pegs.contains(' ') {
            pegs.split(' ').collect()
        } else {
            pegs.graphemes(true).collect()
        };
        pegs.len() > 1 && 2 * pegs.iter().filter(|peg| self.is_peg(peg)).count() > pegs.len()
    }

    /// `text` after what leads up to a guess: bullets, words such as `Hint`, and one row number.
    pub fn after_lead_in<'a>(&self, text: &'a str) -> &'a str {
        let (tokens, mut at) = (tokens(text), 0);
        let (mut is_labelled, mut is_numbered) = (false, false);
        while let Some(token) = tokens.get(at) {
            let is_ordinal = |ending: &Token| is_among("st nd rd th", ending.text);
            match token.shape {
                Shape::Space | Shape::Mark if self.is_among(token, &[BULLETS]) => {
                    is_labelled = (is_labelled || token.text == "#") && token.text != ":"
                }
                Shape::Letters
                    if is_among(LEAD_IN, token.text) && !self.spells_pegs(token.text) =>
                {
                    is_labelled = true
                }
                Shape::Letters
                    if is_labelled
                        && is_among("no nr", token.text)
                        && text[token.end()..]
                            .trim_start_matches(['.', ' '])
                            .starts_with(|c: char| c.is_ascii_digit()) => {}
                Shape::Digits if !is_numbered && tokens.get(at + 1).is_some_and(is_ordinal) => {
                    (at, is_numbered) = (at + 1, true)
                }
                _ if !is_numbered && self.is_row_number(text, &tokens[at..], is_labelled) => {
                    is_numbered = true
                }
                _ => return &text[token.start..],
            }
            at += 1;
        }
        ""
    }

    /// Whether the first of `tokens` numbers the row, as in `3.`, `B)` or `Hint 3 (4, 0, 7)`. In
    /// `12: 1-0` it is the guess, and in `3 1 2 2 1-0` a peg.
    fn is_row_number(&self, text: &str, tokens: &[Token], is_labelled: bool) -> bool {
        let number = tokens[0];
        let next = tokens[1..].iter().find(|token| !self.is_among(token, &[ARROWS, GAPS, "."]));
        let (gap, rest) = text[number.end()..]
            .split_at(next.map_or(text.len(), |next| next.start) - number.end());
        let is_stopped = gap.trim_start_matches(['*', ' ']).starts_with(['.', ')', ':']);
        let code = self.codes(rest).into_iter().next().filter(|code| code.start == 0);
        let is_packed = code.is_some()
            && next.is_some_and(|next| next.shape != Shape::Mark && !self.is_peg(next.text));
        match (number.shape, number.text.len(), Written::read(rest)) {
            (Shape::Letters, 1, _) => is_stopped && code.is_some(),
            (Shape::Digits, _, Ok(Written::Words { .. })) => {
                is_labelled && number.text.len() <= 2 || (number.text.len() == 1 && is_stopped)
            }
            (Shape::Digits, 3.., _) => gap.starts_with(['.', ')']) && gap != "." && code.is_some(),
            (Shape::Digits, _, Err(_)) if !gap.is_empty() || rest.is_empty() => {
                let is_set_off =
                    code.as_ref().is_some_and(|code| self.is_set_off(gap, &rest[code.clone()]));
                let is_before_colors =
                    code.is_some() && next.is_some_and(|next| next.shape != Shape::Digits);
                let is_before_words =
                    next.is_none_or(|next| next.shape == Shape::Letters && !self.is_peg(next.text));
                is_packed
                    || is_before_colors
                    || (is_stopped && gap != ".")
                    || (is_stopped && rest.is_empty())
                    || (is_set_off && (is_labelled || gap.contains(['(', '[', '|', '\t'])))
                    || (is_labelled && is_before_words)
            }
            _ => false,
        }
    }

    /// Whether `gap` is unlike those between the pegs of `code`.
    fn is_set_off(&self, gap: &str, code: &str) -> bool {
        let is_between = |c| self.is_mark(c, &[GAPS]);
        let between =
            code.split(|c| !is_between(c)).find(|between| !between.is_empty()).unwrap_or_default();
        gap.trim_matches(' ') != between.trim_matches(' ')
            || (gap.len() > 2 && between.len() == 1 && gap.trim() == between)
    }

    /// Where `text` holds what can only be meant as a code: three or more pegs, packed or evenly spaced.
    pub fn codes(&self, text: &str) -> Vec<Range<usize>> {
        let words =
            Vec::from_iter(tokens(text).into_iter().filter(|token| !self.is_among(token, &[GAPS])));
        let (mut codes, mut rest) = (Vec::new(), &words[..]);
        while let [first, ..] = rest {
            let gap = |pair: &[Token]| text[pair[0].end()..pair[1].start].replace(' ', "");
            let is_alike = |word: &Token| {
                self.is_peg(word.text) && (word.shape == first.shape || word.text == "_")
            };
            let run = 1 + rest
                .windows(2)
                .take_while(|pair| pair.iter().all(is_alike) && gap(pair) == gap(rest))
                .count();
            // In the middle of a sentence, letters spell a code only in capitals.
            let may_be_packed = first.shape == Shape::Digits
                || first.start == 0
                || !first.text.contains(char::is_lowercase);
            let is_packed =
                first.text.chars().count() > 2 && may_be_packed && self.spells_pegs(first.text);
            let code = first.start..rest[run - 1].end();
            let around =
                || text[first.start..].split([' ', ',', ';', '\t']).next().unwrap_or_default();
            let is_glued = |side: &mut dyn Iterator<Item = char>| match side.next() {
                Some('.') => side.next().is_some_and(|c| c.is_ascii_digit()),
                next => next.is_some_and(|c| c.is_ascii_alphanumeric()),
            };
            let is_part_of_a_word = is_glued(&mut text[..code.start].chars().rev())
                || is_glued(&mut text[code.end..].chars());
            if (run > 2 || is_packed)
                && !is_part_of_a_word
                && Written::read(&text[code.clone()]).is_err()
                && !is_date(around())
            {
                codes.push(code);
            }
            rest = &rest[if run > 2 { run } else { 1 }..];
        }
        codes
    }

    /// Each way to read `text` as a clue. Those that found key pegs come first, the shortest guess first.
    pub fn cuts(&self, text: &str) -> Vec<Cut> {
        let text = self.after_lead_in(text);
        let code = self.codes(text).into_iter().next();
        let mut cuts = self.cuts_after_a_guess(text, code.is_some());
        if let Some(code) = code {
            cuts.extend(self.cuts_around(text, code));
        }
        cuts.sort_by_key(|cut| !cut.has_key_pegs());
        cuts
    }

    fn cuts_after_a_guess(&self, text: &str, has_code: bool) -> Vec<Cut> {
        let tokens = tokens(text);
        let is_gap = |token: &Token| {
            let is_stop = token.text == "."
                && !text[token.end()..].starts_with(|c: char| c.is_alphanumeric() || c == '.');
            self.is_among(token, &[ARROWS, GAPS, KEY_PEG_MARKS])
                || (is_stop && self.is_among(token, &["."]))
        };
        let is_end =
            |pair: &&[Token]| is_gap(&pair[1]) && (!is_gap(&pair[0]) || self.is_peg(pair[0].text));
        let ends =
            tokens.windows(2).filter(is_end).map(|pair| pair[1].start).take(MAX_WORDS_PER_GUESS);
        let has_no_arrow = |(guess, _): &(&str, &str)| {
            !guess.contains(|c| ARROWS.contains(c) && !is_symbol(c, self.rules))
        };
        // A misspelt colour or two may be among the pegs, but a sentence is not.
        let strange_words =
            |guess: &str| self.pegs(guess).split(' ').filter(|word| !self.is_a_code(word)).count();
        let may_be_guess =
            |cut: &(&str, &str)| has_no_arrow(cut) && !(has_code && strange_words(cut.0) > 2);
        let cut = |(guess, rest): (&str, &str)| {
            let (gap, key_pegs) = after_gap(rest)?;
            // A number alone, set off only as the pegs are, may as well be one more peg.
            let is_bare = matches!(key_pegs, Ok(Written::Bare(_)));
            // After an empty cell it is not the blacks.
            let skips_a_cell = [',', ';', '|'].iter().any(|&mark| gap.matches(mark).count() > 1);
            (!is_bare || !(guess.contains(gap) || skips_a_cell))
                .then(|| Cut { guess: self.pegs(guess), key_pegs })
        };
        ends.map(|end| text.split_at(end)).take_while(may_be_guess).filter_map(cut).collect()
    }

    /// The cuts in which `code` is the guess, and all the rest its key pegs.
    fn cuts_around(&self, text: &str, code: Range<usize>) -> Vec<Cut> {
        let (before, after) = (&text[..code.start], &text[code.end..]);
        let key_pegs = match Written::read(&format!("{before} {after}")) {
            // Figures and marks mean nothing in pieces, and after a guess they have had their turn.
            Ok(Written::Marks(marks))
                if self.pegs(after).is_empty() && !self.pegs(before).is_empty() =>
            {
                Ok(Written::Marks(marks))
            }
            Ok(words @ Written::Words { .. }) => Ok(words),
            _ if self.pegs(&format!("{before}{}", after.replace('.', ""))).is_empty() => {
                Err(Unreadable::Missing)
            }
            Ok(_) => Err(Unreadable::StrayCount),
            Err(why) => Err(why),
        };
        let guess = self.pegs(&text[code]);
        // In `6 8 2 1 Ziffer stimmt`, the last figure may belong to the words.
        let is_before_a_word = key_pegs.is_err()
            && after.strip_prefix(' ').is_some_and(|after| after.starts_with(char::is_alphabetic));
        let shorter = guess
            .rsplit_once(' ')
            .filter(|(_, last)| is_before_a_word && last.len() == 1)
            .map(|(guess, _)| guess.to_owned());
        [Some(guess), shorter]
            .into_iter()
            .flatten()
            .map(|guess| Cut { guess, key_pegs: key_pegs.clone() })
            .collect()
    }
}

/// The marks at the start of `rest`, and the key pegs after them.
fn after_gap(rest: &str) -> Option<(&str, Result<Written, Unreadable>)> {
    let is_gap = |c: char| c.is_whitespace() || ARROWS.contains(c) || GAPS.contains(c);
    let after_stop = rest.strip_prefix(". ").unwrap_or(rest);
    let gap = rest.len() - after_stop.trim_start_matches(is_gap).len();
    // A dash that is parted from the guess, and not from what follows, belongs to the key pegs.
    let dashes = rest[..gap].len() - rest[..gap].trim_end_matches('-').len();
    let starts = [Some(gap - dashes).filter(|&start| start > 0 && dashes > 0), Some(gap)];
    let mut readings =
        starts.into_iter().flatten().map(|start| (&rest[..start], Written::read(&rest[start..])));
    // A full stop alone ends a sentence, though elsewhere it is an empty hole.
    readings.find(|(_, read)| {
        rest != "." && read.as_ref().err().is_none_or(Unreadable::is_about_key_pegs)
    })
}

/// `pegs` as a code of whichever of `boards` it suits. They differ in their number of pegs alone.
pub fn code_among(pegs: &str, boards: &[Rules]) -> Option<Code> {
    let board = |length| boards.iter().find(|rules| rules.pegs() == length);
    let words: Vec<usize> = pegs.split(' ').map(|word| word.graphemes(true).count()).collect();
    // Groups such as `123 456` are of one length, unlike `1 10 12 3`.
    let packed =
        Some(words.iter().sum()).filter(|_| words.iter().all(|&length| length == words[0]));
    let in_own_symbols = packed
        .into_iter()
        .chain([words.len()])
        .filter_map(board)
        .find_map(|rules| rules.parse_code(pegs).ok());
    in_own_symbols.or_else(|| {
        let named = box_colors::named_pegs(pegs)?;
        let rules = board(named.len())?;
        Code::new(
            named
                .into_iter()
                .map(|peg| box_colors::find(peg, rules))
                .collect::<Option<Vec<_>>>()?,
        )
    })
}
