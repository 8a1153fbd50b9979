//! The session's slow work for the board, which is done in the background.

use keypeg_app::session::{Change, Finding, SessionTask};
use keypeg_app::text::{Refused, Tone};
use keypeg_app::wording::phrases;
use keypeg_game::engine::Engine;
use keypeg_game::puzzle::Wanted;
use keypeg_rules::Rules;

use super::app::{App, Thinking};
use crate::system::job::Job;

impl App {
    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refused> {
        let hint_for = Some(self.session.move_stamp());
        if self.thinking.as_ref().is_some_and(|thinking| thinking.hint_for == hint_for) {
            self.session.tell(Tone::Prompt, phrases::THINKING);
        } else if let Some(task) = self.session.ask_for_hint(true)? {
            self.think(task, hint_for, phrases::THINKING);
        }
        Ok(())
    }

    pub(super) fn ask_for_puzzle(&mut self, rules: Rules, wanted: Wanted) {
        let task = self.session.ask_for_puzzle(rules, wanted);
        self.think(task, None, phrases::MAKING_A_PUZZLE);
    }

    /// Keeps the figures and earlier hints beside the game up to date, and says whether they are being worked out.
    fn tend_figures(&mut self) -> bool {
        let stamp = self.session.state();
        self.figures.take_if(|(asked_at, _)| *asked_at != stamp);
        if let Some(output) = self.figures.as_ref().and_then(|(_, job)| job.output()) {
            self.figures = None;
            // Figures that cannot be had are left out.
            let _ = output.and_then(|finding| self.session.accept(finding));
        }
        if self.figures.is_none() {
            self.figures = self
                .session
                .ask_for_missing()
                .map(|task| (stamp, Job::start(task, &Engine::default())));
        }
        self.figures.is_some()
    }

    pub(super) fn open_id(&mut self, id: &str) {
        self.think(SessionTask::ReadId(id.to_owned()), None, phrases::THINKING);
    }

    fn think(&mut self, task: SessionTask, hint_for: Option<String>, meanwhile: &str) {
        self.thinking = Some(Thinking { job: Job::start(task, &Engine::default()), hint_for });
        self.session.tell(Tone::Prompt, meanwhile);
    }

    /// Takes in any work that has finished in the background, and says whether more is under way.
    pub fn catch_up(&mut self) -> bool {
        self.thinking.take_if(|thinking| {
            thinking.hint_for.as_ref().is_some_and(|moment| *moment != self.session.move_stamp())
        });
        if let Some(output) = self.thinking.as_ref().and_then(|thinking| thinking.job.output()) {
            self.thinking = None;
            let accepted = output.and_then(|finding| match finding {
                Finding::Game(record) => {
                    self.ask_or_change(Change::Given(record));
                    Ok(())
                }
                Finding::Link(link) => self.session.open_link(*link).map(|()| {
                    self.panels.clear();
                    self.lay_board();
                }),
                hints => self.session.accept(hints),
            });
            accepted.unwrap_or_else(|Refused(why)| self.complain(why));
        }
        let in_panel = self.panels.last_mut().is_some_and(|panel| panel.catch_up());
        let is_watching = self.tend_opponent();
        let has_figures_to_come = self.tend_figures();
        self.chores.tend(&mut self.session)
            || has_figures_to_come
            || is_watching
            || in_panel
            || self.thinking.is_some()
    }
}
