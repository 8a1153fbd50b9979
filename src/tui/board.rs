//! The board: the covered secret on top, and the rows from the bottom up.

use keypeg_app::command::Command;
use keypeg_app::wording::key_pegs;
use keypeg_app::wording::steps::StepLine;
use keypeg_game::play::{Draft, View};
use keypeg_rules::{Clue, Code, Feedback, KeyPeg, MAX_PEGS, Scoring};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Emphasis, Target, width};
use super::intent::Intent;
use super::peg::{Face, Pegs};
use super::theme::Depth;

/// The rows that a board with unlimited rows makes room for.
const UNLIMITED_ROOM: std::ops::RangeInclusive<usize> = 10..=20;

/// How a row's key pegs are set out, from the widest way to the narrowest.
#[derive(Clone, Copy, PartialEq)]
pub enum Tray {
    Spaced,
    Packed,
    Counted,
}

/// What is on a board.
#[derive(Clone, Copy)]
pub struct Contents<'a> {
    pub rows: &'a [Clue],
    /// The row being built, above the others.
    pub draft: Option<&'a Draft>,
    /// A row with key pegs that stands out as the draft does.
    pub marked: Option<usize>,
    /// A row whose key pegs are still to be given.
    pub unscored: Option<usize>,
    pub secret: Option<Code>,
    /// The rows and pegs that a hint speaks of.
    pub lit: Option<&'a StepLine>,
}

impl<'a> From<&View<'a>> for Contents<'a> {
    fn from(view: &View<'a>) -> Self {
        let draft = view.outcome.is_none().then_some(view.draft);
        Self {
            rows: view.rows,
            draft,
            marked: None,
            unscored: None,
            secret: view.secret,
            lit: None,
        }
    }
}

impl Contents<'_> {
    fn rows_in_play(&self) -> usize {
        self.rows.len() + usize::from(self.draft.is_some())
    }
}

#[derive(Clone)]
pub struct Board {
    pub pegs: Pegs,
    tray: Tray,
    holes: u16,
    rows: Option<usize>,
    number_width: u16,
}

impl Board {
    pub fn new(view: &View, pegs: Pegs, tray: Tray) -> Self {
        let rows = view.stated_rows();
        // A mark for each hole cannot be counted up.
        let is_by_hole = view.rules.scoring() == Scoring::Places;
        let tray = if is_by_hole && tray == Tray::Counted { Tray::Packed } else { tray };
        let number_width = rows.map_or(3, |rows| width(&rows.to_string()).max(2));
        Self { pegs, tray, holes: view.rules.pegs() as u16, rows, number_width }
    }

    pub fn width(&self) -> u16 {
        self.tray_offset() + self.tray_width() + 1
    }

    /// The most rows worth making room for.
    pub fn most_rows(&self) -> usize {
        self.rows.unwrap_or(*UNLIMITED_ROOM.end())
    }

    /// Whether `height` shows every row, or a usual game's worth of unlimited ones.
    pub fn shows_enough(&self, height: u16) -> bool {
        usize::from(self.rows_in(height)) >= self.rows.unwrap_or(*UNLIMITED_ROOM.start())
    }

    pub fn height_for(&self, rows: u16) -> u16 {
        self.lid_height() + rows * self.pegs.height() + 1
    }

    /// How many rows show in `height` lines.
    pub fn rows_in(&self, height: u16) -> u16 {
        height.saturating_sub(self.height_for(0)) / self.pegs.height()
    }

    fn lid_height(&self) -> u16 {
        self.pegs.height() + 1
    }

    fn holes_offset(&self) -> u16 {
        self.number_width + 3
    }

    fn tray_offset(&self) -> u16 {
        self.holes_offset() + self.holes * self.pegs.pitch()
    }

    fn tray_width(&self) -> u16 {
        match self.tray {
            Tray::Spaced => 2 * self.holes + 1,
            Tray::Packed => self.holes + 2,
            Tray::Counted => 8,
        }
        .max(width(" Done "))
    }

    /// The lowest row to show in `height` lines: `wanted`, or else one that keeps the current row
    /// in sight. A row that a message cites comes before that one, until the draft is begun.
    pub fn lowest_row(&self, contents: Contents, height: u16, wanted: Option<usize>) -> usize {
        let shown = usize::from(self.rows_in(height));
        let current = contents.marked.map_or(contents.rows_in_play(), |row| row + 1);
        let is_placing = contents.draft.is_some_and(|draft| draft.one_peg_back().is_some());
        let cited = contents.lit.filter(|_| !is_placing).and_then(|lit| lit.rows.iter().min());
        let following = current.saturating_sub(shown).min(*cited.unwrap_or(&usize::MAX));
        wanted.unwrap_or(following).min(self.rows_drawn(contents).saturating_sub(shown))
    }

    fn rows_drawn(&self, contents: Contents) -> usize {
        self.rows.unwrap_or(0).max(contents.rows_in_play())
    }

    /// The area of each row that shows, from `lowest` up.
    pub fn lines(&self, area: Rect, lowest: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let height = self.pegs.height();
        let line = move |slot| Rect { y: area.bottom() - 1 - slot * height, height, ..area };
        (lowest..).zip((1..=self.rows_in(area.height)).map(line))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, contents: Contents, lowest: usize) {
        let theme = canvas.theme;
        canvas.fill(area, theme.board);
        self.draw_lid(canvas, area, contents.secret);
        let shown = self.rows_in(area.height);
        for (row, line) in
            self.lines(area, lowest).take_while(|(row, _)| *row < self.rows_drawn(contents))
        {
            self.draw_row(canvas, line, contents, row);
        }
        let above = self.rows_drawn(contents).saturating_sub(lowest + usize::from(shown));
        let lid_edge = area.y + self.lid_height() - 1;
        for (hidden, arrow, y, pages) in
            [(above, '▲', lid_edge, 1), (lowest, '▼', area.bottom() - 1, -1)]
        {
            if hidden > 0 {
                let edge = Rect { y, height: 1, ..area };
                canvas.centered(edge, &format!(" {arrow} {hidden} more "), theme.board);
                canvas.target(edge, Target::Button(Intent::ScrollPages(pages)));
            }
        }
    }

    fn hole_x(&self, area: Rect, hole: usize) -> u16 {
        area.x + self.holes_offset() + hole as u16 * self.pegs.pitch()
    }

    fn draw_lid(&self, canvas: &mut Canvas, area: Rect, secret: Option<Code>) {
        let theme = canvas.theme;
        canvas.fill(Rect { height: self.pegs.height(), ..area }, theme.lid);
        let (edge, style) = match theme.depth.is_plain() {
            true => ("─", theme.board),
            false => ("▀", theme.board.fg(theme.lid.bg.unwrap_or_default())),
        };
        canvas.text(area.x, area.y + self.pegs.height(), &edge.repeat(area.width.into()), style);
        for hole in 0..usize::from(self.holes) {
            let peg = secret.and_then(|secret| secret.colors().nth(hole));
            self.pegs.draw(
                canvas,
                self.hole_x(area, hole),
                area.y,
                peg.map_or(Face::Covered, Face::Peg),
            );
        }
        canvas.centered(self.tray_area(area), "secret", Style::new());
    }

    fn tray_area(&self, line: Rect) -> Rect {
        Rect::new(
            line.x + self.tray_offset(),
            line.y + self.pegs.symbol_line(),
            self.tray_width(),
            1,
        )
    }

    fn draw_row(&self, canvas: &mut Canvas, line: Rect, contents: Contents, row: usize) {
        let theme = canvas.theme;
        let tray = self.tray_area(line);
        let draft = contents.draft.filter(|_| row == contents.rows.len());
        let mut number_style = Style::new();
        let is_marked =
            contents.marked == Some(row) || contents.lit.is_some_and(|lit| lit.rows.contains(&row));
        if draft.is_some() || is_marked {
            canvas.fill(line, theme.current_row);
            number_style = theme.cursor;
        }
        if let Some(played) = contents.rows.get(row) {
            for (hole, color) in played.guess().colors().enumerate() {
                let is_lit = contents.lit.is_some_and(|lit| lit.pegs.contains(&[row, hole]));
                let face = if is_lit { Face::Starred(color) } else { Face::Peg(color) };
                let area = self.pegs.draw(canvas, self.hole_x(line, hole), line.y, face);
                canvas.target(area, Target::Peg(color));
            }
            self.draw_key_pegs(
                canvas,
                tray,
                Some(played.feedback()).filter(|_| contents.unscored != Some(row)),
            );
        } else if let Some(draft) = draft {
            self.draw_draft(canvas, line, draft);
        } else {
            for hole in 0..usize::from(self.holes) {
                self.pegs.draw(canvas, self.hole_x(line, hole), line.y, Face::Unused);
            }
        }
        let number = format!("{:>1$}", row + 1, usize::from(self.number_width) + 1);
        canvas.text(line.x, tray.y, &number, number_style);
        if is_marked {
            canvas.text(self.hole_x(line, 0) - 2, tray.y, "›", number_style);
        }
    }

    fn draw_draft(&self, canvas: &mut Canvas, line: Rect, draft: &Draft) {
        let tray = self.tray_area(line);
        for (hole, peg) in draft.pegs().iter().enumerate() {
            let face = peg
                .map_or(Face::Empty, if draft.is_held(hole) { Face::Starred } else { Face::Peg });
            let area = self.pegs.draw(canvas, self.hole_x(line, hole), line.y, face);
            canvas.target(area, Target::Hole(hole));
        }
        if let Some(hole) = draft.cursor() {
            let x = self.hole_x(line, hole);
            let outside = self.pegs.gap.min(1);
            canvas.text(x - outside, tray.y, "[", canvas.theme.cursor);
            canvas.text(x + self.pegs.width() - 1 + outside, tray.y, "]", canvas.theme.cursor);
        }
        if draft.empty_holes() == 0 {
            canvas.button(
                tray,
                "Done",
                "",
                Emphasis::Main,
                Target::Button(Intent::Command(Command::Done)),
            );
        }
    }

    /// Key pegs differ in shape as well as in colour, and lie on a tray on which both show.
    /// Without colour a filled dot would look white on a dark screen, so letters stand in.
    fn draw_key_pegs(&self, canvas: &mut Canvas, tray: Rect, feedback: Option<Feedback>) {
        let theme = canvas.theme;
        let is_symbol = |letter| self.pegs.has_label(letter);
        let letters = if is_symbol("B") || is_symbol("W") { ["b", "w"] } else { ["B", "W"] };
        canvas.fill(tray, Style::new().fg(theme.black).bg(theme.tray));
        let mut x = tray.x + 1;
        let Some(feedback) = feedback else { return canvas.text(x, tray.y, "?", Style::new()) };
        let has_whites = feedback.scoring().has_whites();
        let [black, white] = match theme.depth {
            Depth::None if has_whites => letters,
            _ => key_pegs::glyphs(feedback.scoring()),
        };
        let ring = if theme.depth == Depth::Sixteen { theme.black } else { theme.white };
        let white_style = if has_whites { Style::new().fg(ring) } else { Style::new() };
        let look = |key_peg| match key_peg {
            Some(KeyPeg::Black) => (black, Style::new()),
            Some(KeyPeg::White) => (white, white_style),
            None => ("·", Style::new()),
        };
        let all = feedback.tray(MAX_PEGS);
        let count =
            |kind| (all.iter().filter(|&&other| other == Some(kind)).count(), look(Some(kind)));
        let runs = match feedback {
            Feedback::Places(places) => places.iter().map(|key_peg| (1, look(key_peg))).collect(),
            _ => vec![count(KeyPeg::Black), count(KeyPeg::White)],
        };
        for (count, (peg, style)) in runs {
            let text = match self.tray {
                Tray::Spaced => format!("{peg} ").repeat(count),
                Tray::Packed => peg.repeat(count),
                Tray::Counted if count == 0 => String::new(),
                Tray::Counted => format!("{count}{peg} "),
            };
            canvas.text(x, tray.y, &text, style);
            x += width(&text);
        }
        if x == tray.x + 1 {
            canvas.text(x, tray.y, "none", Style::new());
        }
    }
}
