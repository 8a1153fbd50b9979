//! The full-screen board.
//!
//! `keyboard` and `mouse` turn events into an `Intent`, `perform` carries it out on the game, and
//! `screen` draws the game's view. Drawing notes where each clickable thing went.

mod app;
mod board;
mod canvas;
mod controls;
pub mod demo;
mod games;
mod grid;
mod intent;
mod keyboard;
mod layout;
mod matches;
mod message;
mod mouse;
mod palette;
mod panel;
mod paste;
mod peg;
mod perform;
mod scene;
mod screen;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod thinking;

use std::time::Duration;

use anyhow::Result;
use keypeg_app::command::Command;
use keypeg_app::session::Session;
use keypeg_app::sheet::Sheet;
use keypeg_app::store::Preference;
use keypeg_game::engine::Engine;

use crate::chores::TICK;
use crate::system;
use app::App;
pub use intent::Intent;
use scene::Settings;
use terminal::Terminal;
use theme::Depth;

/// So often the screen is drawn again, since the date may have changed.
const CLOCK_TICK: Duration = Duration::from_secs(20);

/// What the board opens on.
pub enum Start {
    Game,
    /// What this leads to, such as a replay.
    Doing(Intent),
    /// The breaking of the player's code, and nothing after it.
    Sheet(Box<Sheet>, Engine),
}

/// Plays on the board until Quit.
pub fn play(mut session: Session, silent: bool, start: Start) -> Result<()> {
    let usual = Settings::from_environment();
    let settings = Settings {
        bell: !silent && session.preference(Preference::Bell).unwrap_or(usual.bell),
        theme: session.preference(Preference::Theme).unwrap_or(usual.theme),
    };
    session.recall_settings();
    let mut app = App::new(session, settings, Depth::from_environment());
    match start {
        Start::Game => app.show_what_is_due(),
        Start::Doing(intent) => app.perform(intent),
        Start::Sheet(sheet, engine) => {
            app.open(panel::SheetScreen::new(*sheet, engine, Some(Intent::Command(Command::Quit))))
        }
    }
    let mut terminal = Terminal::open()?;
    let mut last_failure = None;
    while !app.has_quit {
        if let Some(text) = app.clipboard.take() {
            terminal.copy(&text)?;
        }
        let is_thinking = app.catch_up();
        app.session.tell_store_failure();
        last_failure = app.session.store_failure().cloned();
        terminal.draw(app.take_bell(), |buffer| app.draw(buffer.area, buffer))?;
        if !terminal.has_event_within(if is_thinking { TICK } else { CLOCK_TICK })? {
            continue;
        }
        match terminal.next_event()? {
            Some(event) => app.handle(&event),
            None => break,
        }
    }
    drop(terminal);
    let has_unsaved_work = app.session.has_unsaved_work();
    app.chores.finish(&mut app.session);
    // On the ordinary screen these can be read at leisure, and selected.
    if let Some(failure) = last_failure.filter(|_| !has_unsaved_work) {
        system::notice(crate::store::with_path(&failure));
    }
    Ok(app.to_print.map_or(Ok(()), system::say)?)
}
