//! Finding what may be a guess in a line.

use std::ops::Range;

use keypeg_rules::{Code, MAX_PEGS, Rules};
use unicode_segmentation::UnicodeSegmentation;

use crate::box_colors::{self, is_color};
use crate::token::{Shape, is_number, is_symbol, tokens};
use crate::vocabulary::pattern;

/// What may stand between the pegs of a guess, without its spaces and quotes.
const GAPS: [&str; 10] = ["", "\t", ",", ";", "|", "-", "/", "][", ")(", "],["];

pub struct Guess {
    pub span: Range<usize>,
    pub length: usize,
    /// With nothing but spaces between its pegs.
    pub pegs: String,
    /// Where further pegs follow it as its own do, the end of those.
    pub runs_on: Option<usize>,
}

/// All that may be a guess in `text`, of any length, from the left. The `usual` rules tell marks
/// from symbols, which may be any character.
pub fn guesses(text: &str, usual: &Rules, are_words: bool) -> Vec<Guess> {
    // Pegs are alike if they are all figures, all names or all initials, and a blank is like any.
    let kind = |peg: &str| match usual.find_color(peg) {
        _ if are_words => peg
            .parse()
            .ok()
            .filter(|&letter: &char| {
                !letter.is_numeric() || usual.words().is_some() && is_symbol(letter, usual)
            })
            .map(|_| 'a'),
        _ if peg == "_" => Some('_'),
        Some(_) if !usual.symbols().is_standard() => Some('1'),
        _ if is_number(peg) => {
            (peg.len() == 1 || ("10"..="16").contains(&peg) && peg.len() == 2).then_some('1')
        }
        _ if is_color(peg) => Some('n'),
        found => found.map(|_| 'i'),
    };
    let spans = units(text, usual, are_words);
    let kinds = Vec::from_iter(spans.iter().map(|span| kind(&text[span.clone()])));
    let mut guesses = Vec::new();
    for (at, span) in spans.iter().enumerate() {
        let word = &text[span.clone()];
        let pegs = Vec::from_iter(if are_words {
            word.split_inclusive(|_| true).take(40).collect::<Vec<_>>()
        } else {
            word.graphemes(true).take(40).collect()
        });
        let is_in_a_figure =
            is_number(word) && pattern!(r"^(?:\.\d|%|-\d\d-\d\d)").is_match(&text[span.end..]);
        if pegs.len() > 1 && pegs.iter().all(|peg| kind(peg).is_some()) && !is_in_a_figure {
            guesses.push(Guess {
                span: span.clone(),
                length: pegs.len(),
                pegs: word.to_owned(),
                runs_on: None,
            });
        }
        let is_within_a_run = at > 0 && run_length(text, &spans[at - 1..], &kinds[at - 1..]) > 2;
        let run = &spans[at..at
            + if is_within_a_run { 0 } else { run_length(text, &spans[at..], &kinds[at..]) }];
        // One peg is a guess only where that is plain, and at most two figures follow a guess as its pegs do.
        let fewest = match kinds[at] {
            _ if text[span.end..].trim_start().starts_with('=') => 1,
            _ if usual.pegs() == 1 && text[span.end..].starts_with(':') => 1,
            Some('1') if usual.symbols().is_standard() => run.len().saturating_sub(2).max(2),
            _ => 2,
        };
        for length in fewest..=run.len().min(MAX_PEGS) {
            let words = Vec::from_iter(run[..length].iter().map(|peg| &text[peg.clone()]));
            let pegs = words.join(if are_words { "" } else { " " });
            let runs_on = run[length..].last().map(|last| last.end);
            guesses.push(Guess { span: span.start..run[length - 1].end, length, pegs, runs_on });
        }
    }
    guesses
}

/// The runs of characters with no gap in them.
fn units(text: &str, usual: &Rules, are_words: bool) -> Vec<Range<usize>> {
    let (mut spans, mut was_emoji) = (Vec::<Range<usize>>::new(), false);
    for token in tokens(text) {
        let is_own =
            token.shape == Shape::Mark && token.text.starts_with(|mark| is_symbol(mark, usual));
        let is_emoji = token.shape == Shape::Mark && !is_own && is_color(token.text);
        let is_sign = !are_words && (is_own || is_emoji || token.text == "_");
        let is_row_number = text[..token.start].ends_with('#') && !is_symbol('#', usual);
        if (matches!(token.shape, Shape::Digits | Shape::Letters) && !is_row_number) || is_sign {
            let last = spans.pop_if(|last| last.end == token.start && is_emoji == was_emoji);
            spans.push(last.map_or(token.start, |last| last.start)..token.end());
            was_emoji = is_emoji;
        }
    }
    spans
}

/// How many of the units at `spans` follow one another as the pegs of one guess do.
fn run_length(text: &str, spans: &[Range<usize>], kinds: &[Option<char>]) -> usize {
    let gap = |pair: &[Range<usize>]| {
        let raw = &text[pair[0].end..pair[1].start];
        let mark = raw.replace([' ', '"', '\'', '*', '`'], "");
        // A spaced dash sets a figure off, and so do two spaces, though they only line names up.
        let is_wide =
            raw.starts_with(" -") || (raw.starts_with("  ") && pair[0].len() + pair[1].len() == 2);
        GAPS.contains(&&*mark).then_some((mark, is_wide))
    };
    let kinds = &kinds[..kinds.len().min(2 * MAX_PEGS + 1)];
    let kind = kinds.iter().map_while(|kind| *kind).find(|&kind| kind != '_');
    let alike =
        kinds.iter().take_while(|own| own.is_some() && [kind, Some('_')].contains(own)).count();
    let mut gaps = spans[..alike].windows(2).map_while(gap).peekable();
    let first = gaps.peek().cloned();
    alike.min(1) + gaps.take_while(|gap| Some(gap) == first.as_ref()).count()
}

/// `text` with spaces for all marks between its pegs.
pub fn pegs_of(text: &str, rules: &Rules) -> String {
    let is_gap =
        |c: char| c.is_whitespace() || ("=:>,;|-/()[]{}\"'`*".contains(c) && !is_symbol(c, rules));
    Vec::from_iter(text.split(is_gap).filter(|peg| !peg.is_empty())).join(" ")
}

/// `pegs` as a code under `rules`, in their own symbols or by any name of a colour.
pub fn spell(pegs: &str, rules: &Rules) -> Option<Code> {
    rules.parse_code(pegs).ok().or_else(|| {
        let colors =
            box_colors::named_pegs(pegs)?.into_iter().map(|peg| box_colors::find(peg, rules));
        Code::new(colors.collect::<Option<Vec<_>>>()?).filter(|code| code.pegs() == rules.pegs())
    })
}
