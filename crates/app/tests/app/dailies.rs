//! Dailies and the ladder, with a clock that the test moves.

use std::sync::{Arc, Mutex};

use jiff::civil::{Date, date};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use keypeg_app::host::Host;
use keypeg_app::report::today::DayState;
use keypeg_app::session::{Change, Session, SessionTask};
use keypeg_app::store::{BestEffortStore, MemoryStore};
use keypeg_app::wording::{Face, daily};
use keypeg_game::play::{Outcome, Record, Standing};
use keypeg_game::puzzle::Wanted;
use keypeg_game::reasoning::Level;
use keypeg_game::rng::Rng;
use keypeg_rules::Preset;

use crate::player::{guess, hint, think};

const CODE: usize = 0;
const PUZZLE: usize = 1;
const WORD: usize = 2;

/// A player's games, and their clock with its time zone. It starts at noon on a Monday.
#[derive(Clone)]
struct Device {
    store: MemoryStore,
    clock: Arc<Mutex<(Timestamp, Offset)>>,
}

impl Host for Device {
    fn now(&mut self) -> Timestamp {
        self.wait(SignedDuration::from_secs(1))
    }

    fn today(&self) -> Date {
        let (now, zone) = *self.clock.lock().unwrap();
        zone.to_datetime(now).date()
    }

    fn entropy(&mut self) -> Rng {
        Rng::from_seed(self.now().as_second() as u64)
    }
}

impl Device {
    fn new() -> Self {
        let noon = "2027-01-04T12:00Z".parse().unwrap();
        Self { store: MemoryStore::default(), clock: Arc::new(Mutex::new((noon, Offset::UTC))) }
    }

    fn wait(&self, time: SignedDuration) -> Timestamp {
        let now = &mut self.clock.lock().unwrap().0;
        *now += time;
        *now
    }

    fn wait_hours(&self, hours: i64) {
        self.wait(SignedDuration::from_hours(hours));
    }

    fn open(&self) -> Session {
        let mut session =
            Session::new(BestEffortStore::new(self.store.clone()), self.clone(), Face::Page);
        session.carry_on();
        session
    }
}

fn start(session: &mut Session, which: usize) {
    let (rules, today) = (session.dailies(None).dailies[which].rules.clone(), session.today());
    if which == PUZZLE {
        let task = session.ask_for_puzzle(rules, Wanted::Daily(today));
        return think(session, task);
    }
    session.change(Change::Given(Box::new(Record::daily(rules, today)))).unwrap();
}

fn win(session: &mut Session) {
    let secret = session.view().rules.write_code(&session.game().record().secret);
    guess(session, &secret).unwrap();
}

fn play(device: &Device, which: usize) -> Session {
    let mut session = device.open();
    start(&mut session, which);
    win(&mut session);
    session
}

fn streak(device: &Device, which: usize) -> String {
    device.open().dailies(None).dailies.remove(which).streak
}

fn last_days<const DAYS: usize>(device: &Device, which: usize) -> [DayState; DAYS] {
    device.open().dailies(None).dailies[which]
        .days
        .last_chunk()
        .unwrap()
        .each_ref()
        .map(|day| day.state)
}

#[test]
fn a_week_of_dailies_makes_a_streak_of_each_and_a_missed_day_ends_it() {
    let device = Device::new();
    for day in 0..7 {
        play(&device, CODE);
        play(&device, PUZZLE);
        if day != 4 {
            play(&device, WORD);
        }
        device.wait_hours(24);
    }
    let streaks = [CODE, PUZZLE, WORD].map(|which| streak(&device, which));
    assert_eq!(
        streaks,
        ["Streak 7 days, best 7", "Streak 7 days, best 7", "Streak 2 days, best 4"]
    );
    assert_eq!(
        last_days(&device, WORD),
        [DayState::New, DayState::Won, DayState::Won, DayState::New]
    );
    device.wait_hours(24);
    assert_eq!(streak(&device, CODE), "Streak 0 days, best 7");
}

#[test]
fn a_daily_that_is_left_overnight_says_that_it_is_not_todays() {
    let device = Device::new();
    let mut session = device.open();
    start(&mut session, CODE);
    guess(&mut session, "1122").unwrap();
    assert_eq!(session.messages().instruction, None);
    device.wait_hours(12);
    for session in [&session, &device.open()] {
        let said = session.messages().instruction.unwrap().to_string();
        assert_eq!(said, "This is the code of 4 January 2027, not today's.");
        assert_eq!(session.dailies(None).date, date(2027, 1, 5));
    }
    win(&mut session);
    assert_eq!(last_days(&device, CODE), [DayState::Won, DayState::New]);
    play(&device, CODE);
    assert_eq!(streak(&device, CODE), "Streak 2 days, best 2");
}

#[test]
fn a_change_of_time_zone_neither_breaks_a_streak_nor_counts_a_day_twice() {
    let device = Device::new();
    play(&device, CODE);
    device.clock.lock().unwrap().1 = Offset::constant(13);
    play(&device, CODE);
    device.clock.lock().unwrap().1 = Offset::constant(-8);
    let mut session = device.open();
    start(&mut session, CODE);
    assert_eq!(session.view().outcome, Some(Outcome::Won));
    device.wait_hours(48);
    play(&device, CODE);
    assert_eq!(streak(&device, CODE), "Streak 3 days, best 3");
}

#[test]
fn a_daily_that_is_done_shows_its_result_and_a_second_try_adds_nothing() {
    for which in [CODE, PUZZLE] {
        let device = Device::new();
        let first = play(&device, which);
        let mut session = device.open();
        assert_eq!(daily::result(&session.view()), daily::result(&first.view()));
        session.change(Change::New).unwrap();
        start(&mut session, which);
        assert_eq!(session.record_line().unwrap(), "Streak 1 day, best 1");

        think(&mut session, SessionTask::ReadId(first.view().id.unwrap().to_owned()));
        win(&mut session);
        assert_eq!(session.view().standing(), Standing::SecondTry);
        assert_eq!(session.ladder().levels.iter().map(|rung| rung.wins).sum::<u64>(), which as u64);
    }
}

#[test]
fn a_link_to_an_unfinished_daily_opens_as_the_friends_own_and_help_is_asked_about() {
    for which in [CODE, PUZZLE] {
        let (mut mine, friends) = (Device::new().open(), Device::new());
        start(&mut mine, which);
        let mut theirs = friends.open();
        think(&mut theirs, SessionTask::ReadId(mine.view().id_to_share().unwrap()));
        win(&mut theirs);
        assert_eq!(streak(&friends, which), "Streak 1 day, best 1");

        assert!(daily::question_before_help(&mine.view()).is_some());
        hint(&mut mine);
        assert!(daily::question_before_help(&mine.view()).is_none());
        win(&mut mine);
        assert_eq!(mine.record_line().unwrap(), "No streak yet");
    }
}

#[test]
fn three_unaided_wins_pass_a_level() {
    let mut session = Device::new().open();
    let offers = [false, true, false, false].map(|is_helped| {
        let task = session.ask_for_puzzle(Preset::Lock.rules(), Wanted::Level(Level::RULING_OUT));
        think(&mut session, task);
        if is_helped {
            hint(&mut session);
        }
        win(&mut session);
        session.next_level().unwrap().number()
    });
    assert_eq!(offers, [1, 1, 1, 2]);
    assert_eq!(
        (session.ladder().next, session.record_line().unwrap()),
        (Level::NO_BLACKS, "Level 1 is passed".into())
    );
}

#[test]
fn a_first_try_is_counted_apart_once_a_second_has_shown_its_secret() {
    let device = Device::new();
    let mut first = device.open();
    start(&mut first, CODE);
    guess(&mut first, "1122").unwrap();
    let mut second = device.open();
    second
        .begin(Record::daily(Preset::Classic.rules(), device.today()), Rng::from_seed(0))
        .unwrap();
    let secret = Preset::Classic.rules().write_code(&second.game().record().secret);
    guess(&mut second, &secret).unwrap();

    second.change(Change::Resume(first.stored_number().unwrap())).unwrap();
    guess(&mut second, &secret).unwrap();
    assert_eq!(second.view().standing(), Standing::SecondTry);
    assert_eq!(
        device.open().dailies(None).dailies[CODE].days.last().unwrap().state,
        DayState::Done
    );
}
