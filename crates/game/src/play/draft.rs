//! The row being built, before it is submitted.

use keypeg_rules::{Code, Color, Rules};
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;

/// A change to the draft. Holes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Places a peg at the cursor, and moves on.
    Type(Color),
    /// Places a peg in a hole, and moves on from there.
    Place(usize, Color),
    Clear(usize),
    Swap(usize, usize),
    /// Empties the hole at the cursor, or the one before if that is empty.
    Erase,
    Select(usize),
    Left,
    Right,
    /// Changes the peg at the cursor to the next colour.
    NextColor,
    /// Changes the peg at the cursor to the previous colour.
    PreviousColor,
    /// Holds the peg last placed or pointed at for the next row, or lets it go.
    Hold,
    CopyLast,
    /// Fills every empty hole with the colour last placed or pointed at.
    Fill,
}

/// The row being built: its pegs, those held for the next row, and the cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pegs: Vec<Option<Color>>,
    held: Vec<bool>,
    /// One past the last hole once typing has run off the end, so that a stray key changes nothing.
    cursor: usize,
    /// The hole of the peg last placed or pointed at. The cursor may have moved on by itself.
    latest: usize,
}

impl Draft {
    pub fn new(rules: &Rules) -> Self {
        Self {
            pegs: vec![None; rules.pegs()],
            held: vec![false; rules.pegs()],
            cursor: 0,
            latest: 0,
        }
    }

    /// A stored draft, whose `held` holes count from 1. No pegs at all stand for an empty row.
    pub(crate) fn restore(
        rules: &Rules,
        pegs: &[Option<Color>],
        held: &[usize],
    ) -> Result<Self, Refusal> {
        let mut draft = Self::new(rules);
        if !pegs.is_empty() {
            draft.pegs = pegs.to_vec();
        }
        for hole in held.iter().map(|hole| hole.wrapping_sub(1)) {
            let filled = draft.pegs.get(hole).is_some_and(Option::is_some);
            *draft.held.get_mut(hole).filter(|_| filled).ok_or(Refusal::NotOnBoard)? = true;
        }
        draft.cursor = draft.pegs.iter().position(Option::is_none).unwrap_or(rules.pegs());
        draft.latest = draft.cursor.saturating_sub(1);
        if draft.pegs.len() == rules.pegs() { Ok(draft) } else { Err(Refusal::NotOnBoard) }
    }

    /// Whether `other` differs in no more than its cursor.
    pub fn has_same_pegs(&self, other: &Self) -> bool {
        self.pegs == other.pegs && self.held == other.held
    }

    pub fn pegs(&self) -> &[Option<Color>] {
        &self.pegs
    }

    /// Whether the peg in `hole` stays for the next row.
    pub fn is_held(&self, hole: usize) -> bool {
        self.held.get(hole) == Some(&true)
    }

    /// The hole that the next peg goes into, or `None` past the end of the row.
    pub fn cursor(&self) -> Option<usize> {
        (self.cursor < self.pegs.len()).then_some(self.cursor)
    }

    pub fn empty_holes(&self) -> usize {
        self.pegs.iter().filter(|peg| peg.is_none()).count()
    }

    /// The row as a code, if it is finished.
    pub fn code(&self) -> Option<Code> {
        Code::new(self.pegs.iter().copied().collect::<Option<Vec<_>>>()?)
    }

    /// The draft less its last peg that is not held, if it has one.
    pub fn one_peg_back(&self) -> Option<Self> {
        let hole =
            (0..self.pegs.len()).rfind(|&hole| self.pegs[hole].is_some() && !self.held[hole]);
        let mut earlier = self.clone();
        earlier.set(hole?, None);
        Some(earlier)
    }

    /// Fills every hole from `code`.
    pub(crate) fn copy(&mut self, code: &Code) {
        code.colors().enumerate().for_each(|(hole, color)| self.set(hole, Some(color)));
        self.move_on(0);
    }

    /// Starts the next row, in which only the held pegs remain.
    pub(crate) fn advance(&mut self) {
        for (peg, &held) in self.pegs.iter_mut().zip(&self.held) {
            *peg = peg.filter(|_| held);
        }
        self.move_on(0);
        self.latest = self.cursor.min(self.pegs.len() - 1);
    }

    /// Carries out `edit`. `last` is the row that may be copied.
    pub fn edit(&mut self, edit: Edit, rules: &Rules, last: Option<&Code>) -> Result<(), Refusal> {
        let holes = self.pegs.len();
        let at = self.cursor.min(holes - 1);
        let hole = |hole| if hole < holes { Ok(hole) } else { Err(Refusal::NotOnBoard) };
        match edit {
            Edit::Type(color) => {
                self.place(self.cursor().ok_or(Refusal::RowFull)?, color, rules)?
            }
            Edit::Place(to, color) => self.place(hole(to)?, color, rules)?,
            Edit::Clear(at) => self.set(hole(at)?, None),
            Edit::Swap(from, to) => {
                self.pegs.swap(hole(from)?, hole(to)?);
                self.held.swap(from, to);
                self.cursor = to;
            }
            Edit::Erase => {
                let before = (0..self.cursor).rfind(|&hole| !self.held[hole]);
                let here = self.cursor().filter(|&hole| self.pegs[hole].is_some());
                self.set(here.or(before).unwrap_or(at), None);
            }
            Edit::Select(to) => self.cursor = hole(to)?,
            Edit::Left => self.cursor = self.cursor.saturating_sub(1),
            Edit::Right => self.cursor = (self.cursor + 1).min(holes - 1),
            Edit::NextColor | Edit::PreviousColor => {
                let colors = rules.palette().len();
                let index = match (self.pegs[at], edit) {
                    (peg, Edit::NextColor) => peg.map_or(0, |color| color.index() + 1),
                    (peg, _) => peg.map_or(0, Color::index) + colors - 1,
                };
                self.set(at, Color::new(index % colors));
            }
            Edit::Hold => {
                let hole = self.peg_in_hand().ok_or(Refusal::NothingToHold)?;
                self.held[hole] = !self.held[hole];
            }
            Edit::CopyLast => self.copy(last.ok_or(Refusal::NothingToCopy)?),
            Edit::Fill => {
                let color = self.pegs[self.peg_in_hand().ok_or(Refusal::NothingToFill)?];
                self.pegs.iter_mut().for_each(|peg| *peg = peg.or(color));
                self.cursor = holes;
            }
        }
        if !matches!(edit, Edit::Type(_) | Edit::Place(..) | Edit::Hold) {
            let pointed_at = self.cursor().filter(|&hole| self.pegs[hole].is_some());
            self.latest = pointed_at.unwrap_or(self.latest);
        }
        Ok(())
    }

    fn place(&mut self, hole: usize, color: Color, rules: &Rules) -> Result<(), Refusal> {
        if color.index() >= rules.palette().len() {
            return Err(Refusal::NotOnBoard);
        }
        self.set(hole, Some(color));
        self.latest = hole;
        self.move_on(hole + 1);
        Ok(())
    }

    fn set(&mut self, hole: usize, peg: Option<Color>) {
        self.held[hole] &= self.pegs[hole] == peg;
        self.pegs[hole] = peg;
        self.cursor = hole;
    }

    /// Goes to the first hole from `from` on that is not held, or else back to a gap.
    fn move_on(&mut self, from: usize) {
        let holes = self.pegs.len();
        let gap = self.pegs.iter().position(Option::is_none);
        self.cursor = (from..holes).find(|&hole| !self.held[hole]).or(gap).unwrap_or(holes);
    }

    /// The hole of the peg that Hold and Fill mean.
    fn peg_in_hand(&self) -> Option<usize> {
        let mut holes = std::iter::once(self.latest).chain((0..self.pegs.len()).rev());
        holes.find(|&hole| self.pegs[hole].is_some())
    }
}
