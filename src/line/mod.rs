//! The line-by-line game, for pipes, screen readers and bots.

pub mod breaker;
mod event;

use anyhow::Result;
use keypeg_game::{Action, Engine, Game, Tone, View, spells_a_code};
use keypeg_rules::Rules;

use crate::session::Session;
use crate::system::input::Input;
use crate::system::{notice, progress, say, say_json};
use event::Event;

enum Request {
    Act(Action),
    Cross(Result<Vec<Action>, String>),
    Hint,
    Help,
    Quit,
}

/// Plays until the game ends, the player quits, or the input runs out.
pub fn play(mut session: Session, json: bool) -> Result<()> {
    let played = take_turns(&mut session, json);
    session.close();
    played
}

fn take_turns(session: &mut Session, json: bool) -> Result<()> {
    let mut input = if json { Input::piped() } else { Input::open()? };
    let greeting = session.view().message();
    if greeting.tone != Tone::Prompt {
        notice(greeting.text);
    }
    replay(session.game(), json)?;
    if !json {
        let rules = session.view().rules;
        let example =
            rules.secrets().nth(1).map(|code| rules.write_code(&code)).unwrap_or_default();
        say(format_args!("Type a guess, such as {example}, or help."))?;
    }
    loop {
        session.warn_of_store_failure();
        if let Some(end) = Event::end(&session.view()) {
            return report(&end, &session.view(), json);
        }
        let Some(line) = input.read(&format!("Guess {}: ", session.view().rows.len() + 1))? else {
            return Ok(());
        };
        let seen = session.game().record().moves.len();
        let event = match line.map(|line| request(&line, session.view().rules)) {
            Ok(Request::Quit) => return Ok(()),
            Ok(Request::Help) => Some(Event::help(&session.view())),
            Ok(Request::Hint) => Some(hint(session)?),
            Ok(Request::Cross(actions)) => Some(cross(session, actions)),
            Ok(Request::Act(action)) => session.act(&action).err().map(Event::refused),
            Err(unreadable) => Some(Event::refused(unreadable)),
        };
        if let Some(event) = event {
            report(&event, &session.view(), json)?;
        }
        // The player's own move, or those made in another window.
        report_moves(session.game(), seen, json)?;
    }
}

fn hint(session: &mut Session) -> Result<Event> {
    let request = match session.ask_for_hint() {
        Ok(request) => request,
        Err(refusal) => return Ok(Event::refused(refusal)),
    };
    let hint = progress::spin(|| request.answer(&Engine::default()))?;
    let event = Event::Hint { text: hint.text.clone() };
    session.show_hint(hint);
    Ok(event)
}

fn cross(session: &mut Session, actions: Result<Vec<Action>, String>) -> Event {
    let act = |action: &Action| session.act(action).map_err(|refusal| refusal.to_string());
    match actions.and_then(|actions| actions.iter().try_for_each(act)) {
        Ok(()) => Event::Marks { holes: session.view().marks.symbols(session.view().rules) },
        Err(reason) => Event::refused(reason),
    }
}

/// Reads the `3 5` or `3 5 in 2` after `cross`.
fn crossings(words: &[&str], rules: &Rules) -> Result<Vec<Action>, String> {
    let usage =
        || format!("Name colours, and perhaps a hole from 1 to {}: cross 3 5 in 2.", rules.pegs());
    let (colors, hole) = match words {
        [colors @ .., "in", hole] | [colors @ .., "in", "hole", hole] => {
            let hole = hole.parse::<usize>().ok().filter(|hole| (1..=rules.pegs()).contains(hole));
            (colors, Some(hole.ok_or_else(usage)? - 1))
        }
        colors => (colors, None),
    };
    colors
        .iter()
        .map(|word| Ok(Action::Cross(hole, rules.find_color(word).ok_or_else(usage)?)))
        .collect()
}

/// Reports a game from its start to where it stands.
pub fn replay(game: &Game, json: bool) -> Result<()> {
    report(&Event::start(&game.view()), &game.view(), json)?;
    report_moves(game, 0, json)?;
    Event::end(&game.view()).map_or(Ok(()), |end| report(&end, &game.view(), json))
}

fn report_moves(game: &Game, from: usize, json: bool) -> Result<()> {
    for (done, &step) in game.record().moves.iter().enumerate().skip(from) {
        let view = game.view_after(done + 1);
        Event::of_move(step, &view).map_or(Ok(()), |event| report(&event, &view, json))?;
    }
    Ok(())
}

fn report(event: &Event, view: &View, json: bool) -> Result<()> {
    Ok(if json { say_json(event) } else { say(event.in_words(view)) }?)
}

fn request(line: &str, rules: &Rules) -> Request {
    let line = line.trim();
    // Where a word spells a code, a slash marks the command.
    let is_code = spells_a_code(rules, line);
    let command = line.strip_prefix('/').unwrap_or(line);
    if let [word, words @ ..] = &Vec::from_iter(command.split_whitespace())[..]
        && word.eq_ignore_ascii_case("cross")
        && !is_code
    {
        return Request::Cross(crossings(words, rules));
    }
    match command.to_ascii_lowercase().as_str() {
        "hint" if !is_code => Request::Hint,
        "cheat" if !is_code => Request::Act(Action::Cheat),
        "abort" if !is_code => Request::Act(Action::Abort),
        "help" | "?" if !is_code => Request::Help,
        "quit" if !is_code => Request::Quit,
        _ => Request::Act(Action::Guess(line.to_owned())),
    }
}
