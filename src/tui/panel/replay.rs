//! A stored game, move by move, on a board of its own.

use keypeg_game::{Game, Keys, Message, Move, Tone, View, wording};
use ratatui::layout::Rect;

use super::{Input, Panel, Reply, footer};
use crate::tui::app::Intent;
use crate::tui::canvas::Canvas;
use crate::tui::games::Change;
use crate::tui::layout::Layout;
use crate::tui::screen::{Scene, draw_game, draw_too_small};

pub struct Replay {
    number: i64,
    whole: Game,
    moves: usize,
}

impl Replay {
    pub fn new(number: i64, whole: Game) -> Self {
        Self { number, moves: whole.record().moves.len().min(1), whole }
    }

    fn all_moves(&self) -> usize {
        self.whole.record().moves.len()
    }

    fn is_resumable(&self) -> bool {
        self.whole.view().outcome.is_none()
    }
}

impl Panel for Replay {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let view = self.whole.view_after(self.moves);
        let news = match self.whole.record().moves[..self.moves].last() {
            Some(Move::Cheat(_)) => wording::last_cheat(&view),
            _ => wording::ending(&view),
        };
        let text = format!(
            "Game {}, move {} of {}. {}",
            self.number,
            self.moves,
            self.all_moves(),
            news.unwrap_or_default()
        );
        let notice = Message { tone: Tone::Prompt, text };
        let scene = Scene {
            view: View { notice: Some(&notice), ..view },
            keys: &Keys::new(view.rules),
            ..*scene
        };

        canvas.fill(canvas.area(), scene.theme.page);
        let Some(layout) = Layout::new(canvas.area(), &scene) else {
            return draw_too_small(canvas);
        };
        draw_game(
            canvas,
            &scene,
            &layout,
            layout.board.lowest_row((&scene.view).into(), layout.board_area.height, None),
        );
        // The board is only to look at.
        canvas.targets = Default::default();
        let steps = [("Back", "←", Input::Left), ("Next", "→", Input::Right)];
        footer(canvas, layout.palette_area, &steps, Some(1));
        let resume = self.is_resumable().then_some(("Resume", "r", Input::Char('r')));
        let exits: Vec<_> = resume.into_iter().chain([("History", "Esc", Input::Escape)]).collect();
        footer(canvas, Rect { height: 1, ..layout.buttons }, &exits, None);
    }

    fn handle(&mut self, input: Input) -> Reply {
        let step = match input {
            Input::Left | Input::Down | Input::Backspace => -1,
            Input::Right | Input::Up | Input::Enter | Input::Char(' ') => 1,
            Input::Scroll(lines) => -lines,
            Input::Char('r') if self.is_resumable() => {
                return Reply::CloseAnd(Intent::Change(Change::Resume(self.number)));
            }
            Input::Escape | Input::Char('q') => return Reply::Close,
            _ => 0,
        };
        self.moves = self.moves.saturating_add_signed(step).min(self.all_moves());
        Reply::Stay
    }
}
