//! The demo: a narrator who plays the real board through real key and mouse events.

mod inputs;

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use keypeg_app::demo::{self, Step};
use keypeg_app::wording::Face;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use super::app::App;
use super::canvas::{Canvas, Target, width, wrap};
use super::scene::Settings;
use super::terminal::Terminal;
use super::theme::{Depth, Theme};
use inputs::{Input, inputs};

const BEAT: Duration = Duration::from_millis(260);
const NARRATION_HEIGHT: u16 = 4;

struct Demo {
    app: App,
    steps: Vec<Step>,
    step: usize,
    inputs: VecDeque<Input>,
    pointer: Option<Position>,
    stage: Rect,
}

pub fn run(silent: bool) -> Result<()> {
    let settings = Settings { bell: !silent, ..Settings::from_environment() };
    let app = App::new(demo::session(Face::Terminal), settings, Depth::from_environment());
    let mut demo = Demo {
        app,
        steps: demo::steps(Face::Terminal),
        step: 0,
        inputs: VecDeque::new(),
        pointer: None,
        stage: Rect::ZERO,
    };
    let mut terminal = Terminal::open()?;
    while demo.step < demo.steps.len() {
        terminal.draw(demo.app.take_bell(), |buffer| demo.draw(buffer))?;
        if !demo.inputs.is_empty() && !terminal.has_event_within(BEAT)? {
            demo.play_input();
            continue;
        }
        match terminal.next_event()? {
            None => break,
            Some(Event::Key(key)) if key.code == KeyCode::Esc => break,
            Some(Event::Key(key)) if key.is_press() => demo.next_step(),
            Some(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                demo.next_step()
            }
            Some(_) => {}
        }
    }
    Ok(())
}

impl Demo {
    fn next_step(&mut self) {
        while !self.inputs.is_empty() {
            self.play_input();
        }
        self.step += 1;
        self.pointer = None;
        let is_under_way = self.app.session.view().is_under_way();
        let cues = self.steps.get(self.step).into_iter().flat_map(|step| &step.cues);
        self.inputs.extend(cues.flat_map(|&cue| inputs(cue, is_under_way)));
    }

    fn play_input(&mut self) {
        match self.inputs.pop_front() {
            Some(Input::Key(code)) => {
                self.app.is_too_small = false;
                self.app.handle(&Event::Key(code.into()));
            }
            Some(Input::Mouse(kind, target, (right, down))) => {
                let Some(at) = self.locate(&target) else { return };
                let (column, row) =
                    (at.x.saturating_add_signed(right), at.y.saturating_add_signed(down));
                self.pointer = Some(Position::new(column, row));
                self.app.handle(&Event::Mouse(MouseEvent {
                    kind,
                    column,
                    row,
                    modifiers: KeyModifiers::NONE,
                }));
            }
            None => {}
        }
    }

    /// Lays the board out unseen, since inputs can outrun frames, and at a size that has every target
    /// if the window is too small to.
    fn locate(&mut self, target: &Target) -> Option<Position> {
        [self.stage, Rect::new(0, 0, 80, 24)].into_iter().find_map(|area| {
            self.app.draw(area, &mut Buffer::empty(area));
            self.app.targets.position_of(target)
        })
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let screen = buffer.area;
        let text_width = screen.width.saturating_sub(4).min(100);
        let words = wrap(self.steps[self.step].words.to_string(), text_width, Style::new());
        let height = NARRATION_HEIGHT.max(words.len() as u16 + 2).min(screen.height);
        self.stage = Rect { height: screen.height - height, ..screen };
        self.app.draw(self.stage, buffer);

        let theme = Theme::new(self.app.settings.theme, self.app.depth);
        let mut canvas = Canvas::new(screen, buffer, &theme);
        if let Some(pointer) = self.pointer {
            canvas.text(pointer.x + 1, pointer.y, "◤", theme.main_button);
        }
        let strip = Rect { y: self.stage.bottom(), height, ..screen };
        canvas.fill(strip, theme.page);
        let frame = strip.inner(Margin::new(strip.width.saturating_sub(text_width + 4) / 2, 0));
        canvas.frame(
            frame,
            &format!("Demo {} of {}", self.step + 1, self.steps.len()),
            theme.card,
            theme.accent,
        );
        canvas.lines(frame.inner(Margin::new(2, 1)), &words);
        let keys = " Any key goes on · Esc leaves ";
        canvas.text(
            frame.right().saturating_sub(width(keys) + 2),
            frame.bottom().saturating_sub(1),
            keys,
            Style::new(),
        );
    }
}
