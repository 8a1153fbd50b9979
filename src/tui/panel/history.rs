//! The list of stored games.

use jiff::tz::TimeZone;
use keypeg_app::report::history;
use keypeg_app::session::Change;
use keypeg_app::store::Listed;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::kit::{Panel, Reply, content_width, footer, list_item, main_window};
use super::replay::Replay;
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;

const MAX_LINES: usize = 30;

/// Reads only the games on screen, so that a long history costs nothing.
pub struct History {
    count: usize,
    zone: TimeZone,
    top: usize,
    focus: usize,
    shown: Vec<Listed>,
}

impl History {
    pub fn new(count: usize) -> Self {
        Self { count, zone: crate::system::host::time_zone(), top: 0, focus: 0, shown: Vec::new() }
    }

    fn in_focus(&self) -> Option<&Listed> {
        self.shown.get(self.focus.checked_sub(self.top)?)
    }

    fn resumable(&self) -> Option<i64> {
        let listed = self.in_focus()?;
        (!listed.game.as_ref().ok()?.game.view().is_all_over()).then_some(listed.number)
    }

    fn move_focus(&mut self, lines: isize) {
        self.focus = self.focus.saturating_add_signed(lines).min(self.count.saturating_sub(1));
    }

    fn open(&self) -> Option<Reply> {
        let (number, game) = (self.in_focus()?.number, self.in_focus()?.game.clone().ok()?.game);
        Some(match game.view().origin.round() {
            Some(_) => Reply::StayAnd(Intent::Scoreboard(Some(number))),
            None => Reply::Open(Box::new(Replay::new(number, game))),
        })
    }
}

impl Panel for History {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let theme = scene.theme;
        let title = if self.count > 0 {
            format!("History · {} of {}", self.focus + 1, self.count)
        } else {
            "History".to_owned()
        };
        let area = main_window(
            canvas,
            &title,
            content_width(canvas, 74),
            self.count.clamp(2, MAX_LINES) as u16 + 3,
        );
        let list = Rect { y: area.y + 1, height: area.height.saturating_sub(3), ..area };
        let lines = usize::from(list.height).max(1);
        self.top = self.top.clamp((self.focus + 1).saturating_sub(lines), self.focus);
        match scene.session.history(self.top, lines) {
            Ok(games) if games.is_empty() => canvas.lines(
                list,
                &wrap(keypeg_app::wording::phrases::NO_GAMES, list.width, Style::new()),
            ),
            Ok(games) => self.shown = games,
            Err(error) => canvas.lines(list, &wrap(error, list.width, theme.error)),
        }
        for ((listed, index), line) in self.shown.iter().zip(self.top..).zip(list.rows()) {
            let text = if list.width < 64 {
                history::short_line(listed)
            } else {
                history::line(listed, &self.zone)
            };
            list_item(canvas, line, index, index == self.focus, &text);
        }
        let replay = self.in_focus().map(|_| ("Open", "Enter", Input::Enter));
        let resume = self.resumable().map(|_| ("Resume", "r", Input::Char('r')));
        let buttons: Vec<_> =
            replay.into_iter().chain(resume).chain([("Close", "Esc", Input::Escape)]).collect();
        footer(canvas, area, &buttons, Some(0));
    }

    fn handle(&mut self, input: Input) -> Reply {
        match input {
            Input::Up => self.move_focus(-1),
            Input::Down => self.move_focus(1),
            Input::Scroll(lines) => self.move_focus(lines),
            Input::Pick(index) if index != self.focus => self.focus = index,
            Input::Pick(_) | Input::Enter if self.count > 0 => {
                return self.open().unwrap_or(Reply::Stay);
            }
            Input::Char('r') => {
                return self.resumable().map_or(Reply::Refuse, |number| {
                    Reply::CloseAnd(Intent::Change(Change::Resume(number)))
                });
            }
            Input::Escape | Input::Enter | Input::Char('q') => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }
}
