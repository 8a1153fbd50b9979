//! The most merit that any guess can have in a subset of some secrets, from black + white alone.

use fearless_simd::{Simd, prelude::*, u8x64};

use super::passes::{NIBBLE_RUN, PAIR_TABLES};
use super::{LaneRow, Packed, Pool, Shape, lookup_table};

/// Black + white of each of some secrets against each bag of a pool: a lane a bag.
pub(crate) struct Shared {
    shape: Shape,
    secrets: usize,
    /// For each block of bags, a row for each secret. It holds the total less one, or 15 for none.
    rows: Vec<LaneRow>,
}

impl Shared {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, pool: &Pool, secrets: &[Packed]) -> Self {
        let shape = pool.shape;
        let held = Vec::from_iter(secrets.iter().map(|secret| secret.holdings(shape)));
        let mut rows = Vec::with_capacity(secrets.len() * pool.holdings().len());
        for bags in pool.holdings() {
            for held in &held {
                let mut shared = u8x64::splat(simd, u8::MAX);
                for &row in &held[..shape.pegs] {
                    shared += u8x64::load_array_ref(simd, &bags[usize::from(row)].0);
                }
                rows.push(LaneRow((shared & 15).to_array()));
            }
        }
        Self { shape, secrets: secrets.len(), rows }
    }

    /// The work in [`most_merit`](Self::most_merit) for a part of this `size`.
    pub fn steps(&self, size: usize) -> u64 {
        (self.rows.len() / self.secrets * (2 * size + 16)) as u64
    }

    /// No guess makes more parts of the secrets at these places, if a win counts twice. There must
    /// be at most 255.
    #[inline(always)]
    pub fn most_merit<S: Simd>(&self, simd: S, part: &[u16]) -> u8 {
        // The usual lengths get loops that are unrolled.
        match self.shape.pegs {
            4 => self.tally::<S, 2>(simd, Shape { pegs: 4, ..self.shape }, part),
            5 => self.tally::<S, 3>(simd, Shape { pegs: 5, ..self.shape }, part),
            ..=6 => self.tally::<S, 3>(simd, self.shape, part),
            _ => self.tally::<S, 5>(simd, self.shape, part),
        }
    }

    #[inline(always)]
    fn tally<S: Simd, const PAIRS: usize>(&self, simd: S, shape: Shape, part: &[u16]) -> u8 {
        let none = u8x64::splat(simd, 0);
        let mut tables = [none; PAIRS];
        for (table, entries) in tables.iter_mut().zip(&PAIR_TABLES) {
            *table = lookup_table(simd, entries);
        }
        let mut most = none;
        for rows in self.rows.chunks_exact(self.secrets) {
            let mut counts = [[none; 2]; PAIRS];
            for run in part.chunks(NIBBLE_RUN) {
                let mut pairs = [none; PAIRS];
                for &secret in run {
                    let totals = u8x64::load_array_ref(simd, &rows[usize::from(secret)].0);
                    for (pair, table) in pairs.iter_mut().zip(tables) {
                        *pair += table.swizzle_dyn_within_blocks(totals);
                    }
                }
                for (pair, [low, high]) in pairs.into_iter().zip(&mut counts) {
                    *low += pair & 15;
                    *high += pair >> 4;
                }
            }
            let counts = &counts.as_flattened()[..shape.pegs];
            // One secret that shares every peg may be the guess itself.
            let wins = counts[shape.pegs - 1].min(1);
            let (mut merit, mut without_pegs) = (wins, u8x64::splat(simd, part.len() as u8));
            for (&count, total) in counts.iter().zip(1..) {
                let parts = shape.parts_of_total(total) + usize::from(total == shape.pegs);
                merit += count.min(parts as u8);
                without_pegs -= count;
            }
            most = most.max(merit + without_pegs.min(1));
        }
        most.reduce_max()
    }
}
