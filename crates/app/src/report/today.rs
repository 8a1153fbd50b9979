//! The day's home: each daily with its state, its streak and its past days.

use jiff::ToSpan;
use jiff::civil::Date;
use keypeg_game::history::Statistics;
use keypeg_game::play::{Game, Outcome, View, shape};
use keypeg_rules::{Preset, Rules};
use serde::Serialize;

use crate::wording::daily;

/// The calendar has this many whole weeks before the present one.
const PAST_WEEKS: i64 = 4;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Today {
    #[cfg_attr(test, ts(as = "String"))]
    pub date: Date,
    pub heading: String,
    pub dailies: Vec<Daily>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Daily {
    #[cfg_attr(test, ts(type = "Rules"))]
    pub rules: Rules,
    pub is_puzzle: bool,
    pub title: String,
    /// How today's stands, in a few words.
    pub status: String,
    pub streak: String,
    /// Today's result, once there is one, and the id of today's.
    pub share: Option<String>,
    pub id: Option<String>,
    /// From a Monday to today.
    pub days: Vec<CalendarDay>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CalendarDay {
    #[cfg_attr(test, ts(as = "String"))]
    pub date: Date,
    pub state: DayState,
    /// The month's name, on the first of its days that the calendar has.
    pub month: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum DayState {
    New,
    Begun,
    /// On its day, unaided and at the first try.
    Won,
    /// Won in some other way.
    Done,
    Lost,
}

impl DayState {
    fn of(view: Option<&View>) -> Self {
        let Some(view) =
            view.filter(|view| view.guesses() + view.helped > 0 || view.outcome.is_some())
        else {
            return Self::New;
        };
        match view.outcome {
            None => Self::Begun,
            Some(Outcome::Won) if view.streak_day().is_some() && !view.is_assisted() => Self::Won,
            Some(Outcome::Won) => Self::Done,
            Some(Outcome::Lost | Outcome::Aborted) => Self::Lost,
        }
    }
}

/// The first day of the calendar.
pub fn first_day(today: Date) -> Date {
    today.saturating_sub(
        (i64::from(today.weekday().to_monday_zero_offset()) + 7 * PAST_WEEKS).days(),
    )
}

impl Today {
    /// It has the classic code and puzzle and the word, those of any `other` rules, and each that has
    /// been played lately. `games` are the dailies since the calendar's first day, oldest first.
    pub fn new(date: Date, games: &[Game], statistics: &Statistics, other: Option<&Rules>) -> Self {
        let (classic, word) = (Preset::Classic.rules(), Preset::Word.rules());
        let usual = [(&classic, false), (&classic, true), (&word, false)];
        let views = Vec::from_iter(games.iter().map(Game::view));
        let kind_of = |view: &View| (shape(view.rules), !view.mode.is_guessing_game());
        let played = views.iter().filter(|view| DayState::of(Some(view)) != DayState::New);
        let played = played.map(|view| (view.rules, !view.mode.is_guessing_game()));
        let others = other.into_iter().flat_map(|rules| [(rules, false), (rules, true)]);

        let mut dailies: Vec<Daily> = Vec::new();
        for (rules, is_puzzle) in usual.into_iter().chain(played).chain(others) {
            let kind = (shape(rules), is_puzzle);
            if dailies.iter().any(|daily| (shape(&daily.rules), daily.is_puzzle) == kind) {
                continue;
            }
            let own = Vec::from_iter(views.iter().filter(|view| kind_of(view) == kind));
            let first_try = |date: Date| {
                let is_it = |view: &&&View| view.origin.day().is_some_and(|day| day.date == date);
                own.iter()
                    .filter(is_it)
                    .find(|view| DayState::of(Some(view)) != DayState::New)
                    .copied()
            };
            let days = first_day(date).series(1.day()).take_while(|&day| day <= date);
            let calendar_day = |day: Date| CalendarDay {
                date: day,
                state: DayState::of(first_try(day)),
                month: (day == first_day(date) || day.day() == 1)
                    .then(|| day.strftime("%B").to_string()),
            };
            dailies.push(Daily {
                title: daily::name(rules, is_puzzle),
                status: daily::status(first_try(date)),
                streak: daily::streak(statistics.daily_streak(rules, is_puzzle, date)),
                share: first_try(date).and_then(daily::result),
                id: keypeg_game::id::daily_id(rules, date, is_puzzle),
                days: days.map(calendar_day).collect(),
                rules: rules.clone(),
                is_puzzle,
            });
        }
        Self { date, heading: date.strftime("%A, %-d %B %Y").to_string(), dailies }
    }
}
