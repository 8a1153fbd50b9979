//! The maker places a row's key pegs, as at the real board.

use keypeg_app::picker;
use keypeg_app::text::Tone;
use keypeg_app::wording::{key_pegs, matches};
use keypeg_game::play::Action;
use keypeg_rules::{Code, KeyPeg};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::kit::{Panel, Peek, Reply, content_width, footer, main_window, row_of_pegs};
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::grid::Grid;
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::peg::{Face, Size};
use crate::tui::scene::Scene;

const TEXT_LINES: u16 = 3;
const BLACK: (&str, &str, Input) = ("Black", "b", Input::Char('b'));
const WHITE: (&str, &str, Input) = ("White", "w", Input::Char('w'));
const NONE: (&str, &str, Input) = ("None", ".", Input::Char('.'));

pub struct ScoreRow {
    secret: Option<Code>,
    tray: Vec<Option<KeyPeg>>,
    peek: Peek,
}

impl ScoreRow {
    pub fn new(secret: Option<Code>) -> Self {
        Self { secret, tray: Vec::new(), peek: Peek::default() }
    }

    fn holes(&self) -> usize {
        self.secret.map_or(0, |secret| secret.pegs())
    }

    fn place(&mut self, key_peg: Option<KeyPeg>) -> Reply {
        if self.tray.len() == self.holes() {
            return Reply::Refuse;
        }
        self.tray.push(key_peg);
        Reply::Stay
    }
}

impl Panel for ScoreRow {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
        let (view, width) = (scene.view, content_width(canvas, 52));
        let pegs = layout.board.pegs.resized(if canvas.area().height >= 24 {
            Size::Medium
        } else {
            Size::Compact
        });
        let row_height =
            Grid::new(&vec![pegs.width(); self.holes()], width, 1).lines() * pegs.height() + 1;
        let area = main_window(canvas, "Score this row", width, TEXT_LINES + 2 * row_height + 5);
        let text = match scene.session.messages().notice.filter(|notice| notice.tone == Tone::Error)
        {
            Some(refusal) => wrap(refusal.text, width, scene.theme.error),
            None => view
                .origin
                .round()
                .map(|round| {
                    wrap(
                        format!(
                            "{} If it has earned none, choose None.",
                            matches::score(round, view.rules)
                        ),
                        width,
                        Style::new(),
                    )
                })
                .unwrap_or_default(),
        };
        let [black, white] = key_pegs::glyphs(view.rules.scoring());
        let glyph = |place| match self.tray.get(place) {
            Some(Some(KeyPeg::Black)) => black,
            Some(Some(KeyPeg::White)) => white,
            Some(None) => "·",
            None => "_",
        };
        let secret = Vec::from_iter(
            self.secret.iter().flat_map(Code::colors).map(|color| self.peek.face(color)),
        );
        let guess = Vec::from_iter(view.unscored.iter().flat_map(Code::colors).map(Face::Peg));
        let from = |line| Rect { y: area.y + TEXT_LINES + line, ..area };
        canvas.within(area, |canvas| {
            canvas.lines(Rect { height: TEXT_LINES, ..area }, &text);
            row_of_pegs(canvas, from(0), &pegs, &secret);
            row_of_pegs(canvas, from(row_height), &pegs, &guess);
            let tray = Vec::from_iter((0..self.holes()).map(glyph)).join(" ");
            canvas.centered(Rect { height: 1, ..from(2 * row_height) }, &tray, Style::new());
        });
        let kinds = picker::samples(view.rules)
            .into_iter()
            .map(|sample| if sample.black() > 0 { BLACK } else { WHITE });
        let placing = Vec::from_iter(kinds.chain([NONE, ("Erase", "Bksp", Input::Backspace)]));
        footer(canvas, Rect { height: area.height.saturating_sub(2), ..area }, &placing, None);
        footer(
            canvas,
            area,
            &[("Score", "Enter", Input::Enter), Peek::BUTTON, ("Board", "Esc", Input::Escape)],
            Some(0),
        );
    }

    fn handle(&mut self, input: Input) -> Reply {
        match input {
            _ if self.peek.follow(input) => Reply::Stay,
            Input::Char('b' | 'B') => self.place(Some(KeyPeg::Black)),
            Input::Char('w' | 'W') => self.place(Some(KeyPeg::White)),
            Input::Char('.') => self.place(None),
            Input::Backspace => self.tray.pop().map_or(Reply::Refuse, |_| Reply::Stay),
            // The breaker may have pressed Enter twice.
            Input::Enter if self.tray.is_empty() => Reply::Refuse,
            Input::Enter => {
                let mut tray = std::mem::take(&mut self.tray);
                tray.resize(self.holes(), None);
                Reply::StayAnd(Intent::Act(Action::Score(tray)))
            }
            Input::Escape => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn catch_up(&mut self) -> bool {
        self.peek.catch_up()
    }
}
