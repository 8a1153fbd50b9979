//! Drawing one whole frame.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::{App, Drag};
use super::board::Contents;
use super::canvas::{Canvas, Targets};
use super::layout::Layout;
use super::palette::Palette;
use super::peg::{Face, Size};
use super::scene::Scene;
use super::table::{cited, draw_game, draw_too_small};
use super::theme::Theme;
use super::{controls, message};

const FLOATING_PALETTE_WIDTH: u16 = 40;

impl App {
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let theme = Theme::new(self.settings.theme, self.depth);
        let scene = Scene {
            view: self.session.view(),
            keys: &self.keys,
            theme: &theme,
            settings: self.settings,
            messages: &message::for_board(&self.session),
            session: &self.session,
        };
        let mut canvas = Canvas::new(area, buffer, &theme);
        canvas.fill(area, theme.page);
        let layout = Layout::new(area, &scene);
        self.is_too_small = layout.is_none();
        let Some(layout) = layout else {
            draw_too_small(&mut canvas);
            self.targets = Targets::default();
            return;
        };

        let Layout { board, board_area, .. } = &layout;
        self.scroll.page = board.rows_in(board_area.height).into();
        let lit = cited(&scene);
        let contents = Contents { lit: lit.as_ref(), ..(&scene.view).into() };
        self.scroll.lowest = board.lowest_row(contents, board_area.height, self.scroll.wanted);
        self.scroll.wanted = self.scroll.wanted.and(Some(self.scroll.lowest));
        draw_game(&mut canvas, &scene, &layout, self.scroll.lowest);
        controls::draw_buttons(&mut canvas, layout.buttons, &scene);
        controls::draw_keys(&mut canvas, layout.keys, &scene);

        let pointer = &self.pointer;
        match pointer.floating_palette {
            None => layout.palette.marked(&scene.view).draw(
                &mut canvas,
                layout.palette_area,
                &scene,
                pointer.in_hand,
            ),
            Some(corner) => {
                canvas.centered(
                    layout.palette_area,
                    "Right-click to dock the palette.",
                    theme.muted,
                );
                let pegs = board.pegs.resized(board.pegs.size.min(Size::Medium));
                let palette =
                    Palette::new(&scene, pegs, FLOATING_PALETTE_WIDTH.min(area.width - 2));
                palette.marked(&scene.view).draw_floating(
                    &mut canvas,
                    corner,
                    &scene,
                    pointer.in_hand,
                );
            }
        }
        if let Some(Drag::Peg { color, at: Some(at), .. }) = pointer.drag {
            let pegs = &board.pegs;
            let (x, y) =
                (at.x.saturating_sub(pegs.width() / 2), at.y.saturating_sub(pegs.symbol_line()));
            pegs.draw(&mut canvas, x, y, Face::Peg(color));
        }
        for panel in &mut self.panels {
            // Nothing under a panel can be clicked.
            canvas.targets = Targets::default();
            panel.draw(&mut canvas, &scene, &layout);
        }
        self.targets = canvas.targets;
    }
}
