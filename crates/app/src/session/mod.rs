//! The game being played, which every face shares. A move is saved before it is shown.
//!
//! `state` has the [`Session`], and most other files add one group of methods to it.

mod archive;
mod change;
mod figures;
mod hints;
mod links;
mod matches;
mod messages;
mod moves;
mod open_game;
mod other_windows;
mod progress;
mod ratings;
mod saving;
mod second_try;
mod settings;
mod state;
mod task;
mod thinking;
mod undoing;
mod worded_hint;

pub use change::Change;
pub use messages::Messages;
pub use state::Session;
pub use task::{Finding, SessionTask};
pub use worded_hint::WordedHint;
