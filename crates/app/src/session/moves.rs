//! Making a move, or holding it back.

use keypeg_game::play::{Action, Move};

use super::state::{Session, Turn};
use crate::command::Command;
use crate::text::{Refused, Tone};
use crate::wording;

impl Session {
    /// Checks that `command` may be used now. A refusal also becomes the notice.
    pub fn permit(&mut self, command: Command) -> Result<(), Refused> {
        let verdict = command.check(&self.view());
        self.show_refusal(verdict)
    }

    /// Carries out `action` and saves the game. A refusal also becomes the notice.
    pub fn act(&mut self, action: &Action) -> Result<(), Refused> {
        self.notice = None;
        let done = self.try_act(action);
        self.show_refusal(done)
    }

    fn try_act(&mut self, action: &Action) -> Result<(), Refused> {
        self.check_against_rows(action)?;
        let draft = self.view().draft.clone();
        let step = self.open.saved.game.act(action, &mut self.cheats);
        let step = step.map_err(|why| Refused::because(why.message(self.view().rules.terms())))?;
        if step.is_some_and(|step| step != Move::Hint) {
            self.turn = Turn::default();
        }
        if let Some(Move::Cheat(color)) = step {
            self.tell(Tone::News, wording::game::cheat(self.view().rules, color));
        }
        // Another window may have tried this code since the game was begun.
        if matches!(step, Some(Move::Guess(_)))
            && self.view().guesses() == 1
            && !self.view().second_try
        {
            self.notice_second_try();
        }
        let is_worth_saving = step.is_some()
            || matches!(action, Action::Cross(..) | Action::Tick(..))
            || !draft.has_same_pegs(self.view().draft);
        if is_worth_saving { self.save() } else { Ok(()) }
    }

    /// Holds back a guess that contradicts a row: always in hard mode, and once under the guard.
    fn check_against_rows(&mut self, action: &Action) -> Result<(), Refused> {
        let view = self.open.saved.game.view();
        let guess = match action {
            Action::Submit => view.draft.code().filter(|code| view.rules.check_guess(code).is_ok()),
            Action::Guess(text) => view.rules.parse_guess(text).ok(),
            _ => None,
        };
        let guess = guess.filter(|_| view.outcome.is_none());
        if let Some(objection) = guess.and_then(|guess| wording::lesson::objection(&view, &guess)) {
            return Err(Refused(objection));
        }
        match guess.and_then(|guess| Some((guess, view.contradiction(&guess)?))) {
            Some((_, found)) if view.rules.is_hard() => {
                Err(Refused(wording::game::hard_mode_refusal(view.rules, found)))
            }
            Some((guess, found))
                if self.has_guard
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
