//! Drawing a game without its controls, for play and for replays alike.

use keypeg_app::wording::steps::StepLine;

use super::board::Contents;
use super::canvas::{Canvas, wrap};
use super::layout::Layout;
use super::message;
use super::scene::Scene;

/// The rows and pegs that the messages speak of. A replay draws another game than the session's.
pub fn cited(scene: &Scene) -> Option<StepLine> {
    let is_live = std::ptr::eq(scene.view.marks, scene.session.view().marks);
    scene.session.messages().cited().filter(|_| is_live)
}

/// The board from row `lowest` up, the heading and the message.
pub fn draw_game(canvas: &mut Canvas, scene: &Scene, layout: &Layout, lowest: usize) {
    let hint = cited(scene);
    layout.board.draw(
        canvas,
        layout.board_area,
        Contents { lit: hint.as_ref(), ..(&scene.view).into() },
        lowest,
    );
    canvas.lines(layout.heading, &message::heading(&scene.view, scene.theme, layout.heading.width));
    // A long step of reasoning must be read whole, so it may cover the heading.
    let is_cut =
        (hint.is_some() || scene.messages.len() > 1) && !message::fit(scene, layout.message);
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
