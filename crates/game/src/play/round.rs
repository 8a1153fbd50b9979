//! A game's place in a match for two. A match is no more than its games, each of which has this.

use keypeg_rules::printable;
use serde::{Deserialize, Serialize};

pub const MAX_GAMES: usize = 100;
pub const MAX_NAME_CHARACTERS: usize = 20;
/// Two names of this length leave a link under 300 characters.
const MAX_NAME_BYTES: usize = 32;
/// A link has so many bits for a match's key, and for a player's points.
pub(crate) const KEY_BITS: u32 = 40;
pub(crate) const POINT_BITS: u32 = 20;

/// How well keypeg plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Gentle,
    Fair,
    Perfect,
}

/// Who sits where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "seating", rename_all = "kebab-case")]
pub enum Seating {
    OneDevice {
        /// Whether the maker places the key pegs.
        by_hand: bool,
    },
    /// keypeg is the second player. Its secrets and its choices follow from the seed.
    Keypeg { strength: Strength, seed: u32 },
    /// Only the player with this index is here.
    Link { side: usize },
}

/// Who makes a game's guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesser {
    Here,
    Keypeg,
    /// A friend, whose rows come in a link.
    Away,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The same for all the games of one match.
    pub key: u64,
    /// The first makes the first code.
    pub players: [String; 2],
    #[serde(flatten)]
    pub seating: Seating,
    pub games: usize,
    /// From 1.
    pub game: usize,
    /// Each player's, before this game.
    pub points: [usize; 2],
}

/// Why a match cannot be played so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error(
        "A match has an even number of games, from 2 to {MAX_GAMES}, so that both make as many codes."
    )]
    Games,
    #[error("Each player needs a name.")]
    NoName,
    #[error(
        "A name has at most {MAX_NAME_CHARACTERS} letters, or fewer in some scripts. Use a shorter one."
    )]
    LongName,
    #[error("A name cannot hold control characters. Use letters, digits and spaces.")]
    UnprintableName,
    #[error("The players have the same name. Give them different ones.")]
    SameNames,
    #[error("Its place in its match could not have been reached.")]
    Impossible,
    #[error(
        "A link cannot carry a word list of your own, or a board of so many rows. Play at one device, or choose other rules."
    )]
    NoLink,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Fair, Self::Perfect];

    pub fn name(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Fair => "fair",
            Self::Perfect => "perfect",
        }
    }
}

impl Round {
    /// The index of the player who makes this game's code, and gets its points.
    pub fn maker(&self) -> usize {
        (self.game + 1) % 2
    }

    pub fn breaker(&self) -> usize {
        self.game % 2
    }

    pub fn is_last(&self) -> bool {
        self.game == self.games
    }

    pub fn guesser(&self) -> Guesser {
        match self.seating {
            Seating::Keypeg { .. } if self.breaker() == 1 => Guesser::Keypeg,
            Seating::Link { side } if self.breaker() != side => Guesser::Away,
            _ => Guesser::Here,
        }
    }

    /// The breaker's name, unless the breaker is the only player at this device.
    pub fn breaker_to_name(&self) -> Option<&str> {
        let is_shared = matches!(self.seating, Seating::OneDevice { .. });
        (is_shared || self.guesser() != Guesser::Here).then(|| &*self.players[self.breaker()])
    }

    /// What a store finds the match's games by. This and a game's number sort in the order of play.
    pub fn store_key(&self) -> String {
        format!("match {:010x} ", self.key)
    }

    pub fn check(&self) -> Result<(), MatchError> {
        let [one, other] = &self.players;
        let is_reached = (1..=self.games).contains(&self.game)
            && self.key >> KEY_BITS == 0
            && self.points.iter().all(|points| points >> POINT_BITS == 0)
            && !matches!(self.seating, Seating::Link { side: 2.. });
        check_name(one).and(check_name(other))?;
        match self.games {
            _ if one.to_lowercase() == other.to_lowercase() => Err(MatchError::SameNames),
            games if games % 2 == 1 || !(2..=MAX_GAMES).contains(&games) => Err(MatchError::Games),
            _ if !is_reached => Err(MatchError::Impossible),
            _ => Ok(()),
        }
    }
}

fn check_name(name: &str) -> Result<(), MatchError> {
    if name.trim().is_empty() {
        Err(MatchError::NoName)
    } else if name.len() > MAX_NAME_BYTES || name.chars().count() > MAX_NAME_CHARACTERS {
        Err(MatchError::LongName)
    } else if printable(name) != name {
        Err(MatchError::UnprintableName)
    } else {
        Ok(())
    }
}
