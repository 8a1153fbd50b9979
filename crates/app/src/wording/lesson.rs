//! The first lesson: a classic game with a set secret, in which the player is led for four rows.

use keypeg_game::play::{Origin, Record, View};
use keypeg_rules::{Code, Preset};

use crate::text::Text;

const SECRET: &str = "5356";
/// The rows that the player is asked to play. The words below rely on their key pegs.
const OPENING: [&str; 2] = ["1122", "3355"];

pub(crate) const ENDING: &str =
    "That was a whole game. Now open the Review, which grades each guess.";

fn code(text: &str) -> Code {
    Preset::Classic.rules().parse_code(text).expect("the lesson's codes are legal")
}

pub fn record() -> Record {
    let origin = Origin::Chosen { for_friend: false, lesson: true };
    Record { origin, ..Record::new(Preset::Classic.rules(), code(SECRET)) }
}

/// An imported game may claim to be the lesson under any rules.
pub(crate) fn is_lesson(view: &View) -> bool {
    matches!(view.origin, Origin::Chosen { lesson: true, .. })
        && *view.rules == Preset::Classic.rules()
}

/// What to do now, while the lesson leads.
pub fn prompt(view: &View) -> Option<Text> {
    let opening = |row: usize| Text::code(view.rules, &code(OPENING[row]));
    Some(match view.rows.len() {
        _ if !is_lesson(view) || view.outcome.is_some() => return None,
        0 => text!("Four pegs are hidden, and a colour may come twice. You find them by guessing. Play {} and score it.", opening(0)),
        1 => text!("No key pegs, so neither red nor green is in the code. That is a lot to learn! Now play {}.", opening(1)),
        2 => "Two blacks: two pegs are in place. One white: another is right, but misplaced. Now play a row that could be the code.".into(),
        3 if view.hints == 0 => "That was a deduction. When you are stuck, the coach shows its reasoning. Ask for a Hint now.".into(),
        _ => "You are on your own now. Make each guess fit every row, and ask for hints as you like.".into(),
    })
}

/// Why the lesson holds `guess` back, if it does.
pub(crate) fn objection(view: &View, guess: &Code) -> Option<Text> {
    match (view.rows.len(), view.contradiction(guess)) {
        _ if !is_lesson(view) => None,
        (row @ (0 | 1), _) => (*guess != code(OPENING[row])).then(|| {
            text!("For this lesson, play {}.", Text::code(view.rules, &code(OPENING[row])))
        }),
        (2, Some(found)) => Some(text!(
            "If that were the code, {} would have got {}, and not {}. Keep two pegs of row 2, move a third, and add a new colour.",
            Text::row(found.row),
            Text::key_pegs(view.rules, found.would),
            Text::key_pegs(view.rules, found.did)
        )),
        (3, _) if view.hints == 0 => {
            Some("First ask for a Hint, to see what the coach can do.".into())
        }
        _ => None,
    }
}
