//! What a guess finds out, in words.

use keypeg_game::coach::{Purpose, Question};
use keypeg_rules::Rules;

use super::claims::times;
use crate::text::Text;

/// Such as `whether red is in the code, and where blue goes`, if there is any question to name.
pub(super) fn questions(rules: &Rules, purpose: &Purpose) -> Option<Text> {
    let peg = |color| Text::peg(rules, color);
    let words = purpose.questions.iter().map(|&question| match question {
        Question::Holds(color, 1) => text!(rules; "whether {} is in the {code}", peg(color)),
        Question::Holds(color, least) => {
            text!("whether {} comes at least {}", peg(color), times(least))
        }
        Question::IsAt(hole, color) => text!("whether {} is in hole {}", peg(color), hole + 1),
        Question::Where(color) => text!("where {} goes", peg(color)),
        Question::What(hole) => text!("what is in hole {}", hole + 1),
        Question::HowMany(color) => text!("how often {} comes", peg(color)),
    });
    Some(Text::joined(words, ", and ")).filter(|words| !words.is_empty())
}

/// The same as a clause, such as `it tells whether red is in the code`. `verbs` are for a sure answer
/// and for a likely one.
pub(super) fn clause(rules: &Rules, purpose: &Purpose, [sure, likely]: [&str; 2]) -> Option<Text> {
    let verb = if purpose.is_sure { sure } else { likely };
    Some(text!("{} {}", verb, questions(rules, purpose)?))
}
