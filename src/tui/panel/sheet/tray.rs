//! The counters, or the marks, by which the player gives key pegs.

use keypeg_app::picker::{Counter, MARKS, OTHER, Picker, counters};
use keypeg_rules::{Feedback, Rules};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, Emphasis, Target};
use crate::tui::intent::Input;

/// By their values.
const MARK_LABELS: [&str; 3] = ["·", "W", "B"];
const BUTTON_WIDTH: u16 = 3;
const COUNTER_WIDTH: u16 = 16;

pub struct Tray {
    rules: Rules,
    /// There are none where each hole has its mark.
    counters: Vec<Counter>,
    given: Picker,
    focus: usize,
    /// Whether a 1 has just been typed on a board where it may start a 10.
    awaits_digit: bool,
}

impl Tray {
    pub fn new(rules: &Rules, feedback: Option<Feedback>) -> Self {
        let given = feedback.map_or_else(|| Picker::new(rules), Picker::of);
        Self {
            rules: rules.clone(),
            counters: counters(rules),
            given,
            focus: 0,
            awaits_digit: false,
        }
    }

    /// There is some once the player has said anything.
    pub fn feedback(&self) -> Option<Feedback> {
        self.given.is_begun().then(|| self.given.feedback(self.rules.pegs()))
    }

    /// Whether `input` meant something here.
    pub fn handle(&mut self, input: Input) -> bool {
        let is_handled =
            if self.counters.is_empty() { self.mark(input) } else { self.count(input) };
        if self.counters.len() == 1 {
            self.focus = 0;
        }
        is_handled
    }

    fn value(&self, dial: usize) -> u8 {
        self.given.dial(dial).unwrap_or(0)
    }

    fn mark(&mut self, input: Input) -> bool {
        let (hole, mark) = match input {
            Input::Char('.' | '-' | ' ' | '0') => (self.focus, 0),
            Input::Char('w' | 'W') => (self.focus, 1),
            Input::Char('b' | 'B') => (self.focus, 2),
            Input::Step(hole, _) => (hole, (self.value(hole) + 1) % MARKS.len() as u8),
            Input::Backspace => (self.focus.saturating_sub(1), 0),
            _ => return false,
        };
        let is_on_board = hole < self.rules.pegs();
        if is_on_board {
            self.given = self.given.clone().with(hole, mark);
            self.focus = hole + usize::from(input != Input::Backspace);
        }
        is_on_board
    }

    fn count(&mut self, input: Input) -> bool {
        let awaited_digit = std::mem::take(&mut self.awaits_digit);
        match input {
            Input::Char(digit @ '0'..='9') => {
                return self.type_digit(digit as u8 - b'0', awaited_digit);
            }
            Input::Char('b' | 'B' | 'r' | 'R') => return self.step(0, 1),
            Input::Char('w' | 'W') if self.counters.len() > 1 => return self.step(1, 1),
            Input::Char('w' | 'W') if self.has_win() => {
                return self.set(Picker::new(&self.rules).with(0, OTHER));
            }
            Input::Step(counter, by) => return self.step(counter, by),
            Input::Char('-' | ' ' | ',') | Input::Right => self.focus = 1,
            Input::Left => self.focus = 0,
            Input::Backspace => (self.given, self.focus) = (Picker::new(&self.rules), 0),
            _ => return false,
        }
        true
    }

    /// Whether the first counter goes on from the number of holes to the win.
    fn has_win(&self) -> bool {
        self.counters[0].other.is_some()
    }

    fn type_digit(&mut self, digit: u8, follows_one: bool) -> bool {
        let holes = self.rules.pegs() as u8;
        let count = if follows_one && 10 + digit <= holes { 10 + digit } else { digit };
        if follows_one && count < 10 && self.counters.len() > 1 {
            self.focus = 1;
        }
        // Typing the blacks starts the row anew.
        let before = if self.focus == 0 { Picker::new(&self.rules) } else { self.given.clone() };
        if !self.set(before.with(self.focus, count)) {
            return false;
        }
        self.awaits_digit = count == 1 && holes >= 10;
        self.focus = self.focus.max(usize::from(!self.awaits_digit));
        true
    }

    fn step(&mut self, counter: usize, by: isize) -> bool {
        let win = self.rules.pegs() as u8 + 1;
        let count = self.value(counter).min(win).saturating_add_signed(by as i8);
        let value = if count == win && self.has_win() { OTHER } else { count };
        let has_room = self.set(self.given.clone().with(counter, value));
        self.focus = if has_room { counter } else { self.focus };
        has_room
    }

    /// Takes `given` unless it has more key pegs than holes.
    fn set(&mut self, given: Picker) -> bool {
        let feedback = given.feedback(self.rules.pegs());
        let has_room =
            usize::from(feedback.in_common().unwrap_or(feedback.black())) <= self.rules.pegs();
        if has_room {
            self.given = given;
        }
        has_room
    }

    /// Draws it on the middle line of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let y = area.y + area.height.saturating_sub(1) / 2;
        if self.counters.is_empty() {
            return self.draw_marks(canvas, Rect { y, height: 1, ..area });
        }
        let counters = self.counters.len() as u16 * COUNTER_WIDTH;
        let gap = area.width.saturating_sub(counters).min(4);
        let left = area.x + area.width.saturating_sub(counters + gap) / 2;
        for (counter, Counter { name, .. }) in self.counters.iter().enumerate() {
            let x = left + counter as u16 * (COUNTER_WIDTH + gap);
            let count = match self.value(counter) {
                _ if !self.given.is_begun() => "·".to_owned(),
                OTHER => "win".to_owned(),
                count => count.to_string(),
            };
            let (shown, style) = match counter == self.focus && count.len() < 3 {
                true => (format!("[{count}]"), canvas.theme.accent),
                false => (count, Style::new().bold()),
            };
            canvas.text(x, y, name, Style::new());
            for (offset, sign, by) in [(6, "-", -1), (13, "+", 1)] {
                let cell = Rect::new(x + offset, y, BUTTON_WIDTH, 1);
                canvas.button(
                    cell,
                    sign,
                    "",
                    Emphasis::Normal,
                    Target::Panel(Input::Step(counter, by)),
                );
            }
            canvas.centered(Rect::new(x + 9, y, 4, 1), &shown, style);
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, line: Rect) {
        let holes = self.rules.pegs() as u16;
        let pitch = (line.width / holes).clamp(1, BUTTON_WIDTH + 1);
        let left = line.x + line.width.saturating_sub(pitch * holes) / 2;
        for hole in 0..usize::from(holes) {
            let cell =
                Rect { x: left + hole as u16 * pitch, width: pitch.min(BUTTON_WIDTH), ..line };
            let label = MARK_LABELS[usize::from(self.value(hole))];
            let emphasis = if hole == self.focus { Emphasis::Main } else { Emphasis::Normal };
            canvas.button(cell, label, "", emphasis, Target::Panel(Input::Step(hole, 1)));
        }
    }
}
