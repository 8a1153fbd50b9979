//! The panel that sets the rules of the next game.

use keypeg_app::rules_choice::Unplayable;
use keypeg_app::rules_form::{Control, FormLine, RulesForm};
use keypeg_app::session::Change;
use keypeg_app::wording::Face;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::kit::{Panel, Reply, content_width, cycled, footer, main_window};
use crate::tui::canvas::{Canvas, Emphasis, Target, wrap};
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;

const LABEL_WIDTH: u16 = 12;
const ARROW_WIDTH: u16 = 3;
const VERDICT_LINES: u16 = 4;

pub struct Configure {
    form: RulesForm,
    focus: usize,
    /// Whether the next digit adds to the number in focus, or starts it afresh.
    typing: bool,
}

impl Configure {
    pub fn new(form: RulesForm) -> Self {
        Self { form, focus: 0, typing: false }
    }

    fn draw_field(&self, canvas: &mut Canvas, line: Rect, index: usize, field: &FormLine) {
        let theme = canvas.theme;
        let focused = index == self.focus;
        let label = format!("{}{}", if focused { "›" } else { " " }, field.label);
        canvas.text(line.x, line.y, &label, if focused { theme.accent } else { Style::new() });
        canvas.target(line, Target::Panel(Input::Pick(index)));

        let less = Rect { x: line.x + LABEL_WIDTH.min(line.width / 3), width: ARROW_WIDTH, ..line };
        let more = Rect { x: line.right().saturating_sub(ARROW_WIDTH), ..less };
        let value = Rect { x: less.right(), width: more.x.saturating_sub(less.right()), ..line };
        if focused {
            canvas.fill(value, theme.main_button);
        }
        let shown = match &field.control {
            Control::Number { is_unlimited: true, .. } => "unlimited",
            Control::Number { value, .. } => &value.to_string(),
            Control::List { options, chosen } => options[*chosen][1],
            Control::Switch { is_on: true } => "on",
            Control::Switch { .. } | Control::Pieces { .. } => "off",
        };
        canvas.centered(value, shown, Style::new());
        for (area, arrow, step) in [(less, "◂", -1), (more, "▸", 1)] {
            canvas.button(
                area,
                arrow,
                "",
                Emphasis::Normal,
                Target::Panel(Input::Step(index, step)),
            );
        }
    }
}

impl Panel for Configure {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let fields = self.form.lines(Face::Terminal);
        let count = fields.len() as u16;
        let pitch = if canvas.area().height >= 2 * count + VERDICT_LINES + 4 { 2 } else { 1 };
        let width = content_width(canvas, 44);
        let area = main_window(canvas, "Configure", width, count * pitch + VERDICT_LINES + pitch);
        let verdict = match self.form.rules() {
            Ok(rules) => wrap(self.form.remark(&rules), width, scene.theme.muted),
            Err(error) => wrap(error, width, scene.theme.error),
        };
        canvas.within(Rect { height: area.height.saturating_sub(1), ..area }, |canvas| {
            let line = |index: usize| Rect {
                y: area.y + pitch - 1 + index as u16 * pitch,
                height: 1,
                ..area
            };
            for (index, field) in fields.iter().enumerate() {
                self.draw_field(canvas, line(index), index, field);
            }
            canvas.lines(Rect { height: VERDICT_LINES, ..line(fields.len()) }, &verdict);
        });
        footer(
            canvas,
            area,
            &[("Play", "Enter", Input::Enter), ("Cancel", "Esc", Input::Escape)],
            Some(0),
        );
    }

    fn handle(&mut self, input: Input) -> Reply {
        let fields = self.form.lines(Face::Terminal);
        let field = &fields[self.focus];
        let number = match field.control {
            Control::Number { value, is_unlimited, .. } => {
                Some(if is_unlimited { 0 } else { value })
            }
            _ => None,
        };
        let typing = std::mem::take(&mut self.typing);
        match input {
            Input::Up => self.focus = cycled(self.focus, -1, fields.len()),
            Input::Down => self.focus = cycled(self.focus, 1, fields.len()),
            Input::Pick(index) => self.focus = index,
            Input::Left | Input::Char('-') => self.form.step(field, -1),
            Input::Right | Input::Char('+' | ' ') => self.form.step(field, 1),
            Input::Scroll(lines) => self.form.step(field, -lines),
            Input::Step(index, step) => {
                self.focus = index;
                self.form.step(&fields[index], step);
            }
            Input::Char(key) => {
                if let (Some(digit), Some(number)) = (key.to_digit(10), number) {
                    let before = if typing { number % 1000 * 10 } else { 0 };
                    self.form.set(field.field, before + digit as usize);
                    self.typing = true;
                }
            }
            Input::Backspace => {
                number.into_iter().for_each(|number| self.form.set(field.field, number / 10));
                self.typing = true;
            }
            Input::Peg(_) => {}
            Input::Escape => return Reply::Close,
            Input::Enter => {
                return match (self.form.rules(), self.form.choice()) {
                    (Err(Unplayable::Impossible(_)), _) | (_, Err(_)) => Reply::Refuse,
                    (_, Ok(choice)) => {
                        Reply::CloseAnd(Intent::Confirmed(Change::Configured(choice)))
                    }
                };
            }
        }
        Reply::Stay
    }
}
