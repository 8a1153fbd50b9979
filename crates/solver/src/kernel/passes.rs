//! The kernel's inner loops: spread a block, score a run of secrets, and mark or count the replies.

use fearless_simd::{Simd, mask8x64, prelude::*, u8x16, u8x64};
use keypeg_rules::{MAX_COLORS, MAX_PEGS};

use super::shape::MAX_BYTE_REPLIES;
use super::{Block, LANES, LaneRow, Lanes, Packed, Shape, first_replies, lookup_table, variants};

/// The replies that one table lookup tells apart: two to each of seven registers. A lookup has 16
/// entries, and the last must stand for "none of these".
const WINDOW: usize = 14;
/// The most secrets that a half-byte counter can take.
pub(super) const NIBBLE_RUN: usize = 15;
/// The most secrets that a byte counter can take.
pub(super) const BYTE_RUN: usize = 255;
const MAX_REPLIES: usize = MAX_BYTE_REPLIES.next_multiple_of(WINDOW);

/// Odd, so that different pegs' rows fall into different cache sets.
const PEG_STRIDE: usize = MAX_COLORS + 1;
/// Room for any byte as a colour, so that the inner loop needs no bounds check.
const MATCH_ROWS: usize = MAX_PEGS * PEG_STRIDE + 256;

const ZEROS: LaneRow = LaneRow([0; LANES]);

pub(super) struct Scratch {
    /// At `peg * PEG_STRIDE + colour`: all ones where the guess has that colour at that peg.
    matches: [LaneRow; MATCH_ROWS],
    /// How often the guess holds this colour.
    counts: [LaneRow; MAX_COLORS],
    pub replies: [LaneRow; BYTE_RUN],
    pub sizes: [LaneRow; MAX_REPLIES],
}

/// A table that counts one place of a window in the low half of a byte, and the next in the high half.
const fn pair_table(first: usize) -> [u8; 16] {
    let mut table = [0; 16];
    (table[first], table[first + 1]) = (0x01, 0x10);
    table
}

pub(super) const PAIR_TABLES: [[u8; 16]; WINDOW / 2] = [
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

/// How a block's guesses split a set, by number of parts alone.
pub(crate) struct Parts {
    /// Each guess's parts, the winning one included, and the guesses that have one.
    pub count: LaneRow,
    pub wins: Lanes,
    /// The count, with a winning part counted twice.
    pub merit: LaneRow,
    pub most_merit: u8,
    pub most_without_win: u8,
}

impl Parts {
    /// From each lane's number of parts, and 1 where one of them is the win.
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, block: Block, [count, wins]: [u8x64<S>; 2]) -> Self {
        let (used, none) = (mask8x64::from_bitmask(simd, block.lanes()), u8x64::splat(simd, 0));
        let (count, wins) = (used.select(count, none), used.select(wins, none));
        Self {
            count: LaneRow(count.to_array()),
            wins: Lanes(wins.simd_eq(1).to_bitmask()),
            merit: LaneRow((count + wins).to_array()),
            most_merit: (count + wins).reduce_max(),
            most_without_win: (count - wins).reduce_max(),
        }
    }
}

impl Scratch {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            matches: [ZEROS; MATCH_ROWS],
            counts: [ZEROS; MAX_COLORS],
            replies: [ZEROS; BYTE_RUN],
            sizes: [ZEROS; MAX_REPLIES],
        })
    }

    #[inline(always)]
    pub fn parts<S: Simd>(
        &mut self,
        simd: S,
        shape: Shape,
        block: Block,
        secrets: &[Packed],
    ) -> Parts {
        let windows = shape.replies().div_ceil(WINDOW);
        self.sizes[..2 * windows].fill(ZEROS);
        self.spread(simd, shape, block);
        for run in secrets.chunks(BYTE_RUN) {
            self.score(simd, shape, block, run);
            for window in 0..windows {
                self.mark_window(simd, run.len(), window);
            }
        }
        let mut count = u8x64::splat(simd, 0);
        for seen in &self.sizes[..2 * windows] {
            count += u8x64::load_array_ref(simd, &seen.0).count_ones();
        }
        let (byte, bit) = (shape.win() as usize / 7, shape.win() % 7);
        let wins = (u8x64::load_array_ref(simd, &self.sizes[byte].0) & (1u8 << bit)).min(1);
        Parts::new(simd, block, [count, wins])
    }

    #[inline(always)]
    pub fn sizes<S: Simd>(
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
            self.score(simd, shape, block, run);
            for first in (0..shape.replies()).step_by(WINDOW) {
                match shape.replies() - first {
                    ..=8 => self.count_window::<S, 4>(simd, run.len(), first),
                    _ => self.count_window::<S, 7>(simd, run.len(), first),
                }
            }
            self.spill(wide);
        }
    }

    /// Adds `sizes` to `wide`.
    #[inline(always)]
    pub fn spill(&self, wide: &mut [[u32; LANES]]) {
        for (wide, narrow) in wide.iter_mut().zip(&self.sizes) {
            for (wide, &narrow) in wide.iter_mut().zip(&narrow.0) {
                *wide += u32::from(narrow);
            }
        }
    }

    /// Fills `matches` and `counts` for a classic block.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, shape: Shape, block: Block) {
        // The usual lengths get loops that are unrolled.
        match shape.pegs {
            _ if !shape.is_classic() => {}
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
    fn score<S: Simd>(&mut self, simd: S, shape: Shape, block: Block, run: &[Packed]) {
        match shape.pegs {
            _ if !shape.is_classic() => {
                variants::score(simd.level(), shape, block, run, &mut self.replies)
            }
            4 => self.score_pegs(simd, Shape { pegs: 4, ..shape }, run),
            5 => self.score_pegs(simd, Shape { pegs: 5, ..shape }, run),
            6 => self.score_pegs(simd, Shape { pegs: 6, ..shape }, run),
            _ => self.score_pegs(simd, shape, run),
        }
    }

    #[inline(always)]
    fn score_pegs<S: Simd>(&mut self, simd: S, shape: Shape, run: &[Packed]) {
        let (mut multiset, win) = ([0; MAX_COLORS], shape.win() as u8);
        let mut first_reply = u8x64::splat(simd, 0);
        for (secret, reply) in run.iter().zip(&mut self.replies) {
            // Black + white depends only on the colours held, and sets are sorted by those.
            if secret.counts != multiset {
                multiset = secret.counts;
                let mut shared = u8x64::splat(simd, 0);
                let mut held =
                    !u8x16::load_array_ref(simd, &multiset).simd_eq(0).to_bitmask() as u16;
                while held != 0 {
                    let color = held.trailing_zeros() as usize;
                    shared += u8x64::load_array_ref(simd, &self.counts[color].0)
                        .min(secret.counts[color]);
                    held &= held - 1;
                }
                first_reply = first_replies(simd, shared);
            }
            let mut sum = first_reply;
            for (peg, &color) in secret.colors[..shape.pegs].iter().enumerate() {
                sum -= u8x64::load_array_ref(
                    simd,
                    &self.matches[peg * PEG_STRIDE + usize::from(color)].0,
                );
            }
            sum.min(win).store_array(&mut reply.0);
        }
    }

    /// Each reply's place in the window that starts at `first`, or 15 if it lies outside.
    #[inline(always)]
    fn places<S: Simd>(simd: S, replies: &LaneRow, lanes: usize, first: usize) -> S::u8s {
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
