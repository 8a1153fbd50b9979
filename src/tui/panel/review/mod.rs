//! A finished game held against perfect play, with a second go at any row.

mod draw;

use keypeg_app::keys::Keys;
use keypeg_app::report::splits;
use keypeg_app::task::{RetryTask, ReviewTask};
use keypeg_app::wording;
use keypeg_game::coach::{Review, ReviewError, ReviewInput, RowReview};
use keypeg_game::engine::Engine;
use keypeg_game::play::Draft;

use super::kit::{Panel, Reply, draft_edit};
use super::reader::Reader;
use crate::system::job::Job;
use crate::tui::canvas::Canvas;
use crate::tui::intent::Input;
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;

/// What is shown of the row in focus.
enum Detail {
    Verdict,
    Better,
    Retrying(Draft),
    Rating(Job<RetryTask>),
    Retried(Result<Box<RowReview>, ReviewError>),
}

pub struct ReviewScreen {
    game: ReviewInput,
    keys: Keys,
    job: Option<Job<ReviewTask>>,
    review: Option<Result<Review, ReviewError>>,
    focus: usize,
    detail: Detail,
    /// Whether the game is cut off at its costliest row, which is then retried.
    is_practice: bool,
}

impl ReviewScreen {
    pub fn new(game: ReviewInput) -> Self {
        Self {
            keys: Keys::new(&game.rules),
            job: Some(Job::start(ReviewTask(game.clone()), &Engine::default())),
            game,
            review: None,
            focus: 0,
            detail: Detail::Verdict,
            is_practice: false,
        }
    }

    pub fn for_practice(game: ReviewInput) -> Self {
        Self { is_practice: true, ..Self::new(game) }
    }

    fn take_review(&mut self, mut review: Review) -> Review {
        if let Some(position) = review.clone().up_to_costliest_row().filter(|_| self.is_practice) {
            (self.game, self.detail) =
                (position.game.clone(), Detail::Retrying(Draft::new(&self.game.rules)));
            review = position;
        }
        self.focus = review.costliest_row().unwrap_or(0);
        review
    }

    fn look_at(&mut self, row: usize) {
        (self.focus, self.detail) = (row.min(self.game.clues.len() - 1), Detail::Verdict);
    }

    fn handle_retry(&mut self, mut draft: Draft, input: Input) -> Reply {
        match (input, draft.code()) {
            (Input::Escape, _) => self.detail = Detail::Verdict,
            (Input::Enter, Some(guess)) => {
                let task = RetryTask { game: self.game.clone(), row: self.focus, guess };
                self.detail = Detail::Rating(Job::start(task, &Engine::default()));
            }
            _ => {
                let done = draft_edit(input, &self.keys)
                    .map(|edit| draft.edit(edit, &self.game.rules, None));
                self.detail = Detail::Retrying(draft);
                return if done == Some(Ok(())) { Reply::Stay } else { Reply::Refuse };
            }
        }
        Reply::Stay
    }
}

impl Panel for ReviewScreen {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        self.draw_screen(canvas, scene);
    }

    fn handle(&mut self, input: Input) -> Reply {
        if let Detail::Retrying(draft) = &self.detail {
            return self.handle_retry(draft.clone(), input);
        }
        match input {
            Input::Escape | Input::Char('q') => return Reply::Close,
            _ if self.review.is_none() => {}
            Input::Up | Input::Left => self.look_at(self.focus.saturating_sub(1)),
            Input::Down | Input::Right | Input::Enter | Input::Char(' ') => {
                self.look_at(self.focus + 1)
            }
            Input::Scroll(rows) => self.look_at(self.focus.saturating_add_signed(rows)),
            Input::Pick(row) => self.look_at(row),
            Input::Char('r') => self.detail = Detail::Retrying(Draft::new(&self.game.rules)),
            Input::Char('b') => self.detail = Detail::Better,
            Input::Char('s') => {
                let Some(Ok(review)) = &self.review else { return Reply::Stay };
                return Reader::open(
                    "Split",
                    splits::lines(&review.rows[self.focus], &self.game.rules),
                );
            }
            Input::Char('w') => {
                let why = wording::review::why(&self.game, self.focus);
                return why.map_or(Reply::Stay, |why| Reader::open("Why", why.lines()));
            }
            _ => return Reply::Refuse,
        }
        Reply::Stay
    }

    fn catch_up(&mut self) -> bool {
        if let Some(review) = Job::finish(&mut self.job) {
            self.review = Some(review.map(|review| self.take_review(review)));
        }
        if let Detail::Rating(job) = &self.detail
            && let Some(retried) = job.output()
        {
            self.detail = Detail::Retried(retried.map(Box::new));
        }
        self.job.is_some() || matches!(self.detail, Detail::Rating(_))
    }
}
