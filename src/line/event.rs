//! What line mode reports, as JSON or in words.

use std::fmt::Display;

use keypeg_game::{Outcome, View, wording};
use keypeg_rules::{Color, Rules};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Start { rules: Rules, id: String },
    Refused { reason: String },
    Feedback { row: usize, guess: String, black: u8, white: u8 },
    Cheat { color: String },
    Help { text: String },
    End { result: Outcome, secret: String, guesses: usize },
}

impl Event {
    pub fn start(view: &View) -> Self {
        Self::Start { rules: view.rules.clone(), id: view.id.to_owned() }
    }

    pub fn refused(reason: impl Display) -> Self {
        Self::Refused { reason: reason.to_string() }
    }

    /// The last row's feedback. There must be a row.
    pub fn feedback(view: &View) -> Self {
        let row = view.rows.len();
        let last = view.rows[row - 1];
        let guess = view.rules.write_code(&last.guess);
        Self::Feedback { row, guess, black: last.feedback.black(), white: last.feedback.white() }
    }

    pub fn cheat(view: &View, color: Color) -> Self {
        Self::Cheat { color: view.rules.symbol(color).to_owned() }
    }

    pub fn help(view: &View) -> Self {
        let mut lines = wording::how_to_play(view.rules);
        lines.push(colors(view.rules));
        lines.push(
            "Type a guess, or: cheat (shows a colour of the secret), abort (gives up), help, quit."
                .to_owned(),
        );
        Self::Help { text: lines.join("\n") }
    }

    pub fn end(view: &View) -> Option<Self> {
        let secret = view.rules.write_code(&view.secret?);
        Some(Self::End { result: view.outcome?, secret, guesses: view.rows.len() })
    }

    /// The event for a person. `view` is the game just after it.
    pub fn in_words(&self, view: &View) -> String {
        match self {
            Self::Start { rules, id } => format!(
                "{}: {rules}. Game id {id}.\n{}\nType a guess, such as {}, or help.",
                view.title(),
                colors(rules),
                rules.secrets().nth(1).map(|code| rules.write_code(&code)).unwrap_or_default(),
            ),
            Self::Refused { reason: text } | Self::Help { text } => text.clone(),
            Self::Feedback { guess, black, white, .. } => {
                let words = wording::last_feedback(view).unwrap_or_default();
                let one_left =
                    view.is_under_way() && view.rows.len() + 1 == view.rules.rows().limit();
                format!(
                    "{guess} {black}-{white}  {words}{}",
                    if one_left { " One row is left." } else { "" }
                )
            }
            Self::Cheat { .. } => view.message().text,
            Self::End { result, secret, .. } => format!(
                "{}\n{} The secret was {secret}.",
                wording::headline(*result),
                wording::ending(view).unwrap_or_default(),
            ),
        }
    }
}

fn colors(rules: &Rules) -> String {
    let named = rules.palette().map(|color| match rules.symbols().name(color) {
        Some(name) => format!("{} {name}", rules.symbol(color)),
        None => rules.symbol(color).to_owned(),
    });
    format!("Colours: {}.", named.collect::<Vec<_>>().join(", "))
}
