//! What a store must do. It keeps and finds games, and decides nothing about them.

use jiff::civil::Date;
use keypeg_game::history::{SavedGame, Statistics};
use keypeg_game::play::{Record, Round};
use keypeg_rules::Rules;

use crate::text::Refused;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Why the store cannot be used. The message gives the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("No games are kept here.")]
    Absent,
    #[error("There is no game {0}. The history lists your games.")]
    NoSuchGame(i64),
    #[error("Game {0} is damaged. {1}")]
    DamagedGame(i64, String),
    #[error("Another program has the database locked. Close it.")]
    Locked,
    /// A fault that may pass, such as a full disk.
    #[error("{0}")]
    Unavailable(String),
    /// A fault that will not pass, such as damage.
    #[error("{0}")]
    Broken(String),
}

impl From<StoreError> for Refused {
    fn from(error: StoreError) -> Self {
        Self::because(error)
    }
}

/// A game's place in the store, and the revision of it that was last seen there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub number: i64,
    pub revision: i64,
}

/// A game in the history. A damaged one keeps its place.
pub struct Listed {
    pub number: i64,
    pub game: Result<SavedGame>,
}

/// A question that the numbers of some games answer.
#[derive(Clone, Copy)]
pub enum Search<'a> {
    /// The unfinished game played last, unless the player left it for another.
    ToResume,
    /// The finished game played last, of those that have a row and are no puzzle.
    ToReview,
    /// The game with the highest number below this one that may be worth a rating, and has none.
    UnratedBefore(i64),
    /// The games whose key is [this one's under their rules](Record::key_under), oldest first.
    SameSecret(&'a Record),
    /// The daily codes and puzzles of this date and later ones, oldest first.
    DailiesSince(Date),
    /// The games of the match of this round, in any order.
    Match(&'a Round),
    /// Every game, oldest first.
    All,
    /// The games whose uid is this, or this and a branch's ending, oldest first.
    Uid(&'a str),
}

/// A change to a stored game that is no move, and so leaves its revision as it is.
#[derive(Clone, Copy, Debug)]
pub enum Note {
    /// Whether the player has left it for another.
    Shelved(bool),
    /// The guesses that its choices cost.
    ChoiceCost(f64),
}

/// The name under which the [player's own rules](Store::own_rules) are stored, beside the preferences.
pub const OWN_RULES: &str = "rules";

/// A small value that lasts between runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Preference {
    Theme,
    Bell,
    Guard,
    LiveCount,
    /// The last match's kind, names and length.
    Match,
}

impl Preference {
    /// The name under which it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Theme => "theme",
            Self::Bell => "bell",
            Self::Guard => "guard",
            Self::LiveCount => "live count",
            Self::Match => "match",
        }
    }
}

/// Games and preferences, which other sessions may be changing too.
pub trait Store {
    /// Writes `game` into `slot`, or as a new game without one. If the game in `slot` has changed
    /// since, it writes nothing and gives `None`.
    fn save(&self, game: &SavedGame, slot: Option<Slot>) -> Result<Option<Slot>>;

    /// Takes the game in `slot` out, unless it has changed since, and says whether it did.
    fn remove(&self, slot: Slot) -> Result<bool>;

    fn annotate(&self, number: i64, note: Note) -> Result<()>;

    /// Runs `work`, whose writes are then made together, with no other writer in between.
    fn batch(&self, work: &mut dyn FnMut(&dyn Store) -> Result<()>) -> Result<()>;

    fn load(&self, number: i64) -> Result<(SavedGame, Slot)>;

    fn find(&self, search: Search) -> Result<Vec<i64>>;

    /// The number of games that [`list`](Self::list) has.
    fn count(&self) -> Result<usize>;

    /// Up to `limit` games, the one played last first, after skipping `offset`. Of a match it has the
    /// latest game alone.
    fn list(&self, offset: usize, limit: usize) -> Result<Vec<Listed>>;

    fn statistics(&self) -> Result<Statistics>;

    /// The rules that the player chose last, if they are stored and can be read.
    fn own_rules(&self) -> Result<Option<Rules>>;

    fn set_own_rules(&self, rules: &Rules) -> Result<()>;

    /// The value as JSON, if it has been set.
    fn preference(&self, preference: Preference) -> Result<Option<String>>;

    fn set_preference(&self, preference: Preference, json: &str) -> Result<()>;
}
