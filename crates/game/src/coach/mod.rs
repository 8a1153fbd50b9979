//! The coach. It is given only what the player was shown, so it cannot know the secret.

mod fact;
mod hint;
mod review;
mod verdict;
mod walk;

pub use fact::{Fact, Proof};
pub use hint::{Hint, HintRequest};
pub use review::{Played, Review, ReviewError, RowReview};
pub use walk::{Step, Walk};
