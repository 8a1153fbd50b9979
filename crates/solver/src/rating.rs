//! Rating a guess by the sizes of its parts. Lower is better, and all is in integers, so that ties
//! are ties on every machine.

use std::fmt;

use fearless_simd::{Level, dispatch};
use keypeg_rules::Feedback;

use crate::cost::NEVER;
use crate::kernel::{Block, Kernel, LANES, Lanes, Packed, Parts, Reply, Shape, Sizes};

/// The most that lets n log₂ n fit in 64 bits on the largest board.
const FRACTION_BITS: u32 = 38;

/// A win saves a guess, which is worth about 2.5 in a sum of n log₂ n.
pub(crate) const WIN_BONUS: u64 = 5 << (FRACTION_BITS - 1);

/// How one guess splits the secrets left, for a strategy of your own to rate.
pub struct Split<'a> {
    shape: Shape,
    parts: &'a [(Reply, u32)],
}

impl Split<'_> {
    /// Each feedback that the guess can get, a win included, with the number of secrets that give it.
    pub fn parts(&self) -> impl Iterator<Item = (Feedback, usize)> + '_ {
        self.parts.iter().map(|&(reply, size)| (self.shape.feedback(reply), size as usize))
    }

    /// The size of each of the [`parts`](Self::parts).
    pub fn sizes(&self) -> impl Iterator<Item = usize> + '_ {
        self.parts.iter().map(|&(_, size)| size as usize)
    }

    /// Whether the guess could be the secret.
    pub fn can_win(&self) -> bool {
        self.parts.last().is_some_and(|&(reply, _)| reply == self.shape.win())
    }
}

impl fmt::Debug for Split<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.parts()).finish()
    }
}

pub(crate) enum Rating<'a> {
    Largest,
    Squares,
    /// Holds n log n for each size n. The least sum of those is the most entropy.
    Entropy(Vec<u64>),
    /// The number of replies that do not occur.
    Parts,
    Own(&'a (dyn Fn(&Split) -> u64 + Sync)),
    Overflow(Overflow),
}

/// A block's ratings, and its guesses that are among the secrets.
pub(crate) struct Rated {
    pub ratings: [u64; LANES],
    pub wins: Lanes,
}

/// The guesses that a part's secrets take beyond one each, if they fill a tree level by level.
#[derive(Clone, Copy)]
pub(crate) struct Overflow {
    /// The secrets that can be found within two guesses, three, and all that are left.
    pub two: u32,
    pub three: u32,
    pub most: u32,
}

impl Overflow {
    #[inline(always)]
    fn of(self, size: u32) -> u32 {
        size.saturating_sub(1) + size.saturating_sub(self.two) + size.saturating_sub(self.three)
    }

    /// The sum for `secrets` that are spread evenly over so many `parts`.
    fn of_even_split(self, secrets: u32, parts: u32) -> u64 {
        let beyond =
            |each: u32| u64::from(secrets).saturating_sub(u64::from(parts) * u64::from(each));
        if beyond(self.most) > 0 {
            NEVER
        } else {
            beyond(1) + beyond(self.two) + beyond(self.three)
        }
    }

    fn rate(self, sizes: &Sizes, secrets: usize) -> [u64; LANES] {
        let mut ratings = sizes.fold(|sum: u32, size| sum + self.of(size)).map(u64::from);
        if (self.most as usize) < secrets {
            for (rating, largest) in ratings.iter_mut().zip(sizes.fold(u32::max)) {
                *rating = if largest > self.most { NEVER } else { *rating };
            }
        }
        ratings
    }
}

impl Rating<'_> {
    /// The entropy rating, for sets of up to `most` secrets.
    pub fn entropy(most: usize) -> Self {
        // Summing the logarithms of prime factors makes equal products tie exactly.
        let mut logarithms = vec![0; most + 1];
        for prime in 2..=most {
            if logarithms[prime] == 0 {
                let logarithm = fixed_log2(prime as u64);
                let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
                for power in powers.take_while(|&power| power <= most) {
                    logarithms[power..].iter_mut().step_by(power).for_each(|sum| *sum += logarithm);
                }
            }
        }
        logarithms.iter_mut().zip(0..).for_each(|(logarithm, size)| *logarithm *= size);
        Self::Entropy(logarithms)
    }

    /// Rates each guess of a block. A rating above `best` may be given as any number above it.
    pub fn rate(&self, kernel: &mut Kernel, block: Block, secrets: &[Packed], best: u64) -> Rated {
        let (level, shape, count) = (kernel.level, kernel.shape, secrets.len());
        let mut by_sizes = |rate: &dyn Fn(&Sizes) -> [u64; LANES]| {
            let sizes = kernel.sizes(block, secrets);
            Rated { ratings: rate(&sizes), wins: sizes.wins() }
        };
        match self {
            Self::Largest => by_sizes(&|sizes| sizes.fold(u32::max).map(u64::from)),
            Self::Squares if count <= 255 => by_sizes(&|sizes| {
                sizes.fold(|sum: u16, size| sum + size as u16 * size as u16).map(u64::from)
            }),
            Self::Squares => {
                by_sizes(&|sizes| sizes.fold(|sum, size| sum + u64::from(size) * u64::from(size)))
            }
            Self::Entropy(table) => by_sizes(&|sizes| rate_by_entropy(table, sizes, best)),
            Self::Own(rate) => {
                by_sizes(&|sizes| rate_by_own(rate, level, shape, sizes, block, secrets))
            }
            Self::Overflow(overflow) => by_sizes(&|sizes| overflow.rate(sizes, count)),
            Self::Parts if !shape.has_byte_replies() => by_sizes(&|sizes| {
                sizes
                    .fold(|parts: u64, size| parts + u64::from(size > 0))
                    .map(|parts| shape.replies() as u64 - parts)
            }),
            Self::Parts => {
                let Parts { count, wins, .. } = kernel.parts(block, secrets);
                Rated { ratings: count.0.map(|parts| (shape.replies() as u8 - parts).into()), wins }
            }
        }
    }

    /// The rating of the most even split of each group of secrets into its number of parts. No
    /// guess that keeps the groups apart, and makes no more parts of them, rates lower.
    #[inline]
    pub fn lower_bound(&self, shape: Shape, groups: impl Iterator<Item = (u32, u32)>) -> u64 {
        let groups = groups.map(|(secrets, parts)| (secrets, parts.max(1)));
        fn sum(groups: impl Iterator<Item = (u32, u32)>, term: impl Fn(u32) -> u64) -> u64 {
            let evenly = |(secrets, parts): (u32, u32)| {
                let (size, larger) = (secrets / parts, secrets % parts);
                u64::from(parts - larger) * term(size)
                    + u64::from(larger) * term(size + u32::from(larger > 0))
            };
            groups.map(evenly).sum()
        }
        match self {
            Self::Largest => {
                groups.map(|(secrets, parts)| secrets.div_ceil(parts)).max().unwrap_or(0).into()
            }
            Self::Squares => sum(groups, |size| u64::from(size).pow(2)),
            Self::Entropy(table) => sum(groups, |size| table[size as usize]),
            Self::Parts => (shape.replies() as u64)
                .saturating_sub(groups.map(|(secrets, parts)| u64::from(secrets.min(parts))).sum()),
            Self::Own(_) => 0,
            Self::Overflow(overflow) => groups
                .map(|(secrets, parts)| overflow.of_even_split(secrets, parts))
                .sum::<u64>()
                .min(NEVER),
        }
    }
}

/// Table lookups do not vectorise, so they are made only for guesses whose estimate may beat `best`.
fn rate_by_entropy(table: &[u64], sizes: &Sizes, best: u64) -> [u64; LANES] {
    let estimates = sizes.fold(|sum: f32, size| sum + n_log_n_at_least(size as i32 as f32));
    let most = best as f32 / (1u64 << FRACTION_BITS) as f32 * 1.0001;
    std::array::from_fn(|lane| match estimates[lane] <= most {
        true => sizes.of(lane).map(|size| table[size as usize]).sum(),
        false => u64::MAX,
    })
}

fn rate_by_own(
    rate: impl Fn(&Split) -> u64,
    level: Level,
    shape: Shape,
    sizes: &Sizes,
    block: Block,
    secrets: &[Packed],
) -> [u64; LANES] {
    let (mut ratings, mut own) = ([u64::MAX; LANES], Vec::new());
    for (lane, rating) in ratings[..block.len()].iter_mut().enumerate() {
        own.clear();
        if shape.is_classic() {
            own.extend((0..).zip(sizes.of(lane)).filter(|&(_, size)| size > 0));
        } else {
            own = dispatch!(level, simd => shape.parts(simd, &block.get(lane), secrets));
        }
        // A guess that leaves them all together teaches nothing, and the game would never end.
        if own.len() > 1 {
            *rating = rate(&Split { shape, parts: &own }).min(u64::MAX - 1);
        }
    }
    ratings
}

/// A little under n log₂ n. A float's bits are its logarithm but for a curve, which a parabola follows.
#[inline(always)]
fn n_log_n_at_least(n: f32) -> f32 {
    const ONE: u32 = 1f32.to_bits();
    let chord = (n.to_bits() as i32 - ONE as i32) as f32 / (1 << 23) as f32;
    let mantissa = f32::from_bits(n.to_bits() & 0x7f_ffff | ONE);
    n * (chord + 0.278 * (mantissa - 1.0) * (2.0 - mantissa))
}

/// log₂ of `number` in fixed point, by repeated squaring. A platform's own logarithm
/// may differ from another's in the last bit.
fn fixed_log2(number: u64) -> u64 {
    const POINT: u32 = 62;
    let mut logarithm = u64::from(number.ilog2());
    let mut rest = u128::from(number) << (POINT - number.ilog2());
    for _ in 0..FRACTION_BITS {
        rest = (rest * rest) >> POINT;
        let bit = rest >> (POINT + 1);
        (logarithm, rest) = (logarithm << 1 | bit as u64, rest >> bit);
    }
    logarithm
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entropy_table_is_accurate_and_the_estimate_stays_under_it() {
        let Rating::Entropy(table) = Rating::entropy(crate::MAX_CODES) else { unreachable!() };
        for (&entry, size) in table.iter().zip(0..).skip(1) {
            let (entry, size) = (entry as f64 / (1u64 << FRACTION_BITS) as f64, f64::from(size));
            assert!((entry - size * size.log2()).abs() < size * 1e-9, "{size}");
            assert!(f64::from(n_log_n_at_least(size as f32)) <= entry * 1.000001, "{size}");
        }
        // 10¹⁰ = 5⁵ 5⁵ 4⁴ 2².
        assert_eq!(table[10], 2 * table[5] + table[4] + table[2]);
    }
}
