//! One name for sets of secrets that differ only in the names of colours and the order of pegs.

use keypeg_rules::{MAX_COLORS, MAX_PEGS};

use crate::hash::mix;
use crate::kernel::{Packed, Shape};

/// The colours of `secrets`, with pegs and colours put in order by how often each colour stands at
/// each peg. Where that leaves a tie, two like sets may come out unlike, which only costs time.
pub(super) fn canonical(shape: Shape, secrets: &[Packed]) -> impl Iterator<Item = [u8; MAX_PEGS]> {
    let mut counts = [[0u32; MAX_COLORS]; MAX_PEGS];
    for secret in secrets {
        for (counts, &color) in counts.iter_mut().zip(&secret.colors[..shape.pegs]) {
            counts[usize::from(color) % MAX_COLORS] += 1;
        }
    }
    let mut uses = [0u64; MAX_COLORS];
    for counts in &counts[..shape.pegs] {
        uses.iter_mut().zip(counts).for_each(|(uses, &count)| *uses += u64::from(count));
    }
    let mut pegs: [usize; MAX_PEGS] = std::array::from_fn(|peg| peg);
    pegs[..shape.pegs].sort_by_cached_key(|&peg| {
        let terms = counts[peg].iter().zip(uses);
        terms.fold(0u64, |sum, (&count, uses)| sum.wrapping_add(mix(mix(uses) + u64::from(count))))
    });
    let mut colors: [usize; MAX_COLORS] = std::array::from_fn(|color| color);
    colors[..shape.colors].sort_by_cached_key(|&color| {
        pegs[..shape.pegs].iter().fold(0, |sum, &peg| mix(sum + u64::from(counts[peg][color])))
    });
    let mut names = [0; MAX_COLORS];
    colors.into_iter().zip(0..).for_each(|(color, name)| names[color] = name);
    secrets.iter().map(move |secret| {
        let mut renamed = [0; MAX_PEGS];
        for (color, &peg) in renamed.iter_mut().zip(&pegs[..shape.pegs]) {
            *color = names[usize::from(secret.colors[peg % MAX_PEGS]) % MAX_COLORS];
        }
        renamed
    })
}
