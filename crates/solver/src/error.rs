//! Why the solver gives no answer.

use keypeg_rules::CodeError;

use crate::limits::{MAX_ANAGRAMS, MAX_CODES};
use crate::monitor::Stopped;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board is past [`MAX_CODES`] or [`MAX_CODES_TO_PROVE`](crate::MAX_CODES_TO_PROVE).
    #[error(
        "This board has {codes} codes, and such a tree is limited to {limit}. Use fewer pegs or colours."
    )]
    #[non_exhaustive]
    TooLarge {
        /// The board's codes.
        codes: u128,
        /// The limit that they are past.
        limit: usize,
    },
    /// A guess that was given is not legal.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// In hard mode, the first guess contradicts a row played.
    #[error("That guess contradicts a row played, which hard mode forbids.")]
    Contradicts,
    /// No secret gives the rows played.
    #[error("No secret fits those rows.")]
    NothingFits,
    /// The strategy has games longer than the limit. For [`Strategy::Optimal`](crate::Strategy::Optimal), every strategy has.
    #[error("The strategy does not fit the depth limit.")]
    TooDeep,
    /// [`Monitor::stop`](crate::Monitor::stop) was called.
    #[error("The work was stopped.")]
    Stopped,
    /// A [`Task`](crate::Task) or an [`Outcome`](crate::Outcome) does not belong to this proof.
    #[error("That task or outcome belongs to another proof, or is damaged.")]
    OtherProof,
    /// More codes fit than can be listed, or they could not be counted.
    #[error(
        "Listing and ranking need an exact count of at most {MAX_CODES} codes, and more may fit. Add a clue."
    )]
    TooManyFit,
    /// Under [`Scoring::Total`](keypeg_rules::Scoring::Total), games would be too long for a tree.
    #[error(
        "{codes} codes of this board hold the same pegs, so totals cannot tell them apart, and a tree is limited to {MAX_ANAGRAMS} such codes. Use fewer pegs or colours."
    )]
    #[non_exhaustive]
    TooManyAnagrams {
        /// The most codes that hold the same pegs.
        codes: usize,
    },
}

/// Why a file gives no tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is not a strategy file, or is past a limit.
    #[error("{0}")]
    Unreadable(String),
    /// It is a strategy file, but the strategy does not find every secret.
    #[error("{message}")]
    #[non_exhaustive]
    Fails {
        /// A secret that is not found, as the file's rules write it.
        secret: String,
        /// The row, from 1, at which its game goes wrong.
        row: usize,
        /// That secret, the rows played, and what went wrong.
        message: String,
    },
}

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

pub(crate) fn check_size(codes: u128, limit: usize) -> Result<(), SolveError> {
    if codes > limit as u128 { Err(SolveError::TooLarge { codes, limit }) } else { Ok(()) }
}
