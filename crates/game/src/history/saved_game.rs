//! A game as it is stored and exported: one line of JSON. `docs/formats.md` gives the fields.

use jiff::Timestamp;
use keypeg_rules::{CodeError, Rules};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::rules_cache::{RulesCache, StoredRulesError};
use super::statistics::Finished;
use crate::originals::amiga::AmigaManners;
use crate::play::{Draft, Game, HASH, Marks, MarksJson, Move, Origin, Record, Refusal, Topic};
use crate::rng::Rng;

const NEWEST_FORMAT: u64 = 3;
const MAX_UID_BYTES: usize = 128;
/// In the uid of a branch, this and 16 hexadecimal digits follow the root.
pub const BRANCH_MARK: char = '~';

#[derive(Clone, Debug)]
pub struct SavedGame {
    /// Tells this game from every other, on any machine, even from one with the same secret.
    pub uid: String,
    pub started: Timestamp,
    /// When it last changed.
    pub played: Timestamp,
    /// Whether the player left it for another game, so that it waits to be asked for.
    pub shelved: bool,
    /// The guesses that its choices cost, once it has been reviewed.
    pub choice_cost: Option<f64>,
    pub game: Game,
}

/// A line that is not a game.
#[derive(Debug, thiserror::Error)]
pub enum SavedGameError {
    #[error("It is not a game as keypeg exports them: {}.", without_line(.0))]
    Json(#[from] serde_json::Error),
    #[error(
        "It is in format {0}, and this keypeg reads up to format {NEWEST_FORMAT}. Update keypeg."
    )]
    Format(u64),
    #[error(transparent)]
    Rules(#[from] StoredRulesError),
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
struct Outline {
    format: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedGameJson {
    format: u64,
    uid: String,
    started: Timestamp,
    played: Timestamp,
    rules: Box<RawValue>,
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
    unscored: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    second_try: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    shelved: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    amiga: Option<AmigaManners>,
    #[serde(default, skip_serializing_if = "are_unknown")]
    hints: Vec<Topic>,
    #[serde(default, skip_serializing_if = "is_default")]
    choice_cost: Option<f64>,
}

/// A raw value cannot be read beside flattened fields, so the marks are read from the line apart.
#[derive(Serialize)]
struct WithMarks {
    #[serde(flatten)]
    game: SavedGameJson,
    #[serde(flatten)]
    marks: MarksJson,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum MoveJson {
    Guess(String),
    Cheat(String),
    Hint,
    TakeBack,
    Abort,
}

fn root_of(uid: &str) -> &str {
    let is_hash =
        |ending: &str| ending.len() == 16 && ending.bytes().all(|byte| byte.is_ascii_hexdigit());
    uid.rsplit_once(BRANCH_MARK)
        .filter(|(root, ending)| !root.is_empty() && is_hash(ending))
        .map_or(uid, |(root, _)| root)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn are_unknown(topics: &[Topic]) -> bool {
    topics.iter().all(|topic| *topic == Topic::Unknown)
}

impl SavedGame {
    /// A game begun at `now`, with a uid drawn from `entropy`, which must not come from a seed.
    pub fn new(game: Game, now: Timestamp, entropy: &mut Rng) -> Self {
        let uid = (0..8).map(|_| format!("{:04x}", entropy.below(1 << 16))).collect();
        Self { uid, started: now, played: now, shelved: false, choice_cost: None, game }
    }

    /// The uid that it shares with the other branches of a game that went several ways.
    pub fn root_uid(&self) -> &str {
        root_of(&self.uid)
    }

    /// A uid for this game where another branch has its own. It is the same each time.
    pub fn branch_uid(&self) -> String {
        format!("{}{BRANCH_MARK}{:016x}", self.root_uid(), HASH.checksum(self.to_json().as_bytes()))
    }

    /// The uid under which a database from version 2 may hold this game as a branch. It does not show
    /// its root, so without it an import would add that branch again.
    pub fn unrooted_branch_uid(&self) -> String {
        format!("{:016x}", HASH.checksum(format!("{} {}", self.uid, self.played).as_bytes()))
    }

    /// The game as the statistics see it, once it is over.
    pub fn finished(&self) -> Option<Finished> {
        Some(Finished { choice_cost: self.choice_cost, ..self.game.view().finished()? })
    }

    pub fn rules(&self) -> &Rules {
        &self.game.record().rules
    }

    /// The game as a line of an export.
    pub fn to_json(&self) -> String {
        self.to_json_with(RulesCache::default().in_full(self.rules()))
    }

    /// The game as one line of JSON, with its rules as a [`RulesCache`] has written them.
    pub fn to_json_with(&self, rules_json: String) -> String {
        let Record {
            rules,
            secret,
            origin,
            second_try,
            amiga,
            given,
            moves,
            draft,
            is_unscored,
            marks,
        } = self.game.record();
        let symbol = |color| rules.symbol(color).to_owned();
        let write_move = |step: &Move| match step {
            Move::Guess(guess) => MoveJson::Guess(rules.write_code(guess)),
            Move::Cheat(color) => MoveJson::Cheat(symbol(*color)),
            Move::Hint(_) => MoveJson::Hint,
            Move::TakeBack => MoveJson::TakeBack,
            Move::Abort => MoveJson::Abort,
        };
        let pegs = if draft.empty_holes() < rules.pegs() { draft.pegs() } else { &[] };
        let topic =
            |step: &Move| if let Move::Hint(topic) = step { Some(topic.clone()) } else { None };
        let game = SavedGameJson {
            format: NEWEST_FORMAT,
            uid: self.uid.clone(),
            started: self.started,
            played: self.played,
            rules: RawValue::from_string(rules_json).expect("a cache writes JSON"),
            secret: rules.write_code(secret),
            origin: origin.clone(),
            moves: moves.iter().map(write_move).collect(),
            draft: pegs.iter().map(|peg| peg.map(symbol)).collect(),
            held: (1..=rules.pegs()).filter(|hole| draft.is_held(hole - 1)).collect(),
            unscored: *is_unscored,
            second_try: *second_try,
            shelved: self.shelved,
            amiga: *amiga,
            given: given.iter().map(|guess| rules.write_code(guess)).collect(),
            hints: moves.iter().filter_map(topic).collect(),
            choice_cost: self.choice_cost,
        };
        let marks = marks.to_json(rules);
        serde_json::to_string(&WithMarks { game, marks }).expect("a game is plain data")
    }

    /// Reads a line of an export, and replays the game in it.
    pub fn from_json(line: &str) -> Result<Self, SavedGameError> {
        Self::from_json_with(line, |json| RulesCache::default().read(json, |_| None))
    }

    /// The same for a line whose rules `read_rules` reads, through a [`RulesCache`].
    pub fn from_json_with(
        line: &str,
        read_rules: impl FnOnce(&str) -> Result<Rules, StoredRulesError>,
    ) -> Result<Self, SavedGameError> {
        let Outline { format } = serde_json::from_str(line)?;
        if !(1..=NEWEST_FORMAT).contains(&format) {
            return Err(SavedGameError::Format(format));
        }
        let json: SavedGameJson = serde_json::from_str(line)?;
        if !(1..=MAX_UID_BYTES).contains(&root_of(&json.uid).len()) {
            return Err(SavedGameError::Uid);
        }
        let rules = read_rules(json.rules.get())?;
        let color = |symbol: &str| rules.find_color(symbol).ok_or(Refusal::NotOnBoard);
        let mut topics = json.hints.into_iter();
        let read_move = |step: &MoveJson| match step {
            MoveJson::Guess(guess) => Ok(Move::Guess(rules.parse_guess(guess)?)),
            MoveJson::Cheat(symbol) => color(symbol).map(Move::Cheat),
            MoveJson::Hint => Ok(Move::Hint(topics.next().unwrap_or(Topic::Unknown))),
            MoveJson::TakeBack => Ok(Move::TakeBack),
            MoveJson::Abort => Ok(Move::Abort),
        };
        let pegs = json.draft.iter().map(|peg| peg.as_deref().map(color).transpose());
        let record = Record {
            secret: rules.parse_secret(&json.secret)?,
            origin: json.origin,
            second_try: json.second_try,
            is_unscored: json.unscored,
            amiga: json.amiga,
            given: json
                .given
                .iter()
                .map(|guess| rules.parse_guess(guess))
                .collect::<Result<_, _>>()?,
            marks: Marks::from_json(&rules, &serde_json::from_str(line)?)?,
            moves: json.moves.iter().map(read_move).collect::<Result<_, _>>()?,
            draft: Draft::restore(&rules, &pegs.collect::<Result<Vec<_>, _>>()?, &json.held)?,
            rules,
        };
        let SavedGameJson { uid, started, played, shelved, .. } = json;
        let game = Game::new(record)?;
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
