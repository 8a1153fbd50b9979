//! The solver's sheet: all that a player has told the solver, on any face.
//!
//! As a game does, a [`Sheet`] takes an [`Action`] and offers a view.

mod action;
mod board;
mod editing;
mod hand;
mod pasting;
mod row;
mod state;
mod typed;
mod view;

pub use action::Action;
pub use pasting::{Paste, Pasted};
pub use state::Sheet;
pub use view::SheetView;
