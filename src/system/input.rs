//! Lines from a person or a pipe, read in bounded memory.

use std::io::{self, BufRead, Read};

use anyhow::Result;
use keypeg_app::wording;
use keypeg_rules::{Code, Rules};
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use crate::system;

const MAX_LINE_BYTES: usize = 4096;

/// A line that was dropped unread.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(
        "That line is over the limit of {MAX_LINE_BYTES} bytes. Check that lines end where they should."
    )]
    TooLong,
    #[error("That line is not UTF-8 text. Convert it to UTF-8.")]
    NotUtf8,
}

pub type TypedLine = Result<String, Unreadable>;

/// Standard input: with a prompt and line editing for a person, and bare otherwise.
pub enum Input {
    Edited(Box<DefaultEditor>),
    Bare(Lines),
}

impl Input {
    pub fn open() -> Result<Self> {
        if !system::is_interactive() {
            return Ok(Self::piped());
        }
        Self::edited(Behavior::Stdio)
    }

    /// The terminal's keyboard, even if standard input is a pipe, unless there is none.
    pub fn keyboard() -> Result<Option<Self>> {
        let has_terminal = cfg!(unix) && std::fs::File::open("/dev/tty").is_ok();
        match system::is_terminal() {
            true => Self::open().map(Some),
            false => (has_terminal && system::can_move_cursor())
                .then(|| Self::edited(Behavior::PreferTerm))
                .transpose(),
        }
    }

    fn edited(behavior: Behavior) -> Result<Self> {
        // A bracketed paste would be echoed whole, control characters and all.
        let config = Config::builder()
            .behavior(behavior)
            .auto_add_history(true)
            .bracketed_paste(false)
            .build();
        Ok(Self::Edited(Box::new(DefaultEditor::with_config(config)?)))
    }

    pub fn piped() -> Self {
        Self::Bare(Lines { is_in_overlong_line: false })
    }

    /// The next line, or `None` at the end of input.
    pub fn read(&mut self, prompt: &str) -> Result<Option<TypedLine>> {
        let editor = match self {
            Self::Edited(editor) => editor,
            Self::Bare(lines) => return Ok(lines.read()?),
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

/// Asks at the terminal until a secret is typed, and shows none of it. An empty line gives none.
pub fn read_secret_unseen(rules: &Rules) -> Option<Code> {
    loop {
        let typed =
            rpassword::prompt_password("Your secret (it is not shown, and an empty line leaves): ");
        let typed =
            typed.inspect_err(|_| system::notice(" ")).ok().filter(|typed| !typed.is_empty())?;
        match wording::matches::read_secret(rules, &typed) {
            Ok(secret) => return Some(secret),
            Err(why) => system::notice(why),
        }
    }
}

/// Lines without their endings or a byte-order mark.
pub struct Lines {
    /// An overlong line is refused at once, since it may never end. Its rest is skipped later.
    is_in_overlong_line: bool,
}

impl Lines {
    fn read(&mut self) -> io::Result<Option<TypedLine>> {
        let mut stdin = io::stdin().lock();
        if self.is_in_overlong_line {
            stdin.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        stdin.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        self.is_in_overlong_line = bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n");
        Ok(match str::from_utf8(&bytes) {
            _ if self.is_in_overlong_line => Some(Err(Unreadable::TooLong)),
            Ok("") => None,
            Ok(text) => Some(Ok(text
                .trim_start_matches('\u{feff}')
                .trim_end_matches(['\r', '\n'])
                .to_owned())),
            Err(_) => Some(Err(Unreadable::NotUtf8)),
        })
    }
}

/// Whether input waits in a pipe or a file. None of it is taken, since it may be meant for the
/// shell loop that runs keypeg.
#[cfg(unix)]
pub fn is_input_waiting() -> bool {
    use std::io::IsTerminal;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    // The other side of a pipe was started at the same time, and needs a moment to write.
    let (stdin, moment) = (io::stdin(), Timespec { tv_sec: 0, tv_nsec: 20_000_000 });
    !stdin.is_terminal()
        && poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&moment)).is_ok()
        && rustix::io::ioctl_fionread(&stdin).is_ok_and(|bytes| bytes > 0)
}

#[cfg(not(unix))]
pub fn is_input_waiting() -> bool {
    false
}
