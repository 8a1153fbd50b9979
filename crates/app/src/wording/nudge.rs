//! A nudge, which says where to look and what to ask, and gives no answer away.

use std::collections::BTreeSet;

use keypeg_game::coach::is_for_children;
use keypeg_game::reasoning::{Argument, Claim, Counting, Rows, Step, Way};

use super::steps::{Narrator, StepLine};
use crate::text::Text;

/// More rows than this are not worth naming, unless one glance takes them in.
const MAX_ROWS: usize = 3;

/// The nudge towards `goal`, which `steps` show.
pub(super) fn nudge(narrator: Narrator, goal: Option<Claim>, steps: &[Step]) -> StepLine {
    let rows =
        BTreeSet::from_iter(Step::all(steps).into_iter().flat_map(|step| step.argument.rows()));
    let is_one_glance = steps.len() > 1 && Step::glances(steps, narrator.clues).len() == 1;
    let rows =
        if rows.len() <= MAX_ROWS || is_one_glance { Vec::from_iter(rows) } else { Vec::new() };
    let (named, last) = (Text::rows(&rows), steps.last().map(|step| &step.argument));
    let is_comparison =
        rows.len() == 2 && matches!(last, Some(Argument::Sum { rows: Rows::Difference(..), .. }));
    let question = question(narrator, goal, steps);
    let text = match rows[..] {
        [] => question.capitalised(),
        _ if is_for_children(narrator.rules) => text!("Look at {}: {}", named, question),
        _ if is_comparison => text!("Compare {}. {}", named, question.capitalised()),
        _ => text!("Look at {}. {}", named, question.capitalised()),
    };
    StepLine { text, rows, ..StepLine::default() }
}

/// It reads the same whichever way the answer goes.
fn question(Narrator { rules, clues }: Narrator, goal: Option<Claim>, steps: &[Step]) -> Text {
    let glance = match Step::glances(steps, clues)[..] {
        [[step, ..]] => Some(&step.argument),
        _ => None,
    };
    let way = glance
        .filter(|argument| matches!(argument, Argument::Sum { .. }))
        .and_then(|argument| argument.way(clues));
    let peg = |color| Text::peg(rules, color);
    match (glance, way, goal) {
        (_, Some(Way::NoKeyPegs), _) => text!(rules; "what does it mean to get {no key pegs}?"),
        (_, Some(Way::NoBlacks), _) => text!(rules; "what does it mean to get no {black}?"),
        (Some(Argument::Exactly(exactly)), ..) if exactly.counting == Counting::Blacks => {
            text!(rules; "which of its {peg}s can be in place?")
        }
        (.., None) => text!(rules; "how many of its {peg}s are in the {code}?"),
        (Some(&Argument::OnlyHoles(color)), _, Some(Claim::At(..))) => {
            text!("where can {} go?", peg(color))
        }
        (.., Some(Claim::At(hole, _))) => text!("what goes in hole {}?", hole + 1),
        (.., Some(Claim::NotAt(_, color))) => text!("which holes can {} be in?", peg(color)),
        (.., Some(Claim::AtMost(color, 0) | Claim::AtLeast(color, 1))) => {
            text!(rules; "is {} in the {code}, or out?", peg(color))
        }
        (.., Some(Claim::AtMost(color, _) | Claim::AtLeast(color, _))) => {
            text!(rules; "how often can the {code} have {}?", peg(color))
        }
    }
}
