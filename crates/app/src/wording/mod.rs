//! The sentences that describe a game, a hint, an answer or a review, on every face.

mod claims;
pub mod clues;
pub mod coach;
pub mod daily;
pub mod game;
pub mod grid;
pub mod highlights;
pub mod hp41;
pub mod key_pegs;
pub mod lesson;
pub mod matches;
mod nudge;
pub mod phrases;
mod purpose;
pub mod review;
pub mod riddle;
pub mod rules;
mod sentence;
pub mod steps;
pub mod ways;

pub use game::Face;

/// How far work on a whole strategy has come.
pub fn progress(monitor: &keypeg_solver::Monitor, secrets: u128) -> String {
    match (monitor.lower_bound(), monitor.upper_bound()) {
        (Some(lower), Some(upper)) => format!("The least total is from {lower} to {upper}"),
        (Some(lower), None) => format!("The least total is at least {lower}"),
        _ => format!("{} of {secrets} secrets are solved", monitor.solved()),
    }
}

/// The rules that `tree` plays by, and any rows that it comes after.
pub fn problem_of(tree: &keypeg_solver::Tree) -> String {
    let clues = Vec::from_iter(tree.clues().iter().map(|clue| tree.rules().write_clue(clue)));
    let after = if clues.is_empty() { "" } else { ", after " };
    format!("{}{after}{}", rules::without_rows(tree.rules()), clues.join(" and "))
}
