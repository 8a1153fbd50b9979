//! A stored game, move by move, on a board of its own.

use keypeg_app::keys::Keys;
use keypeg_app::session::Change;
use keypeg_app::text::{Message, Tone};
use keypeg_app::wording;
use keypeg_game::coach::ReviewInput;
use keypeg_game::play::Game;
use ratatui::layout::Rect;

use super::kit::{Panel, Reply, footer};
use super::review::ReviewScreen;
use crate::tui::canvas::Canvas;
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;
use crate::tui::table::{draw_game, draw_too_small};

pub struct Replay {
    number: i64,
    whole: Game,
    moves: usize,
}

impl Replay {
    pub fn new(number: i64, whole: Game) -> Self {
        Self { number, moves: whole.record().moves.len().min(1), whole }
    }

    pub fn at_its_end(number: i64, whole: Game) -> Self {
        Self { number, moves: whole.record().moves.len(), whole }
    }

    fn all_moves(&self) -> usize {
        self.whole.record().moves.len()
    }

    fn can_review(&self) -> bool {
        self.whole.view().allows_review().is_ok()
    }

    fn is_resumable(&self) -> bool {
        self.whole.view().outcome.is_none()
    }
}

impl Panel for Replay {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let then = self.whole.after(self.moves);
        let view = then.view();
        let news = wording::game::news(&view, then.record().moves.last());
        let text = format!(
            "Game {}, move {} of {}. {}",
            self.number,
            self.moves,
            self.all_moves(),
            news.unwrap_or_default()
        );
        let messages = &[Message { tone: Tone::Prompt, text: text.into() }];
        let scene = Scene { view, messages, keys: &Keys::new(view.rules), ..*scene };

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
        let review = self.can_review().then_some(("Review", "v", Input::Char('v')));
        let exits: Vec<_> =
            resume.into_iter().chain(review).chain([("Close", "Esc", Input::Escape)]).collect();
        footer(canvas, Rect { height: 1, ..layout.buttons }, &exits, None);
    }

    fn handle(&mut self, input: Input) -> Reply {
        let step = match input {
            Input::Left | Input::Down | Input::Backspace => -1,
            Input::Right | Input::Up | Input::Enter | Input::Char(' ') => 1,
            Input::Scroll(lines) => -lines,
            Input::Char('v') if self.can_review() => {
                return Reply::Open(Box::new(ReviewScreen::new(ReviewInput::of(&self.whole))));
            }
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
