//! Clicks, drags and the wheel.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use keypeg_app::text::Tone;
use keypeg_game::play::Edit;
use keypeg_rules::Color;
use ratatui::layout::{Position, Rect};

use super::app::{App, Drag};
use super::canvas::Target;
use super::intent::{Input, Intent};

impl App {
    pub(super) fn handle_mouse(&mut self, mouse: MouseEvent) {
        use MouseButton::{Left, Right};
        let at = Position::new(mouse.column, mouse.row);
        let under = self.targets.at(at).cloned();
        match mouse.kind {
            MouseEventKind::Down(Left) => self.press(at, under),
            MouseEventKind::ScrollUp if self.has_panel() => self.tell_panel(Input::Scroll(-1)),
            MouseEventKind::ScrollDown if self.has_panel() => self.tell_panel(Input::Scroll(1)),
            _ if self.has_panel() => {}
            MouseEventKind::Drag(Left) => self.drag_to(at),
            MouseEventKind::Up(Left) => self.release(under.map(|(_, target)| target)),
            MouseEventKind::Down(Right) => {
                self.pointer.drag = None;
                self.pointer.floating_palette = self.pointer.floating_palette.xor(Some(at));
            }
            MouseEventKind::ScrollUp => self.perform(Intent::ScrollRows(1)),
            MouseEventKind::ScrollDown => self.perform(Intent::ScrollRows(-1)),
            _ => {}
        }
    }

    fn press(&mut self, at: Position, under: Option<(Rect, Target)>) {
        self.pointer.drag = None;
        let Some((area, target)) = under else { return };
        match target {
            Target::Button(intent) => self.perform(intent),
            Target::Panel(input) => self.tell_panel(input),
            Target::Peg(color) if self.has_panel() => self.tell_panel(Input::Peg(color)),
            Target::Peg(color) => {
                self.pointer.drag = Some(Drag::Peg { color, from: None, at: None })
            }
            Target::Hole(hole) => {
                match self.session.view().draft.pegs().get(hole).copied().flatten() {
                    Some(color) => {
                        self.pointer.drag = Some(Drag::Peg { color, from: Some(hole), at: None })
                    }
                    None => self.click_hole(hole),
                }
            }
            Target::Handle => {
                let grip = Position::new(at.x - area.x, at.y - area.y);
                self.pointer.drag = Some(Drag::Palette { grip });
            }
        }
    }

    fn drag_to(&mut self, to: Position) {
        match &mut self.pointer.drag {
            Some(Drag::Peg { at, .. }) => *at = Some(to),
            Some(Drag::Palette { grip }) => {
                let corner =
                    Position::new(to.x.saturating_sub(grip.x), to.y.saturating_sub(grip.y));
                self.pointer.floating_palette = Some(corner);
            }
            None => {}
        }
    }

    fn release(&mut self, over: Option<Target>) {
        let Some(Drag::Peg { color, from, .. }) = self.pointer.drag.take() else { return };
        match (from, over) {
            (Some(from), Some(Target::Hole(to))) if from == to => self.click_hole(to),
            (Some(from), Some(Target::Hole(to))) => self.edit(Edit::Swap(from, to)),
            (Some(from), _) => self.edit(Edit::Clear(from)),
            (None, Some(Target::Hole(to))) => self.edit(Edit::Place(to, color)),
            (None, Some(Target::Peg(other))) if other == color => self.pick_up(color),
            (None, _) => {}
        }
    }

    fn pick_up(&mut self, color: Color) {
        self.pointer.in_hand = Some(color);
        let view = self.session.view();
        if view.outcome.is_none() {
            let prompt = format!("Click a hole to place {}.", view.rules.describe(color));
            self.session.tell(Tone::Prompt, prompt);
        }
    }

    /// Places the colour in hand, or selects the hole if that would change nothing.
    fn click_hole(&mut self, hole: usize) {
        let there = self.session.view().draft.pegs().get(hole).copied().flatten();
        let color = self.pointer.in_hand.filter(|&color| there != Some(color));
        self.edit(color.map_or(Edit::Select(hole), |color| Edit::Place(hole, color)));
    }
}
