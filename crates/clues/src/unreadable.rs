//! Why the key pegs of a row cannot be read, and what to write instead.

use keypeg_rules::{Feedback, Rules, Scoring, printable};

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
    Dashes,
    /// These and what follows them are not among the marks before them.
    UnknownMarks(String),
    OtherNotation,
    OtherLegend,
    TwoMeanings(Feedback, Feedback),
    /// They were understood, but no row can have them. This says why.
    Impossible(String),
}

impl Unreadable {
    /// Of several reasons for one row, the least vague is given.
    pub fn vagueness(&self) -> usize {
        match self {
            Self::Impossible(_) | Self::TwoMeanings(..) | Self::OtherLegend => 0,
            Self::UnknownMarks(rest) => rest.len(),
            Self::OtherNotation => usize::MAX,
            _ => usize::MAX - 1,
        }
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
            Self::Dashes => "Dashes may be whites or empty holes.",
            Self::UnknownMarks(rest) => &format!(
                "Its marks are not understood from '{}' on. A remark goes after a #.",
                quoted(rest)
            ),
            Self::OtherNotation => "Those key pegs do not suit the scoring of this game.",
            Self::OtherLegend => {
                "The text gives its marks other meanings than keypeg knows for them."
            }
            Self::TwoMeanings(one, other) => {
                return format!(
                    "That may mean {one} or {other}. Write the one that you mean, just so."
                );
            }
            Self::Impossible(why) => return why.clone(),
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
