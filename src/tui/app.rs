//! The board's state.

use std::time::Instant;

use keypeg_app::keys::Keys;
use keypeg_app::session::{Session, SessionTask};
use keypeg_app::text::{Text, Tone};
use keypeg_rules::Color;
use ratatui::layout::Position;

use super::canvas::Targets;
use super::panel::Panel;
use super::scene::Settings;
use super::theme::Depth;
use crate::chores::Chores;
use crate::system::job::Job;

#[derive(Default)]
pub struct Pointer {
    /// The colour that a click on a hole places.
    pub in_hand: Option<Color>,
    pub drag: Option<Drag>,
    /// The top left corner of the palette, while it floats.
    pub floating_palette: Option<Position>,
}

#[derive(Clone, Copy)]
pub enum Drag {
    /// A peg, from a hole of the draft or from elsewhere. It is `at` nowhere until it has moved.
    Peg { color: Color, from: Option<usize>, at: Option<Position> },
    /// The floating palette, held this far from its corner.
    Palette { grip: Position },
}

/// What the player asked for last.
pub struct Thinking {
    pub job: Job<SessionTask>,
    /// For a hint, the moment at which it was asked for. A move makes it useless.
    pub hint_for: Option<String>,
}

/// keypeg's next guess in a match, which is not played before it is due.
pub struct OpponentMove {
    pub job: Job<SessionTask>,
    pub due: Instant,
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
    pub session: Session,
    pub keys: Keys,
    pub settings: Settings,
    pub depth: Depth,
    /// The last is on top, and takes all input.
    pub panels: Vec<Box<dyn Panel>>,
    pub pointer: Pointer,
    pub scroll: Scroll,
    pub thinking: Option<Thinking>,
    /// With the session's `state` when they were asked for.
    pub figures: Option<(String, Job<SessionTask>)>,
    pub opponent: Option<OpponentMove>,
    /// Whether keypeg plays the rest of this game without a pause.
    pub skips_ahead: bool,
    pub chores: Chores,
    pub targets: Targets,
    pub is_too_small: bool,
    /// Text waiting to go to the clipboard.
    pub clipboard: Option<String>,
    /// The last daily's result or match's link, which is printed at the end.
    pub to_print: Option<String>,
    pub ring: bool,
    pub has_quit: bool,
}

impl App {
    pub fn new(session: Session, settings: Settings, depth: Depth) -> Self {
        Self {
            keys: Keys::new(session.view().rules),
            session,
            settings,
            depth,
            panels: Vec::new(),
            pointer: Pointer::default(),
            scroll: Scroll::default(),
            thinking: None,
            figures: None,
            opponent: None,
            skips_ahead: false,
            chores: Chores::default(),
            targets: Targets::default(),
            is_too_small: false,
            clipboard: None,
            to_print: None,
            ring: false,
            has_quit: false,
        }
    }

    pub fn has_panel(&self) -> bool {
        !self.panels.is_empty()
    }

    /// Whether the bell should ring, once.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.ring) && self.settings.bell
    }

    pub fn complain(&mut self, text: impl Into<Text>) {
        self.session.tell(Tone::Error, text);
        self.ring = true;
    }

    pub fn open(&mut self, panel: impl Panel + 'static) {
        self.pointer.drag = None;
        self.panels = vec![Box::new(panel)];
    }
}
