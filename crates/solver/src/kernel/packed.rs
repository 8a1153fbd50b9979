//! Codes in the form that the solver works on.

use keypeg_rules::{Code, MAX_COLORS, MAX_PEGS};
use serde::{Deserialize, Serialize};

use super::Shape;

/// A code, with how often it holds each colour. It sorts as its code does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
// Any more would send every list of these down the allocator's slow path.
#[repr(align(16))]
pub(crate) struct Packed {
    /// Unused holes are 0.
    pub colors: [u8; MAX_PEGS],
    /// Letters past the last of these share them, so for words they only serve to sort.
    pub counts: [u8; MAX_COLORS],
}

impl Packed {
    pub fn new(colors: impl IntoIterator<Item = u8>) -> Self {
        let mut packed = Self { colors: [0; MAX_PEGS], counts: [0; MAX_COLORS] };
        for (hole, color) in packed.colors.iter_mut().zip(colors) {
            *hole = color;
            packed.counts[usize::from(color) % MAX_COLORS] += 1;
        }
        packed
    }

    /// The same for codes that hold the same colours.
    pub fn bag(&self) -> u128 {
        u128::from_be_bytes(self.counts)
    }

    #[inline(always)]
    pub fn holdings(&self, shape: Shape) -> [u8; MAX_PEGS] {
        let (mut holdings, colors) = ([0; MAX_PEGS], self.colors[..shape.pegs].iter().copied());
        holdings.iter_mut().zip(holdings_of(shape, colors)).for_each(|(place, held)| *place = held);
        holdings
    }

    pub fn number(&self, shape: Shape) -> Number {
        Number::new(shape, self.colors[..shape.pegs].iter().copied())
    }

    pub fn code(&self, shape: Shape) -> Code {
        Code::from_indices(&self.colors[..shape.pegs]).expect("it was packed from a code")
    }
}

/// A number for each peg that says which colour it is, and which of that colour: "a second red".
/// Black + white is how many of these two codes share.
#[inline]
pub(super) fn holdings_of(
    shape: Shape,
    colors: impl Iterator<Item = u8>,
) -> impl Iterator<Item = u8> {
    colors.scan(0u64, move |seen, color| {
        let earlier = (*seen >> (4 * color) & 15) as u8;
        *seen = seen.wrapping_add(1 << (4 * color));
        Some(color * shape.pegs as u8 + earlier)
    })
}

/// The size of each group of `codes` that hold the same pegs in another order.
pub(crate) fn anagram_counts(codes: &[Packed]) -> Vec<usize> {
    let mut bags = Vec::from_iter(codes.iter().map(|code| code.colors));
    bags.iter_mut().for_each(|colors| colors.sort_unstable());
    bags.sort_unstable();
    bags.chunk_by(PartialEq::eq).map(<[_]>::len).collect()
}

impl From<&Code> for Packed {
    fn from(code: &Code) -> Self {
        Self::new(code.indices().iter().copied())
    }
}

/// A code as one number, four bits a colour or six a letter. It sorts as its code does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[repr(Rust, packed(8))]
pub(crate) struct Number(u128);

impl Number {
    pub const LOWEST: Self = Self(0);

    #[inline]
    pub fn new(shape: Shape, colors: impl Iterator<Item = u8>) -> Self {
        Self(match shape.has_words {
            true => colors.fold(0, |number, letter| number << 6 | u128::from(letter)),
            false => colors.fold(0, |number, color| number << 4 | u64::from(color)).into(),
        })
    }

    #[inline]
    pub fn packed(self, shape: Shape) -> Packed {
        let pegs = (0..shape.pegs).rev();
        match shape.has_words {
            true => Packed::new(pegs.map(|peg| (self.0 >> (6 * peg) & 63) as u8)),
            false => Packed::new(pegs.map(|peg| (self.0 as u64 >> (4 * peg) & 15) as u8)),
        }
    }
}
