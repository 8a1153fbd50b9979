//! Drawing one whole frame.

use keypeg_app::keys::Keys;
use keypeg_game::play::View;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::{App, Settings};
use super::board::Contents;
use super::canvas::{Canvas, Targets, wrap};
use super::layout::Layout;
use super::mouse::Drag;
use super::palette::Palette;
use super::peg::{Face, Size};
use super::theme::Theme;
use super::{controls, message};
use keypeg_app::session::Session;
use keypeg_app::text::Message;

const FLOATING_PALETTE_WIDTH: u16 = 40;

/// All that is drawn from.
pub struct Scene<'a> {
    pub view: View<'a>,
    pub keys: &'a Keys,
    pub theme: &'a Theme,
    pub settings: Settings,
    pub message: &'a Message,
    /// For the guard and the stored games. The game on the screen is `view`.
    pub session: &'a Session,
}

impl App {
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let theme = Theme::new(self.settings.theme, self.depth);
        let scene = Scene {
            view: self.session.view(),
            keys: &self.keys,
            theme: &theme,
            settings: self.settings,
            message: &message::for_board(&self.session),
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
        self.scroll.lowest =
            board.lowest_row((&scene.view).into(), board_area.height, self.scroll.wanted);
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
        if let Some(panel) = &mut self.panel {
            // Nothing under a panel can be clicked.
            canvas.targets = Targets::default();
            panel.draw(&mut canvas, &scene, &layout);
        }
        self.targets = canvas.targets;
    }
}

/// The board from row `lowest` up, the heading and the message.
pub fn draw_game(canvas: &mut Canvas, scene: &Scene, layout: &Layout, lowest: usize) {
    // A replay draws another game than the session's.
    let hint = scene
        .session
        .hint()
        .filter(|_| std::ptr::eq(scene.view.marks, scene.session.view().marks))
        .map(|hint| hint.line());
    layout.board.draw(
        canvas,
        layout.board_area,
        Contents { lit: hint.as_ref(), ..(&scene.view).into() },
        lowest,
    );
    canvas.lines(layout.heading, &message::heading(&scene.view, scene.theme, layout.heading.width));
    // A long step of reasoning must be read whole, so it may cover the heading.
    let is_cut = hint.is_some() && !message::fits(&scene.message.text, layout.message);
    message::draw(
        canvas,
        if is_cut { layout.message.union(layout.heading) } else { layout.message },
        scene,
    );
}

pub fn draw_too_small(canvas: &mut Canvas) {
    let text = "This window is too small for the board. Enlarge it (80×24 fits any), or leave with Ctrl-C and use --plain.";
    canvas.lines(canvas.area(), &wrap(text, canvas.area().width, canvas.theme.page));
}
