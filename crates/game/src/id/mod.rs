//! Game ids: rules and a secret, or a puzzle's clues, in a few characters.
//! `docs/formats.md` gives the layout.

mod envelope;
mod rules;

use keypeg_rules::{Clue, Code, Feedback, Rules};

use crate::puzzle::MAX_PUZZLE_ROWS;
use crate::{Engine, Origin, Puzzle, Record};

/// The digit written `g`.
const KIND_GAME: u8 = 16;
/// The digit written `p`.
const KIND_PUZZLE: u8 = 22;

/// Text that is not a game id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    /// It holds a character that no id has.
    #[error(
        "Ids hold only digits and letters, and never i, l, o or u. Check the id and retype it."
    )]
    Character,
    /// Its checksum or its content is wrong.
    #[error("That id is mistyped or cut short. Check it against the original.")]
    Mistyped,
    /// It is past the limit.
    #[error("An id has at most {} characters. Paste the id alone.", envelope::MAX_ID_BYTES)]
    TooLong,
    /// It is sound, but of a version, kind or preset that this release does not know.
    #[error("That id comes from a newer keypeg. Update keypeg to play it.")]
    Newer,
}

/// The id of the game with these rules and this secret.
pub fn game_id(rules: &Rules, secret: &Code) -> String {
    write_id(KIND_GAME, rules, secret.indices())
}

/// The id of the puzzle with these rules and these clues, which all have their whites.
pub fn puzzle_id(rules: &Rules, clues: &[Clue]) -> String {
    let row =
        |clue: &Clue| [clue.guess().indices(), &[clue.black(), clue.white().unwrap_or(0)]].concat();
    write_id(KIND_PUZZLE, rules, &Vec::from_iter(clues.iter().flat_map(row)))
}

fn write_id(kind: u8, rules: &Rules, content: &[u8]) -> String {
    envelope::seal(kind, [&rules::write(rules), content].concat())
}

/// The game or the puzzle that `id`, or the page's link to it, carries. Case, spaces and hyphens
/// make no difference.
pub fn parse_id(id: &str) -> Result<Record, IdError> {
    let id = id.rsplit_once("#/id/").map_or(id, |(_, id)| id);
    let (read, body): (fn(_, &_) -> _, _) = match envelope::open(id)? {
        (KIND_GAME, body) => (read_game, body),
        (KIND_PUZZLE, body) => (read_puzzle, body),
        _ => return Err(IdError::Newer),
    };
    let rules = rules::read(&body)?;
    // Only the one way in which rules are written is accepted, so a game has only one id.
    let content = body.strip_prefix(rules::write(&rules).as_slice());
    content.and_then(|content| read(rules, content)).ok_or(IdError::Mistyped)
}

fn read_game(rules: Rules, content: &[u8]) -> Option<Record> {
    let secret = Code::from_indices(content).filter(|secret| rules.check_secret(secret).is_ok())?;
    Some(Record { origin: Origin::Id, ..Record::new(rules, secret) })
}

fn read_puzzle(rules: Rules, content: &[u8]) -> Option<Record> {
    let clue = |row: &[u8]| {
        let (guess, &[black, white]) = row.split_last_chunk()?;
        let clue = Clue::new(Code::from_indices(guess)?, Feedback::new(black, white));
        (rules.check_guess(clue.guess()).is_ok() && rules.check_clue(&clue).is_ok()).then_some(clue)
    };
    let clues: Vec<Clue> = content.chunks(rules.pegs() + 2).map(clue).collect::<Option<_>>()?;
    let clues = Some(clues).filter(|clues| clues.len() <= MAX_PUZZLE_ROWS)?;
    Some(Puzzle::new(rules, clues, &Engine::default()).ok()?.record())
}
