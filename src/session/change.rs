//! Going from one game to another. The one that is left waits in the history.

use anyhow::{Result, ensure};
use jiff::Timestamp;
use keypeg_game::{Entry, Game, Origin, Record, Tone};
use keypeg_rules::{Code, Rules};

use super::Session;
use crate::store::{Precedent, Preference, Slot};
use crate::system;

/// A game to go to.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A random secret under these rules, with the manners of this game.
    New(Rules),
    /// A random secret under these rules, which are remembered.
    Configured(Rules),
    Daily,
    ForFriend(Code),
    /// A puzzle, or what an id carries.
    Given(Box<Record>),
    Resume(i64),
}

impl Session {
    /// What to ask before this game is left, if anything. New is one stray key away, so it asks
    /// even when nothing would be lost.
    pub fn question_before_leaving(&self, is_for_new: bool) -> Option<&'static str> {
        match self.is_saved {
            _ if !self.view().is_under_way() => None,
            true => is_for_new.then_some("Start another game? This one will wait in the history."),
            false => Some("Start another game? This one is not saved, and will be lost."),
        }
    }

    pub fn change(&mut self, change: Change) -> Result<()> {
        let current = self.view().rules.clone();
        match change {
            Change::New(rules) => {
                let secret = self.secrets.secret(&rules);
                self.start(Record { amiga: self.view().amiga, ..Record::new(rules, secret) })
            }
            Change::Configured(rules) => {
                self.keeper.set_preference(Preference::Rules, &rules);
                let secret = self.secrets.secret(&rules);
                self.start(Record::new(rules, secret))
            }
            Change::Daily => {
                self.start_or_resume(Record::daily(current, system::today(), system::today()))
            }
            Change::ForFriend(secret) => {
                self.start(Record { origin: Origin::Chosen, ..Record::new(current, secret) })?;
                // Nothing else could bring this secret back.
                Ok(self.save()?)
            }
            Change::Given(record) => self.start_or_resume(*record),
            Change::Resume(number) => self.resume(number),
        }
    }

    fn start(&mut self, record: Record) -> Result<()> {
        let game = Game::new(record, self.entropy.fork())?;
        let entry = Entry::new(game, Timestamp::now(), &mut self.entropy);
        self.switch_to(entry, None);
        self.notice_second_try();
        Ok(())
    }

    fn resume(&mut self, number: i64) -> Result<()> {
        let (entry, slot) = self.load(number)?;
        ensure!(
            entry.game.view().outcome.is_none(),
            "Game {number} is over. It can be replayed, but not resumed."
        );
        self.switch_to(Entry { shelved: false, ..entry }, Some(slot));
        self.keeper.attempt(|store| store.shelve(number, false));
        self.game().tell(Tone::News, "Welcome back. Your game is as you left it.".to_owned());
        Ok(())
    }

    /// Begins `record`, or goes back to an unfinished first try at its code.
    fn start_or_resume(&mut self, record: Record) -> Result<()> {
        self.start(record)?;
        match self.keeper.store().and_then(|store| store.precedent(&self.view())) {
            Ok(Some(Precedent::Unfinished(number))) => self.resume(number),
            _ => Ok(()),
        }
    }

    fn switch_to(&mut self, entry: Entry, slot: Option<Slot>) {
        if let Some(left) = self.slot.filter(|_| self.view().outcome.is_none()) {
            self.keeper.attempt(|store| store.shelve(left.number, true));
        }
        (self.entry, self.slot, self.is_saved) = (entry, slot, slot.is_some());
    }

    pub(super) fn notice_second_try(&mut self) {
        let view = self.entry.game.view();
        let more = match self.keeper.attempt(|store| store.precedent(&view)).flatten() {
            Some(Precedent::Unfinished(number)) => {
                format!(" For your first try, resume game {number} from the history.")
            }
            Some(Precedent::Finished) => String::new(),
            None => return,
        };
        self.game().mark_second_try();
        let news = format!("You have tried this code before, so this game is counted apart.{more}");
        self.game().tell(Tone::News, news);
    }
}
