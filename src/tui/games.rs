//! Going from one game to another, and the screens of stored games.

use keypeg_game::{Keys, Standing, Tone, wording};

use super::app::{App, Scroll};
use super::coaching::Coaching;
use super::panel;
use crate::session::Change;
use crate::store::{self, Store};
use crate::system;

impl App {
    pub(super) fn ask_or_change(&mut self, change: Change) {
        match self.session.question_before_leaving(matches!(change, Change::New(_))) {
            Some(question) => self.open(panel::confirm_leaving(question, change)),
            None => self.change_game(change),
        }
    }

    pub(super) fn change_game(&mut self, change: Change) {
        let is_for_friend = matches!(change, Change::ForFriend(_));
        if let Err(error) = self.session.change(change) {
            self.complain(error.to_string());
        } else if is_for_friend {
            let id = self.session.view().id;
            let news =
                format!("The secret is hidden. Hand over the keyboard, or send this id: {id}");
            self.session.game().tell(Tone::News, news);
        }
        self.keys = Keys::new(self.session.view().rules);
        self.scroll = Scroll::default();
        self.coaching = Coaching::default();
        self.pointer.empty_hand();
    }

    pub(super) fn open_history(&mut self, replay: Option<i64>) {
        let history = self.read_store(|store| {
            let load =
                |number| store.look_at(number).map(|entry| panel::Replay::new(number, entry.game));
            Ok(panel::History::new(store.count_games()?, replay.map(load).transpose()?))
        });
        if let Some(history) = history {
            self.open(history);
        }
    }

    pub(super) fn open_statistics(&mut self) {
        if let Some(tallies) = self.read_store(Store::statistics) {
            self.open(panel::statistics(tallies, self.session.view().rules, system::today()));
        }
    }

    /// How the player has done under these rules, or why the game just ended is no part of that.
    pub(super) fn record_line(&self) -> Option<String> {
        let view = self.session.view();
        let store = self.session.keeper.store().ok().filter(|_| self.session.is_saved())?;
        match view.standing() {
            Standing::Counted => {}
            Standing::Puzzle => return None,
            apart => return Some(format!("Counted apart: {}", apart.name())),
        }
        let (_, tally) =
            store.statistics().ok()?.into_iter().find(|(rules, _)| rules == view.rules)?;
        let score = tally.score(Standing::Counted);
        let streak = match view.finished()?.streak_day {
            Some(_) => format!("Daily streak {}", tally.daily_streak(system::today()).current),
            None => format!("Streak {}", tally.streak().current),
        };
        Some(format!(
            "Won {} of {} · {streak}",
            wording::grouped(score.won.into()),
            wording::grouped(score.played.into())
        ))
    }

    fn read_store<T>(&mut self, read: impl FnOnce(&Store) -> store::Result<T>) -> Option<T> {
        let found = self.session.keeper.store().and_then(read);
        found.map_err(|error| self.complain(error.reason())).ok()
    }
}
