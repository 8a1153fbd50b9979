//! The board's state, and what each intent does to it.

use crossterm::event::Event;
use keypeg_app::command::Command;
use keypeg_app::keys::Keys;
use keypeg_app::report::statistics::daily_spread;
use keypeg_app::session::{Change, Session, SessionTask};
use keypeg_app::sheet::Sheet;
use keypeg_app::store::Preference;
use keypeg_app::text::{Refused, Text, Tone};
use keypeg_app::wording;
use keypeg_game::coach::ReviewInput;
use keypeg_game::engine::Engine;
use keypeg_game::play::{Action, Edit};

use super::canvas::Targets;
use super::intent::{Input, Intent};
use super::mouse::Pointer;
use super::panel::{self, Panel, Reply};
use super::scene::Settings;
use super::theme::Depth;
use super::thinking::Thinking;
use crate::chores::Chores;
use crate::system::job::Job;

#[derive(Default)]
pub struct Scroll {
    /// The lowest row that the player asked to see, or `None` to follow the current row.
    pub wanted: Option<usize>,
    /// The lowest row, and the number of rows, in the last frame.
    pub lowest: usize,
    pub page: usize,
}

pub struct App {
    pub(super) session: Session,
    pub(super) keys: Keys,
    pub(super) settings: Settings,
    pub(super) depth: Depth,
    pub(super) panel: Option<Box<dyn Panel>>,
    pub(super) pointer: Pointer,
    pub(super) scroll: Scroll,
    pub(super) thinking: Option<Thinking>,
    /// With the state of the game for which they were asked.
    pub(super) figures: Option<(String, Job<SessionTask>)>,
    pub(super) chores: Chores,
    pub(super) targets: Targets,
    pub(super) is_too_small: bool,
    /// Text waiting to go to the clipboard.
    pub(super) clipboard: Option<String>,
    /// The result of the last daily game that ended here.
    pub(super) daily_result: Option<String>,
    pub(super) ring: bool,
    quit: bool,
}

impl App {
    pub fn new(session: Session, settings: Settings, depth: Depth) -> Self {
        Self {
            keys: Keys::new(session.view().rules),
            session,
            settings,
            depth,
            panel: None,
            pointer: Pointer::default(),
            scroll: Scroll::default(),
            thinking: None,
            figures: None,
            chores: Chores::default(),
            targets: Targets::default(),
            is_too_small: false,
            clipboard: None,
            daily_result: None,
            ring: false,
            quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Whether the bell should ring, once.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.ring) && self.settings.bell
    }

    pub fn handle(&mut self, event: &Event) {
        match event {
            // Windows reports releases too.
            Event::Key(key) if !key.is_release() => self.handle_key(*key),
            Event::Mouse(mouse) => self.handle_mouse(*mouse),
            Event::Paste(text) => self.handle_paste(text),
            _ => {}
        }
    }

    pub(super) fn tell_panel(&mut self, input: Input) {
        let Some(panel) = &mut self.panel else { return };
        match panel.handle(input) {
            Reply::Stay => {}
            Reply::Refuse => self.ring = true,
            Reply::StayAnd(intent) => self.perform(intent),
            Reply::Close => self.panel = None,
            Reply::CloseAnd(intent) => {
                self.panel = None;
                self.perform(intent);
            }
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.perform(Intent::Act(Action::Edit(edit)));
    }

    pub(super) fn perform(&mut self, intent: Intent) {
        self.ring |= self.try_perform(intent).is_err();
    }

    /// A refusal is the session's message already.
    fn try_perform(&mut self, intent: Intent) -> Result<(), Refused> {
        match intent {
            Intent::Command(command) => return self.command(command),
            Intent::Act(action) => {
                self.scroll.wanted = None;
                self.session.act(&action)?;
                if self.session.view().outcome.is_some() {
                    self.daily_result = wording::game::daily_result(&self.session.view())
                        .or(self.daily_result.take());
                    self.open(panel::ending(
                        &self.session.view(),
                        &self.keys,
                        self.session
                            .record_line()
                            .into_iter()
                            .chain(daily_spread(&self.session.daily_spread())),
                    ));
                }
            }
            Intent::Mark(hole, color) => {
                self.perform(Intent::Act(self.session.view().next_mark(hole, color)))
            }
            Intent::Change(change) => self.ask_or_change(change),
            Intent::Confirmed(change) => self.change_game(change),
            Intent::SetSecret => self.open(panel::SetSecret::new(self.session.next_rules())),
            Intent::BreakMyCode => {
                let sheet = Sheet::new(self.session.view().rules.clone(), &[], Default::default());
                self.open(panel::SheetScreen::new(sheet, Engine::default(), None));
            }
            Intent::Puzzles => self.open(panel::choose_difficulty()),
            Intent::MakePuzzle(wanted) => self.ask_for_puzzle(Some(wanted)),
            Intent::DailyPuzzle => self.ask_for_puzzle(None),
            Intent::Practice => self.open(panel::choose_practice(
                self.session.misses().ok().and_then(|misses| misses.worst()),
            )),
            Intent::PractiseRow => self.practise_row(),
            Intent::ToggleLiveCount => {
                self.session.choose_live_count(!self.session.has_live_count())
            }
            Intent::ToggleGuard => self.session.choose_guard(!self.session.has_guard()),
            Intent::History(replay) => self.open_history(replay),
            Intent::Statistics => self.open_statistics(),
            Intent::Copy(text) => {
                self.clipboard = Some(text);
                let news = "Your result is copied, if this terminal allows it. It is also printed when you quit.";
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
        self.session.permit(command)?;
        let view = self.session.view();
        match command {
            Command::Done => self.perform(Intent::Act(Action::Submit)),
            Command::Hold => self.edit(Edit::Hold),
            Command::CopyLast => self.edit(Edit::CopyLast),
            Command::Fill => self.edit(Edit::Fill),
            Command::Cheat => self.perform(Intent::Act(Action::Cheat)),
            Command::Hint => self.ask_for_hint()?,
            Command::Marks => self.open(panel::PencilMarks::new(&view)),
            Command::Review => {
                self.open(panel::ReviewScreen::new(ReviewInput::of(self.session.game())));
            }
            Command::Abort => self.open(panel::confirm_abort()),
            Command::Configure => self.open(panel::Configure::new(self.session.rules_form())),
            Command::New => self.ask_or_change(Change::New),
            Command::Quit => self.quit = true,
            Command::Help => self.open(panel::help()),
            Command::Menu => self.open(panel::Menu::default()),
        }
        Ok(())
    }

    pub(super) fn complain(&mut self, text: impl Into<Text>) {
        self.session.tell(Tone::Error, text);
        self.ring = true;
    }

    pub(super) fn open(&mut self, panel: impl Panel + 'static) {
        self.pointer.drag = None;
        self.panel = Some(Box::new(panel));
    }
}
