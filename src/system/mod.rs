//! What the commands need from the operating system.

pub mod input;
pub mod job;
pub mod piped;
pub mod progress;
pub mod text_file;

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

/// The draws of `seed`, or else those of the system's entropy.
pub fn chance(seed: Option<u64>) -> Result<Chance> {
    seed.map_or_else(entropy, |seed| Ok(Chance::from_seed(seed)))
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

/// `lines` broken at `width`, each keeping its indent.
pub fn wrapped(lines: &[String], width: usize) -> Vec<String> {
    let wrap = |line: &String| {
        let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
        let options = textwrap::Options::new(width.max(1))
            .subsequent_indent(indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(line, options).into_iter().map(String::from).collect::<Vec<_>>()
    };
    lines.iter().flat_map(wrap).collect()
}

/// Writes prose to stdout, broken at [`text_width`].
pub fn say_wrapped(lines: &[String]) -> io::Result<()> {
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
