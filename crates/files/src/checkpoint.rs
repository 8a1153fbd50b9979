//! Keeping a proof's progress in a file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use keypeg_app::wording;
use keypeg_solver::{CheckpointError, Plan, Solver};

use crate::out_file::OutFile;
use crate::text_file;

const MAX_BYTES: u64 = 1 << 30;
/// It is saved each time the run has grown by a tenth, within these limits.
const SHORTEST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub struct Checkpoint {
    path: PathBuf,
    out: OutFile,
    start: Instant,
    /// When to save next, counted from the start.
    due: Duration,
    is_failing: bool,
    warn: fn(String),
}

impl Checkpoint {
    pub fn new(path: &Path, warn: fn(String)) -> Result<Self> {
        let (out, start) = (OutFile::new(path)?, Instant::now());
        Ok(Self { path: path.to_owned(), out, start, due: Duration::ZERO, is_failing: false, warn })
    }

    pub fn file(&self) -> &OutFile {
        &self.out
    }

    /// The plan that the file holds, or a new one if there is no file yet or it is empty.
    pub fn plan(&self, solver: &Solver) -> Result<Plan> {
        if !self.path.metadata().is_ok_and(|file| file.len() > 0) {
            return Ok(solver.plan()?);
        }
        let (cause, cure) = match solver.resume(&text_file::read(&self.path, MAX_BYTES)?) {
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

    pub fn save(&self, plan: &Plan) -> Result<()> {
        self.out.write(|out| Ok(writeln!(out, "{}", plan.checkpoint())?))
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
