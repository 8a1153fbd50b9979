//! A game as the page sees it. Colours are their places in the palette.

use keypeg_game::{Command, Keys, Tone, View, paints, wording};
use keypeg_rules::{Clue, Color, Rules};
use serde_json::{Map, Value, json};

use crate::session::Session;

const COMMANDS: [(&str, Command); 12] = [
    ("done", Command::Done),
    ("hold", Command::Hold),
    ("copy", Command::CopyLast),
    ("fill", Command::Fill),
    ("cheat", Command::Cheat),
    ("hint", Command::Hint),
    ("marks", Command::Marks),
    ("review", Command::Review),
    ("abort", Command::Abort),
    ("configure", Command::Configure),
    ("new", Command::New),
    ("help", Command::Help),
];

pub fn palette(rules: &Rules) -> Value {
    let (paints, keys) = (paints(rules), Keys::new(rules));
    let swatch = |color: Color| {
        json!({
            "symbol": rules.symbol(color),
            "name": rules.describe(color),
            "rgb": paints.get(color.index()).map(|paint| paint.rgb),
            "keys": Vec::from_iter(keys.for_color(color)),
        })
    };
    rules.palette().map(swatch).collect()
}

pub fn row(clue: &Clue) -> Value {
    json!({"pegs": clue.guess().indices(), "black": clue.black(), "white": clue.white()})
}

/// What a board shows, in play or in a replay.
pub fn board(view: &View) -> Value {
    json!({
        "title": view.title(),
        "rules": view.rules,
        "rules_text": wording::rules_but_rows(view.rules),
        "palette": palette(view.rules),
        "rows": Vec::from_iter(view.clues().iter().map(row)),
        "stated_rows": view.stated_rows(),
        "given": view.given,
        "outcome": view.outcome,
        "secret": view.secret.as_ref().map(|secret| secret.indices()),
    })
}

/// The game being played.
pub fn game(session: &Session) -> Value {
    let view = session.view();
    let (rules, keys, message) = (view.rules, Keys::new(view.rules), view.message());
    let command = |(name, command): (&str, Command)| {
        let refusal = view.allows(command).err().map(|refusal| refusal.to_string());
        (name.to_owned(), json!({"key": keys.name(command), "refusal": refusal}))
    };
    let hole = |hole: usize| {
        let crossed = rules.palette().filter(|&color| view.marks.has(hole, color));
        json!({
            "peg": view.draft.pegs()[hole].map(Color::index),
            "held": view.draft.is_held(hole),
            "crossed": Vec::from_iter(crossed.map(Color::index)),
        })
    };
    let tone = match message.tone {
        Tone::Prompt => "prompt",
        Tone::News => "news",
        Tone::Error => "error",
    };
    json!({
        "state": session.state(),
        "id": view.id,
        "board": board(&view),
        "progress": wording::progress(&view),
        "preset": rules.preset().map(|preset| preset.name()),
        "holes": Vec::from_iter((0..rules.pegs()).map(hole)),
        "cursor": view.draft.cursor(),
        "message": {"tone": tone, "text": message.text},
        "feedback": wording::last_feedback(&view),
        "notes": wording::notes(&view),
        "ending": wording::ending(&view),
        "share": wording::daily_result(&view),
        "commands": Map::from_iter(COMMANDS.map(command)),
        "how_to_play": wording::how_to_play(rules),
        "untouched": view.is_untouched(),
        "questions": {
            "abort": wording::ABORT_QUESTION,
            "new": session.question_before_leaving(true),
            "leave": session.question_before_leaving(false),
        },
        "guard": session.has_guard(),
    })
}
