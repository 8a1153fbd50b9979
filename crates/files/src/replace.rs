//! Replacing a plain file in one step, so that a failure never leaves half of one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use atomic_write_file::AtomicWriteFile;

/// More links in a row than a system would follow.
const MAX_LINKS: usize = 64;

/// Held for as long as there is a draft.
static DRAFTING: Mutex<()> = Mutex::new(());

fn lock_drafts() -> MutexGuard<'static, ()> {
    DRAFTING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until no file is being replaced, and lets none be begun. A signal's handler calls this
/// before it ends the program, so that no draft is left behind.
pub fn stop_replacing_files() {
    std::mem::forget(lock_drafts());
}

/// The file that `path` stands for, which need not exist yet. Replacing it keeps any link to it.
pub(crate) fn behind_links(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), target).take(MAX_LINKS);
    chain.last().expect("the chain has a start")
}

/// Checks that the file can be made, or is there and not write-protected.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    if path.try_exists()? {
        File::options().append(true).open(path)?;
    }
    let _drafting = lock_drafts();
    draft(path)?.discard()
}

/// Replaces the file, with the same mode and owner. `before_replacing` is shown the new file.
pub(crate) fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    before_replacing: impl FnOnce(&File) -> io::Result<()>,
) -> Result<()> {
    let _drafting = lock_drafts();
    let mut draft = BufWriter::new(draft(path)?);
    fill(&mut draft)?;
    let draft = draft.into_inner().map_err(io::Error::from)?;
    before_replacing(draft.as_file())?;
    Ok(draft.commit()?)
}

/// Gives the file new contents and keeps its identity, which its hard links need. It is touched only
/// once those contents are whole.
pub(crate) fn overwrite(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut draft = BufWriter::new(tempfile::tempfile_in(path.with_file_name("."))?);
    fill(&mut draft)?;
    let mut draft = draft.into_inner().map_err(io::Error::from)?;
    draft.rewind()?;
    let _drafting = lock_drafts();
    let mut file = File::options().write(true).open(path)?;
    let length = io::copy(&mut draft, &mut file)?;
    file.set_len(length)?;
    Ok(file.sync_all()?)
}

#[cfg(unix)]
pub(crate) fn has_hard_links(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::nlink(&file) > 1)
}

#[cfg(not(unix))]
pub(crate) fn has_hard_links(_path: &Path) -> bool {
    false
}

fn draft(path: &Path) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => io::Error::other("its folder does not exist. Make it first."),
        _ => error,
    })
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("Cannot write {}", path.display())
}
