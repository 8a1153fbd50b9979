//! The lanes of a block: a byte for each, a set of them, and table lookups across them.

use std::ops::RangeInclusive;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x16, u8x64};

pub(crate) const LANES: usize = 64;

/// A byte for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct LaneRow(pub [u8; LANES]);

/// Some of a block's lanes, a bit for each.
#[derive(Clone, Copy)]
pub(crate) struct Lanes(pub u64);

impl Lanes {
    /// The lanes of `row` that hold one of `values`.
    pub fn within(level: Level, row: &[u8; LANES], values: RangeInclusive<u8>) -> Self {
        Self(dispatch!(level, simd => {
            let row = u8x64::load_array_ref(simd, row);
            (row.simd_ge(*values.start()) & row.simd_le(*values.end())).to_bitmask()
        }))
    }

    pub fn has(self, lane: usize) -> bool {
        self.0 >> lane & 1 == 1
    }
}

impl Iterator for Lanes {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lane
    }
}

/// `table` in every 16 lanes, ready for lookups by `swizzle_dyn_within_blocks`.
#[inline(always)]
pub(crate) fn lookup_table<S: Simd, V: SimdBase<S, Block = u8x16<S>>>(
    simd: S,
    table: &[u8; 16],
) -> V {
    V::block_splat(u8x16::load_array_ref(simd, table))
}
