//! A game in progress: a [`Game`] takes an [`Action`], keeps a [`Record`] and offers a [`View`].

mod daily;
mod draft;
mod game;
mod marks;
mod origin;
mod record;
mod refusal;
mod view;

pub(crate) use daily::daily_rng;
pub use draft::{Draft, Edit};
pub use game::{Action, Game};
pub use marks::Marks;
pub use origin::Origin;
pub(crate) use origin::{HASH, shape};
pub(crate) use record::MAX_PUZZLE_ROWS;
pub use record::{Move, PUZZLE_TRIES, Record};
pub use refusal::Refusal;
pub use view::{Contradiction, Outcome, Row, View};
