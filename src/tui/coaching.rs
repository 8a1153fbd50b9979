//! The coach's work for the board, which is done in the background.

use keypeg_game::{Difficulty, Engine, Hint, Puzzle, PuzzleError, Refusal, Tone};

use super::app::App;
use crate::session::Change;
use crate::system::job::Job;

#[derive(Default)]
pub struct Coaching {
    /// With the number of moves at which it was asked for.
    hint: Option<(usize, Job<Hint>)>,
    puzzle: Option<Job<Result<Puzzle, PuzzleError>>>,
}

impl App {
    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        // A second press would skip the hint that is on its way.
        if self.coaching.hint.is_none() {
            let request = self.session.ask_for_hint()?;
            let job = Job::start(&Engine::default(), move |engine| request.answer(engine));
            self.coaching.hint = Some((self.moves(), job));
        }
        self.session.game().tell(Tone::Prompt, "Thinking…".to_owned());
        Ok(())
    }

    pub(super) fn ask_for_puzzle(&mut self, difficulty: Difficulty) {
        let (rules, mut chance) = (self.session.view().rules.clone(), self.session.fork_chance());
        let make =
            move |engine: &Engine| Ok(Puzzle::generate(&rules, difficulty, &mut chance, engine));
        self.coaching.puzzle = Some(Job::start(&Engine::default(), make));
        self.session.game().tell(Tone::Prompt, "Making a puzzle…".to_owned());
    }

    fn moves(&mut self) -> usize {
        self.session.game().record().moves.len()
    }

    /// Takes in any work that has finished in the background, and says whether more is under way.
    pub fn catch_up(&mut self) -> bool {
        let moves = self.moves();
        self.coaching.hint.take_if(|(asked_at, _)| *asked_at != moves);
        if let Some(hint) = self.coaching.hint.as_ref().and_then(|(_, job)| job.result()) {
            self.coaching.hint = None;
            self.session.show_hint(hint);
        }
        match Job::finish(&mut self.coaching.puzzle) {
            Some(Ok(puzzle)) => self.ask_or_change(Change::Given(Box::new(puzzle.record()))),
            Some(Err(error)) => self.complain(error.to_string()),
            None => {}
        }
        let in_panel = self.panel.as_mut().is_some_and(|panel| panel.catch_up());
        self.session.catch_up()
            || in_panel
            || self.coaching.hint.is_some()
            || self.coaching.puzzle.is_some()
    }
}
