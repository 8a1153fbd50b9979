//! Thinking as a value: slow work that the caller runs wherever it likes, or drops.

use keypeg_game::coach::{Review, ReviewError, ReviewInput, RowReview};
use keypeg_game::engine::Engine;
use keypeg_rules::Code;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A task holds all that it needs, so it can be sent to another thread or worker. Nothing has
/// changed until its output is handed back. The engine's monitor stops it.
pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Send + 'static;

    fn run(self, engine: &Engine) -> Self::Output;
}

/// Holds a game against perfect play, and has keypeg play it too.
#[derive(Serialize, Deserialize)]
pub struct ReviewTask(pub ReviewInput);

impl Task for ReviewTask {
    type Output = Result<Review, ReviewError>;

    fn run(self, engine: &Engine) -> Self::Output {
        let review = self.0.review(engine)?;
        Ok(Review { own_game: self.0.own_game(engine)?, ..review })
    }
}

/// Rates another guess for one row of a game.
#[derive(Serialize, Deserialize)]
pub struct RetryTask {
    pub game: ReviewInput,
    /// From 0.
    pub row: usize,
    pub guess: Code,
}

impl Task for RetryTask {
    type Output = Result<RowReview, ReviewError>;

    fn run(self, engine: &Engine) -> Self::Output {
        self.game.retry(self.row, &self.guess, engine)
    }
}
