//! Playing line by line, for pipes, screen readers and bots.

pub mod dialogue;
mod event;
mod game;
mod matches;
pub mod unread;

use anyhow::Result;
use keypeg_app::session::Session;
use keypeg_app::text::Tone;
use keypeg_game::play::Round;
use keypeg_rules::Rules;

use crate::chores::TendedSession;
use crate::system::input::Input;
use crate::system::notice;
pub use game::replay;

fn open(session: Session, json: bool) -> Result<(TendedSession, Input)> {
    let greeting = session.message();
    if greeting.tone != Tone::Prompt {
        notice(greeting.text);
    }
    Ok((TendedSession::new(session), if json { Input::piped() } else { Input::open()? }))
}

/// Plays until the game or its match ends, the player quits, or the input runs out.
pub fn play(session: Session, json: bool) -> Result<()> {
    let is_match = session.match_step().is_some();
    let (session, mut input) = open(session, json)?;
    match is_match {
        true => matches::resume(&session, &mut input, json)?,
        false => game::play(&session, &mut input, json)?,
    }
    matches::tell_how_to_go_on(&session, json);
    Ok(())
}

/// The same for a match whose first code has yet to be made.
pub fn begin_match(session: Session, round: Round, rules: Rules, json: bool) -> Result<()> {
    let (session, mut input) = open(session, json)?;
    matches::begin(&session, &mut input, round, rules, json)?;
    matches::tell_how_to_go_on(&session, json);
    Ok(())
}
