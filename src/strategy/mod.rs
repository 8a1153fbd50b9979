//! Strategy trees for people and for files.

mod graphviz;
mod sheet;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use keypeg_game::wording::{count, rules_but_rows};
use keypeg_solver::{Strategy, Tree};
use serde_json::json;
use tempfile::NamedTempFile;

use crate::report::chart;
use crate::system::{say, say_json};

/// Where a tree came from.
#[derive(Clone, Copy)]
pub enum Source {
    File,
    Solver {
        strategy: Strategy,
        /// Whether the opening or the depth was set.
        is_restricted: bool,
    },
}

/// Prints the figures of `tree`.
pub fn report(tree: &Tree, source: Source, json: bool) -> Result<()> {
    let first = tree.rules().write_code(tree.root().guess());

    if json {
        let mut figures = json!({
            "total": tree.total(),
            "average": tree.average(),
            "worst": tree.worst(),
            "histogram": tree.histogram(),
            "first": first,
        });
        if let Source::Solver { strategy, .. } = source {
            figures["strategy"] = strategy.name().into();
            figures["proven"] = (strategy == Strategy::Optimal).into();
        }
        return Ok(say_json(&figures)?);
    }
    let heading = match source {
        Source::File => "Every secret is found".to_owned(),
        Source::Solver { strategy, .. } => format!("Strategy {}", strategy.name()),
    };
    let proof = match source {
        Source::Solver { strategy: Strategy::Optimal, is_restricted: false } => {
            ", proven the least"
        }
        Source::Solver { strategy: Strategy::Optimal, .. } => {
            ", proven the least within your limits"
        }
        _ => "",
    };
    say(format_args!("{heading}: {}.\n", rules_but_rows(tree.rules())))?;
    say(format_args!("First guess  {first}"))?;
    say(format_args!(
        "Total        {} guesses for {} secrets{proof}",
        tree.total(),
        tree.root().secrets()
    ))?;
    say(format_args!("Average      {:.4}", tree.average()))?;
    say(format_args!("Worst case   {}\n", count(tree.worst(), "guess")))?;
    Ok(chart::lines(tree.histogram(), "Secrets", 64).into_iter().try_for_each(say)?)
}

type Writer = fn(&Tree, &mut dyn Write) -> io::Result<()>;

/// A file to write a strategy to. It is checked before the work, and replaced only once it is whole.
pub struct OutFile {
    path: PathBuf,
    writer: Writer,
}

impl OutFile {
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
        ensure!(!path.is_dir(), "{} is a folder. Give the name of a file.", path.display());
        // A link is followed, so that it is the file behind it that is replaced.
        let out = Self { path: path.canonicalize().unwrap_or_else(|_| path.to_owned()), writer };
        out.draft().with_context(|| out.cannot_write())?;
        Ok(out)
    }

    pub fn write(&self, tree: &Tree) -> Result<()> {
        let write = || -> io::Result<()> {
            let mut draft = BufWriter::new(self.draft()?);
            (self.writer)(tree, &mut draft)?;
            draft.into_inner()?.persist(&self.path)?;
            Ok(())
        };
        write().with_context(|| self.cannot_write())
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder =
            self.path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
        // Made as an ordinary file is, since a temporary one would be private to its owner.
        let draft =
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path));
        draft.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                io::Error::other("its folder does not exist. Make it first.")
            }
            kind => kind.into(),
        })
    }

    fn cannot_write(&self) -> String {
        format!("Cannot write {}", self.path.display())
    }
}
