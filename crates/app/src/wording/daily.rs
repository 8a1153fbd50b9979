//! The daily code and the daily puzzle.

use jiff::civil::Date;
use keypeg_game::history::Streak;
use keypeg_game::play::{Outcome, Standing, View};
use keypeg_rules::Rules;
use keypeg_rules::grammar::count;

use super::{key_pegs, rules};
use crate::text::Text;

/// A longer game's result has no picture of its rows.
const MAX_ROWS_SHARED: usize = 20;

pub const HELP_ENDS_THE_STREAK: &str = "With help, this day will not count for a streak.";

fn kind(is_puzzle: bool) -> &'static str {
    if is_puzzle { "puzzle" } else { "code" }
}

/// Such as `Classic puzzle`.
pub(crate) fn name(rules: &Rules, is_puzzle: bool) -> String {
    match rules.preset() {
        Some(preset) if rules.words().is_some() && !is_puzzle => preset.title().to_owned(),
        Some(preset) => format!("{} {}", preset.title(), kind(is_puzzle)),
        None => format!("The {} for {}", kind(is_puzzle), rules::without_rows(rules)),
    }
}

pub(crate) fn short_date(date: Date) -> String {
    date.strftime("%-d %b").to_string()
}

/// How a daily stands, from its first try if that is begun.
pub(crate) fn status(first_try: Option<&View>) -> String {
    let Some(view) = first_try else { return "New".to_owned() };
    let help = if view.is_assisted() { ", with help" } else { "" };
    match view.outcome {
        None => "Begun".to_owned(),
        Some(Outcome::Won) if view.mode.is_guessing_game() => {
            format!("Done in {}{help}", view.guesses())
        }
        Some(Outcome::Won) => format!("Done on try {}{help}", view.guesses()),
        Some(Outcome::Lost | Outcome::Aborted) => "Done, not solved".to_owned(),
    }
}

pub(crate) fn streak(Streak { current, best }: Streak) -> String {
    match best {
        0 => "No streak yet".to_owned(),
        _ => format!("Streak {}, best {best}", count(current as usize, "day")),
    }
}

/// What to say of a daily that is not that of `today`.
pub fn not_todays(view: &View, today: Date) -> Option<Text> {
    let date = view.origin.day()?.date;
    let kind = kind(!view.mode.is_guessing_game());
    (date != today).then(|| {
        text!("This is the {} of {}, not today's.", kind, date.strftime("%-d %B %Y").to_string())
    })
}

pub(crate) fn not_yet(date: Date) -> Text {
    text!("That is the daily of {}. Open it on that day.", date.strftime("%-d %B %Y").to_string())
}

/// What to ask before a hint or Cheat, if that would cost the day its place in the streak.
pub fn question_before_help(view: &View) -> Option<String> {
    let is_at_stake = view.streak_day().is_some() && !view.is_assisted() && view.outcome.is_none();
    is_at_stake.then(|| format!("{HELP_ENDS_THE_STREAK} Take it anyway?"))
}

/// A finished daily's result, to paste to friends: its key pegs, but no guess and no id.
pub fn result(view: &View) -> Option<String> {
    let (date, is_won) = (view.origin.day()?.date, view.outcome? == Outcome::Won);
    let mut score = if is_won { view.guesses().to_string() } else { "X".to_owned() };
    score.extend(view.stated_rows().map(|rows| format!("/{}", rows - view.given().len())));
    match view.standing() {
        Standing::Puzzle if view.is_assisted() => {
            score.extend([" (", Standing::Assisted.name(), ")"])
        }
        Standing::Counted | Standing::Puzzle => {}
        apart => score.extend([" (", apart.name(), ")"]),
    }
    let mut kind = view
        .rules
        .preset()
        .map_or_else(|| format!("({})", view.rules), |preset| preset.title().to_owned());
    kind.extend(view.mode.level().map(|level| format!(" puzzle, level {level},")));
    let rows = view.rows[view.given().len()..].iter().filter(|_| view.guesses() <= MAX_ROWS_SHARED);
    let rows = rows.map(|row| format!("\n{}", key_pegs::pictures(view.rules, row.feedback())));
    Some(format!("keypeg {kind} {date} {score}{}", rows.collect::<String>()))
}
