//! A sheet as a face draws it. It shows all that the sheet holds.

use keypeg_rules::{Color, Feedback};
use serde::Serialize;
use serde_json::{Value, json};

use super::action::Action;
use super::row::SheetRow;
use super::state::Sheet;
use crate::picker::{self, Counter, MARKS, OTHER};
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
    /// What bears on the answer beside the rows, each with the action that takes it off.
    also_known: Vec<(Text, Action)>,
    text: String,
    /// What the player must still do, for as long as the answer must wait for it.
    missing_input: Option<Text>,
    /// How a keyboard does that.
    how_to_type: Option<String>,
    /// The answers to it, where it is a question about the board.
    choices: Vec<(&'static str, Action)>,
    /// The whole rows and all else that is known, as the routes `solve` and `review` take them.
    #[cfg_attr(test, ts(type = "CluesRequest"))]
    question: Value,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RowView {
    pegs: Vec<Option<usize>>,
    #[serde(flatten)]
    key_pegs: KeyPegs,
    is_whole: bool,
    /// Whether it would be lost on the new board.
    is_unsuited: bool,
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
        let unsuited = self.unsuited_rows();
        let row_view = |(index, row)| self.row_view(row, unsuited.contains(&index));
        let clear = if unsuited.len() == 1 { "Clear it" } else { "Clear them" };
        let choices = [("Go back", Action::KeepBoard), (clear, Action::DropRows)];
        SheetView {
            board: Palette::new(rules),
            has_own_rules: now.has_own_rules,
            rows: now.rows.iter().enumerate().map(row_view).collect(),
            hand: now.hand,
            cursor: now.cursor,
            picker: self.picker_lines(),
            secret: now.secret.map(|secret| secret.indices().to_vec()),
            also_known: self.also_known(),
            text: now.text.clone(),
            missing_input: self.board_question().or_else(|| self.missing_input()),
            how_to_type: self.awaits_key_pegs().then(|| picker::how_to_type_digits(rules)),
            choices: choices.into_iter().filter(|_| now.new_board.is_some()).collect(),
            question: json!({
                "rules": rules,
                "rows": self.clues(),
                "without": now.without.items(rules),
                "secret": now.secret.map(|secret| rules.write_code(&secret)),
            }),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }

    fn row_view(&self, row: &SheetRow, is_unsuited: bool) -> RowView {
        let (rules, given) = (self.rules(), row.key_pegs(self.rules()));
        let mut key_pegs = KeyPegs::new(rules, given.feedback(rules.pegs()));
        if !given.is_whole() {
            (key_pegs.figure, key_pegs.spoken) = (None, "No key pegs yet".to_owned());
        }
        let pegs = row.pegs.iter().map(|peg| peg.map(Color::index)).collect();
        RowView { pegs, key_pegs, is_whole: row.clue(rules).is_some(), is_unsuited }
    }

    fn awaits_key_pegs(&self) -> bool {
        let row = self.row_in_hand();
        self.now.new_board.is_none() && row.guess().is_some() && row.clue(self.rules()).is_none()
    }

    /// What the player must still enter. It asks for the key pegs of no row but the one in hand, which
    /// is the one that would get them. A partly filled last row does not delay the answer.
    fn missing_input(&self) -> Option<Text> {
        let (rules, rows, hand) = (self.rules(), &self.now.rows, self.now.hand);
        if self.awaits_key_pegs() {
            let unread = self.row_in_hand().unread;
            let unread = unread.map(|words| format!(" This was not understood: {words}"));
            return Some(match self.has_tiles() {
                true => text!(
                    "Tap the tiles of {} to colour them, and then Done.{}",
                    Text::row(hand),
                    unread
                ),
                false => text!(rules; "Which {key peg}s did {} get?{}", Text::row(hand), unread),
            });
        }
        let index = rows.iter().position(|row| row.clue(rules).is_none())?;
        let name = Text::row(index).capitalised();
        if rows[index].is_only_begun() && index + 1 == rows.len() {
            None
        } else if index == hand {
            Some(text!("{} has an empty hole. Fill it, or remove the row.", name))
        } else {
            Some(text!("{} is unfinished. Choose it, and finish it or remove it.", name))
        }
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
                .filter(|_| self.now.new_board.is_none())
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
            PickerButton { mark, ..button(hole, given.next_mark(hole), "", &label) }
        };
        let mut done = button(rules.pegs(), 0, "Done", "Done");
        done.action.take_if(|_| given.is_whole());
        let buttons = (0..rules.pegs()).map(hole_button).chain([done]).collect();
        vec![PickerLine { name: "Key pegs".to_owned(), sample: None, buttons }]
    }
}
