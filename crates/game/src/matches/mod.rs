//! What a match needs beyond its games: keypeg as a player, and links to a friend.

mod link;
mod opponent;

pub use link::Link;
pub use opponent::Opponent;
