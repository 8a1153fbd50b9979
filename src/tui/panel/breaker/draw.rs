//! Drawing the screen on which keypeg breaks the player's code.

use keypeg_app::text;
use keypeg_app::text::Text;
use keypeg_app::wording::{self, clues};
use keypeg_game::clues::{Diagnosis, Solution};
use keypeg_game::grammar::count;
use keypeg_game::play::{Row, View};
use keypeg_rules::Feedback;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{BreakerScreen, Purpose};
use crate::tui::board::Contents;
use crate::tui::canvas::{Canvas, Emphasis, Target, wrap};
use crate::tui::controls::{Button, draw_button_grid};
use crate::tui::intent::Input;
use crate::tui::layout::Layout;
use crate::tui::message;
use crate::tui::scene::Scene;
use crate::tui::table::draw_too_small;
use crate::tui::theme::Theme;

impl BreakerScreen {
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, scene: &Scene) {
        let (rules, theme) = (self.breaker.rules(), scene.theme);
        let scene = Scene { view: View { amiga: None, given: 0, ..scene.view }, ..*scene };
        canvas.fill(canvas.area(), theme.page);
        let Some(layout) = Layout::new(canvas.area(), &scene) else {
            return draw_too_small(canvas);
        };
        self.draw_board(canvas, &layout);

        let state = match self.breaker.broken_code() {
            Some(_) => "broken".to_owned(),
            None => format!("row {}", self.chosen.unwrap_or(self.breaker.clues().len()) + 1),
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
        let lines = |text: &str| {
            wrap(wording::terms::in_terms(self.breaker.rules(), text), area.width, theme.muted)
        };
        if self.placing.is_some() {
            return lines("Type or click colours. ←→ move.");
        }
        let typing = self.tray.how_to_type();
        let whole = ["↑↓ or a click picks a row to correct.", "↑↓ pick a row."]
            .map(|rows| lines(&format!("{typing} {rows}")));
        let fitting = whole.into_iter().find(|whole| whole.len() <= area.height.into());
        fitting.unwrap_or_else(|| lines(typing))
    }

    fn draw_board(&self, canvas: &mut Canvas, layout: &Layout) {
        let (board, area, none) = (&layout.board, layout.board_area, Feedback::new(0, 0));
        let played = self.breaker.clues().iter();
        let mut rows =
            Vec::from_iter(played.map(|clue| Row { guess: *clue.guess(), feedback: clue.told() }));
        let draft = self.placing.as_ref().map(|(_, draft)| draft);
        let waiting = self.breaker.next_guess().filter(|_| draft.is_none());
        let unscored = waiting.map(|_| rows.len());
        rows.extend(waiting.map(|&guess| Row { guess, feedback: none }));
        let marked = self.chosen.or(unscored);
        let given = marked.zip(self.tray.feedback());
        if let Some((row, feedback)) = given {
            rows[row].feedback = feedback;
        }
        let secret = self.breaker.broken_code().or(self.breaker.secret_to_check()).copied();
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
        let (main, style, others) = self.sentences(theme);
        let mut lines = match &self.fault {
            Some(fault) => wrap(fault, area.width, theme.error),
            None => wrap(main.in_terms(self.breaker.rules()), area.width, style),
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
        let (breaker, bold) = (&self.breaker, Style::new().bold());
        let prompt = |text: String| (text.into(), bold, Vec::new());
        match (&self.placing, self.chosen, breaker.solution()) {
            (Some((Purpose::Secret, _)), ..) => {
                prompt("Place your secret, and each row will be checked against it.".to_owned())
            }
            (Some(_), Some(row), _) => {
                prompt(format!("Place the guess that row {} should have.", row + 1))
            }
            (Some(_), None, _) => prompt("Place the guess that you play instead.".to_owned()),
            (_, Some(row), _) => prompt(format!(
                "Give row {} other key pegs and press Enter, or take it out with Undo.",
                row + 1
            )),
            _ if breaker.has_own_guess() => {
                prompt("What key pegs does your guess earn?".to_owned())
            }
            (.., None) => (wording::phrases::THINKING.into(), theme.muted, Vec::new()),
            (.., Some(solution)) => {
                match (breaker.ending(), &solution.diagnosis, breaker.next_guess()) {
                    (Some(ending), ..) => {
                        (ending, theme.good, vec!["Choose New for another.".into()])
                    }
                    (_, Some(diagnosis), _) => {
                        (clues::headline(solution), theme.error, self.ways_out(solution, diagnosis))
                    }
                    (.., Some(_)) => {
                        let start =
                            if breaker.clues().is_empty() { "Think of a code. " } else { "" };
                        let question = format!("{start}What key pegs does this guess earn?");
                        (
                            question.into(),
                            bold,
                            [
                                vec![clues::headline(solution)],
                                clues::reasons(solution).into_iter().map(Text::from).collect(),
                                clues::certainties(solution),
                            ]
                            .concat(),
                        )
                    }
                    _ => (clues::headline(solution), bold, Vec::new()),
                }
            }
        }
    }

    fn ways_out(&self, solution: &Solution, diagnosis: &Diagnosis) -> Vec<Text> {
        let repairs = diagnosis.repairs.list();
        let suggestion =
            self.breaker.likeliest_fix().map(|(row, clue)| match self.breaker.secret_to_check() {
                Some(_) => text!(
                    "{}. Fix changes it, and Details shows why.",
                    clues::correction(self.breaker.rules(), row, &clue, true)
                ),
                None => {
                    text!("Likeliest: {}. Fix does that.", clues::repair(solution, &repairs[0]))
                }
            });
        let others = repairs
            .len()
            .checked_sub(1)
            .filter(|&others| others > 0 && self.breaker.secret_to_check().is_none());
        let others = others.map(|others| text!("Details has {}.", count(others, "other way")));
        let loosenings = clues::loosenings(self.breaker.rules(), diagnosis);
        suggestion
            .into_iter()
            .chain(others)
            .chain(clues::diagnosis(solution, diagnosis))
            .chain(loosenings)
            .collect()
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
        let has_rows = !self.breaker.clues().is_empty();
        let enter = match (self.guess_in_hand(), self.breaker.likeliest_fix()) {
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
            lettered("Details", 'd', usable(self.breaker.solution().is_some())),
            lettered("My guess", 'g', Emphasis::Normal),
            lettered("Secret", 's', usable(has_rows)),
            lettered("New", 'n', main(self.breaker.broken_code().is_some())),
            lettered(if self.on_close.is_some() { "Quit" } else { "Back" }, 'q', Emphasis::Normal),
        ]
    }
}
