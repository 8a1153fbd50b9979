//! What the coach says, and the guard.

use keypeg_app::session::{Session, SessionTask};
use keypeg_app::text::Text;
use keypeg_app::wording::review::{comment, summary};
use keypeg_game::coach::ReviewInput;
use keypeg_game::engine::Engine;
use keypeg_game::play::{Mark, Outcome, Standing};
use keypeg_rules::Preset;

use crate::player::{classic, guess, hint, think};

fn left(session: &Session) -> String {
    let (rules, clues) = (session.view().rules, session.view().rows.to_vec());
    let codes = rules.secrets().filter(|code| clues.iter().all(|clue| clue.fits(code)));
    Text::listed(codes.map(|code| rules.write_code(&code))).to_string()
}

#[test]
fn the_tone_is_kind() {
    let session = classic("6553", "1123 1445 2222 3565 5653 5563 6553");
    let review = ReviewInput::of(session.game()).review(&Engine::default()).unwrap();
    assert_eq!(comment(&review, 0).to_string(), "Best move.");
    assert!(
        comment(&review, 3).to_string().starts_with("Best move, even though it could not win.")
    );
    assert_eq!(comment(&review, 6).to_string(), "You worked it out: only this code was left.");
    assert_eq!(review.rows[6].luck, 0.0);
    assert!(
        !comment(&review, 2)
            .to_string()
            .contains(&review.game.rules.write_code(&review.rows[2].best))
    );
}

#[test]
fn hints_come_in_steps_and_start_again_with_each_row() {
    let mut session = classic("3632", "1145 2244");
    assert!(!session.view().is_assisted());
    assert_eq!(
        hint(&mut session),
        "Hint 1 of 3: Look at row 1. What does it mean to get no key pegs?"
    );
    assert_eq!(session.view().standing(), Standing::Assisted);
    assert_eq!(
        hint(&mut session),
        "Hint 2 of 3: Row 1 got no key pegs, so red (1), yellow (4) and orange (5) are out."
    );
    let best = hint(&mut session);
    assert!(best.starts_with("Hint 3 of 3: Try ") && best == hint(&mut session));
    guess(&mut session, "3321").unwrap();
    assert!(hint(&mut session).starts_with("Hint 1 of 3: Look at"));
    assert!(hint(&mut classic("3632", "")).starts_with("Hint 1 of 2: Nothing is known yet"));
}

#[test]
fn on_the_last_row_the_hint_can_win() {
    let mut session = classic("6553", "1123 1445 2222 2222 2222 2222 2222 2222 2222");
    let text = [(); 3].map(|()| hint(&mut session))[2].clone();
    assert!(left(&session).contains(&text["Hint 3 of 3: Try ".len()..][..4]), "{text}");
}

#[test]
fn a_summary_says_when_its_figures_are_estimates() {
    let rules = Preset::Bulls.rules();
    let clues = ["0123=0-0", "4567=4-0"].map(|clue| rules.parse_clue(clue).unwrap()).into();
    let review = ReviewInput {
        rules,
        clues,
        without: Default::default(),
        shown: Vec::new(),
        secret: None,
        player: None,
    }
    .review(&Engine::default())
    .unwrap();
    assert!(summary(&review).contains("about"));
}

#[test]
fn a_hint_keeps_the_pegs_and_rows_that_it_names() {
    let mut session = classic("3632", "1145 2244");
    hint(&mut session);
    hint(&mut session);
    let parts = session.message().text.parts().to_vec();
    assert_eq!(Vec::from_iter(parts.iter().flat_map(|part| &part.rows)), [&1]);
    assert_eq!(
        Vec::from_iter(parts.iter().flat_map(|part| &part.pegs).map(|peg| peg.index())),
        [0, 3, 4]
    );
}

#[test]
fn a_hint_that_is_dropped_or_comes_late_costs_nothing() {
    let mut session = classic("3632", "1145");
    let task = session.ask_for_hint(false).unwrap().unwrap();
    guess(&mut session, "2244").unwrap();
    think(&mut session, task);
    assert!(!session.view().is_assisted());
    assert!(hint(&mut session).starts_with("Hint 1 of 3"));
}

#[test]
fn on_a_large_board_one_task_gives_all_the_hints_of_a_row() {
    let rules = Preset::Classic.builder().pegs(8).colors(9).build().unwrap();
    let mut session =
        crate::player::begin(Default::default(), crate::player::record(rules, "12345678"));
    ["11223344", "55667788", "12121212", "34343434"]
        .into_iter()
        .for_each(|code| guess(&mut session, code).unwrap());
    assert!(hint(&mut session).starts_with("Hint 1 of"));
    for _ in 0..3 {
        assert!(session.ask_for_hint(false).unwrap().is_none());
    }
    assert!(hint(&mut session).contains("Try "));
}

#[test]
fn the_guard_names_the_row_and_gives_way() {
    let mut session = classic("3632", "2266 1145");
    session.raise_guard();
    let mut play = |code| guess(&mut session, code);
    assert!(play("1623").unwrap_err().contains("contradicts row 2"));
    assert!(play("1632").is_err());
    assert_eq!((play("1632"), play("3632")), (Ok(()), Ok(())));
}

#[test]
fn a_puzzle_gives_three_tries_and_its_hints_walk_to_the_answer() {
    let mut session = classic("3632", "");
    think(&mut session, SessionTask::ReadId("1pe25vexfjs86gb6910w9y8".to_owned()));
    let mut texts = Vec::new();
    while texts.last().is_none_or(|text: &String| !text.starts_with("The answer")) {
        texts.push(hint(&mut session));
    }
    assert!(texts.len() > 2 && texts[texts.len() - 1].ends_with("the code is 042."), "{texts:?}");
    let view = session.view();
    let ticked = |hole| view.marks.symbols(view.rules, Some(hole), Mark::Tick).concat();
    assert_eq!([0, 1, 2].map(ticked), ["0", "4", "2"]);
    for _ in 0..3 {
        guess(&mut session, "111").unwrap();
    }
    assert_eq!(
        (session.view().outcome, session.view().standing()),
        (Some(Outcome::Lost), Standing::Puzzle)
    );
}
