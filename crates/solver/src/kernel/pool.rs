//! Lists of guesses, stored a column a peg so that the kernel can load them.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use super::{LANES, Packed, Shape};

/// A list of guesses.
pub(crate) struct Pool {
    /// One column after another. Past `len`, each has a block's worth of stale but legal colours.
    columns: Vec<u8>,
    stride: usize,
    pegs: usize,
    len: usize,
}

/// Up to [`LANES`] neighbours in a pool. The lanes past its length hold anything.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    pool: &'a Pool,
    start: usize,
}

impl Pool {
    fn with_room(pegs: usize, guesses: usize) -> Self {
        let stride = guesses.next_multiple_of(LANES) + LANES;
        Self { columns: vec![0; pegs * stride], stride, pegs, len: 0 }
    }

    pub fn new(pegs: usize, guesses: &[Packed]) -> Self {
        let mut pool = Self::with_room(pegs, guesses.len());
        for (peg, column) in pool.columns.chunks_mut(pool.stride).enumerate() {
            for (color, guess) in column.iter_mut().zip(guesses) {
                *color = guess.colors[peg];
            }
        }
        Self { len: guesses.len(), ..pool }
    }

    /// Every code of a board with repeats, in order.
    pub fn every(shape: Shape) -> Self {
        let len = shape.colors.pow(shape.pegs as u32);
        let mut pool = Self { len, ..Self::with_room(shape.pegs, len) };
        let mut run = len;
        for column in pool.columns.chunks_mut(pool.stride) {
            run /= shape.colors;
            let colors = (0..shape.colors as u8).cycle();
            column[..len].chunks_mut(run).zip(colors).for_each(|(run, color)| run.fill(color));
        }
        pool
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        self.columns.len()
    }

    pub fn get(&self, index: usize) -> Packed {
        Packed::new((0..self.pegs).map(|peg| self.columns[peg * self.stride + index]))
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        (0..self.len).step_by(LANES).map(|start| Block { pool: self, start })
    }

    /// The guesses for whose lanes `keep` sets a bit, in order.
    pub fn filter(&self, level: Level, mut keep: impl FnMut(Block) -> u64) -> Self {
        let masks: Vec<u64> = self.blocks().map(|block| keep(block) & block.lanes()).collect();
        let len = masks.iter().map(|mask| mask.count_ones() as usize).sum();
        let mut kept = Self { len, ..Self::with_room(self.pegs, len) };
        dispatch!(level, simd => {
            let mut end = 0;
            for (block, &mask) in self.blocks().zip(&masks).filter(|(_, mask)| **mask != 0) {
                let lanes = mask8x64::from_bitmask(simd, mask);
                for peg in 0..self.pegs {
                    let colors = u8x64::load_array_ref(simd, block.column(peg));
                    let colors = if mask == u64::MAX { colors } else { colors.compress(lanes) };
                    colors.store_slice(&mut kept.columns[peg * kept.stride + end..][..LANES]);
                }
                end += mask.count_ones() as usize;
            }
        });
        kept
    }
}

impl<'a> Block<'a> {
    pub fn len(self) -> usize {
        (self.pool.len - self.start).min(LANES)
    }

    /// A bit for each lane in use.
    pub fn lanes(self) -> u64 {
        u64::MAX >> (LANES - self.len())
    }

    pub fn get(self, lane: usize) -> Packed {
        self.pool.get(self.start + lane)
    }

    /// Each guess's colour at `peg`.
    #[inline(always)]
    pub fn column(self, peg: usize) -> &'a [u8; LANES] {
        let from = peg * self.pool.stride + self.start;
        self.pool.columns[from..].first_chunk().expect("columns are padded to whole blocks")
    }
}
