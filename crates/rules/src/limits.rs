//! How large a game may be.

/// The most pegs in a code.
pub const MAX_PEGS: usize = 16;

/// The most colours in a game, the blank included.
pub const MAX_COLORS: usize = 16;

/// The most different letters in a word list. Only such rules have colours past [`MAX_COLORS`].
pub const MAX_LETTERS: usize = 64;

/// The most rows in a game.
pub const MAX_ROWS: usize = 9999;

/// The most legal guesses under the scorings `total` and `places`, where the codes that fit are found
/// by trying each.
pub const MAX_CODES_TO_LIST: usize = 1 << 20;
