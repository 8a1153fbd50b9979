//! Telling text that was piped in whole from a program that waits for keypeg to speak first.

use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

/// A file, or `cat` of one, ends well within this.
const PATIENCE: Duration = Duration::from_millis(250);
const CHUNK_BYTES: usize = 1 << 16;

/// Standard input, of which the start has been read.
pub struct Piped {
    start: Vec<u8>,
    /// `None` if the start is all of it.
    rest: Option<Receiver<Vec<u8>>>,
}

impl Piped {
    /// Reads for a moment, or up to about `limit` bytes, unless standard input is a terminal.
    pub fn sample(limit: u64) -> Option<Self> {
        if io::stdin().is_terminal() {
            return None;
        }
        let (sender, chunks) = sync_channel(1);
        std::thread::spawn(move || {
            let mut chunk = vec![0; CHUNK_BYTES];
            while let Ok(length @ 1..) = io::stdin().read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let (mut start, deadline) = (Vec::new(), Instant::now() + PATIENCE);
        while start.len() as u64 <= limit {
            match chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(chunk) => start.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => return Some(Self { start, rest: None }),
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        Some(Self { start, rest: Some(chunks) })
    }

    pub fn has_text(&self) -> bool {
        !self.start.trim_ascii().is_empty()
    }

    pub fn has_ended(&self) -> bool {
        self.rest.is_none()
    }

    /// Its text, if there is some and no program can be waiting for an answer to it: it has ended,
    /// or has come in a flood.
    pub fn whole_text(&self) -> Option<String> {
        let is_whole = self.has_ended() || self.start.len() > CHUNK_BYTES;
        (is_whole && self.has_text()).then(|| super::text_file::decode(&self.start))
    }

    /// All of it, from the start.
    pub fn into_reader(self) -> impl BufRead {
        BufReader::new(Replay { chunk: Cursor::new(self.start), rest: self.rest })
    }
}

struct Replay {
    chunk: Cursor<Vec<u8>>,
    rest: Option<Receiver<Vec<u8>>>,
}

impl Read for Replay {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.fill_buf()?.is_empty() {
            self.chunk = Cursor::new(
                self.rest.as_ref().and_then(|rest| rest.recv().ok()).unwrap_or_default(),
            );
        }
        self.chunk.read(buffer)
    }
}
