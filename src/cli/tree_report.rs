//! The figures of a strategy, as `tree` and `verify` print them.

use anyhow::Result;
use keypeg_app::report::chart;
use keypeg_app::wording;
use keypeg_rules::grammar::count;
use keypeg_solver::{Strategy, Tree};
use serde_json::{Value, json};

use crate::system::say;

/// Where a tree came from.
#[derive(Clone, Copy)]
pub enum Source {
    File,
    Solver {
        strategy: Strategy,
        /// Whether the opening or the depth was set.
        is_restricted: bool,
    },
    /// A proof that was stopped, with a total that no strategy beats.
    Unproven {
        lower: u64,
    },
}

/// The figures of `tree`, for programs.
pub fn figures(tree: &Tree, source: Source) -> Value {
    let mut figures = json!({
        "total": tree.total(),
        "average": tree.average(),
        "worst": tree.worst(),
        "histogram": tree.histogram(),
        "first": tree.rules().write_code(tree.root().guess()),
    });
    match source {
        Source::File => {}
        Source::Solver { strategy, .. } => {
            figures["strategy"] = strategy.name().into();
            figures["proven"] = (strategy == Strategy::Optimal).into();
        }
        Source::Unproven { lower } => {
            figures["strategy"] = Strategy::Optimal.name().into();
            figures["proven"] = false.into();
            (figures["lower"], figures["upper"]) = (lower.into(), tree.total().into());
        }
    }
    figures
}

/// Prints the figures of `tree`, for people.
pub fn report(tree: &Tree, source: Source) -> Result<()> {
    let first = tree.rules().write_code(tree.root().guess());
    let heading = match source {
        Source::File => "Every secret is found".to_owned(),
        Source::Solver { strategy, .. } => format!("Strategy {}", strategy.name()),
        Source::Unproven { .. } => "The best strategy so far".to_owned(),
    };
    let proof = match source {
        Source::Solver { strategy: Strategy::Optimal, is_restricted: false } => {
            ", proven the least"
        }
        Source::Solver { strategy: Strategy::Optimal, .. } => {
            ", proven the least within your limits"
        }
        Source::Unproven { lower } => &format!(", and no strategy takes under {lower}"),
        _ => "",
    };
    say(format_args!("{heading}: {}.\n", wording::problem_of(tree)))?;
    let (total, secrets) = (tree.total(), tree.root().secrets());
    let which = if tree.clues().is_empty() { "First guess" } else { "Next guess" };
    say(format_args!("{which:<12} {first}"))?;
    say(format_args!(
        "Total        {total} {} for {secrets} {}{proof}",
        if total == 1 { "guess" } else { "guesses" },
        if secrets == 1 { "secret" } else { "secrets" },
    ))?;
    say(format_args!("Average      {:.4}", tree.average()))?;
    say(format_args!("Worst case   {}\n", count(tree.worst(), "guess")))?;
    Ok(chart::lines(tree.histogram(), "Secrets", 64).into_iter().try_for_each(say)?)
}
