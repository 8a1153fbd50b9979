//! What the commands need from the operating system.

pub mod host;
pub mod input;
pub mod job;
pub mod progress;
pub mod signals;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use keypeg_rules::printable;
use serde::Serialize;

/// The exit statuses. The last is what a shell reports for Ctrl-C.
pub const ANSWER_IS_NO: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const INTERRUPTED: u8 = 130;

/// Locks `mutex`, even if a thread has panicked with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether a person is at both ends.
pub fn is_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether a person is at both ends, on a terminal that can move its cursor.
pub fn is_interactive() -> bool {
    is_terminal() && can_move_cursor()
}

fn can_move_cursor() -> bool {
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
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

/// `lines` broken at `width`, each keeping its indent.
pub fn wrapped(lines: &[impl Display], width: usize) -> Vec<String> {
    let wrap = |line: String| {
        let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
        let options = textwrap::Options::new(width.max(1))
            .subsequent_indent(indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(&line, options).into_iter().map(String::from).collect::<Vec<_>>()
    };
    lines.iter().map(ToString::to_string).flat_map(wrap).collect()
}

/// Writes prose to stdout, broken at [`text_width`].
pub fn say_wrapped(lines: &[impl Display]) -> io::Result<()> {
    say(wrapped(lines, text_width()).join("\n"))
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
