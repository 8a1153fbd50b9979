//! The history as lines of text.

use jiff::tz::TimeZone;
use keypeg_game::{Entry, Outcome, Standing, View};

use crate::store::Summary;

pub const NO_GAMES: &str = "No games yet. Each game that you play will be here.";

/// A game's number, time, kind and result, in columns.
pub fn line(summary: &Summary, zone: &TimeZone) -> String {
    let Some(Entry { played, game, .. }) = &summary.entry else {
        return format!("{:>6}  damaged", summary.number);
    };
    let (view, time) = (game.view(), zone.to_datetime(*played).strftime("%Y-%m-%d %H:%M"));
    format!("{:>6}  {time}  {:<14}  {}", summary.number, kind(&view), result(&view))
}

pub fn kind(view: &View) -> String {
    match view.title().as_str() {
        "Custom" => format!("Custom {}×{}", view.rules.pegs(), view.rules.symbols().count()),
        title => title.to_owned(),
    }
}

pub fn result(view: &View) -> String {
    let result = match view.outcome {
        Some(Outcome::Won) => format!("won in {}", view.guesses()),
        Some(Outcome::Lost) => "lost".to_owned(),
        Some(Outcome::Aborted) => "aborted".to_owned(),
        None => format!("unfinished, row {}", view.rows.len() + 1),
    };
    match view.standing() {
        Standing::Counted | Standing::Puzzle => result,
        apart => format!("{result}, {}", apart.name()),
    }
}
