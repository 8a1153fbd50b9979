//! The coach. It is given only what the player was shown, so it cannot know the secret.

mod hint;
mod news;
mod purpose;
mod review;
mod slip;

pub use hint::{Chain, Hint, HintRequest, Tip};
pub use news::is_for_children;
pub use purpose::{Purpose, Question};
pub use review::{Grade, Review, ReviewError, ReviewInput, RowReview, Split};
pub use slip::{Misses, Slip};
