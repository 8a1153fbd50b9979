//! Scoring a block under any scoring and with any letters, and tallying few secrets with many replies.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};
use keypeg_rules::{MAX_PEGS, Scoring};

use super::{Block, LANES, LaneRow, Packed, Shape, first_replies};

/// These stand in for the pegs that have earned a black, so that they match nothing more.
const USED_IN_SECRET: u8 = u8::MAX;
const USED_IN_GUESS: u8 = u8::MAX - 1;

/// Fills a row of `replies` for each of `secrets`.
#[inline(never)]
pub(super) fn score(
    level: Level,
    shape: Shape,
    block: Block,
    secrets: &[Packed],
    replies: &mut [LaneRow],
) {
    // The usual lengths get loops that are unrolled.
    dispatch!(level, simd => match shape.pegs {
        4 => score_pegs(simd, Shape { pegs: 4, ..shape }, block, secrets, replies),
        5 => score_pegs(simd, Shape { pegs: 5, ..shape }, block, secrets, replies),
        _ => score_pegs(simd, shape, block, secrets, replies),
    });
}

/// A peg earns a white if the secret has more unmatched pegs of its colour than the guess has before it.
#[inline(always)]
fn score_pegs<S: Simd>(
    simd: S,
    shape: Shape,
    block: Block,
    secrets: &[Packed],
    replies: &mut [LaneRow],
) {
    let splat = |byte: u8| u8x64::splat(simd, byte);
    let (pegs, win) = (shape.pegs, shape.win() as u8);
    let (hidden, played) = (&mut [splat(0); MAX_PEGS][..pegs], &mut [splat(0); MAX_PEGS][..pegs]);
    for (secret, reply) in secrets.iter().zip(replies) {
        let (mut black, mut white, mut places) = (splat(0), splat(0), splat(0));
        for hole in 0..pegs {
            let (own, color) =
                (u8x64::load_array_ref(simd, block.column(hole)), splat(secret.colors[hole]));
            let is_black = own.simd_eq(color);
            hidden[hole] = is_black.select(splat(USED_IN_SECRET), color);
            played[hole] = is_black.select(splat(USED_IN_GUESS), own);
            black -= ones(own, color);
        }
        for hole in 0..if shape.scoring == Scoring::Black { 0 } else { pegs } {
            let (mut unmatched, mut earlier) = (splat(0), splat(0));
            for other in 0..pegs {
                if other != hole {
                    unmatched -= ones(played[hole], hidden[other]);
                }
                if other < hole {
                    earlier -= ones(played[hole], played[other]);
                }
            }
            let is_white = unmatched.saturating_sub(earlier).min(1);
            white += is_white;
            places = places
                + places
                + places
                + is_white
                + (ones(played[hole], splat(USED_IN_GUESS)) & 2);
        }
        let numbers = match shape.scoring {
            Scoring::Black => black,
            Scoring::Total => black + white - ones(black, splat(pegs as u8)),
            Scoring::Places => places,
            Scoring::Classic => (first_replies(simd, black + white) + black).min(win),
        };
        numbers.store_array(&mut reply.0);
    }
}

/// All ones, which is -1, in each lane where the two are equal.
#[inline(always)]
fn ones<S: Simd>(left: u8x64<S>, right: u8x64<S>) -> u8x64<S> {
    left.simd_eq(right).to_vector().bitcast()
}

/// How many different `replies` each lane has, and 1 where the win is among them.
#[inline(always)]
pub(super) fn count_by_pairs<S: Simd>(simd: S, shape: Shape, replies: &[LaneRow]) -> [u8x64<S>; 2] {
    let load = |row: &LaneRow| u8x64::load_array_ref(simd, &row.0);
    let (mut count, mut highest) = (u8x64::splat(simd, replies.len() as u8), u8x64::splat(simd, 0));
    for (index, reply) in replies.iter().enumerate() {
        let (reply, mut is_repeat) = (load(reply), u8x64::splat(simd, 0));
        for earlier in &replies[..index] {
            is_repeat |= ones(reply, load(earlier));
        }
        (count, highest) = (count + is_repeat, highest.max(reply));
    }
    [count, highest.saturating_sub(shape.win() as u8 - 1)]
}

/// Puts the size of each part in the row of its first secret, and the win in a row after them all.
#[inline(always)]
pub(super) fn sizes_by_pairs<S: Simd>(
    simd: S,
    shape: Shape,
    replies: &[LaneRow],
    sizes: &mut [LaneRow],
) {
    let load = |row: &LaneRow| u8x64::load_array_ref(simd, &row.0);
    let (win, mut wins) = (u8x64::splat(simd, shape.win() as u8), u8x64::splat(simd, 0));
    for (index, reply) in replies.iter().enumerate() {
        let (reply, mut size) = (load(reply), u8x64::splat(simd, 1));
        let mut is_counted = ones(reply, win);
        wins -= is_counted;
        for earlier in &replies[..index] {
            is_counted |= ones(reply, load(earlier));
        }
        for later in &replies[index + 1..] {
            size -= ones(reply, load(later));
        }
        (size & !is_counted).store_array(&mut sizes[index].0);
    }
    wins.store_array(&mut sizes[replies.len()].0);
}

/// Fills `sizes` one guess at a time, for replies that no lane can hold.
pub(super) fn sizes_by_sorting(
    level: Level,
    shape: Shape,
    block: Block,
    secrets: &[Packed],
    sizes: &mut Vec<[u32; LANES]>,
) {
    let mut wins = [0; LANES];
    dispatch!(level, simd => for lane in 0..block.len() {
        let mut parts = shape.parts(simd, &block.get(lane), secrets);
        wins[lane] = parts.pop_if(|(reply, _)| *reply == shape.win()).is_some().into();
        sizes.resize(sizes.len().max(parts.len()), [0; LANES]);
        sizes.iter_mut().zip(parts).for_each(|(sizes, (_, size))| sizes[lane] = size);
    });
    sizes.push(wins);
}
