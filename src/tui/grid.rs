//! Setting items of unequal widths in aligned columns.

use ratatui::layout::Rect;

/// Items in as few lines as will fit, with the lines evenly filled.
#[derive(Clone)]
pub struct Grid {
    columns: Vec<u16>,
    items: usize,
    gap: u16,
}

impl Grid {
    pub fn new(widths: &[u16], room: u16, gap: u16) -> Self {
        let in_lines = |lines: usize| {
            let count = widths.len().div_ceil(lines).max(1);
            let column =
                |first| widths.iter().skip(first).step_by(count).copied().max().unwrap_or(0);
            Self { columns: (0..count).map(column).collect(), items: widths.len(), gap }
        };
        let fitting = (1..widths.len()).map(in_lines).find(|grid| grid.width() <= room);
        fitting.unwrap_or_else(|| in_lines(widths.len().max(1)))
    }

    /// Shares what is left of `room` among the columns.
    pub fn stretched(mut self, room: u16) -> Self {
        for _ in self.width()..room {
            if let Some(narrowest) = self.columns.iter_mut().min() {
                *narrowest += 1;
            }
        }
        self
    }

    pub fn width(&self) -> u16 {
        self.columns.iter().map(|column| column + self.gap).sum::<u16>() - self.gap
    }

    pub fn lines(&self) -> u16 {
        self.items.div_ceil(self.columns.len()) as u16
    }

    /// Each item's one-line area, when the grid starts at `x`, `y` and its lines are `pitch` apart.
    pub fn cells(&self, x: u16, y: u16, pitch: u16) -> impl Iterator<Item = Rect> + '_ {
        (0..self.items).map(move |item| {
            let (line, column) = (item / self.columns.len(), item % self.columns.len());
            let before: u16 = self.columns[..column].iter().map(|column| column + self.gap).sum();
            Rect::new(
                x.saturating_add(before),
                y.saturating_add(line as u16 * pitch),
                self.columns[column],
                1,
            )
        })
    }
}
