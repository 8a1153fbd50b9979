//! Figures that stand beside a game: the live count of codes, and at a daily's end how keypeg compares.

use keypeg_game::coach::{HintRequest, ReviewInput};
use keypeg_game::play::Mode;

use super::state::Session;
use super::task::SessionTask;
use crate::text::Text;

impl Session {
    /// Whether figures belong beside the game, though they may not have come yet.
    pub fn has_figures(&self) -> bool {
        let view = self.view();
        match view.outcome {
            None => {
                self.has_live_count() && view.mode.is_guessing_game() && view.mode.allows_help()
            }
            Some(_) => matches!(view.mode, Mode::Daily(_)),
        }
    }

    /// The task that works out what the view lacks, for as long as it does: first the words of hints
    /// that were given in another session, and then the figures.
    pub fn ask_for_missing(&self) -> Option<SessionTask> {
        let (asked_at, lacks_figures) =
            (self.state(), self.has_figures() && self.turn.figures.is_none());
        if self.lacks_hints() {
            return Some(SessionTask::Retell {
                request: HintRequest::new(&self.view(), true),
                asked_at,
            });
        }
        lacks_figures.then(|| SessionTask::Figures { game: ReviewInput::of(self.game()), asked_at })
    }

    pub fn figures(&self) -> Option<Text> {
        self.turn.figures.clone().filter(|figures| self.has_figures() && !figures.is_empty())
    }

    /// At a daily's end, the player's daily wins under its rules, by the guesses that they took.
    pub fn daily_spread(&self) -> Vec<u64> {
        let view = self.view();
        let statistics = (view.outcome.is_some() && self.has_figures())
            .then(|| self.statistics().ok())
            .flatten();
        let own =
            statistics.iter().flat_map(|all| all.by_rules()).find(|(rules, _)| rules == view.rules);
        own.map(|(_, tally)| tally.daily_histogram.clone()).unwrap_or_default()
    }
}
