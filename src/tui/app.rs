//! The board's state, and what each intent does to it.

use crossterm::event::Event;
use keypeg_game::{Action, Chance, Command, Edit, Game, Keys, Record, Refusal, Tone, Unsuitable};
use keypeg_rules::Rules;

use super::canvas::Targets;
use super::mouse::Pointer;
use super::panel::{self, Input, Panel, Reply};
use super::theme::{Depth, ThemeName};

/// What a key or a click asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A button, which may ask first or open a panel.
    Command(Command),
    Act(Action),
    Start(Rules),
    /// Starts a game on the Amiga's default board, and says why.
    FallBack(Unsuitable),
    ScrollRows(isize),
    ScrollPages(isize),
    ToggleBell,
    NextTheme,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub bell: bool,
    pub theme: ThemeName,
}

impl Settings {
    pub fn from_environment() -> Self {
        Self { bell: true, theme: ThemeName::from_environment() }
    }
}

#[derive(Default)]
pub struct Scroll {
    /// The lowest row that the player asked to see, or `None` to follow the current row.
    pub wanted: Option<usize>,
    /// The lowest row, and the number of rows, in the last frame.
    pub lowest: usize,
    pub page: usize,
}

pub struct App {
    pub(super) game: Game,
    pub(super) keys: Keys,
    pub(super) settings: Settings,
    pub(super) depth: Depth,
    pub(super) panel: Option<Box<dyn Panel>>,
    pub(super) pointer: Pointer,
    pub(super) scroll: Scroll,
    pub(super) targets: Targets,
    chance: Chance,
    ring: bool,
    quit: bool,
}

impl App {
    pub fn new(game: Game, chance: Chance, settings: Settings, depth: Depth) -> Self {
        Self {
            keys: Keys::new(game.view().rules),
            game,
            settings,
            depth,
            panel: None,
            pointer: Pointer::default(),
            scroll: Scroll::default(),
            targets: Targets::default(),
            chance,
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

    /// The game has made a refusal its message already.
    fn try_perform(&mut self, intent: Intent) -> Result<(), Refusal> {
        match intent {
            Intent::Command(command) => return self.command(command),
            Intent::Act(action) => {
                self.scroll.wanted = None;
                self.game.act(&action)?;
                if self.game.view().outcome.is_some() {
                    self.open(panel::ending(&self.game.view(), &self.keys));
                }
            }
            Intent::Start(rules) => {
                let secret = self.chance.secret(&rules);
                let record = Record { amiga: self.game.view().amiga, ..Record::new(rules, secret) };
                self.game = Game::new(record, self.chance.fork())?;
                self.keys = Keys::new(self.game.view().rules);
                self.scroll = Scroll::default();
                self.pointer.empty_hand();
            }
            Intent::FallBack(unsuitable) => {
                self.perform(Intent::Start(unsuitable.defaults.clone()));
                self.game.tell(Tone::Error, unsuitable.to_string());
                self.ring = true;
            }
            Intent::ScrollRows(rows) => {
                self.scroll.lowest = self.scroll.lowest.saturating_add_signed(rows);
                self.scroll.wanted = Some(self.scroll.lowest);
            }
            Intent::ScrollPages(pages) => {
                let page = self.scroll.page.saturating_sub(1).max(1);
                self.perform(Intent::ScrollRows(pages * page as isize));
            }
            Intent::ToggleBell => self.settings.bell = !self.settings.bell,
            Intent::NextTheme => self.settings.theme = self.settings.theme.next(),
        }
        Ok(())
    }

    fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.permit(command)?;
        let view = self.game.view();
        match command {
            Command::Done => self.perform(Intent::Act(Action::Submit)),
            Command::Hold => self.edit(Edit::Hold),
            Command::CopyLast => self.edit(Edit::CopyLast),
            Command::Fill => self.edit(Edit::Fill),
            Command::Cheat => self.perform(Intent::Act(Action::Cheat)),
            Command::Abort => self.open(panel::confirm_abort()),
            Command::Configure => self.open(panel::Configure::new(&view)),
            Command::New if view.is_under_way() => self.open(panel::confirm_new(view.rules)),
            Command::New => self.perform(Intent::Start(view.rules.clone())),
            Command::Quit => self.quit = true,
            Command::Help => self.open(panel::Help::default()),
            Command::Menu => self.open(panel::Menu::default()),
        }
        Ok(())
    }

    fn open(&mut self, panel: impl Panel + 'static) {
        self.pointer.drag = None;
        self.panel = Some(Box::new(panel));
    }
}
