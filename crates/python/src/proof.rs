//! A proof, on this machine or as tasks for a cluster.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::anyhow;
use keypeg_app::wording::progress;
use keypeg_files::checkpoint::Checkpoint;
use keypeg_solver::{Monitor, Plan, SolveError, Task};
use pyo3::prelude::*;

use crate::error::Result;
use crate::rules::Rules;
use crate::tree::{Limits, Tree};
use crate::wait::Watch;

#[pyclass]
pub struct Proof {
    plan: Plan,
    checkpoint: Option<Checkpoint>,
    monitor: Monitor,
    secrets: u128,
}

#[pymethods]
impl Proof {
    #[new]
    fn new(
        py: Python,
        rules: &Rules,
        limits: Limits,
        memory: usize,
        checkpoint: Option<PathBuf>,
        watch: Watch,
    ) -> Result<Self> {
        let monitor = Monitor::default();
        let solver = limits.solver(rules, &monitor)?.memory(memory);
        let secrets = solver.secret_count()?;
        let warn = |text| eprintln!("{text}");
        let checkpoint = checkpoint.map(|path| Checkpoint::new(&path, warn)).transpose()?;
        let plan = watch.wait(
            py,
            &monitor,
            || "Planning".to_owned(),
            || {
                Ok(match &checkpoint {
                    Some(file) => file.plan(&solver)?,
                    None => solver.plan()?,
                })
            },
        )?;
        Ok(Self { plan, checkpoint, monitor, secrets })
    }

    /// Works on this machine until it is done or stopped.
    fn prove(&mut self, py: Python, watch: Watch) -> Result<()> {
        let Self { plan, checkpoint, monitor, secrets } = self;
        watch.wait(
            py,
            monitor,
            || progress(monitor, *secrets),
            || match plan
                .prove(|plan| checkpoint.iter_mut().for_each(|file| file.save_if_due(plan)))
            {
                Err(SolveError::Stopped) => Ok(()),
                end => Ok(end?),
            },
        )
    }

    fn batches(&mut self, idle: usize, threads: usize) -> Result<Vec<Vec<String>>> {
        let write = |task: &Task| Ok(serde_json::to_string(task)?);
        self.plan
            .batches(idle, threads)
            .iter()
            .map(|batch| batch.iter().map(write).collect())
            .collect()
    }

    fn take(&mut self, py: Python, outcome: &str) -> Result<()> {
        py.detach(|| {
            self.plan.take(&serde_json::from_str(outcome)?)?;
            self.checkpoint.iter_mut().for_each(|file| file.save_if_due(&self.plan));
            Ok(())
        })
    }

    /// Saves the checkpoint, and lets other runs have it.
    fn close(&mut self) -> Result<()> {
        Ok(self.checkpoint.take().map_or(Ok(()), |mut file| file.save(&self.plan))?)
    }

    fn is_done(&self) -> bool {
        self.plan.is_done()
    }

    fn lower(&self) -> Option<u64> {
        self.plan.lower_bound()
    }

    fn status(&self) -> String {
        progress(&self.monitor, self.secrets)
    }

    /// The best strategy so far, once it has been played against every secret.
    fn tree(&self, py: Python) -> Result<Tree> {
        py.detach(|| {
            let tree = self.plan.tree().ok_or_else(|| match self.plan.is_done() {
                true => anyhow!("No strategy finds every secret within max_depth."),
                false => {
                    anyhow!("No strategy within max_depth has been found yet. Give it longer.")
                }
            })?;
            Ok(Tree(keypeg_solver::Tree::from_json(&serde_json::to_string(&tree)?)?))
        })
    }
}

/// It takes its problem from the first task, and keeps its memo from one task to the next.
#[pyclass(frozen)]
pub struct Worker {
    memory: usize,
    worker: Mutex<Option<std::sync::Arc<keypeg_solver::Worker>>>,
}

#[pymethods]
impl Worker {
    #[new]
    fn new(memory: usize) -> Self {
        Self { memory, worker: Mutex::default() }
    }

    fn run(&self, py: Python, task: &str) -> Result<String> {
        py.detach(|| {
            let task: Task = serde_json::from_str(task)?;
            let worker = match &mut *self.worker.lock().unwrap_or_else(PoisonError::into_inner) {
                Some(worker) => worker.clone(),
                none => none.insert(task.solver().memory(self.memory).worker()?.into()).clone(),
            };
            Ok(serde_json::to_string(&worker.run(&task)?)?)
        })
    }
}
