//! What line mode reports, as JSON or in words.

use std::fmt::Display;

use keypeg_app::report::answer;
use keypeg_app::report::steps_json::StepJson;
use keypeg_app::text;
use keypeg_app::text::Text;
use keypeg_app::wording;
use keypeg_game::play::{Mark, Move, Outcome, View};
use keypeg_rules::{Code, Feedback, Rules};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Start {
        rules: Rules,
        id: Option<String>,
        /// A puzzle's rows.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        clues: Vec<String>,
    },
    Refused {
        reason: String,
    },
    Feedback {
        row: usize,
        guess: String,
        #[serde(flatten)]
        feedback: Feedback,
    },
    /// A guess waits for the maker to give its key pegs.
    Score {
        row: usize,
        guess: String,
    },
    Cheat {
        color: String,
    },
    #[serde(rename = "take-back")]
    TakeBack {
        row: usize,
    },
    Hint {
        text: String,
        steps: Vec<StepJson>,
    },
    Marks {
        holes: Vec<Vec<String>>,
        here: Vec<Option<String>>,
        in_code: Vec<String>,
    },
    Help {
        text: String,
    },
    End {
        result: Outcome,
        secret: String,
        guesses: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        share: Option<String>,
    },
}

impl Event {
    pub fn start(view: &View) -> Self {
        let clues = view.given().iter().map(|clue| view.rules.write_clue(clue)).collect();
        Self::Start { rules: view.rules.clone(), id: view.id.map(str::to_owned), clues }
    }

    pub fn marks(view: &View) -> Self {
        let symbols = |hole, mark| view.marks.symbols(view.rules, hole, mark);
        let by_hole = |mark| (0..view.rules.pegs()).map(move |hole| symbols(Some(hole), mark));
        Self::Marks {
            holes: by_hole(Mark::Cross).collect(),
            here: by_hole(Mark::Tick).map(|mut ticked| ticked.pop()).collect(),
            in_code: symbols(None, Mark::Tick),
        }
    }

    pub fn score(view: &View, guess: &Code) -> Self {
        Self::Score { row: view.rows.len() + 1, guess: view.rules.write_code(guess) }
    }

    pub fn refused(reason: impl Display) -> Self {
        Self::Refused { reason: reason.to_string() }
    }

    /// The event of the move that `view` has just seen. An abort has only the `end`, and a hint
    /// is reported once it has been worked out.
    pub fn of_move(step: &Move, view: &View) -> Option<Self> {
        match *step {
            Move::Guess(guess) => {
                let feedback = view.rows.last()?.feedback();
                let (row, guess) = (view.rows.len(), view.rules.write_code(&guess));
                Some(Self::Feedback { row, guess, feedback })
            }
            Move::Cheat(color) => Some(Self::Cheat { color: view.rules.symbol(color).to_owned() }),
            Move::TakeBack => Some(Self::TakeBack { row: view.rows.len() + 1 }),
            Move::Hint(_) | Move::Abort => None,
        }
    }

    pub fn help(view: &View) -> Self {
        let mut lines = wording::rules::how_to_play(view);
        lines.push(wording::rules::colors(view.rules));
        let peg = if view.rules.words().is_some() { "e" } else { "3" };
        let help = view.mode.allows_help().then(|| text!(view.rules; "hint, cheat (shows a {colour} of the secret), takeback (of the last row), "));
        let commands = text!(
            view.rules;
            "Type a guess, or: {}cross {} or cross {} in 2 (a pencil mark, for all holes or for one), \
             tick {} or tick {} in 2 (it is in the {code}, or there), \
             unmark (clears the marks), undo or redo (of marks), abort (gives up), help, quit.",
            help, peg, peg, peg, peg
        );
        lines.push(commands.to_string());
        lines.extend(
            view.rules
                .words()
                .map(|_| "A command that is also a word needs a slash: /hint.".to_owned()),
        );
        lines.extend(view.unscored.map(|guess| Self::score(view, &guess).in_words(view)));
        Self::Help { text: lines.join("\n") }
    }

    pub fn end(view: &View) -> Option<Self> {
        let secret = view.rules.write_code(&view.secret?);
        Some(Self::End {
            result: view.outcome?,
            secret,
            guesses: view.guesses(),
            share: wording::daily::result(view),
        })
    }

    /// The event for a person. `view` is the game just after it.
    pub fn in_words(&self, view: &View) -> String {
        match self {
            Self::Start { rules, .. } => {
                let id = match view.id_to_share() {
                    _ if view.origin.round().is_some() => String::new(),
                    Some(id) => format!(" Game id {id}."),
                    None => format!(" {}", wording::phrases::NO_ID),
                };
                let (title, colors) = (wording::game::title(view), wording::rules::colors(rules));
                let start =
                    format!("{title}: {}.{id}\n{colors}", wording::game::rules_in_play(view));
                [vec![start], answer::rows(rules, view.given())].concat().join("\n")
            }
            Self::Marks { .. } => wording::game::marks(view)
                .unwrap_or_else(|| "Nothing is crossed out.".into())
                .to_string(),
            Self::Refused { reason: text } | Self::Help { text } | Self::Hint { text, .. } => {
                text.clone()
            }
            Self::Feedback { guess, feedback, .. } => {
                let words = wording::game::last_feedback(view).unwrap_or_default();
                let one_left = view.is_under_way() && view.rows.len() + 1 == view.row_limit();
                format!(
                    "{guess} {feedback}  {words}{}",
                    if one_left { " One row is left." } else { "" }
                )
            }
            Self::Score { .. } => {
                let asking =
                    view.origin.round().map(|round| wording::matches::score(round, view.rules));
                format!("{} Write {}.", Text::from(asking), wording::key_pegs::form(view.rules).0)
            }
            Self::Cheat { .. } => Text::from(wording::game::help_given(
                view,
                view.shown.last().copied().map(Move::Cheat).as_ref(),
            ))
            .to_string(),
            Self::TakeBack { .. } => {
                Text::from(wording::game::help_given(view, Some(&Move::TakeBack))).to_string()
            }
            Self::End { secret, share, .. } => format!(
                "{}\n{} The secret was {secret}.{}",
                wording::game::headline(view).unwrap_or_default(),
                wording::game::ending(view).unwrap_or_default(),
                share.as_ref().map(|share| format!("\n\n{share}")).unwrap_or_default(),
            ),
        }
    }
}
