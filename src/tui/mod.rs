//! The full-screen board.
//!
//! `keyboard` and `mouse` turn events into an `Intent`, `app` carries it out on the game, and
//! `screen` draws the game's view. Drawing notes where each clickable thing went.

mod app;
mod board;
mod canvas;
mod controls;
pub mod demo;
mod games;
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

use crate::session::Session;
use crate::store::Preference;
use crate::system;
use app::{App, Intent, Settings};
use terminal::Terminal;
use theme::Depth;

/// Plays on the board until Quit, starting on the `replay` of a stored game if one is named.
pub fn play(mut session: Session, silent: bool, replay: Option<i64>) -> Result<()> {
    let usual = Settings::from_environment();
    let settings = Settings {
        bell: !silent && session.keeper.preference(Preference::Bell).unwrap_or(usual.bell),
        theme: session.keeper.preference(Preference::Theme).unwrap_or(usual.theme),
    };
    let mut app = App::new(session, settings, Depth::from_environment());
    if replay.is_some() {
        app.perform(Intent::History(replay));
    }
    let mut terminal = Terminal::open()?;
    let mut failure = None;
    while !app.has_quit() {
        failure = app.tell_store_failure().or(failure);
        if let Some(text) = app.clipboard.take() {
            terminal.copy(&text)?;
        }
        terminal.draw(app.take_bell(), |buffer| app.draw(buffer.area, buffer))?;
        match terminal.next_event()? {
            Some(event) => app.handle(&event),
            None => break,
        }
    }
    drop(terminal);
    // On the ordinary screen these can be read at leisure, and selected.
    if let (Some(_), Ok(path)) = (failure, crate::store::path()) {
        system::notice(format_args!("The database that could not be used is {}.", path.display()));
    }
    Ok(app.daily_result.map_or(Ok(()), system::say)?)
}
