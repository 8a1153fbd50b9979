//! Checkpoints: a plan as JSON, with a checksum, since a wrong digit in a bound would make a false proof.

use std::io::{self, BufWriter, Write};

use keypeg_rules::Rules;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::setup::{Problem, Setup};
use super::{Plan, State};
use crate::error::SolveError;
use crate::solver::{Depth, Solver};

const FORMAT: u64 = 1;

/// Why a proof cannot go on from a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// It is some other file, or only the start of a checkpoint.
    #[error("It is not a checkpoint, or not a whole one.")]
    Unreadable,
    /// It has this format, which is not one that this release knows.
    #[error("It is a checkpoint in format {0}, and this release reads format {FORMAT}.")]
    OtherFormat(u64),
    /// It has changed since it was written.
    #[error("It has changed since it was written, so its bounds cannot be trusted.")]
    Damaged,
    /// It is of these rules, which are not the solver's.
    #[error("It is of other rules: {0}.")]
    OtherRules(Box<Rules>),
    /// It has the solver's rules, but another first guess, depth or position.
    #[error("It is of a proof with another position, first guess or depth limit.")]
    OtherLimits,
    /// The solver can make no plan at all.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

#[derive(Serialize, Deserialize)]
struct File<P> {
    /// The format. Its name tells a checkpoint from a strategy file.
    checkpoint: u64,
    #[serde(default)]
    crc32: u32,
    proof: Option<P>,
}

#[derive(Serialize, Deserialize)]
struct Proof<P, S> {
    problem: P,
    state: S,
}

impl Plan {
    /// All that the plan knows, as JSON for [`Solver::resume`]. Later releases will read it too.
    pub fn checkpoint(&self) -> String {
        let mut json = Vec::new();
        self.write_checkpoint(&mut json).expect("a plan is plain data");
        String::from_utf8(json).expect("JSON is text")
    }

    /// Writes the [`checkpoint`](Self::checkpoint) without holding it in memory.
    pub fn write_checkpoint(&self, out: impl Write) -> io::Result<()> {
        let proof = Proof { problem: &self.setup.problem, state: &self.state };
        let mut checksum = BufWriter::new(Checksum::default());
        serde_json::to_writer(&mut checksum, &proof)?;
        let crc32 = checksum.into_inner()?.0.finalize();
        let mut out = BufWriter::new(out);
        serde_json::to_writer(&mut out, &File { checkpoint: FORMAT, crc32, proof: Some(proof) })?;
        out.flush()
    }
}

#[derive(Default)]
struct Checksum(crc32fast::Hasher);

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Solver {
    /// The plan that wrote `checkpoint`, which must be of this solver's problem. Tasks that were
    /// out are handed out again.
    pub fn resume(&self, checkpoint: &str) -> Result<Plan, CheckpointError> {
        let setup = Setup::new(self)?;
        let file: File<&RawValue> =
            serde_json::from_str(checkpoint).map_err(|_| CheckpointError::Unreadable)?;
        if file.checkpoint != FORMAT {
            return Err(CheckpointError::OtherFormat(file.checkpoint));
        }
        let proof = file.proof.map(RawValue::get);
        let proof = proof.filter(|proof| crc32fast::hash(proof.as_bytes()) == file.crc32);
        let Proof::<Problem, State> { problem, state } = proof
            .and_then(|proof| serde_json::from_str(proof).ok())
            .ok_or(CheckpointError::Damaged)?;
        if !problem.has_board_of(&setup.problem) {
            return Err(CheckpointError::OtherRules(Box::new(problem.rules)));
        } else if !problem.is(&setup.problem) {
            return Err(CheckpointError::OtherLimits);
        }
        let has_its_depth =
            problem.depth == Depth::Least || state.depth == problem.depth.to_begin();
        let kernel = &mut setup.kernel();
        if !has_its_depth || !state.root.fits(&setup, kernel, &setup.root(state.depth)) {
            return Err(CheckpointError::Damaged);
        }
        let mut plan = Plan::new(state, setup);
        plan.settle();
        Ok(plan)
    }
}
