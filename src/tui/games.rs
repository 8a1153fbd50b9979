//! Going from one game to another, and the screens of stored games.

use keypeg_game::{Keys, Origin, Puzzle, Record, Refusal, Standing, Tone, wording};
use keypeg_rules::{Code, Rules};

use super::app::{App, Scroll};
use super::coaching::Coaching;
use super::panel;
use crate::store::{self, Store};
use crate::system;

/// A game to go to.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    New(Rules),
    Daily,
    ForFriend(Code),
    Puzzle(Puzzle),
    Resume(i64),
}

impl App {
    pub(super) fn ask_or_change(&mut self, change: Change) -> Result<(), Refusal> {
        // New is one stray key away, so it asks even when nothing would be lost.
        let might_be_missed = matches!(change, Change::New(_)) || !self.session.is_saved();
        if self.session.view().is_under_way() && might_be_missed {
            self.open(panel::confirm_leaving(self.session.is_saved(), change));
            return Ok(());
        }
        self.change_game(change)
    }

    pub(super) fn change_game(&mut self, change: Change) -> Result<(), Refusal> {
        let rules = self.session.view().rules.clone();
        match change {
            Change::New(rules) => {
                let record = self.session.next_record(rules);
                self.session.start(record)?;
            }
            Change::Daily => {
                let daily = Record::daily(rules, system::today(), system::today());
                if let Err(error) = self.session.start_or_resume(daily) {
                    self.complain(error.to_string());
                }
            }
            Change::ForFriend(secret) => {
                self.session
                    .start(Record { origin: Origin::Chosen, ..Record::new(rules, secret) })?;
                // Nothing else could bring this secret back.
                self.session.save()?;
                let id = self.session.view().id;
                let news =
                    format!("The secret is hidden. Hand over the keyboard, or send this id: {id}");
                self.session.game().tell(Tone::News, news);
            }
            Change::Puzzle(puzzle) => self.session.start(puzzle.record())?,
            Change::Resume(number) => {
                if let Err(error) = self.session.resume(number) {
                    self.complain(error.to_string());
                }
            }
        }
        self.keys = Keys::new(self.session.view().rules);
        self.scroll = Scroll::default();
        self.coaching = Coaching::default();
        self.pointer.empty_hand();
        Ok(())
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
        let store = self.session.keeper.store().filter(|_| self.session.is_saved())?;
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
        let found = match self.session.keeper.store() {
            Some(store) => read(store).map_err(|error| error.reason()),
            None => Err(format!("{} keypeg history says why.", system::NOT_SAVED)),
        };
        found.map_err(|reason| self.complain(reason)).ok()
    }
}
