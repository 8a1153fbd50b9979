//! Key pegs as they are read, which may depend on a habit of the writer that other rows show.

use keypeg_rules::{Clue, Code, Feedback};

use crate::unreadable::Unreadable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPegs {
    pub black: u8,
    pub white: Option<u8>,
}

impl KeyPegs {
    pub fn known(black: u8, white: u8) -> Self {
        Self { black, white: Some(white) }
    }

    pub fn blacks_only(black: u8) -> Self {
        Self { black, white: None }
    }

    pub fn clue(self, guess: Code) -> Clue {
        Clue::new(guess, Feedback::Classic { black: self.black, white: self.white })
    }
}

/// Something that a writer does in one of a few ways, and in the same way on every row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// B is an exact hit, or a misplaced one.
    LetterB,
    /// The pegs that are called right include those in place, or do not.
    RightIncludesPlaced,
    /// A dark mark is a black, an empty hole, or a white.
    DarkMarks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Sure(KeyPegs),
    /// What it means under each answer to the question, or `None` where it rules that answer out.
    Depends(Question, Vec<Option<Result<KeyPegs, Unreadable>>>),
}

impl Reading {
    pub fn may_suit(&self, pegs: usize) -> bool {
        let suits = |key_pegs: &KeyPegs| {
            usize::from(key_pegs.black) + usize::from(key_pegs.white.unwrap_or(0)) <= pegs
        };
        match self {
            Self::Sure(key_pegs) => suits(key_pegs),
            Self::Depends(_, meanings) => meanings.iter().flatten().flatten().any(suits),
        }
    }

    /// The key pegs, if all answers that the `other` rows leave open agree on them.
    pub fn settled(&self, others: &[&Self]) -> Result<KeyPegs, Unreadable> {
        let (question, meanings) = match self {
            Self::Sure(key_pegs) => return Ok(*key_pegs),
            Self::Depends(question, meanings) => (*question, meanings),
        };
        let is_ruled_out = |answer: usize| {
            others.iter().any(|other| matches!(other, Self::Depends(asked, theirs) if *asked == question && theirs[answer].is_none()))
        };
        let own = || {
            meanings
                .iter()
                .enumerate()
                .filter_map(|(answer, meaning)| Some((answer, meaning.as_ref()?)))
        };
        // A writer with no one habit is read a row at a time.
        let is_steady = own().any(|(answer, _)| !is_ruled_out(answer));
        let open = Vec::from_iter(own().filter(|&(answer, _)| !is_steady || !is_ruled_out(answer)));
        match (question, &open[..]) {
            (Question::DarkMarks, [(0, usual), ..]) => (*usual).clone(),
            (_, [(_, first), rest @ ..]) if rest.iter().all(|(_, other)| other == first) => {
                (*first).clone()
            }
            (Question::LetterB, _) => Err(Unreadable::LoneB),
            (Question::RightIncludesPlaced, _) => Err(Unreadable::RightMayIncludePlaced),
            (Question::DarkMarks, _) => Err(Unreadable::DarkMarks),
        }
    }
}
