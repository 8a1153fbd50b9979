//! Prose as clues: a line is split into phrases, and the phrases of one clue are put together again.

use crate::guess::{Cut, Cutter};
use crate::key_pegs::{Written, is_date};
use crate::sentence::{Item, items};
use crate::stated_rules::StatedRules;
use crate::token::{Shape, tokens};
use crate::vocabulary::{LEAD_IN, Term, is_among, terms};

/// A line, or a part of one.
pub struct Phrase {
    pub text: String,
    /// Its line's number, and whether it is the first phrase there.
    pub line: usize,
    pub starts_line: bool,
    pub follows_break: bool,
}

/// What some phrases are.
pub enum Part {
    /// A clue, or an attempt at one.
    Clue(Vec<Cut>),
    /// Other words, which are a clue after all if one of these cuts has a guess of the game.
    Aside(Vec<Cut>),
    Rule(StatedRules),
}

/// The phrases of `line`, of which none holds two clues.
pub fn split<'a>(line: &'a str, cutter: Cutter) -> Vec<&'a str> {
    let words = Vec::from_iter(
        line.split([' ', '\t', ';'])
            .map(|word| word.trim_matches(','))
            .filter(|word| !word.is_empty()),
    );
    let is_clue = |word: &&str| word.split_once('=').is_some_and(|(guess, _)| !guess.is_empty());
    if words.len() > 1 && words.iter().all(is_clue) {
        return words;
    }
    let is_one_clue = |text: &str| {
        cutter.cuts(text).iter().any(|cut| cut.has_key_pegs() && cutter.is_a_code(&cut.guess))
    };
    if is_one_clue(line) {
        return vec![line];
    }
    let mut sentences = Vec::new();
    let stops = line
        .match_indices(['.', '!', '?'])
        .map(|(at, _)| at + 1)
        .filter(|&end| line[end..].trim_start_matches(['"', '*']).starts_with(' '));
    let mut start = 0;
    for end in stops.chain([line.len()]) {
        // The `2.` of a numbered list is no sentence.
        if end == line.len() || !cutter.after_lead_in(&line[start..end]).is_empty() {
            sentences.push(&line[std::mem::replace(&mut start, end)..end]);
        }
    }
    sentences
        .into_iter()
        .flat_map(|sentence| {
            if is_one_clue(sentence) { vec![sentence] } else { split_at_codes(sentence, cutter) }
        })
        .collect()
}

fn split_at_codes<'a>(sentence: &'a str, cutter: Cutter) -> Vec<&'a str> {
    let lead_in = sentence.len() - cutter.after_lead_in(sentence).len();
    let codes = Vec::from_iter(
        cutter
            .codes(&sentence[lead_in..])
            .into_iter()
            .map(|code| lead_in + code.start..lead_in + code.end),
    );
    let Some(first) = codes.first() else { return vec![sentence] };
    let before = &sentence[..first.start];
    let mut ends = Vec::new();
    if counts_pegs(before) {
        ends.extend(codes[..codes.len() - 1].iter().map(|code| code.end));
    } else {
        // Any words may introduce a clue, up to a colon, unless they might deny it.
        let is_introduction = first.start > lead_in && !terms(before).contains(&Ok(Term::Not));
        let mut colons =
            before.match_indices(':').map(|(at, _)| at + 1).filter(|_| is_introduction);
        ends.extend(colons.find(|&end| {
            cutter.after_lead_in(&sentence[end..]).len() == sentence.len() - first.start
        }));
        ends.extend(
            codes
                .windows(2)
                .map(|pair| start_of_label(&sentence[..pair[1].start], pair[0].end, cutter)),
        );
    }
    let starts = [0].into_iter().chain(ends.clone());
    starts
        .zip(ends.into_iter().chain([sentence.len()]))
        .map(|(start, end)| &sentence[start..end])
        .collect()
}

/// Where a label such as `Hint 2:` or `2)` starts at the end of `text`, no earlier than `earliest`.
fn start_of_label(text: &str, earliest: usize, cutter: Cutter) -> usize {
    let tokens = tokens(text);
    let is_label = |at: &usize| match tokens[*at].shape {
        Shape::Letters => is_among(LEAD_IN, tokens[*at].text),
        Shape::Digits => {
            text[tokens[*at].end()..].starts_with(')')
                && text[..tokens[*at].start]
                    .trim_end_matches([' ', ',', ';'])
                    .ends_with(char::is_alphabetic)
        }
        _ => false,
    };
    let mut starts = (0..tokens.len())
        .filter(is_label)
        .map(|at| tokens[at].start)
        .filter(|&start| start >= earliest);
    starts
        .find(|&start| cutter.after_lead_in(&format!("{}123", &text[start..])) == "123")
        .unwrap_or(text.len())
}

/// Whether `text` gives a verdict on some pegs, whatever else it says.
fn counts_pegs(text: &str) -> bool {
    use Term::*;
    let mut known = terms(text);
    // Amid other words, a lone letter is no key peg.
    let is_prose = known.iter().any(Result::is_err);
    known.retain(|term| !(matches!(term, Ok(Code)) || (is_prose && matches!(term, Ok(A | B | S)))));
    let known = Vec::from_iter(known.into_iter().flatten());
    let has_subject = known.iter().any(|term| {
        matches!(term, Figure(_) | Number(_) | All | Both | Neither | Another | Rest | It | They)
    });
    has_subject
        && items(&known)
            .map_or(true, |items| items.iter().any(|item| matches!(item, Item::Says(_))))
}

/// Whether `text` can only be the rest of a sentence about key pegs.
fn goes_on(text: &str) -> bool {
    use Term::*;
    let all = terms(text);
    let is_known = all.iter().all(Result::is_ok)
        && all
            .iter()
            .flatten()
            .any(|term| !matches!(term, Filler | And | Win | Code | Digit | Peg | Color));
    match all.iter().find(|term| **term != Ok(Filler)) {
        Some(Ok(Figure(_) | Number(_) | All | A)) => false,
        Some(Ok(And | But)) => is_known || counts_pegs(text),
        _ => is_known,
    }
}

struct Grouper<'a> {
    cutter: Cutter<'a>,
    phrases: &'a [Phrase],
}

/// The parts that `phrases` make, each with its first phrase.
pub fn group<'a>(
    phrases: &'a [Phrase],
    cutter: Cutter<'a>,
) -> impl Iterator<Item = (&'a Phrase, Part)> {
    let mut grouper = Grouper { cutter, phrases };
    std::iter::from_fn(move || {
        let first = grouper.take_if(|_| true)?;
        Some((first, grouper.part(first)))
    })
}

impl<'a> Grouper<'a> {
    fn take_if(&mut self, is_wanted: impl FnOnce(&Phrase) -> bool) -> Option<&'a Phrase> {
        let (next, rest) = self.phrases.split_first()?;
        is_wanted(next).then(|| self.phrases = rest).map(|()| next)
    }

    fn part(&mut self, first: &Phrase) -> Part {
        let cutter = self.cutter;
        if let Some(rule) = StatedRules::read(&first.text) {
            return Part::Rule(rule);
        }
        if let Some(words) = key_pegs_alone(&first.text, cutter)
            .filter(|words| counts_pegs(words) && !is_scored(&first.text, cutter))
        {
            let mut words = words.to_owned();
            while let Some(more) =
                self.take_if(|next| !next.starts_line && is_more_words(next, cutter))
            {
                words += &more.text;
            }
            let next = self.take_if(|next| guess_alone(&next.text, cutter).is_some());
            let guess = next.and_then(|next| guess_alone(&next.text, cutter)).unwrap_or_default();
            return Part::Clue(vec![Cut { guess, key_pegs: Written::read(&words) }]);
        }
        let (guess, mut text) = (guess_alone(&first.text, cutter), first.text.clone());
        let is_its_score = |next: &Phrase| {
            key_pegs_alone(&next.text, cutter).is_some()
                || !(is_scored(&text, cutter)
                    || holds_a_code(&next.text, cutter)
                    || next.text.contains('='))
        };
        let score = guess.as_ref().and_then(|_| self.take_if(is_its_score));
        if let Some((guess, score)) = guess.zip(score) {
            text =
                format!("{guess} = {}", key_pegs_alone(&score.text, cutter).unwrap_or(&score.text));
        }
        let cuts = cutter.cuts(&text);
        if !is_like_a_clue(&text, &cuts, cutter) {
            return Part::Aside(cuts);
        }
        let length = text.len();
        while let Some(more) = self.take_if(|next| {
            let is_in_words = cuts
                .first()
                .is_none_or(|cut| matches!(cut.key_pegs, Err(_) | Ok(Written::Words { .. })));
            let is_second_count = score.is_some()
                && terms(&next.text)
                    .iter()
                    .any(|term| matches!(term, Ok(Term::Black | Term::White)));
            is_more_words(next, cutter)
                && (!next.starts_line || (is_in_words && (goes_on(&next.text) || is_second_count)))
        }) {
            text = format!("{text} {}", more.text);
        }
        Part::Clue(if text.len() > length { cutter.cuts(&text) } else { cuts })
    }
}

fn holds_a_code(text: &str, cutter: Cutter) -> bool {
    !cutter.codes(cutter.after_lead_in(text)).is_empty()
}

/// Whether `text` has a guess, and key pegs that are possible for it.
fn is_scored(text: &str, cutter: Cutter) -> bool {
    let length = |guess: &str| {
        if guess.contains(' ') { guess.split(' ').count() } else { guess.chars().count() }
    };
    cutter
        .cuts(text)
        .iter()
        .any(|cut| length(&cut.guess) > 1 && cut.is_possible(length(&cut.guess)))
}

fn is_more_words(phrase: &Phrase, cutter: Cutter) -> bool {
    let text = &phrase.text;
    let is_question = text.trim_end().ends_with('?');
    !holds_a_code(text, cutter)
        && !is_question
        && StatedRules::read(text).is_none()
        && (counts_pegs(text) || goes_on(text))
}

/// `text` without any row number, if it is key pegs and holds no guess.
fn key_pegs_alone<'a>(text: &'a str, cutter: Cutter) -> Option<&'a str> {
    [text, cutter.after_lead_in(text)].into_iter().find(|text| Written::read(text).is_ok())
}

/// The pegs of `text`, if it may be a guess and no more.
fn guess_alone(text: &str, cutter: Cutter) -> Option<String> {
    let text = cutter.after_lead_in(text).trim_end_matches(['.', '?', '!', ' ', ':', '=']);
    let pegs = cutter.pegs(text);
    let is_whole =
        cutter.codes(text).first().is_some_and(|code| cutter.pegs(&text[code.clone()]) == pegs);
    (is_whole || (pegs.len() == 2 && cutter.is_a_code(&pegs))).then_some(pegs)
}

/// Whether `text` must be read as a clue or refused, and not passed over.
fn is_like_a_clue(text: &str, cuts: &[Cut], cutter: Cutter) -> bool {
    let pegs = cutter.pegs(cutter.after_lead_in(text));
    let words: Vec<&str> = pegs.split(' ').collect();
    let has_a_guess = |cut: &Cut| {
        cutter.is_a_code(&cut.guess)
            || cutter.is_like_a_code(&cut.guess)
            || text.contains('=')
            || (cut.is_clear()
                && [1, cutter.rules.pegs()].contains(&cut.guess.split(' ').count())
                && !is_prose(cut))
    };
    let starts_with_code = |words: &[&str]| {
        let start = words.join(" ");
        // "Good" and "Sorry" are mostly colours' initials.
        cutter.is_like_a_code(&start)
            && (start.contains(|c: char| !c.is_lowercase() && !c.is_uppercase())
                || (words.len() > 1 && cutter.is_a_code(&start))
                || !start.contains(char::is_lowercase))
    };
    // A number that is glued to other characters is no guess as it stands, but may be meant as one.
    let hides_a_guess = || {
        cuts.is_empty()
            && tokens(text).iter().any(|token| token.shape == Shape::Digits && token.text.len() > 2)
            && counts_pegs(text)
    };
    !is_date(text.trim_matches([',', ';', '\t', ' ']))
        && (hides_a_guess()
            || starts_with_code(&words[..1])
            || words.get(..2).is_some_and(starts_with_code)
            || cuts.iter().filter(|cut| cut.has_key_pegs()).any(has_a_guess))
}

/// Whether the cut's guess is made of ordinary words, as in "Black and white pegs".
fn is_prose(cut: &Cut) -> bool {
    matches!(cut.key_pegs, Ok(Written::Words { .. })) && cut.guess.contains(char::is_lowercase)
}
