//! The table of results, and the names of its boards.

use std::fmt::Display;
use std::io;

use anyhow::Result;
use keypeg_rules::{Repeats, Rules};
use serde_json::Value;

use crate::system::say;

/// Prints each result as it comes, and keeps it for JSON.
pub struct Table {
    pub json: bool,
    pub results: Vec<Value>,
}

impl Table {
    pub fn print(&self, line: impl Display) -> io::Result<()> {
        if self.json { Ok(()) } else { say(line) }
    }

    /// `result` says whether it is `right`.
    pub fn add(&mut self, line: String, result: Value) -> io::Result<()> {
        let verdict = if result["right"] == true { "right" } else { "WRONG" };
        self.results.push(result);
        self.print(format_args!("{line}  {verdict}"))
    }
}

/// The rules of a board, and its name.
pub fn board(pegs: usize, colors: usize, repeats: Repeats) -> Result<(Rules, String)> {
    let rules = Rules::builder().pegs(pegs).colors(colors).repeats(repeats).build()?;
    let note = if repeats == Repeats::No { " no repeats" } else { "" };
    Ok((rules, format!("{pegs}×{colors}{note}")))
}
