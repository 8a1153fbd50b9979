//! Drawing one peg, at any of three sizes.

use keypeg_app::keys::Keys;
use keypeg_app::paint::{Paint, paints};
use keypeg_rules::{Color as PegColor, Rules};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, width};
use super::theme::Depth;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Compact = 1,
    Medium = 2,
    Large = 3,
}

/// What a peg-shaped place shows.
#[derive(Clone, Copy)]
pub enum Face {
    Peg(PegColor),
    /// A peg with a star: it is held, ticked, or named by a hint.
    Starred(PegColor),
    /// A colour with a pencil mark.
    Crossed(PegColor),
    /// A hole of the draft.
    Empty,
    /// A hole of a row still to come.
    Unused,
    Covered,
}

/// The pegs of one rule set at one size.
#[derive(Clone)]
pub struct Pegs {
    pub size: Size,
    /// The cells between one peg and the next.
    pub gap: u16,
    labels: Vec<String>,
    paints: Vec<Paint>,
    /// Whether they are the square tiles of a word game.
    are_tiles: bool,
}

impl Pegs {
    /// Pegs that show their whole symbols.
    pub fn new(rules: &Rules, size: Size) -> Self {
        let are_tiles = rules.words().is_some();
        let label = |color| match rules.symbol(color) {
            symbol if are_tiles && symbol != "ß" => symbol.to_uppercase(),
            symbol => symbol.to_owned(),
        };
        Self {
            size,
            gap: 1,
            labels: rules.palette().map(label).collect(),
            paints: paints(rules),
            are_tiles,
        }
    }

    /// Pegs on which a word gives way to the key that places it.
    pub fn abbreviated(rules: &Rules, keys: &Keys, size: Size) -> Self {
        let mut pegs = Self::new(rules, size);
        for (label, color) in pegs.labels.iter_mut().zip(rules.palette()) {
            if let Some(key) = keys.for_color(color).next().filter(|_| width(label) > 2) {
                *label = key.to_string();
            }
        }
        pegs
    }

    pub fn with_gap(&self, gap: u16) -> Self {
        Self { gap, ..self.clone() }
    }

    pub fn resized(&self, size: Size) -> Self {
        Self { size, gap: 1, ..self.clone() }
    }

    pub fn label(&self, color: PegColor) -> &str {
        &self.labels[color.index()]
    }

    pub fn has_label(&self, text: &str) -> bool {
        self.labels.iter().any(|label| label == text)
    }

    pub fn width(&self) -> u16 {
        let label = self.labels.iter().map(|label| width(label)).max().unwrap_or(1);
        match self.size {
            Size::Compact => label + 1 + u16::from(self.are_tiles),
            Size::Medium => (label + 3).max(5),
            Size::Large => (label + 4).max(7),
        }
    }

    pub fn height(&self) -> u16 {
        self.size as u16
    }

    /// From one peg's left edge to the next one's.
    pub fn pitch(&self) -> u16 {
        self.width() + self.gap
    }

    /// The line of a peg on which its symbol stands.
    pub fn symbol_line(&self) -> u16 {
        self.height() / 2
    }

    /// Draws `face` with its top left at `x`, `y`, and returns the area that stands for it.
    pub fn draw(&self, canvas: &mut Canvas, x: u16, y: u16, face: Face) -> Rect {
        let area = Rect::new(x, y, self.width(), self.height());
        let theme = canvas.theme;
        let sunk = (theme.socket, theme.board.fg.unwrap_or_default());
        let (label, (body, ink)) = match face {
            Face::Peg(color) | Face::Starred(color) => {
                let paint = self.paints.get(color.index());
                (self.label(color), paint.map_or(sunk, |&paint| theme.peg(paint)))
            }
            Face::Crossed(color) => (self.label(color), sunk),
            Face::Empty => ("", sunk),
            Face::Unused => ("", (theme.unused_socket, sunk.1)),
            Face::Covered => ("?", (theme.tray, theme.black)),
        };
        let sign = match face {
            Face::Starred(_) => "*",
            Face::Crossed(_) => "×",
            _ => "",
        };
        let middle = Rect { y: y + self.symbol_line(), height: 1, ..area };
        let is_lettered = self.are_tiles && matches!(face, Face::Peg(_) | Face::Starred(_));
        if self.size == Size::Compact && is_lettered && theme.depth != Depth::None {
            canvas.fill(area, Style::new().fg(ink).bg(body).not_reversed());
            canvas.text(x, y, sign, Style::new());
            canvas.text(x + 1, y, label, Style::new());
        } else if self.size == Size::Compact {
            let dot = match face {
                Face::Starred(_) | Face::Crossed(_) => sign,
                Face::Empty | Face::Unused => "·",
                _ if theme.depth == Depth::None => " ",
                _ => "●",
            };
            let (dot_style, label_style) = match face {
                Face::Crossed(_) => (theme.muted, theme.muted),
                _ if label.is_empty() => (Style::new(), Style::new()),
                _ => (Style::new().fg(body), Style::new().bold()),
            };
            canvas.text(x, y, dot, dot_style);
            canvas.text(x + 1, y, label, label_style);
        } else if matches!(face, Face::Unused) && theme.depth.is_plain() {
            canvas.centered(middle, "·", Style::new());
        } else {
            let ink = Style::new().fg(ink).bg(body).not_reversed();
            // Among 16 colours, bold would turn black into grey.
            let ink = if theme.depth == Depth::Sixteen { ink } else { ink.bold() };
            match theme.depth {
                Depth::None => self.outline(canvas, area),
                _ if self.are_tiles => self.tile(canvas, area, body),
                _ => self.disc(canvas, area, body),
            }
            canvas.centered(middle, label, ink);
            canvas.text(x + (area.width + width(label)) / 2, middle.y, sign, ink);
        }
        Rect { width: self.pitch(), ..area }
    }

    /// Block elements grow from the bottom of a cell only, so the lower rim is drawn in negative.
    fn disc(&self, canvas: &mut Canvas, area: Rect, body: Color) {
        let (x, y, last) = (area.x, area.y, area.right() - 1);
        let solid = Style::new().fg(body);
        let negative = match canvas.background(x, area.bottom() - 1) {
            Color::Reset => solid.reversed(),
            behind => Style::new().fg(behind).bg(body),
        };
        let rim = |ends: [&str; 2], middle: &str, cells: u16| {
            let middle = middle.repeat(usize::from(cells - width(ends[0]) - width(ends[1])));
            format!("{}{middle}{}", ends[0], ends[1])
        };
        let inner = area.width - 2;
        if self.size == Size::Medium {
            canvas.text(x, y, &rim(["▗▆", "▆▖"], "▇", area.width), solid);
            canvas.text(x + 1, y + 1, &rim(["▁", "▁"], " ", inner), negative);
            canvas.text(x, y + 1, "▝", solid);
            canvas.text(last, y + 1, "▘", solid);
        } else {
            canvas.text(x + 1, y, &rim(["▄", "▄"], "▇", inner), solid);
            canvas.text(x, y + 1, &rim(["▋", ""], " ", inner + 1), negative);
            canvas.text(last, y + 1, "▍", solid);
            canvas.text(x + 1, y + 2, &rim(["▄", "▄"], "▁", inner), negative);
        }
    }

    /// Half a line is left free above and below, or on two lines just above.
    fn tile(&self, canvas: &mut Canvas, area: Rect, body: Color) {
        let (solid, cells) = (Style::new().fg(body), usize::from(area.width));
        canvas.text(area.x, area.y, &"▄".repeat(cells), solid);
        canvas.text(area.x, area.y + 1, &" ".repeat(cells), Style::new().bg(body));
        if self.size == Size::Large {
            canvas.text(area.x, area.y + 2, &"▀".repeat(cells), solid);
        }
    }

    fn outline(&self, canvas: &mut Canvas, area: Rect) {
        let edges: &[[&str; 3]] = match self.size {
            Size::Large => &[["╭", "─", "╮"], ["│", " ", "│"], ["╰", "─", "╯"]],
            _ => &[[" ", " ", " "], ["(", " ", ")"]],
        };
        for ([left, middle, right], y) in edges.iter().zip(area.y..) {
            let middle = middle.repeat(usize::from(area.width - 2));
            canvas.text(area.x, y, &format!("{left}{middle}{right}"), Style::new());
        }
    }
}
