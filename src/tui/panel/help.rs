//! The rules and all the controls.

use keypeg_game::{Command, wording};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Input, Panel, Reply, content_width, footer, main_window};
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::layout::Layout;
use crate::tui::screen::Scene;
use crate::tui::theme::Depth;

const KEY_COLUMN: u16 = 12;

#[derive(Default)]
pub struct Help {
    top: usize,
}

impl Panel for Help {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let width = content_width(canvas, 74);
        let lines = lines(scene, width);
        let area = main_window(canvas, "How to play", width, lines.len() as u16 + 2);
        let page = Rect { height: area.height.saturating_sub(2), ..area };
        let last_top = lines.len().saturating_sub(page.height.into());
        self.top = self.top.min(last_top);
        canvas.lines(page, &lines[self.top..]);
        let close = ("Close", "Esc", Input::Escape);
        match last_top {
            0 => footer(canvas, area, &[close], Some(0)),
            _ if self.top < last_top => {
                footer(
                    canvas,
                    area,
                    &[("More", "↓", Input::Scroll(page.height as isize)), close],
                    Some(1),
                );
            }
            _ => footer(
                canvas,
                area,
                &[("Back", "↑", Input::Scroll(-(page.height as isize))), close],
                Some(1),
            ),
        }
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

fn lines(scene: &Scene, width: u16) -> Vec<Line<'static>> {
    let theme = scene.theme;
    let paragraph = |text: &str| [wrap(text, width, Style::new()), vec![Line::default()]].concat();
    let mut paragraphs = wording::how_to_play(scene.view.rules);
    paragraphs[1].push_str(match theme.depth {
        Depth::None => " On the board, B is black and W is white.",
        _ => " On the board, black is the solid dot and white is the ring.",
    });
    let mut lines: Vec<Line> = paragraphs.iter().flat_map(|text| paragraph(text)).collect();

    for (key, meaning) in keys(scene) {
        let words = wrap(&meaning, width.saturating_sub(KEY_COLUMN), Style::new());
        let keys = std::iter::once(key).chain(std::iter::repeat(String::new()));
        lines.extend(keys.zip(words).map(|(key, words)| {
            let key = Span::styled(format!("{key:<0$}", usize::from(KEY_COLUMN)), theme.accent);
            Line::from([vec![key], words.spans].concat())
        }));
    }
    lines.push(Line::default());
    lines.extend(paragraph(
        "With the mouse, click a colour and then a hole, or drag a peg from the palette or an \
         earlier row. Drag a peg off the row to remove it. A right click floats the palette at \
         the pointer, where its frame can be dragged; another docks it.",
    ));
    lines.extend(wrap(
        &format!("To play this game again: keypeg --id {}", scene.view.id),
        width,
        theme.muted,
    ));
    lines
}

fn keys(scene: &Scene) -> Vec<(String, String)> {
    let rules = scene.view.rules;
    let peg_keys = rules.palette().map(|color| {
        let keys: Vec<String> = scene.keys.for_color(color).map(String::from).collect();
        let name = rules.symbols().name(color).unwrap_or(rules.symbol(color));
        if keys == [name] { name.to_owned() } else { format!("{}\u{a0}{name}", keys.join("/")) }
    });
    let peg_keys = format!("Place a peg and move on: {}", peg_keys.collect::<Vec<_>>().join(", "));
    let name = |command| scene.keys.name(command);
    [
        ("A colour".to_owned(), peg_keys.as_str()),
        ("← → ↑ ↓".to_owned(), "Move along the row; change the colour in a hole"),
        ("Backspace".to_owned(), "Erase a peg"),
        (name(Command::Done), "Done: score the row"),
        (name(Command::Hold), "Hold a peg (*) for the next row, or let it go"),
        (name(Command::CopyLast), "Copy the last row"),
        (name(Command::Fill), "Fill the rest of the row with the last colour placed"),
        (name(Command::Cheat), "Cheat: show a colour of the secret; the game is then assisted"),
        (name(Command::Abort), "Abort: give up and see the secret"),
        (name(Command::Configure), "Configure: edit the rules, between games"),
        (name(Command::New), "New game"),
        ("PgUp PgDn".to_owned(), "Scroll a tall board, as the wheel does"),
        (name(Command::Menu), "Menu, with the theme and the bell"),
        (name(Command::Quit), "Quit; Ctrl-C always does"),
    ]
    .map(|(key, meaning)| (key, meaning.to_owned()))
    .into()
}
