//! The statistics, for people and for programs. `docs/scripting.md` gives their fields.

use jiff::civil::Date;
use keypeg_game::coach::Misses;
use keypeg_game::history::{Rivalry, Score, Statistics, Streak, Tally};
use keypeg_game::play::Standing;
use keypeg_game::reasoning::Way;
use keypeg_rules::Rules;
use keypeg_rules::grammar::{count, grouped};
use serde::Serialize;

use super::chart;
use crate::wording;

/// The games that "lately" means.
const LATELY: usize = 10;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatisticsReport {
    played: u64,
    won: u64,
    /// The rules played last come first.
    pub by_rules: Vec<RulesStatistics>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ways: Vec<WayStatistics>,
    /// The record of each pair of players, the one played last first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<MatchStatistics>>", optional))]
    pub matches: Vec<MatchStatistics>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchStatistics {
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    rivalry: Rivalry,
    pub text: String,
}

/// All but the scores and the cost of choices cover counted games only.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesStatistics {
    #[cfg_attr(test, ts(type = "Rules"))]
    pub rules: Rules,
    preset: Option<&'static str>,
    played: u64,
    won: u64,
    average: Option<f64>,
    histogram: Vec<u64>,
    streak: u64,
    best_streak: u64,
    daily_streak: u64,
    best_daily_streak: u64,
    choice_cost: Option<f64>,
    recent_choice_cost: Option<f64>,
    reviewed: usize,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    apart: Apart,
    title: &'static str,
    rules_text: String,
    /// The figures in words, a line each.
    pub figures: Vec<String>,
    /// The cost of choices over time, as few enough means to draw.
    choice_costs: Vec<f64>,
}

#[derive(Serialize)]
struct Apart {
    puzzles: Score,
    assisted: Score,
    chosen_secret: Score,
    second_try: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles_won_with_help: Option<u64>,
}

/// A way of reasoning, and how often recent guesses went against it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WayStatistics {
    name: &'static str,
    title: &'static str,
    meaning: &'static str,
    misses: usize,
    chances: usize,
}

impl StatisticsReport {
    pub fn new(statistics: &Statistics, misses: &Misses, today: Date) -> Self {
        let tallies = statistics.by_rules().iter();
        let scores =
            tallies.clone().flat_map(|(_, tally)| Standing::ALL.map(|kind| tally.score(kind)));
        let way = |way: Way| {
            let ((title, meaning), (misses, chances)) = (wording::ways::way(way), misses.of(way));
            WayStatistics { name: way.name(), title, meaning, misses, chances }
        };
        let record = |rivalry: &Rivalry| MatchStatistics {
            rivalry: rivalry.clone(),
            text: wording::matches::rivalry(rivalry),
        };
        Self {
            played: scores.clone().map(|score| score.played).sum(),
            won: scores.map(|score| score.won).sum(),
            by_rules: tallies
                .map(|(rules, tally)| {
                    RulesStatistics::new(
                        rules,
                        tally,
                        [false, true]
                            .map(|is_puzzle| statistics.daily_streak(rules, is_puzzle, today)),
                    )
                })
                .collect(),
            ways: Way::ALL.map(way).into(),
            matches: statistics.rivalries.iter().map(record).collect(),
        }
    }

    pub fn has_missed_ways(&self) -> bool {
        self.ways.iter().any(|way| way.misses > 0)
    }

    /// The matches, and the ways of reasoning that were missed lately: a heading and its lines for each that has any.
    pub fn closing_parts(&self) -> Vec<(&'static str, Vec<String>)> {
        let line =
            |way: &WayStatistics| format!("{}: {} of {}", way.title, way.misses, way.chances);
        let missed = self.ways.iter().filter(|way| way.misses > 0).map(line).collect();
        let matches = self.matches.iter().map(|record| record.text.clone()).collect();
        let parts: [(_, Vec<_>); 2] = [
            (wording::phrases::MATCHES_WON, matches),
            ("Recent guesses that went against what a way of reasoning had shown", missed),
        ];
        parts.into_iter().filter(|(_, lines)| !lines.is_empty()).collect()
    }
}

impl RulesStatistics {
    fn new(rules: &Rules, tally: &Tally, dailies @ [daily, _]: [Streak; 2]) -> Self {
        let counted = tally.score(Standing::Counted);
        let costs = &tally.choice_costs;
        Self {
            rules: rules.clone(),
            preset: rules.preset().map(|preset| preset.name()),
            played: counted.played,
            won: counted.won,
            average: tally.average(),
            histogram: tally.histogram.clone(),
            streak: tally.streak.current,
            best_streak: tally.streak.best,
            daily_streak: daily.current,
            best_daily_streak: daily.best,
            choice_cost: mean(costs),
            recent_choice_cost: recent_mean(costs),
            reviewed: costs.len(),
            apart: Apart {
                puzzles: tally.score(Standing::Puzzle),
                assisted: tally.score(Standing::Assisted),
                chosen_secret: tally.score(Standing::Chosen),
                second_try: tally.score(Standing::SecondTry),
                puzzles_won_with_help: Some(tally.puzzles_won_with_help).filter(|&won| won > 0),
            },
            title: wording::rules::title(rules),
            rules_text: rules.to_string(),
            figures: figures(tally, dailies),
            choice_costs: chart::means(costs),
        }
    }

    /// The cost of choices over time, and the guesses that wins took.
    pub fn charts(&self, width: usize) -> Vec<chart::ChartLine> {
        let trend = (self.reviewed > 2).then(|| chart::ChartLine {
            figures: "Cost of choices, oldest first: ".to_owned(),
            drawing: chart::sparkline(&self.choice_costs),
        });
        trend.into_iter().chain(chart::lines(&self.histogram, "Wins", width)).collect()
    }
}

/// The figures of one rule set, a line each. `dailies` are the streaks of its code and its puzzle.
fn figures(tally: &Tally, dailies: [Streak; 2]) -> Vec<String> {
    let number = |number: u64| grouped(number.into());
    let mut lines = Vec::new();
    let counted = tally.score(Standing::Counted);
    if let Some(share) = (100 * counted.won).checked_div(counted.played) {
        let average =
            tally.average().map(|average| format!(", in {average:.2} guesses on average"));
        let (played, won) = (number(counted.played), number(counted.won));
        lines
            .push(format!("Played {played}, won {won} ({share}%){}.", average.unwrap_or_default()));
        let streak = tally.streak;
        lines.push(format!(
            "Winning streak {}, best {}.",
            number(streak.current),
            number(streak.best)
        ));
    }
    for (name, daily) in
        ["Daily", "Daily puzzle"].into_iter().zip(dailies).filter(|(_, daily)| daily.best > 0)
    {
        lines.push(format!(
            "{name} streak {}, best {}.",
            count(daily.current as usize, "day"),
            daily.best
        ));
    }
    lines.extend(choices(&tally.choice_costs));
    let apart = Standing::ALL[1..].iter().map(|&standing| (standing, tally.score(standing)));
    let apart: Vec<String> = (apart.filter(|(_, score)| score.played > 0))
        .map(|(standing, score)| {
            let helped = Some(tally.puzzles_won_with_help)
                .filter(|&won| won > 0 && standing == Standing::Puzzle);
            let helped =
                helped.map(|won| format!(" ({} with help)", number(won))).unwrap_or_default();
            format!(
                "{}, won {} of {}{helped}",
                standing.name(),
                number(score.won),
                number(score.played)
            )
        })
        .collect();
    if !apart.is_empty() {
        lines.push(format!("Counted apart: {}.", apart.join("; ")));
    }
    lines
}

/// Such as `Your daily wins: 1 in 3 guesses, 4 in 5.`
pub fn daily_spread(histogram: &[u64]) -> Option<String> {
    let lengths = histogram.iter().zip(1..).filter(|(wins, _)| **wins > 0).enumerate();
    let parts = Vec::from_iter(lengths.map(|(place, (wins, guesses))| match place {
        0 => format!("{wins} in {}", count(guesses, "guess")),
        _ => format!("{wins} in {guesses}"),
    }));
    (!parts.is_empty()).then(|| format!("Your daily wins: {}.", parts.join(", ")))
}

/// The wins and the streak in a line, for the end of a game.
pub(crate) fn record_line(tally: &Tally) -> String {
    let score = tally.score(Standing::Counted);
    let (won, played) = (grouped(score.won.into()), grouped(score.played.into()));
    format!("Won {won} of {played} · Streak {}", tally.streak.current)
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

fn recent_mean(values: &[f64]) -> Option<f64> {
    mean(&values[values.len().saturating_sub(LATELY)..])
}

fn choices(costs: &[f64]) -> Option<String> {
    let (average, games) = (mean(costs)?, count(costs.len(), "game"));
    let lately = recent_mean(costs).filter(|_| costs.len() > LATELY);
    let lately =
        lately.map(|lately| format!(", and {lately:.2} in the last {LATELY}")).unwrap_or_default();
    Some(format!("Choices cost {average:.2} guesses a game over {games}{lately}."))
}
