//! What a player's finished games add up to.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use keypeg_rules::Rules;
use serde::Serialize;

use crate::play::{Outcome, Round, Seating, Standing, Strength, View, shape};
use crate::reasoning::Level;

/// So many unaided wins pass a level of the ladder.
pub const WINS_TO_PASS: u64 = 3;

/// All that the statistics need of a finished game.
#[derive(Clone, Debug)]
pub struct Finished {
    /// Whether it was won. An abort is a loss.
    pub won: bool,
    /// The rows played.
    pub guesses: usize,
    pub is_assisted: bool,
    pub standing: Standing,
    pub streak_day: Option<Date>,
    /// A puzzle's level, if it is known.
    pub level: Option<Level>,
    /// The match that it has ended, with the final points.
    pub match_ended: Option<Round>,
    /// The guesses that its choices cost, if it has been reviewed.
    pub choice_cost: Option<f64>,
}

impl View<'_> {
    /// The game as the statistics see it, once it is over.
    pub fn finished(&self) -> Option<Finished> {
        let won = self.outcome? == Outcome::Won;
        Some(Finished {
            won,
            guesses: self.guesses(),
            is_assisted: self.is_assisted(),
            standing: self.standing(),
            streak_day: self.streak_day(),
            level: self.mode.level(),
            match_ended: self.round_so_far().filter(Round::is_last),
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
    /// What the choices cost in each reviewed game, oldest first.
    pub choice_costs: Vec<f64>,
}

impl Tally {
    /// Adds a game. Games must come in the order in which they ended.
    pub fn add(&mut self, game: &Finished) {
        let score = &mut self.scores[game.standing as usize];
        score.played += 1;
        score.won += u64::from(game.won);
        self.puzzles_won_with_help +=
            u64::from(game.standing == Standing::Puzzle && game.won && game.is_assisted);
        self.choice_costs.extend(game.choice_cost);
        let counted = game.standing == Standing::Counted;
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
}

/// The days on which a daily was played, each with whether it was won unaided.
#[derive(Clone, Debug, Default)]
struct Days(BTreeMap<Date, bool>);

impl Days {
    /// A streak lives until a day has passed unplayed.
    fn streak(&self, today: Date) -> Streak {
        let mut streak = Streak::default();
        let mut due = None;
        for (&day, &won) in &self.0 {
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

/// How the finished matches between two players have gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rivalry {
    pub players: [String; 2],
    /// If the second player is keypeg.
    pub strength: Option<Strength>,
    pub won: [u64; 2],
    pub drawn: u64,
}

/// The statistics of each rule set that has a finished game.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    tallies: Vec<(Rules, Tally)>,
    /// By the shape of the board, and by whether it is the puzzle. Rules that share a daily, as hard
    /// mode does with the usual game, share its streak.
    dailies: BTreeMap<(Vec<u8>, bool), Days>,
    /// The unaided wins at each level, on any board.
    ladder: BTreeMap<Level, u64>,
    /// The one played last comes first.
    pub rivalries: Vec<Rivalry>,
}

impl Statistics {
    /// Adds up `games`, which must come in the order in which they ended.
    pub fn new<'a>(games: impl IntoIterator<Item = (&'a Rules, Finished)>) -> Self {
        let (mut all, mut matches) = (Self::default(), BTreeSet::new());
        for (rules, game) in games {
            if game.standing == Standing::Match {
                // A match whose last game went two ways counts once.
                let ended = game.match_ended.filter(|round| matches.insert(round.key));
                ended.into_iter().for_each(|round| all.add_match(round));
                continue;
            }
            match all.tallies.iter().position(|(other, _)| other == rules) {
                Some(at) => all.tallies[..=at].rotate_right(1),
                None => all.tallies.insert(0, (rules.clone(), Tally::default())),
            }
            all.tallies[0].1.add(&game);
            let (is_puzzle, is_unaided_win) =
                (game.standing == Standing::Puzzle, game.won && !game.is_assisted);
            if let Some(day) = game.streak_day {
                let days = all.dailies.entry((shape(rules), is_puzzle)).or_default();
                days.0.entry(day).or_insert(is_unaided_win);
            }
            if let Some(level) = game.level.filter(|_| is_puzzle && is_unaided_win) {
                *all.ladder.entry(level).or_default() += 1;
            }
        }
        all
    }

    fn add_match(&mut self, Round { mut players, mut points, seating, .. }: Round) {
        let strength =
            if let Seating::Keypeg { strength, .. } = seating { Some(strength) } else { None };
        if strength.is_none() && players[0] > players[1] {
            players.reverse();
            points.reverse();
        }
        let known = self
            .rivalries
            .iter()
            .position(|other| (&other.players, other.strength) == (&players, strength));
        let mut rivalry = match known {
            Some(at) => self.rivalries.remove(at),
            None => Rivalry { players, strength, won: [0, 0], drawn: 0 },
        };
        match points[0].cmp(&points[1]) {
            Ordering::Greater => rivalry.won[0] += 1,
            Ordering::Less => rivalry.won[1] += 1,
            Ordering::Equal => rivalry.drawn += 1,
        }
        self.rivalries.insert(0, rivalry);
    }

    /// Each rule set with its tally, the one played last first.
    pub fn by_rules(&self) -> &[(Rules, Tally)] {
        &self.tallies
    }

    /// The days in a row on which the code of `rules`, or their puzzle, was won.
    pub fn daily_streak(&self, rules: &Rules, is_puzzle: bool, today: Date) -> Streak {
        self.dailies
            .get(&(shape(rules), is_puzzle))
            .map(|days| days.streak(today))
            .unwrap_or_default()
    }

    pub fn wins_at(&self, level: Level) -> u64 {
        self.ladder.get(&level).copied().unwrap_or(0)
    }

    /// The level to play after `last`: the same until it is passed, and then the next that is not.
    pub fn next_level(&self, last: Level) -> Level {
        let is_open = |level: &Level| *level >= last && self.wins_at(*level) < WINS_TO_PASS;
        Level::all().find(is_open).unwrap_or(Level::SEVERAL_CASES)
    }
}
