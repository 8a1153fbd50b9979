//! What is chosen before a match.

use keypeg_game::matches::Link;
use keypeg_game::play::{MatchError, Round, Seating, Strength};
use keypeg_game::rng::Rng;
use keypeg_rules::Rules;
use serde::{Deserialize, Serialize};

/// The names of the players in a match against keypeg.
pub(crate) const YOU_AND_KEYPEG: [&str; 2] = ["You", "keypeg"];

/// A way to play a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum MatchKind {
    OneDevice,
    /// At one device, where the maker places the key pegs.
    ByHand,
    Link,
    Gentle,
    Fair,
    Perfect,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct MatchSetup {
    pub kind: MatchKind,
    /// The first makes the first code. Against keypeg they are only remembered.
    pub players: [String; 2],
    pub games: usize,
    /// It fixes keypeg's choices, for this match alone.
    #[serde(skip)]
    pub seed: Option<u64>,
}

impl MatchKind {
    pub const ALL: [Self; 6] =
        [Self::OneDevice, Self::ByHand, Self::Link, Self::Gentle, Self::Fair, Self::Perfect];

    pub fn against(strength: Strength) -> Self {
        match strength {
            Strength::Gentle => Self::Gentle,
            Strength::Fair => Self::Fair,
            Strength::Perfect => Self::Perfect,
        }
    }

    /// keypeg's, if it is the opponent.
    pub fn strength(self) -> Option<Strength> {
        Strength::ALL.into_iter().find(|&strength| Self::against(strength) == self)
    }
}

impl Default for MatchSetup {
    fn default() -> Self {
        let players = ["North", "South"].map(String::from);
        Self { kind: MatchKind::OneDevice, players, games: 2, seed: None }
    }
}

impl MatchSetup {
    /// The same match again. By link, the player who is here begins it.
    pub(crate) fn rematch(round: &Round, usual: Self) -> Self {
        let mut players = round.players.clone();
        let kind = match round.seating {
            Seating::OneDevice { by_hand: false } => MatchKind::OneDevice,
            Seating::OneDevice { by_hand: true } => MatchKind::ByHand,
            Seating::Link { side } => {
                players.rotate_left(side);
                MatchKind::Link
            }
            Seating::Keypeg { strength, .. } => {
                players = usual.players;
                MatchKind::against(strength)
            }
        };
        Self { kind, players, games: round.games, seed: None }
    }

    /// The match's first round. Its key comes from `entropy`, with or without a seed.
    pub fn first_round(&self, rules: &Rules, entropy: &mut Rng) -> Result<Round, MatchError> {
        let mut choices = self.seed.map_or_else(|| entropy.fork(), Rng::from_seed);
        let seating = match (self.kind.strength(), self.kind) {
            (Some(strength), _) => Seating::Keypeg { strength, seed: choices.below(u32::MAX) },
            (_, MatchKind::Link) if !Link::can_carry(rules) => return Err(MatchError::NoLink),
            (_, MatchKind::Link) => Seating::Link { side: 0 },
            (_, kind) => Seating::OneDevice { by_hand: kind == MatchKind::ByHand },
        };
        let players = match seating {
            Seating::Keypeg { .. } => YOU_AND_KEYPEG.map(String::from),
            _ => self.players.each_ref().map(|name| name.trim().to_owned()),
        };
        let key = u64::from(entropy.below(1 << 20)) << 20 | u64::from(entropy.below(1 << 20));
        let round = Round { key, players, seating, games: self.games, game: 1, points: [0, 0] };
        round.check().map(|()| round)
    }
}
