//! Setting a secret for a friend, unseen.

use keypeg_app::keys::Keys;
use keypeg_app::session::Change;
use keypeg_app::wording::phrases::{PEGS_STAY_COVERED, WHILE_YOUR_FRIEND_LOOKS_AWAY};
use keypeg_rules::{Code, Color, Rules};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::kit::{Panel, Reply, content_width, footer, main_window};
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::grid::Grid;
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::palette::Palette;
use crate::tui::peg::{Face, Size};
use crate::tui::scene::Scene;

const TEXT_LINES: u16 = 3;

pub struct SetSecret {
    rules: Rules,
    keys: Keys,
    pegs: Vec<Color>,
    fault: Option<String>,
}

impl SetSecret {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), keys: Keys::new(rules), pegs: Vec::new(), fault: None }
    }

    fn finish(&mut self) -> Reply {
        let Some(secret) = Code::new(self.pegs.clone()) else { return Reply::Refuse };
        if let Err(error) = self.rules.check_secret(&secret) {
            self.fault = Some(error.to_string());
            return Reply::Refuse;
        }
        Reply::CloseAnd(Intent::Change(Change::ForFriend(self.rules.clone(), secret)))
    }
}

impl Panel for SetSecret {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
        let width = content_width(canvas, 52);
        let roomy = canvas.area().height >= 24 && width >= 36;
        let pegs = layout.board.pegs.resized(if roomy { Size::Medium } else { Size::Compact });
        let holes = Grid::new(&vec![pegs.width(); self.rules.pegs()], width, 1);
        let palette = Palette::new(scene, pegs.clone(), width);
        let holes_height = holes.lines() * pegs.height() + 1;
        let area = main_window(
            canvas,
            "Secret for a friend",
            width,
            TEXT_LINES + holes_height + palette.height() + 2,
        );

        let invitation = format!(
            "{WHILE_YOUR_FRIEND_LOOKS_AWAY} type or click {}. {PEGS_STAY_COVERED}",
            self.rules.terms().count(self.rules.pegs(), "{colour}")
        );
        let text = match &self.fault {
            Some(fault) => wrap(fault, width, scene.theme.error),
            None => wrap(invitation, width, Style::new()),
        };
        canvas.within(area, |canvas| {
            canvas.lines(Rect { height: TEXT_LINES, ..area }, &text);
            let left = area.x + width.saturating_sub(holes.width()) / 2;
            for (hole, cell) in holes.cells(left, area.y + TEXT_LINES, pegs.height()).enumerate() {
                pegs.draw(
                    canvas,
                    cell.x,
                    cell.y,
                    if hole < self.pegs.len() { Face::Covered } else { Face::Empty },
                );
            }
            palette.draw(
                canvas,
                Rect { y: area.y + TEXT_LINES + holes_height, ..area },
                scene,
                None,
            );
        });
        let buttons = [
            ("Hide it", "Enter", Input::Enter),
            ("Erase", "Bksp", Input::Backspace),
            ("Cancel", "Esc", Input::Escape),
        ];
        footer(canvas, area, &buttons, Some(0));
    }

    fn handle(&mut self, input: Input) -> Reply {
        self.fault = None;
        let color = match input {
            Input::Char(key) => self.keys.color(key),
            Input::Peg(color) => Some(color),
            Input::Backspace => return self.pegs.pop().map_or(Reply::Refuse, |_| Reply::Stay),
            Input::Enter => return self.finish(),
            Input::Escape => return Reply::Close,
            _ => return Reply::Stay,
        };
        match color.filter(|_| self.pegs.len() < self.rules.pegs()) {
            Some(color) => self.pegs.push(color),
            None => return Reply::Refuse,
        }
        Reply::Stay
    }
}
