//! Breaking the player's code on a board of its own: keypeg guesses, and the player scores.

mod draw;
mod tray;

use keypeg_app::answer::{Answer, SolveTask};
use keypeg_app::keys::Keys;
use keypeg_app::report::answer as paragraphs;
use keypeg_app::sheet::{Action, Sheet};
use keypeg_app::text::Text;
use keypeg_game::engine::Engine;
use keypeg_game::play::Draft;
use keypeg_rules::{Clue, Code, Feedback};

use super::kit::{Panel, Reply, draft_edit};
use super::reader::Reader;
use crate::system::job::Job;
use crate::tui::canvas::Canvas;
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;
use tray::Tray;

/// What the pegs being placed are for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Guess,
    Secret,
}

pub struct SheetScreen {
    sheet: Sheet,
    keys: Keys,
    engine: Engine,
    job: Option<Job<SolveTask>>,
    /// The key pegs being given, for the row `chosen` or else for the next guess.
    tray: Tray,
    /// An earlier row that is being corrected.
    chosen: Option<usize>,
    placing: Option<(Purpose, Draft)>,
    fault: Option<String>,
    /// What the player has just been asked to repeat.
    warned: Option<Input>,
    on_close: Option<Intent>,
}

impl SheetScreen {
    pub fn new(sheet: Sheet, engine: Engine, on_close: Option<Intent>) -> Self {
        let rules = sheet.rules().clone();
        Self {
            job: Some(Job::start(sheet.task(), &engine)),
            sheet,
            keys: Keys::new(&rules),
            engine,
            tray: Tray::new(&rules, None),
            chosen: None,
            placing: None,
            fault: None,
            warned: None,
            on_close,
        }
    }

    /// The guess whose key pegs the tray holds.
    fn guess_in_hand(&self) -> Option<Code> {
        let chosen = self.chosen.map(|row| *self.sheet.clues()[row].guess());
        chosen.or(self.sheet.next_guess())
    }

    fn broken_code(&self) -> Option<Code> {
        self.sheet.answer()?.broken_code().copied()
    }

    fn choose(&mut self, row: Option<usize>) {
        let clue = row.and_then(|row| self.sheet.clues().get(row).copied());
        self.tray = Tray::new(self.sheet.rules(), clue.map(|clue| clue.feedback()));
        self.chosen = row.filter(|_| clue.is_some());
    }

    fn refuse(&mut self, fault: impl ToString) -> Reply {
        self.fault = Some(fault.to_string());
        Reply::Refuse
    }

    fn act(&mut self, action: Action) -> Reply {
        if let Err(fault) = self.sheet.act(action) {
            return self.refuse(fault);
        }
        if self.sheet.answer().is_none() {
            self.job = Some(Job::start(self.sheet.task(), &self.engine));
        }
        self.placing = None;
        self.choose(None);
        Reply::Stay
    }

    fn submit(&mut self) -> Reply {
        match (self.guess_in_hand(), self.tray.feedback()) {
            (Some(guess), Some(feedback)) => self.score(guess, feedback),
            (Some(_), None) => self.refuse(
                self.sheet.rules().terms().fill("Give the {key peg}s first. For none, type 0."),
            ),
            (None, _) => Reply::Refuse,
        }
    }

    fn score(&mut self, guess: Code, feedback: Feedback) -> Reply {
        let clue = Clue::new(guess, feedback);
        self.act(self.chosen.map_or(Action::Score { clue }, |row| Action::Correct { row, clue }))
    }

    fn start_placing(&mut self, purpose: Purpose) -> Reply {
        self.placing = Some((purpose, Draft::new(self.sheet.rules())));
        Reply::Stay
    }

    fn open_details(&self) -> Reply {
        let Some(answer) = self.sheet.answer() else { return Reply::Refuse };
        let (mut all, verdicts) =
            (paragraphs::paragraphs(answer, usize::MAX), paragraphs::verdicts(answer));
        // The verdicts come last in an answer, and here they are what the player is after.
        all.rotate_right(verdicts.len());
        Reader::open("What the rows show", all.join(&Text::default()))
    }

    fn handle_scoring(&mut self, input: Input) -> Reply {
        let rows = self.sheet.clues().len();
        let was_warned = self.warned.take() == Some(input);
        let would_lose_rows = rows > 0 && self.broken_code().is_none() && !was_warned;
        match input {
            Input::Enter => return self.submit(),
            Input::Char('f') => {
                let fix = self.sheet.answer().and_then(Answer::sure_fix);
                return fix
                    .map_or(Reply::Refuse, |(row, clue)| self.act(Action::Correct { row, clue }));
            }
            Input::Up | Input::Scroll(..0) => self.choose(self.chosen.map(|row| row + 1)),
            Input::Down | Input::Scroll(_) => {
                self.choose(Some(self.chosen.unwrap_or(rows).saturating_sub(1)))
            }
            Input::Pick(row) => self.choose(Some(row)),
            Input::Escape if self.chosen.is_some() => self.choose(None),
            Input::Escape if self.on_close.is_some() => {}
            Input::Escape | Input::Char('q' | 'n') if would_lose_rows => {
                self.warned = Some(input);
                self.fault =
                    Some("These rows will not be kept. Choose that again to go on.".to_owned());
            }
            Input::Escape | Input::Char('q') => {
                return self.on_close.take().map_or(Reply::Close, Reply::CloseAnd);
            }
            Input::Char('g') => return self.start_placing(Purpose::Guess),
            Input::Char('s') => return self.start_placing(Purpose::Secret),
            Input::Char('x') => {
                let first = self.sheet.also_known().into_iter().next();
                return first.map_or(Reply::Refuse, |(_, take_off)| self.act(take_off));
            }
            Input::Char('u') => {
                return self
                    .act(self.chosen.map_or(Action::TakeBack, |row| Action::Remove { row }));
            }
            Input::Char('n') => return self.act(Action::Restart),
            Input::Char('d' | '?') => return self.open_details(),
            _ if self.guess_in_hand().is_some() && self.tray.handle(input) => {}
            _ => return Reply::Refuse,
        }
        Reply::Stay
    }

    fn handle_placing(&mut self, purpose: Purpose, mut draft: Draft, input: Input) -> Reply {
        let edit = match input {
            Input::Escape => return Reply::Stay,
            Input::Enter if draft.code().is_some() => return self.finish_placing(purpose, &draft),
            _ => draft_edit(input, &self.keys),
        };
        let done = edit.map(|edit| draft.edit(edit, self.sheet.rules(), None));
        self.placing = Some((purpose, draft));
        match done {
            Some(Ok(())) => Reply::Stay,
            Some(Err(refusal)) => self.refuse(refusal.message(self.sheet.rules().terms())),
            None => Reply::Refuse,
        }
    }

    fn finish_placing(&mut self, purpose: Purpose, draft: &Draft) -> Reply {
        let Some(code) = draft.code() else { return Reply::Refuse };
        match (purpose, self.chosen, self.tray.feedback()) {
            (Purpose::Secret, ..) => {
                self.act(Action::Secret { pegs: Some(code) });
                self.open_details()
            }
            (Purpose::Guess, Some(_), Some(feedback)) => self.score(code, feedback),
            _ => self.act(Action::Guess { pegs: code }),
        }
    }
}

impl Panel for SheetScreen {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        self.draw_screen(canvas, scene);
    }

    fn handle(&mut self, input: Input) -> Reply {
        self.fault = None;
        match self.placing.take() {
            Some((purpose, draft)) => self.handle_placing(purpose, draft, input),
            None => self.handle_scoring(input),
        }
    }

    fn catch_up(&mut self) -> bool {
        // The task fails only once it has been stopped.
        if let Some(Ok(answer)) = Job::finish(&mut self.job) {
            self.sheet.accept(answer);
        }
        self.job.is_some()
    }
}
