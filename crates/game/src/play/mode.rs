//! The kind of a game, which settles what may be done in it and how it counts.

use keypeg_rules::Preset;

use super::origin::{Day, Origin};
use super::record::Record;
use super::round::{Guesser, Seating};
use crate::originals::amiga::AmigaManners;
use crate::reasoning::Level;

/// The guesses that a player has at a puzzle's answer.
const PUZZLE_TRIES: usize = 3;
/// An unbroken code must be worth some number of points, so a match limits unlimited rows.
pub(crate) const MATCH_ROWS: usize = 50;

/// The kind of a game. It follows from the game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A plain game, whose secret may have been chosen at this keyboard.
    Usual {
        is_chosen: bool,
    },
    /// The same, with the manners of the Amiga program.
    Amiga {
        is_chosen: bool,
        manners: AmigaManners,
    },
    /// A game whose secret was given for someone else to break.
    ForFriend,
    /// The first lesson, which leads the player.
    Lesson,
    Daily(Day),
    /// A puzzle, which starts with so many rows, and may be that of a date.
    Puzzle {
        given: usize,
        level: Option<Level>,
        day: Option<Day>,
    },
    /// A game of a match. If it is `by_hand`, the maker places the key pegs.
    Match {
        guesser: Guesser,
        by_hand: bool,
    },
}

/// Which tally a game goes into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A first try, unaided, at a secret that nobody here chose.
    Counted,
    Assisted,
    /// The secret was chosen at this keyboard.
    Chosen,
    SecondTry,
    Puzzle,
    Match,
}

impl Standing {
    pub const ALL: [Self; 6] =
        [Self::Counted, Self::Assisted, Self::Chosen, Self::SecondTry, Self::Puzzle, Self::Match];

    /// The standing in a word or two. Databases hold these names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Counted => "counted",
            Self::Assisted => "assisted",
            Self::Chosen => "chosen secret",
            Self::SecondTry => "second try",
            Self::Puzzle => "puzzle",
            Self::Match => "match",
        }
    }
}

impl Mode {
    pub(super) fn of(record: &Record) -> Self {
        let is_chosen = matches!(record.origin, Origin::Chosen { .. });
        match (&record.origin, record.amiga) {
            (&Origin::Puzzle { level, day }, _) => {
                Self::Puzzle { given: record.given.len(), level, day }
            }
            (Origin::Match(round), _) => Self::Match {
                guesser: round.guesser(),
                by_hand: round.seating == Seating::OneDevice { by_hand: true },
            },
            (&Origin::Daily(day), _) => Self::Daily(day),
            (Origin::Chosen { for_friend: true, .. }, _) => Self::ForFriend,
            // An imported game may claim to be the lesson under any rules.
            (Origin::Chosen { lesson: true, .. }, _) if record.rules == Preset::Classic.rules() => {
                Self::Lesson
            }
            (_, Some(manners)) => Self::Amiga { is_chosen, manners },
            (_, None) => Self::Usual { is_chosen },
        }
    }

    pub fn guesser(self) -> Guesser {
        if let Self::Match { guesser, .. } = self { guesser } else { Guesser::Here }
    }

    /// Whether hints, Cheat, taking a row back and the count of codes are on offer.
    pub fn allows_help(self) -> bool {
        !matches!(self, Self::Match { .. })
    }

    /// The rows that a game has if its rules set no limit.
    pub(super) fn rows_if_unlimited(self) -> Option<usize> {
        matches!(self, Self::Match { .. }).then_some(MATCH_ROWS)
    }

    /// The tally that every game of this kind goes into, if that does not depend on how it goes.
    pub(super) fn standing(self) -> Option<Standing> {
        match self {
            Self::Usual { is_chosen } | Self::Amiga { is_chosen, .. } => {
                is_chosen.then_some(Standing::Chosen)
            }
            Self::ForFriend | Self::Lesson => Some(Standing::Chosen),
            Self::Daily(_) => None,
            Self::Puzzle { .. } => Some(Standing::Puzzle),
            Self::Match { .. } => Some(Standing::Match),
        }
    }

    /// Whether the guesses are the player's own choices, so that they say something of the player.
    pub fn shows_own_choices(self) -> bool {
        !matches!(self, Self::ForFriend | Self::Lesson | Self::Match { .. })
    }

    pub fn given_rows(self) -> usize {
        if let Self::Puzzle { given, .. } = self { given } else { 0 }
    }

    /// The guesses that the player has, where that is not for the rules to say.
    pub fn tries(self) -> Option<usize> {
        matches!(self, Self::Puzzle { .. }).then_some(PUZZLE_TRIES)
    }

    /// Whether guesses are played to learn something. If not, the rows settle the secret from the
    /// start: hints walk through the reasoning, there are no choices to review or codes to count, and
    /// the guard or hard mode would give any number of tries.
    pub fn is_guessing_game(self) -> bool {
        !matches!(self, Self::Puzzle { .. })
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Puzzle { level, .. } = self { level } else { None }
    }

    /// The manners that narrow Configure, disable Quit, and pass on to the next game.
    pub fn manners(self) -> Option<AmigaManners> {
        if let Self::Amiga { manners, .. } = self { Some(manners) } else { None }
    }
}
