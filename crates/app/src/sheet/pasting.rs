//! Clues as text, which take the place of a sheet's rows.

use keypeg_clues::{ClueReader, OpenRules, PartlyRead, ReadError};
use keypeg_game::engine::Engine;
use serde::{Deserialize, Serialize};

use super::row::SheetRow;
use super::state::{Contents, Sheet};
use crate::answer::Counted;
use crate::text::Refused;
use crate::wording;

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Paste {
    pub text: String,
    /// If not, the text is read under the sheet's rules.
    pub infers_rules: bool,
    /// Which of several readings is meant, from 0.
    pub reading: Option<usize>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pasted {
    /// What was assumed or left out, or else the question that `readings` answer.
    pub notices: Vec<String>,
    /// The ways to read the text, if there are several. The sheet is then as it was.
    pub readings: Vec<String>,
    /// The board that the text is from, if it does not suit the player's. The sheet is then as it was.
    pub other_board: Option<String>,
}

fn board_of(text: &str) -> Option<String> {
    match ClueReader::new(OpenRules::default()).add_text(text).choose(None).finish() {
        Ok(parsed) => Some(wording::rules::without_rows(&parsed.rules)),
        Err(ReadError::Ambiguous { .. }) => Some("another board".to_owned()),
        Err(_) => None,
    }
}

impl Sheet {
    /// A row whose key pegs are not understood waits for them.
    pub fn paste(&mut self, paste: Paste, engine: &Engine) -> Result<Pasted, Refused> {
        let Paste { text, infers_rules, reading } = paste;
        if text.trim().is_empty() {
            return Err(Refused::because("Paste or type some clues first."));
        }
        let own = self.now.new_board.as_ref().unwrap_or(self.rules());
        let open = if infers_rules { OpenRules::default() } else { own.into() };
        let (read, notices) = match ClueReader::new(open).add_text(&text).choose(reading).finish() {
            Ok(parsed) => {
                let Counted { caveats, .. } =
                    Counted::new(&parsed, engine).map_err(Refused::because)?;
                let notices = [caveats, parsed.notices].concat();
                (Self::new(parsed.rules, &parsed.clues, parsed.without), notices)
            }
            Err(ReadError::KeyPegs(partly)) => Self::partly_read(*partly),
            Err(ReadError::Ambiguous { place, readings }) => {
                let notices = vec![format!("{place} can be read in {} ways.", readings.len())];
                let readings = readings.into_iter().map(|reading| reading.text).collect();
                return Ok(Pasted { notices, readings, other_board: None });
            }
            Err(error) => {
                let other_board =
                    Some(&text).filter(|_| !infers_rules).and_then(|text| board_of(text));
                let notices = vec![error.to_string()];
                return match other_board {
                    Some(_) => Ok(Pasted { notices, readings: Vec::new(), other_board }),
                    None => Err(Refused::because(error)),
                };
            }
        };
        let contents = Contents { has_own_rules: !infers_rules, ..read.now };
        let before = std::mem::replace(&mut self.now, contents);
        self.keep_text(text);
        self.take_first_open_row();
        self.note_change(Some(before));
        Ok(Pasted { notices, ..Pasted::default() })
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
