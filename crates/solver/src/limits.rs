//! The largest boards that the solver takes on.

/// The most legal guesses, and so the most secrets, on a board for which a whole tree is made.
pub const MAX_CODES: usize = 1 << 20;

/// The most legal guesses on a board for which an optimal tree is attempted.
pub const MAX_CODES_TO_PROVE: usize = 1 << 17;

/// Anagrams can only be tried one by one, and a game must stay short enough for a strategy file.
pub(crate) const MAX_ANAGRAMS: usize = 120;
