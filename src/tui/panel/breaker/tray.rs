//! The counters, or the marks, by which the player gives key pegs.

use keypeg_app::wording::terms::in_terms;
use keypeg_rules::{Feedback, KeyPeg, Rules, Scoring};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, Emphasis, Target};
use crate::tui::intent::Input;

/// In the order in which a click goes through them.
const MARKS: [(&str, Option<KeyPeg>); 3] =
    [("·", None), ("W", Some(KeyPeg::White)), ("B", Some(KeyPeg::Black))];
const BUTTON_WIDTH: u16 = 3;
const COUNTER_WIDTH: u16 = 16;

pub struct Tray {
    scoring: Scoring,
    /// Of each counter. There are none where each hole has its mark.
    names: Vec<String>,
    holes: u8,
    /// By their places in `MARKS`.
    marks: Option<Vec<usize>>,
    /// Once the player has said anything. A total of one more than the holes is the win.
    counts: Option<[u8; 2]>,
    focus: usize,
    /// Whether a 1 has just been typed on a board where it may start a 10.
    awaits_digit: bool,
}

impl Tray {
    pub fn new(rules: &Rules, feedback: Option<Feedback>) -> Self {
        let (scoring, holes) = (rules.scoring(), rules.pegs() as u8);
        let names: &[&str] = match scoring {
            Scoring::Places => &[],
            Scoring::Black => &["Black"],
            Scoring::Total => &["Total"],
            _ => &["Black", "White"],
        };
        let counts = feedback.map(|told| match scoring {
            Scoring::Total => [told.black() + told.white() + u8::from(told.black() > 0), 0],
            _ => [told.black(), told.white()],
        });
        let place = |key_peg| MARKS.iter().take_while(|(_, other)| *other != key_peg).count();
        let marks = feedback.map(|told| told.holes().map(place).collect());
        let names = names.iter().map(|name| in_terms(rules, name)).collect();
        Self { scoring, names, holes, marks, counts, focus: 0, awaits_digit: false }
    }

    pub fn feedback(&self) -> Option<Feedback> {
        if self.scoring == Scoring::Places {
            return Some(Feedback::by_hole(self.marks.as_ref()?.iter().map(|&mark| MARKS[mark].1)));
        }
        self.counts.map(|[first, second]| match self.scoring {
            Scoring::Black => Feedback::blacks_only(first),
            Scoring::Total if first > self.holes => self.scoring.win(self.holes.into()),
            Scoring::Total => Feedback::shared(first),
            _ => Feedback::new(first, second),
        })
    }

    pub fn how_to_type(&self) -> &'static str {
        match self.scoring {
            Scoring::Black => "Type how many are in place.",
            Scoring::Total => "Type how many are shared, or w for the win.",
            Scoring::Places => "Type b, w or a dot for each hole.",
            _ => "Type blacks, then whites: 2-1 or bbw.",
        }
    }

    /// Whether `input` meant something here.
    pub fn handle(&mut self, input: Input) -> bool {
        let is_handled = if self.names.is_empty() { self.mark(input) } else { self.count(input) };
        if self.names.len() == 1 {
            self.focus = 0;
        }
        is_handled
    }

    fn mark(&mut self, input: Input) -> bool {
        let holes = usize::from(self.holes);
        let (hole, mark) = match input {
            Input::Char('.' | '-' | ' ' | '0') => (self.focus, 0),
            Input::Char('w' | 'W') => (self.focus, 1),
            Input::Char('b' | 'B') => (self.focus, 2),
            Input::Step(hole, _) => {
                (hole, (self.marks.as_ref().map_or(0, |marks| marks[hole]) + 1) % MARKS.len())
            }
            Input::Backspace => (self.focus.saturating_sub(1), 0),
            _ => return false,
        };
        if hole < holes {
            self.marks.get_or_insert_with(|| vec![0; holes])[hole] = mark;
            self.focus = hole + usize::from(input != Input::Backspace);
        }
        hole < holes
    }

    fn count(&mut self, input: Input) -> bool {
        let awaited_digit = std::mem::take(&mut self.awaits_digit);
        match input {
            Input::Char(digit @ '0'..='9') => {
                return self.type_digit(digit as u8 - b'0', awaited_digit);
            }
            Input::Char('b' | 'B' | 'r' | 'R') => return self.step(0, 1),
            Input::Char('w' | 'W') if self.scoring == Scoring::Total => {
                self.counts = Some([self.holes + 1, 0])
            }
            Input::Char('w' | 'W') if self.names.len() > 1 => return self.step(1, 1),
            Input::Step(counter, by) => return self.step(counter, by),
            Input::Char('-' | ' ' | ',') | Input::Right => self.focus = 1,
            Input::Left => self.focus = 0,
            Input::Backspace => (self.counts, self.focus) = (None, 0),
            _ => return false,
        }
        true
    }

    fn type_digit(&mut self, digit: u8, follows_one: bool) -> bool {
        let count = if follows_one && 10 + digit <= self.holes { 10 + digit } else { digit };
        if follows_one && count < 10 && self.names.len() > 1 {
            self.focus = 1;
        }
        // Typing the blacks starts the row anew.
        let counts = match self.focus {
            0 => [count, 0],
            _ => [self.counts.map_or(0, |[black, _]| black), count],
        };
        if counts[0] + counts[1] > self.holes {
            return false;
        }
        self.counts = Some(counts);
        self.awaits_digit = count == 1 && self.holes >= 10;
        self.focus = self.focus.max(usize::from(!self.awaits_digit));
        true
    }

    fn step(&mut self, counter: usize, by: isize) -> bool {
        let mut counts = self.counts.unwrap_or_default();
        counts[counter] = counts[counter].saturating_add_signed(by as i8);
        let has_room =
            counts[0] + counts[1] <= self.holes + u8::from(self.scoring == Scoring::Total);
        if has_room {
            (self.counts, self.focus) = (Some(counts), counter);
        }
        has_room
    }

    /// Draws it on the middle line of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let y = area.y + area.height.saturating_sub(1) / 2;
        if self.names.is_empty() {
            return self.draw_marks(canvas, Rect { y, height: 1, ..area });
        }
        let counters = self.names.len() as u16 * COUNTER_WIDTH;
        let gap = area.width.saturating_sub(counters).min(4);
        let left = area.x + area.width.saturating_sub(counters + gap) / 2;
        for (counter, name) in self.names.iter().enumerate() {
            let x = left + counter as u16 * (COUNTER_WIDTH + gap);
            let count = match self.counts.map(|counts| counts[counter]) {
                None => "·".to_owned(),
                Some(count) if count > self.holes => "win".to_owned(),
                Some(count) => count.to_string(),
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
        let pitch = (line.width / u16::from(self.holes)).clamp(1, BUTTON_WIDTH + 1);
        let left = line.x + line.width.saturating_sub(pitch * u16::from(self.holes)) / 2;
        for hole in 0..usize::from(self.holes) {
            let cell =
                Rect { x: left + hole as u16 * pitch, width: pitch.min(BUTTON_WIDTH), ..line };
            let (label, _) = MARKS[self.marks.as_ref().map_or(0, |marks| marks[hole])];
            let emphasis = if hole == self.focus { Emphasis::Main } else { Emphasis::Normal };
            canvas.button(cell, label, "", emphasis, Target::Panel(Input::Step(hole, 1)));
        }
    }
}
