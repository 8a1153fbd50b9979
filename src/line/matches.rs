//! A match, a line at a time: the maker's secret, and then the breaker's guesses.

use std::io::{self, IsTerminal};

use anyhow::Result;
use keypeg_app::report::scoreboard::{MatchStep, Scoreboard};
use keypeg_app::session::Change;
use keypeg_app::wording::{self, matches};
use keypeg_game::matches::Opponent;
use keypeg_game::play::{Record, Round};
use keypeg_rules::{Code, Rules};
use serde::Serialize;
use serde_json::{Map, Value};

use super::game;
use crate::chores::TendedSession;
use crate::system::input::{Input, read_secret_unseen};
use crate::system::{notice, say, say_json};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum MatchEvent<'a> {
    Turn { game: usize, maker: &'a str, breaker: &'a str },
    Refused { reason: String },
    Points { points: Map<String, Value> },
    Link { id: &'a str },
    MatchEnd { winner: Option<&'a str> },
}

fn report(event: &MatchEvent, words: String, json: bool) -> Result<()> {
    Ok(if json { say_json(event) } else { say(words) }?)
}

fn announce(round: &Round, json: bool) -> Result<()> {
    let [maker, breaker] =
        [round.maker(), round.breaker()].map(|player| round.players[player].as_str());
    let words = format!("\n{}. Maker: {maker}. Breaker: {breaker}.", matches::place(round));
    report(&MatchEvent::Turn { game: round.game, maker, breaker }, words, json)
}

fn report_points(round: &Round, json: bool) -> Result<()> {
    let points = round.players.iter().cloned().zip(round.points.map(Value::from)).collect();
    report(&MatchEvent::Points { points }, format!("Points: {}.", matches::points(round)), json)
}

fn report_link(Scoreboard { link, instruction, .. }: &Scoreboard, json: bool) -> Result<()> {
    let (Some(id), Some(instruction)) = (link, instruction) else { return Ok(()) };
    report(&MatchEvent::Link { id }, format!("{instruction}\nkeypeg --id {id}"), json)
}

/// The maker's secret, unless they leave.
fn read_secret(
    round: &Round,
    rules: &Rules,
    input: &mut Input,
    json: bool,
) -> Result<Option<Code>> {
    if !json {
        let colors =
            if rules.words().is_none() { wording::rules::colors(rules) } else { String::new() };
        say(format_args!(
            "{} {}. {colors}",
            matches::make(round, rules),
            wording::rules::without_rows(rules)
        ))?;
    }
    if io::stdin().is_terminal() {
        return Ok(read_secret_unseen(rules));
    }
    while let Some(line) = input.read("")? {
        let reason = match line.as_deref().map(|line| (line.trim(), rules.parse_secret(line))) {
            Ok((_, Ok(secret))) => return Ok(Some(secret)),
            Ok(("quit" | "/quit", _)) => break,
            Ok((_, Err(error))) => error.to_string(),
            Err(unreadable) => unreadable.to_string(),
        };
        report(&MatchEvent::Refused { reason: reason.clone() }, reason, json)?;
    }
    Ok(None)
}

pub fn begin(
    session: &TendedSession,
    input: &mut Input,
    round: Round,
    rules: Rules,
    json: bool,
) -> Result<()> {
    announce(&round, json)?;
    let Some(secret) = read_secret(&round, &rules, input, json)? else { return Ok(()) };
    let first = Change::Given(Box::new(Record::of_match(round, rules, secret)));
    session.with(|session| session.change(first))?;
    play(session, input, json)
}

/// Goes on with the session's match. By link, it first shows how the friend did.
pub fn resume(session: &TendedSession, input: &mut Input, json: bool) -> Result<()> {
    let (scoreboard, latest) =
        session.with(|session| (session.scoreboard(), session.game().clone()));
    let is_news =
        |scoreboard: &Scoreboard| scoreboard.is_by_link && scoreboard.step == MatchStep::Ready;
    let theirs = scoreboard.filter(is_news).and_then(|mut scoreboard| scoreboard.games.pop());
    if let Some((theirs, round)) =
        theirs.and_then(|theirs| theirs.game.view().round_so_far().map(|round| (theirs, round)))
    {
        announce(&round, json)?;
        game::replay(&theirs.game, json)?;
        report_points(&round, json)?;
    }
    latest.view().origin.round().map_or(Ok(()), |round| announce(round, json))?;
    play(session, input, json)
}

/// Line mode never resumes by itself, so a match that is left would seem lost.
pub fn tell_how_to_go_on(session: &TendedSession, json: bool) {
    let (step, number) = session.with(|session| (session.match_step(), session.stored_number()));
    let is_left = step.is_some_and(|step| !matches!(step, MatchStep::Over | MatchStep::Wait));
    if let Some(number) = number.filter(|_| is_left && !json) {
        notice(format_args!("The match is saved. To go on: keypeg history --resume {number}"));
    }
}

/// Plays from the game that has been announced.
fn play(session: &TendedSession, input: &mut Input, json: bool) -> Result<()> {
    loop {
        if let Some(waiting) =
            session.with(|session| session.scoreboard()).filter(|now| now.step == MatchStep::Wait)
        {
            return report_link(&waiting, json);
        }
        game::play(session, input, json)?;
        let (scoreboard, game) =
            session.with(|session| (session.scoreboard(), session.game().clone()));
        let view = game.view();
        let (Some(scoreboard), Some(round), Some(_)) =
            (scoreboard, view.round_so_far(), view.outcome)
        else {
            return Ok(());
        };
        report_points(&round, json)?;
        let Some(next) = view.next_round() else {
            report_link(&scoreboard, json)?;
            let winner = scoreboard.winner.map(|player| round.players[player].as_str());
            return report(
                &MatchEvent::MatchEnd { winner },
                format!("{}!", scoreboard.heading),
                json,
            );
        };
        announce(&next, json)?;
        let secret = match Opponent::secret(&next, view.rules) {
            Some(secret) => Some(secret),
            None => read_secret(&next, view.rules, input, json)?,
        };
        if secret.is_none() {
            return Ok(());
        }
        session.with(|session| session.change(Change::NextInMatch(secret)))?;
    }
}
