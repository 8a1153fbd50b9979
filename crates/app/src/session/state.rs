//! What a session holds.

use keypeg_game::history::SavedGame;
use keypeg_game::play::{Game, Marks, Record, View, Workings};
use keypeg_game::rng::Rng;
use keypeg_rules::{Code, Preset, Rules};

use super::open_game::{OpenGame, Write};
use super::task::SessionTask;
use super::worded_hint::WordedHint;
use crate::host::Host;
use crate::report::scoreboard::MatchGame;
use crate::store::BestEffortStore;
use crate::text::{Message, Text};
use crate::undo::UndoHistory;
use crate::wording::Face;

pub struct Session {
    pub(super) store: BestEffortStore,
    pub(super) host: Box<dyn Host>,
    pub(super) face: Face,
    pub(super) open: OpenGame,
    /// The games of its match that came before it.
    pub(super) earlier_in_match: Vec<MatchGame>,
    /// Writes that failed, oldest first. They are tried again before any other.
    pub(super) backlog: Vec<Write>,
    /// Whether the player has been told of the store's present failure.
    pub(super) knows_of_failure: bool,
    /// Whether the game is still the random one that the session began with.
    pub(super) is_first_game: bool,
    /// The rules that the player chose last.
    pub(super) own_rules: Rules,
    /// The rules of the game, but for a puzzle's lack of hard mode. The next game takes them.
    pub(super) next_rules: Rules,
    /// Draws the secrets of later games.
    pub(super) secrets: Rng,
    /// Draws what Cheat shows.
    pub(super) cheats: Rng,
    pub(super) settings: Settings,
    /// The settings as they were last read from the store, if this session follows those.
    pub(super) stored_settings: Option<Settings>,
    pub(super) turn: Turn,
    /// The changes to the draft and the marks since the last row.
    pub(super) edits: UndoHistory<Workings>,
    /// What the last action led to. It lasts until the next.
    pub(super) notice: Option<Message>,
    /// Work that nobody waits for.
    pub(super) chores: Vec<SessionTask>,
    pub(super) old_games: OldGames,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Settings {
    pub(super) has_guard: bool,
    pub(super) has_live_count: bool,
}

/// What lasts until the rows change. After Cheat it is worked out again.
#[derive(Default)]
pub(super) struct Turn {
    pub(super) figures: Option<Text>,
    /// The words of the hints that were given. The game has their order.
    pub(super) told: Vec<WordedHint>,
    /// Whether those of other sessions have been worded again.
    pub(super) is_retold: bool,
    /// Hints that have been worked out and come next.
    pub(super) next_hints: Vec<WordedHint>,
    /// The pencil marks that the coach has looked through.
    pub(super) checked_marks: Marks,
    /// The guesses that the guard lets through: those it has warned of, and the hint's.
    pub(super) unguarded: Vec<Code>,
    /// Whether the breaker of a match has said that they are ready.
    pub(super) has_taken_seat: bool,
}

/// How far a session has got with the games that were left unrated. It goes from the newest back.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum OldGames {
    #[default]
    NotBegun,
    BeingRated(i64),
    DoneFrom(i64),
    AllDone,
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
            earlier_in_match: Vec::new(),
            backlog: Vec::new(),
            knows_of_failure: false,
            is_first_game: true,
            settings: Settings::default(),
            stored_settings: None,
            turn: Turn::default(),
            edits: UndoHistory::default(),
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
}
