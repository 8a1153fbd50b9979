//! Going from one game to another, and the screens of stored games.

use keypeg_app::keys::Keys;
use keypeg_app::report::scoreboard::MatchStep;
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
        match self.session.change(change) {
            Ok(()) => self.lay_board(),
            Err(Refused(why)) => self.complain(why),
        }
    }

    /// Starts afresh with the game that the session has gone to.
    pub(super) fn lay_board(&mut self) {
        self.ring |= self.session.message().tone == Tone::Error;
        self.keys = Keys::new(self.session.view().rules);
        self.scroll = Scroll::default();
        (self.thinking, self.opponent, self.skips_ahead) = (None, None, false);
        (self.pointer.in_hand, self.pointer.drag) = (None, None);
        self.show_what_is_due();
    }

    /// Shows the result if the game is over, and in a match whatever the board must wait for.
    pub(super) fn show_what_is_due(&mut self) {
        let (view, link) =
            (self.session.view(), self.session.scoreboard().and_then(|now| now.link));
        self.to_print = wording::daily::result(&view).or(link).or(self.to_print.take());
        match self.session.match_step() {
            Some(MatchStep::Ready | MatchStep::Score | MatchStep::Wait) => {
                self.open_scoreboard(None)
            }
            _ if view.outcome.is_some() => self.open(panel::ending(&self.session, &self.keys)),
            _ => {}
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
