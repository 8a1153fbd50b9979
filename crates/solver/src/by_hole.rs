//! The symmetry of blacks-only play. A black compares one hole with itself, so the colours of each
//! hole can be renamed apart from those of the others.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};
use keypeg_rules::{MAX_COLORS, MAX_PEGS};

use crate::hash::{mix, scatter};
use crate::kernel::{Packed, Pool, Shape, lookup_table};

/// `pool` without the guesses that have a colour in a hole where a lower one can be swapped for it,
/// with no change to the set of `secrets`.
pub(crate) fn thin(level: Level, pool: &Pool, secrets: &[Packed]) -> Pool {
    let Shape { pegs, colors, .. } = pool.shape;
    let mut is_lowest = [[0; MAX_COLORS]; MAX_PEGS];
    for (hole, is_lowest) in is_lowest[..pegs].iter_mut().enumerate() {
        // For each colour, a hash of what stands beside it in the other holes.
        let mut beside = [0u128; MAX_COLORS];
        for secret in secrets {
            let others = u128::from_le_bytes(secret.colors) | 0xff << (8 * hole);
            let hash = &mut beside[usize::from(secret.colors[hole]) % MAX_COLORS];
            *hash = hash.wrapping_add(scatter(others));
        }
        for color in 0..colors {
            is_lowest[color] = u8::from(!beside[..color].contains(&beside[color]));
        }
    }
    pool.filter(level, |block| {
        dispatch!(level, simd => {
            let mut kept = mask8x64::splat(simd, true);
            for (hole, is_lowest) in is_lowest[..pegs].iter().enumerate() {
                let is_lowest: u8x64<_> = lookup_table(simd, is_lowest);
                let column = u8x64::load_array_ref(simd, block.column(hole));
                kept &= is_lowest.swizzle_dyn_within_blocks(column).simd_eq(1);
            }
            kept.to_bitmask()
        })
    })
}

/// A number for each colour in each hole, which does not depend on their names.
type Weights = [[u64; MAX_COLORS]; MAX_PEGS];

/// The colours of `secrets`, with the holes and each hole's colours put in order by what stands
/// beside them. Where that leaves a tie, two like sets may come out unlike, which only costs time.
pub(crate) fn canonical(shape: Shape, secrets: &[Packed]) -> impl Iterator<Item = [u8; MAX_PEGS]> {
    let Shape { pegs, colors, .. } = shape;
    let mut weights = [[0; MAX_COLORS]; MAX_PEGS];
    for _ in 0..2 {
        refine(shape, secrets, &mut weights);
    }
    let mut holes: [usize; MAX_PEGS] = std::array::from_fn(|hole| hole);
    holes[..pegs].sort_by_key(|&hole| {
        weights[hole][..colors].iter().fold(0, |sum: u64, &weight| sum.wrapping_add(weight))
    });
    let mut names = [[0; MAX_COLORS]; MAX_PEGS];
    for (place, &hole) in holes[..pegs].iter().enumerate() {
        // The names that earlier holes were given break this one's ties.
        if place > 0 {
            refine(shape, secrets, &mut weights);
        }
        let mut order: [usize; MAX_COLORS] = std::array::from_fn(|color| color);
        order[..colors].sort_by_key(|&color| weights[hole][color]);
        for (&color, name) in order[..colors].iter().zip(0..) {
            names[place][color] = name;
            weights[hole][color] = mix((place * MAX_COLORS) as u64 + u64::from(name));
        }
    }
    secrets.iter().map(move |secret| {
        let mut renamed = [0; MAX_PEGS];
        for ((color, names), &hole) in renamed.iter_mut().zip(&names).zip(&holes[..pegs]) {
            *color = names[usize::from(secret.colors[hole % MAX_PEGS]) % MAX_COLORS];
        }
        renamed
    })
}

/// Gives each colour in each hole a new weight, from the weights of the secrets that have it there.
fn refine(shape: Shape, secrets: &[Packed], weights: &mut Weights) {
    let mut sums = [[0u64; MAX_COLORS]; MAX_PEGS];
    for secret in secrets {
        let pegs = secret.colors[..shape.pegs].iter().map(|&color| usize::from(color) % MAX_COLORS);
        let own = pegs.clone().zip(&*weights).map(|(color, weights)| weights[color]);
        let weight = mix(own.fold(0, u64::wrapping_add) >> 1);
        pegs.zip(&mut sums)
            .for_each(|(color, sums)| sums[color] = sums[color].wrapping_add(weight));
    }
    for (weights, sums) in weights[..shape.pegs].iter_mut().zip(&sums) {
        for (weight, &sum) in weights[..shape.colors].iter_mut().zip(sums) {
            *weight = mix(weight.wrapping_add(sum) >> 1);
        }
    }
}
