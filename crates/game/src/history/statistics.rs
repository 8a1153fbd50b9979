//! What a player's finished games add up to.

use std::collections::BTreeMap;

use jiff::civil::Date;
use keypeg_rules::Rules;
use serde::Serialize;

use crate::play::{Mode, Outcome, Standing, View, shape};

/// All that the statistics need of a finished game.
#[derive(Clone, Copy, Debug)]
pub struct Finished {
    /// Whether it was won. An abort is a loss.
    pub won: bool,
    /// The rows played.
    pub guesses: usize,
    pub is_assisted: bool,
    pub standing: Standing,
    /// The date of a daily code's first try, if it was begun on that date.
    pub streak_day: Option<Date>,
    /// The guesses that its choices cost, if it has been reviewed.
    pub choice_cost: Option<f64>,
}

impl View<'_> {
    /// The game as the statistics see it, once it is over.
    pub fn finished(&self) -> Option<Finished> {
        let streak_day = match self.mode {
            Mode::Daily { date, on_the_day: true } if !self.second_try => Some(date),
            _ => None,
        };
        let won = self.outcome? == Outcome::Won;
        Some(Finished {
            won,
            guesses: self.guesses(),
            is_assisted: self.is_assisted(),
            standing: self.standing(),
            streak_day,
            choice_cost: None,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub played: u64,
    pub won: u64,
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u64,
    pub best: u64,
}

impl Streak {
    fn add(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// The statistics of one rule set. All but the scores and the cost of choices cover counted games only.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    scores: [Score; Standing::ALL.len()],
    /// How many of the puzzles that were won took a hint or Cheat.
    pub puzzles_won_with_help: u64,
    /// The number of games won in 1 guess, in 2, and so on.
    pub histogram: Vec<u64>,
    /// The same, of the daily codes alone.
    pub daily_histogram: Vec<u64>,
    pub streak: Streak,
    days: BTreeMap<Date, bool>,
    /// What the choices cost in each reviewed game, oldest first.
    pub choice_costs: Vec<f64>,
}

impl Tally {
    /// Adds a game. Games must come in the order in which they ended.
    pub fn add(&mut self, game: Finished) {
        let score = &mut self.scores[game.standing as usize];
        score.played += 1;
        score.won += u64::from(game.won);
        self.puzzles_won_with_help +=
            u64::from(game.standing == Standing::Puzzle && game.won && game.is_assisted);
        self.choice_costs.extend(game.choice_cost);
        let counted = game.standing == Standing::Counted;
        if let Some(day) = game.streak_day {
            self.days.entry(day).or_insert(counted && game.won);
        }
        if counted {
            self.streak.add(game.won);
        }
        if counted && game.won && game.guesses > 0 {
            let daily = game.streak_day.map(|_| &mut self.daily_histogram);
            for histogram in std::iter::once(&mut self.histogram).chain(daily) {
                histogram.resize(histogram.len().max(game.guesses), 0);
                histogram[game.guesses - 1] += 1;
            }
        }
    }

    pub fn score(&self, standing: Standing) -> Score {
        self.scores[standing as usize]
    }

    /// The guesses that a win took on average, if there has been one.
    pub fn average(&self) -> Option<f64> {
        let total: u64 =
            self.histogram.iter().zip(1..).map(|(games, guesses)| games * guesses).sum();
        let wins = self.score(Standing::Counted).won;
        (wins > 0).then(|| total as f64 / wins as f64)
    }

    /// Daily codes broken on consecutive days. A streak lives until a day has passed unplayed.
    pub fn daily_streak(&self, today: Date) -> Streak {
        let mut streak = Streak::default();
        let mut due = None;
        for (&day, &won) in &self.days {
            if due != Some(day) {
                streak.current = 0;
            }
            streak.add(won);
            due = day.tomorrow().ok();
        }
        if due < Some(today) {
            streak.current = 0;
        }
        streak
    }
}

/// The statistics of each rule set that has a finished game.
#[derive(Clone, Debug, Default)]
pub struct Statistics(Vec<(Rules, Tally)>);

impl Statistics {
    /// Adds up `games`, which must come in the order in which they ended.
    pub fn new<'a>(games: impl IntoIterator<Item = (&'a Rules, Finished)>) -> Self {
        let mut tallies: Vec<(Rules, Tally)> = Vec::new();
        // Rules that share a daily code, as hard mode does with the usual game, share its streak.
        let mut dailies: BTreeMap<_, Tally> = BTreeMap::new();
        for (rules, game) in games {
            match tallies.iter().position(|(other, _)| other == rules) {
                Some(at) => tallies[..=at].rotate_right(1),
                None => tallies.insert(0, (rules.clone(), Tally::default())),
            }
            tallies[0].1.add(game);
            if game.streak_day.is_some() {
                dailies.entry(shape(rules)).or_default().add(game);
            }
        }
        for (rules, tally) in &mut tallies {
            tally.days =
                dailies.get(&shape(rules)).map(|daily| daily.days.clone()).unwrap_or_default();
        }
        Self(tallies)
    }

    /// Each rule set with its tally, the one played last first.
    pub fn by_rules(&self) -> &[(Rules, Tally)] {
        &self.0
    }
}
