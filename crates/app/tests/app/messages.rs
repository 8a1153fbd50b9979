//! No message takes the place of another.

use keypeg_app::store::BestEffortStore;
use keypeg_game::play::{Action, Record};
use keypeg_rules::{Color, Preset};

use crate::player::{begin, guess, hint, think};

#[test]
fn a_refusal_a_hint_and_the_lessons_instruction_are_shown_together() {
    let mut session = begin(BestEffortStore::default(), Record::lesson());
    guess(&mut session, "1122").unwrap();
    let instruction = session.messages().instruction.unwrap();
    hint(&mut session);
    let hint = session.messages().hint.unwrap().text;

    session.act(&Action::Cross(None, Color::new(5).unwrap())).unwrap();
    let refusal = guess(&mut session, "12").unwrap_err();
    let shown = session.messages().all().into_iter().map(|message| message.text.to_string());
    assert_eq!(Vec::from_iter(shown), [refusal, hint.to_string(), instruction.to_string()]);

    guess(&mut session, "3355").unwrap();
    let next = session.messages();
    assert!(next.notice.is_none() && next.hint.is_none() && next.instruction != Some(instruction));
}

#[test]
fn a_late_count_of_codes_does_not_stand_in_for_a_dailys_par() {
    let day = "2026-12-25".parse().unwrap();
    let daily = Record::daily(Preset::Classic.rules(), day, day);
    let mut session = begin(BestEffortStore::default(), daily);
    session.choose_live_count(true);
    guess(&mut session, "1111").unwrap();
    let count = session.ask_for_figures().unwrap();
    session.act(&Action::Abort).unwrap();
    think(&mut session, count);
    let par = session.ask_for_figures().unwrap();
    think(&mut session, par);
    assert!(session.figures().unwrap().to_string().starts_with("Par is 4.34"));
}
