//! Lines from a person or a pipe, read in bounded memory.

use std::io::{self, BufRead, Read};

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::system;

const MAX_LINE_BYTES: usize = 4096;

/// A line that was dropped unread.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("That line is over the limit of {0} bytes. Check that lines end where they should.")]
    TooLong(usize),
    #[error("That line is not UTF-8 text. Convert it to UTF-8.")]
    NotUtf8,
}

pub type Line = Result<String, Unreadable>;

/// Standard input: with a prompt and line editing for a person, and bare otherwise.
pub enum Input {
    Edited(Box<DefaultEditor>),
    Bare(Box<dyn BufRead>),
}

impl Input {
    pub fn open() -> Result<Self> {
        if !system::is_interactive() {
            return Ok(Self::piped());
        }
        // A bracketed paste would be echoed whole, control characters and all.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        Ok(Self::Edited(Box::new(DefaultEditor::with_config(config)?)))
    }

    pub fn piped() -> Self {
        Self::Bare(Box::new(io::stdin().lock()))
    }

    /// The next line, or `None` at the end of input.
    pub fn read(&mut self, prompt: &str) -> Result<Option<Line>> {
        let editor = match self {
            Self::Edited(editor) => editor,
            Self::Bare(reader) => return Ok(read_line(reader, MAX_LINE_BYTES)?),
        };
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(Ok(line))),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(Err(Unreadable::NotUtf8)))
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// The next line without its ending or a byte-order mark. The rest of an overlong one is skipped.
pub fn read_line(reader: &mut impl BufRead, limit: usize) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if reader.take(limit as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > limit && !bytes.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
        return Ok(Some(Err(Unreadable::TooLong(limit))));
    }
    let text = str::from_utf8(&bytes).map_err(|_| Unreadable::NotUtf8);
    Ok(Some(
        text.map(|text| {
            text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()
        }),
    ))
}
