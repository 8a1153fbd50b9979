//! The flags that choose between the board and line mode, for every command that plays.

use anyhow::Result;
use keypeg_app::session::{Change, Session};
use keypeg_app::store::BestEffortStore;
use keypeg_app::wording::Face;
use keypeg_game::play::Record;
use keypeg_game::rng::Rng;

use crate::store::Database;
use crate::tui::{self, Start};
use crate::{line, system};

#[derive(clap::Args)]
pub struct FaceFlags {
    /// Play a line at a time, as when piped
    #[arg(long)]
    pub plain: bool,
    /// Print JSON, and play a line at a time
    #[arg(long)]
    pub json: bool,
    /// Store the game even when it is piped or in JSON
    #[arg(long)]
    save: bool,
    /// Warn before a guess that contradicts an earlier row
    #[arg(long)]
    pub guard: bool,
    /// Keep the bell silent
    #[arg(long)]
    no_bell: bool,
}

impl FaceFlags {
    pub fn is_board(&self) -> bool {
        !self.plain && !self.json && system::is_interactive()
    }

    /// Whether the player is probably a person, and not a script.
    pub fn is_person(&self) -> bool {
        !self.json && system::is_terminal()
    }

    /// Whether games are stored: on request, or for a person.
    pub fn stores(&self) -> bool {
        self.save || self.is_person()
    }

    pub fn session(&self) -> Result<Session> {
        let store =
            if self.stores() { Database::new().for_play() } else { BestEffortStore::default() };
        let mut session = system::host::open_session(store, Face::Terminal)?;
        if self.guard {
            session.raise_guard();
        }
        Ok(session)
    }

    /// A session that has begun the game of `record`, whose Cheat draws on `cheats`.
    pub fn begin(&self, record: Record, cheats: Rng) -> Result<Session> {
        let mut session = self.session()?;
        let is_due = record.origin.day().is_some_and(|day| day.date <= session.today());
        if record.origin.day().is_some() && !is_due && self.stores() {
            system::notice("That day has not come. Played now, it will never count for a streak.");
        }
        // A person's daily goes on where it was left. On the board, one that is done shows its result.
        if is_due && (self.is_board() || (self.is_person() && session.has_unfinished_try(&record)))
        {
            session.change(Change::Given(Box::new(record)))?;
        } else {
            session.begin(record, cheats)?;
        }
        Ok(session)
    }

    pub fn play(&self, session: Session) -> Result<()> {
        if self.is_board() {
            self.open_board(session, Start::Game)
        } else {
            line::play(session, self.json)
        }
    }

    /// A match by link that is not stored cannot tell an old link from a new one.
    pub fn warn_if_link_is_not_stored(&self) {
        if !self.stores() && !self.json {
            system::notice(
                "In a pipe, your stored matches are neither read nor changed. Add --save to go on with one, or to keep this.",
            );
        }
    }

    pub fn open_board(&self, session: Session, start: Start) -> Result<()> {
        tui::play(session, self.no_bell, start)
    }
}
