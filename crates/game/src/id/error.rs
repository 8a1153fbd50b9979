//! Why an id cannot be read.

pub const MAX_ID_BYTES: usize = 4096;

/// Text that is not a game id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    #[error("Ids hold only digits and letters, and never u. Check the id and retype it.")]
    Character,
    #[error("That id or link is mistyped or cut short. Check it against the original.")]
    Mistyped,
    #[error("An id has at most {MAX_ID_BYTES} characters. Paste the id alone.")]
    TooLong,
    #[error("That is the link of a match. Open it with keypeg --id.")]
    OfMatch,
    /// It is sound, but of a version, kind or preset that this release does not know.
    #[error("That id comes from a newer keypeg. Update keypeg to play it.")]
    Newer,
}
