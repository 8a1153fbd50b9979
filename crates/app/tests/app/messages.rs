//! No message takes the place of another.

use keypeg_app::store::{BestEffortStore, MemoryStore};
use keypeg_game::play::{Action, Mark, Record};
use keypeg_rules::{Color, Preset};

use crate::player::{begin, classic, guess, hint, hint_line, mark, open_window, record, think};

#[test]
fn a_refusal_a_hint_and_the_lessons_instruction_are_shown_together() {
    let mut session = begin(BestEffortStore::default(), Record::lesson());
    guess(&mut session, "1122").unwrap();
    let instruction = session.messages().instruction.unwrap();
    hint(&mut session);
    let hint = session.messages().hints.pop().unwrap().text;

    session.act(&Action::Mark(Mark::Cross, None, Color::new(5).unwrap())).unwrap();
    let refusal = guess(&mut session, "12").unwrap_err();
    let shown = session.messages().all().into_iter().map(|message| message.text.to_string());
    assert_eq!(Vec::from_iter(shown), [refusal, hint.to_string(), instruction.to_string()]);

    guess(&mut session, "3355").unwrap();
    let next = session.messages();
    assert!(
        next.notice.is_none() && next.hints.is_empty() && next.instruction != Some(instruction)
    );
}

#[test]
fn a_late_count_of_codes_does_not_stand_in_for_a_dailys_par() {
    let day = "2026-12-25".parse().unwrap();
    let daily = Record::daily(Preset::Classic.rules(), day);
    let mut session = begin(BestEffortStore::default(), daily);
    session.choose_live_count(true);
    guess(&mut session, "1111").unwrap();
    let count = session.ask_for_missing().unwrap();
    session.act(&Action::Abort).unwrap();
    think(&mut session, count);
    let par = session.ask_for_missing().unwrap();
    think(&mut session, par);
    assert!(session.figures().unwrap().to_string().starts_with("Par is 4.34"));
}

#[test]
fn a_wrong_mark_comes_first_on_every_press_and_goes_with_the_mark() {
    let mut session = classic("3632", "1145 2244");
    hint_line(&mut session);
    mark(&mut session, Mark::Tick, Some(0), "5");
    let warning = "You have marked that orange (5) is in hole 1, and that is wrong.";
    for _ in 0..5 {
        assert!(hint(&mut session).starts_with(warning));
        assert_eq!(session.messages().all()[0].text.to_string(), warning);
    }
    let lines = session.messages().hints.len();
    mark(&mut session, Mark::Tick, Some(0), "5");
    let after = session.messages();
    assert_eq!((after.wrong_marks, after.hints.len()), (None, lines - 1));
}

#[test]
fn the_lines_of_a_hint_can_be_read_again_in_another_session() {
    let store = MemoryStore::default();
    let mut first =
        begin(BestEffortStore::new(store.clone()), record(Preset::Classic.rules(), "4463"));
    ["4664", "6654"].into_iter().for_each(|code| guess(&mut first, code).unwrap());
    (0..4).for_each(|_| hint_line(&mut first));
    assert_eq!(first.messages().hints.len(), 4);

    let mut second = open_window(&store, 1);
    let task = second.ask_for_missing().unwrap();
    think(&mut second, task);
    assert_eq!(second.messages().hints[..4], first.messages().hints);
    assert!(second.ask_for_missing().is_none());
}

#[test]
fn the_lesson_takes_every_guess_that_its_hints_advise_and_skips_no_step() {
    let mut session = begin(BestEffortStore::default(), Record::lesson());
    for row in 0..3 {
        let last = [(); 4].map(|()| hint(&mut session))[3].clone();
        let advised =
            last.split([' ', ',', '.']).find(|word| word.len() == 4 && word.parse::<u16>().is_ok());
        guess(&mut session, advised.unwrap()).unwrap();
        assert_eq!(session.view().rows.len(), row + 1);
    }
    assert!(session.messages().instruction.unwrap().to_string().ends_with("Ask for a Hint now."));
    session.act(&Action::Abort).unwrap();
    assert!(session.message().text.to_string().starts_with("You gave up"));
}
