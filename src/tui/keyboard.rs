//! What each key means.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use keypeg_app::command::Command;
use keypeg_app::text::Tone;
use keypeg_game::play::Edit;

use super::app::App;
use super::intent::{Input, Intent};

impl App {
    pub fn handle(&mut self, event: &Event) {
        match event {
            // Windows reports releases too.
            Event::Key(key) if !key.is_release() => self.handle_key(*key),
            Event::Mouse(mouse) => self.handle_mouse(*mouse),
            Event::Paste(text) => self.handle_paste(text),
            _ => {}
        }
    }

    fn handle_key(&mut self, key: KeyEvent) {
        let Some(code) = plain_code(key) else { return };
        // With the board out of sight, a key could spend a row unseen.
        if self.is_too_small {
            return;
        }
        if self.has_panel() {
            return panel_input(code).into_iter().for_each(|input| self.tell_panel(input));
        }
        let view = self.session.view();
        let last_hole = view.rules.pegs() - 1;
        match code {
            KeyCode::Char(key) => match (self.keys.color(key), self.keys.command(key)) {
                (Some(color), _) => self.edit(Edit::Type(color)),
                (None, Some(command)) => self.perform(Intent::Command(command)),
                (None, None) => {
                    let (key, help) = (key.escape_debug(), self.keys.name(Command::Help));
                    self.session.tell(
                        Tone::Error,
                        format!("'{key}' is no colour here. Press {help} for the keys."),
                    );
                }
            },
            KeyCode::Enter => self.perform(Intent::Command(Command::Done)),
            KeyCode::Esc | KeyCode::Tab => self.perform(Intent::Command(Command::Menu)),
            KeyCode::F(1) => self.perform(Intent::Command(Command::Help)),
            KeyCode::PageUp => self.perform(Intent::ScrollPages(1)),
            KeyCode::PageDown => self.perform(Intent::ScrollPages(-1)),
            KeyCode::Up if view.outcome.is_some() => self.perform(Intent::ScrollRows(1)),
            KeyCode::Down if view.outcome.is_some() => self.perform(Intent::ScrollRows(-1)),
            KeyCode::Up => self.edit(Edit::NextColor),
            KeyCode::Down => self.edit(Edit::PreviousColor),
            KeyCode::Left => self.edit(Edit::Left),
            KeyCode::Right => self.edit(Edit::Right),
            KeyCode::Home => self.edit(Edit::Select(0)),
            KeyCode::End => self.edit(Edit::Select(last_hole)),
            KeyCode::Backspace => self.edit(Edit::Erase),
            KeyCode::Delete => self.edit(Edit::Clear(view.draft.cursor().unwrap_or(last_hole))),
            _ => {}
        }
    }
}

/// The letter pressed with Ctrl, in lower case. Windows reports it as Caps Lock and Shift have it.
pub fn control_letter(key: KeyEvent) -> Option<char> {
    let is_control = key.is_press() && key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    key.code.as_char().filter(|_| is_control).map(|letter| letter.to_ascii_lowercase())
}

/// The key, unless it is a chord. Some terminals send Backspace and Enter as Ctrl-H and Ctrl-J,
/// and Windows reports AltGr as Ctrl with Alt.
fn plain_code(key: KeyEvent) -> Option<KeyCode> {
    let held = |modifier| key.modifiers.contains(modifier);
    match (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT), key.code) {
        (true, false, KeyCode::Char('h')) => Some(KeyCode::Backspace),
        (true, false, KeyCode::Char('j')) => Some(KeyCode::Enter),
        (true, true, code) if cfg!(windows) => Some(code),
        (control, alt, code) => (!control && !alt).then_some(code),
    }
}

fn panel_input(code: KeyCode) -> Option<Input> {
    Some(match code {
        KeyCode::Char(key) => Input::Char(key),
        KeyCode::Up | KeyCode::BackTab => Input::Up,
        KeyCode::Down | KeyCode::Tab => Input::Down,
        KeyCode::Left => Input::Left,
        KeyCode::Right => Input::Right,
        KeyCode::PageUp => Input::Scroll(-10),
        KeyCode::PageDown => Input::Scroll(10),
        KeyCode::Enter => Input::Enter,
        KeyCode::Esc => Input::Escape,
        KeyCode::Backspace | KeyCode::Delete => Input::Backspace,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_is_the_same_under_caps_lock() {
        let press =
            |letter, modifiers| control_letter(KeyEvent::new(KeyCode::Char(letter), modifiers));
        assert_eq!(press('C', KeyModifiers::CONTROL), Some('c'));
        assert_eq!(press('C', KeyModifiers::CONTROL | KeyModifiers::SHIFT), Some('c'));
        assert_eq!(press('c', KeyModifiers::CONTROL | KeyModifiers::ALT), None);
    }
}
