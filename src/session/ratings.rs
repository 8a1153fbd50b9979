//! Rating the choices of finished games for the statistics, in the background.

use std::time::Duration;

use keypeg_game::{Engine, Played};

use crate::store::Keeper;
use crate::system::job::Job;

/// The games being rated, by number.
#[derive(Default)]
pub struct Ratings(Vec<(i64, Job<Option<f64>>)>);

impl Ratings {
    pub fn start(&mut self, number: i64, played: Played) {
        let rate =
            move |engine: &Engine| Ok(played.review(engine).ok().map(|review| review.choices()));
        self.0.push((number, Job::start(&Engine::default(), rate)));
    }

    /// Stores each that is done within `wait`, and says whether more are under way.
    pub fn store(&mut self, keeper: &mut Keeper, wait: Duration) -> bool {
        self.0.retain(|(number, job)| {
            let result = job.result_within(wait);
            result.flatten().map(|cost| keeper.attempt(|store| store.rate(*number, cost)));
            result.is_none()
        });
        !self.0.is_empty()
    }
}
