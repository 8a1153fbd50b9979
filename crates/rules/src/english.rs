//! keypeg's English words.
//!
//! A file in `words/` has a group of words for each of the [`TIERS`], with empty lines between them.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use crate::word_list::List;
use crate::{Code, Symbols};

pub(crate) const LENGTHS: RangeInclusive<usize> = 4..=5;

const FILES: [&str; 2] =
    [include_str!("../words/english-4.txt"), include_str!("../words/english-5.txt")];

/// Words that are about equally familiar.
pub(crate) struct Tier {
    /// How likely each is to be the secret of somebody's game, in proportion.
    pub weight: u32,
    /// Seeds, ids and daily codes depend on the common words, so those never change.
    pub is_common: bool,
    /// The bounds in a checkpoint hold only for one list of guesses, so that never changes either.
    pub is_for_strategies: bool,
}

/// The levels are SCOWL's. A plain word is no plural and no past tense.
const TIERS: [Tier; 7] = [
    // The secrets of play.
    Tier { weight: 64, is_common: true, is_for_strategies: true },
    // Other plain words, up to the levels 50, 60 and 70.
    Tier { weight: 32, is_common: false, is_for_strategies: true },
    Tier { weight: 8, is_common: false, is_for_strategies: true },
    Tier { weight: 2, is_common: false, is_for_strategies: true },
    // Plurals and past tenses, up to level 70.
    Tier { weight: 1, is_common: false, is_for_strategies: true },
    // Coarse, clipped and accented words that are well known, and then all else up to level 80.
    Tier { weight: 32, is_common: false, is_for_strategies: false },
    Tier { weight: 1, is_common: false, is_for_strategies: false },
];

struct English {
    list: List,
    /// The tier of each of the list's guesses.
    tiers: Vec<&'static Tier>,
}

impl English {
    fn of_length(length: usize) -> &'static Self {
        static ALL: [OnceLock<English>; 2] = [const { OnceLock::new() }; 2];
        let index = length - LENGTHS.start();
        ALL[index].get_or_init(|| Self::read(FILES[index]))
    }

    fn read(file: &str) -> Self {
        let mut words = Vec::new();
        for (group, tier) in file.split("\n\n").zip(&TIERS) {
            for word in group.lines() {
                let letters = Vec::from_iter(word.bytes().map(|letter| letter - b'a'));
                words.push((Code::from_indices(&letters).expect("it is a word"), tier));
            }
        }
        words.sort_by_key(|(word, _)| *word);
        let common = words.iter().filter(|(_, tier)| tier.is_common);
        let list = List {
            secrets: common.map(|(word, _)| *word).collect(),
            guesses: words.iter().map(|(word, _)| *word).collect(),
            letters: Symbols::letters('a'..='z'),
        };
        Self { list, tiers: words.into_iter().map(|(_, tier)| tier).collect() }
    }
}

pub(crate) fn list(length: usize) -> &'static List {
    &English::of_length(length).list
}

/// The tier of `word`, which has one of the [`LENGTHS`]. An unknown word counts among the rarest.
pub(crate) fn tier(word: &Code) -> &'static Tier {
    let English { list, tiers } = English::of_length(word.pegs());
    list.guesses.binary_search(word).map_or(&TIERS[TIERS.len() - 1], |index| tiers[index])
}
