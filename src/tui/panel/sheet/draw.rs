//! Drawing the screen on which keypeg breaks the player's code.

use keypeg_app::answer::Answer;
use keypeg_app::picker;
use keypeg_app::text;
use keypeg_app::text::Text;
use keypeg_app::wording::{self, clues};
use keypeg_game::play::{Mode, View};
use keypeg_game::solving::Diagnosis;
use keypeg_rules::{Clue, Feedback};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Purpose, SheetScreen};
use crate::tui::board::Contents;
use crate::tui::canvas::{Canvas, Emphasis, Target, wrap};
use crate::tui::controls::{Button, draw_button_grid};
use crate::tui::intent::Input;
use crate::tui::layout::Layout;
use crate::tui::message;
use crate::tui::scene::Scene;
use crate::tui::table::draw_too_small;
use crate::tui::theme::Theme;

impl SheetScreen {
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, scene: &Scene) {
        let (rules, theme) = (self.sheet.rules(), scene.theme);
        let scene =
            Scene { view: View { mode: Mode::Usual { is_chosen: true }, ..scene.view }, ..*scene };
        canvas.fill(canvas.area(), theme.page);
        let Some(layout) = Layout::new(canvas.area(), &scene) else {
            return draw_too_small(canvas);
        };
        self.draw_board(canvas, &layout);

        let state = match self.broken_code() {
            Some(_) => "broken".to_owned(),
            None => format!("row {}", self.chosen.unwrap_or(self.sheet.clues().len()) + 1),
        };
        canvas.lines(
            layout.heading,
            &message::titled("Your code", &state, rules, theme, layout.heading.width),
        );
        let room = Rect {
            height: layout.palette_area.y.saturating_sub(layout.message.y + 1),
            ..layout.message
        };
        let area =
            if layout.side().is_some() { layout.message.union(room) } else { layout.message };
        let card = message::card(canvas, area);
        canvas.lines(card, &self.message(theme, card));

        if self.placing.is_some() {
            layout.palette.draw(canvas, layout.palette_area, &scene, None);
        } else if self.guess_in_hand().is_some() {
            self.tray.draw(canvas, layout.palette_area);
        }
        draw_button_grid(canvas, layout.buttons, self.buttons());
        let area = Rect { x: layout.keys.x + 1, width: layout.keys.width - 1, ..layout.keys };
        canvas.lines(area, &self.keys_in_words(theme, area));
    }

    /// As much about the keys as `area` has room for.
    fn keys_in_words(&self, theme: &Theme, area: Rect) -> Vec<Line<'static>> {
        let lines = |text: &str| wrap(text, area.width, theme.muted);
        if self.placing.is_some() {
            return lines(&self.sheet.rules().terms().fill("Type or click {colour}s. ←→ move."));
        }
        let typing = picker::how_to_type(self.sheet.rules());
        let whole = ["↑↓ or a click picks a row to correct.", "↑↓ pick a row."]
            .map(|rows| lines(&format!("{typing} {rows}")));
        let fitting = whole.into_iter().find(|whole| whole.len() <= area.height.into());
        fitting.unwrap_or_else(|| lines(&typing))
    }

    fn draw_board(&self, canvas: &mut Canvas, layout: &Layout) {
        let (board, area, none) = (&layout.board, layout.board_area, Feedback::new(0, 0));
        let mut rows = self.sheet.clues();
        let draft = self.placing.as_ref().map(|(_, draft)| draft);
        let waiting = self.sheet.next_guess().filter(|_| draft.is_none());
        let unscored = waiting.map(|_| rows.len());
        rows.extend(waiting.map(|guess| Clue::new(guess, none)));
        let marked = self.chosen.or(unscored);
        let given = marked.zip(self.tray.feedback());
        if let Some((row, feedback)) = given {
            rows[row] = Clue::new(*rows[row].guess(), feedback);
        }
        let secret =
            self.broken_code().or(self.sheet.answer().and_then(Answer::secret_to_check).copied());
        let unscored = unscored.filter(|&row| given.is_none_or(|(given, _)| given != row));
        let contents = Contents {
            lit: None,
            rows: &rows,
            draft,
            marked: marked.filter(|_| draft.is_none()),
            unscored,
            secret,
        };
        let lowest = board.lowest_row(contents, area.height, None);
        board.draw(canvas, area, contents, lowest);
        let holes = canvas.targets.drain().filter_map(|(area, target)| match target {
            Target::Hole(hole) => Some((area, Input::Pick(hole))),
            Target::Button(_) if draft.is_some() && area.x > layout.board_area.x => {
                Some((area, Input::Enter))
            }
            _ => None,
        });
        let rows = board.lines(area, lowest).filter(|_| draft.is_none());
        let targets: Vec<_> =
            holes.chain(rows.map(|(row, line)| (line, Input::Pick(row)))).collect();
        targets.into_iter().for_each(|(area, input)| canvas.target(area, Target::Panel(input)));
    }

    /// The main sentence, and as many of the others as `area` has room for.
    fn message(&self, theme: &Theme, area: Rect) -> Vec<Line<'static>> {
        let (main, style, mut others) = self.sentences(theme);
        let known = self.sheet.also_known().into_iter().map(|(text, _)| text);
        others.splice(..0, known.map(|text| text!("{} x takes that off.", text)));
        let mut lines = match &self.fault {
            Some(fault) => wrap(fault, area.width, theme.error),
            None => wrap(main, area.width, style),
        };
        let main_lines = lines.len();
        for other in others.iter().map(|other| wrap(other, area.width, Style::new())) {
            if lines.len() + other.len() <= area.height.into() {
                lines.extend(other);
            }
        }
        if lines.len() < area.height.into() {
            lines.insert(main_lines, Line::default());
        }
        lines
    }

    fn sentences(&self, theme: &Theme) -> (Text, Style, Vec<Text>) {
        let (rules, bold) = (self.sheet.rules(), Style::new().bold());
        let prompt = match (&self.placing, self.chosen, self.sheet.answer()) {
            (Some((Purpose::Secret, _)), ..) => {
                "Place your secret, and each row will be checked against it.".into()
            }
            (Some(_), Some(row), _) => {
                text!("Place the guess that {} should have.", Text::row(row))
            }
            (Some(_), None, _) => "Place the guess that you play instead.".into(),
            (_, Some(row), _) => {
                text!(rules; "Give {} other {key peg}s and press Enter, or take it out with Undo.", Text::row(row))
            }
            _ if self.sheet.own_guess().is_some() => {
                text!(rules; "What {key peg}s does your guess earn?")
            }
            (.., None) => return (wording::phrases::THINKING.into(), theme.muted, Vec::new()),
            (.., Some(answer)) => return answer_sentences(answer, theme),
        };
        (prompt, bold, Vec::new())
    }

    fn buttons(&self) -> Vec<Button> {
        let button = |label, key: &str, input, emphasis| Button {
            label,
            key: key.to_owned(),
            emphasis,
            target: Target::Panel(input),
        };
        let main = |is_ready| if is_ready { Emphasis::Main } else { Emphasis::Normal };
        let usable = |is_usable| if is_usable { Emphasis::Normal } else { Emphasis::Disabled };
        if let Some((_, draft)) = &self.placing {
            return vec![
                button("Done", "Enter", Input::Enter, main(draft.code().is_some())),
                button("Erase", "Bksp", Input::Backspace, Emphasis::Normal),
                button("Cancel", "Esc", Input::Escape, Emphasis::Normal),
            ];
        }
        let has_rows = !self.sheet.clues().is_empty();
        let enter = match (self.guess_in_hand(), self.sheet.answer().and_then(Answer::sure_fix)) {
            (None, Some(_)) => button("Fix", "f", Input::Char('f'), Emphasis::Main),
            (None, None) => button("Done", "Enter", Input::Enter, Emphasis::Disabled),
            _ => button("Done", "Enter", Input::Enter, main(self.tray.feedback().is_some())),
        };
        let lettered = |label, key: char, emphasis| {
            button(label, &key.to_string(), Input::Char(key), emphasis)
        };
        vec![
            enter,
            lettered("Undo", 'u', usable(has_rows)),
            lettered("Details", 'd', usable(self.sheet.answer().is_some())),
            lettered("My guess", 'g', Emphasis::Normal),
            lettered("Secret", 's', usable(has_rows)),
            lettered("New", 'n', main(self.broken_code().is_some())),
            lettered(if self.on_close.is_some() { "Quit" } else { "Back" }, 'q', Emphasis::Normal),
        ]
    }
}

fn answer_sentences(answer: &Answer, theme: &Theme) -> (Text, Style, Vec<Text>) {
    let (solution, bold) = (&answer.solution, Style::new().bold());
    let (rules, headline) = (&solution.rules, clues::headline(solution));
    match (answer.ending(), &solution.diagnosis, answer.next_guess()) {
        (Some(ending), ..) => (ending, theme.good, vec!["Choose New for another.".into()]),
        (_, Some(diagnosis), _) => (headline, theme.error, ways_out(answer, diagnosis)),
        (.., Some(_)) => {
            let start = solution.clues.is_empty().then(|| text!(rules; "Think of a {code}. "));
            let others = [vec![headline], clues::reasons(solution), clues::certainties(solution)];
            (text!(rules; "{}What {key peg}s does this guess earn?", start), bold, others.concat())
        }
        _ => (headline, bold, Vec::new()),
    }
}

fn ways_out(answer: &Answer, diagnosis: &Diagnosis) -> Vec<Text> {
    let (solution, rules) = (&answer.solution, &answer.rules);
    let how = match answer.settling_guess() {
        Some(_) => text!(rules; "To play on, give this guess its {key peg}s."),
        None => "Fix changes it, and Details shows why.".into(),
    };
    let ways = answer.way_out().map(|way| vec![way, how]).unwrap_or_default();
    [ways, clues::diagnosis(solution, diagnosis), clues::loosenings(rules, diagnosis)].concat()
}
