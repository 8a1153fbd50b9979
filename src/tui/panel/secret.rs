//! Making a match's code, behind a shield.

use keypeg_app::keys::Keys;
use keypeg_app::session::Change;
use keypeg_app::wording::matches;
use keypeg_game::play::{Record, Round};
use keypeg_rules::{Color, Rules};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::kit::{Panel, Peek, Reply, content_width, footer, main_window, row_of_pegs};
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::grid::Grid;
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::palette::Palette;
use crate::tui::peg::{Face, Size};
use crate::tui::scene::Scene;

const TEXT_LINES: u16 = 3;

pub struct SetSecret {
    round: Round,
    rules: Rules,
    keys: Keys,
    pegs: Vec<Color>,
    fault: Option<String>,
    peek: Peek,
}

impl SetSecret {
    pub fn new(round: Round, rules: Rules) -> Self {
        Self {
            keys: Keys::new(&rules),
            round,
            rules,
            pegs: Vec::new(),
            fault: None,
            peek: Peek::default(),
        }
    }

    fn finish(&mut self) -> Reply {
        let typed =
            Vec::from_iter(self.pegs.iter().map(|&color| self.rules.symbol(color))).join(" ");
        let secret = match matches::read_secret(&self.rules, &typed) {
            Ok(secret) => secret,
            Err(why) => {
                self.fault = Some(why);
                return Reply::Refuse;
            }
        };
        Reply::CloseAnd(match self.round.game {
            1 => Intent::Change(Change::Given(Box::new(Record::of_match(
                self.round.clone(),
                self.rules.clone(),
                secret,
            )))),
            _ => Intent::Confirmed(Change::NextInMatch(Some(secret))),
        })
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
            &matches::place(&self.round),
            width,
            TEXT_LINES + holes_height + palette.height() + 2,
        );

        let invitation = format!("{} It stays covered.", matches::make(&self.round, &self.rules));
        let text = match &self.fault {
            Some(fault) => wrap(fault, width, scene.theme.error),
            None => wrap(invitation, width, Style::new()),
        };
        canvas.within(area, |canvas| {
            canvas.lines(Rect { height: TEXT_LINES, ..area }, &text);
            let face =
                |hole| self.pegs.get(hole).map_or(Face::Empty, |&color| self.peek.face(color));
            let faces = Vec::from_iter((0..self.rules.pegs()).map(face));
            row_of_pegs(canvas, Rect { y: area.y + TEXT_LINES, ..area }, &pegs, &faces);
            palette.draw(
                canvas,
                Rect { y: area.y + TEXT_LINES + holes_height, ..area },
                scene,
                None,
            );
        });
        let buttons = [
            ("Hide it", "Enter", Input::Enter),
            Peek::BUTTON,
            ("Erase", "Bksp", Input::Backspace),
            ("Cancel", "Esc", Input::Escape),
        ];
        footer(canvas, area, &buttons, Some(0));
    }

    fn handle(&mut self, input: Input) -> Reply {
        self.fault = None;
        if self.peek.follow(input) {
            return Reply::Stay;
        }
        let color = match input {
            Input::Char(key) => self.keys.color(key),
            Input::Peg(color) => Some(color),
            Input::Backspace => return self.pegs.pop().map_or(Reply::Refuse, |_| Reply::Stay),
            Input::Enter => return self.finish(),
            Input::Escape if self.round.game == 1 => {
                return Reply::CloseAnd(Intent::SetUpMatch(None));
            }
            Input::Escape => return Reply::CloseAnd(Intent::Scoreboard(None)),
            _ => return Reply::Stay,
        };
        match color.filter(|_| self.pegs.len() < self.rules.pegs()) {
            Some(color) => self.pegs.push(color),
            None => return Reply::Refuse,
        }
        Reply::Stay
    }

    fn catch_up(&mut self) -> bool {
        self.peek.catch_up()
    }
}
