//! Key pegs in words, under each scoring.

use keypeg_game::grammar::count;
use keypeg_rules::{Feedback, KeyPeg, Rules, Scoring};

use super::phrases;
use super::terms::{in_terms, is_bulls_and_cows};
use crate::text::{Part, Text};

impl Text {
    /// Key pegs as they are written, such as `1-0`.
    pub fn key_pegs(rules: &Rules, told: Feedback) -> Self {
        let key_pegs = Some(spoken(rules, told));
        Part { words: rules.write_feedback(told), key_pegs, ..Part::default() }.into()
    }
}

/// Such as `1 black, 2 white`.
pub fn spoken(rules: &Rules, told: Feedback) -> String {
    let (black, white) = (usize::from(told.black()), usize::from(told.white()));
    let fill = |template, figure: usize| Text::fill(template, [figure.into()]).to_string();
    match (rules.scoring(), told.scoring()) {
        (Scoring::Places, _) => Vec::from_iter(told.holes().map(name)).join(", "),
        (Scoring::Total, _) if black == 0 => fill(phrases::SHARED, white),
        (Scoring::Total | Scoring::Black, _) => fill(phrases::IN_PLACE, black),
        (_, Scoring::Black) if is_bulls_and_cows(rules) => {
            format!("{}, cows unknown", count(black, "bull"))
        }
        (_, Scoring::Black) => fill(phrases::BLACKS_ALONE, black),
        _ if is_bulls_and_cows(rules) => {
            format!("{}, {}", count(black, "bull"), count(white, "cow"))
        }
        _ => Text::fill(phrases::KEY_PEGS, [black.into(), white.into()]).to_string(),
    }
}

pub fn name(key_peg: Option<KeyPeg>) -> &'static str {
    match key_peg {
        Some(KeyPeg::Black) => "black",
        Some(KeyPeg::White) => "white",
        None => "none",
    }
}

/// Such as `hole 1` or `holes 1 and 3`, from places that count from 0.
pub(crate) fn holes(places: impl Iterator<Item = usize>) -> Option<String> {
    let numbers = Vec::from_iter(places.map(|place| place + 1));
    let noun = if numbers.len() == 1 { "hole" } else { "holes" };
    (!numbers.is_empty()).then(|| format!("{noun} {}", Text::listed(numbers)))
}

/// What they say of the guess, as a sentence without its full stop.
pub fn meaning(rules: &Rules, told: Feedback) -> String {
    let (black, white) = (usize::from(told.black()), usize::from(told.white()));
    let marked = |wanted| {
        holes(
            told.holes()
                .enumerate()
                .filter(|(_, mark)| *mark == Some(wanted))
                .map(|(hole, _)| hole),
        )
    };
    let [placed, misplaced] = match rules.scoring() {
        Scoring::Places => [
            marked(KeyPeg::Black).map(|holes| format!("the right colour in {holes}")),
            marked(KeyPeg::White).map(|holes| format!("a misplaced colour in {holes}")),
        ],
        _ => [
            (black > 0).then(|| format!("{} in the right place", count(black, "peg"))),
            (white > 0).then(|| format!("{} in the wrong place", count(white, "right colour"))),
        ],
    };
    let meaning = match (rules.scoring(), black + white) {
        _ if black == rules.pegs() => "every peg is right".to_owned(),
        (Scoring::Black, 0) => "no peg is in the right place".to_owned(),
        (_, 0) => "none of those colours is in the secret".to_owned(),
        (Scoring::Total, all) if all == rules.pegs() => {
            "the secret has all those pegs, in another order".to_owned()
        }
        (Scoring::Total, some) => format!("the secret has {some} of those pegs, in place or not"),
        _ => Vec::from_iter(placed.into_iter().chain(misplaced)).join(", and "),
    };
    in_terms(rules, &meaning)
}

/// How a guess is scored, as a paragraph.
pub fn how_they_are_earned(rules: &Rules) -> String {
    let paragraph = match rules.scoring() {
        Scoring::Black => {
            "Each guess earns a black key peg for each right colour in the right place, and nothing for one in the wrong place. Key pegs don't say which pegs earned them."
        }
        Scoring::Total => {
            "Each guess earns a key peg for each peg that it shares with the secret, in the right place or not. No peg counts twice, and only the right order wins."
        }
        Scoring::Places => {
            "Each hole of a guess has its own key peg: black if its colour is in the right place, white if that belongs elsewhere, and else none. No peg counts twice, and whites are given from the left."
        }
        _ if is_bulls_and_cows(rules) => {
            "Each guess earns hits: a bull for each right digit in the right place, and a cow for each right digit in the wrong place. They don't say which digits earned them."
        }
        _ => {
            "Each guess earns key pegs: a black one for each right colour in the right place, and a white one for each right colour in the wrong place. No peg counts twice, and key pegs don't say which pegs earned them."
        }
    };
    in_terms(rules, paragraph)
}

/// How they are typed, and an example that suits the board.
pub fn form(rules: &Rules) -> (String, String) {
    match (rules.scoring(), rules.scoring().form()) {
        (Scoring::Classic, _) => (in_terms(rules, "blacks-whites"), "1-0".to_owned()),
        (Scoring::Places, (form, _)) => (
            form.to_owned(),
            "B.W".chars().chain(std::iter::repeat('.')).take(rules.pegs()).collect(),
        ),
        (Scoring::Total, (form, _)) => (format!("{form} (or win)"), "1".to_owned()),
        (_, (form, _)) => (form.to_owned(), "1".to_owned()),
    }
}

/// As emoji, to paste to friends.
pub(crate) fn pictures(rules: &Rules, told: Feedback) -> String {
    let (black, white) = (usize::from(told.black()), usize::from(told.white()));
    let square = |mark| match mark {
        Some(KeyPeg::Black) => "🟩",
        Some(KeyPeg::White) => "🟨",
        None => "⬛",
    };
    let [placed, other] = match rules.scoring() {
        Scoring::Places => return told.holes().map(square).collect(),
        Scoring::Black => ["🔷", ""],
        Scoring::Total => ["⚫", "🌓"],
        _ => ["⚫", "⚪"],
    };
    placed.repeat(black) + &other.repeat(white) + &"➖".repeat(rules.pegs() - black - white)
}
