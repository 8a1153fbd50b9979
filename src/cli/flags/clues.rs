//! The arguments that give clues, for every command that takes them.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use keypeg_clues::{ClueReader, MAX_CLUE_FILE_BYTES, Notation, OpenRules, ParsedClues};
use keypeg_files::text_file;

use crate::line;
use crate::system::input::is_input_waiting;
use crate::system::notice;

#[derive(clap::Args)]
pub struct ClueFlags {
    /// A guess and its key pegs, such as 1122=1-0 or "1122 1 black 0 white"
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
    /// Read clues from this file, a line each, before any others; - is standard input
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// How the key pegs are written, where the clues leave that open
    #[arg(long, value_name = "NAME", value_parser = Notation::named)]
    notation: Option<&'static Notation>,
    /// Clues that were piped in without `--file -`.
    #[arg(skip)]
    piped: Option<String>,
}

impl ClueFlags {
    pub fn are_given(&self) -> bool {
        !self.clues.is_empty() || self.file.is_some() || self.piped.is_some()
    }

    pub fn are_piped(&self) -> bool {
        self.piped.is_some()
    }

    /// The one argument, if it is a mere number.
    pub fn lone_number(&self) -> Option<i64> {
        self.clues.join(" ").parse().ok()
    }

    /// With no clues given, a pipe is their file. This waits for its end, however long that takes.
    pub fn take_pipe(&mut self) -> Result<()> {
        if !self.are_given() && !io::stdin().is_terminal() {
            let text = text_file::read("-".as_ref(), MAX_CLUE_FILE_BYTES)?;
            self.piped = Some(text).filter(|text| !text.trim().is_empty());
        }
        Ok(())
    }

    /// The clues. If `may_ask`, a person at a terminal is asked about what cannot be read.
    pub fn read(&self, open: OpenRules, may_ask: bool) -> Result<ParsedClues> {
        let mut reader = ClueReader::new(OpenRules { notation: self.notation, ..open });
        if let Some(path) = &self.file {
            reader.add_text(&text_file::read(path, MAX_CLUE_FILE_BYTES)?);
        }
        self.piped.iter().for_each(|text| _ = reader.add_text(text));
        for clue in &self.clues {
            let is_file = !clue.contains(['=', ' ']) && Path::new(clue).is_file();
            ensure!(!is_file, "{clue} is a file. To read its clues, use --file {clue}");
            reader.add_clue(clue);
        }
        let is_pipe_read = self
            .file
            .as_deref()
            .map_or(self.clues.is_empty(), |path| path == "-" || path.starts_with("/dev"));
        if !is_pipe_read && is_input_waiting() {
            notice(
                "The text in the pipe is not read, since clues were given. To read it too, add --file -",
            );
        }
        let parsed = line::unread::finish_reading(reader, may_ask)?;
        parsed.notices.iter().for_each(notice);
        if self.file.is_some() && parsed.clues.is_empty() {
            notice("The file holds no clues.");
        }
        Ok(parsed)
    }
}
