//! Key pegs as people write them: in figures, as a row of marks, or in words.

use keypeg_rules::MAX_PEGS;

use crate::meaning;
use crate::reading::{KeyPegs, Question, Reading};
use crate::sentence::{self, Clause};
use crate::token::{Shape, tokens};
use crate::unreadable::Unreadable;
use crate::vocabulary::{Term, amount, terms};

/// Well above any sentence about key pegs.
const MAX_BYTES: usize = 256;
pub const DARK_MARKS: &str = "bk●⚫⬤•⬛■";
pub const RED_MARKS: &str = "r🔴🟥";
pub const WHITE_MARKS: &str = "w○⚪◯⬜□";
const EMPTY_MARKS: &str = "._-·➖";
const WRAPPERS: &str = "()[]{}\"',;|!*`";
/// As spreadsheets shorten them in English, and where German, French, Spanish or Dutch differ.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mär mrz mai okt dez janv \
                      févr mars avr juin juil août sept déc ene abr ago dic mrt mei";

/// Key pegs as they were written. What they mean can depend on the number of holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// One number alone, which is easily part of something else.
    Bare(u8),
    /// Two numbers, which a header may put the other way round.
    Pair(KeyPegs),
    /// Numbers that say which they are, by a sign or a column.
    Labelled(KeyPegs),
    Marks(String),
    Words {
        clauses: Vec<Clause>,
        is_of_a_lock: bool,
    },
}

impl Written {
    /// What `text` says, if it is key pegs and nothing else.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let lower = text.to_lowercase().replace('\u{fe0f}', "").replace("->", ">");
        let bare =
            without_label(&lower).trim_matches(|c: char| c.is_whitespace() || WRAPPERS.contains(c));
        if is_date(bare) {
            return Err(Unreadable::Date);
        }
        let without_stop = bare.strip_suffix('.').unwrap_or(bare).trim_end_matches(')');
        let in_short = figures(without_stop).map(Ok).or_else(|| marks(bare));
        in_short.or_else(|| said_twice(bare)).unwrap_or_else(|| words(text))
    }

    pub fn reading(&self, pegs: usize) -> Result<Reading, Unreadable> {
        match self {
            Self::Bare(black) => Ok(Reading::Sure(KeyPegs::blacks_only(*black))),
            Self::Pair(key_pegs) | Self::Labelled(key_pegs) => Ok(Reading::Sure(*key_pegs)),
            Self::Marks(marks) => Ok(read_marks(marks, pegs)),
            Self::Words { clauses, .. } => meaning::reading(clauses, pegs as u8),
        }
    }

    /// As it is under a header that names the whites first.
    pub fn turn_round(&mut self) {
        if let Self::Pair(KeyPegs { black, white: Some(white) }) = *self {
            *self = Self::Labelled(KeyPegs::known(white, black));
        }
    }
}

/// `text` without words such as `Score:` or `gets` before it.
fn without_label(text: &str) -> &str {
    let mut start = 0;
    for token in tokens(text) {
        match token.shape {
            Shape::Letters if token.text.len() > 1 && terms(token.text) == [Ok(Term::Filler)] => {
                start = token.end()
            }
            Shape::Mark if start > 0 && ":=?>".contains(token.text) => start = token.end(),
            Shape::Space => {}
            _ => break,
        }
    }
    &text[start..]
}

fn words(text: &str) -> Result<Written, Unreadable> {
    let (known, unknown): (Vec<_>, Vec<_>) = terms(text).into_iter().partition(Result::is_ok);
    let known = Vec::from_iter(known.into_iter().flatten());
    if let Some(Err(first)) = unknown.first().cloned() {
        let is_word = |word: &String| word.starts_with(char::is_alphabetic);
        let strange = Vec::from_iter(unknown.into_iter().filter_map(Result::err).filter(is_word));
        let familiar =
            known.iter().filter(|term| !matches!(term, Term::And | Term::Figure(_))).count();
        // Some scripts put no spaces between words, so one long run is a sentence.
        let is_foreign = strange.len() > familiar.max(1)
            || strange.iter().any(|word| word.len() > 2 * word.chars().count());
        return Err(if is_foreign {
            Unreadable::OtherLanguage(strange[0].clone())
        } else {
            Unreadable::UnknownWord(first)
        });
    }
    // A `y` or an `e` joins two counts. Before the first, it is a peg of the guess.
    let is_after_a_letter = tokens(text)
        .iter()
        .find(|token| token.shape != Shape::Space)
        .is_some_and(|first| first.shape == Shape::Letters && first.text.len() == 1);
    if text.len() > MAX_BYTES || (is_after_a_letter && known.first() == Some(&Term::And)) {
        return Err(Unreadable::StrayCount);
    }
    let clauses = sentence::clauses(&known)?;
    // A count that nothing is said of may be a peg of the guess, so this cut of the line is wrong.
    if clauses.iter().zip(clauses.iter().skip(1).map(Some).chain([None])).any(|(clause, next)| {
        clause.verdicts.is_empty()
            && !next.is_some_and(|next| matches!(next.subject, sentence::Subject::Same(_)))
    }) {
        return Err(Unreadable::StrayCount);
    }
    let lower = text.to_lowercase();
    let is_of_a_lock = known.contains(&Term::Digit)
        || ["fermi", "pico", "bagel"].iter().any(|word| lower.contains(word));
    Ok(Written::Words { clauses, is_of_a_lock })
}

/// Figures and then the same in words, as keypeg prints a clue: `2-1 (2 black, 1 white)`.
fn said_twice(text: &str) -> Option<Result<Written, Unreadable>> {
    let (first, second) = text.split_once(" (")?;
    let pair @ Written::Pair(key_pegs) = figures(first.trim())? else { return None };
    let in_words =
        words(second.trim_end_matches(", whites unknown").trim_end_matches(", cows unknown"))
            .ok()?
            .reading(MAX_PEGS)
            .ok()?
            .settled(&[])
            .ok()?;
    let agree = in_words == key_pegs
        || (key_pegs.white.is_none() && in_words == KeyPegs::known(key_pegs.black, 0));
    Some(if agree { Ok(pair) } else { Err(Unreadable::Contradiction) })
}

pub fn is_date(text: &str) -> bool {
    let parts: Vec<&str> =
        text.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).collect();
    let is_number = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &&str| MONTHS.split_whitespace().any(|month| month == *part);
    let is_year = |part: &&str| part.len() == 4 && part.starts_with("20");
    let numbers = parts.iter().copied().filter(is_number).count();
    match parts.len() {
        2 | 3 if parts.iter().any(is_month) => numbers + 1 == parts.len(),
        3 => {
            numbers == 3
                && (is_year(&parts[2]) || (is_year(&parts[0]) && parts[1].len() == 2))
                && !text.contains(' ')
        }
        _ => false,
    }
}

/// `2`, `2-1`, `2, 1`, `2-?` or `+2 -1`.
fn figures(text: &str) -> Option<Written> {
    if let Some(black) = amount(text) {
        return Some(Written::Bare(black));
    }
    let tight: String = text.split([' ', '\t', ',', '/']).collect();
    let signed = match (tight.strip_prefix('+'), tight.strip_prefix('-')) {
        (Some(rest), _) => Some(rest.split_once('-').unwrap_or((rest, "0"))),
        (_, Some(rest)) if tight == text || rest.contains('+') => {
            Some(rest.split_once('+').map_or(("0", rest), |(white, black)| (black, white)))
        }
        _ => None,
    };
    if let Some((black, white)) = signed {
        return Some(Written::Labelled(KeyPegs::known(amount(black)?, amount(white)?)));
    }
    let is_between = |c: char| c.is_whitespace() || "-,;:/|.\"'".contains(c);
    let mut parts = text.split(is_between).filter(|part| !part.is_empty());
    let (black, white) = (amount(parts.next()?)?, parts.next()?);
    let white = if white == "?" { None } else { Some(amount(white)?) };
    let is_sound = parts.next().is_none() && usize::from(black.max(white.unwrap_or(0))) <= MAX_PEGS;
    is_sound.then_some(Written::Pair(KeyPegs { black, white }))
}

fn count(marks: &str, kind: &str) -> u8 {
    marks.chars().filter(|&mark| kind.contains(mark)).count() as u8
}

/// `BBW.`, `●●○` or `++-`.
fn marks(text: &str) -> Option<Result<Written, Unreadable>> {
    let marks: String = text.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
    let are_all =
        |kinds: &[&str]| marks.chars().all(|mark| kinds.iter().any(|kind| kind.contains(mark)));
    match marks.chars().count() {
        0 | 17.. => None,
        _ if are_all(&["-"]) => Some(Err(Unreadable::Dashes)),
        _ if marks.contains('+') => are_all(&["+-."])
            .then(|| Ok(Written::Labelled(KeyPegs::known(count(&marks, "+"), count(&marks, "-"))))),
        // `rrbb` is two colours.
        _ if marks.contains('r') && marks.contains(['b', 'k']) => None,
        _ => are_all(&[DARK_MARKS, RED_MARKS, WHITE_MARKS, EMPTY_MARKS])
            .then_some(Ok(Written::Marks(marks))),
    }
}

fn read_marks(marks: &str, pegs: usize) -> Reading {
    let [dark, red, white] = [DARK_MARKS, RED_MARKS, WHITE_MARKS].map(|kind| count(marks, kind));
    if marks.contains(char::is_alphabetic) {
        let key_pegs = Some(Ok(KeyPegs::known(dark + red, white)));
        let if_b_is_misplaced = key_pegs.clone().filter(|_| !marks.contains('b'));
        return Reading::Depends(Question::LetterB, vec![key_pegs, if_b_is_misplaced]);
    }
    // Marks for empty holes come last, and fill the row up.
    let may_be_padding = marks.chars().count() == pegs
        && count(marks.trim_end_matches(|mark| DARK_MARKS.contains(mark)), DARK_MARKS) == 0;
    let without_dark = Ok(KeyPegs::known(red, white));
    Reading::Depends(
        Question::DarkMarks,
        vec![
            (red == 0).then_some(Ok(KeyPegs::known(dark, white))),
            (dark == 0 || may_be_padding).then_some(without_dark.clone()),
            (white == 0).then_some(if dark == 0 {
                without_dark
            } else {
                Err(Unreadable::DarkMarks)
            }),
        ],
    )
}
