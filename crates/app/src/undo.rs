//! Undo and Redo, for a game's pegs and marks and for the solver's sheet.

use serde::{Deserialize, Serialize};

const MAX_STEPS: usize = 200;

/// The states before and after the present one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UndoHistory<T> {
    past: Vec<T>,
    future: Vec<T>,
}

impl<T> Default for UndoHistory<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<T> UndoHistory<T> {
    /// Notes a change from `before`. What was undone can then no longer be redone.
    pub fn push(&mut self, before: T) {
        self.past.push(before);
        self.past.drain(..self.past.len().saturating_sub(MAX_STEPS));
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The state before `now`. Where none is known, it is `earlier`, if there is that.
    pub fn undo(&mut self, now: T, earlier: Option<T>) -> Option<T> {
        self.past.pop().or(earlier).inspect(|_| self.future.push(now))
    }

    pub fn redo(&mut self, now: T) -> Option<T> {
        self.future.pop().inspect(|_| self.past.push(now))
    }

    pub fn states(&self) -> impl Iterator<Item = &T> {
        self.past.iter().chain(&self.future)
    }

    /// Forgets the half of its states that lie furthest off, and says whether it had any.
    pub fn forget_half(&mut self) -> bool {
        let had_any = self.can_undo() || self.can_redo();
        for states in [&mut self.past, &mut self.future] {
            states.drain(..states.len().div_ceil(2));
        }
        had_any
    }
}
