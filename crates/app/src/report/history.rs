//! A stored game in a few words, for a list.

use jiff::tz::TimeZone;
use keypeg_game::play::{Outcome, Standing, View};

use crate::store::Listed;
use crate::wording;

/// A game's number, time, kind and result, in columns.
pub fn line(Listed { number, game }: &Listed, zone: &TimeZone) -> String {
    let Ok(saved) = game else { return format!("{number:>6}  damaged") };
    let (view, time) =
        (saved.game.view(), zone.to_datetime(saved.played).strftime("%Y-%m-%d %H:%M"));
    let (kind, result) = entry(&view);
    format!("{number:>6}  {time}  {kind:<21}  {result}")
}

/// A game's kind and result alone, for where there is little room.
pub fn short_line(Listed { game, .. }: &Listed) -> String {
    let Ok(saved) = game else { return "damaged".to_owned() };
    let (kind, result) = entry(&saved.game.view());
    format!("{kind} {result}")
}

/// The kind and the result in a list, where the latest game of a match stands for it all.
pub fn entry(view: &View) -> (String, String) {
    let Some(round) = view.round_so_far() else { return (kind(view), result(view)) };
    let state = if view.is_all_over() { "" } else { ", unfinished" };
    ("Match".to_owned(), format!("{}{state}", wording::matches::points(&round)))
}

pub fn kind(view: &View) -> String {
    wording::game::special_title(view).unwrap_or_else(|| match view.rules.preset() {
        Some(preset) => preset.title().to_owned(),
        None if view.rules.words().is_some() => format!("Words of {}", view.rules.pegs()),
        None => format!("Custom {}×{}", view.rules.pegs(), view.rules.symbols().count()),
    })
}

pub fn result(view: &View) -> String {
    let result = match view.outcome {
        Some(Outcome::Won) => format!("won in {}", view.guesses()),
        Some(Outcome::Lost) => "lost".to_owned(),
        Some(Outcome::Aborted) => "aborted".to_owned(),
        None => format!("unfinished, row {}", view.rows.len() + 1),
    };
    match view.standing() {
        Standing::Puzzle if view.is_assisted() => {
            format!("{result}, {}", Standing::Assisted.name())
        }
        Standing::Counted | Standing::Puzzle => result,
        apart => format!("{result}, {}", apart.name()),
    }
}
