//! The game being played, and its tie to the store. A move is saved before it is shown.

mod change;
mod ratings;

use std::time::Duration;

use anyhow::Result;
use jiff::Timestamp;
use keypeg_game::{
    Action, Chance, Entry, Game, Hint, HintRequest, Played, Record, Refusal, Tone, View,
};
use keypeg_rules::Rules;

use crate::store::{self, Keeper, NOT_SAVED, Preference, Saved, Slot};
use crate::system;
pub use change::Change;
use ratings::Ratings;

const LAST_WAIT: Duration = Duration::from_secs(2);

pub struct Session {
    pub keeper: Keeper,
    entry: Entry,
    slot: Option<Slot>,
    is_saved: bool,
    /// Draws the secrets of later games.
    secrets: Chance,
    entropy: Chance,
    has_guard: bool,
    ratings: Ratings,
}

impl Session {
    /// Begins `record`. Its Cheat draws on `chance`.
    pub fn new(keeper: Keeper, record: Record, chance: Chance) -> Result<Self> {
        let mut entropy = system::entropy()?;
        let entry = Entry::new(Game::new(record, chance)?, Timestamp::now(), &mut entropy);
        let mut session = Self {
            keeper,
            entry,
            slot: None,
            is_saved: false,
            secrets: entropy.fork(),
            entropy,
            has_guard: false,
            ratings: Ratings::default(),
        };
        session.notice_second_try();
        Ok(session)
    }

    /// Begins a game with a random secret.
    pub fn random(keeper: Keeper, rules: Rules) -> Result<Self> {
        let mut chance = system::entropy()?;
        let secret = chance.secret(&rules);
        Self::new(keeper, Record::new(rules, secret), chance)
    }

    pub fn view(&self) -> View<'_> {
        self.entry.game.view()
    }

    /// Draws later secrets from `chance`, so that a script can know them.
    pub fn drawing_on(self, chance: Chance) -> Self {
        Self { secrets: chance, ..self }
    }

    /// The game, for its messages. Moves go through [`act`](Self::act).
    pub fn game(&mut self) -> &mut Game {
        &mut self.entry.game
    }

    /// Whether the game as it stands is in the store.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn act(&mut self, action: &Action) -> Result<(), Refusal> {
        let draft = self.view().draft.clone();
        self.entry.game.set_guard(self.has_guard);
        let made_a_move = self.entry.game.act(action)?.is_some();
        if made_a_move
            || matches!(action, Action::Cross(..))
            || !draft.has_same_pegs(self.view().draft)
        {
            self.save()?;
        }
        if let Some(slot) = self.slot.filter(|_| self.is_saved && self.view().is_worth_rating()) {
            self.ratings.start(slot.number, Played::of(&self.entry.game));
        }
        Ok(())
    }

    pub fn has_guard(&self) -> bool {
        self.has_guard
    }

    pub fn set_guard(&mut self, has_guard: bool) {
        self.has_guard = has_guard;
    }

    /// Sets the guard, and remembers that.
    pub fn choose_guard(&mut self, has_guard: bool) {
        self.has_guard = has_guard;
        self.keeper.set_preference(Preference::Guard, &has_guard);
    }

    /// Turns the guard on if the player has left it on.
    pub fn recall_guard(&mut self) {
        self.has_guard |= self.keeper.preference(Preference::Guard) == Some(true);
    }

    /// Text that changes with each game, row and Cheat, by which a second window knows it is behind.
    pub fn state(&self) -> String {
        let view = self.view();
        format!("{} {} {}", self.entry.uid, view.rows.len(), view.shown.len())
    }

    /// Takes over what another process has done: moves in this game, or a game that it has played
    /// since, if nothing is under way here.
    pub fn follow_store(&mut self) {
        if let Some(slot) = self.slot.filter(|_| self.is_saved)
            && let Ok((entry, stored)) = self.load(slot.number)
            && stored != slot
        {
            (self.entry, self.slot) = (entry, Some(stored));
        }
        if (self.entry.game.record().is_blank() || self.view().outcome.is_some())
            && let Some(number) = self.keeper.game_to_resume()
            && self.load(number).is_ok_and(|(entry, _)| entry.played > self.entry.played)
        {
            // It has just been loaded, and is not over.
            let _ = self.change(Change::Resume(number));
        }
    }

    /// Notes that a hint was asked for. The request is answered apart, and then shown.
    pub fn ask_for_hint(&mut self) -> Result<HintRequest, Refusal> {
        self.act(&Action::Hint).map(|()| HintRequest::new(&self.view()))
    }

    pub fn show_hint(&mut self, hint: Hint) {
        let has_marks = !hint.marks.is_empty();
        self.entry.game.show_hint(hint);
        if has_marks {
            // If another window has got there first, the game says so itself.
            let _ = self.save();
        }
    }

    /// Stores the ratings that are done, and says whether more are under way.
    pub fn catch_up(&mut self) -> bool {
        self.ratings.store(&mut self.keeper, Duration::ZERO)
    }

    /// Gives the ratings a last moment to finish.
    pub fn close(&mut self) {
        self.ratings.store(&mut self.keeper, LAST_WAIT);
    }

    /// Shows why games are not being saved, and says whether that was news.
    pub fn tell_store_failure(&mut self) -> bool {
        let Some(failure) = self.keeper.take_failure() else { return false };
        self.game().tell(Tone::Error, format!("{NOT_SAVED} {}", failure.reason()));
        true
    }

    /// As [`tell_store_failure`](Self::tell_store_failure), on stderr.
    pub fn warn_of_store_failure(&mut self) {
        if let Some(failure) = self.keeper.take_failure() {
            system::notice(format_args!("warning: {NOT_SAVED} {failure}"));
        }
    }

    pub fn fork_chance(&mut self) -> Chance {
        self.secrets.fork()
    }

    fn load(&mut self, number: i64) -> store::Result<(Entry, Slot)> {
        self.keeper.store()?.load(number, self.entropy.fork())
    }

    fn save(&mut self) -> Result<(), Refusal> {
        self.entry.played = Timestamp::now();
        self.entry.shelved = false;
        let saved = self.keeper.attempt(|store| store.save(&mut self.entry, self.slot));
        self.is_saved = saved.is_some();
        match (saved, self.slot) {
            (Some(Saved::At(slot)), _) => self.slot = slot,
            (Some(Saved::Overtaken), Some(Slot { number, .. })) => {
                let Ok((entry, slot)) = self.load(number) else {
                    // The other writer emptied the game, so there is nothing to overwrite.
                    self.slot = None;
                    self.entry =
                        Entry::new(self.entry.game.clone(), self.entry.started, &mut self.entropy);
                    return self.save();
                };
                (self.entry, self.slot) = (entry, Some(slot));
                self.game().tell(Tone::Error, Refusal::Overtaken.to_string());
                return Err(Refusal::Overtaken);
            }
            _ => {}
        }
        Ok(())
    }
}
