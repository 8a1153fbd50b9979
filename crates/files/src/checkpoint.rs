//! Keeping a proof's progress in a file.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use keypeg_app::wording;
use keypeg_solver::{CheckpointError, Plan, Solver};
use same_file::Handle;

use crate::replace::{self, cannot_write};
use crate::text_file;

const MAX_BYTES: u64 = 1 << 30;
/// It is saved each time the run has grown by a tenth, within these limits.
const SHORTEST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// A checkpoint that no other run can use until this is dropped.
pub struct Checkpoint {
    path: PathBuf,
    /// The file that is at `path` now, locked. Each save locks the next before it takes that place.
    locked: File,
    /// Whether this run made the file, and has saved nothing in it.
    is_placeholder: bool,
    start: Instant,
    /// When to save next, counted from the start.
    due: Duration,
    is_failing: bool,
    warn: fn(String),
}

impl Checkpoint {
    pub fn new(path: &Path, warn: fn(String)) -> Result<Self> {
        let is_placeholder = !path.exists();
        ensure!(
            is_placeholder || path.is_file(),
            "{} is not a plain file, so a proof could not go on from it. Name another.",
            path.display()
        );
        let path = replace::behind_links(path);
        replace::check_writable(&path).with_context(|| cannot_write(&path))?;
        let Some(locked) = lock(&path).with_context(|| cannot_write(&path))? else {
            let message = format!(
                "Another run is using the checkpoint {}. Stop that one first, or name another file.",
                path.display()
            );
            return Err(io::Error::new(io::ErrorKind::ResourceBusy, message).into());
        };
        let (start, due) = (Instant::now(), Duration::ZERO);
        Ok(Self { path, locked, is_placeholder, start, due, is_failing: false, warn })
    }

    /// The plan that the file holds, or a new one if it is empty.
    pub fn plan(&self, solver: &Solver) -> Result<Plan> {
        let name = self.path.display().to_string();
        text_file::check_size(&name, self.locked.metadata()?.len(), MAX_BYTES)?;
        let text = text_file::read_from(&self.locked, &name, MAX_BYTES)?;
        if text.is_empty() {
            return Ok(solver.plan()?);
        }
        let (cause, cure) = match solver.resume(&text) {
            Ok(plan) => return Ok(plan),
            Err(CheckpointError::Solve(error)) => return Err(error.into()),
            Err(CheckpointError::OtherRules(rules)) => {
                let rules = wording::rules::without_rows(&rules);
                (
                    format!("It is of other rules: {rules}."),
                    "Give those rules, or name another file",
                )
            }
            Err(error @ CheckpointError::OtherLimits) => {
                (error.to_string(), "Give the same ones, or name another file")
            }
            Err(error @ CheckpointError::OtherFormat(_)) => {
                (error.to_string(), "Use the keypeg that wrote it, or name another file")
            }
            Err(error) => (error.to_string(), "Name another file"),
        };
        bail!("Cannot go on from {}. {cause} {cure} to start afresh.", self.path.display())
    }

    pub fn save(&mut self, plan: &Plan) -> Result<()> {
        let mut next = None;
        replace::replace(
            &self.path,
            |out| Ok(plan.write_checkpoint(&mut *out).and_then(|()| writeln!(out))?),
            |file| try_lock(next.insert(file.try_clone()?)).map(drop),
        )
        .with_context(|| cannot_write(&self.path))?;
        self.locked = next.expect("the file has been replaced");
        self.is_placeholder = false;
        Ok(())
    }

    /// A failure is told once, and the proof goes on, since a full disk may soon be cleared.
    pub fn save_if_due(&mut self, plan: &Plan) {
        if self.start.elapsed() < self.due {
            return;
        }
        let saved = self.save(plan);
        let was_failing = std::mem::replace(&mut self.is_failing, saved.is_err());
        if let (Err(error), false) = (saved, was_failing) {
            (self.warn)(format!("{error:#}. The proof goes on, and will try to save again."));
        }
        let elapsed = self.start.elapsed();
        self.due = elapsed + (elapsed / 10).clamp(SHORTEST_WAIT, LONGEST_WAIT);
    }
}

impl Drop for Checkpoint {
    fn drop(&mut self) {
        // Neither matters much if it fails: an empty file is a new proof, and the lock ends with us.
        if self.is_placeholder && self.locked.metadata().is_ok_and(|file| file.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
        // A process that Python has forked would keep the lock otherwise.
        let _ = self.locked.unlock();
    }
}

/// Opens or makes the file and locks it, unless another run has it locked.
fn lock(path: &Path) -> io::Result<Option<File>> {
    loop {
        let file = File::options().read(true).append(true).create(true).open(path)?;
        if !try_lock(&file)? {
            return Ok(None);
        }
        // The other run may have put a new file there just now, and let go of this one.
        if Handle::from_file(file.try_clone()?)? == Handle::from_path(path)? {
            return Ok(Some(file));
        }
    }
}

/// False if another run has the lock. A proof still runs on a file system that has no locks.
fn try_lock(file: &File) -> io::Result<bool> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(true),
    }
}
