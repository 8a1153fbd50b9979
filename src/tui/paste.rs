//! Pasted text, which is read as a whole and never run as keys.

use keypeg_game::id::read_id;
use keypeg_game::play::Edit;

use super::app::App;
use super::intent::Input;

/// The longest number or key pegs that a panel takes, as in `16-0` or a code of 16 digits.
const MAX_FIGURES: usize = 16;

impl App {
    pub(super) fn handle_paste(&mut self, text: &str) {
        let text = text.trim();
        let code = self.session.view().rules.parse_code(text);
        let are_figures =
            text.len() <= MAX_FIGURES && text.chars().all(|key| key.is_ascii_digit() || key == '-');
        match code {
            _ if self.is_too_small || text.is_empty() => {}
            _ if self.has_panel() && are_figures => text.chars().for_each(|key| self.tell_panel(Input::Char(key))),
            Ok(code) if self.has_panel() => code.colors().for_each(|color| self.tell_panel(Input::Peg(color))),
            Ok(code) => code.colors().enumerate().for_each(|(hole, color)| self.edit(Edit::Place(hole, color))),
            Err(_) if (!self.has_panel() || self.session.match_step().is_some()) && read_id(text).is_ok() => self.open_id(text),
            Err(_) => self.complain("What you pasted is neither a row of pegs nor a game's id or link, so it was not used."),
        }
    }
}
