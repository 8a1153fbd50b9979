//! Solving from clues, and reviewing them as a game. The answers are those of `--json`.

use keypeg_app::answer::{Answer, Extras};
use keypeg_app::report::answer as paragraphs;
use keypeg_app::report::answer_json::AnswerJson;
use keypeg_app::report::review::ReviewReport;
use keypeg_app::text::{Text, plain_json};
use keypeg_clues::{ClueReader, Notation, OpenRules, ParsedClues};
use keypeg_game::coach::ReviewInput;
use keypeg_game::engine::Engine;
use pyo3::prelude::*;
use serde_json::Value;

use crate::error::Result;
use crate::rules::Rules;
use crate::wait::Watch;

/// A whole text, or a clue an item.
#[derive(FromPyObject)]
pub enum Clues {
    Text(String),
    Each(Vec<String>),
}

/// The clues, the rules and the notation if they are given, the effort, and how to run the work.
type Question<'py> = (Clues, Option<PyRef<'py, Rules>>, Option<String>, Option<usize>, Watch);
/// The rules that were read, the clues, what to warn of, and the answer as JSON.
type Reply = (Rules, Vec<String>, Vec<String>, String);

fn ask(
    py: Python,
    (clues, rules, notation, effort, watch): Question,
    answer: fn(&ParsedClues, &Engine) -> Result<Value>,
) -> Result<Reply> {
    let open = rules.map_or_else(OpenRules::default, |rules| (&rules.0).into());
    let notation = notation.as_deref().map(Notation::named).transpose()?;
    let mut reader = ClueReader::new(OpenRules { notation, ..open });
    match clues {
        Clues::Text(text) => _ = reader.add_text(&text),
        Clues::Each(clues) => clues.iter().for_each(|clue| _ = reader.add_clue(clue)),
    }
    let engine = Engine { effort, ..Engine::default() };
    watch.wait(
        py,
        &engine.monitor,
        || "Thinking".to_owned(),
        || {
            let parsed = reader.finish()?;
            let json = answer(&parsed, &engine)?.to_string();
            let clues = parsed.clues.iter().map(|clue| parsed.rules.write_clue(clue)).collect();
            Ok((Rules(parsed.rules), clues, parsed.notices, json))
        },
    )
}

#[pyfunction]
pub fn solve(py: Python, question: Question) -> Result<Reply> {
    ask(py, question, |parsed, engine| {
        let answer = Answer::new(parsed, Extras::default(), engine)?;
        let lines = paragraphs::paragraphs(&answer, paragraphs::FEW_REPAIRS).concat();
        let mut json = plain_json(&AnswerJson::new(&answer, usize::MAX));
        json["summary"] = Text::joined(lines, "\n").to_string().into();
        Ok(json)
    })
}

#[pyfunction]
pub fn review(py: Python, question: Question) -> Result<Reply> {
    ask(py, question, |parsed, engine| {
        Ok(plain_json(&ReviewReport::new(&ReviewInput::from(parsed.clone()).review(engine)?)))
    })
}
