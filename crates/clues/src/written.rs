//! Key pegs as they are written: in figures, in words or as marks. A `notation` says what they mean.

use keypeg_rules::{MAX_PEGS, Scoring};

use crate::meaning::{Class, blacks_and_whites};
use crate::sentence::{self, Clause, verdicts_in};
use crate::token::{is_number, words};
use crate::unreadable::Unreadable;
use crate::vocabulary::{Term, amount, has, is_in, lists_with, pattern, terms};

/// Well above any sentence about key pegs.
pub const MAX_BYTES: usize = 256;
const WRAPPERS: &str = "()[]{}\"',;|!*` \t\n";
/// What a row of key pegs is drawn with, where they do not stand for holes.
const TALLY_MARKS: &str = "bk●⚫⬤•⬛■r🔴🟥w○⚪◯⬜□._-·➖";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Counts {
    /// One number alone, which is easily part of something else.
    Figure(u8),
    /// Two numbers, of which the second may be unknown.
    Pair(u8, Option<u8>),
    /// Blacks and whites that say which they are, as in `+2 -1`.
    Signed(u8, u8),
    /// A mark for each key peg, in lower case.
    Tally(String),
    Words(Vec<Clause>),
}

#[derive(Clone, Debug)]
pub struct Written {
    /// What it says as counts of key pegs.
    pub counts: Result<Counts, Unreadable>,
    /// What it says as a mark for each hole.
    pub marks: Vec<char>,
    /// The scoring that its wording points to. `2/5` points to 2 of 5 in place.
    pub scoring: Option<Scoring>,
    pub is_of_a_lock: bool,
}

impl Written {
    pub fn new(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(2 * MAX_BYTES)];
        let text = if text.contains("got it") { text } else { without_prompt(text) };
        let text = text.trim_matches(|c| WRAPPERS.contains(c));
        let lower = text.to_lowercase().replace("->", ">");
        let is_a_share =
            lower.contains('/') && words(&lower).all(|word| is_number(word) || word == "correct");
        let is_total = ["common", "shared", "jot", "total"].iter().any(|word| lower.contains(word));
        let is_in_place = pattern!(r"^\d+ +\(\d+ in place$").is_match(&lower);
        let is_black = is_a_share || is_in_place || lower.contains("likeness");
        let scoring = is_black.then_some(Scoring::Black);
        let scoring = scoring.or(is_total.then_some(Scoring::Total));
        let lower =
            if is_a_share && lower.contains('c') { lower.replace('/', " of ") } else { lower };
        Self {
            counts: counts(&lower),
            marks: marks(text),
            scoring,
            is_of_a_lock: has("lock", &lower),
        }
    }

    /// Whether it is one count and no more.
    pub fn is_one_count(&self) -> bool {
        match &self.counts {
            Ok(Counts::Words(clauses)) => {
                clauses.len() == 1 && (self.scoring.is_some() || self.marks == ['w', 'i', 'n'])
            }
            counts => matches!(counts, Ok(Counts::Figure(_))),
        }
    }

    /// Whether it is no more than figures that may be part of a title, as in `Day 12` and `Game 3/6`.
    pub fn is_faint(&self) -> bool {
        match self.counts {
            Ok(Counts::Figure(_)) => self.scoring.is_none(),
            Ok(Counts::Pair(..)) => self.scoring.is_some(),
            _ => false,
        }
    }
}

/// `text` without a label such as `Score:`, or a question such as `How did I do?`, before it.
fn without_prompt(text: &str) -> &str {
    let is_empty = |question: &str| {
        pattern!(r"^\W*(how|what|was|is|did) ").is_match(question)
            && verdicts_in(question).is_empty()
    };
    let answer = text.split_once("? ").filter(|(question, _)| is_empty(question));
    let mut rest = answer.map_or(text, |(_, answer)| answer).trim_start();
    while let Some(word) = rest.split([' ', ':', '=', '?']).next()
        && word.len() > 1
        && (is_in("Filler", word) || word == "and")
    {
        rest = rest[word.len()..].trim_start_matches([' ', ':', '=', '?', '>']);
    }
    rest
}

/// The mark that `word` names. Its list in the vocabulary is named by that one character.
pub fn named_mark(word: &str) -> Option<char> {
    lists_with(word).iter().find_map(|name| {
        name.parse()
            .ok()
            .filter(|mark: &char| !mark.is_numeric())
            .filter(|mark| !mark.is_uppercase())
    })
}

fn marks(text: &str) -> Vec<char> {
    // A dash before marks that stand together only sets them off.
    let text =
        text.strip_prefix("- ").filter(|rest| rest.chars().nth(1) != Some(' ')).unwrap_or(text);
    // keypeg prints its marks, and then their names.
    let text = text.split_once("  (").map_or(text, |(marks, _)| marks);
    let marks_in = |part: &str| match named_mark(part.trim_end_matches('.')) {
        Some(mark) => vec![mark],
        None => part.chars().collect(),
    };
    text.split(|c| WRAPPERS.contains(c) || c == '/').flat_map(marks_in).take(2 * MAX_PEGS).collect()
}

fn counts(text: &str) -> Result<Counts, Unreadable> {
    let text = text.strip_prefix("- ").filter(|rest| !rest.starts_with("- ")).unwrap_or(text);
    if is_date(text) {
        return Err(Unreadable::Date);
    }
    let short = text.strip_suffix('.').unwrap_or(text).trim_end_matches(')');
    figures(short)
        .map(Ok)
        .or_else(|| tally(text))
        .or_else(|| said_twice(text))
        .unwrap_or_else(|| in_words(text))
}

/// `2`, `Likeness=2`, `2-1`, `2, 1`, `2-?` or `+2 -1`.
fn figures(text: &str) -> Option<Counts> {
    let one = pattern!(r"^(?:likeness[=: ]*)?(\d+)(?: letters?)?$");
    let pair = pattern!(r#"^(\d+)(?:\.|[-,;:/|"' \t]+)(\d+|\?)$"#);
    let signed = pattern!(r"^(?:\+(\d+))?[ \t,/]*(?:-(\d+))?[ \t,/]*(?:\+(\d+))?$");
    let small = |figure: &str| amount(figure).filter(|&count| usize::from(count) <= MAX_PEGS);
    if text.len() > 20 || !text.contains(|c: char| c.is_ascii_digit()) {
        None
    } else if let Some(found) = one.captures(text) {
        amount(&found[1]).map(Counts::Figure)
    } else if let Some(found) = pair.captures(text) {
        let second = if &found[2] == "?" { None } else { Some(small(&found[2])?) };
        Some(Counts::Pair(small(&found[1])?, second))
    } else {
        let found = signed
            .captures(text)
            .filter(|found| found.get(1).is_none() || found.get(3).is_none())?;
        let [black, white] = [found.get(1).or(found.get(3)), found.get(2)]
            .map(|count| count.map_or(Some(0), |count| small(count.as_str())));
        Some(Counts::Signed(black?, white?))
    }
}

/// `BBW.`, `●●○` or `++-`.
fn tally(text: &str) -> Option<Result<Counts, Unreadable>> {
    let marks = text.replace(|c| WRAPPERS.contains(c), "");
    let are_all = |set: &str| marks.chars().all(|mark| set.contains(mark));
    let count = |mark| marks.matches(mark).count() as u8;
    match marks.chars().count() {
        0 | 17.. => None,
        _ if are_all("-") || text.starts_with("- - +") => Some(Err(Unreadable::Dashes)),
        _ if marks.contains('+') => {
            are_all("+-.").then(|| Ok(Counts::Signed(count('+'), count('-'))))
        }
        // A letter beside drawn marks is a peg, a full stop ends a sentence, and `rrbb` is two colours.
        _ if marks.contains(char::is_alphabetic) && marks.contains(|mark: char| mark > 'ÿ') => {
            None
        }
        _ if marks == "." || (marks.contains('r') && marks.contains(['b', 'k'])) => None,
        _ => are_all(TALLY_MARKS).then_some(Ok(Counts::Tally(marks))),
    }
}

/// Figures and then the same in words, as keypeg prints a clue: `2-1 (2 black, 1 white)`.
fn said_twice(text: &str) -> Option<Result<Counts, Unreadable>> {
    let (first, second) = text.split_once(" (")?;
    let (pair, black, white) = match figures(first.trim())? {
        pair @ Counts::Pair(black, white) => (pair, black, white),
        figure @ Counts::Figure(count) => {
            let glosses = [format!("{count} shared"), format!("{count} in place")];
            return glosses.contains(&second.to_owned()).then_some(Ok(figure));
        }
        _ => return None,
    };
    let second = second.trim_end_matches(", whites unknown").trim_end_matches(", cows unknown");
    let Counts::Words(clauses) = in_words(second).ok()? else { return None };
    let again = blacks_and_whites(&clauses, MAX_PEGS as u8, Class::InPlace, false).ok()?;
    let agree = (again.black(), again.white()) == (black, white.unwrap_or(0));
    Some(if agree { Ok(pair) } else { Err(Unreadable::Contradiction) })
}

fn in_words(text: &str) -> Result<Counts, Unreadable> {
    let all = terms(text);
    let known = Vec::from_iter(all.iter().flatten().copied());
    let unknown = Vec::from_iter(all.into_iter().filter_map(Result::err));
    let strange =
        Vec::from_iter(unknown.iter().filter(|word| word.starts_with(char::is_alphabetic)));
    let familiar = known.iter().filter(|term| !matches!(term, Term::And | Term::Figure(_))).count();
    // Some scripts put no spaces between words, so one long run is a sentence.
    if strange.len() > familiar.max(2)
        || strange.iter().any(|word| word.len() > 2 * word.chars().count())
    {
        Err(Unreadable::OtherLanguage(strange[0].clone()))
    } else if let Some(first) = unknown.first() {
        Err(Unreadable::UnknownWord(first.clone()))
    } else if text.len() > MAX_BYTES || pattern!(r"^(?:[b-hj-z][ \t,]+[^\d=:]|y\b)").is_match(text)
    {
        // A lone letter at the start is a peg of the guess.
        Err(Unreadable::StrayCount)
    } else {
        sentence::clauses(&known).map(Counts::Words)
    }
}

pub fn is_date(text: &str) -> bool {
    let parts =
        Vec::from_iter(text.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).take(4));
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    match (&parts[..], parts.iter().filter(|part| is_number(part)).count()) {
        ([first, second, third], 3) => {
            (is_year(third) || (is_year(first) && second.len() == 2)) && !text.contains(' ')
        }
        ([_, _], 1) | ([_, _, _], 2) => parts.iter().any(|part| is_in("month", part)),
        _ => false,
    }
}
