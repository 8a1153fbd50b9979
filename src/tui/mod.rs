//! The full-screen board.
//!
//! `keyboard` and `mouse` turn events into an `Intent`, `app` carries it out on the game, and
//! `screen` draws the game's view. Drawing notes where each clickable thing went.

mod app;
mod board;
mod canvas;
mod coaching;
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

use std::time::Duration;

use anyhow::Result;
use keypeg_game::{Command, Engine};

use crate::session::Session;
use crate::store::Preference;
use crate::system;
use app::{App, Intent, Settings};
use terminal::Terminal;
use theme::Depth;

/// How often the board looks for the result of work in the background.
const TICK: Duration = Duration::from_millis(30);

/// What the board opens on.
pub enum Start {
    Game,
    /// The replay of a stored game.
    Replay(i64),
    /// The breaking of the player's code, and nothing after it.
    Breaker(Engine),
}

/// Plays on the board until Quit.
pub fn play(mut session: Session, silent: bool, start: Start) -> Result<()> {
    let usual = Settings::from_environment();
    let settings = Settings {
        bell: !silent && session.keeper.preference(Preference::Bell).unwrap_or(usual.bell),
        theme: session.keeper.preference(Preference::Theme).unwrap_or(usual.theme),
    };
    session.recall_guard();
    let mut app = App::new(session, settings, Depth::from_environment());
    match start {
        Start::Game => {}
        Start::Replay(number) => app.perform(Intent::History(Some(number))),
        Start::Breaker(engine) => {
            let (rules, quit) = (app.session.view().rules.clone(), Intent::Command(Command::Quit));
            app.open(panel::BreakerScreen::new(rules, engine, Some(quit)));
        }
    }
    let mut terminal = Terminal::open()?;
    let mut store_has_failed = false;
    while !app.has_quit() {
        store_has_failed |= app.session.tell_store_failure();
        if let Some(text) = app.clipboard.take() {
            terminal.copy(&text)?;
        }
        let is_thinking = app.catch_up();
        terminal.draw(app.take_bell(), |buffer| app.draw(buffer.area, buffer))?;
        if is_thinking && !terminal.has_event_within(TICK)? {
            continue;
        }
        match terminal.next_event()? {
            Some(event) => app.handle(&event),
            None => break,
        }
    }
    drop(terminal);
    app.session.close();
    // On the ordinary screen these can be read at leisure, and selected.
    if store_has_failed && let Ok(path) = crate::store::path() {
        system::notice(format_args!("The database that could not be used is {}.", path.display()));
    }
    Ok(app.daily_result.map_or(Ok(()), system::say)?)
}
