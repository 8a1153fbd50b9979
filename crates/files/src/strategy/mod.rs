//! A strategy as a file: JSON for programs, a graph, a picture, or a sheet to follow.

mod graphviz;
mod picture;
mod sheet;

use std::io::{self, Write};

use anyhow::{Result, bail};
use keypeg_rules::{Clue, Rows, Rules, Symbols};
use keypeg_solver::{MAX_FILE_BYTES, Tree};

use crate::out_file::OutFile;
use crate::text_file;

/// A file to write a strategy to, in the format that its ending picks.
pub struct StrategyFile {
    out: OutFile,
    format: Format,
}

#[derive(Clone, Copy)]
enum Format {
    Json,
    Graphviz,
    Sheet,
    /// So many guesses deep.
    Picture(usize),
}

impl StrategyFile {
    /// It refuses a file that holds anything but a strategy in that format.
    /// A picture shows the first `depth` guesses.
    pub fn new(out: OutFile, depth: usize) -> Result<Self> {
        let path = out.name();
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let format = match ending.as_str() {
            "json" => Format::Json,
            "dot" => Format::Graphviz,
            "txt" => Format::Sheet,
            "svg" => Format::Picture(depth),
            _ if out.is_stream() => Format::Json,
            _ => {
                bail!(
                    "The ending of {} picks no format. Use .json, .dot, .txt or .svg.",
                    path.display()
                )
            }
        };
        let file = Self { out, format };
        file.refuse_loss(None).map(|()| file)
    }

    /// The tree of a proof that `was_stopped` never replaces a better one for the same position. If
    /// it starts after some rows, it replaces none for another position, which may hold a better one.
    pub fn write(&self, tree: &Tree, was_stopped: bool) -> Result<()> {
        self.refuse_loss(was_stopped.then_some(tree))?;
        self.out.write(|out| Ok(self.format.write(tree, out)?))
    }

    fn refuse_loss(&self, unproven: Option<&Tree>) -> Result<()> {
        self.out.refuse_loss(|path| {
            let text = text_file::read(path, MAX_FILE_BYTES as u64).ok();
            let Some((total, is_its_rival)) = text.and_then(|text| self.format.read(&text, unproven))
            else {
                return Some("is not a strategy as keypeg writes them, and would be lost.".into());
            };
            if !is_its_rival && unproven.is_some_and(|tree| !tree.clues().is_empty()) {
                return Some("holds a strategy for another position than the stopped proof's.".into());
            }
            let worse = unproven.map(Tree::total).filter(|&unproven| is_its_rival && unproven > total)?;
            Some(format!(
                "holds a better strategy than the stopped proof has found: a total of {total}, against {worse}."
            ))
        })
    }
}

impl Format {
    fn write(self, tree: &Tree, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Json => {
                serde_json::to_writer(&mut *out, tree)?;
                writeln!(out)
            }
            Self::Graphviz => graphviz::write(tree, out),
            Self::Sheet => sheet::write(tree, out),
            Self::Picture(depth) => picture::write(tree, depth, out),
        }
    }

    /// If `text` is a strategy in this format: its total, and whether it may be for the position of `other`.
    fn read(self, text: &str, other: Option<&Tree>) -> Option<(u64, bool)> {
        match self {
            Self::Json => {
                let tree = Tree::from_json(text).ok()?;
                Some((tree.total(), other.map(position) == Some(position(&tree))))
            }
            // A graph does not state its rules.
            Self::Graphviz => graphviz::total_and_secrets(text).map(|(total, secrets)| {
                (total, other.is_some_and(|other| other.root().secrets() == secrets))
            }),
            Self::Picture(_) => picture::total(text).map(|total| {
                (total, other.is_some_and(|other| text.contains(&picture::title(other))))
            }),
            Self::Sheet => sheet::total(text).map(|total| {
                (total, other.is_some_and(|other| text.starts_with(&sheet::heading(other))))
            }),
        }
    }
}

/// What `tree` is a strategy for. Neither the rows nor the names of the colours change that.
fn position(tree: &Tree) -> (Option<Rules>, &[Clue]) {
    let rules = tree.rules();
    let mut plain = rules.to_builder().rows(Rows::Unlimited);
    if let (None, Ok(symbols)) = (rules.words(), Symbols::standard(rules.symbols().count())) {
        plain = plain.symbols(symbols);
    }
    (plain.build().ok(), tree.clues())
}
