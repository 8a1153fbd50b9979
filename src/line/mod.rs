//! The line-by-line game, for pipes, screen readers and bots.

mod event;
pub mod input;

use anyhow::Result;
use keypeg_game::{Action, Game, Move, View};
use keypeg_rules::Rules;

use crate::system::{say, say_json};
use event::Event;
use input::Input;

enum Request {
    Act(Action),
    Help,
    Quit,
}

/// Plays `game` until it ends, the player quits, or the input runs out.
pub fn play(mut game: Game, json: bool) -> Result<()> {
    let report = |event: Event, view: &View| match json {
        true => say_json(&event),
        false => say(event.in_words(view)),
    };
    let mut input = if json { Input::piped() } else { Input::open()? };
    report(Event::start(&game.view()), &game.view())?;
    while game.view().outcome.is_none() {
        let Some(line) = input.read(&format!("Guess {}: ", game.view().rows.len() + 1))? else {
            return Ok(());
        };
        let event = match line.map(|line| request(&line, game.view().rules)) {
            Ok(Request::Quit) => return Ok(()),
            Ok(Request::Help) => Event::help(&game.view()),
            Ok(Request::Act(action)) => match game.act(&action) {
                Ok(Some(Move::Guess(_))) => Event::feedback(&game.view()),
                Ok(Some(Move::Cheat(color))) => Event::cheat(&game.view(), color),
                Ok(Some(Move::Abort) | None) => continue,
                Err(refusal) => Event::refused(refusal),
            },
            Err(unreadable) => Event::refused(unreadable),
        };
        report(event, &game.view())?;
    }
    Ok(Event::end(&game.view()).map_or(Ok(()), |end| report(end, &game.view()))?)
}

fn request(line: &str, rules: &Rules) -> Request {
    let line = line.trim();
    // Under letters of one's own a word may be how a code is written. A slash then marks the command.
    let is_code = rules
        .parse_guess(line)
        .is_ok_and(|code| rules.write_code(&code).eq_ignore_ascii_case(line));
    match line.strip_prefix('/').unwrap_or(line).to_ascii_lowercase().as_str() {
        "cheat" if !is_code => Request::Act(Action::Cheat),
        "abort" if !is_code => Request::Act(Action::Abort),
        "help" | "?" if !is_code => Request::Help,
        "quit" if !is_code => Request::Quit,
        _ => Request::Act(Action::Guess(line.to_owned())),
    }
}
