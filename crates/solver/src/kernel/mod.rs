//! Scoring and tallying, across guesses: a lane a guess, 64 guesses a block, one secret at a time.
//!
//! ```text
//!                       lane 0    1    2    3   …   63
//! guess                   1111 1112 1113 1114   … 1254
//! matches[peg 3][colour 2]   0    1    0    0   …    0    one row for each peg and colour
//! reply to a secret       = first_reply(colours shared) + Σ matches[peg][secret's colour there]
//! ```
//!
//! The replies to a run of secrets go into a buffer, and a second pass counts them in registers.
//! Nothing is counted by a store to a computed address, which is what limits one-pair solvers.

mod instruction_set;
mod packed;
mod pool;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x16, u8x64};
use keypeg_rules::{MAX_COLORS, MAX_PEGS};

pub use instruction_set::InstructionSet;
pub(crate) use packed::{Packed, Shape};
pub(crate) use pool::{Block, Pool};

pub(crate) const LANES: usize = 64;

/// The replies that one table lookup tells apart: two to each of seven registers. A lookup has 16
/// entries, and the last must stand for "none of these".
const WINDOW: usize = 14;
/// The most secrets that a half-byte counter can take.
const NIBBLE_RUN: usize = 15;
/// The most secrets that a byte counter can take.
const BYTE_RUN: usize = 255;
const MOST_REPLIES: usize = Shape::replies_of(MAX_PEGS).next_multiple_of(WINDOW);

/// Odd, so that different pegs' rows fall into different cache sets.
const PEG_STRIDE: usize = MAX_COLORS + 1;
/// Room for any byte as a colour, so that the inner loop needs no bounds check.
const MATCH_ROWS: usize = MAX_PEGS * PEG_STRIDE + 256;

/// A byte for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Row(pub [u8; LANES]);

const ZEROS: Row = Row([0; LANES]);

/// How a block's guesses split a set, by number of parts alone.
pub(crate) struct Parts {
    /// For each guess, its parts, with the winning one counted twice.
    pub merit: Row,
    /// The highest merit in any lane, idle ones included, as for the next two.
    pub most_merit: u8,
    pub most: u8,
    pub most_without_win: u8,
}

/// The kernel's working memory. Each thread needs its own.
pub(crate) struct Kernel {
    level: Level,
    shape: Shape,
    scratch: Box<Scratch>,
    /// For each reply, the size of its part, where a set is too large for `Scratch::sizes`.
    wide_sizes: Vec<[u32; LANES]>,
    /// Guesses scored against secrets so far.
    pub pairs: u64,
}

struct Scratch {
    /// At `peg * PEG_STRIDE + colour`: all ones where the guess has that colour at that peg.
    matches: [Row; MATCH_ROWS],
    /// How often the guess holds this colour.
    counts: [Row; MAX_COLORS],
    replies: [Row; BYTE_RUN],
    sizes: [Row; MOST_REPLIES],
}

/// The size of each part that each guess of a block makes.
pub(crate) struct Sizes<'a> {
    level: Level,
    narrow: &'a [Row],
    wide: &'a [[u32; LANES]],
}

impl Kernel {
    pub fn new(shape: Shape, instructions: InstructionSet) -> Self {
        let scratch = Box::new(Scratch {
            matches: [ZEROS; MATCH_ROWS],
            counts: [ZEROS; MAX_COLORS],
            replies: [ZEROS; BYTE_RUN],
            sizes: [ZEROS; MOST_REPLIES],
        });
        Self { level: instructions.level(), shape, scratch, wide_sizes: Vec::new(), pairs: 0 }
    }

    /// How many parts each guess makes of `secrets`. This is several times cheaper than their sizes.
    pub fn parts(&mut self, block: Block, secrets: &[Packed]) -> Parts {
        self.pairs += (block.len() * secrets.len()) as u64;
        let (shape, scratch) = (self.shape, &mut *self.scratch);
        dispatch!(self.level, simd => scratch.parts(simd, shape, block, secrets))
    }

    /// The size of each part that each guess makes of `secrets`.
    pub fn sizes(&mut self, block: Block, secrets: &[Packed]) -> Sizes<'_> {
        self.pairs += (block.len() * secrets.len()) as u64;
        let (shape, scratch, wide) = (self.shape, &mut *self.scratch, &mut self.wide_sizes);
        wide.clear();
        dispatch!(self.level, simd => scratch.sizes(simd, shape, block, secrets, wide));
        let narrow = if wide.is_empty() { &scratch.sizes[..shape.replies()] } else { &[] };
        Sizes { level: self.level, narrow, wide }
    }

    /// Each guess's reply from one secret.
    pub fn replies(&mut self, block: Block, secret: &Packed) -> Row {
        self.parts(block, std::slice::from_ref(secret));
        Row(self.scratch.replies[0].0.map(|reply| reply.min(self.shape.win())))
    }
}

impl Sizes<'_> {
    /// Folds `step` over the sizes of each guess's parts, empty ones included.
    #[inline]
    pub fn fold<T: Copy + Default>(&self, step: impl Fn(T, u32) -> T) -> [T; LANES] {
        dispatch!(self.level, _simd => {
            let mut folded = [T::default(); LANES];
            for sizes in self.narrow {
                for (folded, &size) in folded.iter_mut().zip(&sizes.0) {
                    *folded = step(*folded, size.into());
                }
            }
            for sizes in self.wide {
                for (folded, &size) in folded.iter_mut().zip(sizes) {
                    *folded = step(*folded, size);
                }
            }
            folded
        })
    }

    /// 1 for each guess that is one of the secrets.
    pub fn wins(&self) -> [u32; LANES] {
        match self.narrow.last() {
            Some(narrow) => narrow.0.map(u32::from),
            None => self.wide[self.wide.len() - 1],
        }
    }

    /// The size of one guess's part for each reply.
    pub fn of(&self, lane: usize) -> impl Iterator<Item = u32> {
        let narrow = self.narrow.iter().map(move |sizes| sizes.0[lane].into());
        narrow.chain(self.wide.iter().map(move |sizes| sizes[lane]))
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

/// A table that gives `low` for one place in a window, `high` for the next, and otherwise 0.
const fn pair_table(first: usize) -> [u8; 16] {
    let mut table = [0; 16];
    (table[first], table[first + 1]) = (0x01, 0x10);
    table
}

const PAIR_TABLES: [[u8; 16]; WINDOW / 2] = [
    pair_table(0),
    pair_table(2),
    pair_table(4),
    pair_table(6),
    pair_table(8),
    pair_table(10),
    pair_table(12),
];
/// A bit for each place in a window, in two bytes.
const BIT_TABLES: [[u8; 16]; 2] = [
    [1, 2, 4, 8, 16, 32, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 0, 0],
];
const TRIANGLE_NUMBERS: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120];

impl Scratch {
    #[inline(always)]
    fn parts<S: Simd>(&mut self, simd: S, shape: Shape, block: Block, secrets: &[Packed]) -> Parts {
        let windows = shape.replies().div_ceil(WINDOW);
        self.sizes[..2 * windows].fill(ZEROS);
        self.spread(simd, shape, block);
        for run in secrets.chunks(BYTE_RUN) {
            self.score(simd, shape, run);
            for window in 0..windows {
                self.mark_window(simd, run.len(), window);
            }
        }
        let mut count = u8x64::splat(simd, 0);
        for seen in &self.sizes[..2 * windows] {
            count += u8x64::load_array_ref(simd, &seen.0).count_ones();
        }
        let (byte, bit) = (usize::from(shape.win()) / 7, shape.win() % 7);
        let wins = (u8x64::load_array_ref(simd, &self.sizes[byte].0) & (1 << bit)).min(1);
        Parts {
            merit: Row((count + wins).to_array()),
            most_merit: (count + wins).reduce_max(),
            most: count.reduce_max(),
            most_without_win: (count - wins).reduce_max(),
        }
    }

    #[inline(always)]
    fn sizes<S: Simd>(
        &mut self,
        simd: S,
        shape: Shape,
        block: Block,
        secrets: &[Packed],
        wide: &mut Vec<[u32; LANES]>,
    ) {
        self.spread(simd, shape, block);
        if secrets.len() > BYTE_RUN {
            wide.resize(shape.replies(), [0; LANES]);
        }
        for run in secrets.chunks(BYTE_RUN) {
            self.score(simd, shape, run);
            for first in (0..shape.replies()).step_by(WINDOW) {
                match shape.replies() - first {
                    ..=8 => self.count_window::<S, 4>(simd, run.len(), first),
                    _ => self.count_window::<S, 7>(simd, run.len(), first),
                }
            }
            for (wide, narrow) in wide.iter_mut().zip(&self.sizes) {
                for (wide, &narrow) in wide.iter_mut().zip(&narrow.0) {
                    *wide += u32::from(narrow);
                }
            }
        }
    }

    /// Fills `matches` and `counts` for a block.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, shape: Shape, block: Block) {
        // The usual lengths get loops that are unrolled.
        match shape.pegs {
            4 => self.spread_pegs(simd, Shape { pegs: 4, ..shape }, block),
            5 => self.spread_pegs(simd, Shape { pegs: 5, ..shape }, block),
            6 => self.spread_pegs(simd, Shape { pegs: 6, ..shape }, block),
            _ => self.spread_pegs(simd, shape, block),
        }
    }

    #[inline(always)]
    fn spread_pegs<S: Simd>(&mut self, simd: S, shape: Shape, block: Block) {
        let mut columns = [&ZEROS.0; MAX_PEGS];
        for (peg, column) in columns[..shape.pegs].iter_mut().enumerate() {
            *column = block.column(peg);
        }
        for color in 0..shape.colors.min(MAX_COLORS) {
            let mut count = u8x64::splat(simd, 0);
            for (peg, column) in columns[..shape.pegs].iter().enumerate() {
                let here = u8x64::load_array_ref(simd, column).simd_eq(color as u8);
                let here: u8x64<S> = here.to_vector().bitcast();
                here.store_array(&mut self.matches[peg * PEG_STRIDE + color].0);
                count -= here;
            }
            count.store_array(&mut self.counts[color].0);
        }
    }

    /// Fills `replies` for a run of secrets.
    #[inline(always)]
    fn score<S: Simd>(&mut self, simd: S, shape: Shape, run: &[Packed]) {
        match shape.pegs {
            4 => self.score_pegs(simd, Shape { pegs: 4, ..shape }, run),
            5 => self.score_pegs(simd, Shape { pegs: 5, ..shape }, run),
            6 => self.score_pegs(simd, Shape { pegs: 6, ..shape }, run),
            _ => self.score_pegs(simd, shape, run),
        }
    }

    #[inline(always)]
    fn score_pegs<S: Simd>(&mut self, simd: S, shape: Shape, run: &[Packed]) {
        let triangle: u8x64<S> = lookup_table(simd, &TRIANGLE_NUMBERS);
        let mut multiset = [0; MAX_COLORS];
        let mut first_reply = u8x64::splat(simd, 0);
        for (secret, reply) in run.iter().zip(&mut self.replies) {
            // Black + white depends only on the colours held, and sets are sorted by those.
            if secret.counts != multiset {
                multiset = secret.counts;
                let mut shared = u8x64::splat(simd, 0);
                for (count, &held) in self.counts[..shape.colors].iter().zip(&secret.counts) {
                    shared += u8x64::load_array_ref(simd, &count.0).min(held);
                }
                first_reply = triangle.swizzle_dyn_within_blocks(shared.saturating_sub(1)) + shared;
            }
            let mut sum = first_reply;
            for (peg, &color) in secret.colors[..shape.pegs].iter().enumerate() {
                sum -= u8x64::load_array_ref(
                    simd,
                    &self.matches[peg * PEG_STRIDE + usize::from(color)].0,
                );
            }
            sum.min(shape.win()).store_array(&mut reply.0);
        }
    }

    /// Each reply's place in the window that starts at `first`, or 15 if it lies outside.
    #[inline(always)]
    fn places<S: Simd>(simd: S, replies: &Row, lanes: usize, first: usize) -> S::u8s {
        (S::u8s::from_slice(simd, &replies.0[lanes..lanes + S::u8s::LEN]) - first as u8).min(15)
    }

    /// Sets a bit in two rows of `sizes` for each reply of a window that occurs.
    #[inline(always)]
    fn mark_window<S: Simd>(&mut self, simd: S, secrets: usize, window: usize) {
        let tables: [S::u8s; 2] =
            [lookup_table(simd, &BIT_TABLES[0]), lookup_table(simd, &BIT_TABLES[1])];
        for lanes in (0..LANES).step_by(S::u8s::LEN) {
            let mut seen = [S::u8s::splat(simd, 0); 2];
            for replies in &self.replies[..secrets] {
                let places = Self::places(simd, replies, lanes, window * WINDOW);
                seen[0] |= tables[0].swizzle_dyn_within_blocks(places);
                seen[1] |= tables[1].swizzle_dyn_within_blocks(places);
            }
            for (seen, row) in seen.into_iter().zip(&mut self.sizes[2 * window..]) {
                let row = &mut row.0[lanes..lanes + S::u8s::LEN];
                (seen | S::u8s::from_slice(simd, row)).store_slice(row);
            }
        }
    }

    /// Counts `2 * PAIRS` replies from `first` on into `sizes`, two replies to a byte at first.
    #[inline(always)]
    fn count_window<S: Simd, const PAIRS: usize>(&mut self, simd: S, secrets: usize, first: usize) {
        let sizes = &mut self.sizes[first..first + 2 * PAIRS];
        sizes.fill(ZEROS);
        let mut tables = [S::u8s::splat(simd, 0); PAIRS];
        for (table, entries) in tables.iter_mut().zip(&PAIR_TABLES) {
            *table = lookup_table(simd, entries);
        }
        for lanes in (0..LANES).step_by(S::u8s::LEN) {
            for run in self.replies[..secrets].chunks(NIBBLE_RUN) {
                let mut pairs = [S::u8s::splat(simd, 0); PAIRS];
                for replies in run {
                    let places = Self::places(simd, replies, lanes, first);
                    for (pair, table) in pairs.iter_mut().zip(tables) {
                        *pair += table.swizzle_dyn_within_blocks(places);
                    }
                }
                for (pair, [low, high]) in pairs.into_iter().zip(sizes.as_chunks_mut().0) {
                    for (count, row) in [(pair & 15, low), (pair >> 4, high)] {
                        let row = &mut row.0[lanes..lanes + S::u8s::LEN];
                        (count + S::u8s::from_slice(simd, row)).store_slice(row);
                    }
                }
            }
        }
    }
}
