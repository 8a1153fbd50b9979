//! Drawing a review.

use keypeg_app::report::scorecard;
use keypeg_app::text::Text;
use keypeg_app::{text, wording};
use keypeg_game::coach::Review;
use keypeg_game::play::Draft;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Detail, ReviewScreen};
use crate::tui::canvas::{Canvas, Target, width, wrap};
use crate::tui::grid::Grid;
use crate::tui::intent::Input;
use crate::tui::panel::kit::{content_width, footer, main_window};
use crate::tui::peg::{Face, Pegs, Size};
use crate::tui::scene::Scene;
use crate::tui::theme::Theme;

/// Room for the longest detail on a small board, so that the window keeps its size.
const DETAIL_LINES: u16 = 5;
const CLOSE: (&str, &str, Input) = ("Close", "Esc", Input::Escape);

impl ReviewScreen {
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, scene: &Scene) {
        let (theme, width) = (scene.theme, content_width(canvas, 76));
        let Some(Ok(review)) = &self.review else {
            let fault = self.review.iter().find_map(|review| review.as_ref().err());
            let text = fault.map_or(wording::phrases::THINKING.to_owned(), ToString::to_string);
            let area = main_window(canvas, "Review", width.min(40), 5);
            canvas.lines(Rect { y: area.y + 1, ..area }, &wrap(&text, area.width, theme.muted));
            return footer(canvas, area, &[CLOSE], None);
        };
        let lead = wrap(
            Text::joined(wording::highlights::highlights(review), " "),
            width,
            Style::new().bold(),
        );
        let own_game = wording::review::own_game(&self.game.rules, &review.own_game)
            .map(|words| wrap(words, width, theme.muted));
        let figures =
            format!("{} {}", wording::review::summary(review), wording::review::legend(review));
        let summary =
            [lead, wrap(figures, width, theme.muted), own_game.unwrap_or_default()].concat();
        let detail = self.detail_lines(review, theme, width);
        let (above, detail_height) =
            (summary.len() as u16 + 2, DETAIL_LINES.max(detail.len() as u16));
        let rows = review.rows.len().min(100) as u16 + 1;
        let area = main_window(canvas, "Review", width, above + rows + detail_height + 3);
        let table_height = area.height.saturating_sub(above + detail_height + 3).max(2);
        let table = Rect { y: area.y + above, height: table_height, ..area };
        let below = Rect {
            y: table.bottom() + 1,
            height: area.bottom().saturating_sub(table.bottom() + 2),
            ..area
        };
        let pegs = Pegs::abbreviated(&self.game.rules, &self.keys, Size::Compact);
        canvas.within(area, |canvas| {
            canvas.lines(Rect { y: area.y + 1, ..area }, &summary);
            self.draw_table(canvas, table, review, &pegs);
            canvas.lines(below, &detail);
            if let Detail::Retrying(draft) = &self.detail {
                self.draw_retry(canvas, Rect { y: below.y + 2, ..below }, draft, &pegs);
            }
        });
        let buttons = match self.detail {
            Detail::Retrying(_) => vec![
                ("Rate it", "Enter", Input::Enter),
                ("Erase", "Bksp", Input::Backspace),
                ("Cancel", "Esc", Input::Escape),
            ],
            _ => vec![
                ("Next", "↓", Input::Down),
                ("Retry", "r", Input::Char('r')),
                ("Best", "b", Input::Char('b')),
                ("Split", "s", Input::Char('s')),
                ("Why", "w", Input::Char('w')),
                CLOSE,
            ],
        };
        footer(canvas, area, &buttons, Some(0));
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect, review: &Review, pegs: &Pegs) {
        let (theme, rules) = (canvas.theme, &self.game.rules);
        let lines = scorecard::table(
            review,
            rules.pegs() * usize::from(pegs.pitch()) - 1,
            area.width.into(),
        );
        let first = (self.focus + 2).saturating_sub(area.height.into());
        let rows = std::iter::once(None).chain((first..review.rows.len()).map(Some));
        for (row, cells) in rows.zip(area.rows()) {
            let (line, mut x) = (&lines[row.map_or(0, |row| row + 1)], cells.x);
            let figures = row.map(|row| &review.rows[row]);
            let is_focus = row == Some(self.focus);
            let plain = if row.is_none() { theme.muted } else { Style::new() };
            let styles = [
                if is_focus { theme.accent } else { plain },
                plain,
                plain,
                if is_focus { theme.accent } else { theme.muted },
                if figures.is_some_and(|row| row.is_best()) { theme.good } else { plain },
                plain,
            ];
            for (index, (text, style)) in line.parts().into_iter().zip(styles).enumerate() {
                match figures
                    .filter(|_| index == 1 && width(text) > rules.pegs() as u16 * pegs.pitch())
                {
                    Some(row) => (row.guess.colors().zip(0..)).for_each(|(color, hole)| {
                        pegs.draw(canvas, x + 2 + hole * pegs.pitch(), cells.y, Face::Peg(color));
                    }),
                    None => canvas.text(x, cells.y, text, style),
                }
                x = x.saturating_add(width(text));
            }
            if let Some(row) = row {
                canvas.text(cells.x, cells.y, if is_focus { "›" } else { "" }, theme.accent);
                canvas.target(cells, Target::Panel(Input::Pick(row)));
            }
        }
    }

    fn detail_lines(&self, review: &Review, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let (rules, row, number) = (&self.game.rules, &review.rows[self.focus], self.focus + 1);
        let comment = format!("Row {number}: {}", wording::review::comment(review, self.focus));
        let comment = wrap(comment, width, Style::new());
        let (detail, style) = match &self.detail {
            Detail::Retrying(_) => {
                return wrap(format!("Another guess for row {number}:"), width, Style::new());
            }
            Detail::Verdict if row.choice() <= 0.0 => return comment,
            Detail::Verdict => {
                ("Can you do better? Retry the row, or see the best guess.".into(), theme.muted)
            }
            Detail::Better => {
                let better = wording::review::better(row, rules);
                (better.unwrap_or("No guess was better than this one.".into()), theme.good)
            }
            Detail::Rating(_) => (wording::phrases::THINKING.into(), theme.muted),
            Detail::Retried(Ok(retried)) => {
                let is_better = retried.choice() < row.choice() || retried.is_best();
                let guess = rules.write_code(&retried.guess);
                let verdict =
                    text!("With {}: {}", guess, wording::review::verdict(retried, &self.game));
                (verdict, if is_better { theme.good } else { Style::new().bold() })
            }
            Detail::Retried(Err(fault)) => (fault.to_string().into(), theme.error),
        };
        [comment, wrap(detail, width, style)].concat()
    }

    /// The row being retried, and under it the colours to click.
    fn draw_retry(&self, canvas: &mut Canvas, area: Rect, draft: &Draft, pegs: &Pegs) {
        let grid = |count| Grid::new(&vec![pegs.width(); count], area.width.saturating_sub(2), 2);
        let holes = grid(draft.pegs().len());
        for ((hole, peg), cell) in
            draft.pegs().iter().enumerate().zip(holes.cells(area.x + 1, area.y, 1))
        {
            pegs.draw(canvas, cell.x, cell.y, peg.map_or(Face::Empty, Face::Peg));
            if draft.cursor() == Some(hole) {
                canvas.text(cell.x - 1, cell.y, "[", canvas.theme.accent);
                canvas.text(cell.right(), cell.y, "]", canvas.theme.accent);
            }
            canvas.target(cell, Target::Panel(Input::Pick(hole)));
        }
        let colors = self.game.rules.palette();
        for (color, cell) in
            colors.clone().zip(grid(colors.len()).cells(area.x + 1, area.y + holes.lines() + 1, 1))
        {
            let cell = pegs.draw(canvas, cell.x, cell.y, Face::Peg(color));
            canvas.target(cell, Target::Peg(color));
        }
    }
}
