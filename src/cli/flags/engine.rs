//! The flags that change how fast the solver runs, and never what it finds.

use keypeg_game::engine::Engine;
use keypeg_solver::{InstructionSet, Solver};

/// More would gain nothing, and each takes address space that a memory cap may not allow.
const MAX_THREADS_PER_CORE: usize = 4;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Speed")]
pub struct EngineFlags {
    /// Threads to use: one for each core by default, and at most four for each
    #[arg(long, value_name = "N", value_parser = super::number_in(1..=1024_usize))]
    threads: Option<usize>,
    /// Vector instructions to use, such as avx2, neon or scalar; the fastest by default
    #[arg(long, value_name = "SET", value_parser = instruction_set)]
    instructions: Option<InstructionSet>,
}

fn instruction_set(name: &str) -> Result<InstructionSet, String> {
    let available = InstructionSet::available();
    available.iter().copied().find(|set| set.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        format!(
            "This processor has {}.",
            available.iter().map(|set| set.name()).collect::<Vec<_>>().join(", ")
        )
    })
}

impl EngineFlags {
    pub fn threads(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or(cores, |threads| threads.min(MAX_THREADS_PER_CORE * cores))
    }

    pub fn instructions(&self) -> InstructionSet {
        self.instructions.unwrap_or_default()
    }

    pub fn engine(&self, effort: Option<usize>) -> Engine {
        let threads = self.threads.map(|_| self.threads());
        Engine { effort, threads, instructions: self.instructions(), ..Engine::default() }
    }

    pub fn configure(&self, solver: Solver) -> Solver {
        solver.threads(self.threads()).instructions(self.instructions())
    }
}
