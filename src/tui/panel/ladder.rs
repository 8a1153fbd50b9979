//! The ladder of puzzles.

use keypeg_app::report::ladder::{Ladder, Rung};
use keypeg_app::session::Session;
use keypeg_app::wording;
use keypeg_game::puzzle::Wanted;
use keypeg_rules::Rules;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::kit::{Panel, Reply, content_width, cycled, footer, list_item, main_window};
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;

const IDEA_LINES: u16 = 3;

pub struct LadderPanel {
    ladder: Ladder,
    rules: Rules,
    chosen: usize,
}

impl LadderPanel {
    pub fn new(session: &Session) -> Self {
        let ladder = session.ladder();
        Self {
            chosen: usize::from(ladder.next.number()) - 1,
            ladder,
            rules: session.next_rules().clone(),
        }
    }

    fn line(&self, Rung { level, title, difficulty, wins, .. }: &Rung) -> String {
        let marks = (0..self.ladder.wins_to_pass).map(|win| if win < *wins { '●' } else { '·' });
        let passed = if *wins >= self.ladder.wins_to_pass { " passed" } else { "" };
        format!(
            "{:>2}  {title:<16} {difficulty:<7}{}{passed}",
            level.number(),
            String::from_iter(marks)
        )
    }

    fn play(&self, index: usize) -> Reply {
        let wanted = Wanted::Level(self.ladder.levels[index].level);
        Reply::CloseAnd(Intent::MakePuzzle(self.rules.clone(), wanted))
    }
}

impl Panel for LadderPanel {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let (width, levels) = (content_width(canvas, 52), &self.ladder.levels);
        let board = wording::rules::without_rows(&self.rules);
        let about = format!(
            "{} Three unaided wins pass a level. The board: {board}.",
            wording::phrases::WHAT_A_PUZZLE_IS
        );
        let about = wrap(about, width, scene.theme.muted);
        let above = about.len() as u16 + 1;
        let area =
            main_window(canvas, "Puzzles", width, above + levels.len() as u16 + IDEA_LINES + 2);
        let height = area.height.saturating_sub(above + IDEA_LINES + 2).max(1);
        let list = Rect { y: area.y + above, height, ..area };
        canvas.within(area, |canvas| {
            canvas.lines(area, &about);
            let first = (self.chosen + 1).saturating_sub(height.into());
            for ((index, rung), line) in levels.iter().enumerate().skip(first).zip(list.rows()) {
                list_item(canvas, line, index, index == self.chosen, &self.line(rung));
            }
            if first + usize::from(height) < levels.len() {
                canvas.text(list.x + 2, list.bottom(), "More ↓", scene.theme.muted);
            }
            let idea = Rect { y: list.bottom() + 1, height: IDEA_LINES, ..area };
            canvas.lines(idea, &wrap(levels[self.chosen].idea, width, Style::new()));
        });
        footer(
            canvas,
            area,
            &[("Play", "Enter", Input::Enter), ("Close", "Esc", Input::Escape)],
            Some(0),
        );
    }

    fn handle(&mut self, input: Input) -> Reply {
        let levels = self.ladder.levels.len();
        match input {
            Input::Up | Input::Scroll(..0) => self.chosen = cycled(self.chosen, -1, levels),
            Input::Down | Input::Scroll(_) => self.chosen = cycled(self.chosen, 1, levels),
            Input::Pick(index) if index != self.chosen => self.chosen = index,
            Input::Pick(_) | Input::Enter => return self.play(self.chosen),
            // 0 is level 10.
            Input::Char(digit @ '0'..='9') => {
                return self.play(cycled(digit as usize - '0' as usize, -1, levels));
            }
            Input::Escape | Input::Char('q') => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }
}
