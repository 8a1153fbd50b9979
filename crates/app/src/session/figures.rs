//! Figures that stand beside a game: the live count of codes, and at a daily's end how keypeg compares.

use keypeg_game::coach::ReviewInput;

use super::state::Session;
use super::task::SessionTask;
use crate::store::Preference;
use crate::text::Text;

impl Session {
    pub fn has_live_count(&self) -> bool {
        self.has_live_count
    }

    /// Sets the live count, and remembers that.
    pub fn choose_live_count(&mut self, is_on: bool) {
        self.has_live_count = is_on;
        self.set_preference(Preference::LiveCount, &is_on);
    }

    /// Whether figures belong beside the game, though they may not have come yet.
    pub fn has_figures(&self) -> bool {
        let view = self.view();
        match view.outcome {
            None => self.has_live_count && view.mode.is_guessing_game(),
            Some(_) => view.mode.date().is_some(),
        }
    }

    /// The task that works the figures out, for as long as they are wanted and missing.
    pub fn ask_for_figures(&self) -> Option<SessionTask> {
        let is_due = self.has_figures() && self.turn.figures.is_none();
        is_due.then(|| SessionTask::Figures {
            game: ReviewInput::of(self.game()),
            asked_at: self.figures_stamp(),
        })
    }

    /// Text that changes whenever the figures do, so that late ones can be dropped.
    pub fn figures_stamp(&self) -> String {
        format!("{} {}", self.state(), self.view().outcome.is_some())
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
