//! What all panels share: how they answer input, and their frames and buttons.

use std::time::{Duration, Instant};

use keypeg_app::keys::Keys;
use keypeg_game::play::Edit;
use keypeg_rules::Color;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, Emphasis, Target, button_width};
use crate::tui::grid::Grid;
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::peg::{Face, Pegs};
use crate::tui::scene::Scene;

pub enum Reply {
    Stay,
    /// Stay, and ring the bell.
    Refuse,
    StayAnd(Intent),
    /// Open another panel over this one.
    Open(Box<dyn Panel>),
    Close,
    /// Close all panels, and then do this.
    CloseAnd(Intent),
}

pub trait Panel {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, layout: &Layout);
    fn handle(&mut self, input: Input) -> Reply;

    /// Takes in any work that has finished in the background, and says whether more is under way.
    fn catch_up(&mut self) -> bool {
        false
    }
}

/// What `input` does to a row that a panel has of its own. A pick is a click on a hole.
pub fn draft_edit(input: Input, keys: &Keys) -> Option<Edit> {
    match input {
        Input::Char(key) => keys.color(key).map(Edit::Type),
        Input::Peg(color) => Some(Edit::Type(color)),
        Input::Pick(hole) => Some(Edit::Select(hole)),
        Input::Backspace => Some(Edit::Erase),
        Input::Left => Some(Edit::Left),
        Input::Right => Some(Edit::Right),
        Input::Up => Some(Edit::NextColor),
        Input::Down => Some(Edit::PreviousColor),
        _ => None,
    }
}

/// A look at the secret. A terminal does not tell when a key is let go, so the look lasts a moment
/// longer than the key's repeats.
#[derive(Default)]
pub struct Peek(Option<Instant>);

impl Peek {
    const LENGTH: Duration = Duration::from_millis(800);
    pub const BUTTON: (&str, &str, Input) = ("Peek", "Space", Input::Char(' '));

    /// Starts the look if `input` asks for it, and else ends it. It says which.
    pub fn follow(&mut self, input: Input) -> bool {
        self.0 = (input == Self::BUTTON.2).then(Instant::now);
        self.0.is_some()
    }

    /// Ends a look that has had its time, and says whether one is still on.
    pub fn catch_up(&mut self) -> bool {
        self.0.take_if(|start| start.elapsed() > Self::LENGTH);
        self.0.is_some()
    }

    pub fn face(&self, color: Color) -> Face {
        if self.0.is_some() { Face::Peg(color) } else { Face::Covered }
    }
}

/// Draws a row of pegs in the middle of `area`, from its top, and returns its height.
pub fn row_of_pegs(canvas: &mut Canvas, area: Rect, pegs: &Pegs, faces: &[Face]) -> u16 {
    let holes = Grid::new(&vec![pegs.width(); faces.len()], area.width, 1);
    let left = area.x + area.width.saturating_sub(holes.width()) / 2;
    for (cell, &face) in holes.cells(left, area.y, pegs.height()).zip(faces) {
        pegs.draw(canvas, cell.x, cell.y, face);
    }
    holes.lines() * pegs.height()
}

const PADDING: Margin = Margin::new(2, 1);

/// The width of a panel's content: `wanted`, or what the screen has room for.
pub fn content_width(canvas: &Canvas, wanted: u16) -> u16 {
    wanted.min(canvas.area().width.saturating_sub(2 * PADDING.horizontal))
}

/// Opens a frame for content of this size in the middle of `around`, and returns the content's area.
pub fn window(canvas: &mut Canvas, around: Rect, title: &str, width: u16, height: u16) -> Rect {
    let (width, height) =
        (width + 2 * PADDING.horizontal, height.saturating_add(2 * PADDING.vertical));
    let x = (around.x + around.width / 2).saturating_sub(width / 2);
    let y = (around.y + around.height / 2).saturating_sub(height / 2);
    let area = Rect::new(x, y, width, height).clamp(canvas.area());
    canvas.frame(area, title, canvas.theme.card, canvas.theme.accent);
    area.inner(PADDING)
}

/// As [`window`], in the middle of the screen, with all else faded.
pub fn main_window(canvas: &mut Canvas, title: &str, width: u16, height: u16) -> Rect {
    canvas.fade();
    window(canvas, canvas.area(), title, width, height)
}

/// Draws labelled buttons, each with its key, in the middle of `area`'s last line.
pub fn footer(
    canvas: &mut Canvas,
    area: Rect,
    buttons: &[(&str, &str, Input)],
    main: Option<usize>,
) {
    let with_keys_up_to = |longest: usize| {
        buttons.iter().map(move |&(label, key, input)| {
            (label, if key.len() <= longest { key } else { "" }, input)
        })
    };
    let width_of = |longest| -> u16 {
        with_keys_up_to(longest).map(|(label, key, _)| button_width(label, key) + 1).sum()
    };
    // Where room is short, the keys with long names go unshown first: those can be guessed.
    let longest = [usize::MAX, 1]
        .into_iter()
        .find(|&longest| width_of(longest) <= area.width + 1)
        .unwrap_or(0);
    let mut x = area.x + (area.width + 1).saturating_sub(width_of(longest)) / 2;
    for (index, (label, key, input)) in with_keys_up_to(longest).enumerate() {
        let cell = Rect::new(x, area.bottom().saturating_sub(1), button_width(label, key), 1);
        let emphasis = if main == Some(index) { Emphasis::Main } else { Emphasis::Normal };
        canvas.button(cell, label, key, emphasis, Target::Panel(input));
        x = cell.right() + 1;
    }
}

/// `index` moved by `step` among `count` items, round the ends.
pub fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// Draws one line of a list, which a click picks.
pub fn list_item(canvas: &mut Canvas, line: Rect, index: usize, is_chosen: bool, text: &str) {
    let (marker, style) =
        if is_chosen { ("›", canvas.theme.main_button) } else { (" ", canvas.theme.card) };
    canvas.fill(line, style);
    canvas.within(line, |canvas| {
        canvas.text(line.x, line.y, &format!("{marker}{text}"), Style::new())
    });
    canvas.target(line, Target::Panel(Input::Pick(index)));
}
