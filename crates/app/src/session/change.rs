//! Going from one game to another. The one that is left waits in the history.

use keypeg_game::history::SavedGame;
use keypeg_game::originals::amiga::AmigaManners;
use keypeg_game::play::{Game, Origin, Record};
use keypeg_game::rng::Rng;
use keypeg_rules::{Code, Preset, Rules};

use super::open_game::{OpenGame, Write};
use super::state::Session;
use crate::report::scoreboard::{MatchGame, MatchStep};
use crate::rules_choice::{RulesChoice, Unplayable};
use crate::rules_form::{Purpose, RulesForm};
use crate::store::{Note, Search};
use crate::text::{Refused, Tone};
use crate::wording::{self, Face, phrases};

/// A game to go to.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A random secret, under this game's rules and manners.
    New,
    /// A random secret under other rules, which are remembered.
    Configured(RulesChoice),
    /// A random secret under the player's own rules, whatever this game's are.
    Usual,
    /// The Amiga program, as it starts with no arguments.
    Amiga,
    Lesson,
    /// The next game of this match, with this secret unless keypeg makes it.
    NextInMatch(Option<Code>),
    /// A daily, a puzzle, a match's first game, or what an id carries. A daily that is done shows its result.
    Given(Box<Record>),
    Resume(i64),
}

impl Session {
    /// The rules that a new game would have.
    pub fn next_rules(&self) -> &Rules {
        &self.next_rules
    }

    /// The form in which they are changed.
    pub fn rules_form(&self) -> RulesForm {
        RulesForm::new(&self.next_rules, Purpose::Play(self.view().mode.manners()))
    }

    /// The rules that the player chose last.
    pub fn own_rules(&self) -> &Rules {
        &self.own_rules
    }

    /// What to ask before this game is left, if anything. New is one stray key away, so it asks
    /// even when nothing would be lost.
    pub fn question_before_leaving(&self, is_for_new: bool) -> Option<&'static str> {
        let view = self.view();
        let was_given = !view.is_all_over()
            && matches!(
                view.origin,
                Origin::Id | Origin::Puzzle { .. } | Origin::Chosen { .. } | Origin::Match(_)
            );
        match self.is_saved() {
            // Nothing can be done here until a link comes.
            true if self.match_step() == Some(MatchStep::Wait) => None,
            _ if !(view.is_under_way() || (was_given && is_for_new)) => None,
            true => is_for_new.then_some(phrases::LEAVE_SAVED_GAME),
            false => Some(phrases::LEAVE_UNSAVED_GAME),
        }
    }

    /// Goes back to the unfinished game played last, if there is one.
    pub fn carry_on(&mut self) {
        if let Ok(&[number]) =
            self.store.get().and_then(|store| store.find(Search::ToResume)).as_deref()
            && let Err(Refused(why)) = self.resume(number)
        {
            self.tell(Tone::Error, text!("Your last game cannot be resumed. {}", why));
        }
        if self.is_first_game {
            self.return_to_finished_game();
        }
    }

    /// Begins the game that the program was started for. Its Cheat draws on `cheats`. If a row has
    /// been played against this code, it is a second try.
    pub fn begin(&mut self, record: Record, cheats: Rng) -> Result<(), Refused> {
        if !matches!(record.origin, Origin::Id | Origin::Puzzle { .. }) {
            self.own_rules = record.rules.clone();
        }
        self.cheats = cheats;
        let record = record.begun_on(self.today());
        let is_the_same = |earlier: &Game| {
            earlier.view().guesses() == 0 && earlier.record().amiga == record.amiga
        };
        match self
            .unfinished_try(&record)
            .filter(|(_, earlier)| earlier.record().rules == record.rules && is_the_same(earlier))
        {
            Some((number, _)) => self.resume(number),
            None => self.start(record),
        }
    }

    /// Makes the rules of this game those that later runs start with.
    pub fn remember_rules(&mut self) {
        self.own_rules = self.next_rules.clone();
        self.store.write(|store| store.set_own_rules(&self.own_rules));
    }

    pub fn change(&mut self, change: Change) -> Result<(), Refused> {
        let (rules, amiga) = (self.next_rules.clone(), self.view().mode.manners());
        match change {
            Change::New => self.start_random(rules, amiga),
            Change::Configured(choice) => match choice.rules(&rules, amiga) {
                Ok((rules, amiga)) => {
                    self.start_random(rules, amiga)?;
                    if amiga.is_none() {
                        self.remember_rules();
                    }
                    Ok(())
                }
                Err(Unplayable::Unsuitable(unsuitable)) => {
                    self.start_random(unsuitable.defaults.clone(), amiga)?;
                    self.tell(Tone::Error, unsuitable.to_string());
                    Ok(())
                }
                Err(impossible) => Err(Refused::because(impossible)),
            },
            Change::Usual => self.start_random(self.own_rules.clone(), None),
            Change::Amiga => {
                self.start_random(Preset::Amiga.rules(), Some(AmigaManners::default()))
            }
            Change::Lesson => self.start(Record::lesson()),
            Change::NextInMatch(secret) => self.go_on_in_match(secret),
            Change::Given(record) => self.start_or_resume(*record),
            Change::Resume(number) => self.resume(number),
        }
    }

    fn start_random(&mut self, rules: Rules, amiga: Option<AmigaManners>) -> Result<(), Refused> {
        let secret = self.secrets.secret(&rules);
        self.start(Record { amiga, ..Record::new(rules, secret) })
    }

    fn start_or_resume(&mut self, record: Record) -> Result<(), Refused> {
        let (record, today) = (record.begun_on(self.today()), self.today());
        if let Some(day) = record.origin.day().filter(|day| day.date > today) {
            return Err(Refused(wording::daily::not_yet(day.date)));
        }
        match (self.unfinished_try(&record), self.finished_daily(&record)) {
            (Some((number, _)), _) => self.resume(number),
            (_, Some(number)) => self.reopen(number),
            _ => self.start(record),
        }
    }

    /// Goes back to the game that was played last, if it is over and still has something to show.
    fn return_to_finished_game(&mut self) {
        let is_due = |saved: &SavedGame| {
            let view = saved.game.view();
            let is_todays = view.origin.day().is_some_and(|day| day.date == self.today());
            // The page is reloaded at any time, where the terminal is started for another game.
            let shows_result =
                self.face == Face::Page && (is_todays || view.origin.round().is_some());
            !saved.shelved && view.outcome.is_some() && (shows_result || !view.is_all_over())
        };
        let last = self.history(0, 1).unwrap_or_default().pop();
        if let Some(last) = last.filter(|last| last.game.as_ref().is_ok_and(is_due)) {
            // It has just been read, and a blank game is left for it.
            let _ = self.reopen(last.number);
        }
    }

    fn go_on_in_match(&mut self, secret: Option<Code>) -> Result<(), Refused> {
        let next = self.next_in_match(secret)?;
        if !self.follow_match() {
            self.start(next)?;
            self.turn.has_taken_seat = secret.is_none();
        }
        Ok(())
    }

    /// Goes to a later game of this match if another window has begun one, and says whether it did.
    pub fn follow_match(&mut self) -> bool {
        let Some(round) = self.view().origin.round().cloned() else { return false };
        let is_later =
            |latest: &MatchGame| latest.round().is_some_and(|other| other.game > round.game);
        let later =
            self.games_of_match(&round).pop().filter(is_later).and_then(|later| later.number);
        let has_followed = later.is_some_and(|number| self.reopen(number).is_ok());
        if has_followed {
            self.tell(
                Tone::News,
                "This match has gone on in another window, and this is where it stands.",
            );
        }
        has_followed
    }

    pub(super) fn start(&mut self, record: Record) -> Result<(), Refused> {
        let saved = SavedGame::new(Game::new(record)?, self.host.now(), &mut self.host.entropy());
        self.switch_to(OpenGame::new(saved));
        self.notice_second_try();
        if self.game().record().is_blank() { Ok(()) } else { self.save() }
    }

    /// A match goes on at its latest game.
    fn resume(&mut self, number: i64) -> Result<(), Refused> {
        self.retry_saving();
        let game = self.stored_game(number)?;
        let latest = game.view().origin.round().and_then(|round| self.games_of_match(round).pop());
        if latest.is_none() && game.view().outcome.is_some() {
            return Err(Refused::because(format!(
                "Game {number} is over. It can be replayed, but not resumed."
            )));
        }
        self.reopen(latest.and_then(|latest| latest.number).unwrap_or(number))?;
        if self.view().allows_play().is_ok() && self.match_step() != Some(MatchStep::Ready) {
            self.tell(Tone::News, phrases::WELCOME_BACK);
            self.notice_shown_secret();
        }
        Ok(())
    }

    /// Opens a stored game, even one that is over.
    pub(super) fn reopen(&mut self, number: i64) -> Result<(), Refused> {
        if self.open.slot.is_some_and(|open| open.number == number) && self.open.is_unsaved {
            return Ok(());
        }
        let mut open = OpenGame::load(self.store.get()?, number)?;
        let was_shelved = std::mem::take(&mut open.saved.shelved);
        self.switch_to(open);
        if was_shelved {
            self.write_or_queue(Write::Note(number, Note::Shelved(false)));
        }
        Ok(())
    }

    fn switch_to(&mut self, open: OpenGame) {
        let view = open.saved.game.view();
        let is_hard =
            if view.mode.is_guessing_game() { view.rules } else { &self.next_rules }.is_hard();
        self.next_rules =
            view.rules.to_builder().hard(is_hard).build().expect("hard mode changes no limit");
        let round = view.origin.round();
        let mut earlier = round.map(|round| self.games_of_match(round)).unwrap_or_default();
        earlier.retain(|game| game.round().map(|own| own.game) < round.map(|round| round.game));
        self.earlier_in_match = earlier;
        let (number, is_blank) =
            (open.slot.map(|slot| slot.number), open.saved.game.record().is_blank());
        let mut left = std::mem::replace(&mut self.open, open);
        (self.turn, self.edits, self.notice, self.is_first_game) = Default::default();

        // A blank game is not stored, so a result that is left for one would come back on a reload.
        let view = left.saved.game.view();
        let may_come_back =
            is_blank && (view.origin.day().is_some() || view.origin.round().is_some());
        left.saved.shelved = view.outcome.is_none() || may_come_back;
        match left.slot {
            _ if left.is_unsaved => self.write_or_queue(Write::Game(Box::new(left))),
            Some(slot) if left.saved.shelved && Some(slot.number) != number => {
                self.write_or_queue(Write::Note(slot.number, Note::Shelved(true)));
            }
            _ => {}
        }
    }
}
