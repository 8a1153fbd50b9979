//! The ways of reasoning, in words.

use keypeg_game::reasoning::{Level, Way};

/// A way's name, and what it means.
pub fn way(way: Way) -> (&'static str, &'static str) {
    match way {
        Way::NoKeyPegs => ("No key pegs", "A row with no key pegs rules out all its colours."),
        Way::NoBlacks => ("No blacks", "With no black, none of a row's pegs is in place."),
        Way::OnlyPlace => {
            ("The only place left", "A hole with one colour left, or a colour with one hole.")
        }
        Way::TakingAway => {
            ("Taking away", "Set aside what you know, and see what must have earned the rest.")
        }
        Way::NoWhites => ("No whites", "With no white, a row's colour is in place or nowhere."),
        Way::AddingUp => ("Adding up", "Add up key pegs over rows, and see what room is left."),
        Way::TwoRows => {
            ("Two rows alike", "Where two rows differ a little, their key pegs tell why.")
        }
        Way::Case => ("Trying a case", "Suppose something, and follow it until it breaks."),
    }
}

/// A level's name, and the line that teaches its idea.
pub fn level(level: Level) -> (&'static str, &'static str) {
    match level {
        Level::RULING_OUT => (
            "Ruling out",
            "A row with no key pegs rules all of itself out. What is left of another row earned its blacks.",
        ),
        Level::NO_BLACKS => way(Way::NoBlacks),
        Level::FINDING_A_PLACE => (
            "Finding a place",
            "First prove that something is in the code. Then see which hole is left for it.",
        ),
        Level::ACCOUNTED_FOR => (
            "Accounted for",
            "Once you know what earned a row's key pegs, the rest of it earned nothing.",
        ),
        Level::NO_WHITES => way(Way::NoWhites),
        Level::ADDING_UP => way(Way::AddingUp),
        Level::TWO_ROWS => way(Way::TwoRows),
        Level::SHORT_CASE => (
            "A quick case",
            "When you are stuck, suppose something. If it breaks, the opposite is true.",
        ),
        Level::LONG_CASE => {
            ("A long case", "Follow a supposition for several steps, and keep notes as you go.")
        }
        _ => (
            "Case after case",
            "One case is not enough. Keep what each has proven, and try another.",
        ),
    }
}
