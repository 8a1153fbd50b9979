//! Going from one game to another, and the screens of stored games.

use keypeg_app::keys::Keys;
use keypeg_app::session::Change;
use keypeg_app::store;
use keypeg_app::text::{Refused, Tone};
use keypeg_app::wording::{self, phrases};

use super::app::{App, Scroll};
use super::panel;

impl App {
    pub(super) fn ask_or_change(&mut self, change: Change) {
        match self.session.question_before_leaving(change == Change::New) {
            Some(question) => self.open(panel::confirm_leaving(question, change)),
            None => self.change_game(change),
        }
    }

    pub(super) fn change_game(&mut self, change: Change) {
        if let Err(Refused(why)) = self.session.change(change) {
            return self.complain(why);
        }
        self.ring |= self.session.message().tone == Tone::Error;
        self.keys = Keys::new(self.session.view().rules);
        self.scroll = Scroll::default();
        self.thinking = None;
        (self.pointer.in_hand, self.pointer.drag) = (None, None);
        self.open_ending();
    }

    /// Shows the result, if the game is over.
    pub(super) fn open_ending(&mut self) {
        if self.session.view().outcome.is_some() {
            self.daily_result =
                wording::daily::result(&self.session.view()).or(self.daily_result.take());
            self.open(panel::ending(&self.session, &self.keys));
        }
    }

    pub(super) fn open_history(&mut self, replay: Option<i64>) -> store::Result<()> {
        let game = replay.map(|number| self.session.stored_game(number)).transpose()?;
        self.open(panel::History::new(self.session.count_games()?));
        if let Some((number, game)) = replay.zip(game) {
            self.panels.push(Box::new(panel::Replay::new(number, game)));
        }
        Ok(())
    }

    pub(super) fn practise_row(&mut self) -> store::Result<()> {
        let mut games = self.session.costliest_games()?;
        if games.is_empty() {
            self.session.tell(Tone::News, phrases::NOTHING_TO_PRACTISE);
        } else {
            let drawn = self.session.entropy().below(games.len() as u32);
            self.open(panel::ReviewScreen::for_practice(games.swap_remove(drawn as usize).1));
        }
        Ok(())
    }
}
