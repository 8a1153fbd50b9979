//! The game being played, which every face shares. A move is saved before it is shown.

mod archive;
mod change;
mod figures;
mod hints;
mod ratings;
mod saving;
mod second_try;
mod thinking;

use keypeg_game::history::SavedGame;
use keypeg_game::play::{Action, Game, Move, Record, View};
use keypeg_game::rng::Rng;
use keypeg_rules::{Code, Preset, Rules};

use crate::command::Command;
use crate::host::Host;
use crate::store::{BestEffortStore, Preference};
use crate::text::{Message, Refused, Text, Tone};
use crate::wording::{self, Face};
pub use change::Change;
pub use hints::WordedHint;
use ratings::OldGames;
use saving::{OpenGame, Write};
pub use thinking::{Finding, SessionTask};

pub struct Session {
    store: BestEffortStore,
    host: Box<dyn Host>,
    face: Face,
    open: OpenGame,
    /// Writes that failed, oldest first. They are tried again before any other.
    backlog: Vec<Write>,
    /// Whether the player has been told of the store's present failure.
    knows_of_failure: bool,
    /// Whether the game is still the random one that the session began with.
    is_first_game: bool,
    /// The rules that the player chose last, which the daily code takes.
    own_rules: Rules,
    /// The rules of the game, but for a puzzle's lack of hard mode. The next game takes them.
    next_rules: Rules,
    /// Draws the secrets of later games.
    secrets: Rng,
    /// Draws what Cheat shows.
    cheats: Rng,
    has_guard: bool,
    has_live_count: bool,
    turn: Turn,
    /// Stands in for the usual prompt until the next action.
    notice: Option<Message>,
    /// Work that nobody waits for.
    chores: Vec<SessionTask>,
    old_games: OldGames,
}

/// What lasts until the next row or Cheat.
#[derive(Default)]
struct Turn {
    figures: Option<Text>,
    hint: Option<WordedHint>,
    /// Hints that have been worked out and come next.
    hints: Vec<WordedHint>,
    /// The guesses that the guard lets through: those it has warned of, and the hint's.
    unguarded: Vec<Code>,
}

impl Session {
    /// One with a random game, under the rules that the player chose last.
    pub fn new(store: BestEffortStore, mut host: impl Host + 'static, face: Face) -> Self {
        let rules = store.get().and_then(|store| store.own_rules()).ok().flatten();
        let rules = rules.unwrap_or_else(|| Preset::Classic.rules());
        let mut secrets = host.entropy();
        let game = Game::new(Record::new(rules.clone(), secrets.secret(&rules)));
        let game = game.expect("a drawn secret suits its rules");
        Self {
            open: OpenGame::new(SavedGame::new(game, host.now(), &mut host.entropy())),
            cheats: host.entropy(),
            host: Box::new(host),
            own_rules: rules.clone(),
            next_rules: rules,
            store,
            face,
            secrets,
            backlog: Vec::new(),
            knows_of_failure: false,
            is_first_game: true,
            has_guard: false,
            has_live_count: false,
            turn: Turn::default(),
            notice: None,
            chores: Vec::new(),
            old_games: OldGames::default(),
        }
    }

    /// Draws later secrets from `secrets`, so that a script can know them.
    pub(crate) fn drawing_on(self, secrets: Rng) -> Self {
        Self { secrets, ..self }
    }

    /// The game, to look at. A face draws its [`view`](Self::view).
    pub fn game(&self) -> &Game {
        &self.open.saved.game
    }

    pub fn view(&self) -> View<'_> {
        self.game().view()
    }

    /// What the last action led to, or else the hint, or else what to do next.
    pub fn message(&self) -> Message {
        let hint = || Some(Message { tone: Tone::News, text: self.turn.hint.as_ref()?.whole(" ") });
        let prompt =
            || Message { tone: Tone::Prompt, text: wording::game::prompt(&self.view(), self.face) };
        let Message { tone, text } = self.notice.clone().or_else(hint).unwrap_or_else(prompt);
        Message { tone, text: text.in_terms(self.view().rules) }
    }

    /// Whether nothing at all is on the board, so that a face may say how pegs are placed.
    pub fn is_untouched(&self) -> bool {
        let view = self.view();
        view.rows.is_empty()
            && view.draft.empty_holes() == view.rules.pegs()
            && self.notice.is_none()
            && self.turn.hint.is_none()
    }

    /// Shows `text` as the message until the next action.
    pub fn tell(&mut self, tone: Tone, text: impl Into<Text>) {
        self.notice = Some(Message { tone, text: text.into() });
    }

    /// Checks that `command` may be used now. A refusal also becomes the message.
    pub fn permit(&mut self, command: Command) -> Result<(), Refused> {
        let verdict = command.check(&self.view());
        self.telling(verdict)
    }

    /// Carries out `action` and saves the game. A refusal also becomes the message.
    pub fn act(&mut self, action: &Action) -> Result<(), Refused> {
        self.notice = None;
        let done = self.try_act(action);
        self.telling(done)
    }

    pub fn has_guard(&self) -> bool {
        self.has_guard
    }

    /// Turns the guard on for this session alone.
    pub fn raise_guard(&mut self) {
        self.has_guard = true;
    }

    /// Sets the guard, and remembers that.
    pub fn choose_guard(&mut self, has_guard: bool) {
        self.has_guard = has_guard;
        self.set_preference(Preference::Guard, &has_guard);
    }

    /// Turns the guard and the live count on if the player has left them on.
    pub fn recall_settings(&mut self) {
        self.has_live_count = self.preference(Preference::LiveCount) == Some(true);
        self.has_guard |= self.preference(Preference::Guard) == Some(true);
    }

    /// Text that changes with each game, row and Cheat, by which a second window knows it is behind.
    pub fn state(&self) -> String {
        let view = self.view();
        format!("{} {} {}", self.open.saved.uid, view.rows.len(), view.shown.len())
    }

    /// Whether a window that last saw `state` would misjudge the board. Until the first row of a
    /// session's first game, any empty board is the same: the window may be older than the session.
    pub(crate) fn has_moved_on_from(&self, state: &str) -> bool {
        let are_both_empty = self.view().rows.is_empty() && state.split(' ').skip(1).eq(["0", "0"]);
        state != self.state() && !(self.is_first_game && are_both_empty)
    }

    fn telling<T>(&mut self, verdict: Result<T, Refused>) -> Result<T, Refused> {
        verdict.inspect_err(|refused| self.tell(Tone::Error, refused.0.clone()))
    }

    fn try_act(&mut self, action: &Action) -> Result<(), Refused> {
        self.check_against_rows(action)?;
        let draft = self.view().draft.clone();
        let step = self.open.saved.game.act(action, &mut self.cheats)?;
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
    /// A puzzle has no guard, which would give its player any number of tries.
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
                if self.has_guard && view.given == 0 && !self.turn.unguarded.contains(&guess) =>
            {
                self.turn.unguarded.push(guess);
                Err(Refused(wording::game::guard_warning(view.rules, found, self.face)))
            }
            _ => Ok(()),
        }
    }
}
