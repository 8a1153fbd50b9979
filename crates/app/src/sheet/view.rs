//! A sheet as a face draws it. It shows all that the sheet holds.

use keypeg_rules::{Color, Feedback};
use serde::Serialize;
use serde_json::{Value, json};

use super::action::Action;
use super::row::SheetRow;
use super::state::Sheet;
use crate::picker::{self, Counter, MARKS, OTHER};
use crate::report::answer;
use crate::report::pegs_json::{KeyPegs, Palette};
use crate::text::Text;
use crate::wording::key_pegs;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetView {
    board: Palette,
    has_own_rules: bool,
    rows: Vec<RowView>,
    /// The row in hand, which may be the one after the last.
    hand: usize,
    cursor: Option<usize>,
    /// The controls for its key pegs.
    picker: Vec<PickerLine>,
    secret: Option<Vec<u8>>,
    /// What bears on the answer beside the rows.
    also_known: Vec<Text>,
    text: String,
    /// What a row still needs, for as long as the answer must wait for it.
    missing_input: Option<Text>,
    /// The whole rows and all else that is known, as the routes `solve` and `review` take them.
    #[cfg_attr(test, ts(type = "CluesRequest"))]
    question: Value,
    can_undo: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RowView {
    pegs: Vec<Option<usize>>,
    #[serde(flatten)]
    key_pegs: KeyPegs,
    is_whole: bool,
}

/// A counter, which has a name and a sample, or the marks of all holes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PickerLine {
    name: String,
    sample: Option<KeyPegs>,
    buttons: Vec<PickerButton>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PickerButton {
    /// It shows its `mark` if it has one, and else this.
    sign: String,
    mark: Option<KeyPegs>,
    label: String,
    is_pressed: Option<bool>,
    /// There is none while no secret could give it.
    action: Option<Action>,
}

impl Sheet {
    pub fn view(&self) -> SheetView {
        let (rules, now) = (self.rules(), &self.now);
        let secret =
            now.secret.map(|secret| text!("The secret is {}.", Text::code(rules, &secret)));
        SheetView {
            board: Palette::new(rules),
            has_own_rules: now.has_own_rules,
            rows: now.rows.iter().map(|row| self.row_view(row)).collect(),
            hand: self.hand,
            cursor: self.cursor,
            picker: self.picker_lines(),
            secret: now.secret.map(|secret| secret.indices().to_vec()),
            also_known: secret.into_iter().chain(answer::without(rules, &now.without)).collect(),
            text: now.text.clone(),
            missing_input: self.missing_input(),
            question: json!({
                "rules": rules,
                "rows": self.clues(),
                "without": now.without.items(rules),
                "secret": now.secret.map(|secret| rules.write_code(&secret)),
            }),
            can_undo: !self.past.is_empty(),
        }
    }

    fn row_view(&self, row: &SheetRow) -> RowView {
        let (rules, given) = (self.rules(), row.key_pegs(self.rules()));
        let mut key_pegs = KeyPegs::new(rules, given.feedback(rules.pegs()));
        if !given.is_whole() {
            (key_pegs.figure, key_pegs.spoken) = (None, "No key pegs yet".to_owned());
        }
        let pegs = row.pegs.iter().map(|peg| peg.map(Color::index)).collect();
        RowView { pegs, key_pegs, is_whole: row.clue(rules).is_some() }
    }

    /// What the player must still enter. A partly filled last row does not delay the answer.
    fn missing_input(&self) -> Option<Text> {
        let (rules, rows) = (self.rules(), &self.now.rows);
        let index = rows.iter().position(|row| row.clue(rules).is_none())?;
        let (row, name) = (&rows[index], Text::row(index));
        let unread = row.unread.as_ref().map(|words| format!(" This was not understood: {words}"));
        Some(match row.guess() {
            None if row.is_only_begun() && index + 1 == rows.len() => return None,
            None => text!(
                "{} has an empty hole, or does not suit this board. Fill it, or remove it.",
                name.capitalised()
            ),
            Some(_) => text!(rules; "Which {key peg}s did {} get?{}", name, unread),
        })
    }

    fn picker_lines(&self) -> Vec<PickerLine> {
        let (rules, row) = (self.rules(), self.row_in_hand());
        let (given, possible) = (row.key_pegs(rules), self.possible(&row));
        let button = |dial, value, sign: &str, label: &str| PickerButton {
            sign: sign.to_owned(),
            mark: None,
            label: label.to_owned(),
            is_pressed: None,
            action: given
                .with_if_possible(rules, &possible, dial, value)
                .map(|_| Action::Pick { dial, value }),
        };
        let counter_line = |(dial, Counter { name, sample, other }): (usize, Counter)| {
            let figure =
                |count: u8| (count, count.to_string(), format!("{count} {}", name.to_lowercase()));
            let other = other.map(|[sign, label]| (OTHER, sign.to_owned(), label.to_owned()));
            let choices = (0..=rules.pegs() as u8).map(figure).chain(other);
            let buttons = Vec::from_iter(choices.map(|(value, sign, label)| PickerButton {
                is_pressed: Some(given.dial(dial) == Some(value)),
                ..button(dial, value, &sign, &label)
            }));
            PickerLine { name, sample: Some(KeyPegs::new(rules, sample)), buttons }
        };
        let counters = picker::counters(rules);
        if !counters.is_empty() {
            return counters.into_iter().enumerate().map(counter_line).collect();
        }
        // A tap takes a hole's mark on to the next.
        let hole_button = |hole: usize| {
            let value = usize::from(given.dial(hole).unwrap_or(0)) % MARKS.len();
            let label = format!("Key peg for hole {}: {}", hole + 1, key_pegs::name(MARKS[value]));
            let mark = Some(KeyPegs::new(rules, Feedback::by_hole([MARKS[value]])));
            PickerButton { mark, ..button(hole, ((value + 1) % MARKS.len()) as u8, "", &label) }
        };
        let mut done = button(rules.pegs(), 0, "Done", "Done");
        done.action.take_if(|_| given.is_whole());
        let buttons = (0..rules.pegs()).map(hole_button).chain([done]).collect();
        vec![PickerLine { name: "Key pegs".to_owned(), sample: None, buttons }]
    }
}
