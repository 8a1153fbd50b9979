//! A game in progress: a [`Game`] takes an [`Action`], keeps a [`Record`] and offers a [`View`].

mod daily;
mod draft;
mod game;
mod lesson;
mod marks;
mod mode;
mod origin;
mod record;
mod refusal;
mod topic;
mod view;

pub(crate) use daily::daily_rng;
pub use draft::{Draft, Edit};
pub use game::{Action, Game, Workings};
pub use lesson::LessonStage;
pub(crate) use marks::MarksJson;
pub use marks::{Mark, Marks};
pub use mode::{Mode, Seat, Standing};
pub(crate) use origin::HASH;
pub use origin::{Day, Origin, shape};
pub use record::{Move, Record};
pub(crate) use refusal::MAX_PUZZLE_ROWS;
pub use refusal::Refusal;
pub use topic::{Fact, Told, Topic};
pub use view::{Contradiction, Outcome, View};
