//! The rules in words.

use keypeg_game::play::View;
use keypeg_rules::grammar::{count, grouped};
use keypeg_rules::{Preset, Repeats, Rules, Terms};

use super::key_pegs::how_they_are_earned;
use crate::paint::color_name;

/// The preset's title, or `Custom`.
pub fn title(rules: &Rules) -> &'static str {
    rules.preset().map_or("Custom", Preset::title)
}

/// The rules with their title, and their symbols if those are the player's own.
pub fn heading(rules: &Rules) -> String {
    let mut heading = format!("{}: {rules}", title(rules));
    if rules.preset().is_none() && rules.words().is_none() && !rules.symbols().is_standard() {
        heading.extend([" (", &Vec::from_iter(rules.symbols().iter()).join(" "), ")"]);
    }
    heading
}

/// The rules, for where the number of rows is said already or does not matter.
pub fn without_rows(rules: &Rules) -> String {
    let [pegs, colors, play, _] = rules.phrases();
    // keypeg-rules does not know that a list such as red, white and black is of colours.
    let are_colors =
        color_name(rules, rules.palette().next().expect("a game has colours")).is_some();
    format!(
        "{pegs}, {}, {play}",
        if are_colors { colors.replace("symbols", "colours") } else { colors }
    )
}

/// The rules under which clues were read, with every symbol, so that the player can check them.
pub fn assumed(rules: &Rules) -> String {
    if rules.terms() != Terms::Pegs {
        return format!("Rules: {}.", without_rows(rules));
    }
    let [pegs, colors, play, _] = rules.phrases();
    let symbols = Vec::from_iter(rules.palette().map(|color| rules.symbol(color))).join(" ");
    format!("Rules: {pegs}, {colors} ({symbols}), {play}.")
}

/// A line on how hard `rules` are.
pub fn summary(rules: &Rules) -> String {
    let secrets = rules.secret_count();
    format!("{} possible secret{}.", grouped(secrets), if secrets == 1 { "" } else { "s" })
}

/// The colours to choose from.
pub fn colors(rules: &Rules) -> String {
    if rules.words().is_some() {
        return format!(
            "A guess must be one of the {} listed words.",
            grouped(rules.guess_count())
        );
    }
    let named = rules.palette().map(|color| match rules.symbols().name(color) {
        Some(name) => format!("{} {name}", rules.symbol(color)),
        None => rules.symbol(color).to_owned(),
    });
    format!("{}: {}.", rules.terms().fill("{Colour}s"), Vec::from_iter(named).join(", "))
}

pub const UNLISTED_WORDS_ARE_FREE: &str =
    "A guess must be in the word list. One that is not costs no row.";

/// How to play this game, a paragraph an item.
pub fn how_to_play(view: &View) -> Vec<String> {
    let (rules, guesses) =
        (view.rules, view.stated_rows().map(|rows| rows - view.mode.given_rows()));
    let within = guesses.map(|guesses| format!(" within {}", count(guesses, "guess")));
    let pegs = rules.terms().count(rules.pegs(), "{peg}");
    let secret = match rules.words() {
        Some(words) if words.is_english() => format!("a common English word of {pegs}"),
        Some(_) => format!("one of the list's {}", count(rules.secret_count() as usize, "word")),
        None if rules.terms() == Terms::BullsAndCows => format!("a row of {pegs} from 0 to 9"),
        None => format!("a row of {pegs} from {} colours", rules.symbols().count()),
    };
    let goal = format!(
        "Find the secret, {secret}{}. {}",
        within.map(|within| format!(",{within}")).unwrap_or_default(),
        rules.terms().fill(match rules.repeats() {
            Repeats::Yes => "A {colour} may come more than once.",
            Repeats::No => "No {colour} comes twice, in the secret or in a guess.",
            Repeats::GuessesOnly => "The secret repeats no {colour}, but your guesses may.",
        })
    );
    let mut paragraphs = vec![goal, how_they_are_earned(rules)];
    if rules.words().is_some() {
        paragraphs.push(UNLISTED_WORDS_ARE_FREE.to_owned());
    }
    if !view.mode.is_guessing_game() {
        paragraphs.push(
            rules
                .terms()
                .fill("This is a puzzle: just one {code} fits the rows that it starts with."),
        );
    }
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
