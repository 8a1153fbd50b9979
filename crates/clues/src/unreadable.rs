//! Why the key pegs of a row cannot be read, and what to write instead.

use keypeg_rules::{Rules, Scoring, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Missing,
    UnknownWord(String),
    /// Most of the words are unknown, of which this is the first.
    OtherLanguage(String),
    /// The words are known, but one of them has nothing to belong to.
    StrayNot,
    StrayCount,
    NoCount,
    Contradiction,
    CountedTwice,
    Date,
    AllMisplaced,
    Unplaced,
    RightMayIncludePlaced,
    Dashes,
    DarkMarks,
    LoneB,
    OtherScoring,
}

impl Unreadable {
    /// Whether the text was surely meant as key pegs, so that the guess must end where it starts.
    pub fn is_about_key_pegs(&self) -> bool {
        matches!(self, Self::Date | Self::Dashes)
    }

    pub fn explain(&self, rules: &Rules) -> String {
        let (pegs, (form, example)) = (rules.pegs(), rules.scoring().form());
        let cure = match rules.scoring() {
            Scoring::Classic => "Write blacks-whites, that is right place-wrong place, as in 2-1.",
            _ => &format!("Write {form}, as in {example}."),
        };
        let quoted = |word: &str| printable(&word.chars().take(40).collect::<String>());
        let cause = match self {
            Self::Missing => "It has a guess, but no key pegs.",
            Self::UnknownWord(word) => {
                &format!("'{}' is not understood, so the key pegs cannot be read.", quoted(word))
            }
            Self::OtherLanguage(word) => &format!(
                "Its words, from '{}' on, are in another language or not about key pegs. Sentences are read in English only.",
                quoted(word)
            ),
            Self::StrayNot => "It is not clear what its 'not' denies.",
            Self::StrayCount => "It is not clear what each of its figures and counts stands for.",
            Self::NoCount => "It does not say how many pegs it means.",
            Self::Contradiction => "Its parts contradict each other.",
            Self::CountedTwice => "It counts one kind of key peg twice.",
            Self::Unplaced => {
                "That does not say how many are in the right place, and how many are not."
            }
            Self::RightMayIncludePlaced => {
                "Those that it calls right may or may not include those in the right place."
            }
            Self::Dashes => "Dashes may be whites or empty holes.",
            Self::DarkMarks => {
                "Beside red marks, dark ones may be whites or empty holes, and the other rows do not settle it."
            }
            Self::LoneB => "B means black in 2B1W, but misplaced in 1A2B, so 2B may be 2-0 or 0-2.",
            Self::OtherScoring => "Those key pegs do not suit the scoring of this game.",
            Self::Date => {
                return "A spreadsheet has made a date of the feedback. Give blacks and whites a \
                        column each, or format the column as text and type it again."
                    .to_owned();
            }
            Self::AllMisplaced => {
                return format!(
                    "That has two meanings. Write 0-{pegs} if all are in the code, or 0-? if you only \
                     know that none is in its place."
                );
            }
        };
        format!("{cause} {cure}")
    }
}
