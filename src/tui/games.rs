//! Going from one game to another, and the screens of stored games.

use keypeg_app::keys::Keys;
use keypeg_app::session::Change;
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
        self.pointer.empty_hand();
    }

    pub(super) fn open_history(&mut self, replay: Option<i64>) {
        let load =
            |number| self.session.stored_game(number).map(|game| panel::Replay::new(number, game));
        match self
            .session
            .count_games()
            .and_then(|count| Ok(panel::History::new(count, replay.map(load).transpose()?)))
        {
            Ok(history) => self.open(history),
            Err(failure) => self.complain(failure.to_string()),
        }
    }

    pub(super) fn practise_row(&mut self) {
        match self.session.costliest_games() {
            Ok(games) if games.is_empty() => {
                self.session.tell(Tone::News, phrases::NOTHING_TO_PRACTISE)
            }
            Ok(mut games) => {
                let (_, game) =
                    games.swap_remove(self.session.entropy().below(games.len() as u32) as usize);
                self.open(panel::ReviewScreen::for_practice(game));
            }
            Err(failure) => self.complain(failure.to_string()),
        }
    }

    pub(super) fn open_statistics(&mut self) {
        match self.session.statistics_report() {
            Ok(report) => self.open(panel::statistics(report, self.session.view().rules)),
            Err(failure) => self.complain(failure.to_string()),
        }
    }
}
