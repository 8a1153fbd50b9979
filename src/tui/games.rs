//! Going from one game to another, and the screens of stored games.

use keypeg_app::keys::Keys;
use keypeg_app::session::Change;
use keypeg_app::store;
use keypeg_app::text::{Refused, Tone};
use keypeg_app::wording::phrases;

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
        self.session.change(change).unwrap_or_else(|Refused(why)| self.complain(why));
        self.ring |= self.session.message().tone == Tone::Error;
        self.keys = Keys::new(self.session.view().rules);
        self.scroll = Scroll::default();
        self.thinking = None;
        (self.pointer.in_hand, self.pointer.drag) = (None, None);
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
