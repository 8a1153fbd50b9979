//! Making a move, or holding it back.

use keypeg_game::play::{Action, Move, Refusal};

use super::state::{Session, Turn};
use crate::command::Command;
use crate::text::{Refused, Tone};
use crate::undo::UndoHistory;
use crate::wording;

impl Session {
    /// Whether `command` may be used now, and if not, why.
    pub fn check(&self, command: Command) -> Result<(), Refused> {
        command.check(&self.view(), self.face)?;
        match command {
            Command::Undo if !self.has_edit_to_undo() && self.question_before_undo().is_none() => {
                Err(Refused::because("There is nothing to undo."))
            }
            Command::Redo if !self.edits.can_redo() => {
                Err(Refused::because("There is nothing to redo."))
            }
            _ => Ok(()),
        }
    }

    /// The same, and a refusal also becomes the notice.
    pub fn permit(&mut self, command: Command) -> Result<(), Refused> {
        let verdict = self.check(command);
        self.show_refusal(verdict)
    }

    /// Carries out `action` and saves the game. A refusal also becomes the notice.
    pub fn act(&mut self, action: &Action) -> Result<(), Refused> {
        self.notice = None;
        self.follow_settings();
        let done = self.try_act(action);
        self.show_refusal(done)
    }

    fn try_act(&mut self, action: &Action) -> Result<(), Refused> {
        self.check_against_rows(action)?;
        let before = self.game().workings();
        let step = self.open.saved.game.act(action, &mut self.cheats);
        let step = step.map_err(|why| match why {
            Refusal::WrongScore(earned) => {
                Refused(wording::matches::wrong_score(self.view().rules, earned))
            }
            why => Refused::because(why.message(self.view().rules.terms())),
        })?;
        self.turn.has_taken_seat = true;
        let view = self.view();
        let is_edited = before.marks != *view.marks
            || !before.draft.has_same_pegs(view.draft)
            || view.unscored.is_some();
        if let Some(news) = wording::game::help_given(&view, step.as_ref()) {
            self.tell(Tone::News, news);
        }
        if !matches!(step, None | Some(Move::Hint(_))) {
            self.end_turn();
        }
        match step {
            Some(Move::Guess(_) | Move::TakeBack) => self.edits = UndoHistory::default(),
            _ if is_edited && !matches!(action, Action::Restore(_)) => self.edits.push(before),
            _ => {}
        }
        // Another window may have tried this code since the game was begun.
        if matches!(step, Some(Move::Guess(_)))
            && self.view().guesses() == 1
            && !self.view().second_try
        {
            self.notice_second_try();
        }
        if step.is_some() || is_edited { self.save() } else { Ok(()) }
    }

    /// A puzzle's hints outlast its tries.
    fn end_turn(&mut self) {
        let Turn { told, .. } = std::mem::take(&mut self.turn);
        if !self.view().mode.is_guessing_game() {
            self.turn.told = told;
        }
    }

    /// Holds back a guess that contradicts a row: always in hard mode, and once under the guard.
    fn check_against_rows(&mut self, action: &Action) -> Result<(), Refused> {
        let view = self.open.saved.game.view();
        let guess = match action {
            Action::Submit => view.draft.code().filter(|code| view.rules.check_guess(code).is_ok()),
            Action::Guess(text) => view.rules.parse_guess(text).ok(),
            _ => None,
        };
        let guess = guess.filter(|_| view.allows_play().is_ok());
        if let Some(objection) = guess.and_then(|guess| wording::lesson::objection(&view, &guess)) {
            return Err(Refused(objection));
        }
        match guess.and_then(|guess| Some((guess, view.contradiction(&guess)?))) {
            Some((_, found)) if view.rules.is_hard() => {
                Err(Refused(wording::game::hard_mode_refusal(view.rules, found)))
            }
            Some((guess, found))
                if self.has_guard()
                    && view.mode.is_guessing_game()
                    && !self.turn.unguarded.contains(&guess) =>
            {
                self.turn.unguarded.push(guess);
                Err(Refused(wording::game::guard_warning(view.rules, found, self.face)))
            }
            _ => Ok(()),
        }
    }
}
