//! A strategy of one's own, set against the built-in ones on the classic board.
//!
//! Run it with `cargo run --release -p keypeg-solver --example own_strategy`.

use keypeg_rules::Preset;
use keypeg_solver::{SolveError, Solver, Split, Strategy, Tree};

/// Estimates the guesses still to come, in thousandths. Lower is better.
fn guesses_to_come(split: &Split) -> u64 {
    let for_part = |size: usize| size as f64 * (1.0 + 0.45 * (size as f64).ln());
    let total: f64 = split.sizes().map(for_part).sum();
    // The winning part needs no further guess.
    ((total - f64::from(split.can_win())) * 1000.0) as u64
}

fn show(name: &str, tree: &Tree) {
    println!(
        "{name:<9} total {}, average {:.4}, worst {}",
        tree.total(),
        tree.average(),
        tree.worst()
    );
}

fn main() -> Result<(), SolveError> {
    let solver = Solver::new(&Preset::Classic.rules());
    for strategy in Strategy::all() {
        show(strategy.name(), &solver.tree(strategy)?);
    }
    show("own", &solver.tree_by(guesses_to_come)?);
    Ok(())
}
