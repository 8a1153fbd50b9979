//! Why some rules cannot be played.

use crate::{MAX_CODES_TO_LIST, MAX_PEGS, MAX_ROWS, SymbolsError, WordsError};

/// Rules that cannot be played. The message names the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(#[from] Fault);

impl From<SymbolsError> for RulesError {
    fn from(error: SymbolsError) -> Self {
        Fault::Symbols(error).into()
    }
}

impl From<WordsError> for RulesError {
    fn from(error: WordsError) -> Self {
        Fault::Words(error).into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("A code has 1 to {MAX_PEGS} pegs, not {0}.")]
    Pegs(usize),
    #[error("A game has 1 to {MAX_ROWS} rows, or 'unlimited', not {0}.")]
    Rows(String),
    #[error("Repeats are 'yes', 'no' or 'guesses-only', not {0}.")]
    Repeats(String),
    #[error("There is no preset {name}. Choose from {known}.")]
    Preset { name: String, known: String },
    #[error("{symbols} symbols make {symbols} colours, not {colors}. Give one number for both.")]
    Mismatch { symbols: usize, colors: usize },
    #[error("The blank counts as a colour, so a game with blanks has at most 15 others.")]
    NoRoomForBlank,
    #[error(
        "{pegs} pegs without repeats need at least {pegs} colours, and there are {palette}{}. \
         Use fewer pegs or more colours, or allow repeats.",
        if *.blanks { " with the blank" } else { "" }
    )]
    TooFewColors { pegs: usize, palette: usize, blanks: bool },
    #[error(transparent)]
    Symbols(SymbolsError),
    #[error("The scoring is 'classic', 'black', 'total' or 'places', not {0}.")]
    Scoring(String),
    #[error(
        "The scoring '{scoring}' is limited to {MAX_CODES_TO_LIST} codes, and this board has {codes}. \
         Use fewer pegs or colours."
    )]
    TooManyCodes { scoring: &'static str, codes: u128 },
    #[error(transparent)]
    Words(WordsError),
    #[error(
        "A word game takes its letters from its words, so it can have no other colours and no blanks."
    )]
    ColorsWithWords,
    #[error("These words have {length} letters, not {pegs}. Leave the number of pegs out.")]
    WordLength { length: usize, pegs: usize },
    #[error(
        "keypeg's English words have 4 or 5 letters, not {0}. For another length, give your own list."
    )]
    English(usize),
    #[error("Every word of the list repeats a letter. Allow repeats.")]
    EveryWordRepeats,
    #[error("The words are 'english', or a list, which further guesses need too.")]
    WordsInJson,
}
