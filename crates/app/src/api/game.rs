//! The game being played, as a reply.

use std::collections::BTreeMap;

use keypeg_game::engine::Engine;
use keypeg_game::play::{Mark, Mode, Origin};
use keypeg_game::puzzle::{Difficulty, Puzzle};
use keypeg_rules::{Clue, Color, Rules};
use serde::Serialize;

use super::board::BoardView;
use super::matches::Match;
use super::response::{Failure, Outcome, Response};
use crate::command::Command;
use crate::keys::Keys;
use crate::report::steps_json::StepJson;
use crate::session::{Messages, Session};
use crate::text::{Message, Text};
use crate::wording::steps::StepLine;
use crate::wording::{self};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    state: String,
    /// A game with a word list of its own has none.
    id: Option<String>,
    /// Whether its secret was set for a friend, or came in a link.
    from_friend: bool,
    /// Whether it has the manners of the Amiga program.
    amiga: bool,
    board: BoardView,
    progress: String,
    preset: Option<&'static str>,
    holes: Vec<Hole>,
    cursor: Option<usize>,
    message: Message,
    messages: Messages,
    /// The rows that the notice names, from 0.
    cited: Vec<usize>,
    feedback: Option<Text>,
    notes: Vec<Text>,
    /// The one of them that has the colours shown by Cheat.
    shown: Option<Text>,
    /// Why games are not being saved, for as long as they are not.
    warning: Option<String>,
    ending: Option<String>,
    share: Option<String>,
    /// The id for a friend, which for a daily opens as their daily.
    id_to_share: Option<String>,
    /// What a finished game has come to: a streak, or the wins at a level.
    record: Option<String>,
    /// Once a puzzle is over, the rows whose reasoning takes the place of a review.
    #[cfg_attr(test, ts(type = "object[] | null"))]
    rows_to_explain: Option<Vec<Clue>>,
    /// The level to offer after a puzzle.
    next_level: Option<u8>,
    /// Whether it is a daily of another date than today.
    is_old_daily: bool,
    #[cfg_attr(test, ts(as = "BTreeMap<String, CommandState>"))]
    commands: BTreeMap<Command, CommandState>,
    how_to_play: Vec<String>,
    untouched: bool,
    questions: Questions,
    guard: bool,
    /// The rules that the player chose last, in words.
    usual_rules: String,
    hint: Option<Hint>,
    /// The colours that are ticked as being in the code.
    ticked: Vec<usize>,
    /// The colours that are crossed out for the whole code.
    crossed: Vec<usize>,
    live_count: bool,
    /// The codes left, or at a daily's end its par and keypeg's score.
    figures: Option<Text>,
    /// Whether the figures, or the words of earlier hints, have yet to be asked for.
    figures_due: bool,
    /// At a daily's end, the daily wins by the guesses that they took.
    daily_spread: Vec<u64>,
    r#match: Option<Match>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Hint {
    line: StepLine,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Hole {
    peg: Option<usize>,
    held: bool,
    crossed: Vec<usize>,
    ticked: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CommandState {
    key: Option<String>,
    refusal: Option<Text>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Questions {
    abort: String,
    new: Option<&'static str>,
    leave: Option<&'static str>,
    /// Before a hint or Cheat.
    help: Option<String>,
    take_back: Option<Text>,
    /// It is the same question, while that row is all that is left to undo.
    undo: Option<Text>,
}

pub fn reply(session: &mut Session) -> Response {
    session.tell_store_failure();
    Response::new(describe(session))
}

pub fn describe(session: &Session) -> Game {
    let view = session.view();
    let (rules, keys) = (view.rules, Keys::new(view.rules));
    let state = |command: Command| CommandState {
        key: keys.key(command),
        refusal: session.check(command).err().map(|refused| refused.0),
    };
    let commands = keys.commands().chain([Command::Done, Command::ClearMarks, Command::TakeBack]);
    let marked = |hole, mark| {
        Vec::from_iter(view.marks.colors(rules, hole, mark).into_iter().map(Color::index))
    };
    let hole = |hole: usize| Hole {
        peg: view.draft.pegs()[hole].map(Color::index),
        ticked: marked(Some(hole), Mark::Tick).pop(),
        held: view.draft.is_held(hole),
        crossed: marked(Some(hole), Mark::Cross),
    };
    Game {
        state: session.state(),
        id: view.id.map(str::to_owned),
        from_friend: *view.origin == Origin::Id || view.mode == Mode::ForFriend,
        amiga: view.mode.manners().is_some(),
        board: BoardView::new(&view),
        progress: wording::game::progress(&view),
        preset: rules.preset().map(|preset| preset.name()),
        holes: (0..rules.pegs()).map(hole).collect(),
        cursor: view.draft.cursor(),
        message: session.message(),
        cited: session.messages().rows_of_notice(),
        messages: session.messages(),
        feedback: wording::game::unexplained_feedback(&view),
        notes: wording::game::notes(&view),
        shown: wording::game::shown_by_cheat(&view),
        warning: session.store_warning(),
        ending: wording::game::ending(&view),
        share: wording::daily::result(&view),
        id_to_share: view.id_to_share(),
        record: session.record_line(),
        rows_to_explain: view.has_solution().then(|| view.given().to_vec()),
        next_level: session.next_level().map(u8::from),
        is_old_daily: view.origin.day().is_some_and(|day| day.date != session.today()),
        commands: commands.map(|command| (command, state(command))).collect(),
        how_to_play: wording::rules::how_to_play(&view),
        untouched: session.is_untouched(),
        questions: Questions {
            abort: wording::game::abort_question(&view),
            new: session.question_before_leaving(true),
            leave: session.question_before_leaving(false),
            help: wording::daily::question_before_help(&view),
            take_back: session.question_before_take_back(),
            undo: session.question_before_undo(),
        },
        guard: session.has_guard(),
        hint: session.hint().map(|hint| Hint { line: hint.line(), steps: hint.steps.clone() }),
        ticked: marked(None, Mark::Tick),
        crossed: marked(None, Mark::Cross),
        live_count: session.has_live_count(),
        figures: session.figures(),
        figures_due: session.ask_for_missing().is_some(),
        r#match: Match::of(session),
        daily_spread: session.daily_spread(),
        usual_rules: wording::rules::heading(session.own_rules()),
    }
}

#[derive(Serialize)]
pub struct Grade {
    difficulty: &'static str,
}

/// Older formats do not store a puzzle's level, but it follows from its rows.
pub fn grade(rules: Rules, clues: Vec<Clue>, engine: &Engine) -> Outcome {
    let puzzle = Puzzle::new(rules, clues, engine).map_err(Failure::refused)?;
    let difficulty = Difficulty::of(puzzle.level()).name();
    Ok(Response::new(Grade { difficulty }))
}
