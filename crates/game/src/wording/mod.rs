//! The sentences that every face shares.

mod grammar;

use keypeg_rules::{Preset, Repeats, Rules};

use crate::{Move, Origin, Outcome, PUZZLE_TRIES, Standing, View};
pub(crate) use grammar::rows;
pub use grammar::{capitalised, codes, count, grouped, listed};

/// What is asked before a game is aborted.
pub const ABORT_QUESTION: &str = "Give up this game and see the secret?";

/// The preset's title, or `Custom`.
pub fn title(rules: &Rules) -> &'static str {
    rules.preset().map_or("Custom", Preset::title)
}

/// The rules with their title, and their symbols if those are the player's own.
pub fn rules_heading(rules: &Rules) -> String {
    let mut heading = format!("{}: {rules}", title(rules));
    if rules.preset().is_none() && !rules.symbols().is_standard() {
        heading.extend([" (", &rules.symbols().iter().collect::<Vec<_>>().join(" "), ")"]);
    }
    heading
}

/// The rules, for where the number of rows is said already or does not matter.
pub fn rules_but_rows(rules: &Rules) -> String {
    let mut text = rules.to_string();
    text.truncate(text.rfind(',').unwrap_or(text.len()));
    text
}

/// The colours to choose from.
pub fn colors(rules: &Rules) -> String {
    let named = rules.palette().map(|color| match rules.symbols().name(color) {
        Some(name) => format!("{} {name}", rules.symbol(color)),
        None => rules.symbol(color).to_owned(),
    });
    format!("Colours: {}.", named.collect::<Vec<_>>().join(", "))
}

/// A finished daily game's result, to paste to friends: its key pegs, but no guess and no id.
pub fn daily_result(view: &View) -> Option<String> {
    const MOST_ROWS: usize = 20;
    let Origin::Daily { date, .. } = view.origin else { return None };
    let mut score =
        if view.outcome? == Outcome::Won { view.rows.len().to_string() } else { "X".to_owned() };
    score.extend(view.rules.rows().stated().map(|rows| format!("/{rows}")));
    if view.standing() != Standing::Counted {
        score.extend([" (", view.standing().name(), ")"]);
    }
    let kind = view
        .rules
        .preset()
        .map_or_else(|| format!("({})", view.rules), |preset| preset.title().to_owned());
    let rows = view.rows.iter().filter(|_| view.rows.len() <= MOST_ROWS).map(|row| {
        let (black, white) = (usize::from(row.feedback.black()), usize::from(row.feedback.white()));
        format!(
            "\n{}{}{}",
            "⚫".repeat(black),
            "⚪".repeat(white),
            "➖".repeat(view.rules.pegs() - black - white)
        )
    });
    Some(format!("keypeg {kind} {date} {score}{}", rows.collect::<String>()))
}

/// The last row's key pegs in words.
pub fn last_feedback(view: &View) -> Option<String> {
    let feedback = view.rows[view.given..].last()?.feedback;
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
    let guesses = count(view.guesses(), "guess");
    let help = if view.is_assisted() { ", with help" } else { "" };
    Some(match view.outcome? {
        Outcome::Won if view.given > 0 => {
            format!("You solved the puzzle on try {}{help}.", view.guesses())
        }
        Outcome::Aborted if view.given > 0 => "You gave up on the puzzle.".to_owned(),
        Outcome::Won => format!("You broke the code in {guesses}{help}."),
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

/// How far the game has come, in a few words.
pub fn progress(view: &View) -> String {
    let row = view.rows.len() + 1;
    match (view.outcome, view.stated_rows()) {
        (Some(outcome), _) => headline(outcome).to_owned(),
        _ if view.given > 0 => format!("try {} of {PUZZLE_TRIES}", view.guesses() + 1),
        (None, Some(rows)) => format!("row {row} of {rows}"),
        (None, None) => format!("row {row}"),
    }
}

/// What the move that `view` has just seen did, beyond its key pegs.
pub fn news(view: &View, step: Option<&Move>) -> Option<String> {
    match step {
        Some(Move::Cheat(_)) => last_cheat(view),
        Some(Move::Hint) => Some("You asked for a hint.".to_owned()),
        _ => ending(view),
    }
}

/// What Cheat showed last.
pub fn last_cheat(view: &View) -> Option<String> {
    Some(format!("The secret holds {} somewhere.", view.rules.describe(*view.shown.last()?)))
}

/// What the player should keep in mind: the colours that Cheat has shown, and the pencil marks.
pub fn notes(view: &View) -> Vec<String> {
    let shown = listed(view.shown.iter().map(|&color| view.rules.describe(color)), "and");
    let cheats = (!shown.is_empty()).then(|| format!("Assisted. In the secret: {shown}."));
    cheats.into_iter().chain(view.marks.summary(view.rules)).collect()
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
        _ if view.given > 0 && view.guesses() == 0 => {
            format!(
                "Exactly one code fits {}. Work it out, and place it.",
                if row == 2 { "this row" } else { "these rows" }
            )
        }
        _ if row == 1 => format!("Guess the {} under the cover.", count(pegs, "peg")),
        _ => format!("Fill row {row}."),
    };
    match view.origin {
        _ if row == view.row_limit() => format!("Last row! {next}"),
        Origin::Daily { date, .. } if row == 1 => {
            format!("This is the code of {date}, the same for everyone. {next}")
        }
        _ => next,
    }
}
