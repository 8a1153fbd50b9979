//! The full-screen board.
//!
//! `keyboard` and `mouse` turn events into an `Intent`, `app` carries it out on the game, and
//! `screen` draws the game's view. Drawing notes where each clickable thing went.

mod app;
mod board;
mod canvas;
mod controls;
pub mod demo;
mod grid;
mod keyboard;
mod layout;
mod message;
mod mouse;
mod palette;
mod panel;
mod peg;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use anyhow::Result;
use keypeg_game::{Chance, Game};

use app::{App, Settings};
use terminal::Terminal;
use theme::Depth;

/// Plays `game` on the board, and then any others that the player starts, until Quit.
pub fn play(game: Game, chance: Chance, bell: bool) -> Result<()> {
    let settings = Settings { bell, ..Settings::from_environment() };
    let mut app = App::new(game, chance, settings, Depth::from_environment());
    let mut terminal = Terminal::open()?;
    while !app.has_quit() {
        terminal.draw(app.take_bell(), |buffer| app.draw(buffer.area, buffer))?;
        match terminal.next_event()? {
            Some(event) => app.handle(&event),
            None => break,
        }
    }
    Ok(())
}
