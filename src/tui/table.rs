//! Drawing a game without its controls, for play and for replays alike.

use super::board::Contents;
use super::canvas::{Canvas, wrap};
use super::layout::Layout;
use super::message;
use super::scene::Scene;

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
    let is_cut = (hint.is_some() || scene.messages.len() > 1)
        && !message::fit(scene.messages, layout.message);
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
