//! Every sentence about the game. A face adds only those that name its own keys and buttons.

pub mod claims;
pub mod clues;
pub mod coach;
pub mod game;
pub mod hp41;
pub mod key_pegs;
pub mod lesson;
pub mod phrases;
pub mod review;
pub mod rules;
pub mod steps;
pub mod terms;

pub use game::Face;
