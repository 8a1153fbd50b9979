//! Matches for two: their points, keypeg as a player, and links.

use std::collections::BTreeSet;

use keypeg_app::match_setup::{MatchKind, MatchSetup};
use keypeg_app::report::scoreboard::MatchStep;
use keypeg_app::session::{Change, Session, SessionTask};
use keypeg_app::store::{MemoryStore, Store};
use keypeg_game::matches::Link;
use keypeg_game::play::{Action, Record};
use keypeg_game::rng::Rng;
use keypeg_rules::{Code, KeyPeg, Preset, Rules, Scoring};

use crate::player::{guess, message, open_window, think};

fn begin_as(session: &mut Session, setup: MatchSetup, rules: &Rules, secret: Code, seed: u64) {
    let round = session.plan_match(&MatchSetup { seed: Some(seed), ..setup }, rules).unwrap();
    session
        .change(Change::Given(Box::new(Record::of_match(round, rules.clone(), secret))))
        .unwrap();
}

fn code(text: &str) -> Code {
    Preset::Classic.rules().parse_secret(text).unwrap()
}

fn begin(store: &MemoryStore, kind: MatchKind, secret: &str) -> Session {
    let mut session = open_window(store, 0);
    begin_as(
        &mut session,
        MatchSetup { kind, ..MatchSetup::default() },
        &Preset::Classic.rules(),
        code(secret),
        0,
    );
    session
}

fn play(session: &mut Session, guesses: &str) {
    guesses.split_whitespace().for_each(|code| guess(session, code).unwrap());
}

fn make(session: &mut Session, secret: &str) {
    session.change(Change::NextInMatch(Some(code(secret)))).unwrap();
}

/// keypeg's guesses at `secret`.
fn keypegs_guesses(kind: MatchKind, rules: &Rules, secret: Code, seed: u64) -> Vec<Code> {
    let mut session = open_window(&MemoryStore::default(), 0);
    begin_as(&mut session, MatchSetup { kind, ..MatchSetup::default() }, rules, secret, seed);
    while let Some(task) = session.ask_opponent() {
        think(&mut session, task);
    }
    assert_eq!(session.match_step(), Some(MatchStep::KeypegMakes));
    session.view().rows.iter().map(|row| *row.guess()).collect()
}

fn link(session: &Session) -> String {
    session.scoreboard().unwrap().link.unwrap()
}

fn open(session: &mut Session, id: &str) {
    think(session, SessionTask::ReadId(id.to_owned()));
}

const OPPONENTS: [MatchKind; 3] = [MatchKind::Gentle, MatchKind::Fair, MatchKind::Perfect];

#[test]
fn a_match_at_one_device_goes_on_after_a_reload_at_every_step() {
    let store = MemoryStore::default();
    begin(&store, MatchKind::OneDevice, "3632");
    let reload = |step| {
        let session = open_window(&store, store.statistics().unwrap().rivalries.len() as u64 + 1);
        assert_eq!(session.match_step(), Some(step));
        session
    };
    let mut session = reload(MatchStep::Ready);
    assert_eq!((session.view().secret, session.view().id, session.peek()), (None, None, None));
    play(&mut session, "1122");
    let mut session = reload(MatchStep::Break);
    session.choose_live_count(true);
    assert!(session.ask_for_hint(false).is_err() && !session.has_figures());
    assert!(session.act(&Action::Cheat).is_err() && session.act(&Action::TakeBack).is_err());
    play(&mut session, "3632");
    make(&mut reload(MatchStep::Make), "1111");
    reload(MatchStep::Ready).act(&Action::Abort).unwrap();
    let mut session = reload(MatchStep::Over);
    let scoreboard = session.scoreboard().unwrap();
    assert_eq!(
        (scoreboard.points, scoreboard.winner, scoreboard.games.len()),
        ([2, 11], Some(1), 2)
    );

    let statistics = store.statistics().unwrap();
    assert!(statistics.by_rules().is_empty() && statistics.rivalries[0].won == [0, 1]);
    assert_eq!((store.count().unwrap(), store.list(0, 9).unwrap().len()), (1, 1));
    session.change(Change::New).unwrap();
    assert_eq!(open_window(&store, 9).match_step(), None);
}

#[test]
fn two_windows_begin_the_next_game_once() {
    let store = MemoryStore::default();
    play(&mut begin(&store, MatchKind::OneDevice, "3632"), "3632");
    let [mut one, mut other] = [1, 2].map(|seed| open_window(&store, seed));
    make(&mut one, "1111");
    make(&mut other, "2222");
    assert_eq!(other.game().record().secret, code("1111"));
}

#[test]
fn the_referee_takes_only_the_key_pegs_that_a_row_has_earned() {
    let (black, white) = (Some(KeyPeg::Black), Some(KeyPeg::White));
    for (scoring, wrong, right) in [
        (Scoring::Classic, [black, black, None, None], [None, white, black, None]),
        (Scoring::Black, [black, white, None, None], [black, None, None, None]),
        (Scoring::Total, [white, None, None, None], [white, white, None, None]),
        (Scoring::Places, [white, black, None, None], [black, white, None, None]),
    ] {
        let (store, rules) =
            (MemoryStore::default(), Rules::builder().scoring(scoring).build().unwrap());
        let mut session = open_window(&store, 0);
        begin_as(
            &mut session,
            MatchSetup { kind: MatchKind::ByHand, ..MatchSetup::default() },
            &rules,
            code("1234"),
            0,
        );
        play(&mut session, "1355");
        let mut session = open_window(&store, 1);
        assert_eq!(
            (session.match_step(), session.peek()),
            (Some(MatchStep::Score), Some(code("1234")))
        );
        assert!(guess(&mut session, "1234").is_err());
        assert!(
            session.act(&Action::Score(wrong.into())).unwrap_err().to_string().contains("referee")
        );
        assert!(session.view().rows.is_empty());
        session.act(&Action::Score(right.into())).unwrap();
        assert_eq!((session.view().rows.len(), session.peek()), (1, None));
    }
}

#[test]
fn keypeg_guesses_alike_for_as_long_as_two_secrets_score_alike() {
    let (rules, mut rng, mut alike) = (Preset::Classic.rules(), Rng::from_seed(34), 0);
    for (kind, seed) in OPPONENTS.into_iter().flat_map(|kind| (0..8).map(move |seed| (kind, seed)))
    {
        let secret = rng.secret(&rules);
        let guesses = keypegs_guesses(kind, &rules, secret, seed);
        let shared_rows = |other: &Code| {
            guesses
                .iter()
                .take_while(|guess| rules.score(other, guess) == rules.score(&secret, guess))
                .count()
        };
        let twin =
            rules.secrets().filter(|&other| other != secret).max_by_key(shared_rows).unwrap();
        let rows = guesses.len().min(shared_rows(&twin) + 1);
        assert_eq!(keypegs_guesses(kind, &rules, twin, seed)[..rows], guesses[..rows]);
        alike += rows;
    }
    assert!(alike > 80, "{alike}");
}

#[test]
fn keypeg_plays_any_board_and_varies_its_play() {
    let hard = Preset::Classic.builder().hard(true).blanks(true).build().unwrap();
    let presets = [Preset::Kids, Preset::Easy, Preset::Amiga, Preset::Word, Preset::Jotto];
    for rules in presets.map(Preset::rules).into_iter().chain([hard]) {
        let secret = Rng::from_seed(1).secret(&rules);
        for kind in OPPONENTS {
            let games =
                BTreeSet::from_iter((0..3).map(|seed| keypegs_guesses(kind, &rules, secret, seed)));
            assert!(games.len() > 1, "{kind:?} on {rules}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn each_opponent_takes_the_guesses_that_it_should() {
    let rules = Preset::Classic.rules();
    for (kind, mean, room) in [
        (MatchKind::Gentle, 6.5, 0.2),
        (MatchKind::Fair, 4.64, 0.08),
        (MatchKind::Perfect, 4.34, 0.08),
    ] {
        let lengths = rules
            .secrets()
            .step_by(2)
            .zip(0..)
            .map(|(secret, seed)| keypegs_guesses(kind, &rules, secret, seed).len());
        let found = lengths.sum::<usize>() as f64 / 648.0;
        println!("{kind:?} {found}");
        assert!((found - mean).abs() < room, "{kind:?}: {found}");
    }
}

#[test]
fn a_match_by_link_gives_no_second_try() {
    let (here, there) = (MemoryStore::default(), MemoryStore::default());
    let mut north = begin(&here, MatchKind::Link, "3632");
    let first = link(&north);
    open(&mut north, &first);
    assert!(message(&north).contains("your own link") && guess(&mut north, "3632").is_err());

    let mut south = open_window(&there, 1);
    open(&mut south, &format!("“https://example.org/#/id/{first}”… Good luck!"));
    play(&mut south, "1122");
    open(&mut south, &first);
    assert!(message(&south).contains("before") && south.view().rows.len() == 1);
    play(&mut south, "3632");
    make(&mut south, "1111");
    let second = link(&open_window(&there, 2));

    north.change(Change::New).unwrap();
    open(&mut north, &second);
    let scoreboard = north.scoreboard().unwrap();
    assert_eq!((scoreboard.step, scoreboard.points), (MatchStep::Ready, [2, 0]));
    assert_eq!(scoreboard.games[0].game.view().rows.len(), 2);
    play(&mut north, "2222 1111");
    let last = link(&north);
    for id in [&first, &second, &last] {
        for session in [&mut south, &mut north] {
            open(session, id);
            assert!(guess(session, "1111").is_err());
        }
    }
    for (session, store) in [(north, here), (south, there)] {
        let scoreboard = session.scoreboard().unwrap();
        assert_eq!((scoreboard.heading.as_str(), scoreboard.points), ("A draw", [2, 2]));
        assert_eq!(
            (store.count().unwrap(), store.statistics().unwrap().rivalries[0].drawn),
            (1, 1)
        );
    }
}

#[test]
fn a_player_may_change_devices_between_turns() {
    let device = |seed| open_window(&MemoryStore::default(), seed);
    let (mut phone, mut laptop, mut friend) = (device(1), device(2), device(3));
    let setup = MatchSetup { kind: MatchKind::Link, games: 4, ..MatchSetup::default() };
    begin_as(&mut phone, setup, &Preset::Classic.rules(), code("3632"), 0);
    for session in [&mut laptop, &mut friend] {
        open(session, &link(&phone));
    }
    play(&mut friend, "3632");
    make(&mut friend, "1111");
    open(&mut laptop, &link(&friend));
    play(&mut laptop, "1111");
    make(&mut laptop, "2222");
    open(&mut phone, &link(&laptop));
    assert_eq!((phone.match_step(), link(&phone)), (Some(MatchStep::Wait), link(&laptop)));
}

#[test]
fn a_link_stays_short_and_needs_no_earlier_one() {
    let setup = MatchSetup {
        kind: MatchKind::Link,
        players: ["Я".repeat(16), "🦊".repeat(8)],
        games: 100,
        seed: None,
    };
    let mut session = open_window(&MemoryStore::default(), 0);
    begin_as(&mut session, setup, &Preset::Classic.rules(), code("1234"), 0);
    for game in 1..=100 {
        let id = link(&session);
        assert!(id.len() <= 220, "{id}");
        assert!(Link::read(&id[..id.len() - 1]).is_err());
        session = open_window(&MemoryStore::default(), game);
        open(&mut session, &id);
        play(&mut session, &"1111 ".repeat(10));
        if game < 100 {
            make(&mut session, "1234");
        }
    }
    assert_eq!(session.scoreboard().unwrap().points, [550, 550]);
}
