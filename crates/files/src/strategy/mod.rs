//! A strategy as a file: JSON for programs, a graph, or a sheet to follow.

mod graphviz;
mod sheet;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use keypeg_solver::Tree;

use crate::out_file::OutFile;

type Writer = fn(&Tree, &mut dyn Write) -> io::Result<()>;

/// A file to write a strategy to, in the format that its ending picks.
pub struct StrategyFile {
    out: OutFile,
    writer: Writer,
}

impl StrategyFile {
    pub fn new(path: &Path) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let writer: Writer = match ending.as_str() {
            "json" => |tree, out| {
                serde_json::to_writer(&mut *out, tree)
                    .map_err(io::Error::from)
                    .and_then(|()| writeln!(out))
            },
            "dot" => graphviz::write,
            "txt" => sheet::write,
            _ => {
                bail!("The ending of {} picks no format. Use .json, .dot or .txt.", path.display())
            }
        };
        Ok(Self { out: OutFile::new(path)?, writer })
    }

    pub fn file(&self) -> &OutFile {
        &self.out
    }

    pub fn write(&self, tree: &Tree) -> Result<()> {
        self.out.write(|out| Ok((self.writer)(tree, out)?))
    }
}
