//! What keeps a player coming back: the day's dailies, the ladder, and how a game has added to them.

use keypeg_game::play::{Mode, Standing};
use keypeg_game::reasoning::Level;
use keypeg_rules::Rules;

use super::state::Session;
use crate::report::ladder::{self, Ladder};
use crate::report::statistics;
use crate::report::today::{Today, first_day};
use crate::store::Search;
use crate::wording;

impl Session {
    /// With no store, every daily is new. The dailies of `other` rules are listed too.
    pub fn dailies(&self, other: Option<&Rules>) -> Today {
        let since = Search::DailiesSince(first_day(self.today()));
        let numbers = self.store.get().and_then(|store| store.find(since)).unwrap_or_default();
        let games =
            Vec::from_iter(numbers.into_iter().filter_map(|number| self.stored_game(number).ok()));
        Today::new(self.today(), &games, &self.statistics().unwrap_or_default(), other)
    }

    pub fn ladder(&self) -> Ladder {
        Ladder::new(&self.statistics().unwrap_or_default())
    }

    /// The level to offer once this puzzle is over.
    pub fn next_level(&self) -> Option<Level> {
        let view = self.view();
        let last = view.has_solution().then(|| view.mode.level())?;
        Some(self.statistics().unwrap_or_default().next_level(last.unwrap_or(Level::RULING_OUT)))
    }

    /// What the game just ended has come to in the player's record, or why it is no part of that.
    pub fn record_line(&self) -> Option<String> {
        let view = self.view();
        let all = view.outcome.filter(|_| self.is_saved()).and_then(|_| self.statistics().ok())?;
        let is_puzzle = !view.mode.is_guessing_game();
        match view.standing() {
            _ if view.streak_day().is_some() => {
                Some(wording::daily::streak(all.daily_streak(view.rules, is_puzzle, self.today())))
            }
            _ if view.mode == Mode::Lesson => None,
            Standing::Match => None,
            Standing::Puzzle => Some(ladder::progress(&all, view.mode.level()?)),
            Standing::Counted => {
                let (_, tally) = all.by_rules().iter().find(|(rules, _)| rules == view.rules)?;
                Some(statistics::record_line(tally))
            }
            apart => Some(format!("Counted apart: {}", apart.name())),
        }
    }
}
