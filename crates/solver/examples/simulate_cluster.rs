//! How long a proof would take on a cluster: `simulate_cluster PEGS COLOURS WORKERS...`
//!
//! Each task is really run and timed, one after another. Its outcome is held back until a worker
//! would have sent it, and each worker has a memo of its own, so work that they repeat is counted.
//! Scheduling and transport are taken to cost nothing.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};

use keypeg_rules::Rules;
use keypeg_solver::Solver;

const MEMORY_IN_ALL: usize = 8 << 30;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<usize> =
        std::env::args().skip(1).map(|arg| arg.parse()).collect::<Result<_, _>>()?;
    let [pegs, colors, ref clusters @ ..] = numbers[..] else {
        return Err("Give the pegs, the colours and some numbers of workers.".into());
    };
    let solver = Solver::new(&Rules::builder().pegs(pegs).colors(colors).build()?);
    clusters.iter().try_for_each(|&size| simulate(&solver, size.max(1)))
}

fn simulate(solver: &Solver, size: usize) -> Result<(), Box<dyn Error>> {
    let solver = solver.clone().memory((MEMORY_IN_ALL / size).min(256 << 20));
    let (mut plan, mut idle, mut out) = (solver.plan()?, Vec::new(), BTreeMap::new());
    let (mut now, mut work, mut tasks) = (Duration::ZERO, Duration::ZERO, 0);
    while !plan.is_done() {
        for batch in plan.batches(size - out.len(), size) {
            let worker = idle.pop().map_or_else(|| solver.worker(), Ok)?;
            let start = Instant::now();
            let outcomes: Vec<_> =
                batch.iter().map(|task| worker.run(task)).collect::<Result<_, _>>()?;
            let time = start.elapsed();
            (work, tasks) = (work + time, tasks + batch.len());
            out.insert((now + time, tasks), (outcomes, worker));
        }
        let ((due, _), (outcomes, worker)) = out.pop_first().ok_or("No task is out.")?;
        now = due;
        outcomes.iter().try_for_each(|outcome| plan.take(outcome))?;
        idle.push(worker);
    }
    let total = plan.lower_bound().unwrap_or_default();
    println!(
        "{size} workers prove {total} in {now:.2?}, with {work:.1?} of work in {tasks} tasks."
    );
    Ok(())
}
