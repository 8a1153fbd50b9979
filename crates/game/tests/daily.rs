//! Daily secrets, and the streak that they make.

use jiff::civil::{Date, date};
use keypeg_game::engine::Engine;
use keypeg_game::history::{Finished, Statistics, Streak};
use keypeg_game::id::{daily_id, game_id};
use keypeg_game::play::Record;
use keypeg_game::play::Standing;
use keypeg_rules::{Preset, Rules};

fn daily(rules: Rules, day: Date) -> String {
    let Record { rules, secret, .. } = Record::daily(rules, day);
    format!("{} {}", rules.write_code(&secret), game_id(&rules, &secret).unwrap())
}

#[test]
fn daily_secrets_and_their_ids_never_change() {
    let christmas: Vec<_> =
        Preset::all().take(7).map(|preset| daily(preset.rules(), date(2026, 12, 25))).collect();
    assert_eq!(
        christmas,
        [
            "1525 1gdazmx0zj68",
            "21527 1gqcvm7k5ak38",
            "6432 1gqbhmjd23wc",
            "5134 1gy0jc60qw3b",
            "329599 1gt5kp8ab9dkdc",
            "7581 1gyaky3y073c",
            "123 1gtmfn22kqe"
        ]
    );
    let classic = [date(2026, 12, 26), date(2028, 2, 29), date(1971, 1, 1)]
        .map(|day| daily(Preset::Classic.rules(), day));
    assert_eq!(classic, ["6436 1gpvymsjjthd", "3132 1gc15ynbxfgf", "4623 1g43fccrshe1",]);
}

#[test]
fn hard_mode_has_the_same_secret() {
    let secret = |rules| Record::daily(rules, date(2027, 1, 1)).secret;
    assert_eq!(
        secret(Rules::builder().hard(true).build().unwrap()),
        secret(Preset::Classic.rules())
    );
}

#[test]
fn a_streak_needs_an_unaided_win_each_day() {
    let streak = |days: &[(i8, bool, Standing)], today| {
        let rules = Preset::Classic.rules();
        let games = days.iter().map(|&(day, won, standing)| {
            let (is_assisted, streak_day) =
                (standing == Standing::Assisted, Some(date(2027, 1, day)));
            (
                &rules,
                Finished {
                    match_ended: None,
                    won,
                    guesses: 4,
                    is_assisted,
                    standing,
                    streak_day,
                    level: None,
                    choice_cost: None,
                },
            )
        });
        let Streak { current, best } =
            Statistics::new(games).daily_streak(&rules, false, date(2027, 1, today));
        (current, best)
    };
    let win = |day| (day, true, Standing::Counted);
    let days = [win(1), win(3), win(2), win(5), win(6)];
    assert_eq!([6, 7, 8].map(|today| streak(&days, today)), [(2, 3), (2, 3), (0, 3)]);
    assert_eq!(streak(&[win(1), (2, false, Standing::Counted)], 2), (0, 1));
    assert_eq!(streak(&[win(1), (2, true, Standing::Assisted), win(3)], 3), (1, 1));
}

/// Each line has the id of a daily, its board, its date, and its secret or its clues.
#[test]
fn daily_puzzles_and_the_ids_of_dailies_never_change() {
    let lines = Vec::from_iter(include_str!("data/dailies.tsv").lines().skip(1));
    assert_eq!(lines.len(), 16);
    for line in lines {
        let [id, preset, day, content] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (rules, day) = (preset.parse::<Preset>().unwrap().rules(), day.parse().unwrap());
        let record = Record::from_id(id, &Engine::default()).unwrap();
        let is_puzzle = !record.given.is_empty();
        let clues =
            record.given.iter().map(|&guess| rules.write_clue(&rules.clue(&record.secret, guess)));
        let found = if is_puzzle {
            Vec::from_iter(clues).join(" ")
        } else {
            rules.write_code(&record.secret)
        };
        assert_eq!((found.as_str(), record.origin.day().unwrap().date), (content, day));
        assert_eq!(daily_id(&rules, day, is_puzzle).unwrap(), id);
    }
}
