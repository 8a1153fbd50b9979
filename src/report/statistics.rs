//! The statistics as lines of text.

use jiff::civil::Date;
use keypeg_game::wording::{count, grouped};
use keypeg_game::{Standing, Tally};

use super::chart;

pub const NO_FINISHED_GAMES: &str = "No finished games yet. Play one, and come back.";
/// The games that "lately" means.
const LATELY: usize = 10;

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

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub fn recent_mean(values: &[f64]) -> Option<f64> {
    mean(&values[values.len().saturating_sub(LATELY)..])
}

fn choices(costs: &[f64]) -> Option<String> {
    let (average, games) = (mean(costs)?, count(costs.len(), "game"));
    let lately = recent_mean(costs).filter(|_| costs.len() > LATELY);
    let lately =
        lately.map(|lately| format!(", and {lately:.2} in the last {LATELY}")).unwrap_or_default();
    Some(format!("Choices cost {average:.2} guesses a game over {games}{lately}."))
}

/// The cost of choices over time, and the guesses that wins took.
pub fn charts(tally: &Tally, width: usize) -> Vec<String> {
    let costs = tally.choice_costs();
    let trend = (costs.len() > 2)
        .then(|| format!("Cost of choices, oldest first: {}", chart::sparkline(costs)));
    trend.into_iter().chain(chart::lines(tally.histogram(), "Wins", width)).collect()
}
