//! The things that a player can ask for by a button or a key, and when each may be used.

use keypeg_game::play::View;
use serde::Serialize;

use crate::text::Refused;
use crate::wording::Face;

/// Something that has a button or a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Done,
    Hold,
    #[serde(rename = "copy")]
    CopyLast,
    Fill,
    Cheat,
    Hint,
    Marks,
    #[serde(rename = "clear-marks")]
    ClearMarks,
    Undo,
    Redo,
    #[serde(rename = "take-back")]
    TakeBack,
    Review,
    Abort,
    Configure,
    New,
    Quit,
    Help,
    Menu,
}

impl Command {
    /// Whether the game allows it now, and if not, why.
    pub(crate) fn check(self, view: &View, face: Face) -> Result<(), Refused> {
        match self {
            Self::Done | Self::Hold | Self::CopyLast | Self::Fill | Self::Marks => {
                Ok(view.allows_play()?)
            }
            Self::Undo | Self::Redo => Ok(view.allows_play()?),
            Self::ClearMarks => Ok(view.allows_clearing_marks()?),
            Self::TakeBack => Ok(view.allows_take_back()?),
            Self::Cheat => Ok(view.allows_cheat()?),
            Self::Abort => Ok(view.allows_abort()?),
            Self::Hint => Ok(view.allows_hint()?),
            Self::Review if view.has_solution() => Ok(()),
            Self::Review => Ok(view.allows_review()?),
            Self::Configure if view.is_under_way() => {
                let way_out = if view.origin.round().is_none() {
                    "or abort it first"
                } else {
                    "it first, or choose New"
                };
                Err(Refused(text!("A game is under way. Finish {}.", way_out)))
            }
            Self::Quit if view.mode.manners().is_some() && view.is_under_way() => {
                let other_way = (face == Face::Terminal).then_some(", or press Ctrl-C");
                Err(Refused(text!(
                    "As on the Amiga, Quit is off during a game. Abort first{}.",
                    other_way
                )))
            }
            Self::Configure | Self::Quit | Self::New | Self::Help | Self::Menu => Ok(()),
        }
    }
}
