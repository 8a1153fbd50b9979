//! The flags that choose between the board and line mode, for every command that plays.

use anyhow::Result;

use crate::session::Session;
use crate::store::Keeper;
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
    guard: bool,
    /// Keep the bell silent
    #[arg(long)]
    no_bell: bool,
}

impl FaceFlags {
    pub fn is_board(&self) -> bool {
        !self.plain && !self.json && system::is_interactive()
    }

    /// Whether games are stored: on request, or if the player is probably a person.
    pub fn stores(&self) -> bool {
        self.save || (!self.json && system::is_terminal())
    }

    pub fn keeper(&self) -> Keeper {
        if self.stores() { Keeper::open() } else { Keeper::default() }
    }

    pub fn play(&self, mut session: Session) -> Result<()> {
        session.set_guard(self.guard);
        if self.is_board() {
            self.open_board(session, Start::Game)
        } else {
            line::play(session, self.json)
        }
    }

    pub fn open_board(&self, session: Session, start: Start) -> Result<()> {
        tui::play(session, self.no_bell, start)
    }
}
