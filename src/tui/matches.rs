//! Leading the players through a match.

use std::time::{Duration, Instant};

use keypeg_app::match_setup::MatchSetup;
use keypeg_app::report::scoreboard::MatchStep;
use keypeg_app::session::Change;
use keypeg_app::text::Refused;
use keypeg_game::engine::Engine;
use keypeg_game::play::Round;

use super::app::{App, OpponentMove};
use super::panel;
use crate::system::job::Job;

/// The time from one of keypeg's rows to the next, so that they can be followed.
const PACE: Duration = Duration::from_millis(900);

impl App {
    pub(super) fn set_up_match(&mut self, setup: Option<MatchSetup>) {
        let setup = setup.unwrap_or_else(|| self.session.match_setup());
        self.open(panel::MatchSetupPanel::new(setup, self.session.next_rules().clone()));
    }

    pub(super) fn plan_match(&mut self, setup: &MatchSetup) -> Result<(), Refused> {
        let round = self.session.plan_match(setup, &self.session.next_rules().clone())?;
        self.make_code(round);
        Ok(())
    }

    pub(super) fn make_code(&mut self, round: Round) {
        self.open(panel::SetSecret::new(round, self.session.next_rules().clone()));
    }

    /// Another window may have played on by now.
    pub(super) fn ask_for_scoreboard(&mut self, stored: Option<i64>) {
        self.session.clear_notice();
        if stored.is_none() && self.session.follow_match() {
            return self.lay_board();
        }
        self.open_scoreboard(stored);
    }

    /// While a row waits for its key pegs, that comes in its place.
    pub(super) fn open_scoreboard(&mut self, stored: Option<i64>) {
        match (stored, self.session.match_step()) {
            (Some(number), _) => {
                let scoreboard = self.session.stored_scoreboard(number);
                self.panels.extend(scoreboard.map(|scoreboard| {
                    Box::new(panel::ScoreboardPanel::new(scoreboard, stored)) as _
                }));
            }
            (None, Some(MatchStep::Score)) => self.open(panel::ScoreRow::new(self.session.peek())),
            (None, _) => {
                let scoreboard = self.session.scoreboard();
                scoreboard.into_iter().for_each(|scoreboard| {
                    self.open(panel::ScoreboardPanel::new(scoreboard, None))
                });
            }
        }
    }

    pub(super) fn go_on_in_match(&mut self) -> Result<(), Refused> {
        match (self.session.match_step(), self.session.view().next_round(), self.session.rematch())
        {
            (Some(MatchStep::Make), Some(round), _) => self.make_code(round),
            (Some(MatchStep::KeypegMakes), ..) => self.change_game(Change::NextInMatch(None)),
            (Some(MatchStep::Over), _, Some(setup)) => return self.plan_match(&setup),
            _ => self.session.take_seat(),
        }
        Ok(())
    }

    /// Lets keypeg play while it is its turn, and says whether it is.
    pub(super) fn tend_opponent(&mut self) -> bool {
        if self.opponent.is_none() {
            let job = self.session.ask_opponent().map(|task| Job::start(task, &Engine::default()));
            self.opponent = job.map(|job| OpponentMove { job, due: Instant::now() + PACE });
        }
        let is_due = |next: &&OpponentMove| {
            !self.has_panel() && (self.skips_ahead || Instant::now() >= next.due)
        };
        if let Some(output) =
            self.opponent.as_ref().filter(is_due).and_then(|next| next.job.output())
        {
            self.opponent = None;
            output
                .and_then(|guess| self.session.accept(guess))
                .unwrap_or_else(|Refused(why)| self.complain(why));
            self.show_what_is_due();
        }
        self.session.match_step() == Some(MatchStep::Watch)
    }
}
