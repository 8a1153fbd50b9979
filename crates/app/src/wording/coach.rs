//! Hints, and whole explanations.

use std::collections::BTreeSet;

use keypeg_game::coach::{Hint, HintRequest, Purpose, Tip, is_for_children};
use keypeg_game::play::{Fact, Topic};
use keypeg_game::reasoning::{Claim, Explanation};
use keypeg_game::solving::Recommendation;
use keypeg_rules::{Code, Rules};
use keypeg_solver::{Basis, Count};

use super::claims::statement;
use super::clues::{codes, split};
use super::nudge::nudge;
use super::purpose;
use super::steps::{Narrator, StepLine};
use crate::text::Text;

const NO_SHORT_CHAIN: &str = "No short chain of reasoning";

/// A hint's heading, such as `Hint 1 of 3`, and its lines.
pub fn hint(request: &HintRequest, hint: &Hint) -> (String, Vec<StepLine>) {
    let (rules, clues) = (request.rules(), request.clues());
    let narrator = Narrator { rules, clues };
    let text = match &hint.tip {
        Tip::Nudge(goal, chain) => {
            return (heading(hint), vec![nudge(narrator, *goal, chain.new_steps())]);
        }
        Tip::Reasoning { chain, .. } if chain.new > 0 => {
            return (heading(hint), narrator.glances(chain.new_steps(), &chain.known).concat());
        }
        Tip::Reasoning { .. } => "That row has no more to tell.".into(),
        Tip::Bare(claims) => {
            text!(rules; "In every {code} that fits, {}. {} shows it.", statement(rules, claims), NO_SHORT_CHAIN)
        }
        Tip::LessonGuess(code) => text!("Play {}, as the lesson asks.", Text::code(rules, code)),
        Tip::Answer(code, is_explained) => conclusion(rules, *code, *is_explained),
        Tip::CodesLeft(_) if clues.is_empty() => {
            text!(rules; "Nothing is known yet, so try a few {colour}s and see what they get.")
        }
        Tip::CodesLeft(Count::Exact(1)) => {
            text!(rules; "Only one {code} fits now: can you find it?")
        }
        Tip::CodesLeft(count) => {
            let cheat = request.has_cheated().then_some(" and what Cheat showed");
            text!("{} still fit every row{}.", codes(rules, *count), cheat).capitalised()
        }
        Tip::Guess(Some((advice, purpose))) => best_guess(rules, advice, purpose),
        Tip::Guess(None) => "This board is too large for the coach to find a guess.".into(),
        Tip::LastChance(code) => {
            text!("Try {}, which fits: on the last row only a win counts.", Text::code(rules, code))
        }
    };
    (heading(hint), vec![text.into()])
}

fn heading(hint: &Hint) -> String {
    match (&hint.tip, &hint.topic, hint.place) {
        (Tip::Answer(..), ..) => "The answer".to_owned(),
        (_, Topic::Reasoning(Fact::Step(step)), _) => format!("Step {}", step + 1),
        (.., Some((number, of))) => format!("Hint {number} of {of}"),
        (_, Topic::WrongMark(_), _) => "Why".to_owned(),
        _ => "Hint".to_owned(),
    }
}

pub fn wrong_marks(rules: &Rules, marks: &[Claim]) -> Text {
    text!("You have marked that {}, and that is wrong.", statement(rules, marks))
}

/// All the steps, numbered, and then how far they have come. `answer` is the one code that fits, if there is one.
pub fn explanation(
    narrator: Narrator,
    Explanation { steps, code }: &Explanation,
    answer: Option<Code>,
) -> Vec<StepLine> {
    let numbered = |(mut lines, number): (Vec<StepLine>, usize)| {
        lines[0].text = text!("Step {}: {}", number, lines[0].text.clone());
        lines
    };
    let text = match steps.last() {
        Some(last) if last.contradicts.is_some() => "So the clues contradict each other.".into(),
        _ => conclusion(narrator.rules, answer, code.is_some()),
    };
    let glances = narrator.glances(steps, &[]).into_iter().zip(1..);
    glances.flat_map(numbered).chain([text.into()]).collect()
}

/// `lines` as text, with the steps of a case set in, and each grid under its sentence.
pub fn indented(lines: &[StepLine]) -> Vec<Text> {
    let of_line = |line: &StepLine| {
        let indent = "  ".repeat(line.depth);
        let grid =
            line.grid.as_ref().map(|grid| text!("{}    {}", indent.as_str(), grid.in_a_line()));
        [text!("{}{}", indent.as_str(), line.text.clone())].into_iter().chain(grid)
    };
    lines.iter().flat_map(of_line).collect()
}

fn best_guess(rules: &Rules, advice: &Recommendation, purpose: &Purpose) -> Text {
    let guess = Text::code(rules, &advice.guess);
    if is_for_children(rules) {
        let first =
            Purpose { questions: purpose.questions.iter().copied().take(1).collect(), ..*purpose };
        let aim = purpose::questions(rules, &first).filter(|_| purpose.is_sure);
        return text!("Try {}{}.", guess, aim.map(|aim| text!(" to see {}", aim)));
    }
    let colors =
        BTreeSet::from_iter(advice.guess.colors()).into_iter().map(|color| Text::peg(rules, color));
    let why = match (advice.codes, advice.basis) {
        (_, Basis::Search) => "It is the best that the coach could find".into(),
        (1, _) => text!(rules; "It is the only {code} that fits"),
        (2, _) if advice.can_win => text!(rules; "If it misses, only one {code} is left"),
        _ => purpose::clause(rules, purpose, ["It tells", "It will most likely tell"])
            .unwrap_or_else(|| {
                text!("It tests {}, and {}", Text::listed(colors), split(rules, advice))
            }),
    };
    let despite =
        (!advice.can_win).then_some(" It cannot win, but it tells you more than one that could.");
    text!("Try {}. {}.{}", guess, why, despite)
}

fn conclusion(rules: &Rules, code: Option<Code>, is_explained: bool) -> Text {
    match code.map(|code| Text::code(rules, &code)) {
        Some(code) if is_explained => {
            text!(rules; "So the {code} is {}.", code)
        }
        Some(code) => {
            text!(rules; "{} goes further. A search finds that the {code} is {}.", NO_SHORT_CHAIN, code)
        }
        None => text!("{} goes further.", NO_SHORT_CHAIN),
    }
}
