//! The rule sets that have names.

use std::str::FromStr;
use std::sync::LazyLock;

use crate::builder::Series;
use crate::error::Fault;
use crate::printable::quoted;
use crate::{Repeats, Rows, Rules, RulesBuilder, RulesError, Scoring, Words};

/// A rule set with a name. A preset's rules never change.
///
/// ```
/// use keypeg_rules::Preset;
///
/// let preset: Preset = "bulls".parse()?;
/// assert_eq!(preset.rules().secret_count(), 5040);
/// # Ok::<(), keypeg_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The board game: 4 pegs, 6 colours, 10 rows.
    Classic,
    /// The larger board game: 5 pegs, 8 colours, 12 rows.
    Super,
    /// MasterMind 1.6 for the Amiga: as classic, without repeats.
    Amiga,
    /// MasterMind ILK for the Amiga: as classic, with repeats in guesses only.
    Ilk,
    /// The HP-41 calculator game: 6 digits from 1 to 9, unlimited rows.
    Hp41,
    /// Bulls and Cows: 4 different digits, unlimited rows.
    Bulls,
    /// A combination lock: 3 digits, 10 rows.
    Lock,
    /// The children's edition: 3 pegs, 6 colours, 9 rows.
    Kids,
    /// As classic, with a key peg for each hole.
    Easy,
    /// Word Mastermind: English words of 4 letters, blacks and whites, 10 rows.
    Word,
    /// Jotto: English words of 5 letters, the number of shared letters, unlimited rows.
    Jotto,
}

impl Preset {
    /// Every preset. New ones join at the end.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        use Preset::*;
        [Classic, Super, Amiga, Ilk, Hp41, Bulls, Lock, Kids, Easy, Word, Jotto].into_iter()
    }

    /// The name by which it is parsed.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Super => "super",
            Self::Amiga => "amiga",
            Self::Ilk => "ilk",
            Self::Hp41 => "hp41",
            Self::Bulls => "bulls",
            Self::Lock => "lock",
            Self::Kids => "kids",
            Self::Easy => "easy",
            Self::Word => "word",
            Self::Jotto => "jotto",
        }
    }

    /// The name as a heading shows it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Super => "Super",
            Self::Amiga => "Amiga",
            Self::Ilk => "ILK",
            Self::Hp41 => "HP-41",
            Self::Bulls => "Bulls and Cows",
            Self::Lock => "Lock",
            Self::Kids => "Kids",
            Self::Easy => "Easy",
            Self::Word => "Word",
            Self::Jotto => "Jotto",
        }
    }

    /// A builder that starts from this preset.
    pub fn builder(self) -> RulesBuilder {
        let colors = |pegs, colors| RulesBuilder::new(pegs, Series::Standard, colors);
        let digits = |pegs, first| RulesBuilder::new(pegs, Series::DigitsFrom(first), 10 - first);
        let words =
            |length| colors(length, 6).words(Words::english(length).expect("there is such a list"));
        match self {
            Self::Classic => Rules::builder(),
            Self::Super => colors(5, 8).rows(Rows::Limited(12)),
            Self::Amiga => colors(4, 6).repeats(Repeats::No),
            Self::Ilk => colors(4, 6).repeats(Repeats::GuessesOnly),
            Self::Hp41 => digits(6, 1).rows(Rows::Unlimited),
            Self::Bulls => digits(4, 0).repeats(Repeats::No).rows(Rows::Unlimited),
            Self::Lock => digits(3, 0),
            Self::Kids => colors(3, 6).rows(Rows::Limited(9)),
            Self::Easy => colors(4, 6).scoring(Scoring::Places),
            Self::Word => words(4),
            Self::Jotto => words(5).scoring(Scoring::Total).rows(Rows::Unlimited),
        }
    }

    /// This preset's rules.
    pub fn rules(self) -> Rules {
        static RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| {
            Preset::all()
                .map(|preset| preset.builder().build().expect("presets are playable"))
                .collect()
        });
        RULES[self as usize].clone()
    }
}

impl Rules {
    /// The preset that has exactly these rules, if one does.
    pub fn preset(&self) -> Option<Preset> {
        Preset::all().find(|preset| preset.rules() == *self)
    }
}

impl FromStr for Preset {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::all().find(|preset| preset.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
            let known = Self::all().map(Self::name).collect::<Vec<_>>().join(", ");
            Fault::Preset { name: quoted(text), known }.into()
        })
    }
}
