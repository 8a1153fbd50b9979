//! The pencil marks, as a grid of holes and colours.

use keypeg_app::command::Command;
use keypeg_app::keys::Keys;
use keypeg_app::text;
use keypeg_app::text::Text;
use keypeg_game::play::{Action, Mark, View};
use keypeg_rules::{Color, MAX_LETTERS};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::kit::{Panel, Reply, content_width, cycled, footer, window};
use crate::tui::canvas::{Canvas, Target, wrap};
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::message;
use crate::tui::palette::Palette;
use crate::tui::peg::{Face, Pegs, Size};
use crate::tui::scene::Scene;

const LABEL_WIDTH: u16 = 10;
const SHORT_LABEL_WIDTH: u16 = 6;
pub struct PencilMarks {
    keys: Keys,
    holes: usize,
    /// 0 for all holes, and else the hole's number.
    line: usize,
    tool: Mark,
}

impl PencilMarks {
    pub fn new(view: &View) -> Self {
        Self { keys: Keys::new(view.rules), holes: view.rules.pegs(), line: 0, tool: Mark::Cross }
    }

    fn help(&self, scene: &Scene, is_short: bool) -> Text {
        let (does, other) = match self.tool {
            Mark::Cross => ("cross it out", "ticks"),
            Mark::Tick => ("tick it", "crosses"),
        };
        let more =
            (!is_short).then_some(" Again takes a mark off, ↑↓ pick the hole, and Del clears all.");
        text!(scene.view.rules; "Type a {colour} to {}. Space: {}.{}", does, other, more)
    }

    /// The help, after any hint, which the window covers and which is what the player marks from.
    fn remarks(&self, scene: &Scene, width: u16, is_short: bool) -> Vec<Line<'static>> {
        let hint = scene.session.hint().map(|hint| hint.line().with_grid("\n"));
        let help = wrap(self.help(scene, is_short || hint.is_some()), width, scene.theme.muted);
        let hint = hint.map(|hint| message::with_pegs(&hint, width, scene.theme.good, scene));
        [hint.unwrap_or_default(), help].concat()
    }

    fn draw_buttons(&self, canvas: &mut Canvas, area: Rect) {
        let other_tool = if self.tool == Mark::Cross { "Tick" } else { "Cross" };
        let buttons = [
            (other_tool, "Space", Input::Char(' ')),
            ("Hole", "↓", Input::Down),
            ("Clear", "Del", Input::Backspace),
            ("Close", "Esc", Input::Escape),
        ];
        footer(canvas, area, &buttons, Some(3));
    }

    /// Letters are too many for a line, so one hole at a time has the keyboard.
    fn draw_keyboard(&self, canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
        let around = layout.side().unwrap_or(layout.palette_area);
        let width = content_width(canvas, around.width.saturating_sub(4).min(44));
        let keyboard = Palette::new(scene, Pegs::new(scene.view.rules, Size::Compact), width);
        let keyboard = keyboard.marked_for(&scene.view, self.line.checked_sub(1), false);
        let help = self.remarks(scene, width, true);
        let title = if self.line == 0 {
            "Marks for all holes".to_owned()
        } else {
            format!("Marks for hole {}", self.line)
        };
        let area = window(canvas, around, &title, width, keyboard.height() + help.len() as u16 + 1);
        canvas.within(area, |canvas| {
            keyboard.draw(canvas, area, scene, None);
            for (color, cell) in keyboard.cells(area, scene) {
                canvas.target(cell, self.target(self.line, color));
            }
            canvas.lines(Rect { y: area.y + keyboard.height(), ..area }, &help);
        });
        self.draw_buttons(canvas, area);
    }

    fn target(&self, line: usize, color: Color) -> Target {
        Target::Panel(Input::Pick(line * MAX_LETTERS + color.index()))
    }

    fn mark(&self, color: Color) -> Reply {
        Reply::StayAnd(Intent::Act(Action::Mark(self.tool, self.line.checked_sub(1), color)))
    }
}

impl Panel for PencilMarks {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
        if scene.view.rules.words().is_some() {
            return self.draw_keyboard(canvas, scene, layout);
        }
        let (View { rules, marks, .. }, theme) = (scene.view, scene.theme);
        let (pegs, colors) =
            (Pegs::abbreviated(rules, scene.keys, Size::Compact), rules.palette().len() as u16);
        let in_full = LABEL_WIDTH + colors * pegs.pitch();
        let wanted = in_full.max(layout.message.width.saturating_sub(4));
        // The labels shorten and the pegs close up, rather than cover the key pegs beside them.
        let room = layout.side().map_or(wanted, |side| side.width.saturating_sub(2));
        let (hole, label_width) = match in_full > room {
            true => ("", SHORT_LABEL_WIDTH),
            false => ("Hole ", LABEL_WIDTH),
        };
        let width =
            content_width(canvas, wanted.min(room).max(label_width + colors * pegs.width()));
        let pitch = ((width + 1).saturating_sub(label_width) / colors)
            .clamp(pegs.width(), pegs.pitch() + 2);
        // The rows must stay in sight, so above the board there is room for one line only.
        let (around, lines) = match layout.side() {
            Some(side) => {
                canvas.fill(side, theme.page);
                (side, self.holes as u16 + 1)
            }
            None => (layout.message, 1),
        };
        let help = match lines {
            1 => wrap(self.help(scene, true), width, theme.muted),
            _ => self.remarks(scene, width, false),
        };
        let gap = u16::from(lines > 1);
        let below = help.len() as u16 + 1 + 2 * gap;
        let area = window(canvas, around, "Pencil marks", width, gap + lines + below);
        let grid =
            Rect { y: area.y + gap, height: area.height.saturating_sub(below + gap), ..area };
        let first = (self.line + 1).saturating_sub(grid.height.into());
        canvas.within(area, |canvas| {
            for (line, row) in (first..=self.holes).zip(grid.rows()) {
                let label = if line == 0 { "All".to_owned() } else { format!("{hole}{line}") };
                let (marker, style) =
                    if line == self.line { ("›", theme.accent) } else { (" ", Style::new()) };
                canvas.text(row.x, row.y, &format!("{marker} {label}"), style);
                for (color, x) in rules.palette().zip((row.x + label_width..).step_by(pitch.into()))
                {
                    let face = match marks.at(rules, line.checked_sub(1), color) {
                        Some(Mark::Tick) => Face::Starred(color),
                        Some(Mark::Cross) => Face::Crossed(color),
                        None => Face::Peg(color),
                    };
                    let cell = pegs.draw(canvas, x, row.y, face);
                    canvas.target(Rect { width: pitch, ..cell }, self.target(line, color));
                }
            }
            canvas.lines(Rect { y: grid.bottom() + gap, ..area }, &help);
        });
        self.draw_buttons(canvas, area);
    }

    fn handle(&mut self, input: Input) -> Reply {
        match input {
            Input::Up | Input::Left | Input::Scroll(..0) => {
                self.line = cycled(self.line, -1, self.holes + 1)
            }
            Input::Down | Input::Right | Input::Scroll(_) => {
                self.line = cycled(self.line, 1, self.holes + 1)
            }
            Input::Pick(cell) => {
                self.line = cell / MAX_LETTERS;
                return Color::new(cell % MAX_LETTERS)
                    .map_or(Reply::Stay, |color| self.mark(color));
            }
            Input::Escape | Input::Enter => return Reply::Close,
            Input::Backspace => return Reply::StayAnd(Intent::Command(Command::ClearMarks)),
            Input::Char(' ') => {
                self.tool = if self.tool == Mark::Cross { Mark::Tick } else { Mark::Cross }
            }
            Input::Char(key) => {
                return match self.keys.command(key) {
                    Some(Command::Marks) => Reply::Close,
                    Some(step @ (Command::Undo | Command::Redo)) => {
                        Reply::StayAnd(Intent::Command(step))
                    }
                    // What these say would lie under the grid.
                    Some(help @ (Command::Hint | Command::Cheat)) => {
                        Reply::CloseAnd(Intent::Command(help))
                    }
                    _ => self.keys.color(key).map_or(Reply::Refuse, |color| self.mark(color)),
                };
            }
            _ => {}
        }
        Reply::Stay
    }
}
