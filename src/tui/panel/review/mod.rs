//! A finished game held against perfect play, with a second go at any row.

mod draw;

use keypeg_game::{Draft, Engine, Keys, Played, Review, ReviewError, RowReview};

use super::reader::Reader;
use super::{Input, Panel, Reply, draft_edit};
use crate::system::job::Job;
use crate::tui::canvas::Canvas;
use crate::tui::layout::Layout;
use crate::tui::screen::Scene;

/// What is shown of the row in focus.
enum Detail {
    Verdict,
    Better,
    Retrying(Draft),
    Rating(Job<Result<RowReview, ReviewError>>),
    Retried(Result<RowReview, ReviewError>),
}

pub struct ReviewScreen {
    played: Played,
    keys: Keys,
    job: Option<Job<Result<Review, ReviewError>>>,
    review: Option<Result<Review, ReviewError>>,
    focus: usize,
    detail: Detail,
    why: Option<Reader>,
}

impl ReviewScreen {
    pub fn new(played: Played) -> Self {
        let game = played.clone();
        Self {
            keys: Keys::new(&played.rules),
            played,
            job: Some(Job::start(&Engine::default(), move |engine| Ok(game.review(engine)))),
            review: None,
            focus: 0,
            detail: Detail::Verdict,
            why: None,
        }
    }

    fn look_at(&mut self, row: usize) {
        (self.focus, self.detail) = (row.min(self.played.clues.len() - 1), Detail::Verdict);
    }

    fn handle_retry(&mut self, mut draft: Draft, input: Input) -> Reply {
        match (input, draft.code()) {
            (Input::Escape, _) => self.detail = Detail::Verdict,
            (Input::Enter, Some(guess)) => {
                let (played, row) = (self.played.clone(), self.focus);
                let rate = move |engine: &Engine| Ok(played.retry(row, &guess, engine));
                self.detail = Detail::Rating(Job::start(&Engine::default(), rate));
            }
            _ => {
                let done = draft_edit(input, &self.keys)
                    .map(|edit| draft.edit(edit, &self.played.rules, None));
                self.detail = Detail::Retrying(draft);
                return if done == Some(Ok(())) { Reply::Stay } else { Reply::Refuse };
            }
        }
        Reply::Stay
    }
}

impl Panel for ReviewScreen {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
        match &mut self.why {
            Some(why) => why.draw(canvas, scene, layout),
            None => self.draw_screen(canvas, scene),
        }
    }

    fn handle(&mut self, input: Input) -> Reply {
        if Reader::takes(&mut self.why, input) {
            return Reply::Stay;
        }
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
            Input::Char('r') => self.detail = Detail::Retrying(Draft::new(&self.played.rules)),
            Input::Char('b') => self.detail = Detail::Better,
            Input::Char('w') => {
                self.why = self.played.why(self.focus).map(|lines| Reader::of_text("Why", lines))
            }
            _ => return Reply::Refuse,
        }
        Reply::Stay
    }

    fn catch_up(&mut self) -> bool {
        self.review = Job::finish(&mut self.job).or(self.review.take());
        if let Detail::Rating(job) = &self.detail
            && let Some(retried) = job.result()
        {
            self.detail = Detail::Retried(retried);
        }
        self.job.is_some() || matches!(self.detail, Detail::Rating(_))
    }
}
