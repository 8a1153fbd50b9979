//! What the commands need from the operating system.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow};
use keypeg_game::Chance;
use keypeg_rules::printable;
use serde::Serialize;

/// Draws keyed by the system's entropy.
pub fn entropy() -> Result<Chance> {
    let mut key = [0; 32];
    getrandom::fill(&mut key)
        .map_err(|error| anyhow!("The system gave no random numbers: {error}."))?;
    Ok(Chance::from_key(key))
}

/// The local date.
pub fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

/// Whether a person is at both ends.
pub fn is_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether a person is at both ends, on a terminal that can move its cursor.
pub fn is_interactive() -> bool {
    is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// The width at which to break lines of prose: a terminal's, and none in a pipe.
pub fn text_width() -> usize {
    let size = crossterm::terminal::size().ok().filter(|_| io::stdout().is_terminal());
    size.filter(|&(columns, _)| columns > 0)
        .map_or(usize::MAX, |(columns, _)| usize::from(columns).min(100))
}

/// Makes a write past the file size limit fail as on a full disk, where it would kill the program.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

/// Writes a line to stdout. Unlike `println!`, it returns a closed pipe as an error.
pub fn say(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Writes `value` to stdout as one line of JSON.
pub fn say_json(value: &impl Serialize) -> io::Result<()> {
    say(serde_json::to_string(value)?)
}

/// Writes to stderr, with any control characters spelled out.
pub fn notice(text: impl Display) {
    for line in text.to_string().lines() {
        // With stderr gone there is nowhere left to complain.
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub const NOT_SAVED: &str = "Games are not being saved.";

pub fn warn_not_saved(cause: &impl Display) {
    notice(format_args!("warning: {NOT_SAVED} {cause}"));
}
