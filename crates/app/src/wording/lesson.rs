//! What the first lesson says.

use keypeg_game::play::{LessonStage, View};
use keypeg_rules::Code;

use crate::text::Text;

pub(crate) const ENDING: &str =
    "That was a whole game. Now open the Review, which grades each guess.";

/// What to do now, while the lesson leads.
pub fn instruction(view: &View) -> Option<Text> {
    let named = |code| Text::code(view.rules, &code);
    Some(match view.lesson_stage()? {
        LessonStage::FirstRow(code) => text!("Four pegs are hidden, and a colour may come twice. You find them by guessing. Play {} and score it.", named(code)),
        LessonStage::SecondRow(code) => text!("No key pegs, so neither red nor green is in the code. That is a lot to learn! Now play {}.", named(code)),
        LessonStage::FittingRow => "Two blacks: two pegs are in place. One white: another is right, but misplaced. Now play a row that could be the code.".into(),
        LessonStage::Hint => "That was a deduction. When you are stuck, the coach shows its reasoning. Ask for a Hint now.".into(),
        LessonStage::OwnPlay => "You are on your own now. Make each guess fit every row, and ask for hints as you like.".into(),
    })
}

/// Why the lesson holds `guess` back, if it does.
pub(crate) fn objection(view: &View, guess: &Code) -> Option<Text> {
    Some(match (view.lesson_against(guess)?, view.contradiction(guess)) {
        (LessonStage::FirstRow(code) | LessonStage::SecondRow(code), _) => {
            text!("For this lesson, play {}.", Text::code(view.rules, &code))
        }
        (LessonStage::FittingRow, Some(found)) => text!(
            "If that were the code, {} would have got {}, and not {}. Keep two pegs of row 2, move a third, and add a new colour.",
            Text::row(found.row),
            Text::key_pegs(view.rules, found.would),
            Text::key_pegs(view.rules, found.did)
        ),
        _ => "First ask for a Hint, to see what the coach can do.".into(),
    })
}
