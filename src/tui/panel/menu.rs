//! The menu, through which every other screen is found.

use keypeg_app::command::Command;
use keypeg_app::session::Change;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::kit::{Panel, Reply, content_width, cycled, main_window};
use crate::tui::canvas::{Canvas, Target, width};
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;

/// Each item's label, and its key if that is not a command's. One with no intent only closes the menu.
const ITEMS: [(&str, &str, Option<Intent>); 19] = [
    ("Back to the board", "Esc", None),
    ("Hints so far", "i", Some(Intent::Hints)),
    ("Take back a row", "k", Some(Intent::Command(Command::TakeBack))),
    ("New game", "", Some(Intent::Command(Command::New))),
    ("Today", "d", Some(Intent::Today)),
    ("Puzzles", "p", Some(Intent::Puzzles)),
    ("Lesson", "l", Some(Intent::Change(Change::Lesson))),
    ("Practice", "r", Some(Intent::Practice)),
    ("Match for two", "f", Some(Intent::SetUpMatch(None))),
    ("Break my code", "m", Some(Intent::BreakMyCode)),
    ("Configure", "", Some(Intent::Command(Command::Configure))),
    ("History", "h", Some(Intent::History(None))),
    ("Statistics", "s", Some(Intent::Statistics)),
    ("How to play", "", Some(Intent::Command(Command::Help))),
    ("Guard against slips", "g", Some(Intent::ToggleGuard)),
    ("Count codes left", "c", Some(Intent::ToggleLiveCount)),
    ("Theme", "t", Some(Intent::NextTheme)),
    ("Bell", "b", Some(Intent::ToggleBell)),
    ("Quit", "", Some(Intent::Command(Command::Quit))),
];

#[derive(Default)]
pub struct Menu {
    focus: usize,
    /// The key shown beside each item.
    shortcuts: Vec<(String, usize)>,
}

impl Menu {
    fn choose(&mut self, index: usize) -> Reply {
        self.focus = index;
        match ITEMS[index].2.clone() {
            Some(
                setting @ (Intent::NextTheme
                | Intent::ToggleBell
                | Intent::ToggleGuard
                | Intent::ToggleLiveCount),
            ) => Reply::StayAnd(setting),
            Some(intent) => Reply::CloseAnd(intent),
            None => Reply::Close,
        }
    }
}

impl Panel for Menu {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let theme = scene.theme;
        let area = main_window(canvas, "Menu", content_width(canvas, 30), ITEMS.len() as u16);
        let first = (self.focus + 1).saturating_sub(area.height.into());
        self.shortcuts.clear();
        for ((index, (label, key, intent)), line) in
            ITEMS.iter().enumerate().skip(first).zip(area.rows())
        {
            let mut style = if index == self.focus { theme.main_button } else { theme.card };
            let (mut label, mut note) = ((*label).to_owned(), (*key).to_owned());
            match intent {
                Some(Intent::Command(command)) => {
                    note = scene.keys.key(*command).unwrap_or(note);
                    if scene.session.check(*command).is_err() {
                        style = style.patch(Style { bg: None, ..theme.disabled_button });
                    }
                }
                Some(Intent::NextTheme) => label.extend([": ", scene.settings.theme.name()]),
                Some(Intent::ToggleBell) => {
                    label.push_str(if scene.settings.bell { ": on" } else { ": off" })
                }
                Some(Intent::ToggleLiveCount) => {
                    label.push_str(if scene.session.has_live_count() { ": on" } else { ": off" })
                }
                Some(Intent::ToggleGuard) => {
                    label.push_str(if scene.session.has_guard() { ": on" } else { ": off" })
                }
                _ => {}
            }
            self.shortcuts.push((note.clone(), index));
            canvas.fill(line, style);
            canvas.text(
                line.x,
                line.y,
                &format!("{}{label}", if index == self.focus { "›" } else { " " }),
                Style::new(),
            );
            let note_at = Rect { x: line.right().saturating_sub(width(&note) + 1), ..line };
            canvas.text(
                note_at.x,
                line.y,
                &note,
                if style == theme.card { theme.accent } else { Style::new() },
            );
            canvas.target(line, Target::Panel(Input::Pick(index)));
        }
    }

    fn handle(&mut self, input: Input) -> Reply {
        match input {
            Input::Up => self.focus = cycled(self.focus, -1, ITEMS.len()),
            Input::Down => self.focus = cycled(self.focus, 1, ITEMS.len()),
            Input::Scroll(lines) => {
                self.focus = self.focus.saturating_add_signed(lines).min(ITEMS.len() - 1)
            }
            Input::Enter | Input::Char(' ') => return self.choose(self.focus),
            Input::Pick(index) => return self.choose(index),
            Input::Escape => return Reply::Close,
            Input::Char(key) => {
                let shortcut = self.shortcuts.iter().find(|(name, _)| name.chars().eq([key]));
                return shortcut
                    .map(|&(_, index)| index)
                    .map_or(Reply::Stay, |index| self.choose(index));
            }
            _ => {}
        }
        Reply::Stay
    }
}
