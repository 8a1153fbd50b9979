//! The sentences that every face shares.

use keypeg_rules::{Color, Preset, Repeats, Rules};

use crate::{Outcome, View};

/// `1 peg`, `2 pegs`, `3 guesses`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// `number` with commas between its thousands.
pub fn grouped(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// The preset's title, or `Custom`.
pub fn title(rules: &Rules) -> &'static str {
    rules.preset().map_or("Custom", Preset::title)
}

/// The last row's key pegs in words.
pub fn last_feedback(view: &View) -> Option<String> {
    let feedback = view.rows.last()?.feedback;
    let (black, white) = (usize::from(feedback.black()), usize::from(feedback.white()));
    let placed = format!("{} in the right place", count(black, "peg"));
    let misplaced = format!("{} in the wrong place", count(white, "right colour"));
    let meaning = match (black, white) {
        (0, 0) => "None of those colours is in the secret".to_owned(),
        _ if black == view.rules.pegs() => "Every peg is right".to_owned(),
        (_, 0) => placed,
        (0, _) => misplaced,
        _ => format!("{placed}, and {misplaced}"),
    };
    Some(format!("Row {}: {black} black, {white} white. {meaning}.", view.rows.len()))
}

/// A heading for the end of a game.
pub fn headline(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "You win!",
        Outcome::Lost => "Out of rows",
        Outcome::Aborted => "Game aborted",
    }
}

/// How the game ended, once it has.
pub fn ending(view: &View) -> Option<String> {
    let guesses = count(view.rows.len(), "guess");
    Some(match view.outcome? {
        Outcome::Won if view.is_assisted() => {
            format!("You broke the code in {guesses}, with help.")
        }
        Outcome::Won => format!("You broke the code in {guesses}."),
        Outcome::Lost => format!("The code held out for {guesses}."),
        Outcome::Aborted => format!("You gave up after {guesses}."),
    })
}

/// How to play under `rules`, a paragraph an item.
pub fn how_to_play(rules: &Rules) -> Vec<String> {
    let within = rules.rows().stated().map(|rows| format!(" within {}", count(rows, "guess")));
    let mut paragraphs = vec![
        format!(
            "Find the secret, a row of {} from {} colours{}. {}",
            count(rules.pegs(), "peg"),
            rules.symbols().count(),
            within.map(|within| format!(",{within}")).unwrap_or_default(),
            match rules.repeats() {
                Repeats::Yes => "A colour may come more than once.",
                Repeats::No => "No colour comes twice, in the secret or in a guess.",
                Repeats::GuessesOnly => "The secret repeats no colour, but your guesses may.",
            }
        ),
        "Each guess earns key pegs: a black one for each right colour in the right place, and a \
         white one for each right colour in the wrong place. No peg counts twice, and key pegs \
         don't say which pegs earned them."
            .to_owned(),
    ];
    if rules.blank().is_some() {
        paragraphs.push(
            "A hole may hold a blank, written _, which counts as one more colour.".to_owned(),
        );
    }
    if rules.is_hard() {
        paragraphs.push("Hard mode: each guess must fit all the feedback so far.".to_owned());
    }
    paragraphs
}

pub(crate) fn cheat(rules: &Rules, color: Color) -> String {
    format!("The secret holds {} somewhere.", rules.describe(color))
}

pub(crate) fn prompt(view: &View) -> String {
    if let Some(ending) = ending(view) {
        return format!("{ending} Choose New to play again.");
    }
    let row = view.rows.len() + 1;
    let pegs = view.rules.pegs();
    let next = match view.draft.empty_holes() {
        0 => "Press Enter or click Done to score this row.".to_owned(),
        empty if empty < pegs => format!("Place {}.", count(empty, "more peg")),
        _ if row == 1 => format!(
            "Guess the {} under the cover. Type colours, or click a colour and then a hole.",
            count(pegs, "peg")
        ),
        _ => format!("Fill row {row}."),
    };
    if row == view.rules.rows().limit() { format!("Last row! {next}") } else { next }
}
