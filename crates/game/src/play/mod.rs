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
mod round;
mod topic;
mod view;

pub(crate) use daily::daily_rng;
pub use draft::{Draft, Edit};
pub use game::{Action, Game, Workings};
pub use lesson::LessonStage;
pub(crate) use marks::MarksJson;
pub use marks::{Mark, Marks};
pub(crate) use mode::MATCH_ROWS;
pub use mode::{Mode, Standing};
pub(crate) use origin::HASH;
pub use origin::{Day, Origin, shape};
pub use record::{Move, Record};
pub(crate) use refusal::MAX_PUZZLE_ROWS;
pub use refusal::Refusal;
pub use round::{Guesser, MAX_GAMES, MAX_NAME_CHARACTERS, MatchError, Round, Seating, Strength};
pub(crate) use round::{KEY_BITS, POINT_BITS};
pub use topic::{Fact, Told, Topic};
pub use view::{Contradiction, Outcome, View};
