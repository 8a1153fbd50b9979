//! Where everything goes: the largest pegs that fit, with the controls beside or around the board.

use ratatui::layout::Rect;

use super::board::{Board, Tray};
use super::palette::Palette;
use super::peg::{Pegs, Size};
use super::scene::Scene;
use super::{controls, message};

const SIDE_WIDTH: std::ops::RangeInclusive<u16> = 36..=52;
const GUTTER: u16 = 2;
/// A scrolling board keeps at least the draft and the row before it.
const MIN_ROWS: usize = 2;

pub struct Layout {
    pub board: Board,
    pub board_area: Rect,
    pub heading: Rect,
    pub message: Rect,
    pub palette: Palette,
    pub palette_area: Rect,
    pub buttons: Rect,
    pub keys: Rect,
}

impl Layout {
    /// The best layout for `area`, or `None` if it is too small for any.
    pub fn new(area: Rect, scene: &Scene) -> Option<Self> {
        type Arrange = fn(Rect, &Scene, &Board) -> Option<Layout>;
        let arrangements: [Arrange; 2] = [Self::beside, Self::stacked];
        let first = |sizes: &[Size], whole: bool| {
            arrangements.iter().find_map(|arrange| {
                let boards = sizes.iter().flat_map(|&size| boards(scene, size));
                let mut layouts = boards.filter_map(|board| arrange(area, scene, &board));
                layouts.find(|layout| !whole || layout.board.shows_enough(layout.board_area.height))
            })
        };

        first(&[Size::Large, Size::Medium], true)
            .or_else(|| first(&[Size::Medium], false).filter(|_| keeps_size(scene)))
            .or_else(|| first(&[Size::Compact], true))
            .or_else(|| first(&[Size::Compact], false))
    }

    /// The column beside the board, under the heading, if the layout has one.
    pub fn side(&self) -> Option<Rect> {
        (self.keys.x > self.board_area.right()).then(|| self.message.union(self.keys))
    }

    /// The board on the left, and all else in a column on its right.
    fn beside(area: Rect, scene: &Scene, board: &Board) -> Option<Self> {
        let side = area.width.checked_sub(board.width() + GUTTER + 1)?.min(*SIDE_WIDTH.end());
        let board_height =
            fitted_height(board, area.height).filter(|_| SIDE_WIDTH.contains(&side))?;
        let heading = message::heading(&scene.view, scene.theme, side).len() as u16;
        let buttons = controls::button_grid(scene, side).lines();
        let keys = controls::key_grid(scene, side).lines();
        let large = board.pegs.size.max(Size::Medium);
        // From the roomiest: the palette's pegs, the gap between blocks, and the buttons' pitch.
        let styles = [
            (large, 1, 2),
            (Size::Medium, 1, 2),
            (Size::Compact, 1, 2),
            (Size::Medium, 0, 2),
            (Size::Compact, 0, 2),
            (Size::Compact, 0, 1),
        ];
        let (palette, gap, buttons, others) =
            styles.into_iter().find_map(|(size, gap, pitch)| {
                let buttons = (buttons - 1) * pitch + 1;
                let palette = Palette::new(scene, board.pegs.resized(size), side);
                let others = heading + palette.height() + buttons + keys + 4 * gap;
                (others + 5 + 2 * gap <= area.height).then_some((palette, gap, buttons, others))
            })?;
        let message = (area.height - others).min(9);

        let height = board_height.max(others + message);
        let x = area.x + (area.width - board.width() - GUTTER - side) / 2;
        let top = area.y + (area.height - height) / 2;
        let mut column = Column { next: Rect::new(x + board.width() + GUTTER, top, side, 0) };
        Some(Self {
            board: board.clone(),
            board_area: Rect::new(
                x,
                top + (height - board_height) / 2,
                board.width(),
                board_height,
            ),
            heading: column.take(heading, gap),
            // What is to spare goes here, so that the palette and buttons lie near the first rows.
            message: column.take(message, gap + height - others - message),
            palette_area: column.take(palette.height(), gap),
            buttons: column.take(buttons, gap),
            keys: column.take(keys, 0),
            palette,
        })
    }

    /// The heading and message above the board, and the controls below it.
    fn stacked(area: Rect, scene: &Scene, board: &Board) -> Option<Self> {
        let wide = area.width.min(board.width().max(100));
        if wide < board.width().max(24) {
            return None;
        }
        let palette = Palette::new(scene, board.pegs.resized(Size::Compact), wide).terse(scene);
        let buttons = controls::button_grid(scene, wide).lines();
        let keys = controls::key_grid(scene, wide).lines();
        let side_by_side = wide >= 76;
        let top = if side_by_side { 4 } else { 5 };
        let below = palette.height() + buttons + keys;
        let board_height = fitted_height(board, area.height.checked_sub(top + below)?)?;
        let gap = u16::from(top + board_height + below + 3 <= area.height);

        let x = area.x + (area.width - wide) / 2;
        let y = area.y + (area.height - top - board_height - below - 3 * gap) / 2;
        let mut column = Column { next: Rect::new(x, y, wide, 0) };
        let top = column.take(top, gap);
        let (heading, message) = if side_by_side {
            (Rect { width: 30, ..top }, Rect { x: x + 31, width: wide - 31, ..top })
        } else {
            (Rect { height: 1, ..top }, Rect { y: y + 1, height: top.height - 1, ..top })
        };
        let board_area = column.take(board_height, gap);
        Some(Self {
            board: board.clone(),
            board_area: Rect {
                x: x + (wide - board.width()) / 2,
                width: board.width(),
                ..board_area
            },
            heading,
            message,
            palette_area: column.take(palette.height(), gap),
            buttons: column.take(buttons, 0),
            keys: column.take(keys, 0),
            palette,
        })
    }
}

/// The boards with pegs of `size`, from the widest to the narrowest.
fn boards(scene: &Scene, size: Size) -> impl Iterator<Item = Board> {
    let rules = scene.view.rules;

    let (gaps, trays): (&[u16], &[Tray]) = match size {
        Size::Compact if rules.pegs() <= 6 => (&[2, 1], &[Tray::Spaced, Tray::Packed]),
        Size::Compact => (&[1], &[Tray::Spaced, Tray::Packed, Tray::Counted]),
        Size::Medium if keeps_size(scene) && rules.pegs() > 9 => {
            (&[1, 0], &[Tray::Spaced, Tray::Packed, Tray::Counted])
        }
        _ => (&[1], &[Tray::Spaced, Tray::Packed]),
    };
    let labelled = [Pegs::new(rules, size), Pegs::abbreviated(rules, scene.keys, size)];
    let spaced =
        labelled.into_iter().flat_map(move |pegs| gaps.iter().map(move |&gap| pegs.with_gap(gap)));
    spaced.flat_map(move |pegs| {
        trays.iter().map(move |&tray| Board::new(&scene.view, pegs.clone(), tray))
    })
}

/// Whether rows must stay full size, as the Amiga's do without interlace.
fn keeps_size(scene: &Scene) -> bool {
    scene.view.mode.manners().is_some_and(|manners| manners.no_interlace)
}

/// The height of as many whole rows as fit in `room`, if that is enough to play.
fn fitted_height(board: &Board, room: u16) -> Option<u16> {
    let rows = usize::from(board.rows_in(room)).min(board.most_rows());
    (rows >= MIN_ROWS.min(board.most_rows())).then(|| board.height_for(rows as u16))
}

/// Hands out areas from the top down.
struct Column {
    next: Rect,
}

impl Column {
    fn take(&mut self, height: u16, gap_after: u16) -> Rect {
        let taken = Rect { height, ..self.next };
        self.next.y += height + gap_after;
        taken
    }
}
