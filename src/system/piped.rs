//! Telling text that was piped in whole from a program that waits for keypeg to speak first.

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

/// A file, or `cat` of one, ends well within this.
const PATIENCE: Duration = Duration::from_millis(250);
const CHUNK_BYTES: usize = 1 << 16;

/// Standard input, which can be looked at before it is read, and read again.
pub struct Piped {
    /// All that has come, until that is more than `limit` and has been read.
    seen: Vec<u8>,
    position: usize,
    limit: usize,
    has_forgotten: bool,
    /// `None` once the input has ended.
    rest: Option<Receiver<Vec<u8>>>,
}

impl Piped {
    /// Standard input after a moment's [gathering](Self::gather), unless it is a terminal.
    pub fn sample(limit: u64) -> Option<Self> {
        if io::stdin().is_terminal() {
            return None;
        }
        let is_there = is_input_waiting();
        let (sender, chunks) = sync_channel(1);
        std::thread::spawn(move || {
            let mut chunk = vec![0; CHUNK_BYTES];
            while let Ok(length @ 1..) = io::stdin().read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let mut piped = Self {
            seen: Vec::new(),
            position: 0,
            limit: limit as usize,
            has_forgotten: false,
            rest: Some(chunks),
        };
        // Text that is there already is seen however busy the machine is.
        if is_there {
            piped.wait();
        }
        piped.gather();
        Some(piped)
    }

    /// Takes in what comes within a moment, up to about the limit.
    pub fn gather(&mut self) {
        let deadline = Instant::now() + PATIENCE;
        while self.seen.len() <= self.limit
            && self.receive(deadline.saturating_duration_since(Instant::now()))
        {}
    }

    /// Waits until something has come, or the input has ended.
    pub fn wait(&mut self) {
        if self.position == self.seen.len() {
            self.receive(Duration::MAX);
        }
    }

    fn receive(&mut self, patience: Duration) -> bool {
        match self.rest.as_ref().map(|rest| rest.recv_timeout(patience)) {
            Some(Ok(chunk)) => self.seen.extend(chunk),
            Some(Err(RecvTimeoutError::Timeout)) => return false,
            Some(Err(RecvTimeoutError::Disconnected)) | None => self.rest = None,
        }
        self.rest.is_some()
    }

    pub fn has_text(&self) -> bool {
        !self.seen.trim_ascii().is_empty()
    }

    pub fn has_ended(&self) -> bool {
        self.rest.is_none()
    }

    /// Whether no program can be waiting for an answer to it: it has ended, or has come in a flood.
    pub fn is_whole(&self) -> bool {
        !self.has_forgotten && (self.has_ended() || self.seen.len() - self.position > CHUNK_BYTES)
    }

    /// What has come so far.
    pub fn text(&self) -> String {
        keypeg_files::text_file::decode(&self.seen)
    }

    pub fn rewind(&mut self) {
        self.position = 0;
    }
}

impl Read for Piped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position == self.seen.len() && self.position > self.limit {
            (self.seen, self.position, self.has_forgotten) = (Vec::new(), 0, true);
        }
        self.wait();
        (&self.seen[self.position..]).read(buffer).inspect(|length| self.position += length)
    }
}

/// Whether input waits in a pipe or a file. None of it is taken, since it may be meant for the
/// shell loop that runs keypeg.
#[cfg(unix)]
pub fn is_input_waiting() -> bool {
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
