//! The first lesson: a classic game with a set secret, in which the player is led for four rows.

use keypeg_rules::{Code, Preset};
use serde::{Deserialize, Serialize};

use super::mode::Mode;
use super::origin::Origin;
use super::record::Record;
use super::view::View;

const SECRET: &str = "5356";
/// The rows that the player is asked to play. The lesson's words rely on their key pegs.
const OPENING: [&str; 2] = ["1122", "3355"];

/// What the lesson asks for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LessonStage {
    /// This guess, which earns no key pegs.
    FirstRow(Code),
    /// This guess, which earns blacks and a white.
    SecondRow(Code),
    FittingRow,
    /// A hint, before any guess.
    Hint,
    OwnPlay,
}

fn code(text: &str) -> Code {
    Preset::Classic.rules().parse_code(text).expect("the lesson's codes are legal")
}

impl Record {
    pub fn lesson() -> Self {
        let origin = Origin::Chosen { for_friend: false, lesson: true };
        Self { origin, ..Self::new(Preset::Classic.rules(), code(SECRET)) }
    }
}

impl View<'_> {
    /// There is none in any other game, or once the lesson is over.
    pub fn lesson_stage(&self) -> Option<LessonStage> {
        (self.mode == Mode::Lesson && self.outcome.is_none()).then(|| match self.rows.len() {
            0 => LessonStage::FirstRow(code(OPENING[0])),
            1 => LessonStage::SecondRow(code(OPENING[1])),
            2 => LessonStage::FittingRow,
            3 if self.told.iter().all(|told| told.rows < 3) => LessonStage::Hint,
            _ => LessonStage::OwnPlay,
        })
    }

    /// The lesson's stage, if `guess` is not what it asks for.
    pub fn lesson_against(&self, guess: &Code) -> Option<LessonStage> {
        self.lesson_stage().filter(|stage| match stage {
            LessonStage::FirstRow(asked) | LessonStage::SecondRow(asked) => guess != asked,
            LessonStage::FittingRow => !guess.fits(self.rows),
            LessonStage::Hint => true,
            LessonStage::OwnPlay => false,
        })
    }
}
