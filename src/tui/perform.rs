//! What each intent does to the game and the screen.

use keypeg_app::command::Command;
use keypeg_app::report::scoreboard::MatchStep;
use keypeg_app::session::Change;
use keypeg_app::sheet::Sheet;
use keypeg_app::store::Preference;
use keypeg_app::text::{Refused, Text, Tone};
use keypeg_app::wording;
use keypeg_game::coach::ReviewInput;
use keypeg_game::engine::Engine;
use keypeg_game::play::{Action, Edit};

use super::app::App;
use super::intent::{Input, Intent};
use super::panel::{self, Reply};

impl App {
    pub(super) fn tell_panel(&mut self, input: Input) {
        let Some(panel) = self.panels.last_mut() else { return };
        match panel.handle(input) {
            Reply::Stay => {}
            Reply::Refuse => self.ring = true,
            Reply::StayAnd(intent) => self.perform(intent),
            Reply::Open(panel) => self.panels.push(panel),
            Reply::Close => _ = self.panels.pop(),
            Reply::CloseAnd(intent) => {
                self.panels.clear();
                self.perform(intent);
            }
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.perform(Intent::Act(Action::Edit(edit)));
    }

    pub(super) fn perform(&mut self, intent: Intent) {
        self.try_perform(intent).unwrap_or_else(|Refused(why)| self.complain(why));
    }

    fn try_perform(&mut self, intent: Intent) -> Result<(), Refused> {
        match intent {
            Intent::Command(command) => return self.command(command),
            Intent::Act(action) => {
                self.scroll.wanted = None;
                self.session.act(&action)?;
                if matches!(action, Action::Score(_)) {
                    self.panels.clear();
                }
                self.show_what_is_due();
            }
            Intent::Change(change) => self.ask_or_change(change),
            Intent::Confirmed(change) => self.change_game(change),
            Intent::SetUpMatch(choices) => self.set_up_match(choices),
            Intent::PlanMatch(setup) => self.plan_match(&setup)?,
            Intent::MakeCode(round) => self.make_code(*round),
            Intent::Scoreboard(stored) => self.ask_for_scoreboard(stored),
            Intent::GoOnInMatch => self.go_on_in_match()?,
            Intent::BreakMyCode => {
                let sheet = Sheet::new(self.session.view().rules.clone(), &[], Default::default());
                self.open(panel::SheetScreen::new(sheet, Engine::default(), None));
            }
            Intent::Puzzles => self.open(panel::LadderPanel::new(&self.session)),
            Intent::MakePuzzle(rules, wanted) => self.ask_for_puzzle(rules, wanted),
            Intent::Today => self.open(panel::TodayPanel::new(&self.session)),
            Intent::TakeHelp(Command::Cheat) => self.perform(Intent::Act(Action::Cheat)),
            Intent::TakeHelp(_) => self.ask_for_hint()?,
            Intent::Hints => self.open(panel::hints()),
            Intent::Practice => self.open(panel::choose_practice(
                self.session.misses().ok().and_then(|misses| misses.worst()),
            )),
            Intent::PractiseRow => self.practise_row()?,
            Intent::ToggleLiveCount => {
                self.session.choose_live_count(!self.session.has_live_count())
            }
            Intent::ToggleGuard => self.session.choose_guard(!self.session.has_guard()),
            Intent::History(replay) => self.open_history(replay)?,
            Intent::Statistics => {
                let report = self.session.statistics_report()?;
                self.open(panel::statistics(report, self.session.view().rules));
            }
            Intent::Copy(text) => {
                self.to_print = Some(text.clone());
                self.clipboard = Some(text);
                let news =
                    "It is copied, if this terminal allows it. It is also printed when you quit.";
                self.session.tell(Tone::News, news);
            }
            Intent::ScrollRows(rows) => {
                self.scroll.lowest = self.scroll.lowest.saturating_add_signed(rows);
                self.scroll.wanted = Some(self.scroll.lowest);
            }
            Intent::ScrollPages(pages) => {
                let page = self.scroll.page.saturating_sub(1).max(1);
                self.perform(Intent::ScrollRows(pages * page as isize));
            }
            Intent::ToggleBell => {
                self.settings.bell = !self.settings.bell;
                self.session.set_preference(Preference::Bell, &self.settings.bell);
            }
            Intent::NextTheme => {
                self.settings.theme = self.settings.theme.next();
                self.session.set_preference(Preference::Theme, &self.settings.theme);
            }
        }
        Ok(())
    }

    fn command(&mut self, command: Command) -> Result<(), Refused> {
        let step = self.session.match_step().filter(|&step| step != MatchStep::Break);
        if let Some(step) = step.filter(|_| command == Command::Done) {
            match step {
                MatchStep::Watch => self.skips_ahead = true,
                _ => self.ask_for_scoreboard(None),
            }
            return Ok(());
        }
        self.session.permit(command)?;
        let view = self.session.view();
        match command {
            Command::Done => self.perform(Intent::Act(Action::Submit)),
            Command::Hold => self.edit(Edit::Hold),
            Command::CopyLast => self.edit(Edit::CopyLast),
            Command::Fill => self.edit(Edit::Fill),
            Command::Cheat | Command::Hint => match wording::daily::question_before_help(&view) {
                Some(question) => self.open(panel::confirm_help(&question, command)),
                None => self.perform(Intent::TakeHelp(command)),
            },
            Command::Marks => self.open(panel::PencilMarks::new(&view)),
            Command::ClearMarks => self.perform(Intent::Act(Action::ClearMarks)),
            Command::Undo if self.session.question_before_undo().is_none() => {
                self.session.undo()?
            }
            Command::Redo => self.session.redo()?,
            Command::Undo | Command::TakeBack => {
                let question = Text::from(self.session.question_before_take_back());
                self.open(panel::confirm_take_back(&question.to_string()));
            }
            Command::Review if view.has_solution() => self.open(panel::solution(&view)?),
            Command::Review => {
                self.open(panel::ReviewScreen::new(ReviewInput::of(self.session.game())));
            }
            Command::Abort => {
                self.open(panel::confirm_abort(&wording::game::abort_question(&view)))
            }
            Command::Configure => self.open(panel::Configure::new(self.session.rules_form())),
            Command::New => self.ask_or_change(Change::New),
            Command::Quit => self.has_quit = true,
            Command::Help => self.open(panel::help()),
            Command::Menu => self.open(panel::Menu::default()),
        }
        Ok(())
    }
}
