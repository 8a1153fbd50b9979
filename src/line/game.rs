//! One game, a line at a time.

use anyhow::Result;
use keypeg_app::keys::spells_a_code;
use keypeg_app::report::statistics;
use keypeg_app::session::{Finding, Session};
use keypeg_app::task::Task;
use keypeg_app::text::Refused;
use keypeg_app::wording::{self, phrases};
use keypeg_game::engine::Engine;
use keypeg_game::play::{Action, Game, Mark, Outcome, View};
use keypeg_rules::Rules;

use super::event::Event;
use crate::chores::TendedSession;
use crate::store;
use crate::system::input::Input;
use crate::system::{self, notice, progress, say, say_json};

enum Request {
    Act(Action),
    Mark(Result<Vec<Action>, String>),
    Undo,
    Redo,
    Hint,
    Help,
    Quit,
    /// keypeg's own guess.
    Accept(Box<Finding>),
}

/// Plays until the game ends, the player quits, or the input runs out.
pub fn play(session: &TendedSession, input: &mut Input, json: bool) -> Result<()> {
    // Nothing is written or read while the session is held, so that Ctrl-C can always have it.
    let mut game = session.with(|session| session.game().clone());
    report(&Event::start(&game.view()), &game.view(), json)?;
    report_moves(&game, 0, json)?;
    if !json && game.view().allows_play().is_ok() {
        let rules = game.view().rules;
        let example =
            rules.secrets().take(2).last().map(|code| rules.write_code(&code)).unwrap_or_default();
        let help = if rules.words().is_some() { "/help" } else { "help" };
        say(format_args!("Type a guess, such as {example}, or {help}."))?;
    }
    report_unscored(&game.view(), json)?;
    let mut was_failing = warn_if_not_saved(session, false, false);
    let mut lesson = None;
    // A script means what it says.
    let mut must_warn = !json
        && system::is_terminal()
        && wording::daily::question_before_help(&game.view()).is_some();
    while game.view().outcome.is_none() {
        let next = wording::lesson::instruction(&game.view()).filter(|_| !json);
        if let Some(words) = next.as_ref().filter(|_| next != lesson) {
            say(words)?;
        }
        lesson = next;
        let Some(request) = next_request(session, &game.view(), input)? else { return Ok(()) };
        let event = match request {
            Ok(Request::Quit) => return Ok(()),
            Ok(Request::Help) => Some(Event::help(&game.view())),
            Ok(Request::Hint | Request::Act(Action::Cheat | Action::TakeBack))
                if std::mem::take(&mut must_warn) =>
            {
                Some(Event::refused(format!(
                    "{} Type that again to take the help.",
                    wording::daily::HELP_ENDS_THE_STREAK
                )))
            }
            Ok(Request::Hint) => Some(hint(session, json).unwrap_or_else(Event::refused)),
            Ok(Request::Mark(actions)) => Some(mark(session, |session| {
                actions.map_err(Refused::because)?.iter().try_for_each(|action| session.act(action))
            })),
            Ok(Request::Undo) => Some(mark(session, Session::undo)),
            Ok(Request::Redo) => Some(mark(session, Session::redo)),
            Ok(Request::Act(action)) => {
                session.with(|session| session.act(&action)).err().map(Event::refused)
            }
            Ok(Request::Accept(finding)) => {
                session.with(|session| session.accept(*finding)).err().map(Event::refused)
            }
            Err(unreadable) => Some(Event::refused(unreadable)),
        };
        let (seen, was_unscored) = (game.record().moves.len(), game.view().unscored.is_some());
        game = session.with(|session| session.game().clone());
        if let Some(event) = event {
            report(&event, &game.view(), json)?;
        }
        if !was_unscored {
            report_unscored(&game.view(), json)?;
        }
        // The player's own move, or those made in another window.
        report_moves(&game, seen, json)?;
        was_failing = warn_if_not_saved(session, was_failing, game.record().moves.len() > seen);
    }
    Event::end(&game.view()).map_or(Ok(()), |end| report(&end, &game.view(), json))?;
    if json {
        return Ok(());
    }
    let view = game.view();
    let is_unsolved = view.has_solution() && view.outcome != Some(Outcome::Won);
    if let Some(id) = view.id.filter(|_| is_unsolved) {
        notice(format_args!("To see how it is solved: keypeg puzzle --id {id} --solution"));
    }
    compare_daily(session)
}

/// What is asked for next, or why that cannot be read. There is nothing at the end of the input.
fn next_request(
    session: &TendedSession,
    view: &View,
    input: &mut Input,
) -> Result<Option<Result<Request, String>>> {
    if let Some(task) = session.with(|session| session.ask_opponent()) {
        let finding = progress::spin(|| task.run(&Engine::default()))?;
        return Ok(Some(Ok(Request::Accept(Box::new(finding)))));
    }
    let prompt = match view.unscored {
        Some(guess) => format!("Score {}: ", view.rules.write_code(&guess)),
        None => format!("Guess {}: ", view.rows.len() + 1),
    };
    let read = |line: String| match request(&line, view.rules) {
        Request::Act(Action::Guess(text)) if view.unscored.is_some() => {
            let given = view.rules.scoring().parse_feedback(&text, view.rules.pegs());
            let tray = given.map_err(|error| error.to_string())?.tray(view.rules.pegs());
            Ok(Request::Act(Action::Score(tray)))
        }
        request => Ok(request),
    };
    Ok(input.read(&prompt)?.map(|line| line.map_err(|error| error.to_string()).and_then(read)))
}

/// After a daily code: par, keypeg's score and the player's own results. They go to stderr,
/// so that stdout ends with the result to share.
fn compare_daily(session: &TendedSession) -> Result<()> {
    let Some(task) = session.with(|session| session.ask_for_missing()) else { return Ok(()) };
    let finding = progress::spin(|| task.run(&Engine::default()))?;
    session.with(|session| session.accept(finding))?;
    let (figures, spread) = session.with(|session| (session.figures(), session.daily_spread()));
    figures.into_iter().for_each(notice);
    statistics::daily_spread(&spread).into_iter().for_each(notice);
    Ok(())
}

/// Gives the cause when the store starts to fail, and a short warning for each move after that. It
/// returns whether the store is failing.
fn warn_if_not_saved(session: &TendedSession, was_failing: bool, has_moved: bool) -> bool {
    let failure = session.with(|session| session.store_failure().cloned());
    match &failure {
        Some(failure) if !was_failing => {
            notice(format_args!("warning: {} {}", phrases::NOT_SAVED, store::with_path(failure)))
        }
        Some(_) if has_moved => notice(format_args!("warning: {}", phrases::GAME_NOT_SAVED)),
        None if was_failing => notice(phrases::SAVED_AGAIN),
        _ => {}
    }
    failure.is_some()
}

fn hint(session: &TendedSession, json: bool) -> Result<Event, Refused> {
    if let Some(task) = session.with(|session| session.ask_for_hint(false))? {
        let finding = progress::spin(|| task.run(&Engine::default()))?;
        session.with(|session| session.accept(finding))?;
    }
    Ok(session.with(|session| {
        let whole = session.whole_hint(if json { " " } else { "\n" });
        match session.hint().zip(whole).filter(|_| session.messages().notice.is_none()) {
            Some((hint, text)) => Event::Hint { text: text.to_string(), steps: hint.steps.clone() },
            None => Event::Hint { text: session.message().text.to_string(), steps: Vec::new() },
        }
    }))
}

/// The marks as `change` leaves them.
fn mark(
    session: &TendedSession,
    change: impl FnOnce(&mut Session) -> Result<(), Refused>,
) -> Event {
    session.with(|session| {
        change(session).map_or_else(Event::refused, |()| Event::marks(&session.view()))
    })
}

/// Reads the `3 5` or `3 5 in 2` after `verb`, which is `cross` or `tick`.
fn markings(verb: &str, words: &[&str], rules: &Rules) -> Result<Vec<Action>, String> {
    let usage = || {
        let (pegs, holes) = (if rules.words().is_some() { "a e" } else { "3 5" }, rules.pegs());
        let colors = rules.terms().fill("{colour}s");
        format!("Name {colors}, and perhaps a hole from 1 to {holes}: {verb} {pegs} in 2.")
    };
    let mark = if verb == "tick" { Mark::Tick } else { Mark::Cross };
    let (colors, hole) = match words {
        [colors @ .., "in", hole] | [colors @ .., "in", "hole", hole] => {
            let hole = hole.parse::<usize>().ok().filter(|hole| (1..=rules.pegs()).contains(hole));
            (colors, Some(hole.ok_or_else(usage)? - 1))
        }
        colors => (colors, None),
    };
    let action =
        |word: &&str| Ok(Action::Mark(mark, hole, rules.find_color(word).ok_or_else(usage)?));
    colors.iter().map(action).collect()
}

/// Reports a game from its start to where it stands.
pub fn replay(game: &Game, json: bool) -> Result<()> {
    report(&Event::start(&game.view()), &game.view(), json)?;
    report_moves(game, 0, json)?;
    Event::end(&game.view()).map_or(Ok(()), |end| report(&end, &game.view(), json))
}

fn report_unscored(view: &View, json: bool) -> Result<()> {
    view.unscored.map_or(Ok(()), |guess| report(&Event::score(view, &guess), view, json))
}

fn report_moves(game: &Game, from: usize, json: bool) -> Result<()> {
    let mut reported = Ok(());
    game.replay(from, |step, view| {
        if let (Ok(()), Some(event)) = (&reported, Event::of_move(step, view)) {
            reported = report(&event, view, json);
        }
    });
    reported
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
        && let Some(verb) =
            ["cross", "tick"].into_iter().find(|verb| word.eq_ignore_ascii_case(verb))
        && !is_code
    {
        return Request::Mark(markings(verb, words, rules));
    }
    match command.to_ascii_lowercase().as_str() {
        "hint" if !is_code => Request::Hint,
        "cheat" if !is_code => Request::Act(Action::Cheat),
        "takeback" if !is_code => Request::Act(Action::TakeBack),
        "unmark" if !is_code => Request::Mark(Ok(vec![Action::ClearMarks])),
        "undo" if !is_code => Request::Undo,
        "redo" if !is_code => Request::Redo,
        "abort" if !is_code => Request::Act(Action::Abort),
        "help" | "?" if !is_code => Request::Help,
        "quit" if !is_code => Request::Quit,
        _ => Request::Act(Action::Guess(line.to_owned())),
    }
}
