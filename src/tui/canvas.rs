//! Clipped drawing, with a note of where each clickable thing went.

use keypeg_rules::Color as PegColor;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::intent::{Input, Intent};
use super::theme::{Depth, Theme};

/// Something that the mouse can act on.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Button(Intent),
    /// A hole of the draft.
    Hole(usize),
    /// A peg in the palette or in an earlier row.
    Peg(PegColor),
    /// The floating palette's frame, by which it is dragged.
    Handle,
    Panel(Input),
}

/// The targets of one frame. Later ones lie on top.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    /// A place where the topmost `target` can be clicked: its middle, unless that is covered.
    pub fn position_of(&self, target: &Target) -> Option<Position> {
        let (area, _) = self.0.iter().rfind(|(_, other)| other == target)?;
        let middle =
            Position::new(area.x + area.width.saturating_sub(1) / 2, area.y + area.height / 2);
        let mut places = std::iter::once(middle).chain(area.positions());
        places.find(|&place| self.at(place).is_some_and(|(_, other)| other == target))
    }

    pub fn drain(&mut self) -> impl Iterator<Item = (Rect, Target)> + use<> {
        std::mem::take(&mut self.0).into_iter()
    }

    pub fn at(&self, position: Position) -> Option<&(Rect, Target)> {
        self.0.iter().rfind(|(area, _)| area.contains(position))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Main,
    Normal,
    Disabled,
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    clip: Rect,
    pub theme: &'a Theme,
    pub targets: Targets,
}

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// `text` in lines of at most `width` cells.
pub fn wrap(text: impl ToString, width: u16, style: Style) -> Vec<Line<'static>> {
    let text = text.to_string();
    let lines = textwrap::wrap(&text, usize::from(width.max(1)));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, buffer: &'a mut Buffer, theme: &'a Theme) -> Self {
        Self { clip: area.intersection(buffer.area), buffer, theme, targets: Targets::default() }
    }

    pub fn area(&self) -> Rect {
        self.clip
    }

    /// Draws with nothing showing outside `area`.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.clip);
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, style);
    }

    /// Sets all that is drawn so far into the background.
    pub fn fade(&mut self) {
        // Finding the nearest of 256 colours is slow, and a screen has few distinct ones.
        let mut known: Vec<(Color, Color)> = Vec::new();
        let mut faded = |color| {
            let at = known.iter().position(|&(other, _)| other == color).unwrap_or_else(|| {
                known.push((color, self.theme.faded(color)));
                known.len() - 1
            });
            known[at].1
        };
        for position in self.clip.positions() {
            let cell = &mut self.buffer[position];
            (cell.fg, cell.bg) = (faded(cell.fg), faded(cell.bg));
        }
    }

    /// What `style` leaves open, such as the background, stays as it was.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.clip.contains(Position { x, y }) {
            self.buffer.set_stringn(x, y, text, usize::from(self.clip.right() - x), style);
        }
    }

    pub fn centered(&mut self, line: Rect, text: &str, style: Style) {
        self.text(line.x + line.width.saturating_sub(width(text)) / 2, line.y, text, style);
    }

    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (line, row) in lines.iter().zip(area.rows()) {
            line.render(row.intersection(self.clip), self.buffer);
        }
    }

    pub fn background(&self, x: u16, y: u16) -> Color {
        self.buffer.cell((x, y)).map_or(Color::Reset, |cell| cell.bg)
    }

    /// Fills `area` and frames it, with `title` in the top edge.
    pub fn frame(&mut self, area: Rect, title: &str, surface: Style, edge: Style) {
        self.fill(area, surface);
        let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(edge);
        if !title.is_empty() {
            block = block.title(Span::raw(format!(" {title} ")));
        }
        block.render(area.intersection(self.clip), self.buffer);
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.0.push((area.intersection(self.clip), target));
    }

    /// A one-line button that shows its label and its key.
    pub fn button(
        &mut self,
        area: Rect,
        label: &str,
        key: &str,
        emphasis: Emphasis,
        target: Target,
    ) {
        let style = match emphasis {
            Emphasis::Main => self.theme.main_button,
            Emphasis::Normal => self.theme.button,
            Emphasis::Disabled => self.theme.disabled_button,
        };
        self.fill(area, style);
        let x = area.x + 1 + area.width.saturating_sub(button_width(label, key)) / 2;
        self.text(x, area.y, label, Style::new());
        let tinted = emphasis == Emphasis::Normal && self.theme.depth != Depth::Sixteen;
        self.text(
            x + width(label) + 1,
            area.y,
            key,
            if tinted { self.theme.accent } else { Style::new().not_bold() },
        );
        if self.theme.depth == Depth::None && emphasis != Emphasis::Disabled {
            self.text(area.x, area.y, "[", Style::new());
            self.text(area.right().saturating_sub(1), area.y, "]", Style::new());
        }
        self.target(area, target);
    }
}

pub fn button_width(label: &str, key: &str) -> u16 {
    width(label) + width(key) + if key.is_empty() { 2 } else { 3 }
}
