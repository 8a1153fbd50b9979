//! The rules of Mastermind: boards, codes and scoring, and how people write each of them.
//!
//! Text becomes a [`Rules`] or a [`Code`] once, at the edge, or an error whose message tells a
//! player what to change. Nothing here does I/O.
//!
//! ```
//! use keypeg_rules::{Feedback, Preset, score};
//!
//! let rules = Preset::Classic.rules();
//! let secret = rules.parse_secret("red, green, blue, yellow")?;
//! let guess = rules.parse_guess("1122")?;
//! assert_eq!(score(&secret, &guess), Feedback::new(1, 1));
//! assert_eq!(rules.write_code(&secret), "1234");
//! # Ok::<(), keypeg_rules::CodeError>(())
//! ```

#![warn(missing_debug_implementations)]

mod builder;
mod clue;
mod code;
mod english;
mod error;
mod feedback;
mod feedback_text;
mod free_text;
#[doc(hidden)]
pub mod grammar;
mod json;
mod known_words;
mod limits;
mod notation;
mod preset;
mod printable;
mod renaming;
mod rules;
mod scoring;
mod symbols;
mod terms;
mod word_list;
mod words;

pub use builder::RulesBuilder;
pub use clue::{Clue, ClueError};
pub use code::{Code, Color};
pub use error::RulesError;
pub use feedback::{Feedback, KeyPeg, Places, score};
pub use feedback_text::FeedbackError;
pub use free_text::score_text;
pub use limits::{MAX_CODES_TO_LIST, MAX_COLORS, MAX_LETTERS, MAX_PEGS, MAX_ROWS};
pub use notation::CodeError;
pub use preset::Preset;
pub use printable::printable;
pub use renaming::Renaming;
pub use rules::{Repeats, Rows, Rules};
pub use scoring::Scoring;
pub use symbols::{Symbols, SymbolsError};
#[doc(hidden)]
pub use terms::Terms;
pub use word_list::{MAX_WORDS, WordsError};
pub use words::Words;
