//! Game ids: rules and a secret, a puzzle's clues, a date or a match, in a few characters.
//! `docs/formats.md` gives the layout.

mod envelope;
mod error;
mod rules;

use jiff::civil::Date;
use keypeg_rules::{Clue, Code, Feedback, KeyPeg, Rules, Scoring};
use percent_encoding::percent_decode_str;

pub use error::IdError;

/// The digits written `g` and `h`. The second is for variants.
const GAME_KINDS: [u8; 2] = [16, 17];
/// The digits written `p` and `q`.
const PUZZLE_KINDS: [u8; 2] = [22, 23];
/// The digits written `d` and `e`.
const DAILY_KINDS: [u8; 2] = [13, 14];
/// The digits written `m` and `n`.
const MATCH_KINDS: [u8; 2] = [20, 21];
/// What a hole can earn, by its digit.
const MARKS: [Option<KeyPeg>; 3] = [None, Some(KeyPeg::White), Some(KeyPeg::Black)];

/// The id of the game with these rules and this secret. No id can carry a word list of one's own.
pub fn game_id(rules: &Rules, secret: &Code) -> Option<String> {
    write_id(GAME_KINDS, rules, secret.indices())
}

/// As [`game_id`], for a puzzle. Its clues tell all that the scoring does.
pub fn puzzle_id(rules: &Rules, clues: &[Clue]) -> Option<String> {
    let row = |clue: &Clue| [clue.guess().indices(), &feedback_digits(clue.feedback())].concat();
    write_id(PUZZLE_KINDS, rules, &Vec::from_iter(clues.iter().flat_map(row)))
}

/// As [`game_id`], for the code or the puzzle of a date, which opens as that daily.
pub fn daily_id(rules: &Rules, date: Date, is_puzzle: bool) -> Option<String> {
    let year = u16::try_from(date.year()).ok()?;
    let [high, middle, low] = [10, 5, 0].map(|shift| (year >> shift & 31) as u8);
    let content = [high, middle, low, date.month() as u8, date.day() as u8, is_puzzle.into()];
    write_id(DAILY_KINDS, rules, &content)
}

/// As [`game_id`], for the digits of a [`Link`](crate::matches::Link).
pub(crate) fn match_id(rules: &Rules, digits: &[u8]) -> Option<String> {
    write_id(MATCH_KINDS, rules, digits).filter(|id| id.len() <= error::MAX_ID_BYTES)
}

fn write_id(kinds: [u8; 2], rules: &Rules, content: &[u8]) -> Option<String> {
    let kind = kinds[usize::from(rules.is_variant())];
    Some(envelope::seal(kind, [&rules::write(rules)?, content].concat()))
}

fn feedback_digits(feedback: Feedback) -> Vec<u8> {
    let digit = |mark| MARKS.iter().take_while(|&&other| other != mark).count() as u8;
    match feedback {
        Feedback::Classic { .. } => vec![feedback.black(), feedback.white()],
        Feedback::Black(count) | Feedback::Total { shared: count, .. } => vec![count],
        Feedback::Places(places) => places.iter().map(digit).collect(),
    }
}

fn read_feedback(scoring: Scoring, digits: &[u8]) -> Option<Feedback> {
    let marks = digits.iter().map(|&digit| MARKS.get(usize::from(digit)).copied());
    Some(match scoring {
        Scoring::Classic => Feedback::new(*digits.first()?, *digits.get(1)?),
        Scoring::Black => Feedback::Black(*digits.first()?),
        Scoring::Total => Feedback::shared(*digits.first()?),
        Scoring::Places => Feedback::by_hole(marks.collect::<Option<Vec<_>>>()?),
    })
}

/// What an id carries beside its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Secret(Code),
    Clues(Vec<Clue>),
    DailyCode(Date),
    DailyPuzzle(Date),
    /// The digits of a [`Link`](crate::matches::Link).
    Match(Vec<u8>),
}

/// Reads `id`, or the page's link to it. Case, spaces, hyphens and words around it make no difference.
pub fn read_id(id: &str) -> Result<(Rules, Content), IdError> {
    // Chats wrap a link in one of their own, or add a query to it.
    let link = percent_decode_str(id).decode_utf8_lossy();
    let id = link.rsplit_once("#/id/").map_or(&*link, |(_, id)| id);
    let mut words = id.split(|letter: char| letter.is_whitespace() || "?&".contains(letter));
    let among_words = |error| words.find_map(|word| envelope::open(word).ok()).ok_or(error);
    let (kind, body) = envelope::open(id).or_else(among_words)?;
    let (read, kinds): (fn(&_, &_) -> _, _) = match kind {
        _ if GAME_KINDS.contains(&kind) => (read_secret, GAME_KINDS),
        _ if PUZZLE_KINDS.contains(&kind) => (read_clues, PUZZLE_KINDS),
        _ if DAILY_KINDS.contains(&kind) => (read_daily, DAILY_KINDS),
        _ if MATCH_KINDS.contains(&kind) => (read_match, MATCH_KINDS),
        _ => return Err(IdError::Newer),
    };
    let is_variant = kind == kinds[1];
    let rules = if is_variant { rules::read_variant(&body) } else { rules::read(&body) }?;
    // Only the one way in which rules are written is accepted, so a game has only one id.
    let written = rules::write(&rules).filter(|_| rules.is_variant() == is_variant);
    let digits = written.and_then(|written| body.strip_prefix(written.as_slice()));
    let content = digits.and_then(|digits| read(&rules, digits)).ok_or(IdError::Mistyped)?;
    Ok((rules, content))
}

fn read_secret(rules: &Rules, digits: &[u8]) -> Option<Content> {
    Code::from_indices(digits)
        .filter(|secret| rules.check_secret(secret).is_ok())
        .map(Content::Secret)
}

fn read_match(_: &Rules, digits: &[u8]) -> Option<Content> {
    Some(Content::Match(digits.to_vec()))
}

fn read_daily(_: &Rules, digits: &[u8]) -> Option<Content> {
    let &[high, middle, low, month, day, is_puzzle] = digits else { return None };
    let year = [high, middle, low].into_iter().fold(0, |year, digit| year << 5 | i16::from(digit));
    let date = Date::new(year, month as i8, day as i8).ok()?;
    [Content::DailyCode(date), Content::DailyPuzzle(date)].get(usize::from(is_puzzle)).cloned()
}

fn read_clues(rules: &Rules, digits: &[u8]) -> Option<Content> {
    let clue = |row: &[u8]| {
        let (guess, key_pegs) = row.split_at_checked(rules.pegs())?;
        let clue = Clue::new(Code::from_indices(guess)?, read_feedback(rules.scoring(), key_pegs)?);
        (rules.check_guess(clue.guess()).is_ok() && rules.check_clue(&clue).is_ok()).then_some(clue)
    };
    let row = rules.pegs() + feedback_digits(rules.scoring().win(rules.pegs())).len();
    digits.chunks(row).map(clue).collect::<Option<_>>().map(Content::Clues)
}
