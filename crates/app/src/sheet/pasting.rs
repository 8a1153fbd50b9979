//! Clues as text, which take the place of a sheet's rows.

use keypeg_clues::{ClueReader, OpenRules, PartlyRead, ReadError};
use keypeg_game::engine::Engine;

use super::row::SheetRow;
use super::state::{Contents, Sheet};
use crate::answer::count_codes;
use crate::text::Refused;

impl Sheet {
    /// Reads `text`, under the sheet's rules unless it `infers_rules`, and says what was assumed or left
    /// out. A row whose key pegs are not understood waits for them.
    pub fn paste(
        &mut self,
        text: String,
        infers_rules: bool,
        engine: &Engine,
    ) -> Result<Vec<String>, Refused> {
        if text.trim().is_empty() {
            return Err(Refused::because("Paste or type some clues first."));
        }
        let open = if infers_rules { OpenRules::default() } else { self.rules().into() };
        let (read, notices) = match ClueReader::new(open).add_text(&text).finish() {
            Ok(parsed) => {
                let (_, caveats) = count_codes(&parsed, engine).map_err(Refused::because)?;
                let notices = [caveats, parsed.notices].concat();
                (Self::new(parsed.rules, &parsed.clues, parsed.without), notices)
            }
            Err(ReadError::KeyPegs(partly)) => Self::partly_read(*partly),
            Err(error) => return Err(Refused::because(error)),
        };
        let contents = Contents { has_own_rules: !infers_rules, ..read.now };
        let before = std::mem::replace(&mut self.now, contents);
        self.keep_text(text);
        self.take_first_open_row();
        self.note_change(Some(before));
        Ok(notices)
    }

    fn partly_read(partly: PartlyRead) -> (Self, Vec<String>) {
        let PartlyRead { rules, rows, without, unread, notices } = partly;
        let row = |clue: &Option<_>| match clue {
            Some(clue) => SheetRow::scored(&rules, clue),
            None => SheetRow::empty(&rules),
        };
        let mut rows = Vec::from_iter(rows.iter().map(row));
        for row in unread {
            rows[row.index] = SheetRow::waiting(&rules, &row.guess);
            rows[row.index].unread = Some(row.text);
        }
        let mut sheet = Self::new(rules, &[], without);
        sheet.now.rows = rows;
        (sheet, notices)
    }
}
