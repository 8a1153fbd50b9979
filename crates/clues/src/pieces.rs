//! Cutting a line into guesses, key pegs and other words, on one board.

use keypeg_rules::MAX_PEGS;

use crate::board::Board;
use crate::box_colors::is_color;
use crate::guess::{Guess, pegs_of};
use crate::label::{after_label, is_lead_in};
use crate::lines::Line;
use crate::sentence::is_heading;
use crate::stated::{is_palette, legend};
use crate::token::{is_capitalised, is_number, words};
use crate::vocabulary::{has, is_in, is_title, pattern};
use crate::written::{Counts, MAX_BYTES, Written, named_mark};

/// What may stand between a guess and its key pegs.
const GAPS: &str = " \t=:>,;|)]}\"'`*";
/// No notation reads this. It stands for key pegs that may as well be part of their guess.
const STRAY_FIGURES: &str = "0 0 0";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A guess, its key pegs, or both.
    Row,
    /// Key pegs, after something that is no guess on this board.
    Misfit,
    /// Words to choose from.
    List,
    /// The words that lead up to a guess.
    LeadIn,
    Aside,
}

#[derive(Clone)]
pub struct Piece<'a> {
    pub line: &'a Line,
    pub text: &'a str,
    pub kind: Kind,
    pub guess: Option<String>,
    /// Its key pegs, which may not be readable.
    pub said: Option<String>,
}

struct Cutter<'a, 'b> {
    line: &'a Line,
    text: &'a str,
    board: Board<'b>,
    guesses: Vec<&'b Guess>,
    /// Whether a guess on an earlier line has no key pegs yet.
    is_awaited: bool,
    pieces: Vec<Piece<'a>>,
}

fn is_gap(character: char) -> bool {
    GAPS.contains(character)
}

/// Whether `text` is only dashes, blanks or the like: a rule, or the place for the answer.
fn is_drawn(text: &str) -> bool {
    text.chars().all(|mark| mark != '+' && (mark.is_ascii_punctuation() || mark.is_whitespace()))
}

pub fn cut<'a>(
    line: &'a Line,
    guesses: &[Guess],
    board: Board,
    is_awaited: bool,
) -> Vec<Piece<'a>> {
    let text = line.text.as_str();
    let is_possible = |guess: &&Guess| {
        let after = &text[guess.span.end..];
        let is_a_label = is_in("label", &guess.pegs)
            && pattern!(r"^ ?#?\d+(?:[:)]|\. | -+ ).|^: *[_?][_? ]*$").is_match(after);
        let is_faint = is_drawn(&guess.pegs) || board.is_marks_word(&guess.pegs);
        // In `1 bull 2 cows`, bull is no word game's guess.
        let is_counted = || {
            let count = pattern!(r"\b\d $").find(&text[..guess.span.start]);
            let said = count.map(|count| board.written(&text[count.start()..]));
            said.is_some_and(|said| matches!(said.counts, Ok(Counts::Words(_))))
        };
        let is_a_key_peg = board.has_words
            && ["Black", "White"].iter().any(|kind| is_in(kind, &guess.pegs))
            && is_counted();
        !is_a_label && !is_a_key_peg && (!is_faint || after.trim_start().starts_with('='))
    };
    let guesses =
        guesses.iter().filter(|guess| guess.length == board.pegs).filter(is_possible).collect();
    let (mut cutter, mut at) =
        (Cutter { line, text, board, guesses, is_awaited, pieces: Vec::new() }, 0);
    if !legend(text).is_empty() || text.starts_with("Rules:") {
        at = cutter.add(0, text.len(), Kind::Aside, None, None);
    }
    while at < text.len() {
        let (start, end) = (text.len() - after_label(&text[at..]).len(), cutter.sentence_end(at));
        let is_first = |guess: &&Guess| {
            !text[start..guess.span.start.max(start)].contains(char::is_alphabetic)
        };
        let has_guess_first = cutter.first_guesses(at, end).iter().any(is_first);
        // A word game's guess can be a label or a mark too, as `score` and `green` are.
        let is_reply = || match board.has_words {
            true => {
                (text[..start].contains(':')
                    && cutter.guesses[0].span.start < start
                    && has("feedback-title", &text[..start]))
                    || board.is_marks(&board.written(text), 0)
            }
            false => board.written(&text[start..]).counts.is_ok(),
        };
        let are_two_counts = || {
            pattern!(r"^black\W+\d\W+white\W+\d|^white\W+\d\W+black\W+\d").is_match(&text[start..])
        };
        let is_reply =
            !has_guess_first || are_two_counts() || (is_awaited && at == 0 && is_reply());
        let found = is_reply.then(|| cutter.key_pegs(at, start)).flatten();
        let found = found.or_else(|| cutter.row(at, end)).or_else(|| cutter.key_pegs(at, start));
        at = found.unwrap_or_else(|| cutter.leftover(at, end));
    }
    cutter.pieces
}

impl<'a, 'b> Cutter<'a, 'b> {
    /// Adds a piece, and gives its end.
    fn add(
        &mut self,
        start: usize,
        end: usize,
        kind: Kind,
        guess: Option<&str>,
        said: Option<&str>,
    ) -> usize {
        let (guess, said) = (guess.map(str::to_owned), said.map(str::to_owned));
        self.pieces.push(Piece {
            line: self.line,
            text: self.text[start..end].trim(),
            kind,
            guess,
            said,
        });
        end
    }

    fn ends_a_sentence(&self, end: usize) -> bool {
        let (before, after) = self.text.split_at(end);
        let is_stopped = before.ends_with(['.', '!', '?'])
            && !pattern!(r"(?:[ .].| no\.)$")
                .is_match(&before[before.floor_char_boundary(end.saturating_sub(4))..]);
        after.is_empty() || (is_stopped && after.trim_start_matches(['"', '*']).starts_with(' '))
    }

    /// The `2.` of a numbered list is no sentence.
    fn sentence_end(&self, start: usize) -> usize {
        let mut stops =
            self.text[start..].match_indices(['.', '!', '?']).map(|(at, _)| start + at + 1);
        let is_end = |&end: &usize| {
            self.ends_a_sentence(end) && !after_label(&self.text[start..end]).is_empty()
        };
        stops.find(is_end).unwrap_or(self.text.len())
    }

    /// Where key pegs that begin at `start` may end, the farthest first: with a sentence, or before
    /// another guess and its label. That has a number only if the line starts with one.
    fn ends(&self, start: usize) -> Vec<usize> {
        let near = &self.text[start..self.text.floor_char_boundary(start + MAX_BYTES)];
        let is_numbered = self.guesses.iter().any(|next| next.span.start > start)
            && pattern!(r"^\W*(?:<label> #?)?(?:1|one|a)\b(?:[.):]| -)|\W1\) |(?:row|guess|clue|try|turn|attempt|hint|move|round|step) #?1: ")
                .is_match(self.text);
        let is_end = |&end: &usize| {
            let next = self.guesses.iter().find(|guess| guess.span.start >= end);
            let label = next.map_or("?", |next| &self.text[end..next.span.start]);
            let is_label = after_label(label).is_empty()
                && (is_numbered || words(label).all(|word| is_in("label", word)));
            let takes_the_number = || {
                is_numbered
                    && next.is_some()
                    && pattern!(r"\s\d+[.):]$").is_match(&self.text[start..end])
            };
            (self.ends_a_sentence(end) || is_label) && !takes_the_number()
        };
        let gaps = near.rmatch_indices([' ', '\t', ';', '"', '*']).map(|(at, _)| start + at);
        [start + near.len()].into_iter().chain(gaps).filter(is_end).collect()
    }

    /// Adds key pegs that no guess on this line comes before. Their label ends at `start`.
    fn key_pegs(&mut self, at: usize, start: usize) -> Option<usize> {
        let whole =
            (self.text[at..].trim_start_matches(['>', ' ', '=', '*', ':']), self.text.len());
        let before = |end: usize| {
            self.text[start..end]
                .trim_end_matches(|c| ":=-> ".contains(c) && !self.ends_a_sentence(end))
        };
        let labelled = self.ends(start).into_iter().map(|end| (before(end), end));
        let (said, end) = [whole].into_iter().chain(labelled).find(|&(said, end)| {
            let written = self.board.written(said);
            // Figures before a guess may number its row, and a date is a title.
            let is_expected = match written.counts {
                Ok(Counts::Words(_)) => {
                    self.is_awaited || !is_heading(said) || !self.ends_a_sentence(end)
                }
                Ok(Counts::Tally(_)) => true,
                Ok(_) => self.ends_a_sentence(end),
                Err(_) => self.is_awaited || self.board.is_marks(&written, 0),
            };
            let is_a_rule = !self.is_awaited
                && (said.contains('_')
                    || (!self.board.has_words && self.line.number <= 2 && !said.contains('.')));
            let fills_a_row =
                written.marks.len() == self.board.pegs && !is_a_rule && !said.contains("_ _");
            let is_a_word = self.board.has_words
                && self.guesses.iter().any(|guess| guess.pegs == said.trim_matches(is_gap));
            (fills_a_row || !is_drawn(said))
                && !is_a_word
                && is_expected
                && self.board.is_key_pegs(&written)
        })?;
        Some(self.add(at, end, Kind::Row, None, Some(said)))
    }

    /// The guesses in a sentence that nothing comes before but words that lead up to them.
    fn first_guesses(&self, at: usize, end: usize) -> Vec<&'b Guess> {
        let (mut first, mut is_hidden) = (Vec::new(), false);
        for &guess in self
            .guesses
            .iter()
            .filter(|guess| (at..end.min(at + MAX_BYTES)).contains(&guess.span.start))
        {
            let before = &self.text[at..guess.span.start];
            // What may be key pegs, as `black` and `2 1` are, needs a plain label to be a guess.
            let is_faint =
                self.board.pegs < 3 || words(&guess.pegs).all(|word| named_mark(word).is_some());
            let is_plain = after_label(before).is_empty();
            if is_lead_in(before)
                && !(guess.runs_on.is_some() && is_palette(before))
                && (is_plain || !is_faint)
                && (!is_hidden || before.contains([':', '?']))
            {
                first.push(guess);
            }
            is_hidden |= self.board.has_words && !is_in("label", &guess.pegs);
        }
        first
    }

    /// Adds the first guess in a sentence, if it has key pegs or stands alone.
    fn row(&mut self, at: usize, sentence: usize) -> Option<usize> {
        let guesses = self.first_guesses(at, sentence);
        if let Some(Piece { guess: missing @ None, kind: Kind::Row, .. }) = self.pieces.last_mut() {
            let guess = guesses
                .first()
                .filter(|guess| after_label(&self.text[at..guess.span.start]).is_empty())?;
            *missing = Some(guess.pegs.clone());
            return Some(guess.span.end);
        }
        for guess in guesses {
            let before = after_label(&self.text[at..guess.span.start]);
            for end in self.ends(guess.span.end) {
                let around = format!("{before} {}", &self.text[guess.span.end..end]);
                if has("piece", before)
                    && matches!(self.board.written(&around).counts, Ok(Counts::Words(_)))
                {
                    return Some(self.add(at, end, Kind::Row, Some(&guess.pegs), Some(&around)));
                }
                let written =
                    self.said_after(guess, end).map(|said| (said, self.board.written(said)));
                let is_a_title =
                    has("title", before) || has("title", &self.text[end..end.max(sentence)]);
                let is_meant = |written: &Written| {
                    self.board.is_key_pegs(written) && !(written.is_faint() && is_a_title)
                };
                if let Some((said, _)) = written.filter(|(_, written)| is_meant(written)) {
                    self.add(at, guess.span.start, Kind::LeadIn, None, None);
                    return Some(self.add(at, end, Kind::Row, Some(&guess.pegs), Some(said)));
                }
            }
            if self.stands_alone(at, guess, sentence) {
                self.add(at, guess.span.start, Kind::LeadIn, None, None);
                return Some(self.add(at, sentence, Kind::Row, Some(&guess.pegs), None));
            }
        }
        None
    }

    /// What is said between `guess` and `end`, unless its start may as well be one more peg.
    fn said_after(&self, guess: &Guess, end: usize) -> Option<&'a str> {
        let after = &self.text[guess.span.end..end];
        let gap = pattern!(r#"^(?:\. |-\b)?(?:[\s=:>,;|)\]}"'`*]|->)*"#).find(after)?.as_str();
        let said = &after[gap.len()..];
        let last = guess.pegs.rsplit_once(' ').and_then(|(_, last)| last.parse::<usize>().ok());
        let is_doubtful = match (is_number(said.trim_end_matches('.')), guess.runs_on) {
            (true, Some(_)) => true,
            // After an empty cell, one figure is not the blacks.
            (true, None) => {
                gap.matches([',', ';', '|']).count() > 1
                    || (last.is_some() && !gap.contains([' ', '\t', '=']))
            }
            (_, Some(_)) if self.board.has_words => {
                !self.board.is_marks(&self.board.written(said), 0)
            }
            // Red is a key peg only beside white ones.
            (_, Some(_)) if pattern!(r"^red\b.*(?:black|none|[●○=>]|\b[bw]+\b)").is_match(said) => {
                true
            }
            // A clear mark further on shows that the guess ends there.
            (_, Some(run)) => pattern!(r"^(?:\s*[=:>|\])\t]+|  )\s*(?:[^\s\d]|\d+\W*$)|^ [bw]{2}")
                .is_match(&self.text[run.min(end)..end]),
            // In `1 2 3 2 black`, the last figure is the count.
            _ => {
                gap == " "
                    && last.is_some_and(|last| last < self.board.pegs)
                    && pattern!(r"^(?:<Black>|<White>)$").is_match(said)
                    && said.len() > 2
                    && !has("lock", said)
            }
        };
        (!is_doubtful).then_some(said)
    }

    /// Whether the sentence from `at` to `end` says no more than `guess`, and is no title.
    fn stands_alone(&self, at: usize, guess: &Guess, end: usize) -> bool {
        let (before, after) =
            (&self.text[at..guess.span.start], self.text.get(guess.span.end..end).unwrap_or("x"));
        let is_a_heading = (is_in("title", &guess.pegs) || is_in("label", &guess.pegs))
            && (is_capitalised(&guess.pegs) || after.contains(':'))
            && !before.contains(char::is_numeric);
        let is_prose = (after_label(before).contains(char::is_alphabetic)
            || pattern!(r"\b(?:the|my) $").is_match(before))
            && !before.contains([':', '?']);
        let is_a_title = match self.board.has_words {
            true => is_a_heading || is_prose || after.contains(['!', '?']),
            // Two figures or a row of squares are key pegs.
            false => {
                self.board.pegs < 3
                    || (is_prose && has("title", before))
                    || guess.pegs.chars().all(|peg| "⬛⬜🟩🟨 ".contains(peg))
            }
        };
        after.trim_matches(is_gap).len() <= 1
            && is_drawn(after)
            && !is_a_title
            && !leads_to_no_guess(before)
    }

    /// Adds a sentence that holds no whole row.
    fn leftover(&mut self, at: usize, end: usize) -> usize {
        let (text, is_within) = (self.text[at..end].trim(), at > 0 && !self.ends_a_sentence(at));
        if let Some(Piece { said: Some(said), .. }) =
            self.pieces.last_mut().filter(|_| is_within && !is_drawn(text))
        {
            *said = format!("{said} {text}");
            return end;
        }
        let is_meant = |guess: &&Guess| {
            let after = self.text.get(guess.span.end..end).unwrap_or_default();
            let is_marked =
                after.split(is_gap).any(|part| !is_number(part) && self.board.is_marks_word(part))
                    || !after.is_ascii();
            let before = &self.text[at..guess.span.start];
            let is_told = match self.board.has_words {
                true => after_label(before).is_empty() && after.contains(char::is_numeric),
                false => {
                    self.board.pegs > 2
                        && !guess.pegs.chars().all(char::is_lowercase)
                        && !leads_to_no_guess(before)
                }
            };
            guess.span.end <= end
                && (after.trim_start().starts_with('=')
                    || (!is_title(text) && (is_told || is_marked)))
        };
        let may_be_a_word = self.board.has_words && words(text).count() == 1;
        match (
            self.first_guesses(at, end).into_iter().rfind(is_meant),
            self.misfit(text).filter(|_| !is_palette(text)),
        ) {
            _ if is_drawn(after_label(text)) && !text.contains('=') && !may_be_a_word => end,
            _ if self.is_a_list(text) => self.add(at, end, Kind::List, None, None),
            (Some(guess), _) => {
                let said = self.said_after(guess, end).unwrap_or(STRAY_FIGURES);
                self.add(at, end, Kind::Row, Some(&guess.pegs), Some(said))
            }
            (_, Some((guess, said))) => self.add(at, end, Kind::Misfit, Some(&guess), Some(said)),
            _ => self.add(at, end, Kind::Aside, None, None),
        }
    }

    fn is_a_list(&self, text: &str) -> bool {
        let listed = Vec::from_iter(words(text.split_once(": ").map_or(text, |(_, list)| list)));
        let is_alike = |word: &&str| {
            is_capitalised(word) == is_capitalised(listed[0])
                && !word.contains(char::is_numeric)
                && !self.board.is_marks_word(word)
        };
        let suited = listed.iter().filter(|word| word.chars().count() == self.board.pegs).count();
        self.board.has_words
            && suited > 1
            && 3 * suited > 2 * listed.len()
            && listed.iter().all(is_alike)
    }

    /// `text` as what was meant as a guess, and clear key pegs after that.
    fn misfit(&self, text: &'a str) -> Option<(String, &'a str)> {
        let text = after_label(text);
        text.match_indices(is_gap).take(4 * MAX_PEGS).find_map(|(at, _)| {
            let (guess, said) =
                (pegs_of(&text[..at], self.board.usual), text[at..].trim_start_matches(is_gap));
            let are_pegs = |part: &&str| {
                part.chars().count() == 1 || part.contains(char::is_numeric) || is_color(part)
            };
            let guess = pattern!(r"^\d\d? (\w{3,})$").replace(&guess, "$1").into_owned();
            let (parts, pegs) =
                (guess.split(' ').count(), guess.split(' ').filter(are_pegs).count());
            let written = (parts == 1 || 2 * pegs > parts || text[at..].starts_with('='))
                .then(|| self.board.written(said))?;
            let is_prose = is_title(&guess) || has("piece", &guess);
            let is_a_heading = is_color(&guess) && is_heading(said);
            let is_a_title = is_a_heading
                || (parts == 1 && is_capitalised(&guess) && !text.contains('='))
                || (is_prose && (parts == 1 || written.is_faint()));
            let is_clear = matches!(written.counts, Ok(Counts::Pair(..) | Counts::Tally(_)))
                && !written.is_faint();
            (self.board.is_key_pegs(&written)
                && (!is_a_title || is_clear || self.board.is_marks(&written, 0)))
            .then_some((guess, said))
        })
    }
}

/// Whether `text` leads up to the answer or to the colours that there are, which look like a guess.
fn leads_to_no_guess(text: &str) -> bool {
    is_palette(text)
        || pattern!(r"^\W*(?:the )?(?:answer|solution|secret)\b(?: is|:| was)").is_match(text)
}
