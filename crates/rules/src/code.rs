//! Colours, and the rows of them that are secrets and guesses.

use std::fmt;

use serde::Serialize;

use crate::{MAX_LETTERS, MAX_PEGS};

/// A colour, by its place in the rules' list. The blank, where there is one, comes last.
/// It is serialised as that place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Color(pub(crate) u8);

impl Color {
    /// The colour or letter at `index`, counted from 0, or `None` from [`MAX_LETTERS`] on.
    pub fn new(index: usize) -> Option<Self> {
        (index < MAX_LETTERS).then_some(Self(index as u8))
    }

    /// The colour's place in the rules' list, counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A row of 1 to [`MAX_PEGS`] colours. Codes of one length sort as words do in a dictionary.
///
/// A code does not know its rules: [`Rules`](crate::Rules) reads, checks and writes it. It is
/// serialised as a list of its colours.
///
/// ```
/// use keypeg_rules::Code;
///
/// let code = Code::from_indices(&[0, 0, 1, 2]).unwrap();
/// assert_eq!(code.pegs(), 4);
/// assert_eq!(code.repeated_color().map(|color| color.index()), Some(0));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    // Unused holes stay 0, so the derived comparisons are right.
    indices: [u8; MAX_PEGS],
    pegs: u8,
}

impl Code {
    /// The code of these colours, or `None` if there are none or more than [`MAX_PEGS`].
    pub fn new(colors: impl IntoIterator<Item = Color>) -> Option<Self> {
        let mut code = Self { indices: [0; MAX_PEGS], pegs: 0 };
        for color in colors {
            *code.indices.get_mut(usize::from(code.pegs))? = color.0;
            code.pegs += 1;
        }
        (code.pegs > 0).then_some(code)
    }

    /// As [`Code::new`], from colour indices. An index from [`MAX_LETTERS`] on gives `None`.
    pub fn from_indices(indices: &[u8]) -> Option<Self> {
        let mut code = Self { indices: [0; MAX_PEGS], pegs: indices.len() as u8 };
        code.indices.get_mut(..indices.len())?.copy_from_slice(indices);
        (code.pegs > 0 && indices.iter().all(|&index| usize::from(index) < MAX_LETTERS))
            .then_some(code)
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs.into()
    }

    /// Each peg's colour index, from the left.
    pub fn indices(&self) -> &[u8] {
        &self.indices[..self.pegs()]
    }

    /// Each peg's colour, from the left.
    pub fn colors(&self) -> impl ExactSizeIterator<Item = Color> + Clone + '_ {
        self.indices().iter().map(|&index| Color(index))
    }

    /// The first colour to come a second time, if any does.
    pub fn repeated_color(&self) -> Option<Color> {
        let mut seen = [false; MAX_LETTERS];
        self.colors().find(|color| std::mem::replace(&mut seen[color.index()], true))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code{:?}", self.indices())
    }
}
