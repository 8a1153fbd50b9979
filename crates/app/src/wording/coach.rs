//! Hints, and whole explanations.

use keypeg_game::coach::{Hint, HintRequest, Tip};
use keypeg_game::play::Topic;
use keypeg_game::reasoning::{Claim, Explanation, Step};
use keypeg_game::solving::Recommendation;
use keypeg_rules::{Code, Rules};
use keypeg_solver::{Basis, Count};

use super::claims::statement;
use super::clues::{codes, split};
use super::steps::{Narrator, StepLine};
use crate::text::Text;

const NO_SHORT_CHAIN: &str = "No short chain of reasoning";

/// A hint's heading, such as `Hint 1 of 3`, and its lines.
pub fn hint(request: &HintRequest, hint: &Hint) -> (String, Vec<StepLine>) {
    let (rules, narrator) =
        (request.rules(), Narrator { rules: request.rules(), clues: request.clues() });
    let named = |codes: &[Code]| Text::listed(codes.iter().map(|code| Text::code(rules, code)));
    let so_many = |count| Text::from(codes(rules, count)).capitalised();
    let line = |text: Text| StepLine { text, ..StepLine::default() };
    let lines = match &hint.tip {
        Tip::Step(chain) => narrator.lines(&chain[chain.len() - 1..]),
        Tip::Fact { claim, steps } if steps.is_empty() => vec![line(text!(
            rules; "In every {code} that fits, {}. {} shows it.",
            statement(rules, &[*claim]),
            NO_SHORT_CHAIN
        ))],
        Tip::Fact { steps, .. } => narrator.lines(steps),
        Tip::LessonGuess(code) => {
            vec![line(text!("Play {}, as the lesson asks.", Text::code(rules, code)))]
        }
        Tip::Answer(code, is_explained) => vec![line(conclusion(rules, *code, *is_explained))],
        Tip::CodesAtTheStart(count) => vec![line(text!("{} are possible.", so_many(*count)))],
        Tip::CodesLeft(count) => vec![line(text!(
            "{} still fit every row{}.",
            so_many(*count),
            request.has_cheated().then_some(" and what Cheat showed")
        ))],
        Tip::FewCodes(only) if only.len() == 1 => {
            vec![line(text!(rules; "Only one {code} is left: {}.", named(only)))]
        }
        Tip::FewCodes(few) => vec![line(text!(
            "{} are left: {}.",
            so_many(Count::Exact(few.len() as u128)),
            named(few)
        ))],
        Tip::Guess(Some(advice)) => vec![line(best_guess(rules, advice))],
        Tip::Guess(None) => {
            vec![line("This board is too large for the coach to find a guess.".into())]
        }
        Tip::LastChance(code) => vec![line(text!(
            rules; "Try {}. On the last row, any {code} that fits is as good as another.",
            Text::code(rules, code)
        ))],
    };
    let heading = match (&hint.tip, hint.topic, hint.place) {
        (Tip::Answer(..), ..) => "The answer".to_owned(),
        (_, Topic::Step(step), _) => format!("Step {}", step + 1),
        (.., Some((number, of))) => format!("Hint {number} of {of}"),
        (.., None) => "Why".to_owned(),
    };
    (heading, lines)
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
    let numbered = |(step, number): (&Step, usize)| {
        let mut lines = narrator.lines(std::slice::from_ref(step));
        lines[0].text = text!("Step {}: {}", number, lines[0].text.clone());
        lines
    };
    let text = match steps.last() {
        Some(last) if last.contradicts.is_some() => "So the clues contradict each other.".into(),
        _ => conclusion(narrator.rules, answer, code.is_some()),
    };
    steps
        .iter()
        .zip(1..)
        .flat_map(numbered)
        .chain([StepLine { text, ..StepLine::default() }])
        .collect()
}

/// `lines` as text, with the steps of a case set in.
pub fn indented(lines: &[StepLine]) -> Vec<Text> {
    lines.iter().map(|line| text!("{}{}", "  ".repeat(line.depth), line.text.clone())).collect()
}

fn best_guess(rules: &Rules, advice: &Recommendation) -> Text {
    let split = split(rules, advice).capitalised();
    let why = match (advice.codes, advice.basis) {
        (_, Basis::Search) => "It is the best that the coach could find".into(),
        (1, _) => text!(rules; "It is the only {code} that fits"),
        (2, _) => text!(rules; "If it misses, the other {code} wins"),
        (_, Basis::Optimal) => text!("{}, and no guess wins sooner", split),
        _ => split,
    };
    let despite = (!advice.can_win).then_some(" It cannot win, but it tells you more.");
    text!("Try {}. {}.{}", Text::code(rules, &advice.guess), why, despite)
}

fn conclusion(rules: &Rules, code: Option<Code>, is_explained: bool) -> Text {
    match code.map(|code| Text::code(rules, &code)) {
        Some(code) if is_explained => {
            text!(rules; "Every hole is settled, so the {code} is {}.", code)
        }
        Some(code) => {
            text!(rules; "{} goes further. A search finds that the {code} is {}.", NO_SHORT_CHAIN, code)
        }
        None => text!("{} goes further.", NO_SHORT_CHAIN),
    }
}
