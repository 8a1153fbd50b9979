//! Lists of guesses, stored a column a peg so that the kernel can load them.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::OnceLock;

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};
use keypeg_rules::MAX_PEGS;

use super::packed::holdings_of;
use super::{LANES, LaneRow, Number, Packed, Shape};

/// A list of guesses. Neighbours that hold the same colours, in any order, are a *bag*.
pub(crate) struct Pool {
    /// One column after another. Past `len`, each has a block's worth of stale but legal colours.
    columns: Vec<u8>,
    stride: usize,
    pub shape: Shape,
    len: usize,
    /// Where each bag starts, and where the last one ends.
    starts: Vec<u32>,
    holdings: OnceLock<Vec<LaneRow>>,
}

/// Up to [`LANES`] guesses. The lanes past its length hold anything.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    columns: &'a [u8],
    stride: usize,
    shape: &'a Shape,
    len: usize,
}

/// Gathers bags from all over a pool into full blocks.
pub(crate) struct Tray<'a> {
    pool: &'a Pool,
    columns: [[u8; 2 * LANES]; MAX_PEGS],
    /// The guesses of the last bag that did not fit.
    rest: Range<usize>,
}

impl Pool {
    fn with_room(shape: Shape, len: usize, starts: Vec<u32>) -> Self {
        let stride = len.next_multiple_of(LANES) + LANES;
        let (columns, holdings) = (vec![0; shape.pegs * stride], OnceLock::new());
        Self { columns, stride, shape, len, starts, holdings }
    }

    /// These guesses, in the order given.
    pub fn new(shape: Shape, guesses: &[Packed]) -> Self {
        let mut starts = Vec::with_capacity(guesses.len().min(LANES) + 1);
        starts.push(0);
        for bag in guesses.chunk_by(|left, right| left.counts == right.counts) {
            starts.push(starts[starts.len() - 1] + bag.len() as u32);
        }
        let mut pool = Self::with_room(shape, guesses.len(), starts);
        for (peg, column) in pool.columns.chunks_mut(pool.stride).enumerate() {
            for (color, guess) in column.iter_mut().zip(guesses) {
                *color = guess.colors[peg];
            }
        }
        pool
    }

    /// These guesses in as few bags as can be. If they come lowest first, so does each bag.
    pub fn bagged(shape: Shape, mut guesses: Vec<Packed>) -> Self {
        guesses.sort_by_key(|guess| Reverse(guess.bag()));
        Self::new(shape, &guesses)
    }

    /// Every code of a board with repeats, as [`bagged`](Self::bagged) would have them.
    pub fn every(shape: Shape) -> Self {
        let mut pool = Self::with_room(shape, shape.colors.pow(shape.pegs as u32), vec![0]);
        let (colors, mut end) = (&mut [0; MAX_PEGS][..shape.pegs], 0);
        loop {
            for (peg, &color) in colors.iter().enumerate() {
                pool.columns[peg * pool.stride + end] = color;
            }
            end += 1;
            if !rearrange(colors) {
                pool.starts.push(end as u32);
                let can_rise = |&color: &u8| usize::from(color) + 1 < shape.colors;
                let Some(peg) = colors.iter().rposition(can_rise) else { return pool };
                let color = colors[peg] + 1;
                colors[peg..].fill(color);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The memory that it takes, once its bags have been tallied.
    pub fn bytes(&self) -> usize {
        let Shape { pegs, colors, .. } = self.shape;
        self.columns.len() + self.bags().next_multiple_of(LANES) * (pegs * colors + 4)
    }

    pub fn get(&self, index: usize) -> Packed {
        self.block(index..index + 1).get(0)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Packed> {
        (0..self.len).map(|index| self.get(index))
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        (0..self.len).step_by(LANES).map(|start| self.block(start..self.len))
    }

    fn block(&self, guesses: Range<usize>) -> Block<'_> {
        let (columns, len) = (&self.columns[guesses.start..], guesses.len().min(LANES));
        Block { columns, stride: self.stride, shape: &self.shape, len }
    }

    pub fn bags(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where a bag's guesses are.
    pub fn bag(&self, bag: usize) -> Range<usize> {
        self.starts[bag] as usize..self.starts[bag + 1] as usize
    }

    pub fn first_of(&self, bag: usize) -> Number {
        self.block(self.bag(bag)).number(0)
    }

    /// The bags, [`LANES`] at a time. For each of [`holdings_of`], a row says which have it.
    pub fn holdings(&self) -> std::slice::Chunks<'_, LaneRow> {
        let rows = self.shape.pegs * self.shape.colors;
        let holdings = self.holdings.get_or_init(|| {
            let mut holdings = vec![LaneRow([0; LANES]); self.bags().div_ceil(LANES) * rows];
            for bag in 0..self.bags() {
                for row in holdings_of(self.shape, self.block(self.bag(bag)).colors(0)) {
                    holdings[bag / LANES * rows + usize::from(row)].0[bag % LANES] = 1;
                }
            }
            holdings
        });
        holdings.chunks(rows)
    }

    /// The guesses for whose lanes `keep` sets a bit, in order.
    pub fn filter(&self, level: Level, mut keep: impl FnMut(Block) -> u64) -> Self {
        let masks: Vec<u64> = self.blocks().map(|block| keep(block) & block.lanes()).collect();
        dispatch!(level, simd => {
            let starts = kept_before(&self.starts, &masks);
            let mut kept = Self::with_room(self.shape, starts[starts.len() - 1] as usize, starts);
            let mut end = 0;
            for (block, &mask) in self.blocks().zip(&masks).filter(|(_, mask)| **mask != 0) {
                let lanes = mask8x64::from_bitmask(simd, mask);
                for peg in 0..self.shape.pegs {
                    let colors = u8x64::load_array_ref(simd, block.column(peg));
                    let colors = if mask == u64::MAX { colors } else { colors.compress(lanes) };
                    colors.store_slice(&mut kept.columns[peg * kept.stride + end..][..LANES]);
                }
                end += mask.count_ones() as usize;
            }
            kept
        })
    }
}

/// Steps to the next higher order of `colors`. The highest wraps to the lowest, and gives `false`.
fn rearrange(colors: &mut [u8]) -> bool {
    let falls_from = colors.windows(2).rposition(|pair| pair[0] < pair[1]).map_or(0, |at| at + 1);
    let (head, tail) = colors.split_at_mut(falls_from);
    tail.reverse();
    let Some(last) = head.last_mut() else { return false };
    tail.iter_mut().find(|color| **color > *last).map(|color| std::mem::swap(color, last)).is_some()
}

/// How many bits of `masks` are set before each of `places`, without repeats.
#[inline(always)]
fn kept_before(places: &[u32], masks: &[u64]) -> Vec<u32> {
    let (mut kept, mut block, mut before) = (Vec::with_capacity(places.len()), 0, 0);
    for &place in places {
        while block < place as usize / LANES {
            (before, block) = (before + masks[block].count_ones(), block + 1);
        }
        let earlier_lanes = (1 << (place as usize % LANES)) - 1;
        kept.push(before + masks.get(block).map_or(0, |mask| (mask & earlier_lanes).count_ones()));
    }
    kept.dedup();
    kept
}

impl<'a> Block<'a> {
    pub fn len(self) -> usize {
        self.len
    }

    /// A bit for each lane in use.
    pub fn lanes(self) -> u64 {
        u64::MAX >> (LANES - self.len)
    }

    fn colors(self, lane: usize) -> impl Iterator<Item = u8> {
        (0..self.shape.pegs).map(move |peg| self.columns[peg * self.stride + lane])
    }

    pub fn get(self, lane: usize) -> Packed {
        Packed::new(self.colors(lane))
    }

    pub fn number(self, lane: usize) -> Number {
        Number::new(*self.shape, self.colors(lane))
    }

    /// Each guess's colour at `peg`.
    #[inline(always)]
    pub fn column(self, peg: usize) -> &'a [u8; LANES] {
        self.columns[peg * self.stride..].first_chunk().expect("columns are padded by a block")
    }
}

impl<'a> Tray<'a> {
    pub fn new(pool: &'a Pool) -> Self {
        Self { pool, columns: [[0; 2 * LANES]; MAX_PEGS], rest: 0..0 }
    }

    /// The next guesses of the bags that `next_bag` names, while there are any.
    #[inline]
    pub fn fill(&mut self, mut next_bag: impl FnMut() -> Option<usize>) -> Option<Block<'_>> {
        let (pegs, mut len) = (self.pool.shape.pegs, 0);
        while len < LANES {
            if self.rest.is_empty() {
                let Some(bag) = next_bag() else { break };
                self.rest = self.pool.bag(bag);
            }
            let block = self.pool.block(self.rest.clone());
            for (peg, column) in self.columns[..pegs].iter_mut().enumerate() {
                column[len..len + LANES].copy_from_slice(block.column(peg));
            }
            let taken = block.len.min(LANES - len);
            self.rest.start += taken;
            len += taken;
        }
        let columns = self.columns.as_flattened();
        (len > 0).then_some(Block { columns, stride: 2 * LANES, shape: &self.pool.shape, len })
    }
}
