//! A game as it is stored and exported: one line of JSON. `docs/formats.md` gives the fields.

use jiff::Timestamp;
use keypeg_rules::{CodeError, Rules};
use serde::{Deserialize, Serialize};

use crate::{AmigaManners, Chance, Draft, Game, Marks, Move, Origin, Record, Refusal};

const FORMAT: u64 = 1;
const MAX_UID_BYTES: usize = 128;

/// A game in a player's history.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Tells this game from every other, on any machine, even from one with the same secret.
    pub uid: String,
    /// When it was begun.
    pub started: Timestamp,
    /// When it last changed.
    pub played: Timestamp,
    /// Whether the player left it for another game, so that it waits to be asked for.
    pub shelved: bool,
    /// The guesses that its choices cost, once it has been reviewed.
    pub choice_cost: Option<f64>,
    /// The game.
    pub game: Game,
}

/// A line that is not a game.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum EntryError {
    #[error("It is not a game as keypeg exports them: {}.", without_line(.0))]
    Json(#[from] serde_json::Error),
    #[error("It is in format {0}, and this keypeg reads format {FORMAT}. Update keypeg.")]
    Format(u64),
    #[error("Its uid must be 1 to {MAX_UID_BYTES} bytes long.")]
    Uid,
    #[error("It holds a code that its rules do not allow. {0}")]
    Code(#[from] CodeError),
    #[error("It holds a game that could not have been played. {0}")]
    Impossible(#[from] Refusal),
}

/// The caller knows the line; serde would call it line 1.
fn without_line(error: &serde_json::Error) -> String {
    let message = error.to_string().replace(" at line 1 column ", ", at column ");
    message.chars().take(300).collect()
}

#[derive(Deserialize)]
struct Versioned {
    format: u64,
}

#[derive(Serialize, Deserialize)]
struct EntryJson {
    format: u64,
    uid: String,
    started: Timestamp,
    played: Timestamp,
    rules: Rules,
    secret: String,
    origin: Origin,
    #[serde(default, skip_serializing_if = "is_default")]
    given: Vec<String>,
    moves: Vec<MoveJson>,
    #[serde(default, skip_serializing_if = "is_default")]
    draft: Vec<Option<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    held: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    second_try: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    shelved: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    amiga: Option<AmigaManners>,
    #[serde(default, skip_serializing_if = "is_default")]
    marks: Vec<Vec<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    choice_cost: Option<f64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MoveJson {
    Guess(String),
    Cheat(String),
    Hint,
    Abort,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Entry {
    /// A game begun at `now`, with a uid drawn from `entropy`, which must not come from a seed.
    pub fn new(game: Game, now: Timestamp, entropy: &mut Chance) -> Self {
        let uid = (0..8).map(|_| format!("{:04x}", entropy.below(1 << 16))).collect();
        Self { uid, started: now, played: now, shelved: false, choice_cost: None, game }
    }

    /// A uid for this game where another, that went another way, has its own. It is the same each time.
    pub fn branch_uid(&self) -> String {
        const HASH: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
        format!("{:016x}", HASH.checksum(format!("{} {}", self.uid, self.played).as_bytes()))
    }

    /// The entry as one line of JSON.
    pub fn to_json(&self) -> String {
        let Record { rules, secret, origin, second_try, amiga, given, moves, draft, marks } =
            self.game.record();
        let symbol = |color| rules.symbol(color).to_owned();
        let write_move = |step: &Move| match step {
            Move::Guess(guess) => MoveJson::Guess(rules.write_code(guess)),
            Move::Cheat(color) => MoveJson::Cheat(symbol(*color)),
            Move::Hint => MoveJson::Hint,
            Move::Abort => MoveJson::Abort,
        };
        let pegs = if draft.empty_holes() < rules.pegs() { draft.pegs() } else { &[] };
        let json = EntryJson {
            format: FORMAT,
            uid: self.uid.clone(),
            started: self.started,
            played: self.played,
            rules: rules.clone(),
            secret: rules.write_code(secret),
            origin: origin.clone(),
            moves: moves.iter().map(write_move).collect(),
            draft: pegs.iter().map(|peg| peg.map(symbol)).collect(),
            held: (1..=rules.pegs()).filter(|hole| draft.is_held(hole - 1)).collect(),
            second_try: *second_try,
            shelved: self.shelved,
            amiga: *amiga,
            given: given.iter().map(|guess| rules.write_code(guess)).collect(),
            marks: if marks.is_empty() { Vec::new() } else { marks.symbols(rules) },
            choice_cost: self.choice_cost,
        };
        serde_json::to_string(&json).expect("an entry is plain data")
    }

    /// Reads a line of JSON, and replays the game in it. Its Cheat will draw on `chance`.
    pub fn from_json(line: &str, chance: Chance) -> Result<Self, EntryError> {
        let Versioned { format } = serde_json::from_str(line)?;
        if format != FORMAT {
            return Err(EntryError::Format(format));
        }
        let json: EntryJson = serde_json::from_str(line)?;
        if !(1..=MAX_UID_BYTES).contains(&json.uid.len()) {
            return Err(EntryError::Uid);
        }
        let rules = json.rules;
        let color = |symbol: &str| rules.find_color(symbol).ok_or(Refusal::NotOnBoard);
        let read_move = |step: &MoveJson| match step {
            MoveJson::Guess(guess) => Ok(Move::Guess(rules.parse_guess(guess)?)),
            MoveJson::Cheat(symbol) => color(symbol).map(Move::Cheat),
            MoveJson::Hint => Ok(Move::Hint),
            MoveJson::Abort => Ok(Move::Abort),
        };
        let pegs = json.draft.iter().map(|peg| peg.as_deref().map(color).transpose());
        let record = Record {
            secret: rules.parse_secret(&json.secret)?,
            origin: json.origin,
            second_try: json.second_try,
            amiga: json.amiga,
            given: json
                .given
                .iter()
                .map(|guess| rules.parse_guess(guess))
                .collect::<Result<_, _>>()?,
            marks: Marks::from_symbols(&rules, &json.marks)?,
            moves: json.moves.iter().map(read_move).collect::<Result<_, _>>()?,
            draft: Draft::restore(&rules, &pegs.collect::<Result<Vec<_>, _>>()?, &json.held)?,
            rules,
        };
        let EntryJson { uid, started, played, shelved, .. } = json;
        let game = Game::new(record, chance)?;
        // No row costs more than one guess.
        let is_possible = |cost: &f64| (0.0..=game.view().guesses() as f64).contains(cost);
        Ok(Self {
            uid,
            started,
            played,
            shelved,
            choice_cost: json.choice_cost.filter(is_possible),
            game,
        })
    }
}
