//! Writing a file so that a failure never leaves half of one.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// A file to write. It is checked before the work, and replaced only once it is whole.
#[derive(PartialEq)]
pub struct OutFile(PathBuf);

impl OutFile {
    pub fn new(path: &Path) -> Result<Self> {
        ensure!(!path.is_dir(), "{} is a folder. Give the name of a file.", path.display());
        // A link is followed, so that it is the file behind it that is replaced.
        let out = Self(path.canonicalize().or_else(|_| std::path::absolute(path))?);
        out.draft().with_context(|| out.cannot_write())?;
        Ok(out)
    }

    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let write = || -> Result<()> {
            let mut draft = BufWriter::new(self.draft()?);
            fill(&mut draft)?;
            let draft = draft.into_inner().map_err(io::Error::from)?;
            // Or a power cut could leave the new name on an empty file.
            draft.as_file().sync_all()?;
            draft.persist(&self.0).map_err(io::Error::from)?;
            Ok(())
        };
        write().map_err(|error| {
            if error.is::<io::Error>() { error.context(self.cannot_write()) } else { error }
        })
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.0.parent().unwrap_or(&self.0);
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
        format!("Cannot write {}", self.0.display())
    }
}
