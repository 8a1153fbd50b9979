//! Where `--out` goes. A file is replaced only if nothing is lost by it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use crate::replace::{self, cannot_write};

/// What to do with a file whose contents would be lost.
#[derive(Clone, Copy)]
pub enum OnLoss {
    /// The refusal names `option`, by which the user can insist.
    Refuse {
        option: &'static str,
    },
    Replace,
}

/// A place to write to. It is checked before the work.
pub struct OutFile {
    /// As the user gave it.
    name: PathBuf,
    target: Target,
    on_loss: OnLoss,
}

enum Target {
    Stdout,
    /// A pipe or a device, which is written through.
    Stream,
    File(PathBuf),
}

/// Whether two names are of one plain file, which need not exist yet.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = replace::behind_links(path);
        Some(path.with_file_name(".").canonicalize().ok()?.join(path.file_name()?))
    };
    if one.is_file() && other.is_file() {
        return same_file::is_same_file(one, other).unwrap_or(false);
    }
    place(one).is_some_and(|one| Some(one) == place(other))
}

fn is_stdout(file: &Path) -> bool {
    matches!((Handle::from_path(file), Handle::stdout()), (Ok(file), Ok(stdout)) if file == stdout)
}

impl OutFile {
    /// The name `-` is standard output.
    pub fn new(name: &Path, on_loss: OnLoss) -> Result<Self> {
        ensure!(!name.is_dir(), "{} is a folder. Give the name of a file.", name.display());
        let target = if name == "-" || (name.is_file() && is_stdout(name)) {
            Target::Stdout
        } else if name.exists() && !name.is_file() {
            Target::Stream
        } else {
            let path = replace::behind_links(name);
            replace::check_writable(&path).with_context(|| cannot_write(name))?;
            Target::File(path)
        };
        Ok(Self { name: name.to_owned(), target, on_loss })
    }

    pub(crate) fn name(&self) -> &Path {
        &self.name
    }

    /// Whether it is written through, and so holds nothing that could be lost.
    pub(crate) fn is_stream(&self) -> bool {
        !matches!(self.target, Target::File(_))
    }

    /// Refuses if the file holds something that would be lost. `loss` is given a file that is not
    /// empty, and says what that is, as the rest of a sentence that begins with the file's name.
    pub fn refuse_loss(&self, loss: impl FnOnce(&Path) -> Option<String>) -> Result<()> {
        let (Target::File(path), OnLoss::Refuse { option }) = (&self.target, self.on_loss) else {
            return Ok(());
        };
        let has_contents = path.metadata().is_ok_and(|file| file.len() > 0);
        let Some(loss) = has_contents.then(|| loss(path)).flatten() else { return Ok(()) };
        let message = format!(
            "{} {loss} It is left as it is. Name another file, or add {option} to replace it.",
            self.name.display()
        );
        Err(io::Error::new(io::ErrorKind::AlreadyExists, message).into())
    }

    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let written = match &self.target {
            Target::Stdout => write_through(Ok(io::stdout().lock()), fill),
            Target::Stream => write_through(File::options().write(true).open(&self.name), fill),
            Target::File(path) if replace::has_hard_links(path) => replace::overwrite(path, fill),
            Target::File(path) => replace::replace(path, fill, |_| Ok(())),
        };
        written.map_err(|error| {
            if error.is::<io::Error>() { error.context(cannot_write(&self.name)) } else { error }
        })
    }
}

fn write_through(
    stream: io::Result<impl Write>,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut stream = BufWriter::new(stream?);
    fill(&mut stream)?;
    Ok(stream.flush()?)
}
