//! The game being played, and its tie to the store. A move is saved before it is shown.

use std::time::Duration;

use anyhow::{Result, ensure};
use jiff::Timestamp;
use keypeg_game::{Action, Chance, Engine, Entry, Game, Hint, Played, Record, Refusal, Tone, View};
use keypeg_rules::Rules;

use crate::job::Job;
use crate::store::{self, Keeper, Precedent, Preference, Saved, Slot, StoreError};
use crate::system;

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
    /// Finished games, by number, whose choices are being rated for the statistics.
    ratings: Vec<(i64, Job<Option<f64>>)>,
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
            ratings: Vec::new(),
        };
        session.notice_second_try();
        Ok(session)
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
            let played = Played::of(&self.entry.game);
            let rate = move |engine: &Engine| {
                Ok(played.review(engine).ok().map(|review| review.choices()))
            };
            self.ratings.push((slot.number, Job::start(&Engine::default(), rate)));
        }
        Ok(())
    }

    pub fn has_guard(&self) -> bool {
        self.has_guard
    }

    pub fn set_guard(&mut self, has_guard: bool) {
        self.has_guard = has_guard;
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
            let _ = self.resume(number);
        }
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
        self.store_ratings(Duration::ZERO);
        !self.ratings.is_empty()
    }

    /// Gives the ratings a last moment to finish.
    pub fn close(&mut self) {
        self.store_ratings(LAST_WAIT);
    }

    fn store_ratings(&mut self, wait: Duration) {
        let keeper = &mut self.keeper;
        self.ratings.retain(|(number, job)| {
            let result = job.result_within(wait);
            result.flatten().map(|cost| keeper.attempt(|store| store.rate(*number, cost)));
            result.is_none()
        });
    }

    pub fn fork_chance(&mut self) -> Chance {
        self.secrets.fork()
    }

    /// A record of a new game under `rules`, with the manners of this one.
    pub fn next_record(&mut self, rules: Rules) -> Record {
        let secret = self.secrets.secret(&rules);
        Record { amiga: self.view().amiga, ..Record::new(rules, secret) }
    }

    /// Leaves this game in the history, and begins another.
    pub fn start(&mut self, record: Record) -> Result<(), Refusal> {
        let entry = Entry::new(
            Game::new(record, self.entropy.fork())?,
            Timestamp::now(),
            &mut self.entropy,
        );
        self.switch_to(entry, None);
        self.notice_second_try();
        Ok(())
    }

    /// Leaves this game in the history, and takes up an unfinished one from there.
    pub fn resume(&mut self, number: i64) -> Result<()> {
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
    pub fn start_or_resume(&mut self, record: Record) -> Result<()> {
        self.start(record)?;
        match self.keeper.store().map(|store| store.precedent(&self.view())) {
            Some(Ok(Some(Precedent::Unfinished(number)))) => self.resume(number),
            _ => Ok(()),
        }
    }

    fn load(&mut self, number: i64) -> store::Result<(Entry, Slot)> {
        self.keeper.store().ok_or(StoreError::NoSuchGame(number))?.load(number, self.entropy.fork())
    }

    fn switch_to(&mut self, entry: Entry, slot: Option<Slot>) {
        if let Some(left) = self.slot.filter(|_| self.view().outcome.is_none()) {
            self.keeper.attempt(|store| store.shelve(left.number, true));
        }
        (self.entry, self.slot, self.is_saved) = (entry, slot, slot.is_some());
    }

    fn notice_second_try(&mut self) {
        let view = self.entry.game.view();
        let Some(precedent) = self.keeper.attempt(|store| store.precedent(&view)).flatten() else {
            return;
        };
        let more = if precedent != Precedent::Finished {
            " Your first try waits in the history."
        } else {
            ""
        };
        self.game().mark_second_try();
        self.game().tell(
            Tone::News,
            format!("You have tried this code before, so this game is counted apart.{more}"),
        );
    }

    pub fn save(&mut self) -> Result<(), Refusal> {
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
