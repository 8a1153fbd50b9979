//! A panel of text to read and scroll.

use keypeg_app::text::Text;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::kit::{Panel, Reply, content_width, footer, main_window};
use crate::system;
use crate::tui::canvas::Canvas;
use crate::tui::intent::Input;
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;

type Content = dyn Fn(&Scene, u16) -> Vec<Line<'static>>;

pub struct Reader {
    title: &'static str,
    /// The lines, for a given width.
    content: Box<Content>,
    top: usize,
}

impl Reader {
    pub fn new(
        title: &'static str,
        content: impl Fn(&Scene, u16) -> Vec<Line<'static>> + 'static,
    ) -> Self {
        Self { title, content: Box::new(content), top: 0 }
    }

    /// A reader of plain lines, which keep their indents when they are broken.
    pub fn plain(title: &'static str, lines: Vec<Text>) -> Self {
        Self::new(title, move |_, width| {
            system::wrapped(&lines, width.into()).into_iter().map(Line::from).collect()
        })
    }

    pub fn open(title: &'static str, lines: Vec<Text>) -> Reply {
        Reply::Open(Box::new(Self::plain(title, lines)))
    }
}

impl Panel for Reader {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let width = content_width(canvas, 74);
        let lines = (self.content)(scene, width);
        let area = main_window(canvas, self.title, width, lines.len().min(1000) as u16 + 2);
        let page = Rect { height: area.height.saturating_sub(2), ..area };
        let last_top = lines.len().saturating_sub(page.height.into());
        self.top = self.top.min(last_top);
        canvas.lines(page, &lines[self.top..]);
        let back = (self.top > 0).then_some(("Back", "↑", Input::Scroll(-(page.height as isize))));
        let more =
            (self.top < last_top).then_some(("More", "↓", Input::Scroll(page.height as isize)));
        let buttons: Vec<_> =
            back.into_iter().chain(more).chain([("Close", "Esc", Input::Escape)]).collect();
        footer(canvas, area, &buttons, Some(buttons.len() - 1));
    }

    fn handle(&mut self, input: Input) -> Reply {
        let lines = match input {
            Input::Up => -1,
            Input::Down => 1,
            Input::Char(' ') => 10,
            Input::Scroll(lines) => lines,
            _ => return Reply::Close,
        };
        self.top = self.top.saturating_add_signed(lines);
        Reply::Stay
    }
}
