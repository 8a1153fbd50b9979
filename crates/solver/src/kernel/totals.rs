//! Tallying secrets by black + white, which is the same for every guess of a bag: a lane a bag.

use fearless_simd::{Simd, prelude::*, u8x64};
use keypeg_rules::MAX_PEGS;

use super::passes::BYTE_RUN;
use super::{LANES, LaneRow, Packed, Shape};

/// Neighbouring secrets that hold the same colours, and no more of them than a byte can count.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    holdings: [u8; MAX_PEGS],
    len: u8,
}

impl Run {
    pub fn all(shape: Shape, secrets: &[Packed]) -> Vec<Self> {
        let mut runs = Vec::with_capacity(secrets.len().min(BYTE_RUN));
        for bag in secrets.chunk_by(|left, right| left.counts == right.counts) {
            let holdings = bag[0].holdings(shape);
            runs.extend(bag.chunks(BYTE_RUN).map(|run| Self { holdings, len: run.len() as u8 }));
        }
        runs
    }
}

/// Cuts `runs` where a byte could no longer count their secrets.
pub(super) fn by_bytes(runs: &[Run]) -> impl Iterator<Item = &[Run]> {
    let mut rest = runs;
    std::iter::from_fn(move || {
        let mut secrets = 0;
        let fitting = rest.iter().take_while(|run| {
            secrets += usize::from(run.len);
            secrets <= BYTE_RUN
        });
        rest.split_off(..fitting.count()).filter(|runs| !runs.is_empty())
    })
}

/// Counts the secrets of each total into `sizes`, up to 255. It returns the most parts that a guess
/// of each bag can make of them, unless it is one of them.
#[inline(always)]
pub(super) fn tally<S: Simd>(
    simd: S,
    shape: Shape,
    holdings: &[LaneRow],
    runs: &[Run],
    sizes: &mut [LaneRow],
) -> LaneRow {
    // The usual lengths get loops that are unrolled.
    match shape.pegs {
        3 => tally_pegs(simd, Shape { pegs: 3, ..shape }, holdings, runs, sizes),
        4 => tally_pegs(simd, Shape { pegs: 4, ..shape }, holdings, runs, sizes),
        5 => tally_pegs(simd, Shape { pegs: 5, ..shape }, holdings, runs, sizes),
        6 => tally_pegs(simd, Shape { pegs: 6, ..shape }, holdings, runs, sizes),
        _ => tally_pegs(simd, shape, holdings, runs, sizes),
    }
    let mut parts = u8x64::splat(simd, 0);
    for (total, size) in sizes[..=shape.pegs].iter().enumerate() {
        parts += u8x64::load_array_ref(simd, &size.0).min(shape.parts_of_total(total) as u8);
    }
    LaneRow(parts.to_array())
}

#[inline(always)]
fn tally_pegs<S: Simd>(
    simd: S,
    shape: Shape,
    holdings: &[LaneRow],
    runs: &[Run],
    sizes: &mut [LaneRow],
) {
    let none = S::u8s::splat(simd, 0);
    for start in (0..LANES).step_by(S::u8s::LEN) {
        let lanes = start..start + S::u8s::LEN;
        let counts = &mut [none; MAX_PEGS + 1][..=shape.pegs];
        for run in runs {
            let mut shared = none;
            for &row in &run.holdings[..shape.pegs] {
                shared += S::u8s::from_slice(simd, &holdings[usize::from(row)].0[lanes.clone()]);
            }
            let len = S::u8s::splat(simd, run.len);
            for (total, count) in counts.iter_mut().enumerate() {
                *count = count.saturating_add(shared.simd_eq(total as u8).select(len, none));
            }
        }
        for (count, size) in counts.iter().zip(&mut *sizes) {
            count.store_slice(&mut size.0[lanes.clone()]);
        }
    }
}
