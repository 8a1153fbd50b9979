//! The pegs to choose from, docked beside the board or floating over it.

use keypeg_app::keys::keyboard;
use keypeg_game::play::{Mark, View};
use keypeg_rules::Color;
use ratatui::layout::{Margin, Position, Rect};

use super::canvas::{Canvas, Target, width};
use super::grid::Grid;
use super::peg::{Face, Pegs, Size};
use super::scene::Scene;

#[derive(Clone)]
pub struct Palette {
    pegs: Pegs,
    grid: Grid,
    /// A word game's lines of letters, which take the place of the grid.
    keyboard: Vec<Vec<Color>>,
    /// Under each peg, a key that places it, other than its symbol.
    captions: Vec<String>,
    crossed: Vec<Color>,
    ticked: Vec<Color>,
}

impl Palette {
    /// The palette in `room` cells of width.
    pub fn new(scene: &Scene, pegs: Pegs, room: u16) -> Self {
        let (colors, keyboard) = (scene.view.rules.palette(), keyboard(scene.view.rules));
        let pegs = if keyboard.is_empty() {
            pegs
        } else {
            pegs.resized(Size::Compact).with_gap(u16::from(room >= 42))
        };
        let caption = |color| {
            let mut keys = scene.keys.for_color(color).filter(char::is_ascii).map(String::from);
            keys.find(|key| key != pegs.label(color) && keyboard.is_empty()).unwrap_or_default()
        };
        let captions = colors.clone().map(caption).collect();
        let grid = Grid::new(&vec![pegs.width(); colors.len()], room.saturating_sub(2), 1);
        Self { pegs, grid, keyboard, captions, crossed: Vec::new(), ticked: Vec::new() }
    }

    /// Without the captions of pegs that can be typed as they are shown, which may save a line.
    pub fn terse(mut self, scene: &Scene) -> Self {
        for (caption, color) in self.captions.iter_mut().zip(scene.view.rules.palette()) {
            let label = self.pegs.label(color);
            if label.is_ascii() && scene.keys.for_color(color).any(|key| label.chars().eq([key])) {
                caption.clear();
            }
        }
        self
    }

    /// With the pencil marks for the hole at the cursor, and those for the whole code.
    pub fn marked(&self, view: &View) -> Self {
        self.marked_for(view, view.draft.cursor(), true)
    }

    /// With the marks for `hole`, or for the whole code, or for both.
    pub fn marked_for(&self, view: &View, hole: Option<usize>, are_both: bool) -> Self {
        let marked = |hole, mark| view.marks.colors(view.rules, hole, mark);
        let in_code = marked(None, Mark::Tick).into_iter().filter(|_| are_both);
        Self {
            crossed: marked(hole, Mark::Cross),
            ticked: marked(hole, Mark::Tick).into_iter().chain(in_code).collect(),
            ..self.clone()
        }
    }

    fn line_pitch(&self) -> u16 {
        self.pegs.height() + u16::from(self.captions.iter().any(|caption| !caption.is_empty()))
    }

    pub fn height(&self) -> u16 {
        let lines =
            if self.keyboard.is_empty() { self.grid.lines() } else { self.keyboard.len() as u16 };
        lines * self.line_pitch()
    }

    fn width(&self) -> u16 {
        let keys = self.keyboard.iter().map(|line| line.len() as u16 * self.pegs.pitch());
        keys.max().unwrap_or(self.grid.width()) + 2
    }

    /// Each colour and its place, in the middle of `area`.
    pub fn cells(&self, area: Rect, scene: &Scene) -> Vec<(Color, Rect)> {
        let left = area.x + 1 + area.width.saturating_sub(self.width()) / 2;
        if self.keyboard.is_empty() {
            return scene
                .view
                .rules
                .palette()
                .zip(self.grid.cells(left, area.y, self.line_pitch()))
                .collect();
        }
        let pitch = self.pegs.pitch();
        let keys = self.keyboard.iter().zip(area.y..).flat_map(|(letters, y)| {
            let start = left + (self.width() - 2 - letters.len() as u16 * pitch) / 2;
            let cell = move |x| Rect::new(x, y, self.pegs.width(), 1);
            letters.iter().copied().zip((start..).step_by(pitch.into()).map(cell))
        });
        keys.collect()
    }

    /// Draws the palette in the middle of `area`, with brackets round the colour in hand.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene, in_hand: Option<Color>) {
        let theme = canvas.theme;
        for (color, cell) in self.cells(area, scene) {
            let caption = &self.captions[color.index()];
            let face = match (self.crossed.contains(&color), self.ticked.contains(&color)) {
                (true, _) => Face::Crossed,
                (_, true) => Face::Starred,
                _ => Face::Peg,
            };
            let peg = self.pegs.draw(canvas, cell.x, cell.y, face(color));
            canvas.centered(Rect { y: peg.bottom(), ..cell }, caption, theme.muted);
            canvas.target(Rect { height: self.line_pitch(), ..peg }, Target::Peg(color));
            if in_hand == Some(color) {
                let y = cell.y + self.pegs.symbol_line();
                canvas.text(cell.x - 1, y, "[", theme.accent);
                canvas.text(cell.right(), y, "]", theme.accent);
            }
        }
    }

    /// Draws the palette in a frame with its corner at `corner`, or as near as the screen allows.
    pub fn draw_floating(
        &self,
        canvas: &mut Canvas,
        corner: Position,
        scene: &Scene,
        in_hand: Option<Color>,
    ) {
        let title = &scene.view.rules.terms().fill("{Colour}s");
        let wide = (self.width() + 2).max(width(title) + 4);
        let area = Rect::new(corner.x, corner.y, wide, self.height() + 2).clamp(canvas.area());
        canvas.frame(area, title, canvas.theme.card, canvas.theme.accent);
        canvas.target(area, Target::Handle);
        self.draw(canvas, area.inner(Margin::new(1, 1)), scene, in_hand);
    }
}
