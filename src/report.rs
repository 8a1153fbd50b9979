//! The history and the statistics as lines of text, for the command line and the board alike.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use keypeg_game::wording::{count, grouped};
use keypeg_game::{Entry, Outcome, Standing, Tally, View};

use crate::chart;
use crate::store::Summary;

pub const NO_GAMES: &str = "No games yet. Each game that you play will be here.";
pub const NO_FINISHED_GAMES: &str = "No finished games yet. Play one, and come back.";

/// A game's number, time, kind and result, in columns.
pub fn history_line(summary: &Summary, zone: &TimeZone) -> String {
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

/// The figures of one rule set, a line each.
pub fn figures(tally: &Tally, today: Date) -> Vec<String> {
    let number = |number: u64| grouped(number.into());
    let mut lines = Vec::new();
    let counted = tally.score(Standing::Counted);
    if let Some(share) = (100 * counted.won).checked_div(counted.played) {
        let average =
            tally.average().map(|average| format!(", in {average:.2} guesses on average"));
        let (played, won) = (number(counted.played), number(counted.won));
        lines
            .push(format!("Played {played}, won {won} ({share}%){}.", average.unwrap_or_default()));
        let streak = tally.streak();
        lines.push(format!(
            "Winning streak {}, best {}.",
            number(streak.current),
            number(streak.best)
        ));
    }
    let daily = tally.daily_streak(today);
    if daily.best > 0 {
        lines.push(format!(
            "Daily streak {}, best {}.",
            count(daily.current as usize, "day"),
            daily.best
        ));
    }
    lines.extend(choices(tally.choice_costs()));
    let apart = Standing::ALL[1..].iter().map(|&standing| (standing.name(), tally.score(standing)));
    let apart: Vec<String> = (apart.filter(|(_, score)| score.played > 0))
        .map(|(name, score)| {
            format!("{name}, won {} of {}", number(score.won), number(score.played))
        })
        .collect();
    if !apart.is_empty() {
        lines.push(format!("Counted apart: {}.", apart.join("; ")));
    }
    lines
}

/// The games that "lately" means.
pub const LATELY: usize = 10;

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

fn choices(costs: &[f64]) -> Option<String> {
    let average = mean(costs)?;
    let lately = costs
        .len()
        .checked_sub(LATELY)
        .filter(|&older| older > 0)
        .and_then(|older| mean(&costs[older..]));
    let lately =
        lately.map(|lately| format!(", and {lately:.2} in the last {LATELY}")).unwrap_or_default();
    let games =
        format!("{} game{}", grouped(costs.len() as u128), if costs.len() == 1 { "" } else { "s" });
    Some(format!("Choices cost {average:.2} guesses a game over {games}{lately}."))
}

/// The cost of choices over time, and the guesses that wins took.
pub fn charts(tally: &Tally, width: usize) -> Vec<String> {
    let costs = tally.choice_costs();
    let trend = (costs.len() > 2)
        .then(|| format!("Cost of choices, oldest first: {}", chart::sparkline(costs)));
    trend.into_iter().chain(chart::lines(tally.histogram(), "Wins", width)).collect()
}
